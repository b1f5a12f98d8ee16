//! Turns a flat folder of the project's own TypeScript into bytecode.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use graft_protocol::{Analysis, SourceFile};
use wasmtime::{Result, bail};

use crate::running::Guest;

/// Each module by its path, which is `prefix` and its file's name.
pub fn analyse(compiler: &str, folder: &Path, prefix: &str) -> Result<BTreeMap<String, Analysis>> {
    let mut oxc = Guest::start(compiler, BTreeMap::new())?;
    let mut analysed = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().display());
        if !path.ends_with(".ts") || path.ends_with(".d.ts") {
            continue;
        }
        let file = SourceFile { path, text: fs::read_to_string(entry.path())? };
        let analysis: Analysis = serde_json::from_slice(&oxc.call("analyse", serde_json::to_vec(&file)?)?)?;
        if let Some(problem) = analysis.problems.first() {
            bail!("{}:{}: {}", file.path, problem.at.line, problem.message);
        }
        analysed.insert(file.path, analysis);
    }
    Ok(analysed)
}

/// Takes each path with its JavaScript, and gives it with its bytecode.
pub fn compile(
    engine: &str,
    modules: impl Iterator<Item = (String, String)>,
) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut quickjs = Guest::start(engine, BTreeMap::new())?;
    let compile = |(path, javascript): (String, String)| {
        let bytecode = quickjs.call("compile", format!("{path}\n{javascript}").into_bytes())?;
        Ok((path, bytecode))
    };
    modules.map(compile).collect()
}

/// The path that an import means.
pub fn resolve(importer: &str, specifier: &str) -> String {
    let folder = importer.split('/').next().unwrap_or_default();
    specifier.strip_prefix("./").map_or_else(|| specifier.into(), |name| format!("{folder}/{name}.ts"))
}
