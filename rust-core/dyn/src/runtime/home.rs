//! Draws home-screen widgets, and presses their buttons.

use std::sync::Arc;

use graft_capabilities::DryRunMode;
use graft_files::Shelf;
use graft_sandbox::limits::{SCREEN_EVENT, TOOL_CALL, TOOL_TIMEOUT};
use graft_sandbox::{Cancel, Clock, Halt, Input, guest_thread};
use graft_widgets::home::Size;
use graft_widgets::{Gesture, Tree};

use super::Runtime;
use super::host::Caller;
use super::unattended::Unattended;
use crate::check::dry_run::DryRun;
use crate::model::{App, Error, Loaded, Result};
use crate::store::data::AppData;
use crate::store::homes;

#[derive(Clone)]
pub struct Home(pub(crate) Runtime);

impl Home {
    /// Those that have widgets, whether or not they may run.
    pub fn apps(&self) -> Vec<(String, Arc<App>)> {
        let current = self.0.lifecycle.current();
        let with_widgets = current.background.apps.iter().filter(|(_, app)| !app.widgets.is_empty());
        with_widgets.map(|(name, app)| (name.clone(), app.clone())).collect()
    }

    /// Why the app's code may not run, if it may not.
    pub fn obstacle(&self, app: &str) -> Option<Error> {
        self.0.registry().loaded_for(app).err()
    }

    /// Has `tell` called after each step that writes an app's data. Call it once. `tell` must not wait.
    pub fn on_write(&self, tell: impl Fn() + Send + Sync + 'static) {
        let _once = self.0.running.on_write.set(Box::new(tell));
    }

    /// Whether the app's data is as it was at `finish_drawing` with that stamp.
    pub fn is_drawn(&self, app: &str, stamp: &str) -> Result<bool> {
        self.0.lifecycle.database().read(|db| homes::is_drawn(db, app, stamp))
    }

    pub fn begin_drawing(&self, app: &str) -> Result<()> {
        self.0.lifecycle.database().write(|db| homes::begin(db, app))
    }

    pub fn finish_drawing(&self, app: &str, stamp: &str) -> Result<()> {
        self.0.lifecycle.database().write(|db| homes::finish(db, app, stamp))
    }

    pub fn files(&self, app: &str) -> Shelf {
        self.0.shelf(app).read_only()
    }

    /// Draws a widget, and gives what `look` makes of it. That writes nothing, and is offline.
    ///
    /// With `later`, it is drawn as it will be at that time, and a crash is not reported.
    pub fn draw<T: Send>(
        &self,
        (app, widget, size): (&str, &str, Size),
        later: Option<i64>,
        look: impl FnOnce(&Tree) -> T + Send,
    ) -> Result<T> {
        let (runtime, loaded) = (&self.0, self.0.registry().loaded_for(app)?);
        let (path, checker) = (path_of(&loaded, app, widget)?, runtime.lifecycle.checker());
        let clock = runtime.lifecycle.clock();
        let clock = later.map_or_else(|| clock.fork(), |at| Clock::simulated(at, clock.zone()));
        let drawn = guest_thread::run(|| -> Result<_> {
            let program = runtime.registry().program(&loaded, app)?;
            let code = DryRun::new(checker, program, &loaded.app(app)?.manifest.permissions);
            let code = code.in_mode(DryRunMode::Preview).with_files_of(app);
            let data = Box::new(AppData::new(&checker.database, app));
            Ok(code.sandbox_on(clock, path, data, SCREEN_EVENT).and_then(|mut sandbox| {
                sandbox.step_and_settle(&Input::Open { screen: size.screen(widget) })?;
                Ok(look(sandbox.tree()))
            }))
        })??;
        drawn.map_err(
            |halt| if later.is_some() { Error::Cancelled } else { runtime.report(&loaded, app, halt) },
        )
    }

    /// Presses the button that `find` picks in the widget as it is now.
    pub fn press(
        &self,
        (app, widget, size): (&str, &str, Size),
        find: impl Fn(&Tree) -> Result<Gesture, String> + Sync,
    ) -> Result<()> {
        let loaded = self.0.registry().loaded_for(app)?;
        let path = path_of(&loaded, app, widget)?;
        let (caller, cancel, loaded) = (Caller::Person, &Cancel::default(), loaded.clone());
        let code = Unattended {
            runtime: &self.0,
            loaded,
            app,
            path,
            caller,
            cpu: TOOL_CALL,
            timeout: TOOL_TIMEOUT,
            cancel,
        };
        code.press(|attempt| {
            attempt.step(&Input::Open { screen: size.screen(widget) })?;
            attempt.run(Input::Settle)?;
            let gesture = match find(attempt.sandbox.tree()) {
                Ok(gesture) => gesture,
                Err(absence) => return Ok(Err(Error::NoSuchControl(absence))),
            };
            attempt.sandbox.take_host_failure();
            if let Some(input) = attempt.sandbox.begin_gesture(&gesture) {
                attempt.step(&input)?;
                attempt.run(Input::Settle)?;
            }
            attempt.sandbox.take_host_failure().map_or(Ok(Ok(())), |failure| Err(Halt::HostFailed(failure)))
        })?
    }
}

fn path_of<'a>(loaded: &'a Loaded, app: &str, widget: &str) -> Result<&'a String> {
    let path = loaded.app(app)?.widgets.get(widget);
    path.ok_or_else(|| Error::NotFound(format!("home-screen widget \"{widget}\" in the app \"{app}\"")))
}
