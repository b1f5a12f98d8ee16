//! Runs a guest on the project's own code, so with no limits. A question about a phone is a trap, but for the
//! two that QuickJS asks as it starts: the time is 0, and its entropy is fixed.

use std::collections::BTreeMap;

use graft_protocol::ENGINE_STACK;
use graft_protocol::sdk::IMAGE_PAGE;
use wasmtime::{Caller, Engine, Instance, Linker, Memory, Module, Result, Store, bail, format_err};

use crate::modules::resolve;
use crate::settings;

#[derive(Default)]
struct State {
    bytecode: BTreeMap<String, Vec<u8>>,
    input: Vec<u8>,
    answer: Vec<u8>,
    output: Vec<u8>,
}

pub struct Guest {
    store: Store<State>,
    instance: Instance,
    memory: Memory,
}

impl Guest {
    /// `bytecode` is what it may import, by path.
    pub fn start(code: &str, bytecode: BTreeMap<String, Vec<u8>>) -> Result<Self> {
        let engine = Engine::new(&settings::config())?;
        #[expect(unsafe_code, reason = "wasmtime cannot verify precompiled code")]
        // SAFETY: the build has this same program write the file.
        let module = unsafe { Module::deserialize_file(&engine, code) }?;
        let mut linker = Linker::new(&engine);
        linker
            .func_wrap("graft", "request", request)?
            .func_wrap("graft", "receive", receive)?
            .func_wrap("graft", "should_stop", || 0)?
            .func_wrap("graft", "wall_clock", || 0.0)?
            .define_unknown_imports_as_traps(&module)?;
        let mut store = Store::new(&engine, State { bytecode, ..State::default() });
        store.set_epoch_deadline(1);
        let instance = linker.instantiate(&mut store, &module)?;
        let memory = instance.get_memory(&mut store, "memory").ok_or_else(no_memory)?;
        Ok(Self { store, instance, memory })
    }

    pub fn call(&mut self, export: &str, input: Vec<u8>) -> Result<Vec<u8>> {
        self.store.data_mut().input = input;
        self.instance.get_typed_func::<(), ()>(&mut self.store, export)?.call(&mut self.store, ())?;
        Ok(std::mem::take(&mut self.store.data_mut().output))
    }

    /// Calls the export, and gives the pages of memory that this has changed.
    pub fn image_after(&mut self, export: &str, input: Vec<u8>) -> Result<Vec<u8>> {
        let fresh = self.memory.data(&self.store).to_vec();
        self.call(export, input)?;
        let pages =
            fresh.chunks(IMAGE_PAGE).zip(self.memory.data(&self.store).chunks(IMAGE_PAGE)).zip(0_u32..);
        // Between calls the stack holds nothing.
        let changed = pages.skip(ENGINE_STACK / IMAGE_PAGE).filter(|((before, after), _)| before != after);
        Ok(changed.flat_map(|((_, page), number)| [&number.to_le_bytes(), page].concat()).collect())
    }
}

fn request(
    mut caller: Caller<'_, State>,
    name: u32,
    name_length: u32,
    payload: u32,
    length: u32,
) -> Result<u32> {
    let (memory, state) = memory_of(&mut caller)?.data_and_store_mut(&mut caller);
    let read = |start: u32, length: u32| &memory[start as usize..][..length as usize];
    let (payload, text) = (read(payload, length), String::from_utf8_lossy(read(payload, length)));
    state.answer = match &*String::from_utf8_lossy(read(name, name_length)) {
        "input" => std::mem::take(&mut state.input),
        // It seeds hash tables, and a fixed seed makes the build repeatable.
        "entropy" => (1..=255).collect(),
        "resolve" => {
            let (importer, specifier) = text.split_once('\n').unwrap_or_default();
            resolve(importer, specifier).into_bytes()
        }
        "bytecode" => state.bytecode.get(&*text).cloned().ok_or_else(|| format_err!("{text} is missing"))?,
        "output" => {
            state.output = payload.to_vec();
            Vec::new()
        }
        other => bail!("{other}: {text}"),
    };
    Ok(state.answer.len().try_into()?)
}

fn receive(mut caller: Caller<'_, State>, buffer: u32) -> Result<()> {
    let answer = std::mem::take(&mut caller.data_mut().answer);
    Ok(memory_of(&mut caller)?.write(caller, buffer as usize, &answer)?)
}

fn memory_of(caller: &mut Caller<'_, State>) -> Result<Memory> {
    caller.get_export("memory").and_then(|export| export.into_memory()).ok_or_else(no_memory)
}

fn no_memory() -> wasmtime::Error {
    format_err!("the guest exports no memory")
}
