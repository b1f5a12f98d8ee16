//! Looks for `undefined` and its kin in what a screen shows.

use graft_protocol::Junk;
use graft_widgets::{Tree, plain_text};

use super::shrink::Trail;

/// One mistake may show in many places, and a few tell enough.
const MAX_SIGHTINGS: usize = 20;
const TEXT_BYTES: usize = 400;

#[derive(Debug, Clone)]
pub struct Sighting {
    pub junk: Junk,
    /// The widget's line in an outline.
    pub text: String,
    /// The widget's place in the source, as `path:line`; the page's, for a toast or a question.
    pub place: String,
    pub(super) trail: Trail,
}

impl Sighting {
    pub fn steps(&self) -> Vec<String> {
        self.trail.steps()
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.junk, &self.place) == (other.junk, &other.place)
    }
}

/// Adds those that are new.
pub(super) fn look_for(tree: &Tree, trail: &Trail, sightings: &mut Vec<Sighting>) {
    let page = tree.place_of_top_page().unwrap_or_default();
    let widgets = tree.lines().map(|(entry, line)| (entry.at.as_str(), line));
    for (place, line) in widgets.chain(tree.messages().map(|message| (page, message.to_owned()))) {
        for junk in Junk::in_text(&line) {
            let is_known = sightings.iter().any(|known| known.junk == junk && known.place == place);
            if !is_known && sightings.len() < MAX_SIGHTINGS {
                let at = line.find(junk.word).unwrap_or_default();
                let from = line.floor_char_boundary(at.saturating_sub(TEXT_BYTES / 2));
                let text = plain_text(&line[from..], TEXT_BYTES);
                sightings.push(Sighting { junk, text, place: place.into(), trail: trail.clone() });
            }
        }
    }
}
