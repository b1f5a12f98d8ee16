//! The agent's system prompt. Its list of widgets comes from their one definition.

use graft_widgets::{CATALOGUE, COMMON_PROPS, Definition, PropDefinition};

/// What `dyn_help` adds to the guide, by topic.
pub(crate) const HELP: [(&str, &str); 5] = [
    ("closed", include_str!("help/closed.md")),
    ("drawing", include_str!("help/drawing.md")),
    ("files", include_str!("help/files.md")),
    ("phone", include_str!("help/phone.md")),
    ("sharing", include_str!("help/sharing.md")),
];

pub fn guide() -> String {
    let widgets: Vec<String> = CATALOGUE.iter().map(widget).collect();
    include_str!("guide.md")
        .replace("{{WIDGETS}}", &widgets.join("\n"))
        .replace("{{COMMON_PROPS}}", &props(COMMON_PROPS.iter()))
}

/// The part of the guide that says how an app's code behaves.
pub(crate) fn sdk_guide() -> String {
    let guide = guide();
    guide[guide.find("# The module").unwrap_or(0)..].into()
}

fn widget(definition: &Definition) -> String {
    format!("- `{}`: {} {}", definition.name, definition.about, props(definition.public_props()))
        .trim_end()
        .into()
}

fn props<'a>(props: impl Iterator<Item = &'a PropDefinition>) -> String {
    let described = |&PropDefinition { name, type_text, .. }: &PropDefinition| {
        let brief = type_text.replace('"', "").replace(" | ", "|").replace(": string)", ")");
        match (type_text, brief.strip_suffix(" => void")) {
            ("string" | "boolean" | "() => void", _) => name.to_owned(),
            ("number", _) if name != "value" => name.to_owned(),
            (_, Some(parameters)) => format!("{name}{parameters}"),
            _ => format!("{name}: {brief}"),
        }
    };
    let mut props: Vec<String> = props.filter(|prop| prop.name != "children").map(described).collect();
    props.dedup();
    props.join(", ")
}
