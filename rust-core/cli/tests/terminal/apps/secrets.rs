//! Secrets. Each one that is asked for is in a variable, so that the key store is never asked.

use std::fs;

use serde_json::{Value, json};
use walkdir::WalkDir;

use super::server::{Server, get, install_web};
use super::steps::{call, failure};
use crate::desk::{Desk, answers};

const SECRET: &str = "Tell4Nobody/a+b=";
const IN_A_QUERY: &str = "Tell4Nobody%2Fa%2Bb%3D";
/// What every spelling of it has.
const TELLTALE: &str = "Tell4Nobody";

/// The secret is for 127.0.0.1, and the app may fetch from `other` too.
fn desk_with_secret(other: &Server) -> Desk {
    let desk = Desk::preparing(|command| {
        command.envs([("GRAFT_SECRET_WEB_KEY", SECRET), ("GRAFT_LOG", "debug")]);
    });
    install_web(&desk, json!({ "net": [other.host()], "secrets": { "KEY": "127.0.0.1" } }));
    desk
}

fn get_with_header(desk: &Desk, url: &str) -> Value {
    desk.run(&call("get", json!({ "url": url, "headers": { "X-Key": "Bearer {{KEY}}" } })))
}

#[test]
fn a_secret_reaches_its_host_in_a_header_and_a_query() {
    let (server, other) = (Server::start(), Server::start_elsewhere());
    let desk = desk_with_secret(&other);
    // The second is how `URLSearchParams` spells it.
    let answer = get_with_header(&desk, &server.url("/hello?a={{KEY}}&b=%7B%7BKEY%7D%7D"));
    assert_eq!(answer["result"]["status"], 200, "{answer}");
    assert_eq!(server.lines(), [format!("GET /hello?a={IN_A_QUERY}&b={IN_A_QUERY}")]);
    assert_eq!(server.requests()[0].headers["x-key"], format!("Bearer {SECRET}"));
}

#[test]
fn a_secret_is_sent_to_no_other_host() {
    let other = Server::start_elsewhere();
    let desk = desk_with_secret(&other);
    let refused = failure("host", "The secret KEY may be sent only to 127.0.0.1.");
    assert_eq!(get(&desk, &other.url("/hello?key={{KEY}}")), refused);
    assert_eq!(get_with_header(&desk, &other.url("/hello")), refused);
    other.assert_untouched();
}

#[test]
fn a_redirect_to_another_host_leaves_the_secret_header_behind() {
    let (server, other) = (Server::start(), Server::start_elsewhere());
    let desk = desk_with_secret(&other);
    get_with_header(&desk, &server.url(&format!("/307?{}", other.url("/hello"))));
    assert_eq!(other.lines(), ["GET /hello"]);
    assert_eq!(other.requests()[0].header("x-key"), None);
}

#[test]
fn a_redirect_that_would_carry_a_secret_to_another_host_is_refused() {
    let (server, other) = (Server::start(), Server::start_elsewhere());
    let desk = desk_with_secret(&other);
    let answer = get(&desk, &server.url(&format!("/302?{}", other.url("/hello?key={{KEY}}"))));
    assert_eq!(answer, failure("host", "A redirect would have sent {{KEY}} to another host."));
    other.assert_untouched();
}

#[test]
fn an_echoed_secret_comes_back_as_its_name() {
    let (server, other) = (Server::start(), Server::start_elsewhere());
    let desk = desk_with_secret(&other);
    let url = server.url("/echo?key={{KEY}}");
    let body = r#"["key={{KEY}}","Bearer {{KEY}}"]"#;
    let answer = json!({ "ok": true, "status": 200, "url": url, "echo": "Bearer {{KEY}}", "body": body });
    assert_eq!(get_with_header(&desk, &url)["result"], answer);
}

#[test]
fn a_secret_is_known_however_a_server_encodes_it_in_an_address() {
    let (server, other) = (Server::start(), Server::start_elsewhere());
    let desk = desk_with_secret(&other);
    let echoed = get(&desk, &server.url("/respell?/echo?key={{KEY}}"));
    assert_eq!(echoed["result"]["url"], server.url("/echo?key={{KEY}}"));
    assert_eq!(echoed["result"]["body"], r#"["key={{KEY}}",""]"#);

    let passed_on = get(&desk, &server.url(&format!("/respell?{}", other.url("/hello?key={{KEY}}"))));
    assert_eq!(passed_on, failure("host", "A redirect would have sent {{KEY}} to another host."));
    other.assert_untouched();
}

#[test]
fn a_secret_appears_in_no_result_error_log_or_file() {
    let (server, other) = (Server::start(), Server::start_elsewhere());
    let desk = desk_with_secret(&other);
    let fetch = |path: &str, crash: bool| {
        call("get", json!({ "url": server.url(path), "headers": { "X-Key": "{{KEY}}" }, "crash": crash }))
    };
    let lines = [
        fetch("/302?/echo?key={{KEY}}", false),
        fetch("/echo?key={{KEY}}", true),
        fetch("/302?https://unlisted.invalid/?key={{KEY}}", false),
        fetch("/endless?key={{KEY}}", false),
        "log\nexport backup".to_owned(),
    ];
    let output = desk.output("--data data --json --no-seed script -", &lines.join("\n"));
    let codes: Value = answers(&output).iter().map(|answer| answer["error"]["code"].clone()).collect();
    assert_eq!(codes, json!([null, "crash", "host", "host", null, null]));
    assert_eq!(server.lines().iter().filter(|line| line.contains(IN_A_QUERY)).count(), 5);

    let files =
        WalkDir::new(desk.path("")).into_iter().map(Result::unwrap).filter(|entry| entry.path().is_file());
    let files = files.map(|entry| (entry.path().display().to_string(), fs::read(entry.path()).unwrap()));
    let streams = [("the output".to_owned(), output.stdout), ("the console".to_owned(), output.stderr)];
    for (name, bytes) in &streams {
        assert!(String::from_utf8_lossy(bytes).contains("key={{KEY}}"), "{name} lacks the echo");
    }
    for (name, bytes) in files.chain(streams) {
        assert!(!String::from_utf8_lossy(&bytes).contains(TELLTALE), "{name} holds the secret");
    }
}
