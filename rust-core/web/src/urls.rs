//! Parsing and editing for `URL` and `URLSearchParams`.

use serde_json::{Value, json};
use url::{Url, form_urlencoded, quirks};

use crate::{from_json, type_error};

/// Takes `[address, base]`, and gives the components.
pub fn parse(request: &str) -> Result<String, String> {
    let (address, base): (String, Option<String>) = from_json(request)?;
    let base = base.map(|base| resolve(&base, None)).transpose()?;
    Ok(components(&resolve(&address, base.as_ref())?))
}

/// Takes `[address, component, value]`, and gives the components after the change.
pub fn set(request: &str) -> Result<String, String> {
    let (address, component, value): (String, String, String) = from_json(request)?;
    let mut url = resolve(&address, None)?;
    // As on the web, only `href` objects to a value that does not fit.
    match component.as_str() {
        "href" => url = resolve(&value, None)?,
        "protocol" => _ = quirks::set_protocol(&mut url, &value),
        "username" => _ = quirks::set_username(&mut url, &value),
        "password" => _ = quirks::set_password(&mut url, &value),
        "host" => _ = quirks::set_host(&mut url, &value),
        "hostname" => _ = quirks::set_hostname(&mut url, &value),
        "port" => _ = quirks::set_port(&mut url, &value),
        "pathname" => quirks::set_pathname(&mut url, &value),
        "search" => quirks::set_search(&mut url, &value),
        "hash" => quirks::set_hash(&mut url, &value),
        _ => return Err(type_error(&format!("A URL's {component} cannot be set."))),
    }
    Ok(components(&url))
}

/// Gives `[[name, value], …]` as JSON.
pub fn query_pairs(query: &str) -> String {
    let pairs = form_urlencoded::parse(query.as_bytes()).map(|(name, value)| json!([name, value]));
    Value::Array(pairs.collect()).to_string()
}

fn resolve(address: &str, base: Option<&Url>) -> Result<Url, String> {
    Url::options()
        .base_url(base)
        .parse(address)
        .map_err(|error| type_error(&format!("Invalid URL \"{address:.200}\": {error}")))
}

fn components(url: &Url) -> String {
    json!({
        "href": quirks::href(url),
        "origin": quirks::origin(url),
        "protocol": quirks::protocol(url),
        "username": quirks::username(url),
        "password": quirks::password(url),
        "host": quirks::host(url),
        "hostname": quirks::hostname(url),
        "port": quirks::port(url),
        "pathname": quirks::pathname(url),
        "search": quirks::search(url),
        "hash": quirks::hash(url),
    })
    .to_string()
}
