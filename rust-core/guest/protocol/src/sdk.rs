//! The SDK's modules, and the image of an engine that has started them.

use crate::JSX_RUNTIME;

/// No path of Dyn's can start like this.
pub const FOLDER: &str = "@sdk/";

pub const ENTRY: &str = "@sdk/runtime.ts";

/// What Dyn code may import, with the path of each.
pub const PUBLIC_MODULES: [(&str, &str); 3] =
    [("graft", "@sdk/index.ts"), ("react", "@sdk/react.ts"), (JSX_RUNTIME, "@sdk/jsx.ts")];

/// The image lists the pages that differ from a new instance's: four bytes of number, lowest first, then the page.
pub const IMAGE_PAGE: usize = 4 << 10;
