//! Bytes for `crypto` and `TextDecoder`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use encoding_rs::{Encoding, UTF_8};
use serde_json::Value;

use crate::{from_json, type_error};

/// The web's own limit.
const RANDOM_BYTES: usize = 65_536;
/// How far into a page a browser looks for its charset.
const PRESCAN_BYTES: usize = 1_024;

/// Gives as many random bytes as asked, as a JSON array.
pub fn random(count: &str) -> Result<String, String> {
    let count: usize = from_json(count)?;
    if count > RANDOM_BYTES {
        return Err(format!("getRandomValues fills at most {RANDOM_BYTES} bytes."));
    }
    let mut bytes = vec![0; count];
    getrandom::fill(&mut bytes).map_err(|error| format!("The system gave no random bytes: {error}"))?;
    Ok(Value::from(bytes).to_string())
}

pub fn random_uuid() -> String {
    uuid::Uuid::new_v4().to_string()
}

/// The usual name of the encoding with that label.
pub fn encoding_name(label: &str) -> Result<String, String> {
    Ok(encoding(label)?.name().to_lowercase())
}

/// Takes an encoding, `fatal`, `ignoreBOM` and the bytes in Base64, with spaces between.
pub fn decode(request: &str) -> Result<String, String> {
    let [label, is_fatal, keeps_mark, base64] = Vec::from_iter(request.splitn(4, ' '))[..] else {
        return Err("That is no request to decode.".into());
    };
    let (encoding, bytes) = (encoding(label)?, STANDARD.decode(base64).map_err(|error| error.to_string())?);
    let (text, had_errors) = match keeps_mark {
        "true" => encoding.decode_without_bom_handling(&bytes),
        _ => encoding.decode_with_bom_removal(&bytes),
    };
    match had_errors && is_fatal == "true" {
        true => Err(type_error(&format!("The data is not valid {}", encoding.name()))),
        false => Ok(text.into_owned()),
    }
}

/// A page as text, by its byte-order mark, its `Content-Type`, or else the charset that it names near its start.
pub fn decode_page(bytes: &[u8], content_type: &str) -> String {
    let named_in = |text: &str, word: &str| {
        let label = text.to_lowercase().split_once(word)?.1.trim_start_matches(['"', '\'']).to_owned();
        encoding(label.split(['"', '\'', ';', ' ', '>', '/']).next()?).ok()
    };
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(PRESCAN_BYTES)]);
    // A page that can be read for its charset is not in UTF-16, whatever it says.
    let own = || {
        named_in(&start, "charset=").or_else(|| named_in(&start, "encoding=")).map(Encoding::output_encoding)
    };
    named_in(content_type, "charset=").or_else(own).unwrap_or(UTF_8).decode(bytes).0.into_owned()
}

fn encoding(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| format!("\"{label:.40}\" is no encoding."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_read_in_the_charset_that_it_or_its_header_names() {
        assert_eq!(decode_page(b"Gr\xfc\xdfe", "text/html; Charset=\"ISO-8859-1\""), "Grüße");
        assert_eq!(
            decode_page(b"<meta charset=windows-1251>\xc4\xe0", "text/html"),
            "<meta charset=windows-1251>Да"
        );
        assert_eq!(
            decode_page(b"<?xml encoding='Shift_JIS'?>\x93\x56", ""),
            "<?xml encoding='Shift_JIS'?>天"
        );
        assert_eq!(decode_page("\u{feff}é".as_bytes(), "text/plain; charset=latin1"), "é");
    }
}
