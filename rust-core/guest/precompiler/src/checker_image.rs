//! Loads TypeScript's compiler and its `lib` files, which takes seconds, so that no phone has to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use graft_protocol::checker::FOLDER;
use wasmtime::Result;
use wasmtime::error::Context;

use crate::modules::{analyse, compile};
use crate::running::Guest;
use crate::shaking::shake;

const TYPESCRIPT: &str = "typescript";
const LIBRARY: &str = "esnext";

/// Where `tsc` has defined all that it has, and begins to read its command line.
const END_OF_DEFINITIONS: &str = "// src/tsc/tsc.ts";
/// The ways into writing JavaScript and declarations, which a check never takes.
const EMITTERS: [&str; 3] = ["emitFiles", "getDeclarationDiagnostics", "getTransformers"];

/// The image of the started checker. `package` is the folder of npm's `typescript`.
pub fn make(engine: &str, compiler: &str, sources: &Path, package: &Path) -> Result<Vec<u8>> {
    let analysed = analyse(compiler, sources, FOLDER)?;
    let imports = analysed.values().flat_map(|it| &it.imports).filter(|it| it.specifier == TYPESCRIPT);
    let names: BTreeSet<&str> = imports.flat_map(|it| &it.names).map(|it| it.name.as_str()).collect();

    // The command is a third smaller than the library, since it has no services for editors.
    let tsc = fs::read_to_string(package.join("lib/_tsc.js"))?;
    let (definitions, _) =
        tsc.split_once(END_OF_DEFINITIONS).context("this is not the `tsc` that is pinned")?;
    let module = format!("{definitions}\nexport {{ {} }};", Vec::from_iter(names).join(", "));
    let typescript = shake(&module, &EMITTERS);

    let own = analysed.into_iter().map(|(path, it)| (path, it.javascript));
    let bytecode = compile(engine, own.chain([(TYPESCRIPT.into(), typescript)]))?;
    let mut libraries = BTreeMap::new();
    read_library(package, LIBRARY, &mut libraries)?;
    Guest::start(engine, bytecode)?.image_after("start_checker", serde_json::to_vec(&libraries)?)
}

/// Adds a `lib` file, and those that it refers to.
fn read_library(package: &Path, name: &str, libraries: &mut BTreeMap<String, String>) -> Result<()> {
    let file = format!("lib.{name}.d.ts");
    let text = fs::read_to_string(package.join("lib").join(&file))?;
    if libraries.insert(file, text.clone()).is_some() {
        return Ok(());
    }
    let mut references =
        text.lines().filter_map(|line| line.strip_prefix("/// <reference lib=\"")?.split('"').next());
    references.try_for_each(|name| read_library(package, name, libraries))
}
