//! Makes the constant options of `localeCompare` and its kin once. In a sort, making them costs more than comparing.

use oxc_allocator::Allocator;
use oxc_ast::ast::{Argument, CallExpression, Expression, ObjectExpression, ObjectPropertyKind, Program};
use oxc_ast::builder::AstBuilder;
use oxc_ast_visit::{VisitMut, walk_mut};
use serde_json::{Map, Value};

/// These only read their last argument.
const METHODS: [&str; 4] = ["localeCompare", "toLocaleString", "toLocaleDateString", "toLocaleTimeString"];

/// Gives the declarations that the program now needs. They are hoisted, so they can follow it.
pub fn hoist<'a>(allocator: &'a Allocator, program: &mut Program<'a>) -> String {
    let mut hoister = Hoister { allocator, declarations: Vec::new() };
    hoister.visit_program(program);
    hoister.declarations.concat()
}

struct Hoister<'a> {
    allocator: &'a Allocator,
    declarations: Vec<String>,
}

impl<'a> VisitMut<'a> for Hoister<'a> {
    fn visit_call_expression(&mut self, call: &mut CallExpression<'a>) {
        walk_mut::walk_call_expression(self, call);
        if matches!(&call.callee, Expression::StaticMemberExpression(it) if METHODS.contains(&it.property.name.as_str()))
            && let Some(last) = call.arguments.last_mut()
            && let Argument::ObjectExpression(object) = last
            && let Some(json) = as_json(object)
        {
            let (span, builder) = (object.span, AstBuilder::new(self.allocator));
            let name: &'a str =
                self.allocator.alloc_str(&format!("__graftOptions{}", self.declarations.len()));
            self.declarations.push(format!(
                "\nvar {name}Made; function {name}() {{ return {name}Made ??= ({{}}).constructor.freeze({json}); }}"
            ));
            let (maker, none): (_, [Argument<'a>; 0]) =
                (Expression::new_identifier(span, name, &builder), []);
            *last = Expression::new_call_expression(span, maker, None, none, false, &builder).into();
        }
    }
}

/// None unless every value is a literal.
fn as_json(object: &ObjectExpression) -> Option<Value> {
    let field = |property: &ObjectPropertyKind| {
        let ObjectPropertyKind::ObjectProperty(property) = property else { return None };
        let value = match &property.value {
            Expression::StringLiteral(text) => Value::from(text.value.as_str()),
            Expression::BooleanLiteral(flag) => flag.value.into(),
            Expression::NumericLiteral(number) if number.value.is_finite() => number.value.into(),
            _ => return None,
        };
        Some((property.key.static_name()?.into_owned(), value))
    };
    object.properties.iter().map(field).collect::<Option<Map<_, _>>>().map(Value::Object)
}
