//! Text as a collection orders and searches it.

use icu_collator::{Collator, CollatorBorrowed};
use icu_normalizer::DecomposingNormalizerBorrowed;

use crate::Locale;

/// A locale's order of texts.
pub struct TextOrder(CollatorBorrowed<'static>);

impl TextOrder {
    pub fn of(locale: &Locale) -> Result<Self, String> {
        Collator::try_new((&locale.icu).into(), Default::default())
            .map(Self)
            .map_err(|error| error.to_string())
    }

    /// Appends bytes that sort as the text does. None of them is 0.
    pub fn write_key(&self, text: &str, key: &mut Vec<u8>) {
        let Ok(()) = self.0.write_sort_key_to(text, key);
    }
}

/// Appends the text without its case and its accents.
pub fn fold(text: &str, folded: &mut String) {
    if text.is_ascii() {
        return folded.extend(text.chars().map(|letter| letter.to_ascii_lowercase()));
    }
    for letter in
        DecomposingNormalizerBorrowed::new_nfkd().normalize_iter(text.chars()).flat_map(char::to_lowercase)
    {
        match letter {
            // Latin, Greek and Cyrillic accents, and the vowel marks of Hebrew and Arabic. Other scripts' marks make
            // other letters.
            '\u{300}'..='\u{36f}' | '\u{5b0}'..='\u{5bd}' | '\u{64b}'..='\u{655}' => {}
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            '’' => folded.push('\''),
            other => folded.push(other),
        }
    }
}
