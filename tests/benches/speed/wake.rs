//! From no process to the end of one small job, as a phone's shell does it.

use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use graft_core::views::Update;
use graft_core::{BootOptions, CallError, ClockChoice, Graft, Listener};
use graft_tests::device::FakeDevice;
use graft_tests::wait;
use tempfile::TempDir;

use crate::apps::{CORE, approve_staged, with_apps};
use crate::timing::{Timings, WARM_UPS, time};

/// A Core lets go of its folder in the background.
const ENDING: Duration = Duration::from_millis(100);
const HOUR_MS: i64 = 3_600_000;

const COUNT: &str = r#"() => store.set("runs", store.get("runs", 0) + 1)"#;

struct NoWindow;

impl Listener for NoWindow {
    fn on_updates(&self, _: Vec<Update>) -> Result<(), CallError> {
        Ok(())
    }
}

/// The other apps have been used once, as a person's have.
fn phone_with(apps: usize) -> TempDir {
    let rig = with_apps(apps - 1);
    for (_, tool) in rig.registry.tools() {
        rig.runtime.call_tool(&tool.name, serde_json::json!({ "count": 1 }), &Default::default()).unwrap();
    }
    let import = r#"import { job, store, tool } from "graft"; export default"#;
    for (path, text) in [
        ("app.json", r#"{ "permissions": { "background": true } }"#.to_owned()),
        ("jobs/count.ts", format!(r#"{import} job({{ every: "1h", run: {COUNT}, selftest() {{}} }});"#)),
        (
            "tools/count.ts",
            format!(r#"{import} tool({{ description: "Count.", run: {COUNT}, selftest() {{}} }});"#),
        ),
    ] {
        rig.staging.put(&format!("counter/{path}"), &text).unwrap();
    }
    approve_staged(&rig);
    rig.folder
}

pub fn against_a_boot_and_a_call() {
    let ([many, few], scratch) = ([200, 20].map(phone_with), TempDir::new().unwrap());
    let began = jiff::Timestamp::now().as_millisecond();
    let (mut against_boot, mut against_few) = (Timings::default(), Timings::default());
    for hours in 1..=WARM_UPS as i64 + 60 {
        let start = began + hours * HOUR_MS;
        let options = |folder: &Path| BootOptions {
            core: CORE.into(),
            clock: ClockChoice::Shifted { start },
            home_dir: Some(folder.join("home").display().to_string()),
            ..graft_tests::boot_options(folder)
        };
        let wake = |folder: &Path, milliseconds: &mut Vec<f64>| {
            thread::sleep(ENDING);
            let scratch = scratch.path().display().to_string();
            let (graft, next) = time(milliseconds, || {
                let graft =
                    Graft::new(options(folder), scratch, FakeDevice::new(), Arc::new(NoWindow)).unwrap();
                wait(graft.wake(None)).unwrap();
                let next = wait(graft.background()).unwrap().next_wake;
                (graft, next)
            });
            assert!(next.unwrap() > start);
            graft.shut_down();
        };
        let mut turns = [(&many, &mut against_few.ours), (&few, &mut against_few.baseline)];
        // Each goes first in every other round.
        turns.rotate_left(hours as usize % 2);
        turns.into_iter().for_each(|(folder, milliseconds)| wake(folder.path(), milliseconds));

        thread::sleep(ENDING);
        time(&mut against_boot.baseline, || {
            let core = graft_tests::phone::boot_core(&options(few.path()), &FakeDevice::new()).unwrap();
            wait(core.tools.call_tool("count".into(), "{}".into())).unwrap();
            core
        });
    }
    against_boot.ours.clone_from(&against_few.baseline);
    against_boot.print(
        "A cold wake for one job, with 20 apps",
        "a boot, and the same code as a tool",
        "2 times",
    );
    against_few.print("The same with 200 apps", "with 20", "no growth");
}
