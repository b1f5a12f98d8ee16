//! The widgets, and the tree that is validated against them before a shell sees it.
//!
//! A [`Tree`] takes what an app draws, and gives patches for a shell and an outline for a reader. It turns a
//! [`Gesture`] or a [`ScriptedAction`] into the [`Event`] that the app hears. All that is particular to one widget is
//! in its file in `kinds/`. This crate runs no code of an app's.

mod actions;
mod behavior;
mod catalogue;
mod choices;
mod color;
mod gestures;
mod hints;
pub mod home;
mod icon;
mod kinds;
mod layout;
pub mod limits;
mod node;
mod numbers;
mod outline;
mod plain;
mod props;
mod rows;
pub mod samples;
mod script;
mod sent;
pub mod spelling;
mod tree;
pub mod words;

pub use actions::{ActionKind, ScriptedAction};
pub use behavior::{Control, Held};
pub use catalogue::{COMMON_PROPS, Definition, Holds, PropDefinition};
pub use choices::{Choice, Choices};
pub use color::{Fill, Shade, Tint};
pub use gestures::{Direction, DragPhase, Event, Gesture, NO, YES};
pub use hints::{unknown_prop, unknown_widget};
pub use icon::{ICON_FONT_LENGTH, Icon, icon_font};
pub use kinds::{
    ButtonVariant, CATALOGUE, CalendarDay, ChartKind, ChartModel, ChartPoint, ChartSeries, ChartSpan,
    ChartTick, ChipSet, Figure, GridCells, Moment, Month, NumberEntry, PathStep, Picture, Scale, Shape,
    Stars, TableColumn, TableModel, TextVariant, Widget, file_in,
};
pub use layout::NodeLayout;
pub use node::Node;
pub use plain::plain_text;
pub use props::Alignment;
pub use rows::RowWindow;
pub use script::{ScriptLine, read_duration};
pub use tree::{Change, Entry, Fault, Page, Tree};

uniffi::setup_scaffolding!();

#[cfg(test)]
mod control_tests;
#[cfg(test)]
mod display_tests;
#[cfg(test)]
mod tests;
