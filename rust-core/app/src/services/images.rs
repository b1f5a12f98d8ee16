//! The pictures that apps show: those fetched of late, and the turns to fetch more.

use std::time::{Duration, Instant};

use hashlink::LinkedHashMap;
use parking_lot::Mutex;
use reqwest::header::{CACHE_CONTROL, HeaderMap};
use tokio::sync::Semaphore;

use super::net::{Gate, Network, Request};

/// Apart from the turns of `fetch`, so that a gallery never holds up an app's own requests.
const AT_ONCE: usize = 4;
const CACHED_BYTES: usize = 16 << 20;
const CACHED_PICTURES: usize = 1_000;
/// For a picture whose server names no time.
const USUAL_LIFE: Duration = Duration::from_secs(600);

struct Cached {
    bytes: Vec<u8>,
    fetched: Instant,
    life: Duration,
}

pub(crate) struct Images {
    turns: Semaphore,
    /// By app and address, the least recently shown first.
    cache: Mutex<LinkedHashMap<(String, String), Cached>>,
}

impl Images {
    pub fn new() -> Self {
        Self { turns: Semaphore::new(AT_ONCE), cache: Mutex::default() }
    }

    pub async fn get(
        &self,
        network: &Network,
        app: &str,
        src: &str,
        gate: &dyn Gate,
    ) -> Result<Vec<u8>, String> {
        let (request, key) = (Request::get(src)?, (app.to_owned(), src.to_owned()));
        gate.permit(&request.url).await?;
        if let Some(bytes) = self.cached(&key) {
            return Ok(bytes);
        }
        let _turn = self.turns.acquire().await;
        // Another row may have fetched it meanwhile.
        if let Some(bytes) = self.cached(&key) {
            return Ok(bytes);
        }
        let response = network.fetch(request, gate).await?;
        if !response.status.is_success() {
            return Err(format!("The server answered {}.", response.status));
        }
        let life = life(&response.headers);
        if !life.is_zero() {
            self.keep(key, Cached { bytes: response.body.clone(), fetched: Instant::now(), life });
        }
        Ok(response.body)
    }

    fn cached(&self, key: &(String, String)) -> Option<Vec<u8>> {
        let mut cache = self.cache.lock();
        cache.to_back(key).filter(|kept| kept.fetched.elapsed() < kept.life).map(|kept| kept.bytes.clone())
    }

    fn keep(&self, key: (String, String), picture: Cached) {
        let mut cache = self.cache.lock();
        cache.insert(key, picture);
        let mut bytes: usize = cache.values().map(|kept| kept.bytes.len()).sum();
        while (bytes > CACHED_BYTES || cache.len() > CACHED_PICTURES)
            && let Some((_, oldest)) = cache.pop_front()
        {
            bytes -= oldest.bytes.len();
        }
    }
}

/// How long the server lets a picture be shown again.
fn life(headers: &HeaderMap) -> Duration {
    let rules = headers.get_all(CACHE_CONTROL).into_iter().filter_map(|value| value.to_str().ok());
    let seconds = rules.flat_map(|value| value.split(',')).filter_map(|rule| match rule.trim() {
        "no-store" | "no-cache" => Some(0),
        rule => rule.strip_prefix("max-age=")?.parse().ok(),
    });
    seconds.min().map_or(USUAL_LIFE, Duration::from_secs)
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::{IpAddr, TcpListener};

    use url::Url;

    use super::*;

    struct Open;

    #[async_trait::async_trait]
    impl Gate for Open {
        async fn permit(&self, _: &Url) -> Result<(), String> {
            Ok(())
        }

        fn permits_private(&self, address: IpAddr) -> bool {
            address.is_loopback()
        }
    }

    /// Each picture is the number of its request. The path is its `Cache-Control`, and `/stall` is never answered.
    fn serve() -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let base = format!("http://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            let mut stalled = Vec::new();
            for (number, mut stream) in listener.incoming().flatten().enumerate() {
                let head = Vec::from_iter(
                    BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()),
                );
                match head.first().and_then(|line| line.split([' ', '/']).nth(2)) {
                    None | Some("stall") => stalled.push(stream),
                    Some(rule) => {
                        _ = write!(
                            stream,
                            "HTTP/1.1 200 OK\r\nCache-Control: {rule}\r\nConnection: close\r\n\r\n{number}"
                        )
                    }
                }
            }
        });
        base
    }

    #[tokio::test]
    async fn a_picture_is_fetched_once_for_an_app_unless_its_server_forbids_keeping_it() {
        let (images, network, base) = (Images::new(), Network::default(), serve());
        let mut got = Vec::new();
        for (app, rule) in
            [("a", "public"), ("a", "public"), ("b", "public"), ("a", "no-store"), ("a", "no-store")]
        {
            got.extend(images.get(&network, app, &format!("{base}/{rule}"), &Open).await.unwrap());
        }
        assert_eq!(got, b"00123");
    }

    #[tokio::test]
    async fn a_load_that_is_dropped_gives_up_its_turn() {
        let (images, network, src) = (Images::new(), Network::default(), format!("{}/stall", serve()));
        let mut load = Box::pin(images.get(&network, "a", &src, &Open));
        assert!(tokio::time::timeout(Duration::ZERO, &mut load).await.is_err());
        assert_eq!(images.turns.available_permits(), AT_ONCE - 1);
        drop(load);
        assert_eq!(images.turns.available_permits(), AT_ONCE);
    }
}
