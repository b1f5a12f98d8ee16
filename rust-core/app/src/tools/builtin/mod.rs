//! The core tools, one to a file. None approves, reverts or discards.

mod dyn_copy;
mod dyn_data;
mod dyn_delete;
mod dyn_diff;
mod dyn_edit;
mod dyn_files;
mod dyn_help;
mod dyn_propose;
mod dyn_read;
mod dyn_reset;
mod dyn_review;
mod dyn_status;
mod dyn_try;
mod dyn_write;
mod http_get;
mod plugin_define;
mod plugin_inspect_list;
mod plugin_inspect_query;
mod plugin_inspect_self;
mod plugin_invoke;
mod plugin_run;
mod plugin_stop;
mod plugin_undefine;

use std::sync::LazyLock;

use super::core_tool::{CoreTool, Entry};

/// The loop offers this one itself.
const READ_OUTPUT: &str = "read_output";

/// In the order in which the model is told of them.
pub(super) fn all() -> &'static [Entry] {
    static ALL: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        vec![
            Entry::of::<dyn_help::DynHelp>(),
            Entry::of::<dyn_files::DynFiles>(),
            Entry::of::<dyn_read::DynRead>(),
            Entry::of::<dyn_write::DynWrite>(),
            Entry::of::<dyn_edit::DynEdit>(),
            Entry::of::<dyn_copy::DynCopy>(),
            Entry::of::<dyn_delete::DynDelete>(),
            Entry::of::<dyn_reset::DynReset>(),
            Entry::of::<dyn_propose::DynPropose>(),
            Entry::of::<dyn_try::DynTry>(),
            Entry::of::<dyn_review::DynReview>(),
            Entry::of::<dyn_status::DynStatus>(),
            Entry::of::<dyn_diff::DynDiff>(),
            Entry::of::<dyn_data::DynData>(),
            Entry::of::<http_get::HttpGet>(),
            Entry::of::<plugin_define::PluginDefine>(),
            Entry::of::<plugin_run::PluginRun>(),
            Entry::of::<plugin_invoke::PluginInvoke>(),
            Entry::of::<plugin_stop::PluginStop>(),
            Entry::of::<plugin_undefine::PluginUndefine>(),
            Entry::of::<plugin_inspect_list::PluginInspectList>(),
            Entry::of::<plugin_inspect_query::PluginInspectQuery>(),
            Entry::of::<plugin_inspect_self::PluginInspectSelf>(),
        ]
    });
    &ALL
}

pub(super) fn find(name: &str) -> Option<&'static Entry> {
    all().iter().find(|tool| tool.spec.name == name)
}

/// Whether a call of that tool is likely to be followed by a proposal.
pub fn writes_code(name: &str) -> bool {
    [dyn_write::DynWrite::NAME, dyn_edit::DynEdit::NAME].contains(&name)
}

/// The names that no Dyn tool may take.
pub fn reserved_names() -> Vec<String> {
    all().iter().map(|tool| tool.spec.name.clone()).chain([READ_OUTPUT.into()]).collect()
}

pub(super) fn is_reserved(name: &str) -> bool {
    name == READ_OUTPUT || find(name).is_some()
}
