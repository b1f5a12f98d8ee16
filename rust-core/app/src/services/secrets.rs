//! Secrets that the person has typed for an app. Dyn code names one as `{{NAME}}`, and never sees its value.

use graft_agent::Keys;
use graft_capabilities::{Fetch, Permissions};
use url::Url;
use url::form_urlencoded::byte_serialize;

use super::spellings;
use crate::error::{GraftError, Result};

/// A shorter one could not be told from ordinary text in an answer.
const MIN_LENGTH: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct Secret {
    pub name: String,
    /// The one host that it is sent to.
    pub host: String,
    pub is_set: bool,
}

/// The apps' secrets, in the platform's key store.
#[derive(Clone)]
pub struct SecretStore(pub(crate) Keys);

impl SecretStore {
    /// The secrets that an app with these permissions asks for.
    pub fn list(&self, app: &str, permissions: &Permissions) -> Vec<Secret> {
        let secret = |(name, host): (&String, &String)| Secret {
            name: name.clone(),
            host: host.clone(),
            is_set: self.get(app, name, host).is_some(),
        };
        permissions.secrets.iter().map(secret).collect()
    }

    /// Stores a secret, or forgets it.
    pub fn set(&self, app: &str, permissions: &Permissions, name: &str, value: Option<&str>) -> Result<()> {
        let host = permissions.secrets.get(name);
        let host =
            host.ok_or_else(|| GraftError::new("not_found", format!("{app} asks for no secret {name}.")))?;
        let value = value.map(str::trim);
        if value.is_some_and(|value| value.len() < MIN_LENGTH || value.contains(char::is_control)) {
            return Err(GraftError::new(
                "bad_secret",
                format!("A secret is one line of at least {MIN_LENGTH} characters."),
            ));
        }
        Ok(self.0.set_secret(&entry(app, name, host), value)?)
    }

    /// At a desk it may also come from a variable, such as `GRAFT_SECRET_WEATHER_API_KEY`.
    fn get(&self, app: &str, name: &str, host: &str) -> Option<String> {
        let variable = format!("GRAFT_SECRET_{app}_{name}").to_uppercase().replace(['-', '.'], "_");
        match std::env::var(variable).ok().filter(|value| value.trim().len() >= MIN_LENGTH) {
            Some(value) => Some(value.trim().into()),
            None => self.0.secret(&entry(app, name, host)),
        }
    }
}

/// The host is part of it, so a change that names another host does not inherit the value.
fn entry(app: &str, name: &str, host: &str) -> String {
    format!("secret {app} {name} {host}")
}

/// The secrets that one request carries.
#[derive(Default)]
pub(crate) struct Secrets(Vec<Known>);

struct Known {
    placeholder: String,
    host: String,
    encodings: Vec<String>,
}

impl Secrets {
    /// Puts the values into a request's headers and query, if it goes to their host.
    pub fn fill(
        store: &SecretStore,
        app: &str,
        permissions: &Permissions,
        fetch: &mut Fetch,
    ) -> Result<Self, String> {
        let mut url = Url::parse(&fetch.url).map_err(|error| error.to_string())?;
        let mut known = Vec::new();
        for (name, host) in &permissions.secrets {
            let (placeholder, encoded_placeholder) =
                (format!("{{{{{name}}}}}"), format!("%7B%7B{name}%7D%7D"));
            let query = url.query().unwrap_or_default().replace(&encoded_placeholder, &placeholder);
            let is_used = query.contains(&placeholder)
                || fetch.headers.iter().any(|(_, value)| value.contains(&placeholder));
            if !is_used {
                continue;
            }
            if url.host_str() != Some(host) {
                return Err(format!("The secret {name} may be sent only to {host}."));
            }
            let value = (store.get(app, name, host))
                .ok_or_else(|| format!("The secret {name} is not set. Enter it in the app's permissions."))?;
            let encoded: String = byte_serialize(value.as_bytes()).collect::<String>().replace('+', "%20");
            if query.contains(&placeholder) {
                url.set_query(Some(&query.replace(&placeholder, &encoded)));
            }
            fetch.headers.iter_mut().for_each(|(_, text)| *text = text.replace(&placeholder, &value));
            known.push(Known { placeholder, host: host.clone(), encodings: spellings::encodings(&value) });
        }
        fetch.url = url.into();
        Ok(Self(known))
    }

    /// A server may redirect to another with the secret in the address.
    pub fn permit(&self, url: &Url) -> Result<(), String> {
        let leaks = |known: &&Known| {
            url.host_str() != Some(&known.host)
                && known.encodings.iter().any(|value| spellings::find(value, url.as_str()).is_some())
        };
        self.0.iter().find(leaks).map_or(Ok(()), |known| {
            Err(format!("A redirect would have sent {} to another host.", known.placeholder))
        })
    }

    /// The same for a body, which need not be text. Where a value could not be taken out, the body is refused.
    pub fn hide_in_body(&self, body: Vec<u8>, is_packed: bool) -> Result<Vec<u8>, String> {
        if self.0.is_empty() {
            return Ok(body);
        }
        let hidden: Vec<u8> = (body.utf8_chunks())
            .flat_map(|chunk| [self.hide(chunk.valid()).as_bytes(), chunk.invalid()].concat())
            .collect();
        // In UTF-16 there are zeros between its letters.
        let is_in_utf16 = || {
            let narrowed = String::from_utf8_lossy(&hidden).replace('\0', "");
            self.hide(&narrowed) != narrowed
        };
        if is_packed || (hidden.contains(&0) && is_in_utf16()) {
            return Err("The answer may hold a secret in a form that Graft cannot hide.".into());
        }
        Ok(hidden)
    }

    /// Takes the values out of what comes back, since servers echo them.
    pub fn hide(&self, text: &str) -> String {
        let values = self.0.iter().flat_map(|known| known.encodings.iter().map(move |value| (known, value)));
        values.fold(text.to_owned(), |text, (known, value)| {
            let (mut hidden, mut rest) = (String::new(), text.as_str());
            while let Some(found) = spellings::find(value, rest) {
                hidden.extend([&rest[..found.start], &known.placeholder]);
                rest = &rest[found.end..];
            }
            hidden + rest
        })
    }
}
