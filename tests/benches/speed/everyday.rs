//! Everyday apps: their whole proposal against `tsc`, and their compiling against Elixir's.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use graft_core::{BootOptions, Booted, ClockChoice, TSCONFIG, declarations};
use graft_sandbox::{Compiler, guest_thread};
use graft_tests::apps::{WRITTEN, files_in};
use graft_tests::device::FakeDevice;
use graft_tests::rig::File;

use crate::elixir::Elixir;
use crate::timing::{Timings, WARM_UPS, time};

/// It names the app that a new process is to propose.
pub const APP: &str = "GRAFT_BENCH_APP";
const REVISIONS: usize = WARM_UPS + 7;
/// The checker loads while the model writes, which takes longer than this.
const WRITING: Duration = Duration::from_millis(500);

pub fn against_tsc() {
    for app in WRITTEN {
        let (data, checkout) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        check_out(app, checkout.path());
        let (core, mut warm, mut cold) = (boot(data.path()), Timings::default(), Timings::default());
        for revision in 0..REVISIONS {
            core.dyn_.proposals.warm_up();
            std::thread::sleep(WRITING);
            time(&mut warm.ours, || propose(&core, app, revision));
            time(&mut warm.baseline, || {
                run(Command::new("tsc").arg("--skipLibCheck").current_dir(&checkout))
            });
            time(&mut cold.ours, || run(Command::new(std::env::current_exe().unwrap()).env(APP, app)));
        }
        cold.baseline.clone_from(&warm.baseline);
        warm.print(&format!("The app {app}, proposed"), "tsc --skipLibCheck", "1");
        cold.print("The same in a new process", "tsc --skipLibCheck", "4");
    }
}

pub fn propose_once(app: &str) {
    let data = tempfile::tempdir().unwrap();
    propose(&boot(data.path()), app, 0);
}

pub fn against_elixir() {
    let (mut elixir, mut timings) = (Elixir::start(), Timings::default());
    let modules = Vec::from_iter(
        files_in("written", "habits").into_iter().filter(|(path, _)| !path.ends_with(".json")),
    );
    let lines: usize = modules.iter().map(|(_, text)| text.lines().count()).sum();
    for revision in 0..WARM_UPS + 20 {
        time(&mut timings.ours, || compile(&modules));
        time(&mut timings.baseline, || elixir.compile(revision));
    }
    timings.print(
        &format!("The {lines} lines of habits, checked and compiled"),
        "Elixir compiling 200 lines",
        "0.2",
    );
}

fn boot(folder: &Path) -> Booted {
    let options =
        BootOptions { clock: ClockChoice::Real, skips_types: false, ..graft_tests::boot_options(folder) };
    graft_tests::phone::boot_core(&options, &FakeDevice::new()).unwrap()
}

/// No two revisions are the same, so that nothing is reused.
fn propose(core: &Booted, app: &str, revision: usize) {
    let revised = |(path, text): File| {
        let comment =
            if path.ends_with(".json") { String::new() } else { format!("// Revision {revision}\n") };
        (path, text + &comment)
    };
    let sources = files_in("written", app).into_iter().map(revised).collect();
    let report = core.propose(&sources, "Another revision", &[]).unwrap().report;
    assert_eq!((report.reused, report.warnings), (0, Vec::new()));
}

fn check_out(app: &str, folder: &Path) {
    let settings = [("graft.d.ts".into(), declarations()), ("tsconfig.json".into(), TSCONFIG.into())];
    for (path, text) in files_in("written", app).into_iter().chain(settings) {
        fs::create_dir_all(folder.join(&path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), text).unwrap();
    }
}

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success());
}

fn compile(modules: &[File]) {
    let compile_all = || {
        let mut compiler = Compiler::default();
        for (path, source) in modules {
            let analysis = compiler.analyse(path, source).unwrap();
            compiler.compile(path, &analysis.javascript, analysis.mappings).unwrap().unwrap();
        }
    };
    guest_thread::run(compile_all).unwrap();
}
