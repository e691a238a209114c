//! Text packed into a code that fits in a link or a chat: `1.`, then zlib in URL-safe Base64.

use std::io::Read;

use base64::prelude::*;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

/// Starts a code, and gives its format version.
pub const VERSION: &str = "1.";
/// Every code starts so: its version, and the first byte of zlib.
pub const START: &str = "1.e";
/// The most that a code may unpack to. It is enough for a teacher's largest list.
pub const MAX_BYTES: usize = 16_000_000;

pub fn pack(text: &str) -> String {
    let mut packed = Vec::new();
    let mut encoder = ZlibEncoder::new(text.as_bytes(), Compression::default());
    encoder.read_to_end(&mut packed).expect("reading from memory cannot fail");
    // zlib ignores what follows its end. This byte makes the code end in `A`, and so never in `-` or
    // `_`, which chat programs drop from a link.
    packed.push(0);
    format!("{VERSION}{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// The code at the start of a text, joined up if a mail program has broken it across lines.
pub fn code_at_start(text: &str) -> String {
    let characters = text.chars().filter(|&c| !c.is_whitespace() && c != '>');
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

/// `None` if the code is cut short, damaged or of another version.
pub fn unpack(code: &str) -> Option<String> {
    let mut room = MAX_BYTES;
    unpack_within(code, &mut room)
}

/// The same, for up to `room` bytes. What it unpacks is subtracted from `room`, even if it fails.
pub fn unpack_within(code: &str, room: &mut usize) -> Option<String> {
    let code = code.strip_prefix(VERSION)?;
    // The codes of version 0.3 may have lost such an ending. The checksum tells which is right.
    let endings = ["", "-", "_", "--", "-_", "_-", "__"];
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
            prop_assert!(code.ends_with('A'));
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
            let bytes = BASE64_URL_SAFE_NO_PAD.decode(&pack(text)[2..]).unwrap();
            format!("1.{}", BASE64_URL_SAFE_NO_PAD.encode(&bytes[..bytes.len() - 1]))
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
