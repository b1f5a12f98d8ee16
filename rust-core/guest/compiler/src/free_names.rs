//! Finds the values that a file expects to be global.

use std::collections::BTreeMap;

use graft_protocol::Name;
use oxc_ast::{AstKind, ast::IdentifierReference};
use oxc_semantic::{AstNodes, Scoping, Semantic};
use oxc_syntax::{node::NodeId, operator::UnaryOperator, symbol::SymbolId};

use crate::{elements::is_in_closing_tag, positions::LineIndex};

const USES_PER_NAME: u32 = 10;

pub fn collect(semantic: &Semantic, lines: &LineIndex) -> Vec<Name> {
    let mut names = Vec::new();
    for (id, node) in semantic.nodes().iter_enumerated() {
        if let AstKind::IdentifierReference(identifier) = node.kind()
            && is_undeclared_value(identifier, semantic.scoping())
            && !is_exempt(identifier, id, semantic.nodes())
        {
            names.push(lines.name(identifier.span, identifier.name.as_str()));
        }
    }
    names.sort_by_key(|name| name.at);
    let mut uses = BTreeMap::<String, u32>::new();
    names.retain(|name| {
        let count = uses.entry(name.name.clone()).or_default();
        *count += 1;
        *count <= USES_PER_NAME
    });
    names
}

fn is_undeclared_value(identifier: &IdentifierReference, scoping: &Scoping) -> bool {
    identifier.reference_id.get().is_some_and(|id| {
        let reference = scoping.get_reference(id);
        reference.is_value() && reference.symbol_id().is_none_or(|symbol| is_only_ambient(symbol, scoping))
    })
}

/// `declare const x` leaves nothing behind at run time.
fn is_only_ambient(symbol: SymbolId, scoping: &Scoping) -> bool {
    scoping.symbol_flags(symbol).is_ambient()
        && scoping.symbol_redeclarations(symbol).iter().all(|declaration| declaration.flags.is_ambient())
}

fn is_exempt(identifier: &IdentifierReference, id: NodeId, nodes: &AstNodes) -> bool {
    let user = nodes.ancestor_kinds(id).find(|kind| !matches!(kind, AstKind::ParenthesizedExpression(_)));
    let is_typeof_operand =
        matches!(user, Some(AstKind::UnaryExpression(unary)) if unary.operator == UnaryOperator::Typeof);
    let is_own_arguments = identifier.name.as_str() == "arguments"
        && nodes.ancestor_kinds(id).any(|kind| matches!(kind, AstKind::Function(_)));
    is_typeof_operand || is_own_arguments || is_in_closing_tag(id, nodes)
}
