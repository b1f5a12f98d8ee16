//! A loopback server for tests. It plays scripted turns in a provider's wire format and records the requests.

mod formats;
mod turn;

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use parking_lot::Mutex;
use serde_json::{Value, json};

pub use self::turn::Turn;
use crate::{ModelChoice, Provider};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wire {
    Chat,
    Anthropic,
    Responses,
    Gemini,
    /// The format of `Chat`, with the requests of another provider.
    OpenRouter,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Recorded {
    pub path: String,
    /// By lower-case name.
    pub headers: BTreeMap<String, String>,
    pub body: Value,
}

/// Listens until it is dropped.
pub struct MockServer {
    wire: Wire,
    address: SocketAddr,
    script: Arc<Mutex<Script>>,
}

struct Script {
    turns: VecDeque<Turn>,
    requests: Vec<Recorded>,
    closed: bool,
}

impl MockServer {
    /// Each request gets the next turn. Any after the last get a 400.
    pub fn start(wire: Wire, turns: Vec<Turn>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free loopback port");
        let address = listener.local_addr().expect("a bound listener has an address");
        let script =
            Arc::new(Mutex::new(Script { turns: turns.into(), requests: Vec::new(), closed: false }));
        let server = Self { wire, address, script: Arc::clone(&script) };
        thread::spawn(move || {
            for connection in listener.incoming().map_while(Result::ok) {
                if script.lock().closed {
                    break;
                }
                let script = Arc::clone(&script);
                thread::spawn(move || serve(&connection, wire, &script));
            }
        });
        server
    }

    /// A bare host, such as `http://127.0.0.1:49152`.
    pub fn base_url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// A model on this server. It is called `mock`, but for Gemini, whose calls have ids only from version 3 on.
    pub fn choice(&self) -> ModelChoice {
        let (provider, name) = match self.wire {
            Wire::Chat => (Provider::Compatible, "mock"),
            Wire::Anthropic => (Provider::Anthropic, "mock"),
            Wire::Responses => (Provider::OpenAi, "mock"),
            Wire::Gemini => (Provider::Gemini, "gemini-3-mock"),
            Wire::OpenRouter => (Provider::OpenRouter, "mock"),
        };
        ModelChoice { provider, name: name.to_owned(), base_url: Some(self.base_url()) }
    }

    pub fn requests(&self) -> Vec<Recorded> {
        self.script.lock().requests.clone()
    }
}

impl Drop for MockServer {
    fn drop(&mut self) {
        self.script.lock().closed = true;
        // Wakes the listener, so that it sees the flag.
        let _ = TcpStream::connect(self.address);
    }
}

fn serve(mut connection: &TcpStream, wire: Wire, script: &Mutex<Script>) -> io::Result<()> {
    let request = read_request(connection)?;
    let (turn, number) = {
        let mut script = script.lock();
        script.requests.push(request);
        (script.turns.pop_front(), script.requests.len())
    };
    let turn = turn.unwrap_or_else(|| Turn::error(400, json!({"message": "The script has no more turns."})));
    connection.write_all(turn.response(wire, number).as_bytes())?;
    if turn.stalls() {
        // Until the client hangs up.
        io::copy(&mut connection, &mut io::sink())?;
    }
    Ok(())
}

fn read_request(connection: &TcpStream) -> io::Result<Recorded> {
    let mut reader = BufReader::new(connection);
    let mut line = String::new();
    reader.read_line(&mut line)?;
    let path = line.split(' ').nth(1).ok_or(io::ErrorKind::InvalidData)?.to_owned();
    let mut headers = BTreeMap::new();
    loop {
        line.clear();
        reader.read_line(&mut line)?;
        let Some((name, value)) = line.split_once(':') else { break };
        headers.insert(name.to_ascii_lowercase(), value.trim().to_owned());
    }
    let length = headers.get("content-length").and_then(|length| length.parse::<usize>().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body)?;
    Ok(Recorded { path, headers, body: serde_json::from_slice(&body).unwrap_or_default() })
}
