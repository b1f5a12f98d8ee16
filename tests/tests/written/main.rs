//! Apps that a model wrote from the guide alone: they pass as they are, and mistakes planted in them do not.

#![allow(clippy::unwrap_used)]

mod comparing;
mod planted;
mod reviews;
mod types;
mod watching;

use std::fs;

use graft_dyn::{Error, Options, Report};
use graft_sandbox::Clock;
use graft_tests::NOON_MS;
use graft_tests::apps::{DRAWN, PHONE, WRITTEN, files_in, folder};
use graft_tests::rig::{File, Rig};
use jiff::tz::TimeZone;
use serde_json::Value;

fn json_in(path: &str) -> Value {
    serde_json::from_str(&fs::read_to_string(folder().join(path)).unwrap()).unwrap()
}

fn at_noon(options: &mut Options) {
    options.clock = Clock::simulated(NOON_MS, TimeZone::UTC);
}

fn boot_with_types() -> Rig {
    let rig = Rig::boot(|options| {
        at_noon(options);
        options.declarations = Some(graft_core::declarations());
    });
    rig.lifecycle.await_rebuild();
    rig
}

fn propose(rig: &Rig, files: Vec<File>) -> Result<Report, Error> {
    rig.lifecycle.await_rebuild();
    rig.stage(files);
    rig.proposals.propose("An everyday app").map(|proposal| proposal.report)
}

/// What exercising reports of the app with that edit, and without its tests. None if it is let through.
fn crash_found(app: &str, path: &str, old: &str, new: &str) -> Option<String> {
    let mut files = files_in("written", app);
    files.retain(|(name, _)| !name.contains(".test."));
    let (_, text) = files.iter_mut().find(|(name, _)| name == path).unwrap();
    assert_eq!(text.matches(old).count(), 1, "{path} must hold this once: {old}");
    *text = text.replace(old, new);

    let rejection = match propose(&Rig::boot(at_noon), files) {
        Ok(_) => return None,
        Err(Error::Rejected(rejection)) => rejection,
        Err(error) => panic!("{path}: {error}"),
    };
    let mut exercises = rejection.selftests.iter().filter(|test| test.name.contains(" works on "));
    let crash = exercises.find_map(|test| test.failure.clone());
    assert!(crash.is_some(), "{path} was rejected, but not by exercising: {rejection}");
    crash
}

#[test]
fn each_app_passes_with_no_warning() {
    let collections: [(&str, &[&str]); 3] = [("written", &WRITTEN), ("phone", &PHONE), ("drawn", &DRAWN)];
    for (collection, app) in
        collections.iter().flat_map(|(name, apps)| apps.iter().map(move |app| (name, app)))
    {
        let report = propose(&boot_with_types(), files_in(collection, app))
            .unwrap_or_else(|error| panic!("{app}: {error}"));
        assert!(report.warnings.is_empty(), "{app}: {:?}", report.warnings);
    }
}

#[test]
fn exercising_rejects_nine_of_ten_mistakes() {
    let mistakes = json_in("written/mistakes.json").as_array().cloned().unwrap();
    let mut caught = 0;
    for mistake in &mistakes {
        let [app, path, kind, old, new] =
            ["app", "path", "kind", "old", "new"].map(|field| mistake[field].as_str().unwrap());
        match crash_found(app, path, old, new) {
            Some(_) => caught += 1,
            None => println!("Missed in {path} ({kind}): {old:?} became {new:?}"),
        }
    }
    assert!(caught * 10 >= mistakes.len() * 9, "only {caught} of {} were caught", mistakes.len());
}

#[test]
fn a_rejection_gives_the_shortest_steps_to_the_crash() {
    let crash = crash_found("cards", "cards/screens/Study.tsx", "if (!card) {", "if (card === null) {");
    assert_eq!(
        crash.unwrap(),
        r#"cards/screens/Study.tsx:78: TypeError: cannot read property 'missed' of undefined
These steps lead to it:
  set "New deck" "Apricot"
  tap "Create"
  tap "Apricot"
  tap "Add card"
  set "Front" "Marzipan"
  set "Back of card" "Benedict"
  tap "Save"
  tap "Study all"
  tap "Show answer"
  tap "Got it""#
    );
}
