//! The core tools, as the model is told of them. None approves, reverts or discards.

use graft_agent::ToolSpec;
use graft_sandbox::Parameters;
use serde_json::{Map, Value, json};

use super::staging;
use crate::Core;
use crate::error::{GraftError, Result};

/// Kept free, so that no Dyn tool has to give up its name to a later Core.
const RESERVED: &str = "dyn_try dyn_data read_output http_get plugin_define plugin_run plugin_invoke plugin_stop \
    plugin_undefine plugin_inspect_list plugin_inspect_query plugin_inspect_self";

pub(super) struct CoreTool {
    pub name: &'static str,
    /// How the chat words a call.
    pub verb: &'static str,
    description: &'static str,
    /// Each with its JSON type. A name that ends in `?` is optional.
    parameters: &'static [(&'static str, &'static str)],
    run: fn(&Core, &Arguments<'_>) -> Result<String>,
}

pub(super) const CORE_TOOLS: &[CoreTool] = &[
    CoreTool {
        name: "dyn_files",
        verb: "List the files",
        description: "List the staged files, marking those that differ from the current generation.",
        parameters: &[],
        run: staging::files,
    },
    CoreTool {
        name: "dyn_read",
        verb: "Read",
        description: "Read a staged file, or that file in a given generation.",
        parameters: &[("path", "string"), ("generation?", "integer")],
        run: staging::read,
    },
    CoreTool {
        name: "dyn_write",
        verb: "Write",
        description: "Create or replace a staged file. Answers with the file's problems, if it has any.",
        parameters: &[("path", "string"), ("content", "string")],
        run: staging::write,
    },
    CoreTool {
        name: "dyn_edit",
        verb: "Edit",
        description: "Replace old_text, which must stand exactly once in a staged file, with new_text.",
        parameters: &[("path", "string"), ("old_text", "string"), ("new_text", "string")],
        run: staging::edit,
    },
    CoreTool {
        name: "dyn_copy",
        verb: "Copy",
        description: "Copy a file within staging, never overwriting. With a generation, bring a file or a whole folder \
                      back from there, replacing what is staged; `to` is then the same path unless given.",
        parameters: &[("from", "string"), ("to?", "string"), ("generation?", "integer")],
        run: staging::copy,
    },
    CoreTool {
        name: "dyn_delete",
        verb: "Delete",
        description: "Delete a staged file. An app's stored data is never deleted with it.",
        parameters: &[("path", "string")],
        run: staging::delete,
    },
    CoreTool {
        name: "dyn_reset",
        verb: "Drop the staged edits",
        description: "Drop every staged edit, so that staging is the current generation again.",
        parameters: &[],
        run: staging::reset,
    },
    CoreTool {
        name: "dyn_propose",
        verb: "Check and test the change",
        description: "Check, compile and test what is staged, and put it to the person for approval.",
        parameters: &[("rationale", "string")],
        run: staging::propose,
    },
    CoreTool {
        name: "dyn_status",
        verb: "Look at the status",
        description: "The current generation, a pending proposal, the apps, and the latest crashes and reverts.",
        parameters: &[],
        run: staging::status,
    },
    CoreTool {
        name: "dyn_diff",
        verb: "Look at the diff",
        description: "A unified diff of what is staged, or of what a given generation changed.",
        parameters: &[("generation?", "integer")],
        run: staging::diff,
    },
];

pub(crate) fn reserved_names() -> Vec<String> {
    CORE_TOOLS.iter().map(|tool| tool.name).chain(RESERVED.split(' ')).map(Into::into).collect()
}

/// Arguments that fit their tool's schema.
pub(super) struct Arguments<'a>(&'a Value);

impl Arguments<'_> {
    pub fn text(&self, name: &str) -> &str {
        self.0[name].as_str().unwrap_or_default()
    }

    pub fn generation(&self) -> Option<u32> {
        self.0["generation"].as_f64().map(|number| number as u32)
    }
}

impl CoreTool {
    /// They all read or change staging, so they keep the order in which they were asked.
    pub fn spec(&self) -> ToolSpec {
        ToolSpec {
            name: self.name.into(),
            description: self.description.into(),
            parameters: self.schema(),
            ordered: true,
        }
    }

    pub fn call(&self, core: &Core, arguments: &Value) -> Result<String> {
        // Models often send null for what they mean to leave out.
        let mut arguments = arguments.clone();
        arguments.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
        (Parameters::new(&self.schema()).and_then(|parameters| parameters.check(&arguments)))
            .map_err(|fault| GraftError::new("invalid_arguments", fault))?;
        (self.run)(core, &Arguments(&arguments))
    }

    fn schema(&self) -> Value {
        let property =
            |(name, kind): &(&str, &str)| (name.trim_end_matches('?').to_owned(), json!({ "type": kind }));
        let required: Vec<&str> =
            self.parameters.iter().map(|(name, _)| *name).filter(|name| !name.ends_with('?')).collect();
        json!({ "type": "object", "properties": self.parameters.iter().map(property).collect::<Map<_, _>>(), "required": required })
    }
}
