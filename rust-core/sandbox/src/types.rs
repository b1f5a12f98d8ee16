//! Checks types with TypeScript's own compiler, which runs in the engine and within its limits.
//!
//! The build has loaded the compiler already, so each check unpacks a fresh one, and keeps nothing.

use graft_protocol::checker::{Finding, TypeCheck};

use crate::cancel::Cancel;
use crate::clock::Clock;
use crate::limits::CHECKING_TYPES;
use crate::wasm::{Guest, Instance, Meter, Overrun, Stop};

static PACKED_IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/checker.image"));

/// The error says why there was no check, as it would follow "since". Call it on a guest thread.
pub fn check_types(check: &TypeCheck<'_>, cancel: Cancel) -> Result<Vec<Finding>, String> {
    let input = serde_json::to_vec(check).map_err(|error| error.to_string())?;
    let output = start(cancel)?.call("check_types", input).map_err(explain)?;
    serde_json::from_slice(&output).map_err(|error| error.to_string())
}

fn start(cancel: Cancel) -> Result<Instance<()>, String> {
    let image = miniz_oxide::inflate::decompress_to_vec(PACKED_IMAGE).map_err(|error| error.to_string())?;
    let clock = Clock::simulated(0, jiff::tz::TimeZone::UTC);
    Instance::new(Guest::Engine, &image, (), clock, Meter::new(CHECKING_TYPES, cancel)).map_err(explain)
}

fn explain(stop: Stop) -> String {
    match stop {
        Stop::Overrun { overrun: Overrun::Cpu(limit), .. } => {
            format!("that took more than {} s", limit.time.as_secs())
        }
        Stop::Overrun { overrun: Overrun::Memory, .. } => "the checker ran out of memory".into(),
        stop => {
            tracing::debug!(?stop, "the type checker stopped");
            "the checker could not handle the code".into()
        }
    }
}
