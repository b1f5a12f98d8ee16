//! Reminders, in New York, where the clocks of 2026 go forward on 8 March and back on 1 November.

use serde_json::{Value, json};

use super::steps::{INSTALL, call, play, play_at};
use crate::desk::{Desk, each};

const REMIND: &str = r#"import { notify, tool } from "graft";
export default tool({
  description: "Schedule or cancel a reminder.",
  run({ cancel, crash, ...reminder }) {
    const done = cancel ? notify.cancel(cancel) : notify.schedule({ title: "Pill", ...reminder });
    if (crash) throw new Error("broken");
    return done;
  },
  selftest: (run) => run({ id: "rehearsed", at: "2030-01-01T08:00" }),
});"#;

/// Each app has the tool `remind_{app}`.
fn desk_with(apps: &[&str]) -> Desk {
    let desk = Desk::preparing(|command| {
        command.env("TZ", "EST5EDT,M3.2.0,M11.1.0");
    });
    for app in apps {
        desk.write(&format!("apps/{app}/app.json"), r#"{ "permissions": { "notify": true } }"#);
        desk.write(&format!("apps/{app}/tools/remind_{app}.ts"), REMIND);
    }
    play(&desk, INSTALL);
    desk
}

fn remind(desk: &Desk, reminder: Value) {
    play(desk, &call("remind_pills", reminder));
}

/// One field of each reminder that is to come once these lines have run.
fn coming_after(desk: &Desk, lines: &str, field: &str) -> Value {
    each(&play(desk, format!("{lines}\nnotifications").trim_start())["notifications"], field)
}

fn next_times(desk: &Desk, now: &str) -> Value {
    each(&play_at(desk, now, "notifications")["notifications"], "at")
}

/// Both apps have the same id, which must not make them one reminder.
fn desk_with_two_reminding_apps() -> Desk {
    let desk = desk_with(&["pills", "plants"]);
    for (tool, at) in [("remind_pills", "2026-03-03T08:00"), ("remind_plants", "2026-03-03T09:00")] {
        play(&desk, &call(tool, json!({ "id": "same", "at": at, "repeat": "daily" })));
    }
    assert_eq!(coming_after(&desk, "", "app"), json!(["pills", "plants"]));
    desk
}

#[test]
fn a_reminder_survives_a_death_and_a_restart() {
    let desk = desk_with(&["pills"]);
    let reminder = json!({ "id": "a", "body": "With water", "at": "2026-03-03T08:00" });
    desk.script(&format!("{}\ndie --harmless", call("remind_pills", reminder)));
    let stored = json!({
        "app": "pills", "id": "a", "title": "Pill", "body": "With water", "at": "2026-03-03T13:00:00Z", "repeat": null,
    });
    assert_eq!(play(&desk, "notifications")["notifications"], json!([stored]));
}

#[test]
fn the_same_id_replaces_a_reminder() {
    let desk = desk_with(&["pills"]);
    remind(&desk, json!({ "id": "a", "title": "Old", "at": "2026-03-03T08:00" }));
    remind(&desk, json!({ "id": "b", "title": "Other", "at": "2026-03-04T08:00" }));
    remind(&desk, json!({ "id": "a", "title": "New", "at": "2026-03-05T08:00" }));
    assert_eq!(coming_after(&desk, "", "title"), json!(["Other", "New"]));
}

#[test]
fn cancelling_ends_that_reminder_of_that_app_alone() {
    let desk = desk_with_two_reminding_apps();
    remind(&desk, json!({ "id": "kept", "at": "2026-03-04T08:00" }));
    remind(&desk, json!({ "cancel": "same" }));
    remind(&desk, json!({ "cancel": "never scheduled" }));
    assert_eq!(coming_after(&desk, "", "app"), json!(["plants", "pills"]));
    assert_eq!(coming_after(&desk, "", "id"), json!(["same", "kept"]));
}

#[test]
fn a_single_reminder_is_over_once_its_time_has_passed() {
    let desk = desk_with(&["pills"]);
    remind(&desk, json!({ "id": "a", "at": 1_772_542_800_000_i64 }));
    assert_eq!(next_times(&desk, "2026-03-03T12:59:59Z"), json!(["2026-03-03T13:00:00Z"]));
    assert_eq!(next_times(&desk, "2026-03-03T13:00:01Z"), json!([]));
}

#[test]
fn a_daily_reminder_keeps_its_local_time_across_daylight_saving() {
    let desk = desk_with(&["pills"]);
    remind(&desk, json!({ "id": "a", "at": "2026-03-03T08:00", "repeat": "daily" }));
    for (now, next) in [
        ("2026-03-06T20:00:00Z", "2026-03-07T13:00:00Z"),
        ("2026-03-07T20:00:00Z", "2026-03-08T12:00:00Z"),
        ("2026-10-30T20:00:00Z", "2026-10-31T12:00:00Z"),
        ("2026-10-31T20:00:00Z", "2026-11-01T13:00:00Z"),
    ] {
        assert_eq!(next_times(&desk, now), json!([next]), "{now}");
    }
}

#[test]
fn a_daily_reminder_in_the_skipped_hour_comes_late_on_that_day_alone() {
    let desk = desk_with(&["pills"]);
    remind(&desk, json!({ "id": "a", "at": "2026-03-03T02:30", "repeat": "daily" }));
    assert_eq!(next_times(&desk, "2026-03-07T20:00:00Z"), json!(["2026-03-08T07:30:00Z"]));
    assert_eq!(next_times(&desk, "2026-03-08T20:00:00Z"), json!(["2026-03-09T06:30:00Z"]));
}

#[test]
fn a_daily_reminder_that_is_set_on_the_day_that_skips_its_time_keeps_that_time() {
    let desk = desk_with(&["pills"]);
    remind(&desk, json!({ "id": "a", "at": "2026-03-08T02:30", "repeat": "daily" }));
    assert_eq!(next_times(&desk, "2026-03-08T20:00:00Z"), json!(["2026-03-09T06:30:00Z"]));
}

#[test]
fn a_weekly_reminder_keeps_its_day_and_its_local_time_across_daylight_saving() {
    let desk = desk_with(&["pills"]);
    remind(&desk, json!({ "id": "a", "at": "2026-03-03T08:00", "repeat": "weekly" }));
    for (now, next) in [
        ("2026-03-02T20:00:00Z", "2026-03-03T13:00:00Z"),
        ("2026-03-03T20:00:00Z", "2026-03-10T12:00:00Z"),
        ("2026-10-27T20:00:00Z", "2026-11-03T13:00:00Z"),
    ] {
        assert_eq!(next_times(&desk, now), json!([next]), "{now}");
    }
}

#[test]
fn reminders_end_with_their_app() {
    let desk = desk_with_two_reminding_apps();
    assert_eq!(coming_after(&desk, "remove pills\napprove --yes", "app"), json!(["plants"]));
}

#[test]
fn reminders_are_silent_while_their_app_is_paused() {
    let desk = desk_with_two_reminding_apps();
    assert_eq!(coming_after(&desk, "pause pills", "app"), json!(["plants"]));
    assert_eq!(coming_after(&desk, "resume pills", "app"), json!(["pills", "plants"]));
}

#[test]
fn a_step_that_crashes_schedules_and_cancels_nothing() {
    let desk = desk_with(&["pills"]);
    remind(&desk, json!({ "id": "kept", "at": "2026-03-03T08:00" }));
    for arguments in [
        json!({ "id": "lost", "at": "2026-03-04T08:00", "crash": true }),
        json!({ "cancel": "kept", "crash": true }),
    ] {
        assert_eq!(desk.run(&call("remind_pills", arguments))["error"]["code"], "crash");
    }
    assert_eq!(coming_after(&desk, "", "id"), json!(["kept"]));
}
