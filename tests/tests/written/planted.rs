//! Larger apps with mistakes of three kinds, and with correct changes. Each plan pins what is found.

use graft_dyn::Error;
use graft_tests::apps::files_in;
use graft_tests::rig::{File, Rig};
use graft_widgets::{Gesture, ScriptLine};
use serde_json::Value;

use crate::{boot_with_types, json_in};

macro_rules! apps {
    ($half:literal $(ignored $reason:literal)?:) => {};
    ($half:literal $(ignored $reason:literal)?: $app:ident $($rest:ident)*) => {
        #[test]
        $(#[ignore = $reason])?
        fn $app() {
            check($half, stringify!($app));
        }

        apps!($half $(ignored $reason)?: $($rest)*);
    };
}

// These end well within exercising's CPU time, so a slow machine finds the same.
apps!("tuning": darts hangman trivia vokabeln);
apps!("tuning" ignored "slow": allotment anagrams applications bingo birthdays blutdruck bowling capitals cellar
    charades chokin chores dokusho fahrgemeinschaft fasten gifts guests haushalt invoices jikanwari kakeibo kanji
    knockout kusuri league lending meals mileage minigolf moving noten packing pets plants recipes running ryokou
    scores setlists skat spelling subscriptions tables timesheet urlaub vorrat warikan warranties workouts yatzy);
apps!("held-out" ignored "slow": archery bienen fleamarket shiritori sleep watchlist);

fn check(half: &str, app: &str) {
    let half = format!("planted/{half}");
    let plan = json_in(&format!("{half}/{app}.json"));
    let (files, in_use, unused) = (files_in(&half, app), boot_with_types(), boot_with_types());
    assert_eq!(findings(&in_use, &files), [""; 0], "{app} is correct");
    in_use.approve(in_use.lifecycle.status().unwrap().pending.unwrap());
    enter(&in_use, app, &plan["use"]);

    let mut wrong = Vec::new();
    for item in ["mistakes", "changes"].iter().flat_map(|list| plan[list].as_array().unwrap()) {
        let rig = if matches!(item["kind"].as_str(), Some("silent" | "crash")) { &unused } else { &in_use };
        let found = findings(rig, &edited(&files, &item["edits"]));
        let is_as_pinned = match item["found"].as_str() {
            Some(pinned) => found.iter().any(|finding| finding.starts_with(pinned)),
            None => found.is_empty(),
        };
        wrong.extend((!is_as_pinned).then(|| format!("{}: {found:#?}", item["id"])));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn enter(rig: &Rig, app: &str, steps: &Value) {
    let mut open = rig.open(app);
    for step in steps.as_array().unwrap() {
        match ScriptLine::parse(step.as_str().unwrap()).unwrap() {
            ScriptLine::Action(action) => drop(open.act(action).unwrap()),
            ScriptLine::Back => open.perform(Gesture::Back),
            ScriptLine::Reopen => open = rig.open(app),
            ScriptLine::Wait(duration) | ScriptLine::Sleep(duration) => rig.wait(duration.as_secs()),
        }
        open.outline().unwrap();
    }
}

pub fn edited(files: &[File], edits: &Value) -> Vec<File> {
    let mut files = files.to_vec();
    for edit in edits.as_array().unwrap() {
        let [path, old, new] = ["path", "old", "new"].map(|field| edit[field].as_str().unwrap());
        let (_, text) = files.iter_mut().find(|(name, _)| name == path).unwrap();
        assert_eq!(text.matches(old).count(), 1, "{path} must hold this once: {old}");
        *text = text.replace(old, new);
    }
    files
}

/// The failures and the warnings. The app's own tests must pass, or they would have found the mistake.
fn findings(rig: &Rig, files: &[File]) -> Vec<String> {
    rig.stage(files.iter().cloned());
    match rig.proposals.propose("A change") {
        Ok(proposal) => proposal.report.warnings,
        Err(Error::Rejected(rejection)) => {
            let failed = rejection.selftests.iter().filter(|test| test.failure.is_some());
            assert!(
                rejection.violations.is_empty()
                    && failed.clone().all(|test| test.name.contains(" works on ")),
                "{rejection}"
            );
            failed.filter_map(|test| test.failure.clone()).chain(rejection.warnings).collect()
        }
        Err(error) => panic!("{error}"),
    }
}
