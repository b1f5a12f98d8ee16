//! The folder from which a home screen draws, with a file for each widget.
//!
//! Whatever reads it takes no lock and boots no Core: an iOS extension could do neither.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use graft_widgets::home::HomeNode;
use graft_widgets::{ICON_FONT_LENGTH, icon_font};
use serde::{Deserialize, Serialize};

/// The id of what stands in for a widget that is gone.
const GONE: &str = "";
const FONT: &str = "icons.ttf";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, uniffi::Record)]
pub struct HomeWidget {
    /// As in `water/Today`.
    pub id: String,
    /// What a list of widgets calls it.
    pub title: String,
    /// The folder's name of the app that a tap opens.
    pub app: Option<String>,
    /// How it looks today, and then tomorrow, in case nothing wakes Graft at midnight.
    pub faces: Vec<HomeFace>,
    /// JPEGs and PNGs in Base64, by `src`.
    pub pictures: HashMap<String, String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, uniffi::Record)]
pub struct HomeFace {
    /// In milliseconds since 1970.
    pub since: i64,
    pub small: HomeNode,
    pub medium: HomeNode,
    pub large: HomeNode,
}

impl HomeFace {
    pub(super) fn quiet(icon: &str, title: &str, text: &str) -> Self {
        let node = HomeNode::quiet(icon, title, text);
        Self { since: 0, small: node.clone(), medium: node.clone(), large: node }
    }
}

/// The widget of that id as it was last stored, or else what stands in for one that is gone.
#[uniffi::export]
pub fn stored_widget(home_dir: String, id: String) -> HomeWidget {
    read(&Folder(home_dir.into()).path(&id)).unwrap_or_else(gone)
}

/// Those that the person can choose from, by title.
#[uniffi::export]
pub fn stored_widgets(home_dir: String) -> Vec<HomeWidget> {
    let mut all = Vec::from_iter(Folder(home_dir.into()).files().iter().filter_map(|path| read(path)));
    all.retain(|widget| widget.id != GONE);
    all.sort_by_cached_key(|widget| widget.title.to_lowercase());
    all
}

fn read(path: &Path) -> Option<HomeWidget> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

fn gone() -> HomeWidget {
    let faces = vec![HomeFace::quiet("sprout", "Nothing to show", "Open Graft, or choose another widget")];
    HomeWidget { id: GONE.into(), title: "Graft".into(), app: None, faces, pictures: HashMap::new() }
}

pub(super) struct Folder(pub PathBuf);

impl Folder {
    pub fn has(&self, id: &str) -> bool {
        self.path(id).exists()
    }

    /// Tells whether that changed anything.
    pub fn save(&self, widget: &HomeWidget) -> io::Result<bool> {
        let path = self.path(&widget.id);
        let is_new = read(&path).as_ref() != Some(widget);
        if is_new {
            self.replace(&path, &serde_json::to_vec(widget)?)?;
        }
        Ok(is_new)
    }

    /// Deletes all other widgets, and tells whether there were any.
    pub fn keep_only(&self, ids: &[String]) -> io::Result<bool> {
        let font = self.0.join(FONT);
        if !font.metadata().is_ok_and(|font| font.len() == ICON_FONT_LENGTH as u64) {
            self.replace(&font, &icon_font())?;
        }
        self.save(&gone())?;
        let kept = Vec::from_iter(ids.iter().map(|id| self.path(id)).chain([self.path(GONE), font]));
        let others = Vec::from_iter(self.files().into_iter().filter(|path| !kept.contains(path)));
        others.iter().try_for_each(fs::remove_file)?;
        Ok(!others.is_empty())
    }

    /// No path of a source has a `+`.
    fn path(&self, id: &str) -> PathBuf {
        self.0.join(format!("+{}.json", id.replace('/', "+")))
    }

    fn files(&self) -> Vec<PathBuf> {
        fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn replace(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.0)?;
        file.write_all(content)?;
        file.as_file().sync_data()?;
        file.persist(path).map(drop).map_err(io::Error::from)
    }
}
