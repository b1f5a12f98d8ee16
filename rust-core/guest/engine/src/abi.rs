//! The two functions that the host calls.

#![expect(unsafe_code, reason = "exports need their exact names")]

use std::cell::OnceCell;

use graft_protocol::host;

use crate::bytecode;
use crate::machine::Machine;

/// The input is a module's path, a line break and its JavaScript; the output is its bytecode.
#[unsafe(no_mangle)]
extern "C" fn compile() {
    let input = host::input();
    let input = String::from_utf8_lossy(&input);
    let (path, javascript) = input.split_once('\n').unwrap_or_default();
    answer(bytecode::compile(path, javascript));
}

/// The input and the output are the JSON that the SDK's `dispatch` takes and its `finish` gives.
#[unsafe(no_mangle)]
extern "C" fn step() {
    thread_local!(static MACHINE: OnceCell<Result<Machine, String>> = const { OnceCell::new() });
    let input = host::input();
    MACHINE.with(|machine| match machine.get_or_init(Machine::start) {
        Ok(machine) => answer(machine.step(&String::from_utf8_lossy(&input)).map(String::into_bytes)),
        Err(cause) => answer(Err(cause.clone())),
    });
}

fn answer(result: Result<Vec<u8>, String>) {
    host::output(result.as_deref().map_err(String::as_bytes));
}
