//! The one constructor of HTTP clients. reqwest's own verifier panics on Android.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use rustls::{ClientConfig, RootCertStore};

use crate::AgentError;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

pub fn http_client() -> Result<reqwest::Client, AgentError> {
    http_client_builder()?.build().map_err(|error| AgentError::HttpClient(error.to_string()))
}

/// Follows no redirects: one could carry a key to another host. Asks for no compression, which holds a stream back.
#[allow(clippy::disallowed_methods, reason = "this is the constructor that the others are banned for")]
#[allow(deprecated, reason = "the successor of ring needs a C toolchain that is hard to have for phones")]
pub fn http_client_builder() -> Result<reqwest::ClientBuilder, AgentError> {
    static ROOTS: LazyLock<Arc<RootCertStore>> = LazyLock::new(|| Arc::new(trusted_roots()));
    let mut tls = ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()))
        .with_safe_default_protocol_versions()
        .map_err(|error| AgentError::HttpClient(error.to_string()))?
        .with_root_certificates(ROOTS.clone())
        .with_no_client_auth();
    tls.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
    Ok(reqwest::Client::builder()
        .tls_backend_preconfigured(tls)
        .redirect(reqwest::redirect::Policy::none())
        .no_gzip()
        .no_deflate()
        .no_brotli()
        .connect_timeout(CONNECT_TIMEOUT)
        .user_agent(concat!("Graft/", env!("CARGO_PKG_VERSION"))))
}

#[cfg(any(target_os = "android", target_os = "ios"))]
fn trusted_roots() -> RootCertStore {
    RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() }
}

/// May be empty, which is no error: plain HTTP to a local server needs none.
#[cfg(not(any(target_os = "android", target_os = "ios")))]
fn trusted_roots() -> RootCertStore {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots
}
