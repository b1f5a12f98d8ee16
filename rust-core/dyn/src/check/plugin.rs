//! From a plugin's source to its program.

use std::sync::Arc;

use graft_sandbox::{Compiler, Program, is_relative};

use super::build::rules;
use super::rejected;
use crate::model::{Result, Stage, Violation};

/// The same check as for any source, less the imports and the storage that a plugin does not have.
pub fn build(path: &str, source: &str) -> Result<Arc<Program>> {
    let mut compiler = Compiler::default();
    let analysis = compiler.analyse(path, source)?;
    let mut violations = rules::violations(path, &analysis);
    for import in &analysis.imports {
        let storage =
            import.names.iter().find(|name| ["store", "useStored", "notify"].contains(&name.name.as_str()));
        violations.extend(storage.map(|name| {
            Violation::new(path, name.at, format!("A plugin keeps nothing, so it has no `{}`.", name.name))
        }));
        violations.extend(
            is_relative(&import.specifier).then(|| {
                Violation::new(path, import.at, "A plugin is one file, and imports no other.".into())
            }),
        );
    }
    if !analysis.exports.iter().any(|name| name == "default") && violations.is_empty() {
        violations.push(Violation::whole_file(
            path,
            "Write a plugin as `export default function apply(ctx) { … }`.".into(),
        ));
    }
    let reject = |stage, mut violations: Vec<Violation>| {
        violations.iter_mut().for_each(|violation| violation.quote(source));
        rejected(stage, violations)
    };
    if !violations.is_empty() {
        return Err(reject(Stage::Check, violations));
    }
    let module = compiler.compile(path, &analysis.javascript, analysis.mappings)?;
    let module = module
        .map_err(|problem| reject(Stage::Compile, vec![Violation::new(path, problem.at, problem.message)]))?;
    Ok(Arc::new(Program { modules: [(path.to_owned(), Arc::new(module))].into(), ..Program::default() }))
}
