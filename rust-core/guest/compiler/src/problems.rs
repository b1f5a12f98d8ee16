//! What is wrong with a file on its own: oxc's diagnostics, and syntax that Graft does not run.

use graft_protocol::Problem;
use oxc_ast::AstKind;
use oxc_diagnostics::{Diagnostics, OxcDiagnostic};
use oxc_semantic::Semantic;
use oxc_span::GetSpan;

use crate::positions::LineIndex;

const RESERVED_PREFIX: &str = "__graft";
const RESERVED_NAME: &str = "Names that start with `__graft` are reserved. Choose another name.";

pub fn from_diagnostics(diagnostics: &Diagnostics, lines: &LineIndex) -> Vec<Problem> {
    diagnostics.iter().map(|diagnostic| from_diagnostic(diagnostic, lines)).collect()
}

fn from_diagnostic(diagnostic: &OxcDiagnostic, lines: &LineIndex) -> Problem {
    let labels = &diagnostic.labels;
    let label = labels.iter().find(|label| label.primary()).or(labels.last());
    let text = match &diagnostic.help {
        Some(help) => format!("{}. {help}", diagnostic.message.trim_end_matches('.')),
        None => diagnostic.message.to_string(),
    };
    Problem {
        at: lines.position(label.map_or(0, |label| label.offset())),
        message: text.split_whitespace().collect::<Vec<_>>().join(" "),
    }
}

/// Three backticks would be read as templates, and give errors that point anywhere else.
pub fn markdown_fence(text: &str, lines: &LineIndex) -> Option<Problem> {
    let code = text.trim_start();
    code.starts_with("```").then(|| Problem {
        at: lines.position((text.len() - code.len()) as u32),
        message: "The source is inside a Markdown fence. Remove the lines of three backticks.".into(),
    })
}

pub fn unsupported_syntax(semantic: &Semantic, lines: &LineIndex) -> Vec<Problem> {
    let problems = semantic.nodes().iter().filter_map(|node| {
        let message = objection(node.kind())?.to_owned();
        Some(Problem { at: lines.position(node.kind().span().start), message })
    });
    problems.collect()
}

fn objection(kind: AstKind) -> Option<&'static str> {
    Some(match kind {
        AstKind::ImportExpression(_) => {
            "Dynamic `import()` is not allowed. Write `import { name } from \"…\"` at the top of the file."
        }
        AstKind::TSExternalModuleReference(_) => {
            "`import x = require()` is not supported. Write `import * as x from \"…\"`."
        }
        AstKind::TSExportAssignment(_) => "`export =` is not supported. Write `export default`.",
        AstKind::ImportMeta(_) => "`import.meta` is not available. Write the value as a constant.",
        AstKind::ImportDeclaration(import) if import.phase.is_some() => {
            "`import defer` and `import source` are not supported. Write a plain `import`."
        }
        AstKind::Decorator(_) => "Decorators are not supported. Call the function directly.",
        AstKind::AccessorProperty(_) => {
            "`accessor` fields are not supported. Write a plain field, or a getter and a setter."
        }
        AstKind::BindingIdentifier(it) if it.name.as_str().starts_with(RESERVED_PREFIX) => RESERVED_NAME,
        AstKind::IdentifierReference(it) if it.name.as_str().starts_with(RESERVED_PREFIX) => RESERVED_NAME,
        _ => return None,
    })
}
