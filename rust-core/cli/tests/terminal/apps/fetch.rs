//! `fetch`, against servers on loopback addresses. The tool that fetches catches nothing.

use serde_json::{Value, json};

use super::server::{Server, get, install_web};
use super::steps::{INSTALL, assert_nothing_logged, call, failure, play, script_with};
use crate::desk::Desk;

const IMPATIENT: &str = r#"import { tool } from "graft";
export default tool({ description: "Fetch in haste.", timeoutMs: 300, run: ({ url }) => fetch(url), selftest() {} });"#;

/// The button's handler catches nothing.
const GREETER: &str = r#"import { Button, Column, Text, useEffect, useState } from "graft";
export default function Main() {
  const [text, setText] = useState("Loading");
  useEffect(() => {
    fetch("SERVER/hello").then((response) => response.json()).then(({ greeting }) => setText(greeting), () => setText("Offline"));
  }, []);
  const fetchMore = async () => setText(await (await fetch("SERVER/missing")).text());
  return <Column><Text>{text}</Text><Button onPress={fetchMore}>More</Button></Column>;
}"#;

fn desk_that_asks_for(hosts: &[&str]) -> Desk {
    let desk = Desk::empty();
    install_web(&desk, json!({ "net": hosts }));
    desk
}

fn desk_and_server() -> (Desk, Server) {
    (desk_that_asks_for(&["127.0.0.1"]), Server::start())
}

fn desk_with_greeter(server: &Server) -> Desk {
    let desk = Desk::empty();
    desk.write("apps/greeter/app.json", r#"{ "permissions": { "net": ["127.0.0.1"] } }"#);
    desk.write("apps/greeter/screens/Main.tsx", &GREETER.replace("SERVER", &server.url("")));
    play(&desk, INSTALL);
    desk
}

/// It failed with that cause, and that was no crash.
#[track_caller]
fn assert_refused(desk: &Desk, answer: Value, cause: &str) {
    assert_eq!(answer, failure("host", cause));
    assert_nothing_logged(desk);
}

fn not_asked_for(host: &str) -> String {
    format!("The app did not ask for the host {host}: add it to \"net\" in app.json.")
}

#[test]
fn plain_http_to_a_private_address_works_when_the_list_names_that_very_address() {
    let (desk, server) = desk_and_server();
    let url = server.url("/hello?to=you");
    let body = r#"{"greeting":"Grüß dich"}"#;
    assert_eq!(
        get(&desk, &url)["result"],
        json!({ "ok": true, "status": 200, "url": url, "echo": "hi", "body": body })
    );
    assert_eq!(server.lines(), ["GET /hello?to=you"]);
}

#[test]
fn an_error_status_is_an_answer_and_no_rejection() {
    let (desk, server) = desk_and_server();
    let url = server.url("/missing");
    let answer = json!({ "ok": false, "status": 404, "url": url, "echo": "none", "body": "Not here" });
    assert_eq!(get(&desk, &url)["result"], answer);
}

#[test]
fn a_post_carries_its_headers_and_its_body() {
    let (desk, server) = desk_and_server();
    let headers = json!({ "Content-Type": "application/json", "X-Key": "mine" });
    let post =
        json!({ "url": server.url("/hello"), "method": "post", "headers": headers, "body": "[\"é\"]" });
    play(&desk, &call("get", post));
    assert_eq!(server.lines(), ["POST /hello"]);
    let request = server.requests().remove(0);
    assert_eq!(
        [request.header("content-type"), request.header("x-key")],
        [Some("application/json"), Some("mine")]
    );
    assert_eq!(request.body, "[\"é\"]");
}

#[test]
fn a_redirect_is_followed_and_only_307_repeats_the_post() {
    let (desk, server) = desk_and_server();
    for path in ["/302?/hello", "/307?/hello"] {
        let answer =
            desk.run(&call("get", json!({ "url": server.url(path), "method": "POST", "body": "sent" })));
        assert_eq!(answer["result"]["url"], server.url("/hello"), "{answer}");
    }
    assert_eq!(server.lines(), ["POST /302?/hello", "GET /hello", "POST /307?/hello", "POST /hello"]);
    let bodies: Vec<String> = server.requests().into_iter().map(|request| request.body).collect();
    assert_eq!(bodies, ["sent", "", "sent", "sent"]);
}

#[test]
fn redirects_in_a_circle_are_cut_off() {
    let (desk, server) = desk_and_server();
    assert_refused(&desk, get(&desk, &server.url("/circle")), "The server redirects more than 10 times.");
    assert_eq!(server.lines(), ["GET /circle"; 11]);
}

#[test]
fn a_host_that_was_not_asked_for_is_refused() {
    let (desk, server) = (desk_that_asks_for(&["listed.invalid"]), Server::start());
    assert_refused(&desk, get(&desk, &server.url("/hello")), &not_asked_for("127.0.0.1"));
    assert_refused(
        &desk,
        get(&desk, "https://below.listed.invalid/"),
        &not_asked_for("below.listed.invalid"),
    );
    server.assert_untouched();
}

#[test]
fn a_redirect_to_a_host_that_was_not_asked_for_is_refused() {
    let (desk, server) = desk_and_server();
    let other = Server::start_elsewhere();
    let path = format!("/302?{}", other.url("/hello"));
    assert_refused(&desk, get(&desk, &server.url(&path)), &not_asked_for(&other.host()));
    assert_eq!(server.lines(), [format!("GET {path}")]);
    other.assert_untouched();
}

#[test]
fn a_private_address_behind_a_listed_name_is_refused() {
    let (desk, server) = (desk_that_asks_for(&["localhost"]), Server::start());
    let answer = get(&desk, &format!("https://localhost:{}/hello", server.port()));
    let refusals = ["127.0.0.1", "::1"].map(|address| {
        failure(
            "host",
            &format!("localhost is at {address}, a private address, which may not be fetched from."),
        )
    });
    assert!(refusals.contains(&answer), "{answer}");
    assert_nothing_logged(&desk);
    server.assert_untouched();
}

#[test]
fn plain_http_to_a_name_is_refused_even_if_its_address_is_listed_too() {
    let (desk, server) = (desk_that_asks_for(&["localhost", "127.0.0.1"]), Server::start());
    let answer = get(&desk, &format!("http://localhost:{}/hello", server.port()));
    assert_refused(&desk, answer, "Plain HTTP to localhost is not allowed: use https.");
    server.assert_untouched();
}

#[test]
fn an_endless_body_is_cut_off() {
    let (desk, server) = desk_and_server();
    let cause = "The answer of 127.0.0.1 is over 8 MiB, which is the limit for a body.";
    assert_refused(&desk, get(&desk, &server.url("/endless")), cause);
}

#[test]
fn a_stall_is_cut_off_after_fifteen_seconds() {
    let (desk, server) = desk_and_server();
    assert_refused(&desk, get(&desk, &server.url("/stall")), "127.0.0.1 stalled: it sent nothing for 15 s.");
}

#[test]
fn a_tool_that_runs_out_of_time_in_a_stall_has_not_crashed() {
    let (desk, server) = (Desk::empty(), Server::start());
    desk.write("apps/web/tools/hurry.ts", IMPATIENT);
    install_web(&desk, json!({ "net": ["127.0.0.1"] }));
    let cause =
        "It did not finish within 0.3 s, its time limit, since the answer that it waited for did not come.";
    assert_refused(&desk, desk.run(&call("hurry", json!({ "url": server.url("/stall") }))), cause);
}

#[test]
fn a_signal_aborts_a_stall() {
    let (desk, server) = desk_and_server();
    let answer = desk.run(&call("get", json!({ "url": server.url("/stall"), "abortAfter": 100 })));
    assert_refused(&desk, answer, "The operation timed out");
}

#[test]
fn offline_nothing_is_sent() {
    let (desk, server) = desk_and_server();
    let answer = desk.run(&format!("--offline {}", call("get", json!({ "url": server.url("/hello") }))));
    assert_refused(&desk, answer, "There is no connection to the network.");
    server.assert_untouched();
}

#[test]
fn a_screen_that_fetches_is_shown_once_it_has_its_answer() {
    let server = Server::start();
    let desk = desk_with_greeter(&server);
    assert_eq!(desk.run("open greeter")["text"], "Column\n  Text: Grüß dich\n  Button: More");
    assert_eq!(play(&desk, "open greeter\ntap More")["text"], "Column\n  Text: Not here\n  Button: More");
    assert_eq!(server.lines(), ["GET /hello", "GET /hello", "GET /missing"]);
}

#[test]
fn a_screen_that_leaves_being_offline_uncaught_says_so_and_has_not_crashed() {
    let server = Server::start();
    let desk = desk_with_greeter(&server);
    let answers = script_with(&desk, "--offline", "open greeter\ntap More");
    let outline = "Column\n  Text: Offline\n  Button: More\nToast: There is no connection to the network.";
    assert_eq!(answers[1], json!({ "ok": true, "text": outline }));
    assert_nothing_logged(&desk);
    server.assert_untouched();
}
