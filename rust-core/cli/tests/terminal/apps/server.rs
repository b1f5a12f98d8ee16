//! A web server on a loopback address, which records all that reaches it, and an app that fetches.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use parking_lot::Mutex;
use serde_json::{Value, json};

use super::steps::{INSTALL, call, play};
use crate::desk::Desk;

/// It catches nothing, and spreads what it gets as far as it can.
const GET: &str = r#"import { store, tool } from "graft";
export default tool({
  description: "Fetch an address.",
  async run({ url, abortAfter, crash, ...options }) {
    const signal = abortAfter ? AbortSignal.timeout(abortAfter) : undefined;
    const response = await fetch(url, { ...options, signal });
    const { ok, status, headers } = response;
    const answer = { ok, status, url: response.url, echo: headers.get("X-Echo"), body: await response.text() };
    console.log(answer);
    if (crash) throw new Error(answer.body);
    store.set("answer", answer);
    return answer;
  },
  selftest() {},
});"#;

/// "Hi".
const GZIPPED: &[u8] =
    b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\x03\xf3\xc8\x04\x00\x0e\x0e\x17\x4d\x02\x00\x00\x00";

/// Installs the app `web`, whose tool `get` fetches.
pub fn install_web(desk: &Desk, permissions: Value) {
    desk.write("apps/web/app.json", &json!({ "permissions": permissions }).to_string());
    desk.write("apps/web/tools/get.ts", GET);
    play(desk, INSTALL);
}

pub fn get(desk: &Desk, url: &str) -> Value {
    desk.run(&call("get", json!({ "url": url })))
}

#[derive(Clone, Default)]
pub struct Request {
    /// Such as `GET /hello`. Empty for a connection that sent no HTTP.
    pub line: String,
    pub headers: BTreeMap<String, String>,
    pub body: String,
}

impl Request {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(String::as_str)
    }
}

pub struct Server {
    address: SocketAddr,
    record: Arc<Mutex<Vec<Request>>>,
}

impl Server {
    pub fn start() -> Self {
        Self::serve(TcpListener::bind("127.0.0.1:0").unwrap())
    }

    /// On another host than `start`'s. macOS lacks the first of these, and some containers the second.
    pub fn start_elsewhere() -> Self {
        Self::serve(TcpListener::bind("127.0.0.2:0").or_else(|_| TcpListener::bind("[::1]:0")).unwrap())
    }

    fn serve(listener: TcpListener) -> Self {
        let server = Self { address: listener.local_addr().unwrap(), record: Arc::default() };
        let record = server.record.clone();
        thread::spawn(move || {
            for stream in listener.incoming().map_while(Result::ok) {
                let request = read_request(&stream).unwrap_or_default();
                record.lock().push(request.clone());
                thread::spawn(move || answer(&request, stream));
            }
        });
        server
    }

    /// As an address spells it.
    pub fn host(&self) -> String {
        self.address.to_string().rsplit_once(':').unwrap().0.to_owned()
    }

    pub fn port(&self) -> u16 {
        self.address.port()
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// One for each connection.
    pub fn requests(&self) -> Vec<Request> {
        self.record.lock().clone()
    }

    pub fn lines(&self) -> Vec<String> {
        self.requests().into_iter().map(|request| request.line).collect()
    }

    #[track_caller]
    pub fn assert_untouched(&self) {
        assert_eq!(self.lines(), Vec::<String>::new());
    }
}

fn read_request(stream: &TcpStream) -> Option<Request> {
    let mut reader = BufReader::new(stream);
    // A TLS greeting has no line to wait for.
    if !reader.fill_buf().ok()?.first()?.is_ascii_uppercase() {
        return None;
    }
    let mut head = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let line = head.next()?.trim_end_matches(" HTTP/1.1").to_owned();
    let headers: BTreeMap<String, String> = head
        .filter_map(|line| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned())))
        .collect();
    let length: u64 = headers.get("content-length").map_or(0, |length| length.parse().unwrap());
    let body = io::read_to_string(reader.take(length)).ok()?;
    Some(Request { line, headers, body })
}

fn answer(request: &Request, mut stream: TcpStream) -> io::Result<()> {
    let target = request.line.split_once(' ').map_or("", |(_, target)| target);
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let key = request.header("x-key").unwrap_or_default();
    let (status, header, body) = match path {
        "/hello" => ("200", "X-Echo: hi".to_owned(), json!({ "greeting": "Grüß dich" }).to_string()),
        "/echo" => ("200", format!("X-Echo: {key}"), json!([query, key]).to_string()),
        "/301" | "/302" | "/303" | "/307" => (&path[1..], format!("Location: {query}"), String::new()),
        // Many servers decode a query and encode it again in their own way.
        "/respell" => {
            ("302", format!("Location: {}", query.replace("%2F", "/").replace("%2B", "%2b")), String::new())
        }
        "/circle" => ("302", "Location: /circle".to_owned(), String::new()),
        "/gzip" => return send(stream, "200", "Content-Encoding: gzip", GZIPPED),
        "/latin" => return send(stream, "200", "X-Echo: none", &[b"Gr\xfc\xdfe ", key.as_bytes()].concat()),
        "/wide" => {
            let wide = Vec::from_iter(key.encode_utf16().flat_map(u16::to_le_bytes));
            return send(stream, "200", "X-Echo: none", &wide);
        }
        "/stall" => return io::copy(&mut stream, &mut io::sink()).map(drop),
        "/endless" => {
            stream.write_all(b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n")?;
            return io::copy(&mut io::repeat(b'x'), &mut stream).map(drop);
        }
        _ => ("404", "X-Echo: none".to_owned(), "Not here".to_owned()),
    };
    send(stream, status, &header, body.as_bytes())
}

fn send(mut stream: TcpStream, status: &str, header: &str, body: &[u8]) -> io::Result<()> {
    let length = body.len();
    let head = format!(
        "HTTP/1.1 {status} Answer\r\n{header}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(&[head.as_bytes(), body].concat())
}
