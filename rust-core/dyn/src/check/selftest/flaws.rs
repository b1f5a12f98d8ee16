//! The words for what exercising has seen of an app that does not crash.

use std::collections::BTreeSet;

use graft_sandbox::exercise::{Flaw, FlawKind};
use graft_sandbox::{Handler, plain_text};

use crate::check::build::Checked;

const MAX_HANDLERS_NAMED: usize = 20;

/// None for one that is likely meant: a board's tiles and a read-only checkbox have no handler.
pub fn warning(Flaw { kind, place, widget, label }: &Flaw, app: &Checked) -> Option<String> {
    let control = match label.is_empty() {
        true => format!("The `{widget}`"),
        false => format!("The `{widget}` \"{}\"", plain_text(label, 60)),
    };
    let has_handler = app.handlers.iter().any(|handler| handler.place == *place);
    let fault = match kind {
        FlawKind::Dead { is_alone: true } if !has_handler && *widget == "Button" => {
            "has no `onPress`.".into()
        }
        FlawKind::Dead { .. } if !has_handler => return None,
        FlawKind::Dead { .. } => {
            "had no effect, whenever it was tried. Nothing was drawn, stored or asked. If it needs special input, write a test that gives it that.".into()
        }
        FlawKind::Misdirected => "does not take what is typed into it. Another field does.".into(),
        FlawKind::Frozen => "keeps its text, whatever is typed into it.".into(),
        FlawKind::SetsAnother => "changes another row than its own.".into(),
        FlawKind::Unsaved { key } => format!(
            "changes the value of \"{}\" in place, and does not save it. Store a changed copy.",
            plain_text(key, 60)
        ),
        FlawKind::CutsNumber { number } => format!(
            "reads \"{}\" only up to its comma, where `parseFloat` and `parseInt` stop.",
            plain_text(number, 60)
        ),
        FlawKind::Forgotten => {
            "adds entries that are gone when the app is opened again. If they are meant to last, keep them with `useStored`.".into()
        }
        FlawKind::Inert => "is in a form that closes without storing or changing anything.".into(),
        FlawKind::EditIgnored => "edits a stored entry, but saving leaves the old text in it.".into(),
        FlawKind::EditRefused => {
            "edits a stored entry, but the form then refuses to save. A check for clashes must leave out the entry itself.".into()
        }
        FlawKind::EditDuplicates => {
            "edits a stored entry, but saving adds a second and keeps the old one. That is right only if it is meant to copy.".into()
        }
        FlawKind::EditOverwritesOthers => "edits one stored entry, but saving overwrites others too.".into(),
        FlawKind::EditOrphans => {
            "edits a stored entry, but saving gives it a new id, while other data still holds the old one.".into()
        }
        FlawKind::EditDrops { field } => {
            format!("edits a stored entry, but saving loses its `{}`, which was not changed.", plain_text(field, 60))
        }
        FlawKind::EditFallsBack => {
            "is changed and saved, but is as before when its entry is opened again. It is either not saved or not loaded.".into()
        }
        FlawKind::KeepsOnlyLast => "stores its entry in the place of the last, so the list never grows.".into(),
        FlawKind::DeletesOthers => "deletes other rows than its own.".into(),
        FlawKind::ReplacesAll => "stores its entries in the place of all earlier ones, without asking.".into(),
        FlawKind::IgnoresCancel => "deletes data even when its question is answered with Cancel.".into(),
    };
    Some(format!("{}: {control} {fault}", plain_text(place, 300)))
}

pub fn unreached(app: &Checked, run: &BTreeSet<Handler>) -> Option<String> {
    let missed = Vec::from_iter(app.handlers.difference(run));
    let mut names = Vec::from_iter(
        missed.iter().take(MAX_HANDLERS_NAMED).map(|it| format!("`{}` at {}", it.prop, it.place)),
    );
    names.extend((missed.len() > names.len()).then(|| format!("{} more", missed.len() - names.len())));
    (!names.is_empty())
        .then(|| format!("Neither a test nor exercising has run these handlers: {}.", names.join(", ")))
}
