//! Widgets: their one definition, and the tree that is validated against it before a shell sees it.

mod catalogue;
mod color;
mod gestures;
mod hints;
mod icon;
mod outline;
mod props;
mod tree;

pub use catalogue::{CATALOGUE, COMMON_PROPS, Definition, Holds, Node, PropDefinition, Widget};
pub use color::Tint;
pub use gestures::{Aim, Gesture, Motion};
pub use hints::{unknown_prop, unknown_widget};
pub use icon::{ICON_FONT, Icon};
pub use props::{Alignment, ButtonVariant, TextVariant};
pub use tree::{Change, Page, Tree};

#[cfg(test)]
mod tests;
