//! Steps that lose what the person meant to keep.

use std::collections::BTreeSet;

use graft_widgets::ActionKind;

use super::FlawKind;
use crate::exercise::step::{Scene, Seen, Step};

pub fn in_step(step: &Step<'_>) -> Option<FlawKind> {
    let written = &step.effects.keys_written;
    // A copy may be changed to be stored under another key.
    let is_unsaved =
        |(key, is_kept): &&(String, bool)| if *is_kept { !written.contains(key) } else { written.is_empty() };
    if step.was_declined {
        step.removed_data().then_some(FlawKind::IgnoresCancel)
    } else if let Some((key, _)) = step.effects.mutated.iter().find(is_unsaved) {
        Some(FlawKind::Unsaved { key: key.clone() })
    } else if let Some(number) = step.effects.number_cut.clone() {
        Some(FlawKind::CutsNumber { number })
    } else if sets_another(step) {
        Some(FlawKind::SetsAnother)
    } else {
        (deletes_others(step) || keeps_its_row(step)).then_some(FlawKind::DeletesOthers)
    }
}

/// Whether a row's box has stayed as it was, while another has changed as it should have.
fn sets_another(step: &Step<'_>) -> bool {
    let Step { control, before, after, .. } = *step;
    let is_box = ["Checkbox", "Switch"].contains(&control.widget) && !control.caption.is_empty();
    let count = |scene: &Scene, line: &str| scene.alike(control).filter(|row| row.line == line).count();
    let mark = |row: &Seen| row.line.replace(&row.caption, "");
    let has_changed = |row: &Seen| {
        row.caption != control.caption
            && mark(row) == mark(control)
            && after.find(row.node).is_some_and(|now| now.caption == row.caption && now.line != row.line)
    };
    is_box
        && step.stayed()
        && step.effects.changed_data
        && count(after, &control.line) >= count(before, &control.line)
        && before.alike(control).any(has_changed)
}

/// Whether a deleted row is still there and another is gone, for rows whose title is the app's own.
fn keeps_its_row(step: &Step<'_>) -> bool {
    let Step { control, before, after, .. } = *step;
    // Numbers may be positions, or running totals.
    let words = |row: &Seen| row.line.replace(|it: char| it.is_ascii_digit(), "");
    let count =
        |scene: &Scene, like: &Seen| scene.alike(control).filter(|row| words(row) == words(like)).count();
    step.kind == ActionKind::Delete
        && step.stayed()
        && step.removed_data()
        && count(after, control) >= count(before, control)
        // Titles may be positions too, as "In" and "Out" are.
        && !after.alike(control).zip(before.alike(control)).all(|(row, was)| row.line == was.line)
        && after.alike(control).count() < before.alike(control).count()
        && after.alike(control).all(|row| before.alike(control).any(|was| was.line == row.line))
}

/// Whether deleting a row has kept it and removed another, or has removed all.
fn deletes_others(step: &Step<'_>) -> bool {
    let Step { control, before, after, .. } = *step;
    // Only a stored title follows its row. "Round 2" is whichever comes second.
    if step.kind != ActionKind::Delete || !step.stayed() || !before.holds(&control.caption) {
        return false;
    }
    let others =
        before.alike(control).map(|row| row.caption.as_str()).filter(|title| *title != control.caption);
    let gone = BTreeSet::from_iter(others.filter(|title| before.holds(title) && !after.holds(title)));
    let equals = |scene: &Scene| scene.alike(control).filter(|row| row.caption == control.caption).count();
    let is_kept = equals(after) >= equals(before) && after.holds(&control.caption);
    if is_kept { !gone.is_empty() } else { gone.len() > 1 && after.alike(control).next().is_none() }
}
