//! Text packed into a code that fits in a link or a chat: `2.`, then zlib in Base64.
//!
//! Chats take `_` and `-` for markup, so version 2 has only letters and digits. Version 1 is plain
//! URL-safe Base64.

use std::io::Read;

use base64::prelude::*;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

/// What starts a code, and gives its format version. The last is the one that is written.
pub const VERSIONS: [&str; 2] = ["1.", "2."];
/// How version 2 writes three digits of Base64.
const ESCAPES: [(&str, &str); 3] = [("Z", "Z0"), ("-", "Z1"), ("_", "Z2")];
/// The most that a code may unpack to. It is enough for a teacher's largest list.
pub const MAX_BYTES: usize = 16_000_000;

/// The code of a text.
pub fn pack(text: &str) -> String {
    let mut packed = Vec::new();
    let mut encoder = ZlibEncoder::new(text.as_bytes(), Compression::default());
    encoder.read_to_end(&mut packed).expect("reading from memory cannot fail");
    let escape = |code: String, &(digit, escape): &(&str, &str)| code.replace(digit, escape);
    format!("2.{}", ESCAPES.iter().fold(BASE64_URL_SAFE_NO_PAD.encode(packed), escape))
}

/// Whether a text starts as every code does: with a version, and then zlib's header.
pub fn starts_as_code(text: &str) -> bool {
    let mut rests = VERSIONS.iter().filter_map(|version| text.strip_prefix(version));
    rests.any(|rest| ["eA", "eF", "eJ", "eN"].iter().any(|header| rest.starts_with(header)))
}

/// The code at the start of a text, joined up if a mail program has broken it across lines.
pub fn code_at_start(text: &str) -> String {
    let is_break = |c: char| c.is_whitespace() || matches!(c, '>' | '=' | '\u{ad}' | '\u{200b}');
    let characters = text.chars().filter(|&c| !is_break(c));
    let mut code = String::new();
    for c in characters {
        let is_version_mark = c == '.' && !code.contains('.');
        if !(c.is_ascii_alphanumeric() || c == '-' || c == '_' || is_version_mark) {
            break;
        }
        code.push(c);
    }
    code
}

/// The text in a code. `None` if the code is cut short, damaged or of another version.
pub fn unpack(code: &str) -> Option<String> {
    let mut room = MAX_BYTES;
    unpack_within(code, &mut room)
}

/// The text in a code, if it has up to `room` bytes.
/// What it unpacks is subtracted from `room`, even if it fails.
pub fn unpack_within(code: &str, room: &mut usize) -> Option<String> {
    let unescape = |code: String, &(digit, escape): &(&str, &str)| code.replace(escape, digit);
    let (code, endings) = match code.split_once('.')? {
        // The page of version 0.3 made codes that may have lost such an ending in a chat. The
        // checksum tells which is right.
        ("1", code) => (code.to_owned(), &["", "-", "_", "--", "-_", "_-", "__"][..]),
        ("2", code) => (ESCAPES.iter().rev().fold(code.to_owned(), unescape), &[""][..]),
        _ => return None,
    };
    for ending in endings {
        let mut padded = format!("{code}{ending}");
        // Fill up the last group of four with zero bits, so that any length can be decoded.
        padded += &"AAA"[..padded.len().next_multiple_of(4) - padded.len()];
        let packed = BASE64_URL_SAFE_NO_PAD.decode(padded).ok()?;
        let mut bytes = Vec::new();
        let result = ZlibDecoder::new(&*packed).take(*room as u64 + 1).read_to_end(&mut bytes);
        let is_too_large = bytes.len() > *room;
        *room = room.saturating_sub(bytes.len());
        if is_too_large {
            return None;
        }
        if result.is_ok() {
            return String::from_utf8(bytes).ok();
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_code_may_unpack_to_the_limit_and_no_more() {
        assert!(unpack(&pack(&"a".repeat(MAX_BYTES))).is_some());
        assert!(unpack(&pack(&"a".repeat(MAX_BYTES + 1))).is_none());
    }

    proptest! {
        #[test]
        fn a_code_survives_line_breaks_and_whatever_follows(text: String, after: String, at in 0..9usize) {
            let mut code = pack(&text);
            prop_assert!(code[2..].chars().all(|c| c.is_ascii_alphanumeric()));
            code.insert_str(at, "\r\n> ");
            prop_assert_eq!(unpack(&code_at_start(&(code + &after))), Some(text));
        }

        #[test]
        fn a_code_that_is_cut_is_refused_or_still_right(text in ".{1,40}", cut in 1..60usize) {
            let code = pack(&text);
            let unpacked = unpack(&code[..code.len().saturating_sub(cut)]);
            prop_assert!(unpacked.is_none_or(|unpacked| unpacked == text));
        }
    }

    #[test]
    fn an_older_code_opens_without_its_final_dash() {
        let older_code = |text: &str| {
            pack(text)
                .replacen("2.", "1.", 1)
                .replace("Z2", "_")
                .replace("Z1", "-")
                .replace("Z0", "Z")
        };
        let texts = (0..900).map(|number| format!("list {number} {}", "x".repeat(number % 7)));
        let affected: Vec<String> =
            texts.filter(|text| older_code(text).ends_with(['-', '_'])).collect();
        assert!(!affected.is_empty());
        for text in affected {
            assert_eq!(unpack(older_code(&text).trim_end_matches(['-', '_'])), Some(text));
        }
    }
}
