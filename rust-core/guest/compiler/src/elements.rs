//! Lists the JSX elements whose tags come from outside the file, with their props.

use graft_protocol::{Element, Name};
use oxc_ast::{
    AstKind,
    ast::{
        IdentifierReference, JSXAttributeItem, JSXAttributeName, JSXElementName, JSXMemberExpressionObject,
    },
};
use oxc_semantic::{AstNodes, Semantic};
use oxc_span::GetSpan;
use oxc_syntax::node::NodeId;

use crate::positions::LineIndex;

pub fn collect(semantic: &Semantic, lines: &LineIndex) -> Vec<Element> {
    let elements = semantic.nodes().iter().filter_map(|node| {
        let AstKind::JSXOpeningElement(opening) = node.kind() else { return None };
        let (tag, from) = foreign_tag(&opening.name, semantic)?;
        let props = opening.attributes.iter().filter_map(|item| prop_name(item, lines)).collect();
        Some(Element { tag: lines.name(opening.name.span(), &tag), from, props })
    });
    elements.collect()
}

/// A closing tag repeats a name without being another use of it.
pub fn is_in_closing_tag(identifier: NodeId, nodes: &AstNodes) -> bool {
    let tag = nodes.ancestor_kinds(identifier).find(|kind| !matches!(kind, AstKind::JSXMemberExpression(_)));
    matches!(tag, Some(AstKind::JSXClosingElement(_)))
}

/// The tag's name, and the specifier that it was imported from.
fn foreign_tag(tag: &JSXElementName, semantic: &Semantic) -> Option<(String, Option<String>)> {
    match tag {
        JSXElementName::Identifier(_) | JSXElementName::NamespacedName(_) => Some((tag.to_string(), None)),
        JSXElementName::IdentifierReference(identifier) => {
            let (declaration, from) = imported_by(identifier, semantic)?;
            let name = match semantic.nodes().kind(declaration) {
                AstKind::ImportSpecifier(named) => named.imported.name().as_str(),
                AstKind::ImportDefaultSpecifier(_) => "default",
                _ => return None,
            };
            Some((name.to_owned(), Some(from)))
        }
        JSXElementName::MemberExpression(member) => {
            let JSXMemberExpressionObject::IdentifierReference(object) = &member.object else { return None };
            let (declaration, from) = imported_by(object, semantic)?;
            matches!(semantic.nodes().kind(declaration), AstKind::ImportNamespaceSpecifier(_))
                .then(|| (member.property.name.as_str().to_owned(), Some(from)))
        }
        JSXElementName::ThisExpression(_) => None,
    }
}

/// The node that declares an imported name, and the specifier of its module.
fn imported_by(identifier: &IdentifierReference, semantic: &Semantic) -> Option<(NodeId, String)> {
    let scoping = semantic.scoping();
    let symbol = scoping.get_reference(identifier.reference_id.get()?).symbol_id()?;
    let declaration = scoping.symbol_declaration(symbol);
    let AstKind::ImportDeclaration(import) = semantic.nodes().parent_kind(declaration) else { return None };
    Some((declaration, import.source.value.as_str().to_owned()))
}

fn prop_name(item: &JSXAttributeItem, lines: &LineIndex) -> Option<Name> {
    let JSXAttributeItem::Attribute(attribute) = item else { return None };
    Some(match &attribute.name {
        JSXAttributeName::Identifier(name) => lines.name(name.span, name.name.as_str()),
        JSXAttributeName::NamespacedName(name) => {
            lines.name(name.span, &format!("{}:{}", name.namespace, name.name))
        }
    })
}
