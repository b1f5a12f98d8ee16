//! What a source's path may be, and what its place says about the file.

use super::{Error, Result};

/// The folder that all apps may import from.
pub const LIB: &str = "lib";

const MAX_LENGTH: usize = 200;

/// Whether a file's name has one of the endings that Dyn's sources have.
pub fn is_source(path: &str) -> bool {
    [".ts", ".tsx", ".json"].iter().any(|ending| path.ends_with(ending))
}

pub fn validate(path: &str) -> Result<()> {
    let allowed = |character: char| character.is_ascii_alphanumeric() || "_-./".contains(character);
    let why = if path.len() > MAX_LENGTH {
        "it is longer than 200 characters"
    } else if !path.chars().all(allowed) {
        "use only letters from a to z, digits, `_`, `-` and `.`, with `/` between folders"
    } else if path.contains("..") || path.split('/').any(|segment| matches!(segment, "" | ".")) {
        "it must be relative, with no `..`, `./` or `//`, as in water/screens/Main.tsx"
    } else if !is_source(path) {
        "it must end in .ts, .tsx or .json, so rename a file of JavaScript"
    } else {
        return Ok(());
    };
    Err(Error::BadPath { path: graft_sandbox::plain_text(path, MAX_LENGTH), why: why.into() })
}

/// Whether two paths could not both be written to a disk that ignores case.
pub fn clash(one: &str, other: &str) -> bool {
    match one.split('/').zip(other.split('/')).find(|(one, other)| one != other) {
        Some((one, other)) => one.eq_ignore_ascii_case(other),
        None => one != other,
    }
}

/// The first folder of a path: an app's name, or `lib`. Empty for a file outside any.
pub fn folder(path: &str) -> &str {
    path.split_once('/').map_or("", |(folder, _)| folder)
}

/// Whether an app's folder could have that name.
pub fn is_app(name: &str) -> bool {
    let path = format!("{name}/app.json");
    name != LIB && validate(&path).is_ok() && folder(&path) == name
}

/// A warning for a file that all but stands where a screen, a tool or a manifest does, and so is none.
pub fn misplaced(path: &str) -> Option<String> {
    let like = |name: &str| {
        let is_like = |meant: &&str| {
            [meant, meant.trim_end_matches('s')].iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        ["screens", "tools"].into_iter().find(is_like)
    };
    match path.split('/').collect::<Vec<_>>()[..] {
        [LIB, ..] => None,
        [app @ ("screens" | "tools"), name] if name != "app.json" => Some(format!(
            "{app}/ stands at the top, so it is taken for an app. It belongs in an app's folder, as in water/{app}/."
        )),
        [app, name] if name != "app.json" && name.eq_ignore_ascii_case("app.json") => {
            Some(format!("{path} is not read as a manifest. Name it {app}/app.json."))
        }
        [app, folder, _] => like(folder)
            .filter(|meant| *meant != folder)
            .map(|meant| format!("{app}/{folder}/ gives the app no {meant}. Name it {app}/{meant}/.")),
        _ => None,
    }
}

#[derive(Debug, PartialEq)]
pub enum Role<'a> {
    Manifest,
    Screen(&'a str),
    Tool(&'a str),
    Test,
    Module,
}

pub fn role(path: &str) -> Role<'_> {
    let Some(stem) = path.strip_suffix(".tsx").or_else(|| path.strip_suffix(".ts")) else {
        let is_manifest = folder(path) != LIB && path.split('/').skip(1).eq(["app.json"]);
        return if is_manifest { Role::Manifest } else { Role::Module };
    };
    match stem.split('/').collect::<Vec<_>>()[..] {
        _ if graft_sandbox::is_test(path) => Role::Test,
        _ if stem.ends_with(".d") => Role::Module,
        [app, "screens", name] if app != LIB => Role::Screen(name),
        [app, "tools", name] if app != LIB => Role::Tool(name),
        _ => Role::Module,
    }
}

/// The name of a module that stands directly in that folder of its app, such as `jobs`.
pub fn name_in<'a>(path: &'a str, wanted: &str) -> Option<&'a str> {
    let stem = path.strip_suffix(".tsx").or_else(|| path.strip_suffix(".ts"))?;
    let inside = stem.split_once('/')?.1;
    let (parent, name) = inside.rsplit_once('/').unwrap_or(("", inside));
    (parent == wanted && folder(path) != LIB && role(path) == Role::Module).then_some(name)
}
