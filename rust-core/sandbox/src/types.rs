//! Checks types with TypeScript's own compiler, which runs in the engine and within its limits.
//!
//! The build has loaded the compiler already, so each check has a fresh one unpacked, and keeps nothing.

use graft_protocol::checker::{Finding, TypeCheck};
use jiff::tz::TimeZone;

use crate::cancel::Cancel;
use crate::clock::Clock;
use crate::limits::CHECKING_TYPES;
use crate::wasm::{Guest, Instance, Meter, Overrun, Stop};

static PACKED_IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/checker.image"));

/// A compiler that is ready for one check. Use it on a guest thread.
///
/// An error says why there was no check, as it would follow "since".
pub struct TypeChecker(Instance<()>);

impl TypeChecker {
    /// Takes the text of `graft.d.ts`.
    pub fn load(declarations: &str, cancel: Cancel) -> Result<Self, String> {
        let mut image = Vec::new();
        brotli::BrotliDecompress(&mut &*PACKED_IMAGE, &mut image).map_err(|error| error.to_string())?;
        let (clock, meter) = (Clock::simulated(0, TimeZone::UTC), Meter::new(CHECKING_TYPES, cancel));
        let mut guest = Instance::new(Guest::Engine, &image, (), clock, meter).map_err(explain)?;
        drop(image);
        guest.call("declare_types", declarations.into()).map_err(explain)?;
        Ok(Self(guest))
    }

    pub fn check(mut self, check: &TypeCheck<'_>) -> Result<Vec<Finding>, String> {
        let input = serde_json::to_vec(check).map_err(|error| error.to_string())?;
        let output = self.0.call("check_types", input).map_err(explain)?;
        serde_json::from_slice(&output).map_err(|error| error.to_string())
    }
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
