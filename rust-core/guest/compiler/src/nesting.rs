//! Refuses a source that nests so deep that a later pass could overflow its stack.

use std::mem;

use graft_protocol::{Problem, SOURCE_NESTING};
use oxc_ast::ast::{
    AssignmentTarget, BindingPattern, Expression, JSXElement, JSXFragment, JSXMemberExpression, Program,
    Statement, TSImportTypeQualifiedName, TSNamespaceDeclaration, TSQualifiedName, TSType,
};
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};

use crate::positions::LineIndex;

const TOO_DEEP: &str =
    "The source is nested more than 1,000 levels deep. Split it into smaller expressions and functions.";
const _: () = assert!(SOURCE_NESTING == 1_000, "the message names the limit");

pub fn check(program: &Program, lines: &LineIndex) -> Option<Problem> {
    let mut gauge = DepthGauge::default();
    gauge.visit_program(program);
    gauge.too_deep.map(|span| Problem { at: lines.position(span.start), message: TOO_DEEP.to_owned() })
}

/// Every way in which the tree can recurse passes through [`DepthGauge::descend`].
#[derive(Default)]
struct DepthGauge {
    depth: u32,
    /// The nearest statement is an `if` or a loop, which is one level together with its block.
    in_control_statement: bool,
    too_deep: Option<Span>,
}

impl DepthGauge {
    fn descend(&mut self, span: Span, walk_children: impl FnOnce(&mut Self)) {
        if self.depth >= SOURCE_NESTING {
            self.too_deep = self.too_deep.or(Some(span));
            return;
        }
        self.depth += 1;
        walk_children(self);
        self.depth -= 1;
    }
}

impl<'a> Visit<'a> for DepthGauge {
    fn visit_statement(&mut self, it: &Statement<'a>) {
        let is_level = match it {
            Statement::BlockStatement(_) => !self.in_control_statement,
            // These nest only through something that is counted itself.
            Statement::ExpressionStatement(_)
            | Statement::ReturnStatement(_)
            | Statement::ThrowStatement(_)
            | Statement::VariableDeclaration(_)
            | Statement::TSNamespaceDeclaration(_) => false,
            _ => true,
        };
        let is_control = matches!(it, Statement::IfStatement(_)) || it.is_iteration_statement();
        let outer = mem::replace(&mut self.in_control_statement, is_control);
        if is_level {
            self.descend(it.span(), |gauge| walk::walk_statement(gauge, it));
        } else {
            walk::walk_statement(self, it);
        }
        self.in_control_statement = outer;
    }

    fn visit_expression(&mut self, it: &Expression<'a>) {
        match it {
            // Counted below, since a child element is not an expression.
            Expression::JSXElement(_) | Expression::JSXFragment(_) => walk::walk_expression(self, it),
            _ => self.descend(it.span(), |gauge| walk::walk_expression(gauge, it)),
        }
    }

    fn visit_binding_pattern(&mut self, it: &BindingPattern<'a>) {
        match it {
            BindingPattern::AssignmentPattern(_) => walk::walk_binding_pattern(self, it),
            _ => self.descend(it.span(), |gauge| walk::walk_binding_pattern(gauge, it)),
        }
    }

    fn visit_assignment_target(&mut self, it: &AssignmentTarget<'a>) {
        self.descend(it.span(), |gauge| walk::walk_assignment_target(gauge, it));
    }

    fn visit_jsx_element(&mut self, it: &JSXElement<'a>) {
        self.descend(it.span(), |gauge| walk::walk_jsx_element(gauge, it));
    }

    fn visit_jsx_fragment(&mut self, it: &JSXFragment<'a>) {
        self.descend(it.span(), |gauge| walk::walk_jsx_fragment(gauge, it));
    }

    fn visit_jsx_member_expression(&mut self, it: &JSXMemberExpression<'a>) {
        self.descend(it.span(), |gauge| walk::walk_jsx_member_expression(gauge, it));
    }

    fn visit_ts_type(&mut self, it: &TSType<'a>) {
        self.descend(it.span(), |gauge| walk::walk_ts_type(gauge, it));
    }

    fn visit_ts_qualified_name(&mut self, it: &TSQualifiedName<'a>) {
        self.descend(it.span(), |gauge| walk::walk_ts_qualified_name(gauge, it));
    }

    fn visit_ts_import_type_qualified_name(&mut self, it: &TSImportTypeQualifiedName<'a>) {
        self.descend(it.span(), |gauge| walk::walk_ts_import_type_qualified_name(gauge, it));
    }

    fn visit_ts_namespace_declaration(&mut self, it: &TSNamespaceDeclaration<'a>) {
        self.descend(it.span(), |gauge| walk::walk_ts_namespace_declaration(gauge, it));
    }
}
