//! Lowers TypeScript and JSX to JavaScript, and prints it with the source line of each part.

use std::path::{Path, PathBuf};

use graft_protocol::{Mapping, Problem};
use oxc_allocator::Allocator;
use oxc_ast::ast::Program;
use oxc_codegen::{Codegen, CodegenOptions, CommentOptions};
use oxc_semantic::Scoping;
use oxc_transformer::{JsxOptions, JsxRuntime, TransformOptions, Transformer};

use crate::{positions::LineIndex, problems};

/// oxc appends `/jsx-dev-runtime`, which makes [`graft_protocol::JSX_RUNTIME`].
const JSX_IMPORT_SOURCE: &str = "graft";

pub fn transform<'a>(
    allocator: &'a Allocator,
    program: &mut Program<'a>,
    scoping: Scoping,
    path: &str,
    lines: &LineIndex,
) -> Vec<Problem> {
    // A `@jsx…` pragma in a comment would override the options.
    program.comments.clear();
    program.hashbang = None;
    let jsx = JsxOptions {
        jsx_plugin: true,
        runtime: JsxRuntime::Automatic,
        development: true,
        import_source: Some(JSX_IMPORT_SOURCE.to_owned()),
        ..JsxOptions::disable()
    };
    let options = TransformOptions { jsx, ..TransformOptions::default() };
    let transformed =
        Transformer::new(allocator, Path::new(path), &options).build_with_scoping(scoping, program);
    // Its warnings count too: each stands for code that it could not translate.
    problems::from_diagnostics(&transformed.diagnostics, lines)
}

pub fn print(program: &Program, path: &str, source_lines: &LineIndex) -> (String, Vec<Mapping>) {
    let options = CodegenOptions {
        comments: CommentOptions::disabled(),
        // Nobody reads it, and QuickJS scans nested brackets many times over.
        indent_width: 0,
        source_map_path: Some(PathBuf::from(path)),
        ..CodegenOptions::default()
    };
    let printed = Codegen::new().with_options(options).build(program);
    let printed_lines = LineIndex::of_utf16(&printed.code);
    let tokens = printed.map.iter().flat_map(|map| map.get_tokens());
    let mut mappings: Vec<Mapping> = tokens
        .filter_map(|token| {
            let generated = printed_lines.source_map_position(token.get_dst_line(), token.get_dst_col())?;
            let source = source_lines.source_map_position(token.get_src_line(), 0)?;
            Some(Mapping(generated.line, generated.column, source.line))
        })
        .collect();
    mappings.sort_by_key(|&Mapping(line, column, _)| (line, column));
    mappings.dedup_by_key(|&mut Mapping(line, _, source_line)| (line, source_line));
    (printed.code, mappings)
}
