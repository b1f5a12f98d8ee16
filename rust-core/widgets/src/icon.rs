//! Icons: Lucide's, as glyphs of one font that every shell draws.

use serde::Serialize;

use crate::props::{Kind, kind};

pub const ICON_FONT_LENGTH: usize = lucide_icons::LUCIDE_FONT_BYTES.len();

/// Unpacks the icons' TrueType font.
pub fn icon_font() -> Vec<u8> {
    let packed = include_bytes!(concat!(env!("OUT_DIR"), "/icons.deflate"));
    miniz_oxide::inflate::decompress_to_vec(packed).unwrap_or_default()
}

#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Icon {
    /// Its name, as the app wrote it.
    pub name: String,
    /// One character of `icon_font`.
    #[serde(skip)]
    pub glyph: String,
}

impl Icon {
    /// Finds an icon by `shopping-cart`, `ShoppingCart` or `shopping_cart`. An unknown name gets a plain shape.
    pub fn named(name: &str) -> Self {
        let name = &name[..name.floor_char_boundary(64)];
        let mut kebab = String::new();
        for character in name.replace(['_', ' '], "-").chars() {
            let begins_word = character.is_ascii_uppercase()
                || (character.is_ascii_digit()
                    && !name.contains('-')
                    && !kebab.ends_with(|last: char| last.is_ascii_digit()));
            if begins_word && !kebab.is_empty() && !kebab.ends_with('-') {
                kebab.push('-');
            }
            kebab.push(character.to_ascii_lowercase());
        }
        let icon = lucide_icons::Icon::try_from(kebab.as_str()).unwrap_or(lucide_icons::Icon::Shapes);
        Self { name: name.into(), glyph: char::from(icon).into() }
    }
}

pub const ICON: Kind<Option<Icon>> =
    kind("Lucide name", |value| Some(Some(value.as_str()?).filter(|name| !name.is_empty()).map(Icon::named)))
        .declared_as("string");

#[cfg(test)]
mod tests {
    #[test]
    fn the_font_unpacks_whole() {
        assert!(super::icon_font() == lucide_icons::LUCIDE_FONT_BYTES);
    }
}
