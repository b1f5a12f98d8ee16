//! Compiles the SDK and starts it, so that no phone has to: a new sandbox just copies the memory that is left.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use graft_protocol::{Analysis, sdk};
use wasmtime::Result;

use crate::modules::{analyse, compile, resolve};
use crate::running::Guest;

/// Writes `sdk.image`, and `sdk-exports.json` with the names that each public module exports.
pub fn write(engine: &str, compiler: &str, sources: &Path, output: &Path) -> Result<()> {
    let analysed = analyse(compiler, sources, sdk::FOLDER)?;
    let exports: BTreeMap<_, _> =
        sdk::PUBLIC_MODULES.into_iter().map(|(name, path)| (name, exports(&analysed, path))).collect();
    fs::write(output.join("sdk-exports.json"), serde_json::to_vec(&exports)?)?;

    let bytecode = compile(engine, analysed.into_iter().map(|(path, it)| (path, it.javascript)))?;
    let image = Guest::start(engine, bytecode)?.image_after("start", Vec::new())?;
    Ok(fs::write(output.join("sdk.image"), image)?)
}

fn exports(analysed: &BTreeMap<String, Analysis>, path: &str) -> BTreeSet<String> {
    let stars = analysed[path].imports.iter().filter(|import| import.exports_all);
    let passed_on = stars.flat_map(|import| exports(analysed, &resolve(path, &import.specifier)));
    analysed[path].exports.iter().cloned().chain(passed_on).collect()
}
