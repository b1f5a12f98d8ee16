//! Runs the compiler and Dyn code inside WebAssembly, within limits, and validates all that comes out.
//!
//! This crate knows nothing of generations or the database. It is given a [`Program`] and committed data,
//! and gives back outcomes, writes, patches of a widget tree, and crashes.

mod arguments;
mod cancel;
mod clock;
pub mod collections;
mod compiler;
mod crash;
pub mod exercise;
mod host_calls;
mod journal;
pub mod leaves;
pub mod limits;
mod program;
mod requests;
mod sandbox;
pub mod sdk;
mod store;
mod types;
mod undo;
mod wasm;

pub use arguments::Parameters;
pub use cancel::Cancel;
pub use clock::Clock;
pub use compiler::{Compiler, EngineUnavailable};
pub use crash::{Crash, Place};
pub use graft_web::{Locale, decode_page, find_zone, fold};
pub use graft_widgets::plain_text;
pub use host_calls::{Answer, GestureState, Host, Responder, Start};
pub use journal::{Handler, Journal};
pub use program::{Module, Program, is_relative, is_test, resolve_import};
pub use sandbox::Strain;
pub use sandbox::{Halt, Input, Outcome, Sandbox, Setup};
pub use store::{Committed, DataCopy, KeyRange, Writes};
pub use types::TypeChecker;
pub use wasm::thread as guest_thread;
