//! [`Core`]: the services, the tools and the chat on one data folder, wired together.

pub(crate) mod app_files;
pub mod checkup;
pub mod options;
pub mod overview;

use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;

use graft_agent::{Budget, Conversations, DailyCap, Keys, chat_files};
use graft_capabilities::{Backend, Device, QueuedAnswers};
use graft_database::document_names::KEY_STORE_RESETS;
use graft_database::{Database, documents};
use graft_dyn::keeper::Process;
use graft_dyn::{Dyn, ImportPreview, Proposal, Sources};
use graft_sandbox::{Clock, Locale, find_zone};
use include_dir::{Dir, include_dir};
use jiff::tz::{Offset, TimeZone};
use parking_lot::Mutex;

use self::options::{BootOptions, ClockChoice, SeedChoice};
use crate::chat::Chat;
use crate::error::{GraftError, Result};
use crate::services::approval::Approval;
use crate::services::backups::Backups;
use crate::services::declarations::declarations;
use crate::services::for_apps::AppServices;
use crate::services::home::HomeScreen;
use crate::services::models::Models;
use crate::services::person::Person;
use crate::services::secrets::SecretStore;
use crate::services::tasks::{Changed, OwnedRuntime, Tasks};
use crate::services::tour::{ScriptedModel, Tour};
use crate::services::{embedded_sources, panics, platform};
use crate::tools::{self, Tools};

static SHIPPED_SEED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/seed");

/// All that Graft does, with no screens. The views and the terminal are built on it. A plain method blocks.
pub struct Core {
    pub tasks: Tasks,
    pub dyn_: Dyn,
    pub approval: Arc<Approval>,
    pub chat: Arc<Chat>,
    pub tools: Arc<Tools>,
    pub models: Models,
    pub secrets: SecretStore,
    pub for_apps: Arc<AppServices>,
    pub home_screen: HomeScreen,
    pub conversations: Conversations,
    pub budget: Budget,
    pub queued_answers: QueuedAnswers,
    /// Notified whenever the overview may have changed.
    pub changed: Changed,
    database: Database,
    /// Held while the seed is applied.
    seed: Mutex<Option<Sources>>,
    tour: Option<Tour>,
}

/// A Core with the runtime that its tasks are on. Dropping it ends them, and so lets go of the data folder.
pub struct Booted {
    core: Arc<Core>,
    _runtime: OwnedRuntime,
}

impl Deref for Booted {
    type Target = Arc<Core>;

    fn deref(&self) -> &Arc<Core> {
        &self.core
    }
}

impl Core {
    /// Opens the data folder, and judges the launch before. It opens no launch, and runs no Dyn code.
    pub fn boot(options: BootOptions, device: Arc<dyn Device>, person: Arc<dyn Person>) -> Result<Booted> {
        boot(options, device, person, false)
    }

    /// Boots for the tour: with a scripted model, and no starter apps. Give it an empty, throwaway folder.
    pub fn boot_tour(
        options: BootOptions,
        device: Arc<dyn Device>,
        person: Arc<dyn Person>,
    ) -> Result<Booted> {
        boot(
            BootOptions { seed: SeedChoice::Nothing, keys_in_memory: true, home_dir: None, ..options },
            device,
            person,
            true,
        )
    }

    /// Does work that waits for the database or a sandbox, where it holds up no other task.
    pub async fn blocking<T: Send + 'static, E: Into<GraftError>>(
        self: &Arc<Self>,
        work: impl FnOnce(&Arc<Self>) -> Result<T, E> + Send + 'static,
    ) -> Result<T> {
        let core = self.clone();
        self.tasks.blocking(move || work(&core)).await
    }

    /// Graft has gone from no visible window to one. Call it before opening any app.
    pub fn launch(self: &Arc<Self>) -> Result<()> {
        self.dyn_.launches.open_launch()?;
        self.finish_in_background();
        Ok(())
    }

    /// Enters or leaves safe mode. It needs no approval and no new process.
    pub fn set_safe_mode(self: &Arc<Self>, safe: bool) -> Result<()> {
        self.dyn_.launches.set_safe_mode(safe)?;
        self.finish_in_background();
        Ok(())
    }

    /// Waits for the rebuild and the seed, if either is due.
    pub async fn ready(self: &Arc<Self>) -> Result<()> {
        self.blocking(|core| core.finish_starting().map(|()| core.dyn_.lifecycle.await_rebuild())).await
    }

    /// Makes staging equal to `sources`, and proposes it. `drops_data` names the apps whose data it means to erase.
    pub fn propose(&self, sources: &Sources, rationale: &str, drops_data: &[String]) -> Result<Proposal> {
        if rationale.trim().is_empty() {
            return Err(graft_dyn::Error::RationaleRequired.into());
        }
        self.dyn_.staging.replace(sources)?;
        Ok(self.dyn_.proposals.propose_dropping(rationale, drops_data)?)
    }

    /// Gives a sentence for each thing that is damaged, and so was left out. Show them.
    pub fn export_backup(&self, path: &Path) -> Result<Vec<String>> {
        Ok(graft_backup::export(&self.database, &self.dyn_.transfer, path)?)
    }

    /// Checks a backup and tests its apps, changing nothing. `Subject::Import` then imports it, so keep the file until then.
    pub fn prepare_import(&self, path: &Path) -> Result<ImportPreview> {
        Ok(graft_backup::prepare_import(&self.dyn_.transfer, path)?)
    }

    /// Call it once a backup has reached the place that the person chose.
    pub fn note_backup(&self) -> Result<()> {
        Backups::change(&self.database, |backups| {
            backups.last_made = Some(self.dyn_.environment.clock.wall_ms())
        })
    }

    pub fn dismiss_backup_reminder(&self) -> Result<()> {
        Backups::change(&self.database, |backups| {
            backups.last_dismissed = Some(self.dyn_.environment.clock.wall_ms())
        })
    }

    /// Has the crash log tell of each panic so far.
    pub fn log_panics(&self) {
        let logged = panics::log_noted(self.database.folder(), &self.dyn_.launches);
        logged.unwrap_or_else(|error| tracing::warn!(%error, "a panic is not in the crash log"));
    }

    pub fn set_daily_cap(&self, cap: DailyCap) -> Result<()> {
        self.budget.set_cap(cap)?;
        self.changed.notify();
        Ok(())
    }

    /// Takes an IANA name, such as `Europe/Berlin`. An unknown one is an error, and the clock then keeps to `utc_offset`,
    /// in seconds.
    pub fn set_time_zone(&self, name: &str, utc_offset: i32) -> Result<()> {
        let zone = find_zone(name);
        let is_known = zone.is_some();
        let offset = || Some(TimeZone::fixed(Offset::from_seconds(utc_offset).ok()?));
        if let Some(zone) = zone.or_else(offset) {
            self.dyn_.environment.clock.set_zone(zone);
            self.changed.notify();
        }
        let text = format!(
            "Graft does not know the time zone {name}. Reminders may be an hour off when the clocks change."
        );
        if is_known { Ok(()) } else { Err(GraftError::new("bad_time_zone", text)) }
    }

    /// Takes a BCP 47 tag. Apps see it when they are next opened.
    pub fn set_locale(&self, tag: &str) -> Result<()> {
        self.dyn_
            .environment
            .set_locale(Locale::new(tag).map_err(|cause| GraftError::new("bad_locale", cause))?);
        self.changed.notify();
        Ok(())
    }

    /// Call it after carrying out the action of that step of the tour.
    pub fn finish_tour_step(&self, number: u32) {
        if let Some(tour) = &self.tour {
            tour.finish_step(number);
            self.changed.notify();
        }
    }

    fn finish_in_background(self: &Arc<Self>) {
        let core = self.clone();
        self.tasks.0.spawn_blocking(move || {
            core.finish_starting().inspect_err(|error| tracing::error!(%error, "no seed"))
        });
    }

    /// Does what a boot leaves for later: it runs Dyn code, and deletes unused files.
    fn finish_starting(&self) -> Result<()> {
        self.log_panics();
        self.dyn_.launches.try_reverted_apps();
        if let Some(seed) = self.seed.lock().as_ref() {
            match self.dyn_.seeder.apply(seed) {
                // Graft is of use without it, and the next launch tries again.
                Err(graft_dyn::Error::Storage(cause)) => tracing::warn!(%cause, "the seed was not stored"),
                outcome => outcome.map(|outcome| tracing::debug!(?outcome, "seed"))?,
            }
        }
        let collected = self.chat.collect_files().and_then(|()| Ok(self.dyn_.files.collect()?));
        collected.unwrap_or_else(|error| tracing::warn!(%error, "unused files wait for the next launch"));
        Ok(())
    }
}

fn boot(
    options: BootOptions,
    device: Arc<dyn Device>,
    person: Arc<dyn Person>,
    is_tour: bool,
) -> Result<Booted> {
    platform::start_logging();
    let database = Database::open(Path::new(&options.data_dir))?;
    if !is_tour {
        panics::watch(database.folder());
    }
    let booted = wire(database.clone(), options.clone(), device.clone(), person.clone(), is_tour);
    // Without an overview a shell shows nothing, not even a notice. So damage in its way must be met now.
    let _notes_damage = booted.as_ref().map(|core| core.overview_without_apps());
    if database.damage().is_none() {
        return booted;
    }
    drop(booted);
    wire(database.reopen()?, options, device, person, is_tour)
}

fn wire(
    database: Database,
    options: BootOptions,
    device: Arc<dyn Device>,
    person: Arc<dyn Person>,
    is_tour: bool,
) -> Result<Booted> {
    // A zone that is newer than the zone database must not keep Graft from starting. `set_time_zone` tells of it.
    let zone = options.time_zone.and_then(|name| find_zone(&name)).unwrap_or_else(TimeZone::system);
    let clock = match options.clock {
        ClockChoice::Real => Clock::system(None, zone),
        ClockChoice::Shifted { start } => Clock::system(Some(start), zone),
        ClockChoice::Simulated { start } => Clock::simulated(start, zone),
    };
    let ((runtime, tasks), changed) = (OwnedRuntime::start()?, Changed::default());
    let (wall_clock, zoned_clock) = (clock.clone(), clock.clone());
    let now = Arc::new(move || wall_clock.wall_ms());
    let budget = Budget::new(database.clone(), now.clone(), Arc::new(move || zoned_clock.zone()));
    let key_store = if options.keys_in_memory { platform::memory_store } else { platform::key_store };
    let resets = database.read(|db| documents::get(db, KEY_STORE_RESETS)).ok().flatten().unwrap_or(0);
    let keys = Keys::new(Arc::new(key_store), resets);
    let models = Models {
        tasks: tasks.clone(),
        database: database.clone(),
        keys: keys.clone(),
        changed: changed.clone(),
        scripted: is_tour.then(|| Arc::new(ScriptedModel { is_paced: !clock.is_simulated() }) as _),
    };
    let for_apps =
        Arc::new(AppServices::new(models.clone(), budget.clone(), person.clone(), options.offline));

    let dyn_options = graft_dyn::Options {
        clock,
        process: Process { core: options.core, pid: std::process::id(), device_boots: options.device_boots },
        recent_exits: options.recent_exits,
        core_rolled_back: options.core_rolled_back,
        core_tools: tools::reserved_names(),
        declarations: (!options.skips_types).then(declarations),
        chat: chat_files(),
    };
    let queued_answers = QueuedAnswers::default();
    let backend = Backend {
        tasks: tasks.0.clone(),
        device: device.clone(),
        services: for_apps.clone(),
        queued: queued_answers.clone(),
    };
    let (dyn_, approver) = Dyn::boot(database.clone(), dyn_options, backend)?;
    dyn_.environment.set_locale(Locale::new(&options.locale).unwrap_or_default());
    let (events, on_event) = (dyn_.lifecycle.subscribe()?, changed.clone());
    std::thread::Builder::new()
        .name("graft-events".into())
        .spawn(move || events.into_iter().for_each(|_| on_event.notify()))?;

    let conversations = Conversations::open(database.clone(), now)?;
    let approval = Arc::new(Approval {
        tasks: tasks.clone(),
        approver,
        approvals: dyn_.approvals.clone(),
        device,
        changed: changed.clone(),
        is_prompting: false.into(),
    });
    let tools = Arc::new(Tools {
        tasks: tasks.clone(),
        dyn_: dyn_.clone(),
        database: database.clone(),
        conversations: conversations.clone(),
        approval: approval.clone(),
        person,
        network: for_apps.network.clone(),
        models: models.clone(),
        budget: budget.clone(),
        asking: Default::default(),
    });
    let chat = Arc::new(Chat::new(tools.clone(), changed.clone()));
    let seed = Mutex::new(match options.seed {
        SeedChoice::Shipped => Some(embedded_sources(&SHIPPED_SEED)),
        SeedChoice::Nothing => None,
        SeedChoice::Custom { sources } => Some(sources.into_iter().collect()),
    });
    let (secrets, tour) = (SecretStore(keys), is_tour.then(Tour::default));
    let home_screen =
        HomeScreen::new(dyn_.clone(), for_apps.clone(), tasks.clone(), options.home_dir.map(Into::into));
    let core = Core {
        home_screen,
        tasks,
        dyn_,
        approval,
        chat,
        tools,
        models,
        secrets,
        for_apps,
        conversations,
        budget,
        queued_answers,
        changed,
        database,
        seed,
        tour,
    };
    Ok(Booted { core: Arc::new(core), _runtime: runtime })
}
