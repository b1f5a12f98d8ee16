//! Everything that Dyn code can ask of the host. What is not here, it cannot do.

use std::cmp::Ordering;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use graft_web::{Formatters, Locale};
use graft_widgets::{Fault, ScriptedAction, Tree, home, plain_text};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use crate::arguments::Parameters;
use crate::clock::Clock;
use crate::collections;
use crate::crash::{Crash, Place};
use crate::host_calls::HostCalls;
use crate::journal::Journal;
use crate::program::{Program, resolve_import};
use crate::sandbox::{Halt, Input};
use crate::sdk::{is_trusted, public_module};
use crate::store::{Listing, Store, StoreError};
use crate::undo::Undo;
use crate::wasm::{Refusal, Requests};

const CONSOLE_LINES: usize = 100;
const CONSOLE_LINE_BYTES: usize = 2_000;

/// What the host holds for one instance of the engine.
pub(crate) struct GuestState {
    pub program: Arc<Program>,
    /// The entry file, which stands for the place of a crash that has none.
    pub entry: Place,
    pub store: Store,
    pub tree: Tree,
    pub console: VecDeque<String>,
    pub calls: HostCalls,
    pub clock: Clock,
    pub locale: Locale,
    pub formatters: Formatters,
    /// How often this has been reopened.
    pub round: u64,
    /// How many UUIDs a test has been given.
    pub uuids_given: u64,
    /// When a test's code last made an id of the time, on the steady clock.
    pub time_id_at: Option<i64>,
    /// The files of the screens that it has navigated to, or that a test has mounted.
    pub screen_files: BTreeSet<String>,
    pub journal: Journal,
    pub undo: Undo,
    /// The props of the screen `Receive`, until the first screen has opened with that over it.
    pub received: Option<Value>,
    /// The first failure of the host that the code left uncaught.
    pub host_failure: Option<String>,
    /// Why a request halted the guest.
    pub halt: Option<Halt>,
}

impl Requests for GuestState {
    fn answer(&mut self, name: &str, payload: &str) -> Result<Vec<u8>, Refusal> {
        let text = match name {
            "bytecode" => return self.bytecode(payload),
            "intl.sort_key" => return self.formatters.sort_key(payload).map_err(Refusal::Throw),
            "resolve" => self.resolve(payload)?,
            "screen" => self.screen(&parse::<String>(payload)?)?,
            "received" => self.received.take().unwrap_or_default().to_string(),
            "store.get" => {
                let key: String = parse(payload)?;
                let json = self.with_store(|store| store.get(&key))?.unwrap_or_default();
                self.store.note_read(key, &json);
                json
            }
            "store.set" => {
                let (key, value): (String, &RawValue) = parse(payload)?;
                self.write(key, Some(value.get()))?
            }
            "store.delete" => self.write(parse(payload)?, None)?,
            "store.list" => {
                let listing: Listing = parse(payload)?;
                let json = self.with_store(|store| store.list(&listing))?;
                self.store.note_read(listing.prefix, &json);
                json
            }
            "collection" => {
                let (request, locale): (collections::Request, _) = (parse(payload)?, self.locale.clone());
                let json = self.with_store(|store| request.answer(store, &locale))?;
                self.store.note_read(request.prefix, &json);
                json
            }
            "draw" => self.draw(payload)?,
            "too_many_widgets" => return Err(self.refuse(&Fault::too_many(parse(payload)?))),
            "too_deep" => return Err(self.refuse(&Fault::too_deep(parse(payload)?))),
            "toast" => {
                self.tree.toast(&parse::<String>(payload)?);
                self.journal.effects.toasted = true;
                self.journal.note_output(payload);
                String::new()
            }
            "refreshed" => {
                let node = parse(payload)?;
                let ended = self.tree.node(node).map_or(0, |node| node.answered_edit);
                self.tree.answer_edit(node, ended + 1);
                String::new()
            }
            "undo" => self.undo()?,
            "undo.note_state" => {
                self.undo.note_state(parse(payload)?);
                self.undo.running().is_some().to_string()
            }
            "undo.withdraw" => {
                self.undo.withdraw();
                String::new()
            }
            "console" => self.log(parse(payload)?),
            "random.uuid" if self.calls.host.is_test() => self.repeatable_uuid(),
            "is_test" => self.calls.host.is_test().to_string(),
            "time_id" => {
                self.time_id_at = self.calls.host.is_test().then(|| self.clock.steady_ms());
                String::new()
            }
            "mutated" => {
                self.journal.effects.mutated.insert(parse(payload)?);
                String::new()
            }
            "number_cut" => {
                self.journal.effects.number_cut = Some(parse(payload)?);
                String::new()
            }
            "outline" => self.tree.outline(),
            "find" => self.find(&parse(payload)?)?,
            "check_arguments" => {
                let (schema, arguments): (Value, Value) = parse(payload)?;
                Parameters::new(&schema)
                    .and_then(|parameters| parameters.check(&arguments))
                    .map_err(Refusal::Throw)?;
                String::new()
            }
            "host_call" => {
                let (id, name, request): (_, String, &RawValue) = parse(payload)?;
                self.journal.effects.called_host = true;
                self.undo.note_call(id);
                self.calls.ask(id, &name, request.get()).map(|()| String::new()).map_err(Refusal::Throw)?
            }
            "host_call_refusal" => {
                let (name, request): (String, &RawValue) = parse(payload)?;
                self.calls.refusal(&name, request.get()).map_err(Refusal::Throw)?.unwrap_or_default()
            }
            "mock" => {
                let (name, answer) = parse(payload)?;
                self.journal.is_staged = true;
                self.calls.mock(name, answer).map(|()| String::new()).map_err(Refusal::Throw)?
            }
            "abort_host_call" => {
                self.calls.abort(parse(payload)?);
                String::new()
            }
            "host_failure" => {
                self.host_failure.get_or_insert(plain_text(&parse::<String>(payload)?, CONSOLE_LINE_BYTES));
                String::new()
            }
            _ => {
                match graft_web::answer(name, payload, &mut self.formatters, &self.locale, &self.clock.zone())
                {
                    Some(answer) => answer.map_err(Refusal::Throw)?,
                    None => return ().answer(name, payload),
                }
            }
        };
        Ok(text.into_bytes())
    }

    fn collate(&self, slot: u32, left: &[u8], right: &[u8]) -> Ordering {
        self.formatters.collate(slot, left, right)
    }

    /// The seed of a rehearsal. Each round has another, or a reopened app would mint the ids that it has stored already.
    fn seed(&self) -> Option<u64> {
        self.calls.host.is_test().then_some(self.round)
    }
}

fn parse<'a, T: Deserialize<'a>>(payload: &'a str) -> Result<T, Refusal> {
    serde_json::from_str(payload)
        .map_err(|error| Refusal::Throw(format!("Graft cannot use this value: {error}")))
}

impl GuestState {
    fn resolve(&self, payload: &str) -> Result<String, Refusal> {
        let (importer, specifier) = payload.split_once('\n').unwrap_or_default();
        let exists = |path: &str| self.program.modules.contains_key(path);
        (public_module(specifier).map(str::to_owned))
            .or_else(|| (is_trusted(importer) && exists(specifier)).then(|| specifier.to_owned()))
            .or_else(|| resolve_import(importer, specifier, exists))
            .ok_or_else(|| Refusal::Throw(format!("There is no module \"{specifier}\".")))
    }

    fn bytecode(&self, path: &str) -> Result<Vec<u8>, Refusal> {
        (self.program.modules.get(path))
            .map(|module| module.bytecode.clone())
            .ok_or_else(|| Refusal::Throw(format!("There is no module {path}.")))
    }

    fn screen(&mut self, name: &str) -> Result<String, Refusal> {
        let widget = name.strip_prefix(home::PREFIX).and_then(|rest| rest.split('/').next());
        let widget = widget.and_then(|widget| self.program.widgets.get(widget));
        let path = widget.or(self.program.screens.get(name)).ok_or_else(|| {
            let screens: Vec<&str> = self.program.screens.keys().map(String::as_str).collect();
            Refusal::Throw(format!("There is no screen \"{name}\". This app has: {}.", screens.join(", ")))
        })?;
        self.screen_files.insert(path.clone());
        Ok(Value::from(path.as_str()).to_string())
    }

    fn draw(&mut self, drawing: &str) -> Result<String, Refusal> {
        self.tree.draw(drawing).map_err(|fault| self.refuse(&fault))?;
        if !self.tree.is_home() {
            self.calls.note_screen();
        }
        // A test's `mount` takes a component and not a name, so only its output tells which screen it is.
        if self.calls.host.is_test() {
            let place = self.tree.place_of_top_page().and_then(|at| Place::parse(at, &self.program));
            let file = place.map(|place| place.path);
            self.journal.first_files.extend(
                file.clone().filter(|_| self.tree.pages().len() == 1 && self.journal.actions.is_empty()),
            );
            self.screen_files.extend(file);
            self.journal.effects.drew = true;
            self.journal.note_output(drawing);
        }
        Ok(String::new())
    }

    /// The same in each run of a test, so that two runs can be compared.
    fn repeatable_uuid(&mut self) -> String {
        self.uuids_given += 1;
        let mut bytes = [0; 16];
        bytes.copy_from_slice(
            &Sha256::digest([self.round, self.uuids_given].map(u64::to_le_bytes).concat())[..16],
        );
        uuid::Builder::from_random_bytes(bytes).into_uuid().to_string()
    }

    /// Tells whether that changed anything.
    fn write(&mut self, key: String, json: Option<&str>) -> Result<String, Refusal> {
        if self.calls.host.is_test() {
            self.journal.note_write(&key);
            // Only a test writes before any screen is open.
            self.journal.is_staged |= self.tree.pages().is_empty() && self.screen_files.is_empty();
        }
        let Some(before) = self.with_store(|store| store.write(key.clone(), json))? else {
            return Ok(false.to_string());
        };
        self.undo.note_write(&key, before);
        self.journal.effects.changed_data = true;
        Ok(true.to_string())
    }

    /// Gives the keys that it has put back, or `null` if the deletion can no longer be undone.
    fn undo(&mut self) -> Result<String, Refusal> {
        let Some(before) = self.undo.take() else { return Ok("null".into()) };
        let keys = Value::from_iter(before.keys().map(String::as_str));
        for (key, json) in before {
            self.write(key, json.as_deref())?;
        }
        Ok(keys.to_string())
    }

    pub fn offer_undo(&mut self) {
        self.tree.undoable = self.undo.offer(&self.tree);
    }

    fn with_store<T>(
        &mut self,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, Refusal> {
        work(&mut self.store).map_err(|error| match error {
            StoreError::Limit(cause) => Refusal::Throw(cause),
            // Code that caught this would take its data for missing, and might write over it.
            StoreError::Host(cause) => self.stop(Halt::HostFailed(cause)),
        })
    }

    fn refuse(&mut self, fault: &Fault) -> Refusal {
        let place = Place::parse(&fault.at, &self.program).unwrap_or_else(|| self.entry.clone());
        self.stop(Halt::Crashed(Crash::new(&fault.message, place)))
    }

    pub fn set_gesture(&mut self, is_gesture: bool) {
        // A gesture takes no time, but must not make an id that the app has already.
        if is_gesture && self.time_id_at == Some(self.clock.steady_ms()) {
            self.clock.advance_to(self.clock.steady_ms() + 1);
        }
        // A press on the home screen has no window to share or pick in.
        self.calls.set_gesture((is_gesture && !self.tree.is_home()).then(|| self.clock.steady_ms()));
    }

    fn find(&mut self, action: &ScriptedAction) -> Result<String, Refusal> {
        // Outside a test, code must not be able to make a gesture of its own.
        if self.calls.host.is_test() {
            self.set_gesture(true);
        }
        self.offer_undo();
        let event = self.tree.event_for(&self.tree.find(action).map_err(Refusal::Throw)?);
        if let Some(event) = event.as_ref().filter(|_| self.calls.host.is_test()) {
            self.journal.note_action(action);
            self.journal.note_event(event, &self.tree);
        }
        let input = event.map_or(Input::Timer, Input::from);
        self.undo.begin(&input, &self.tree);
        Ok(input.to_json())
    }

    fn log(&mut self, (level, text): (String, String)) -> String {
        if self.console.len() == CONSOLE_LINES {
            self.console.pop_front();
        }
        self.console.push_back(plain_text(&format!("{level}: {text}"), CONSOLE_LINE_BYTES));
        String::new()
    }

    fn stop(&mut self, halt: Halt) -> Refusal {
        self.halt = Some(halt);
        Refusal::Halt
    }
}
