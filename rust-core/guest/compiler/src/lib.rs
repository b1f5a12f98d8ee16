//! Checks one TypeScript file and turns it into JavaScript. It runs as WebAssembly,
//! so a source that overflows the parser's stack is only a trap.

#![cfg(target_arch = "wasm32")]

mod callees;
mod constant_options;
mod elements;
mod emit;
mod free_names;
mod heap;
mod imports;
mod literals;
mod nesting;
mod positions;
mod problems;
mod rewrite;

use graft_protocol::{Analysis, Frame, Problem, SourceFile, host};
use oxc_allocator::Allocator;
use oxc_ast::ast::Program;
use oxc_parser::{ParseOptions, Parser, ParserReturn};
use oxc_semantic::{Scoping, SemanticBuilder};
use oxc_span::SourceType;
use oxc_syntax::module_record::{ExportExportName, ModuleRecord};

use crate::positions::LineIndex;

/// Takes a [`SourceFile`] and gives an [`Analysis`], both as JSON.
#[expect(unsafe_code, reason = "the host finds the export by its name")]
#[unsafe(no_mangle)]
extern "C" fn analyse() {
    let file = serde_json::from_slice::<SourceFile>(&host::input());
    answer(file.and_then(|file| serde_json::to_vec(&analyse_file(&file))));
}

/// Takes a [`Frame`] and gives the names of what may have been called there, both as JSON.
#[expect(unsafe_code, reason = "the host finds the export by its name")]
#[unsafe(no_mangle)]
extern "C" fn name_callees() {
    let frame = serde_json::from_slice::<Frame>(&host::input());
    answer(frame.and_then(|frame| serde_json::to_vec(&callees::at(&frame))));
}

fn answer(json: serde_json::Result<Vec<u8>>) {
    match json {
        Ok(json) => host::output(Ok(&json)),
        Err(error) => host::output(Err(error.to_string().as_bytes())),
    }
}

fn analyse_file(file: &SourceFile) -> Analysis {
    let allocator = Allocator::default();
    let lines = LineIndex::of_bytes(&file.text);
    if let Some(problem) = problems::markdown_fence(&file.text, &lines) {
        return Analysis { problems: vec![problem], ..Analysis::default() };
    }
    let (parsed, problems) = parse(&allocator, file, &lines);
    let mut analysis = Analysis { problems, ..Analysis::default() };
    if parsed.panicked {
        return analysis;
    }
    analysis.exports = exported_names(&parsed.module_record);

    let mut program = parsed.program;
    if let Some(problem) = nesting::check(&program, &lines) {
        analysis.problems.push(problem);
        return analysis;
    }
    let scoping = gather_facts(&program, &lines, &mut analysis);
    if analysis.problems.is_empty() {
        analysis.problems = emit::transform(&allocator, &mut program, scoping, &file.path, &lines);
    }
    if analysis.problems.is_empty() {
        rewrite::add_places(&allocator, &mut program, &file.path, &lines);
        let declarations = constant_options::hoist(&allocator, &mut program);
        (analysis.javascript, analysis.mappings) = emit::print(&program, &file.path, &lines);
        analysis.javascript += &declarations;
        let printed = Parser::new(&allocator, &analysis.javascript, SourceType::mjs()).parse();
        let values = exported_names(&printed.module_record);
        analysis.type_exports =
            analysis.exports.iter().filter(|name| !values.contains(name)).cloned().collect();
    }
    analysis.problems.sort_by_key(|problem| problem.at);
    analysis.problems.dedup();
    analysis
}

fn parse<'a>(
    allocator: &'a Allocator,
    file: &'a SourceFile,
    lines: &LineIndex,
) -> (ParserReturn<'a>, Vec<Problem>) {
    let parse_as = |source_type: SourceType| {
        Parser::new(allocator, &file.text, source_type.with_module(true))
            .with_options(ParseOptions { parse_regular_expression: true, ..ParseOptions::default() })
            .parse()
    };
    let allows_jsx = file.path.ends_with(".tsx");
    let parsed = parse_as(if allows_jsx { SourceType::tsx() } else { SourceType::ts() });
    let problems = problems::from_diagnostics(&parsed.diagnostics, lines);
    if !allows_jsx && let Some(first) = problems.first() {
        let with_jsx = parse_as(SourceType::tsx());
        if with_jsx.diagnostics.is_empty() {
            let message = "JSX is not allowed in a .ts file. Rename the file to .tsx.".to_owned();
            return (with_jsx, vec![Problem { at: first.at, message }]);
        }
    }
    (parsed, problems)
}

fn exported_names(module: &ModuleRecord) -> Vec<String> {
    let entries = module.local_export_entries.iter().chain(module.indirect_export_entries.iter());
    let mut names: Vec<String> = entries
        .filter_map(|entry| match &entry.export_name {
            ExportExportName::Name(exported) => Some(exported.name.as_str().to_owned()),
            ExportExportName::Default(_) => Some("default".to_owned()),
            ExportExportName::Null => None,
        })
        .collect();
    names.sort();
    names.dedup();
    names
}

fn gather_facts<'a>(program: &'a Program<'a>, lines: &LineIndex, analysis: &mut Analysis) -> Scoping {
    let built = SemanticBuilder::new()
        .with_check_syntax_error(true)
        .with_build_nodes(true)
        // The transformer cannot tell string members of an enum from numeric ones without it.
        .with_enum_eval(true)
        .build(program);
    let semantic = built.semantic;
    analysis.problems.extend(problems::from_diagnostics(&built.diagnostics, lines));
    analysis.problems.extend(problems::unsupported_syntax(&semantic, lines));
    analysis.imports = imports::collect(&semantic, lines);
    analysis.free_names = free_names::collect(&semantic, lines);
    analysis.elements = elements::collect(&semantic, lines);
    analysis.junk_spellings = literals::with_junk(&semantic);
    semantic.into_scoping()
}
