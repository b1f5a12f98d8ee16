//! A plausible value for a JSON Schema, which stands in for a model's answer.

use serde_json::{Map, Value, json};

const MAX_DEPTH: usize = 8;
const MAX_ITEMS: u64 = 20;
const TEXTS: [&str; 3] = ["Sesame", "Lake view", "Rosalind"];

/// Each `turn` gives other values. None for a schema that asks for more than types, ranges and choices.
pub fn fitting(schema: &Value, turn: usize) -> Option<Value> {
    value_for(schema, "", turn, 0)
}

/// `name` is that of the field that holds it.
fn value_for(schema: &Value, name: &str, turn: usize, depth: usize) -> Option<Value> {
    if depth > MAX_DEPTH || ["$ref", "allOf", "pattern"].iter().any(|word| schema.get(word).is_some()) {
        return None;
    }
    let one_of = |word: &str| schema[word].as_array().and_then(|all| all.get(turn % all.len().max(1)));
    if let Some(value) = schema.get("const").or(one_of("enum")) {
        return Some(value.clone());
    }
    if let Some(choice) = one_of("anyOf").or(one_of("oneOf")) {
        return value_for(choice, name, turn, depth + 1);
    }
    Some(match one_of("type").unwrap_or(&schema["type"]).as_str()? {
        "object" => {
            let field = |(name, schema): (&String, _)| {
                Some((name.clone(), value_for(schema, name, turn, depth + 1)?))
            };
            let fields = schema["properties"].as_object().into_iter().flatten().map(field);
            fields.collect::<Option<Map<_, _>>>()?.into()
        }
        "array" => {
            let bound = |word: &str| schema[word].as_u64();
            let count = bound("minItems").unwrap_or(0).max(2).min(bound("maxItems").unwrap_or(u64::MAX));
            // Lists within lists would multiply.
            let item = |index| value_for(&schema["items"], name, turn + index as usize, depth + 3);
            (count <= MAX_ITEMS).then(|| (0..count).map(item).collect::<Option<Vec<_>>>())??.into()
        }
        "integer" | "number" => number(schema, turn)?,
        "string" => text(schema, name, turn).into(),
        "boolean" => turn.is_multiple_of(2).into(),
        _ => Value::Null,
    })
}

/// It is small, since it may be an index.
fn number(schema: &Value, turn: usize) -> Option<Value> {
    let bound = |word: &str| schema[word].as_f64();
    let least = bound("minimum").or(bound("exclusiveMinimum").map(|it| it + 1.0)).unwrap_or(f64::MIN).ceil();
    let most = bound("maximum").or(bound("exclusiveMaximum").map(|it| it - 1.0)).unwrap_or(f64::MAX).floor();
    (least <= most).then(|| json!((turn.is_multiple_of(2) as u8 as f64).clamp(least, most) as i64))
}

/// A model goes by a field's name and description too.
fn text(schema: &Value, name: &str, turn: usize) -> String {
    let hints = [
        name,
        schema["format"].as_str().unwrap_or_default(),
        schema["description"].as_str().unwrap_or_default(),
    ];
    let hints = hints.join(" ").to_lowercase();
    let is_about = |words: &[&str]| words.iter().any(|word| hints.contains(word));
    match () {
        () if is_about(&["date-time", "timestamp"]) => "2026-03-29T08:00:00Z".into(),
        () if is_about(&["date", "day", "due", "yyyy"]) => "2026-03-29".into(),
        () if is_about(&["time", "hh:mm"]) => "08:30".into(),
        () if is_about(&["url", "uri"]) => "https://example.com/".into(),
        () => format!("{}{}", TEXTS[turn % TEXTS.len()], "s".repeat(turn / TEXTS.len() % 40)),
    }
}

#[cfg(test)]
mod tests {
    use graft_sandbox::Parameters;

    use super::*;

    #[test]
    fn what_is_made_up_fits_its_schema() {
        let item = json!({ "type": "object", "required": ["name", "kcal", "meal"], "properties": {
            "name": { "type": "string" },
            "kcal": { "type": "integer", "minimum": 50, "exclusiveMaximum": 900 },
            "meal": { "enum": ["lunch", "supper"] },
            "note": { "type": ["string", "null"] },
        } });
        let schema = json!({ "type": "array", "minItems": 3, "uniqueItems": true, "items": item });
        for turn in 0..6 {
            Parameters::of_any_value(&schema).unwrap().check(&fitting(&schema, turn).unwrap()).unwrap();
        }
        assert_eq!(fitting(&json!({ "type": "string", "pattern": "^[A-Z]{3}$" }), 0), None);
    }
}
