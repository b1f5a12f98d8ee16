//! Splits a script's line into words, as a shell would if it knew what word processors do to quotes and spaces.

const NO_BREAK_SPACE: char = '\u{a0}';

/// The words of a line. None if a quote is never closed.
pub fn split(line: &str) -> Option<Vec<String>> {
    let (mut plain, mut rest) = (String::with_capacity(line.len()), line);
    let (mut open_quote, mut starts_word) = (None, true);
    while let Some(character) = take_first(&mut rest) {
        match (open_quote, character) {
            (None, '#') if starts_word => break,
            (None, '“' | '„' | '‘') if starts_word => {
                let closers: &[char] = if character == '‘' { &['’'] } else { &['”', '“'] };
                let quoted;
                (quoted, rest) = split_at_closer(rest, closers)?;
                plain.push_str(&shlex::try_quote(quoted).ok()?);
            }
            (None, '$') if starts_word && rest.starts_with('\'') => {
                take_first(&mut rest);
                plain.push_str(&shlex::try_quote(&take_escaped(&mut rest)?).ok()?);
            }
            (None, NO_BREAK_SPACE) => plain.push(' '),
            (None | Some('"'), '\\') => plain.extend([character].into_iter().chain(take_first(&mut rest))),
            (None, '\'' | '"') => {
                open_quote = Some(character);
                plain.push(character);
            }
            _ => {
                open_quote = open_quote.filter(|quote| *quote != character);
                plain.push(character);
            }
        }
        starts_word = is_gap(character);
    }
    shlex::split(&plain)
}

fn is_gap(character: char) -> bool {
    matches!(character, ' ' | '\t' | NO_BREAK_SPACE)
}

fn take_first(text: &mut &str) -> Option<char> {
    let first = text.chars().next()?;
    *text = &text[first.len_utf8()..];
    Some(first)
}

/// The inside of `$'…'`, in which `\n`, `\r` and `\t` mean what they do in Bash.
fn take_escaped(text: &mut &str) -> Option<String> {
    let mut inside = String::new();
    loop {
        inside.push(match take_first(text)? {
            '\'' => return Some(inside),
            '\\' => match take_first(text)? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                other => other,
            },
            other => other,
        });
    }
}

/// A closing quote ends a word, which tells it from an apostrophe.
fn split_at_closer<'a>(text: &'a str, closers: &[char]) -> Option<(&'a str, &'a str)> {
    let mut splits =
        text.match_indices(closers).map(|(at, closer)| (&text[..at], &text[at + closer.len()..]));
    splits.find(|(_, after)| after.chars().next().is_none_or(is_gap))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn curly_quotes_and_no_break_spaces_split_as_plain_ones_do() {
        for line in
            ["set “Zoë’s list” ‘it’s’", "set\u{a0}„Zoë’s list“\u{a0}it’s # “open", "set ‘Zoë’s list’ “it’s”"]
        {
            assert_eq!(split(line).unwrap(), ["set", "Zoë’s list", "it’s"], "{line}");
        }
        assert_eq!(split("tap “Add one"), None);
    }

    #[test]
    fn dollar_quotes_spell_the_line_ends_of_any_system() {
        assert_eq!(split(r"set List $'a\tb\r\nit\'s'").unwrap(), ["set", "List", "a\tb\r\nit's"]);
    }

    #[test]
    fn inside_plain_quotes_or_after_a_backslash_they_are_kept() {
        let words = split("'“a” # b' \"\\\" ‘c’\u{a0}\" \\“d” e\\ #f").unwrap();
        assert_eq!(words, ["“a” # b", "\" ‘c’\u{a0}", "“d”", "e #f"]);
    }
}
