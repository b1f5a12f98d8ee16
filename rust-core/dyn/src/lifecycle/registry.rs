//! The current generation in memory: what each tool, screen and module name means. It is swapped whole.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use graft_capabilities::Permissions;
use graft_sandbox::Program;

use super::{Lifecycle, rebuild};
use crate::keeper::{Lineage, Standing};
use crate::model::{App, Error, Loaded, Look, Result, Tool};
use crate::store::lineage::{Stored, WithLoaded};
use crate::store::{looks, reverted};

#[derive(Debug, Clone, PartialEq)]
pub struct InstalledApp {
    /// Its folder's name.
    pub name: String,
    pub app: Arc<App>,
    pub look: Look,
    /// Its crashes count towards a revert.
    pub on_probation: bool,
    pub paused: bool,
    /// Why it no longer builds, if it does not.
    pub broken: Option<String>,
}

impl InstalledApp {
    pub fn title(&self) -> &str {
        self.look.title.as_deref().unwrap_or(&self.app.manifest.title)
    }

    /// Whether it has a screen, and may run.
    pub fn can_open(&self) -> bool {
        !self.app.screens.is_empty() && self.broken.is_none() && !self.paused
    }
}

/// What a name stands for in the current generation.
#[derive(Debug, Clone, PartialEq)]
pub enum Named {
    Tool { generation: u32, path: String },
    Screen { generation: u32, path: String },
    Module { generation: u32, path: String },
}

/// Finds the apps, tools and screens of the current generation.
#[derive(Clone)]
pub struct Registry(pub(crate) Lifecycle);

impl Registry {
    /// None in safe mode. Where the database is damaged, they come without their marks and looks.
    pub fn apps(&self) -> Vec<InstalledApp> {
        let state = self.0.lock();
        if state.keeper.safe_mode.is_some() {
            return Vec::new();
        }
        let apps = &state.current.contents.apps;
        let on_probation = self.0.database().read(|db| {
            let history = WithLoaded(Stored(db), &state.current);
            let (lineage, dead_ends) =
                (Lineage::of(&history, state.current.number)?, reverted::dead_ends(db)?);
            let mut watched = HashSet::new();
            for name in apps.keys().filter(|name| !dead_ends.contains(*name)) {
                if state.keeper.awaits_use(name) || lineage.standing(name, false)? != Standing::Settled {
                    watched.insert(name);
                }
            }
            Ok::<_, Error>(watched)
        });
        let (on_probation, looks) = (or_default(on_probation), self.looks());
        let installed = |(name, app): (&String, &Arc<App>)| InstalledApp {
            name: name.clone(),
            app: app.clone(),
            look: looks.get(name).cloned().unwrap_or_default(),
            on_probation: on_probation.contains(name),
            paused: state.paused.contains(name),
            broken: state.builds.failure(app).map(str::to_owned),
        };
        apps.iter().map(installed).collect()
    }

    /// The tools that can be called now, each with the name of its app.
    pub fn tools(&self) -> Vec<(String, Tool)> {
        let state = self.0.lock();
        let apps = state.current.contents.apps.iter().filter(|(name, app)| state.runs(name, app));
        apps.flat_map(|(name, app)| app.tools.iter().map(|tool| (name.clone(), tool.clone()))).collect()
    }

    /// Each as `app/Screen`.
    pub fn screens(&self) -> Vec<String> {
        let Ok(loaded) = self.loaded() else { return Vec::new() };
        let apps = loaded.contents.apps.iter();
        apps.flat_map(|(name, app)| app.screens.keys().map(move |screen| format!("{name}/{screen}")))
            .collect()
    }

    /// Takes a tool's name, `app/Screen`, or a module's path.
    pub fn lookup(&self, name: &str) -> Option<Named> {
        let loaded = self.loaded().ok()?;
        let generation = loaded.number;
        let screen = || {
            let (app, screen) = name.split_once('/')?;
            Some(Named::Screen {
                generation,
                path: loaded.contents.apps.get(app)?.screens.get(screen)?.clone(),
            })
        };
        (loaded.tool(name).map(|(_, tool)| Named::Tool { generation, path: tool.path.clone() }))
            .or_else(screen)
            .or_else(|| {
                loaded
                    .contents
                    .files
                    .contains_key(name)
                    .then(|| Named::Module { generation, path: name.into() })
            })
    }

    /// What an app of the current generation asks for.
    pub fn permissions(&self, app: &str) -> Result<Permissions> {
        Ok(self.0.lock().current.app(app)?.manifest.permissions.clone())
    }

    /// What the person knows an app as, even one that is removed or not yet approved.
    pub fn title(&self, app: &str) -> String {
        let current = self.0.current();
        let stored = self.0.database().read(|db| Ok::<_, Error>(looks::title(db, &current, app)));
        stored.unwrap_or_else(|_| current.title(app).into())
    }

    /// It outlasts the app's removal.
    pub fn look(&self, app: &str) -> Look {
        self.looks().remove(app).unwrap_or_default()
    }

    /// Renames or recolours an app. It needs no approval, since no code changes.
    pub fn change_look(&self, app: &str, change: impl FnOnce(&mut Look)) -> Result<()> {
        self.0.database().write(|db| looks::change(db, app, change))
    }

    /// Puts the apps in that order.
    pub fn arrange(&self, apps: &[String]) -> Result<()> {
        self.0.database().write(|db| {
            (0..)
                .zip(apps)
                .try_for_each(|(place, app)| looks::change(db, app, |look| look.place = Some(place)))
        })
    }

    pub fn safe_mode(&self) -> bool {
        self.0.lock().keeper.safe_mode.is_some()
    }

    /// An app's bytecode, from memory, the database or its sources. Call it on a guest thread.
    pub(crate) fn program(&self, loaded: &Loaded, name: &str) -> Result<Arc<Program>> {
        let app = loaded.app(name)?;
        if let Some(program) = loaded.programs.lock().get(&app.digest) {
            return Ok(program.clone());
        }
        let program = rebuild::build_app(&self.0, loaded, name)?;
        loaded.programs.lock().insert(app.digest.clone(), program.clone());
        Ok(program)
    }

    /// The current generation, if that app may run.
    pub(crate) fn loaded_for(&self, app: &str) -> Result<Arc<Loaded>> {
        let loaded = self.loaded()?;
        if self.0.lock().paused.contains(app) { Err(Error::Paused(app.into())) } else { Ok(loaded) }
    }

    /// The current generation, if Dyn code may run.
    pub(crate) fn loaded(&self) -> Result<Arc<Loaded>> {
        let state = self.0.lock();
        if state.keeper.safe_mode.is_some() { Err(Error::SafeMode) } else { Ok(state.current.clone()) }
    }

    fn looks(&self) -> BTreeMap<String, Look> {
        or_default(self.0.database().read(looks::all))
    }
}

/// The apps must be listed whatever else cannot be read.
fn or_default<T: Default>(read: Result<T>) -> T {
    read.inspect_err(|error| tracing::warn!(%error, "the apps come without their marks or looks"))
        .unwrap_or_default()
}
