//! Bytes for `crypto` and `TextDecoder`.

use serde_json::Value;

use crate::from_json;

/// The web's own limit.
const RANDOM_BYTES: usize = 65_536;

/// Gives as many random bytes as asked, as a JSON array.
pub fn random(count: &str) -> Result<String, String> {
    let count: usize = from_json(count)?;
    if count > RANDOM_BYTES {
        return Err(format!("getRandomValues fills at most {RANDOM_BYTES} bytes."));
    }
    Ok(Value::from(random_bytes(count)?).to_string())
}

pub fn random_uuid() -> Result<String, String> {
    let mut bytes = random_bytes(16)?;
    // Version 4, in the variant of RFC 9562.
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    let bits = bytes.into_iter().fold(0, |bits: u128, byte| (bits << 8) | u128::from(byte));
    let hex = format!("{bits:032x}");
    Ok([&hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..]].join("-"))
}

fn random_bytes(count: usize) -> Result<Vec<u8>, String> {
    let mut bytes = vec![0; count];
    getrandom::fill(&mut bytes).map_err(|error| format!("The system gave no random bytes: {error}"))?;
    Ok(bytes)
}

/// Each character of `binary` stands for one byte.
pub fn decode_utf8(binary: &str) -> String {
    let bytes: Vec<u8> = binary.chars().map(|byte| u8::try_from(byte).unwrap_or(u8::MAX)).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}
