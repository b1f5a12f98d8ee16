//! The resident memory of a process that holds the Core alone. It counts the program's own code too.

use std::path::Path;
use std::process::{self, Command};
use std::{env, str};

use graft_core::{ActionKind, ScriptedAction};
use serde_json::json;
use tokio::runtime::Builder;

use crate::apps::{SCREEN, boot_core};
use crate::proposals::screen_of_200_lines;
use crate::screens::ROWS_SCREEN;

/// The variable that makes this program the measured process.
pub const FOLDER: &str = "GRAFT_BENCH_FOLDER";
/// With it, the process only opens the list and adds to it. It tells how many rows there are.
const ROWS: &str = "GRAFT_BENCH_ROWS";

pub fn of_a_list(folder: &Path, rows: &str) {
    assert!(
        Command::new(env::current_exe().unwrap())
            .env(FOLDER, folder)
            .env(ROWS, rows)
            .status()
            .unwrap()
            .success()
    );
}

pub fn in_a_process_of_its_own() {
    // The rig ends with the block, and so lets go of the folder.
    let folder = {
        let rig = crate::apps::with_apps(20);
        crate::apps::install(&rig, ROWS_SCREEN);
        rig.folder
    };
    assert!(Command::new(env::current_exe().unwrap()).env(FOLDER, folder.path()).status().unwrap().success());
}

pub fn measure(folder: &Path) {
    if let Ok(rows) = env::var(ROWS) {
        let core = boot_core(folder);
        let app = core.dyn_.runtime.open_app("bench", None, |_| {}).unwrap();
        (0..20).for_each(|_| drop(app.act(ScriptedAction::tap("Add")).unwrap()));
        return report(&format!("Megabytes resident, after adding to {rows} rows"));
    }
    println!("Megabytes resident");
    report("  before the Core boots");
    Builder::new_current_thread().build().unwrap().block_on(async {
        let core = boot_core(folder);
        core.launch().unwrap();
        let app = core.dyn_.runtime.open_app("bench", None, |_| {}).unwrap();
        app.outline().unwrap();
        report("  with a 200-row app open; the aim is 40");

        let tap =
            ScriptedAction { kind: ActionKind::Tap, label: "Tap".into(), value: String::new(), nth: None };
        for proposals in 1..=500 {
            let file = json!({ "path": SCREEN, "content": screen_of_200_lines(proposals) });
            for (tool, arguments) in [("dyn_write", file), ("dyn_propose", json!({ "rationale": "Again" }))] {
                core.tools.call_tool(tool.into(), arguments.to_string()).await.unwrap();
            }
            for _ in 0..20 {
                app.act(tap.clone()).unwrap();
            }
            if [100, 300, 500].contains(&proposals) {
                report(&format!("  after {proposals} proposals and {} taps", proposals * 20));
            }
        }
        assert_eq!(core.dyn_.history.generations().unwrap()[0].number, 502);
    });
}

fn report(when: &str) {
    let listed = Command::new("ps").args(["-o", "rss=", "-p", &process::id().to_string()]).output().unwrap();
    let kibibytes: f64 = str::from_utf8(&listed.stdout).unwrap().trim().parse().unwrap();
    println!("{when:<52}{:>8.1}", kibibytes * 1024.0 / 1e6);
}
