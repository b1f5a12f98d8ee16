//! What the host and the guests say to each other.

pub mod checker;
#[cfg(target_arch = "wasm32")]
pub mod host;
mod junk;
pub mod sdk;

use serde::{Deserialize, Serialize};

pub use self::junk::Junk;

/// The most memory that a guest may use.
pub const MEMORY: usize = 64 << 20;

/// With the room in which the engine can still say where it ran out.
pub const MEMORY_WITH_RESERVE: usize = MEMORY + (2 << 20);

/// The bottom of the engine's memory. It is more than QuickJS allows itself, so that QuickJS reports runaway recursion.
pub const ENGINE_STACK: usize = 2 << 20;

/// The linker's arguments for a guest. A memory that cannot grow makes each check of its bounds one comparison with
/// a constant, and pages that are never touched cost nothing.
pub fn fixed_layout(stack: usize) -> [String; 3] {
    [
        format!("-zstack-size={stack}"),
        format!("--initial-memory={MEMORY_WITH_RESERVE}"),
        format!("--max-memory={MEMORY_WITH_RESERVE}"),
    ]
}

/// The deepest that a source file may nest, counting chains such as `1 + 1 + …`.
pub const SOURCE_NESTING: u32 = 1_000;

/// The module that compiled JSX imports `jsxDEV` and `Fragment` from.
pub const JSX_RUNTIME: &str = "graft/jsx-dev-runtime";

/// The global that compiled `throw` statements call, so that any thrown value has a place.
pub const THROW_MARKER: &str = "__graftThrow";

#[derive(Debug, Serialize, Deserialize)]
pub struct SourceFile {
    /// Ends in `.ts` or `.tsx`.
    pub path: String,
    pub text: String,
}

/// What the compiler makes of one file. It reports facts; the host decides which are violations.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Analysis {
    /// What is wrong with the file whatever surrounds it. If there is any, `javascript` is empty.
    pub problems: Vec<Problem>,
    pub imports: Vec<Import>,
    /// Exported names, `default` and types among them.
    pub exports: Vec<String>,
    /// Those of them that are only types, and so are not in `javascript`.
    pub type_exports: Vec<String>,
    /// Every use, as a value, of a name that the file neither declares nor imports.
    pub free_names: Vec<Name>,
    pub elements: Vec<Element>,
    /// Where its own texts hold a word such as `undefined`, as `Junk::spellings` gives them.
    pub junk_spellings: Vec<String>,
    pub javascript: String,
    /// Ordered by their place in `javascript`.
    pub mappings: Vec<Mapping>,
}

/// A line and a column in characters, both from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub at: Position,
    pub message: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Name {
    pub at: Position,
    pub name: String,
}

/// An `import` or an `export … from`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Import {
    /// Where the specifier stands.
    pub at: Position,
    pub specifier: String,
    /// The names taken from the module, as it exports them; `default` for a default import.
    /// With `import * as x`, each `x.name` that is used as a value.
    pub names: Vec<Name>,
    /// Names that are only ever used as types, and so are not in `names`.
    pub type_names: Vec<Name>,
    /// `export * from`.
    pub exports_all: bool,
}

/// A JSX element whose tag is not a component of the file's own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Element {
    /// A lower-case tag as written, or an imported tag under the name that its module exports.
    pub tag: Name,
    /// The specifier that the tag was imported from; none for a lower-case tag.
    pub from: Option<String>,
    pub props: Vec<Name>,
}

/// From this line and column of the JavaScript on, the code came from that line of the source. All from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mapping(pub u32, pub u32, pub u32);

/// A place in the compiler's JavaScript, as QuickJS gives it: a line and a column in bytes, both from 1.
#[derive(Debug, Serialize, Deserialize)]
pub struct Frame {
    pub javascript: String,
    pub line: u32,
    pub column: u32,
}
