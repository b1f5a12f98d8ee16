//! The functions that the host calls.

#![expect(unsafe_code, reason = "exports need their exact names")]

use std::cell::OnceCell;

use graft_protocol::host;

use crate::checker::Checker;
use crate::machine::Machine;
use crate::{bytecode, heap};

thread_local!(static MACHINE: OnceCell<Machine> = const { OnceCell::new() });
thread_local!(static CHECKER: OnceCell<Checker> = const { OnceCell::new() });

/// The input is a module's path, a line break and its JavaScript; the output is its bytecode.
#[unsafe(no_mangle)]
extern "C" fn compile() {
    let input = host::input();
    let input = String::from_utf8_lossy(&input);
    let (path, javascript) = input.split_once('\n').unwrap_or_default();
    answer(bytecode::compile(path, javascript));
}

/// Called at build time alone: a sandbox begins as a copy of the memory that this leaves.
#[unsafe(no_mangle)]
extern "C" fn start() {
    heap::hold_reserve();
    answer(Machine::start().map(|machine| {
        MACHINE.with(|started| _ = started.set(machine));
        Vec::new()
    }));
}

/// The input and the output are the JSON that the SDK's `dispatch` takes and its `finish` gives.
#[unsafe(no_mangle)]
extern "C" fn step() {
    let input = host::input();
    MACHINE.with(|started| {
        if let Some(machine) = started.get() {
            answer(machine.step(&String::from_utf8_lossy(&input)).map(String::into_bytes));
        }
    });
}

/// As `start`, for the type checker. The input is what its `prepare` takes.
#[unsafe(no_mangle)]
extern "C" fn start_checker() {
    let started = Checker::start(&String::from_utf8_lossy(&host::input()));
    answer(started.map(|checker| {
        CHECKER.with(|started| _ = started.set(checker));
        Vec::new()
    }));
}

/// The input is the text of `graft.d.ts`.
#[unsafe(no_mangle)]
extern "C" fn declare_types() {
    call_checker("declare");
}

/// The input is a `TypeCheck`, and the output its findings, both as JSON.
#[unsafe(no_mangle)]
extern "C" fn check_types() {
    call_checker("check");
}

fn call_checker(export: &str) {
    let input = host::input();
    CHECKER.with(|started| {
        if let Some(checker) = started.get() {
            answer(checker.call(export, &String::from_utf8_lossy(&input)).map(String::into_bytes));
        }
    });
}

fn answer(result: Result<Vec<u8>, String>) {
    host::output(result.as_deref().map_err(String::as_bytes));
}
