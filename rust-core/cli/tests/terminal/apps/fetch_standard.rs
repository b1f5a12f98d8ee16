//! Where `fetch` follows the Fetch standard: lengths, compression, redirects and bytes.

use serde_json::{Value, json};

use super::server::Server;
use super::steps::{INSTALL, call, play};
use crate::desk::Desk;

/// What a tool answers that runs `code`, with the server's address in `base`. Its secret is `KEY`.
fn answer(server: &Server, code: &str) -> Value {
    let desk = Desk::preparing(|command| _ = command.env("GRAFT_SECRET_WEB_KEY", "hunter2-key"));
    desk.write(
        "apps/web/app.json",
        r#"{ "permissions": { "net": ["127.0.0.1"], "secrets": { "KEY": "127.0.0.1" } } }"#,
    );
    let source = format!(
        r#"import {{ tool }} from "graft";
export default tool({{ description: "Fetch.", async run({{ base }}) {{ {code} }}, selftest() {{}} }});"#
    );
    desk.write("apps/web/tools/run.ts", &source);
    play(&desk, INSTALL);
    desk.run(&call("run", json!({ "base": server.url("") })))
}

#[test]
fn an_empty_body_has_a_length_and_bytes_and_forms_are_sent() {
    let server = Server::start();
    let code = r#"const form = new FormData(); form.append("photo", new Blob(["abc"]), "a.txt");
        for (const body of [undefined, "", new Uint8Array([104, 105]), form]) await fetch(base, { method: "POST", body });"#;
    answer(&server, code);
    let sent = server.requests();
    assert_eq!([0, 1, 2].map(|nth| sent[nth].header("content-length").unwrap()), ["0", "0", "2"]);
    assert_eq!(sent[2].body, "hi");
    let boundary =
        sent[3].header("content-type").unwrap().strip_prefix("multipart/form-data; boundary=").unwrap();
    assert!(sent[3].body.ends_with(&format!("\r\n\r\nabc\r\n--{boundary}--\r\n")), "{}", sent[3].body);
}

#[test]
fn a_redirect_changes_the_method_as_the_standard_says_or_is_left_to_the_app() {
    let server = Server::start();
    let code = r#"for (const status of [301, 303]) await fetch(`${base}/${status}?/hello`, { method: "PUT", body: "x" });
        const [followed, manual] = [await fetch(`${base}/302?/hello`), await fetch(`${base}/302?/hello`, { redirect: "manual" })];
        return [followed.redirected, manual.status, await fetch(`${base}/302?/hello`, { redirect: "error" }).catch(() => "refused")];"#;
    assert_eq!(answer(&server, code)["result"], json!([true, 302, "refused"]));
    assert_eq!(server.lines()[..4], ["PUT /301?/hello", "PUT /hello", "PUT /303?/hello", "GET /hello"]);
    assert_eq!(server.requests()[3].header("content-type"), None);
}

#[test]
fn an_answer_is_unpacked_and_its_bytes_can_be_decoded_but_hold_no_secret() {
    let code = r#"const get = (path) => fetch(base + path, { headers: { "X-Key": "{{KEY}}" } });
        const latin = new TextDecoder("latin1").decode(await (await get("/latin")).arrayBuffer());
        return [await (await get("/gzip")).text(), latin, await get("/wide").catch((error) => error.message)];"#;
    let refusal = "The answer may hold a secret in a form that Graft cannot hide.";
    assert_eq!(answer(&Server::start(), code)["result"], json!(["Hi", "Grüße {{KEY}}", refusal]));
}
