//! Bytecode is a cache: made again for a new Core or after damage, and pruned when unused.

use graft_dyn::GenerationStatus::{Probation, Proven, Reverted};
use graft_dyn::{Event, LogKind};

use graft_tests::rig::*;

fn update_core(rig: Rig) -> Rig {
    let rig = rig.die_with(|options| options.process.core.push('+'));
    rig.lifecycle.await_rebuild();
    rig
}

fn fingerprints(rig: &Rig) -> Vec<String> {
    rig.column("SELECT DISTINCT fingerprint FROM modules")
}

#[test]
fn a_new_core_rebuilds_the_generation_under_the_same_number_and_status() {
    let rig = Rig::with([app("water", 1), app("walk", 7)]);
    let (status, before) = (rig.lifecycle.status().unwrap(), fingerprints(&rig));

    let rig = update_core(rig);
    let after = fingerprints(&rig);
    assert!(after.len() == 1 && after != before, "{before:?} became {after:?}");
    assert_eq!(rig.lifecycle.status().unwrap(), status);
    assert_eq!([rig.call("water").unwrap(), rig.call("walk").unwrap()], [1, 7]);
    assert_eq!(rig.logged(), []);
}

#[test]
fn the_same_core_rebuilds_nothing() {
    let rig = update_core(Rig::with([app("water", 1)]));
    // A rebuild would need the sources.
    rig.tamper("UPDATE sources SET text = ''");
    let rig = rig.die();
    assert!(!rig.lifecycle.status().unwrap().rebuilding);
    assert_eq!(rig.call("water").unwrap(), 1);
}

#[test]
fn boot_does_not_wait_for_a_rebuild_and_proposals_are_refused_during_it() {
    let mut rig =
        Rig::with((0..20).map(|index| file(&format!("app{index}/goal.ts"), "export const goal = 8;")));
    rig.stage([app("water", 1)]);
    // Nothing can hold a rebuild still, so in the rare case that one wins the race, another is begun.
    for _ in 0..20 {
        rig = rig.die_with(|options| options.process.core.push('+'));
        if code(rig.proposals.propose("Too early")) == "rebuilding" {
            let events = rig.lifecycle.subscribe().unwrap();
            rig.lifecycle.await_rebuild();
            assert!(matches!(events.try_iter().last(), Some(Event::Status(status)) if !status.rebuilding));
            assert_eq!(code(rig.proposals.propose("Now")), "ok");
            return;
        }
    }
    panic!("no proposal was refused");
}

#[test]
fn a_generation_from_an_older_core_runs_after_going_back_or_approving() {
    let rig = Rig::with([app("water", 1)]);
    rig.install([app("water", 2)]);
    rig.offer([app("water", 3)]);
    let rig = update_core(rig);
    rig.approve(3);
    assert_eq!(rig.call("water").unwrap(), 3);
    rig.go_back(1);
    assert_eq!(rig.call("water").unwrap(), 1);
}

#[test]
fn damaged_bytecode_is_found_by_its_hash_and_rebuilt() {
    let bytecode = "SELECT hex(bytecode) FROM modules";
    let rig = Rig::with([app("water", 1)]);
    let intact = rig.column(bytecode);
    rig.tamper("UPDATE modules SET bytecode = zeroblob(length(bytecode))");

    let rig = rig.die();
    assert_eq!(rig.call("water").unwrap(), 1);
    assert_eq!((rig.column(bytecode), rig.logged()), (intact, vec![]));
}

#[test]
fn an_app_that_no_longer_builds_is_logged_once_and_shown_as_broken_while_the_others_run() {
    let rig = Rig::with([app("water", 1), app("walk", 7)]);
    rig.tamper("UPDATE sources SET text = '' WHERE text LIKE '%return 1;%'");
    let rig = update_core(rig).die();

    let broken: Vec<String> =
        rig.registry.apps().into_iter().filter(|app| app.broken.is_some()).map(|app| app.name).collect();
    assert_eq!(broken, ["water"]);
    assert_eq!((code(rig.call("water")), rig.registry.tools().len()), ("load_failed", 1));
    assert_eq!(rig.call("walk").unwrap(), 7);
    assert_eq!((rig.statuses(), rig.logged()), (vec![Probation], vec![LogKind::LoadFailed]));
    assert_contains(&rig.history.log(1).unwrap()[0].message, "Water no longer builds");
}

#[test]
fn a_broken_app_does_not_stop_changes_to_others_and_can_be_mended() {
    let rig = Rig::with([app("water", 1)]);
    rig.tamper("UPDATE sources SET text = ''");
    let rig = update_core(rig);
    rig.install([app("walk", 7)]);
    rig.install([app("water", 2)]);
    assert_eq!([rig.call("water").unwrap(), rig.call("walk").unwrap()], [2, 7]);
}

#[test]
fn a_generation_on_probation_that_does_not_load_at_boot_is_reverted() {
    let rig = Rig::with([app("water", 1)]).prove();
    rig.install([app("water", 2)]);
    rig.tamper("UPDATE generation_contents SET files = 'damaged' WHERE number = 2");
    let rig = rig.die();
    assert_eq!(rig.statuses(), [Proven, Reverted]);
    assert_eq!(rig.logged(), [LogKind::LoadFailed, LogKind::Reverted]);
}

#[test]
fn a_boot_from_the_excerpt_has_every_app_and_still_meets_damage() {
    let rig = Rig::with([app("water", 1)]).prove();
    rig.install([app("water", 2)]);
    let rig = rig.die();
    assert_eq!(rig.column("SELECT name FROM documents WHERE name = 'excerpt'").len(), 1);
    let rig = rig.die();
    assert_eq!(rig.registry.apps().len(), 1);

    rig.tamper("UPDATE generation_contents SET apps = replace(apps, 'digest', 'digesu') WHERE number = 2");
    let rig = rig.die();
    assert_eq!(rig.logged(), [LogKind::LoadFailed, LogKind::Reverted]);
    assert_eq!(rig.call("water").unwrap(), 1);
}

#[test]
fn the_excerpt_of_an_earlier_generation_hides_no_job() {
    let rig = Rig::with([app("water", 1)]).prove().die();
    let job = r#"import { job } from "graft"; import { one } from "../../lib/one";
        export default job({ every: "1h", run: () => one, selftest() {} });"#;
    rig.install([
        file("lib/one.ts", "export const one = 1;"),
        file("count/app.json", r#"{ "permissions": { "background": true } }"#),
        file("count/jobs/count.ts", job),
    ]);
    let rig = rig.die().die();
    rig.wait(3_600);
    rig.jobs.run_due(&Default::default()).unwrap();
    let outcomes =
        Vec::from_iter(rig.timetable.list().unwrap().into_iter().map(|job| job.last.unwrap().outcome));
    assert_eq!(outcomes, [graft_dyn::JobOutcome::Done]);
}

#[test]
fn unused_bytecode_is_pruned_and_sources_are_not() {
    let rig = Rig::with([app("water", 1)]).prove();
    for version in 2..=5 {
        rig.install([app("water", version)]);
    }
    // The last proven generation, the parent and the current one.
    let kept = rig.column("SELECT text FROM modules JOIN sources ON hash = source ORDER BY text");
    assert_eq!(kept, [1, 4, 5].map(|version| app("water", version).1));

    assert_eq!(rig.history.sources(2).unwrap(), sources([app("water", 2)]));
    rig.go_back(2);
    assert_eq!(rig.call("water").unwrap(), 2);
}
