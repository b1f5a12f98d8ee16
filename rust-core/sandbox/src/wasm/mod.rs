//! The wasmtime host: loads the guests, gives them Graft's imports, and holds them to their limits.

mod embedded;
mod epochs;
mod instance;
mod meter;
mod settings;
pub mod thread;

pub(crate) use embedded::Guest;
pub(crate) use instance::{Instance, Refusal, Requests, Stop};
pub(crate) use meter::{Overrun, thread_cpu_time};
