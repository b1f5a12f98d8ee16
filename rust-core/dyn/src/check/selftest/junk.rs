//! Decides whether a word such as `undefined` on a screen is a new mistake.

use std::ops::Bound;

use graft_sandbox::exercise::{Course, Exerciser, Sighting, Start};
use graft_sandbox::{Committed, Halt, KeyRange};

use crate::check::build::Checked;

/// Where a sighting was made.
pub struct Setting<'a> {
    pub app: &'a Checked,
    /// The data that the exercise began on.
    pub data: &'a dyn Committed,
    /// The same start for the version that runs now, with an exerciser that knows as much.
    pub present: Option<(Start<'a>, &'a Exerciser)>,
}

/// The first that the app does not spell out itself, nor the data, and that the present version does not show.
/// One that is certain comes first.
pub fn first_new(mut sightings: Vec<Sighting>, setting: &Setting<'_>) -> Result<Option<Sighting>, Halt> {
    sightings.retain(|sighting| !is_spelled_out(sighting, setting.app));
    sightings.sort_by_key(|sighting| !sighting.junk.is_certain);
    let mut shown_now = None;
    for sighting in sightings {
        if holds(setting.data, sighting.junk.word).map_err(Halt::HostFailed)? {
            continue;
        }
        let Some((start, exerciser)) = setting.present else { return Ok(Some(sighting)) };
        if shown_now.is_none() {
            shown_now = Some(exerciser.fork().exercise(start, Course::Thorough)?.sightings);
        }
        let is_alike = |old: &Sighting| (old.junk, file_of(old)) == (sighting.junk, file_of(&sighting));
        if !shown_now.iter().flatten().any(is_alike) && !sighting.recurs(start)? {
            return Ok(Some(sighting));
        }
    }
    Ok(None)
}

fn is_spelled_out(Sighting { junk, text, .. }: &Sighting, app: &Checked) -> bool {
    app.junk_spellings
        .iter()
        .any(|spelling| spelling.contains(junk.word) && (!junk.is_certain || text.contains(spelling)))
}

fn holds(data: &dyn Committed, word: &str) -> Result<bool, String> {
    let mut is_found = false;
    let everything = KeyRange { from: Bound::Unbounded, to: Bound::Unbounded, reverse: false };
    data.scan(&everything, &mut |key, json| {
        is_found = key.contains(word) || json.contains(word);
        !is_found
    })?;
    Ok(is_found)
}

fn file_of(sighting: &Sighting) -> &str {
    sighting.place.rsplit_once(':').map_or("", |(path, _)| path)
}
