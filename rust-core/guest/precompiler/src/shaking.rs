//! Drops the functions of a bundle that nothing refers to. A third of `tsc` writes JavaScript or watches files.

use std::collections::{BTreeMap, BTreeSet};

const BEGINNING: &str = "\nfunction ";
const END: &str = "\n}\n";

/// Takes JavaScript whose outermost functions begin and end at the margin. Any word that is a function's name counts
/// as a use of it, but for those in `never_called`.
pub fn shake(bundle: &str, never_called: &[&str]) -> String {
    let mut pieces = bundle.split(BEGINNING);
    let mut statements = Vec::from_iter(pieces.next());
    let mut unused = BTreeMap::new();
    for piece in pieces {
        // The line break after a function may be the one that begins the next.
        let (function, rest) = piece.split_at(piece.find(END).map_or(piece.len(), |at| at + END.len() - 1));
        unused.extend(words(function).next().map(|name| (name, function)));
        statements.push(rest);
    }
    unused.retain(|name, _| !never_called.contains(name));

    let (mut kept, mut unread) = (String::new(), statements.clone());
    while let Some(code) = unread.pop() {
        for function in BTreeSet::from_iter(words(code)).into_iter().filter_map(|word| unused.remove(word)) {
            kept.extend([BEGINNING, function]);
            unread.push(function);
        }
    }
    // Functions are hoisted, so their order does not matter.
    statements.concat() + &kept
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !(it.is_alphanumeric() || it == '_' || it == '$')).filter(|word| !word.is_empty())
}
