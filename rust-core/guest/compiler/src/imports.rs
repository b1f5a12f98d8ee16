//! Lists what a file takes from other modules, and whether as a value or only as a type.

use std::collections::BTreeSet;

use graft_protocol::{Import, Name};
use oxc_ast::{
    AstKind,
    ast::{
        BindingIdentifier, Expression, ImportDeclaration, ImportDeclarationSpecifier, Statement,
        StringLiteral,
    },
};
use oxc_semantic::Semantic;
use oxc_span::GetSpan;
use oxc_syntax::reference::Reference;

use crate::{elements::is_in_closing_tag, positions::LineIndex};

pub fn collect(semantic: &Semantic, lines: &LineIndex) -> Vec<Import> {
    let statements = semantic.nodes().program().body.iter();
    statements.filter_map(|statement| from_statement(statement, semantic, lines)).collect()
}

fn from_statement(statement: &Statement, semantic: &Semantic, lines: &LineIndex) -> Option<Import> {
    match statement {
        Statement::ImportDeclaration(declaration) => Some(from_declaration(declaration, semantic, lines)),
        Statement::ExportFromDeclaration(export) => {
            let mut import = without_names(&export.source, lines);
            for specifier in &export.specifiers {
                let name = lines.name(specifier.local.span(), specifier.local.name().as_str());
                add(&mut import, name, export.export_kind.is_type() || specifier.export_kind.is_type());
            }
            Some(import)
        }
        Statement::ExportAllDeclaration(export) => {
            Some(Import { exports_all: export.exported.is_none(), ..without_names(&export.source, lines) })
        }
        _ => None,
    }
}

fn from_declaration(declaration: &ImportDeclaration, semantic: &Semantic, lines: &LineIndex) -> Import {
    let mut import = without_names(&declaration.source, lines);
    let all_are_types = declaration.import_kind.is_type();
    for specifier in declaration.specifiers.iter().flatten() {
        let uses = references(specifier.local(), semantic);
        // An unused name counts as a value, so that a misspelt one is still reported.
        let is_type = all_are_types || (!uses.is_empty() && !uses.iter().any(|it| it.is_value()));
        match specifier {
            ImportDeclarationSpecifier::ImportSpecifier(named) => {
                let name = lines.name(named.imported.span(), named.imported.name().as_str());
                add(&mut import, name, is_type || named.import_kind.is_type());
            }
            ImportDeclarationSpecifier::ImportDefaultSpecifier(default) => {
                add(&mut import, lines.name(default.span, "default"), is_type);
            }
            ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => {
                for reference in uses {
                    if let Some(name) = member_taken(reference, semantic, lines) {
                        add(&mut import, name, all_are_types || !reference.is_value());
                    }
                }
            }
        }
    }
    let values: BTreeSet<&str> = import.names.iter().map(|name| name.name.as_str()).collect();
    import.type_names.retain(|name| !values.contains(name.name.as_str()));
    import.names.sort_by_key(|name| name.at);
    import.type_names.sort_by_key(|name| name.at);
    import
}

fn references<'s>(binding: &BindingIdentifier, semantic: &'s Semantic) -> Vec<&'s Reference> {
    let symbol = binding.symbol_id.get();
    symbol.map(|symbol| semantic.scoping().get_resolved_references(symbol).collect()).unwrap_or_default()
}

/// The `name` of `namespace.name`, given the reference to `namespace`.
fn member_taken(namespace: &Reference, semantic: &Semantic, lines: &LineIndex) -> Option<Name> {
    let (id, nodes) = (namespace.node_id(), semantic.nodes());
    match nodes.parent_kind(id) {
        AstKind::StaticMemberExpression(member) => {
            Some(lines.name(member.property.span, member.property.name.as_str()))
        }
        AstKind::ComputedMemberExpression(member) => match &member.expression {
            Expression::StringLiteral(key) => Some(lines.name(key.span, key.value.as_str())),
            _ => None,
        },
        AstKind::JSXMemberExpression(member) if !is_in_closing_tag(id, nodes) => {
            Some(lines.name(member.property.span, member.property.name.as_str()))
        }
        AstKind::TSQualifiedName(name) => Some(lines.name(name.right.span, name.right.name.as_str())),
        _ => None,
    }
}

fn without_names(source: &StringLiteral, lines: &LineIndex) -> Import {
    Import {
        at: lines.position(source.span.start),
        specifier: source.value.as_str().to_owned(),
        names: Vec::new(),
        type_names: Vec::new(),
        exports_all: false,
    }
}

fn add(import: &mut Import, name: Name, is_type: bool) {
    let names = if is_type { &mut import.type_names } else { &mut import.names };
    names.push(name);
}
