//! The stored looks, and the title that an app goes by.

use std::collections::BTreeMap;
use std::sync::Arc;

use graft_database::document_names::APP_LOOKS;
use graft_database::documents;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::generations;
use crate::model::{Apps, Loaded, Look, Result, default_title};

/// An object of its own, so that a later release can add to it.
#[derive(Default, Serialize, Deserialize)]
struct Stored {
    apps: BTreeMap<String, Look>,
}

/// By the name of the app's folder.
pub(crate) fn all(db: &Connection) -> Result<BTreeMap<String, Look>> {
    Ok(documents::get::<Stored>(db, APP_LOOKS)?.unwrap_or_default().apps)
}

pub(crate) fn change(db: &Connection, app: &str, change: impl FnOnce(&mut Look)) -> Result<()> {
    let mut looks = all(db)?;
    let look = looks.entry(app.into()).or_default();
    change(look);
    *look = std::mem::take(look).cleaned();
    Ok(documents::put(db, APP_LOOKS, &Stored { apps: looks })?)
}

/// The apps under the person's titles, for what they are asked.
pub(crate) fn retitled(db: &Connection, apps: &Apps) -> Result<Apps> {
    let mut apps = apps.clone();
    for (name, look) in all(db)? {
        if let Some((app, title)) = apps.get_mut(&name).zip(look.title) {
            Arc::make_mut(app).manifest.title = title;
        }
    }
    Ok(apps)
}

/// The person's title for an app, or else its own. A removed app has the one that it had last.
pub(crate) fn title(db: &Connection, current: &Loaded, app: &str) -> String {
    let last = || generations::apps(db, generations::last_with(db, app).ok()??).ok()?.remove(app);
    let own = || Some(current.app(app).ok().cloned().or_else(last)?.manifest.title.clone());
    all(db)
        .ok()
        .and_then(|mut looks| looks.remove(app)?.title)
        .or_else(own)
        .unwrap_or_else(|| default_title(app))
}
