//! Does the errands of Dyn code that take the network, the model or the shell.

use std::net::IpAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use graft_dyn::{OFFLINE, Outside, Permissions};
use graft_sandbox::{Answerer, Errand, Fetch};
use serde_json::{Value, json};
use url::Url;

use crate::Core;
use crate::error::GraftError;
use crate::net::secrets::Secrets;
use crate::net::{self, Gate, Request};

/// How often an errand looks whether it is still wanted.
const LOOK: Duration = Duration::from_millis(100);
const LOCATING: Duration = Duration::from_secs(60);

pub(crate) struct Errands(pub Weak<Core>);

impl Outside for Errands {
    fn start(&self, app: &str, permissions: &Permissions, errand: Errand, answer: Answerer) {
        let Some(core) = self.0.upgrade() else { return };
        let (app, permissions) = (app.to_owned(), permissions.clone());
        core.tasks.clone().spawn(async move {
            // The person may be in the middle of a system's question, which must not be taken away.
            let may_be_dropped = !matches!(errand, Errand::Remind(_));
            let mut running = std::pin::pin!(core.run_errand(app, permissions, errand));
            while answer.is_wanted() || !may_be_dropped {
                if let Ok(result) = tokio::time::timeout(LOOK, &mut running).await {
                    return answer.send(result);
                }
            }
        });
    }
}

impl Core {
    async fn run_errand(
        self: Arc<Self>,
        app: String,
        permissions: Permissions,
        errand: Errand,
    ) -> Result<Value, String> {
        match errand {
            Errand::Fetch(_) | Errand::Ask { .. } if self.is_offline => Err(OFFLINE.into()),
            Errand::Fetch(fetch) => self.fetch(app, permissions, fetch).await,
            Errand::Ask { prompt, schema } => {
                self.ask_model(prompt, schema).await.map_err(|error| error.to_string())
            }
            Errand::Remind(_) => match self.shell.allow_notifications().await {
                Ok(true) => Ok(Value::Null),
                Ok(false) | Err(_) => {
                    Err("Notifications are off for Graft. Allow them in the phone's settings.".into())
                }
            },
            Errand::Locate => {
                let located = tokio::time::timeout(LOCATING, self.shell.locate()).await;
                Ok(json!(
                    located
                        .map_err(|_| "The phone did not find its location in time.")?
                        .map_err(|error| error.to_string())?
                ))
            }
            Errand::CancelReminder { .. } | Errand::Effect { .. } => Ok(Value::Null),
        }
    }

    /// Dyn code's `ai.ask`: text, or with a schema a value that fits it.
    async fn ask_model(self: Arc<Self>, prompt: String, schema: Option<Value>) -> Result<Value, GraftError> {
        let bad_answer = |text: String| GraftError::new("bad_answer", text);
        let shape =
            schema.as_ref().map(graft_sandbox::Parameters::of_any_value).transpose().map_err(bad_answer)?;
        let model = self.blocking(|core| core.model()).await?;
        let answer = graft_agent::ask(&*model, &self.budget, &prompt, schema).await;
        self.touch();
        let answer = answer?;
        let fits = shape.is_none_or(|shape| shape.check(&answer).is_ok());
        if fits {
            Ok(answer)
        } else {
            Err(bad_answer("The model's answer does not fit the schema. Try again.".into()))
        }
    }

    async fn fetch(
        self: Arc<Self>,
        app: String,
        permissions: Permissions,
        mut fetch: Fetch,
    ) -> Result<Value, String> {
        let core = self.clone();
        let filled = self.tasks.spawn_blocking(move || {
            Secrets::fill(&core, &app, &permissions, &mut fetch)
                .map(|secrets| (AppGate { permissions, secrets }, fetch))
        });
        let (gate, Fetch { url, method, headers, body }) =
            filled.await.map_err(|error| error.to_string())??;
        let hide = |bytes: &[u8]| gate.secrets.hide(&String::from_utf8_lossy(bytes));
        let _turn = self.fetches.acquire().await;
        let response = net::fetch(Request::new(&url, &method, &headers, body)?, &gate)
            .await
            .map_err(|error| hide(error.as_bytes()))?;
        let headers: Vec<[String; 2]> = response
            .headers
            .iter()
            .map(|(name, value)| [hide(name.as_ref()), hide(value.as_bytes())])
            .collect();
        Ok(json!({
            "url": hide(response.url.as_str().as_bytes()),
            "status": response.status.as_u16(),
            "statusText": response.status.canonical_reason().unwrap_or_default(),
            "headers": headers,
            "body": hide(&response.body).trim_start_matches('\u{feff}'),
        }))
    }

    /// The bytes of a picture on one of the app's hosts.
    pub(crate) async fn fetch_image(
        self: Arc<Self>,
        permissions: Permissions,
        src: String,
    ) -> Result<Vec<u8>, String> {
        if self.is_offline {
            return Err(OFFLINE.into());
        }
        let _turn = self.fetches.acquire().await;
        let response =
            net::fetch(Request::get(&src)?, &AppGate { permissions, secrets: Secrets::default() }).await?;
        if response.status.is_success() {
            Ok(response.body)
        } else {
            Err(format!("The server answered {}.", response.status))
        }
    }
}

struct AppGate {
    permissions: Permissions,
    secrets: Secrets,
}

#[async_trait::async_trait]
impl Gate for AppGate {
    async fn permit(&self, url: &Url) -> Result<(), String> {
        self.permissions.permit_url(url).and_then(|()| self.secrets.permit(url))
    }

    fn permits_private(&self, address: IpAddr) -> bool {
        self.permissions.names_address(address)
    }
}
