//! The imports that are a guest's whole world, and the state behind them.

use std::cmp::Ordering;

use graft_protocol::MEMORY_WITH_RESERVE;
use sha2::{Digest, Sha256};
use wasmtime::error::Context;
use wasmtime::{Caller, Linker, Memory, StoreLimits, StoreLimitsBuilder, Trap, bail};

use super::meter::{Meter, Overrun};
use crate::clock::Clock;

pub const NO_MEMORY: &str = "the guest exports no memory";

/// Answers what a guest asks beyond the clock, entropy, and its own input and output.
pub trait Requests: Send + 'static {
    fn answer(&mut self, name: &str, payload: &str) -> Result<Vec<u8>, Refusal>;

    /// Compares two texts by the collator in that slot.
    fn collate(&self, _slot: u32, _left: &[u8], _right: &[u8]) -> Ordering {
        Ordering::Equal
    }

    /// What stands for the system's entropy, where a run must be repeatable.
    fn seed(&self) -> Option<u64> {
        None
    }
}

/// The answers for a guest that has nothing to ask.
impl Requests for () {
    fn answer(&mut self, name: &str, _: &str) -> Result<Vec<u8>, Refusal> {
        Err(Refusal::Throw(format!("There is no request called {name}.")))
    }
}

pub enum Refusal {
    /// The guest is told, and may go on.
    Throw(String),
    /// The guest is stopped where it stands, with `Stop::Refused`.
    Halt,
}

pub struct State<R> {
    pub requests: R,
    pub meter: Meter,
    pub limits: StoreLimits,
    pub clock: Clock,
    pub memory: Option<Memory>,
    pub input: Vec<u8>,
    answer: Vec<u8>,
    pub result: Option<Result<Vec<u8>, String>>,
    pub refused: bool,
}

impl<R> State<R> {
    pub fn new(requests: R, clock: Clock, meter: Meter) -> Self {
        Self {
            requests,
            meter,
            limits: StoreLimitsBuilder::new().memory_size(MEMORY_WITH_RESERVE).build(),
            clock,
            memory: None,
            input: Vec::new(),
            answer: Vec::new(),
            result: None,
            refused: false,
        }
    }
}

pub fn imports<R: Requests>(module: &wasmtime::Module) -> wasmtime::Result<Linker<State<R>>> {
    let mut linker = Linker::new(module.engine());
    linker
        .func_wrap("graft", "request", request::<R>)?
        .func_wrap("graft", "receive", receive::<R>)?
        .func_wrap("graft", "collate", collate::<R>)?
        .func_wrap("graft", "should_stop", |mut caller: Caller<'_, State<R>>| {
            i32::from(caller.data_mut().meter.should_stop())
        })?
        .func_wrap("graft", "out_of_memory", |mut caller: Caller<'_, State<R>>| {
            caller.data_mut().meter.overrun.get_or_insert(Overrun::Memory);
        })?
        .func_wrap("graft", "wall_clock", |caller: Caller<'_, State<R>>| {
            caller.data().clock.wall_ms() as f64
        })?
        .func_wrap("graft", "steady_clock", |caller: Caller<'_, State<R>>| {
            caller.data().clock.steady_ms() as f64
        })?
        .func_wrap("graft", "utc_offset", |caller: Caller<'_, State<R>>, at: i64| {
            caller.data().clock.utc_offset(at)
        })?;
    // One of oxc's dependencies declares glue for browsers, which nothing calls.
    linker.define_unknown_imports_as_traps(module)?;
    Ok(linker)
}

fn request<R: Requests>(
    mut caller: Caller<'_, State<R>>,
    name: u32,
    name_length: u32,
    payload: u32,
    payload_length: u32,
) -> wasmtime::Result<i32> {
    let (memory, state) = memory(&mut caller)?;
    let (answer, refused) =
        match state.answer(read(memory, name, name_length)?, read(memory, payload, payload_length)?) {
            Ok(answer) => (answer, false),
            Err(Refusal::Throw(cause)) => (cause.into_bytes(), true),
            Err(Refusal::Halt) => {
                state.refused = true;
                bail!("the host halted the guest");
            }
        };
    let length = i32::try_from(answer.len())?;
    state.answer = answer;
    Ok(if refused { !length } else { length })
}

fn collate<R: Requests>(
    mut caller: Caller<'_, State<R>>,
    slot: u32,
    left: u32,
    left_length: u32,
    right: u32,
    right_length: u32,
) -> wasmtime::Result<i32> {
    let (memory, state) = memory(&mut caller)?;
    Ok(state.requests.collate(slot, read(memory, left, left_length)?, read(memory, right, right_length)?)
        as i32)
}

fn read(memory: &[u8], start: u32, length: u32) -> Result<&[u8], Trap> {
    memory.get(start as usize..start as usize + length as usize).ok_or(Trap::MemoryOutOfBounds)
}

fn receive<R: Requests>(mut caller: Caller<'_, State<R>>, buffer: u32) -> wasmtime::Result<()> {
    let (memory, state) = memory(&mut caller)?;
    let answer = std::mem::take(&mut state.answer);
    let start = buffer as usize;
    memory.get_mut(start..start + answer.len()).ok_or(Trap::MemoryOutOfBounds)?.copy_from_slice(&answer);
    Ok(())
}

fn memory<'a, R: Requests>(
    caller: &'a mut Caller<'_, State<R>>,
) -> wasmtime::Result<(&'a mut [u8], &'a mut State<R>)> {
    let memory = caller.data().memory.context(NO_MEMORY)?;
    Ok(memory.data_and_store_mut(caller))
}

impl<R: Requests> State<R> {
    fn answer(&mut self, name: &[u8], payload: &[u8]) -> Result<Vec<u8>, Refusal> {
        match name {
            b"input" => return Ok(std::mem::take(&mut self.input)),
            // QuickJS asks for the one, and `Math.random` for the other, which the image must never hold.
            b"entropy" | b"seed" => {
                if let Some(seed) = self.requests.seed() {
                    return Ok(Sha256::digest(seed.to_le_bytes()).repeat(8));
                }
                let mut random = vec![0; 256];
                getrandom::fill(&mut random).map_err(|error| Refusal::Throw(error.to_string()))?;
                return Ok(random);
            }
            b"output" => self.result = Some(Ok(payload.to_vec())),
            b"failure" => self.result = Some(Err(String::from_utf8_lossy(payload).into_owned())),
            b"crashed" => self.meter.begin_describing_crash(),
            b"lost_rejection" => {
                if !self.meter.should_stop() {
                    self.meter.overrun = Some(Overrun::Stack);
                }
            }
            _ => {
                // Checking alone is several times quicker, and all but always enough.
                let text =
                    |bytes| str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into);
                return self.requests.answer(&text(name), &text(payload));
            }
        }
        Ok(Vec::new())
    }
}
