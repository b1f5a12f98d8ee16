//! What begins safe mode, and what ends it.

use super::*;

fn in_safe_mode() -> Bench {
    let mut bench = Bench::proven();
    bench.fail_launch();
    bench.fail_launch();
    assert!(bench.keeper.safe_mode.is_some());
    bench
}

#[test]
fn second_failed_launch_in_a_row_begins_safe_mode() {
    let mut bench = Bench::proven();
    assert_eq!(bench.fail_launch(), []);
    assert_eq!(bench.fail_launch(), [SafeModeBegan(FailedLaunches)]);
}

#[test]
fn a_revert_does_not_forgive_the_launch_that_failed() {
    let mut bench = Bench::on_probation();
    assert_eq!(bench.fail_launch(), [Revert(FailedLaunch)]);
    assert_eq!(bench.fail_launch(), [SafeModeBegan(FailedLaunches)]);
}

#[test]
fn failed_launches_with_a_stable_one_between_do_not_begin_safe_mode() {
    let mut bench = Bench::proven();
    bench.fail_launch();
    bench.launch();
    bench.send(Left);
    assert_eq!(bench.fail_launch(), []);
}

#[test]
fn a_launch_that_is_neither_does_not_break_the_row() {
    let mut bench = Bench::proven();
    bench.fail_launch();
    bench.send(LaunchOpened);
    bench.send(Left);
    assert_eq!(bench.fail_launch(), [SafeModeBegan(FailedLaunches)]);
}

#[test]
fn crashes_never_begin_safe_mode() {
    let mut bench = Bench::on_probation();
    for _ in 0..10 {
        bench.crash();
    }
    assert_eq!(bench.keeper.safe_mode, None);
}

#[test]
fn a_new_process_after_a_stable_safe_launch_ends_safe_mode() {
    let mut bench = in_safe_mode();
    bench.launch();
    assert_eq!(bench.wait(10 * SECOND), [Stable]);
    assert_eq!(bench.boot(), [SafeModeEnded]);
    assert_eq!((bench.keeper.safe_mode, bench.keeper.failed_launches), (None, 0));
}

#[test]
fn stable_launches_in_the_same_process_do_not_end_safe_mode() {
    let mut bench = in_safe_mode();
    for _ in 0..2 {
        bench.launch();
        assert_eq!(bench.send(Left), [Stable]);
    }
    assert!(bench.keeper.safe_mode.is_some());
}

#[test]
fn a_new_process_without_a_stable_safe_launch_does_not_end_safe_mode() {
    let mut bench = in_safe_mode();
    assert_eq!(bench.boot(), []);
    assert_eq!(bench.fail_launch(), []);
    assert!(bench.keeper.safe_mode.is_some());
}

#[test]
fn a_failed_safe_launch_outweighs_a_stable_one_before_it() {
    let mut bench = in_safe_mode();
    bench.launch();
    bench.send(Left);
    assert_eq!(bench.fail_launch(), []);
    assert_eq!(bench.boot(), []);
    assert!(bench.keeper.safe_mode.is_some());
}

#[test]
fn a_failed_safe_launch_reverts_nothing_since_it_loaded_nothing() {
    let mut bench = in_safe_mode();
    bench.activate();
    assert_eq!(bench.fail_launch(), []);
}

#[test]
fn a_switch_of_generation_does_not_end_safe_mode() {
    let mut bench = in_safe_mode();
    assert_eq!(bench.activate(), []);
    assert!(bench.keeper.safe_mode.is_some());
}

#[test]
fn entering_by_hand_ends_the_open_launch_and_opens_a_safe_one() {
    let mut bench = Bench::on_probation();
    bench.launch();
    assert_eq!(bench.send(SafeModeByHand(true)), [Stable, SafeModeBegan(ByHand)]);
    assert!(bench.keeper.is_awaiting_frame());
    assert_eq!(bench.boot(), []);
    assert!(bench.keeper.safe_mode.is_some());
}

#[test]
fn leaving_by_hand_opens_a_launch_that_loads_the_generation() {
    let mut bench = in_safe_mode();
    bench.activate();
    bench.send(LaunchOpened);
    assert_eq!(bench.send(SafeModeByHand(false)), [SafeModeEnded]);
    // The failures before are forgiven, so this one does not lead straight back.
    assert_eq!(bench.boot(), [Revert(FailedLaunch)]);
}

#[test]
fn changing_the_mode_with_no_window_opens_no_launch() {
    let mut bench = Bench::proven();
    for (safe, effect) in [(true, SafeModeBegan(ByHand)), (false, SafeModeEnded)] {
        assert_eq!(bench.send(SafeModeByHand(safe)), [effect]);
        assert!(!bench.keeper.has_open_launch());
    }
}

#[test]
fn asking_for_the_present_mode_changes_nothing() {
    for (mut bench, safe) in [(Bench::proven(), false), (in_safe_mode(), true)] {
        bench.launch();
        let before = bench.keeper.clone();
        assert_eq!(bench.send(SafeModeByHand(safe)), []);
        assert_eq!(bench.keeper, before);
    }
}
