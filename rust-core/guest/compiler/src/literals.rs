//! Finds the texts in a file that spell a word such as `undefined`. A screen may then show that on purpose.

use graft_protocol::Junk;
use oxc_ast::AstKind;
use oxc_semantic::Semantic;

pub fn with_junk(semantic: &Semantic) -> Vec<String> {
    let nodes = semantic.nodes();
    let texts = nodes.iter_enumerated().filter_map(|(id, node)| match (node.kind(), nodes.parent_kind(id)) {
        (AstKind::StringLiteral(_), AstKind::BinaryExpression(test)) if test.operator.is_equality() => None,
        (AstKind::StringLiteral(literal), _) => Some(literal.value.as_str()),
        (AstKind::TemplateElement(element), _) => element.value.cooked.map(|text| text.as_str()),
        (AstKind::JSXText(text), _) => Some(text.value.as_str()),
        _ => None,
    });
    Junk::spellings(texts)
}
