//! The compiled modules of one app, and what an import among them means.

use std::collections::BTreeMap;
use std::sync::Arc;

use graft_protocol::Mapping;

#[derive(Debug)]
pub struct Module {
    pub bytecode: Vec<u8>,
    pub mappings: Vec<Mapping>,
    /// What the bytecode was made from. It explains a crash, and tells the checks what texts the code has.
    pub javascript: String,
}

/// All that one app can load: its own modules, and those of `lib/` that it imports.
#[derive(Debug, Default)]
pub struct Program {
    pub modules: BTreeMap<String, Arc<Module>>,
    /// Each screen's module, by the name that `navigate` takes.
    pub screens: BTreeMap<String, String>,
    /// Each home-screen widget's module, by its name.
    pub widgets: BTreeMap<String, String>,
}

impl Program {
    /// The JavaScript of all but its tests, which may name any text.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        let modules = self.modules.iter().filter(|(path, _)| !is_test(path));
        modules.map(|(_, module)| module.javascript.as_str())
    }

    /// The texts of each innermost list or object in its code that holds this one.
    pub fn texts_beside(&self, text: &str) -> Vec<&str> {
        self.lists_with(text).concat()
    }

    /// The same, list by list.
    pub fn lists_with(&self, text: &str) -> Vec<Vec<&str>> {
        let literal = format!("\"{text}\"");
        let places = self.code().flat_map(|code| code.match_indices(&literal).map(move |(at, _)| (code, at)));
        places
            .filter_map(|(code, at)| in_brackets(code, at))
            .map(|it| it.split('"').skip(1).step_by(2).collect())
            .collect()
    }
}

/// What the brackets around that place hold, unless that has brackets too.
fn in_brackets(code: &str, at: usize) -> Option<&str> {
    let brackets = ['[', ']', '{', '}'];
    let (start, end) = (code[..at].rfind(brackets)?, at + code[at..].find(brackets)?);
    (code[start..].starts_with(['[', '{']) && code[end..].starts_with([']', '}'])).then(|| &code[start..end])
}

pub fn is_test(path: &str) -> bool {
    path.ends_with(".test.ts") || path.ends_with(".test.tsx")
}

/// The source line of a place in the JavaScript.
pub(crate) fn source_line(mappings: &[Mapping], line: u32, column: u32) -> Option<u32> {
    let after = mappings.partition_point(|mapping| (mapping.0, mapping.1) <= (line, column));
    let on_this_line = |index: usize| mappings.get(index).filter(|mapping| mapping.0 == line);
    let before = after.saturating_sub(1);
    on_this_line(before).or(on_this_line(after)).or(mappings.get(before)).map(|mapping| mapping.2)
}

/// The file that `specifier` means in `importer`. The extension may be left out, or be `.js` as TypeScript allows.
pub fn resolve_import(importer: &str, specifier: &str, exists: impl Fn(&str) -> bool) -> Option<String> {
    if !is_relative(specifier) {
        return None;
    }
    let mut segments: Vec<&str> = importer.split('/').collect();
    segments.pop();
    for segment in specifier.split('/') {
        match segment {
            "." | "" => {}
            ".." => _ = segments.pop()?,
            name => segments.push(name),
        }
    }
    let written = segments.join("/");
    let stem =
        [".js", ".jsx", ".ts", ".tsx"].iter().find_map(|end| written.strip_suffix(end)).unwrap_or(&written);
    let completed = [".ts", ".tsx", ".json", "/index.ts", "/index.tsx"].map(|end| format!("{stem}{end}"));
    std::iter::once(written.clone()).chain(completed).find(|path| exists(path))
}

pub fn is_relative(specifier: &str) -> bool {
    matches!(specifier.split('/').next(), Some("." | ".."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_resolve_with_or_without_an_extension_and_never_above_the_root() {
        let files = ["water/goal.ts", "water/parts/index.tsx", "lib/dates.ts"];
        let resolve =
            |specifier| resolve_import("water/screens/Main.tsx", specifier, |path| files.contains(&path));
        for specifier in ["../goal", "../goal.ts", "../goal.js", "./../../water/goal"] {
            assert_eq!(resolve(specifier).as_deref(), Some("water/goal.ts"));
        }
        assert_eq!(resolve("../parts").as_deref(), Some("water/parts/index.tsx"));
        assert_eq!(resolve("../../lib/dates").as_deref(), Some("lib/dates.ts"));
        assert_eq!(resolve("../../../lib/dates"), None);
        assert_eq!(resolve("lib/dates"), None);
    }
}
