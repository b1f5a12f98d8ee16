//! Every widget, defined once. The shells' types, validation, the static check and the guide all come from here.

use serde_json::{Map, Value};

use super::color::{TINT, Tint};
use super::hints::{unknown_prop, unknown_widget};
use super::icon::{ICON, Icon};
use super::props::{
    ALIGNMENT, Alignment, BUTTON, BUTTON_VARIANT, ButtonVariant, FLAG, FRACTION, HANDLER, Kind, ON_CHECKED,
    ON_TEXT, POINTS, TEXT, TEXT_VARIANT, TRAILING_TEXT, TRAILING_WIDGET, TextVariant, WEIGHT,
};

pub struct Definition {
    pub name: &'static str,
    pub about: &'static str,
    pub holds: Holds,
    pub props: &'static [PropDefinition],
}

pub struct PropDefinition {
    pub name: &'static str,
    /// As TypeScript would write it.
    pub type_text: &'static str,
}

/// What a widget's children may be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Holds {
    Nothing,
    Widgets,
    /// Text, which becomes the prop of this name.
    Text(&'static str),
}

macro_rules! widgets {
    ($(
        #[doc = $about:literal]
        $name:ident holds $holds:expr => { $($prop:literal $field:ident: $type:ty = $kind:expr,)* }
    )*) => {
        /// A widget with its props. A handler is true where the app has one; a `u32` is another node's id.
        #[derive(Debug, Clone, PartialEq, uniffi::Enum)]
        pub enum Widget {
            $(#[doc = $about] $name { $($field: $type,)* },)*
        }

        pub const CATALOGUE: &[Definition] = &[$(Definition {
            name: stringify!($name),
            about: $about.trim_ascii(),
            holds: $holds,
            props: &[$(PropDefinition { name: $prop, type_text: $kind.type_text },)*],
        },)*];

        impl Widget {
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => stringify!($name),)*
                }
            }

            fn read(name: &str, props: &Map<String, Value>) -> Result<Self, String> {
                match name {
                    $(stringify!($name) => Ok(Self::$name { $($field: read_prop(name, props, $prop, &$kind)?,)* }),)*
                    _ => Err(unknown_widget(name)),
                }
            }
        }
    };
}

widgets! {
    /// A screen's root. It scrolls, and `action` stays in reach.
    Screen holds Holds::Widgets => {
        "title" title: Option<String> = TEXT,
        "action" action: Option<u32> = BUTTON,
        "keepAwake" keep_awake: bool = FLAG,
    }
    /// Children from top to bottom.
    Column holds Holds::Widgets => {
        "gap" gap: Option<f32> = POINTS,
        "padding" padding: Option<f32> = POINTS,
        "align" align: Option<Alignment> = ALIGNMENT,
        "justify" justify: Option<Alignment> = ALIGNMENT,
    }
    /// Children side by side.
    Row holds Holds::Widgets => {
        "gap" gap: Option<f32> = POINTS,
        "padding" padding: Option<f32> = POINTS,
        "align" align: Option<Alignment> = ALIGNMENT,
        "justify" justify: Option<Alignment> = ALIGNMENT,
        "wrap" wrap: bool = FLAG,
    }
    /// A raised group.
    Card holds Holds::Widgets => {
        "title" title: Option<String> = TEXT,
        "onPress" on_press: bool = HANDLER,
    }
    /// Rows that are drawn lazily. It may not be inside another list.
    List holds Holds::Widgets => {}
    /// One row of a list.
    ListItem holds Holds::Widgets => {
        "title" title: Option<String> = TEXT,
        "subtitle" subtitle: Option<String> = TEXT,
        "icon" icon: Option<Icon> = ICON,
        "trailing" trailing_text: Option<String> = TRAILING_TEXT,
        "trailing" trailing_node: Option<u32> = TRAILING_WIDGET,
        "onPress" on_press: bool = HANDLER,
        "onDelete" on_delete: bool = HANDLER,
    }
    /// Its children, as text.
    Text holds Holds::Text("children") => {
        "children" text: Option<String> = TEXT,
        "variant" variant: TextVariant = TEXT_VARIANT,
        "bold" bold: bool = FLAG,
        "strike" strike: bool = FLAG,
        "align" align: Option<Alignment> = ALIGNMENT,
    }
    /// Its children or its `label` are its text. It may have an icon alone.
    Button holds Holds::Text("label") => {
        "label" label: Option<String> = TEXT,
        "onPress" on_press: bool = HANDLER,
        "variant" variant: ButtonVariant = BUTTON_VARIANT,
        "icon" icon: Option<Icon> = ICON,
        "disabled" disabled: bool = FLAG,
    }
    /// Text that the person types.
    TextField holds Holds::Nothing => {
        "label" label: Option<String> = TEXT,
        "value" value: Option<String> = TEXT,
        "onChange" on_change: bool = ON_TEXT,
        "onSubmit" on_submit: bool = ON_TEXT,
        "placeholder" placeholder: Option<String> = TEXT,
        "multiline" multiline: bool = FLAG,
        "autoFocus" auto_focus: bool = FLAG,
        "disabled" disabled: bool = FLAG,
    }
    /// Ticked or not.
    Checkbox holds Holds::Nothing => {
        "label" label: Option<String> = TEXT,
        "value" checked: bool = FLAG,
        "onChange" on_change: bool = ON_CHECKED,
        "disabled" disabled: bool = FLAG,
    }
    /// A bar or a ring. `value` is from 0 to 1, and absent while unknown.
    Progress holds Holds::Nothing => {
        "value" value: Option<f32> = FRACTION,
        "label" label: Option<String> = TEXT,
        "ring" ring: bool = FLAG,
    }
}

/// What every widget takes.
pub const COMMON_PROPS: &[PropDefinition] = &[
    PropDefinition { name: "key", type_text: "string | number" },
    PropDefinition { name: "grow", type_text: WEIGHT.type_text },
    PropDefinition { name: "a11yLabel", type_text: TEXT.type_text },
    PropDefinition { name: "color", type_text: TINT.type_text },
];

/// One widget of a screen. Its children travel apart, so that a long list is not sent again for one row.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Node {
    pub id: u32,
    pub widget: Widget,
    /// Its share of the spare room in its row or column; 0 for none.
    pub grow: f32,
    pub a11y_label: Option<String>,
    pub tint: Option<Tint>,
    /// In a text field, the last edit that `value` answers. Until that is its latest, a shell keeps its own text.
    pub answered_edit: u32,
}

impl Definition {
    pub fn find(name: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|definition| definition.name == name)
    }

    pub fn all_props(&self) -> impl Iterator<Item = &'static str> {
        self.props.iter().chain(COMMON_PROPS).map(|prop| prop.name)
    }

    pub fn has_prop(&self, name: &str) -> bool {
        (name == "children" && self.holds != Holds::Nothing) || self.all_props().any(|prop| prop == name)
    }
}

impl Node {
    pub(super) fn read(
        id: u32,
        name: &str,
        mut props: Map<String, Value>,
        has_children: bool,
    ) -> Result<Self, String> {
        let definition = Definition::find(name).ok_or_else(|| unknown_widget(name))?;
        if let Holds::Text(prop) = definition.holds
            && let Some(text) = props.swap_remove("text")
        {
            props.insert(prop.into(), text);
        }
        if has_children && definition.holds != Holds::Widgets {
            return Err(format!(
                "`{name}` takes no children. Give it a `label`, or put them beside it in a `Row`."
            ));
        }
        if let Some(prop) = props.keys().find(|prop| !definition.has_prop(prop)) {
            return Err(unknown_prop(definition, prop));
        }
        Ok(Self {
            id,
            widget: Widget::read(name, &props)?,
            grow: read_prop(name, &props, "grow", &WEIGHT)?,
            a11y_label: read_prop(name, &props, "a11yLabel", &TEXT)?,
            tint: read_prop(name, &props, "color", &TINT)?,
            answered_edit: 0,
        })
    }

    /// The node that a prop holds, if any.
    pub(super) fn slot(&self) -> Option<u32> {
        match self.widget {
            Widget::Screen { action, .. } => action,
            Widget::ListItem { trailing_node, .. } => trailing_node,
            _ => None,
        }
    }
}

fn read_prop<T: Default>(
    widget: &str,
    props: &Map<String, Value>,
    name: &str,
    kind: &Kind<T>,
) -> Result<T, String> {
    kind.read(props.get(name)).map_err(|fault| format!("`{name}` of `{widget}` {fault}"))
}
