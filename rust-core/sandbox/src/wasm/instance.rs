//! One instance of a guest: its making, its calls, and why one may stop.

use graft_protocol::sdk::IMAGE_PAGE;
use wasmtime::error::Context;
use wasmtime::{Module, Store, Trap, UpdateDeadline};

use super::embedded::Guest;
use super::epochs::Ticking;
use super::imports::{NO_MEMORY, Requests, State, imports};
use super::meter::{Meter, Overrun};
use super::thread::is_guest_thread;
use crate::clock::Clock;

/// Why a call gave no output. The instance is of no more use, unless the guest itself reported the failure.
#[derive(Debug)]
pub enum Stop {
    Failed {
        report: String,
    },
    Overrun {
        overrun: Overrun,
        report: String,
    },
    Refused,
    Cancelled,
    Trapped(Trap),
    /// The host failed, as when the system has no memory left.
    Unavailable(String),
}

pub struct Instance<R: Requests> {
    store: Store<State<R>>,
    instance: wasmtime::Instance,
}

impl<R: Requests> Instance<R> {
    /// Starts a guest. `image` makes it the same as the instance that the image was taken of.
    pub fn new(guest: Guest, image: &[u8], requests: R, clock: Clock, meter: Meter) -> Result<Self, Stop> {
        let module = guest.module().map_err(|cause| Stop::Unavailable(cause.clone()))?;
        Self::instantiate(module, image, State::new(requests, clock, meter))
            .map_err(|error| Stop::Unavailable(format!("{error:#}")))
    }

    fn instantiate(module: &Module, image: &[u8], state: State<R>) -> wasmtime::Result<Self> {
        let mut store = Store::new(module.engine(), state);
        store.limiter(|state| &mut state.limits);
        store.epoch_deadline_callback(|mut store| {
            Ok(if store.data_mut().meter.must_trap() {
                UpdateDeadline::Interrupt
            } else {
                UpdateDeadline::Continue(1)
            })
        });
        store.set_epoch_deadline(1);
        store.data_mut().meter.begin_call();
        let instance = imports(module)?.instantiate(&mut store, module)?;
        let memory = instance.get_memory(&mut store, "memory").context(NO_MEMORY)?;
        store.data_mut().memory = Some(memory);
        for (number, page) in
            image.chunks(size_of::<u32>() + IMAGE_PAGE).filter_map(<[u8]>::split_first_chunk)
        {
            memory.write(&mut store, u32::from_le_bytes(*number) as usize * IMAGE_PAGE, page)?;
        }
        Ok(Self { store, instance })
    }

    pub fn requests(&self) -> &R {
        &self.store.data().requests
    }

    pub fn requests_mut(&mut self) -> &mut R {
        &mut self.store.data_mut().requests
    }

    pub fn into_requests(self) -> R {
        self.store.into_data().requests
    }

    /// Its CPU time since that was last refilled.
    pub fn cpu_spent(&self) -> std::time::Duration {
        self.store.data().meter.spent_in_earlier_calls
    }

    pub fn memory_bytes(&self) -> usize {
        self.store.data().memory.map_or(0, |memory| memory.data_size(&self.store))
    }

    pub fn refill_cpu(&mut self) {
        self.store.data_mut().meter.refill();
    }

    pub fn call(&mut self, export: &str, input: Vec<u8>) -> Result<Vec<u8>, Stop> {
        if !is_guest_thread() {
            return Err(Stop::Unavailable("A guest may run only on a guest thread.".into()));
        }
        let _ticking = Ticking::start(self.store.engine());
        self.store.set_epoch_deadline(1);
        self.store.data_mut().input = input;
        self.store.data_mut().meter.begin_call();
        let called = (self.instance.get_typed_func::<(), ()>(&mut self.store, export))
            .and_then(|function| function.call(&mut self.store, ()));
        let state = self.store.data_mut();
        state.meter.end_call();

        let result = state.result.take();
        if state.meter.cancel.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        // An overrun stands even if the guest caught the error and finished.
        if let Some(overrun) = state.meter.overrun {
            return Err(Stop::Overrun { overrun, report: result.and_then(Result::err).unwrap_or_default() });
        }
        match (called, result) {
            _ if state.refused => Err(Stop::Refused),
            (Ok(()), Some(result)) => result.map_err(|report| Stop::Failed { report }),
            (Ok(()), None) => Err(Stop::Failed { report: String::new() }),
            (Err(error), _) => Err(match error.downcast_ref::<Trap>() {
                // A guest's own stack lies at the bottom of its memory, so running off it is out of bounds.
                Some(Trap::StackOverflow | Trap::MemoryOutOfBounds) => {
                    Stop::Overrun { overrun: Overrun::Stack, report: String::new() }
                }
                Some(trap) => Stop::Trapped(*trap),
                None => Stop::Unavailable(format!("{error:#}")),
            }),
        }
    }
}
