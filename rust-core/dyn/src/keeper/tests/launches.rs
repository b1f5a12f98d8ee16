//! When a launch is stable, the verdict on one that died, and what a failed one reverts.

use super::*;
use crate::keeper::ExitReason;

#[derive(Debug, PartialEq)]
enum Judged {
    Cleared,
    Failed,
    Neither,
}

/// Plays a story that ends with a boot. One launch has failed before it, so that the three verdicts differ.
#[track_caller]
fn judge(story: impl FnOnce(&mut Bench) -> Vec<Effect>) -> Judged {
    let mut bench = Bench::proven();
    bench.fail_launch();
    bench.activate();
    let effects = story(&mut bench);
    match (bench.keeper.failed_launches, effects.as_slice()) {
        (0, []) => Judged::Cleared,
        (1, []) => Judged::Neither,
        (2, [Revert(FailedLaunch), SafeModeBegan(FailedLaunches)]) => Judged::Failed,
        other => panic!("no verdict leads to {other:?}"),
    }
}

/// `exits` is given the pid of the process that died.
fn judge_exits(exits: impl FnOnce(u32) -> Vec<ProcessExit>) -> Judged {
    judge(|bench| {
        bench.launch();
        bench.boot_as(bench.next_process(), exits(bench.keeper.process.pid), None)
    })
}

fn exit(pid: u32, reason: ExitReason) -> ProcessExit {
    ProcessExit { pid, reason, was_visible: true }
}

#[test]
fn a_launch_is_stable_ten_seconds_after_its_first_frame_and_only_once() {
    let mut bench = Bench::proven();
    bench.send(LaunchOpened);
    assert_eq!(bench.wait(HOUR), []);
    bench.send(FirstFrame);
    assert_eq!(bench.wait(10 * SECOND - 1), []);
    assert_eq!(bench.wait(1), [Stable]);
    assert_eq!(bench.wait(HOUR), []);
    assert_eq!(bench.send(Left), []);
}

#[test]
fn each_return_to_a_window_is_a_launch_of_its_own() {
    let mut bench = Bench::proven();
    for _ in 0..2 {
        bench.launch();
        assert_eq!(bench.send(Left), [Stable]);
    }
    assert_eq!(bench.fail_launch(), []);
    assert_eq!(bench.keeper.failed_launches, 1);
}

#[test]
fn rotation_and_the_lock_prompt_open_no_launch() {
    let mut bench = Bench::proven();
    bench.launch();
    bench.wait(9 * SECOND);
    for event in [LaunchOpened, FirstFrame, Active(false), Active(true)] {
        assert_eq!(bench.send(event), []);
    }
    assert_eq!(bench.wait(SECOND), [Stable]);
}

#[test]
fn a_death_after_becoming_stable_clears_failed_launches() {
    let judged = judge(|bench| {
        bench.launch();
        bench.wait(10 * SECOND);
        bench.boot_as(bench.next_process(), vec![exit(bench.keeper.process.pid, ExitReason::Crash)], None)
    });
    assert_eq!(judged, Judged::Cleared);
}

#[test]
fn leaving_after_the_first_frame_clears_failed_launches() {
    let judged = judge(|bench| {
        bench.launch();
        bench.send(Left);
        bench.boot()
    });
    assert_eq!(judged, Judged::Cleared);
}

#[test]
fn a_death_before_the_first_frame_is_a_failure_however_late() {
    let judged = judge(|bench| {
        bench.send(LaunchOpened);
        bench.wait(HOUR);
        bench.boot()
    });
    assert_eq!(judged, Judged::Failed);
}

#[test]
fn a_death_just_before_becoming_stable_is_a_failure_however_late_the_next_boot() {
    let judged = judge(|bench| {
        bench.launch();
        bench.wait(10 * SECOND - 1);
        bench.now.wall_ms += HOUR;
        bench.boot()
    });
    assert_eq!(judged, Judged::Failed);
}

#[test]
fn each_exit_reason_has_its_verdict_when_visible_and_when_not() {
    use Judged::{Failed, Neither};
    let verdicts = [
        (ExitReason::Unknown, [Failed, Failed]),
        (ExitReason::Crash, [Failed, Failed]),
        (ExitReason::CrashNative, [Failed, Failed]),
        (ExitReason::Anr, [Failed, Failed]),
        (ExitReason::InitializationFailure, [Failed, Failed]),
        (ExitReason::LowMemory, [Failed, Neither]),
        (ExitReason::Signaled, [Failed, Neither]),
        (ExitReason::ExitSelf, [Failed, Neither]),
        (ExitReason::ExcessiveResourceUsage, [Failed, Neither]),
        (ExitReason::Routine, [Neither, Neither]),
    ];
    for (reason, expected) in verdicts {
        let judged = [true, false]
            .map(|was_visible| judge_exits(|pid| vec![ProcessExit { pid, reason, was_visible }]));
        assert_eq!(judged, expected, "{reason:?}");
    }
}

#[test]
fn only_the_newest_exit_of_the_dead_process_is_heeded() {
    use ExitReason::{Crash, Routine};
    assert_eq!(judge_exits(|pid| vec![exit(pid + 7, Routine)]), Judged::Failed);
    assert_eq!(judge_exits(|pid| vec![exit(pid + 7, Crash), exit(pid, Routine)]), Judged::Neither);
    assert_eq!(judge_exits(|pid| vec![exit(pid, Crash), exit(pid, Routine)]), Judged::Failed);
    assert_eq!(judge_exits(|pid| vec![exit(pid, Routine), exit(pid, Crash)]), Judged::Neither);
}

#[test]
fn a_changed_boot_count_excuses_a_death_and_an_equal_or_unknown_one_does_not() {
    let judged = [Some(2), Some(1), None].map(|device_boots| {
        judge(|bench| {
            bench.launch();
            bench.boot_as(Process { device_boots, ..bench.next_process() }, Vec::new(), None)
        })
    });
    assert_eq!(judged, [Judged::Neither, Judged::Failed, Judged::Failed]);
}

#[test]
fn leaving_before_the_first_frame_is_neither() {
    let judged = judge(|bench| {
        bench.send(LaunchOpened);
        bench.send(Left);
        bench.boot()
    });
    assert_eq!(judged, Judged::Neither);
}

#[test]
fn a_death_while_inactive_is_neither_but_one_after_returning_is_a_failure() {
    let judged = [false, true].map(|active_again| {
        judge(|bench| {
            bench.launch();
            bench.send(Active(false));
            bench.send(Active(active_again));
            bench.boot()
        })
    });
    assert_eq!(judged, [Judged::Neither, Judged::Failed]);
}

#[test]
fn a_death_is_excused_only_if_its_own_core_was_rolled_back() {
    let judged = [Some("one"), Some("other"), None].map(|rolled_back| {
        judge(|bench| {
            bench.launch();
            bench.boot_as(Process { core: "older".into(), ..bench.next_process() }, Vec::new(), rolled_back)
        })
    });
    assert_eq!(judged, [Judged::Neither, Judged::Failed, Judged::Failed]);
}

#[test]
fn a_start_in_the_background_is_no_launch() {
    let judged = judge(|bench| {
        bench.send(FirstFrame);
        bench.wait(HOUR);
        bench.boot()
    });
    assert_eq!(judged, Judged::Neither);
}

#[test]
fn one_failed_launch_reverts_the_generation_on_probation_that_it_loaded() {
    assert_eq!(Bench::on_probation().fail_launch(), [Revert(FailedLaunch)]);
}

#[test]
fn a_failed_launch_does_not_revert_a_proven_generation() {
    assert_eq!(Bench::proven().fail_launch(), []);
}

#[test]
fn a_failed_launch_does_not_revert_a_generation_approved_after_it_opened() {
    let mut bench = Bench::on_probation();
    bench.launch();
    bench.activate();
    assert_eq!(bench.boot(), []);
    assert_eq!(bench.keeper.failed_launches, 1);
}

#[test]
fn a_launch_is_judged_once() {
    let mut bench = Bench::proven();
    bench.fail_launch();
    assert_eq!(bench.boot(), []);
    assert_eq!(bench.keeper.failed_launches, 1);
}
