//! The welcome, and connecting a model.

use graft_agent::mock_server::{MockServer, Turn};
use graft_tests::{NOON_MS, eventually};

use crate::steps::list_of_models;
use crate::window::Shell;

fn at_the_form() -> Shell {
    let shell = Shell::open();
    shell.tap("Connect a model");
    shell
}

fn keys_sent(server: &MockServer) -> Vec<String> {
    let requests = server.requests().into_iter();
    requests.map(|mut request| request.headers.remove("authorization").unwrap_or_default()).collect()
}

#[test]
fn the_welcome_stands_in_for_the_tabs_only_once() {
    let shell = Shell::open();
    shell.see("Grow your own apps.");
    assert!(shell.window().tabs.is_empty());
    shell.tap("Try the starter apps");
    shell.see("Nothing planted yet");
    shell.graft.leave();

    let shell = shell.restart(NOON_MS);
    shell.graft.launch();
    assert_eq!(shell.window().tabs.len(), 3);
}

#[test]
fn a_blank_name_connects_a_listed_model_and_no_other_providers_key_is_sent() {
    let shell = at_the_form();
    shell.type_in("API key", "anthropics-key");
    let server = shell.connect(Vec::new());
    shell.see("What shall we grow?");
    shell.see("birch");
    assert!(!keys_sent(&server)[0].contains("anthropics-key"));
}

#[test]
fn a_model_is_found_by_searching_the_list() {
    let shell = at_the_form();
    let _server = shell.fill_in_server(vec![list_of_models(); 2]);
    shell.tap("Choose from the list");
    shell.see("birch");
    shell.see("Roughly $0.57 for a small app");
    shell.type_in("Search", "OAK");
    shell.see_no("birch");
    shell.tap("oak-large");
    shell.tap("Agree and connect");
    shell.see("What shall we grow?");
    shell.see("oak-large");
}

#[test]
fn a_failed_list_says_why_and_a_typed_name_still_connects() {
    let shell = at_the_form();
    let _server = shell.fill_in_server(vec![Turn::raw(404, &[], ""); 2]);
    shell.tap("Choose from the list");
    shell.see("gave no list of models");
    shell.tap("Type a name instead");
    shell.type_in("Model", "willow");
    shell.tap("Agree and connect");
    shell.see("What shall we grow?");
    shell.see("willow");
}

#[test]
fn a_key_that_is_typed_for_the_list_is_not_stored() {
    let shell = at_the_form();
    let server = shell.fill_in_server(vec![list_of_models(); 3]);
    shell.type_in("API key", "stored-key");
    shell.tap("Agree and connect");
    for label in ["Apps", "Settings", "birch"] {
        shell.tap(label);
    }
    shell.see("A key is stored.");
    for key in ["typed-key", ""] {
        shell.type_in("API key", key);
        shell.tap("Choose from the list");
        shell.tap("oak-large");
    }
    let keys = eventually(|| Some(keys_sent(&server)).filter(|keys| keys.len() == 3));
    assert_eq!(keys, ["Bearer stored-key", "Bearer typed-key", "Bearer stored-key"]);
}
