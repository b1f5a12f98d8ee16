//! Gives each JSX element and each `throw` its place in the source, as `"path:line"`, and has loops note theirs.

use graft_protocol::THROW_MARKER;
use oxc_allocator::{Allocator, ArenaVec, ReplaceWith};
use oxc_ast::{
    ast::{
        Argument, BindingPattern, CallExpression, Expression, ImportDeclarationSpecifier, Program, Statement,
        ThrowStatement,
    },
    builder::AstBuilder,
};
use oxc_ast_visit::{VisitMut, walk_mut};
use oxc_span::{SPAN, Span};

use crate::positions::LineIndex;

/// The type, the props and the key.
const KEPT_JSX_ARGUMENTS: usize = 3;

pub fn add_places<'a>(allocator: &'a Allocator, program: &mut Program<'a>, path: &str, lines: &LineIndex) {
    // `createElement`, the fallback for a key after a spread, still reads the file's name.
    if generated_import(program, "createElement").is_none() {
        program.body.retain(|statement| !is_generated_file_name(statement));
    }
    let jsx_function = generated_import(program, "jsxDEV");
    let marks_throws = !path.starts_with('@');
    PlaceWriter { allocator, path, lines, jsx_function, marks_throws }.visit_program(program);
}

/// The local name, unique in the file, under which the transformer imported `name`.
fn generated_import<'a>(program: &Program<'a>, name: &str) -> Option<&'a str> {
    program.body.iter().find_map(|statement| {
        let Statement::ImportDeclaration(import) = statement else { return None };
        import.specifiers.iter().flatten().find_map(|specifier| match specifier {
            ImportDeclarationSpecifier::ImportSpecifier(named)
                if named.local.span.is_unspanned() && named.imported.name().as_str() == name =>
            {
                Some(named.local.name.as_str())
            }
            _ => None,
        })
    })
}

fn is_generated_file_name(statement: &Statement) -> bool {
    let Statement::VariableDeclaration(variables) = statement else { return false };
    variables.declarations.iter().any(|variable| {
        matches!(&variable.id, BindingPattern::BindingIdentifier(id)
            if id.span.is_unspanned() && id.name.as_str().starts_with("_jsxFileName"))
    })
}

struct PlaceWriter<'a, 'file> {
    allocator: &'a Allocator,
    path: &'file str,
    lines: &'file LineIndex,
    jsx_function: Option<&'a str>,
    /// Not in the SDK's own files: the place that matters is in the code that called them.
    marks_throws: bool,
}

impl<'a> PlaceWriter<'a, '_> {
    fn place(&self, span: Span) -> Argument<'a> {
        let place = format!("{}:{}", self.path, self.lines.position(span.start).line);
        let place: &'a str = self.allocator.alloc_str(&place);
        Argument::new_string_literal(SPAN, place, None, &AstBuilder::new(self.allocator))
    }
}

impl<'a> VisitMut<'a> for PlaceWriter<'a, '_> {
    fn visit_call_expression(&mut self, call: &mut CallExpression<'a>) {
        if matches!(&call.callee, Expression::Identifier(callee) if Some(callee.name.as_str()) == self.jsx_function)
        {
            let place = self.place(call.span);
            call.arguments.truncate(KEPT_JSX_ARGUMENTS);
            call.arguments.push(place);
        }
        walk_mut::walk_call_expression(self, call);
    }

    /// QuickJS notes a frame's line only at a call, so an endless loop that makes none would be blamed on an earlier
    /// line. A call that does nothing goes before each.
    fn visit_statements(&mut self, statements: &mut ArenaVec<'a, Statement<'a>>) {
        walk_mut::walk_statements(self, statements);
        let builder = AstBuilder::new(self.allocator);
        for index in (0..statements.len()).rev().filter(|_| self.marks_throws) {
            let span = match &statements[index] {
                Statement::WhileStatement(it) => it.span,
                Statement::DoWhileStatement(it) => it.span,
                Statement::ForStatement(it) => it.span,
                _ => continue,
            };
            let marker = Expression::new_identifier(span, THROW_MARKER, &builder);
            let nothing = [(); 2].map(|()| Argument::new_string_literal(span, "", None, &builder));
            let call = Expression::new_call_expression(span, marker, None, nothing, false, &builder);
            statements.insert(index, Statement::new_expression_statement(span, call, &builder));
        }
    }

    fn visit_throw_statement(&mut self, statement: &mut ThrowStatement<'a>) {
        walk_mut::walk_throw_statement(self, statement);
        if self.marks_throws {
            let builder = AstBuilder::new(self.allocator);
            let marker = Expression::new_identifier(SPAN, THROW_MARKER, &builder);
            let place = self.place(statement.span);
            statement.argument.replace_with(|thrown| {
                Expression::new_call_expression(
                    SPAN,
                    marker,
                    None,
                    [Argument::from(thrown), place],
                    false,
                    &builder,
                )
            });
        }
    }
}
