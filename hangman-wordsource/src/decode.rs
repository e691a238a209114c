//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use hangman_core::Alphabet;

use crate::{Options, Problem};

/// Bytes that are enough to judge a file by.
const SAMPLE: usize = 16 * 1024;

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a workbook, a document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF document"),
    (b"\x1f\x8b", "a compressed file"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\xff\xfe\0\0", "UTF-32 text"),
    (b"\0\0\xfe\xff", "UTF-32 text"),
];

/// The code pages that the built-in languages were commonly saved in.
const CODE_PAGES: &[&Encoding] = {
    use encoding_rs::*;
    &[
        WINDOWS_1252,
        WINDOWS_1250,
        WINDOWS_1254,
        WINDOWS_1251,
        WINDOWS_1253,
        ISO_8859_2,
        ISO_8859_7,
        ISO_8859_16,
        KOI8_U,
        MACINTOSH,
    ]
};

pub(crate) struct Decoded {
    /// Valid UTF-8, with U+FFFD for bad bytes. Making it a `String` would validate it again, and
    /// several times more slowly than encoding_rs has.
    pub text: Vec<u8>,
    pub encoding: &'static Encoding,
    pub is_guessed: bool,
}

/// `affixes` is the `.aff` file beside a `.dic`, or empty.
pub(crate) fn decode(
    mut bytes: Vec<u8>,
    affixes: &[u8],
    options: &Options,
) -> Result<Decoded, Problem> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Problem::NotText(kind));
    }
    let given = options
        .encoding
        .as_ref()
        .map(|name| by_name(name.as_bytes()).ok_or_else(|| Problem::UnknownEncoding(name.clone())));
    let marked = Encoding::for_bom(&bytes);
    bytes.drain(..marked.map_or(0, |(_, length)| length));
    let is_utf8 = Encoding::utf8_valid_up_to(&bytes) == bytes.len();
    let known = given.transpose()?.or(marked.map(|(encoding, _)| encoding)).or_else(|| {
        let utf8 = || (is_utf8 || is_mostly_utf8(&bytes)).then_some(UTF_8);
        utf16(head(&bytes)).or_else(utf8).or_else(|| declared(head(&bytes), affixes))
    });
    let encoding = known.unwrap_or_else(|| guess(&bytes, options.alphabet.as_ref()));
    let text = if encoding == UTF_8 && is_utf8 {
        bytes
    } else {
        encoding.decode_without_bom_handling(&bytes).0.into_owned().into_bytes()
    };
    if is_binary(head(&text)) {
        return Err(Problem::NotText("a binary file"));
    }
    Ok(Decoded { text, encoding, is_guessed: known.is_none() })
}

fn head(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(SAMPLE)]
}

fn by_name(name: &[u8]) -> Option<&'static Encoding> {
    let name = String::from_utf8_lossy(name).to_lowercase().replace("latin-", "latin");
    Encoding::for_label_no_replacement(name.trim_start_matches("microsoft-").as_bytes())
}

/// In UTF-16, the high byte of most alphabets' letters is one that other text does not have.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = head.as_chunks::<2>();
    let is_high = |byte: u8| matches!(byte, 0..=8 | 0x10);
    let fit = |high: usize| pairs.iter().filter(|pair| is_high(pair[high])).count();
    let (most, encoding) = if fit(0) > fit(1) { (fit(0), UTF_16BE) } else { (fit(1), UTF_16LE) };
    (most * 2 > pairs.len()).then_some(encoding)
}

/// Legacy text makes valid sequences only by accident, so a file with as many good ones as bad is
/// damaged UTF-8.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad
}

/// What an XML declaration or Hunspell's `SET` line says.
fn declared(head: &[u8], affixes: &[u8]) -> Option<&'static Encoding> {
    let name = match head.strip_prefix(b"<?xml") {
        Some(rest) => {
            let mut parts = rest.split(|byte| b"\"'".contains(byte));
            parts.find(|part| part.ends_with(b"encoding="))?;
            parts.next()
        }
        None => affixes.split(|&byte| byte == b'\n').find_map(|line| line.strip_prefix(b"SET")),
    };
    by_name(name?.trim_ascii()).filter(|encoding| encoding.is_ascii_compatible())
}

fn guess(bytes: &[u8], alphabet: Option<&Alphabet>) -> &'static Encoding {
    let telling = || bytes.split_inclusive(|b| b"\r\n".contains(b)).filter(|line| !line.is_ascii());
    let step = telling().map(<[u8]>::len).sum::<usize>().div_ceil(SAMPLE).max(1);
    let sample: Vec<u8> = telling().step_by(step).flatten().copied().take(2 * SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    detector.feed(b"\n", false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let Some(alphabet) = alphabet else { return guess };
    let strangers = |encoding: &&'static Encoding| {
        let is_stranger = |&c: &char| !c.is_ascii() && !alphabet.accepts(c);
        let text = encoding.decode_without_bom_handling(&sample).0;
        // A multi-byte encoding would win by making fewer characters of the same bytes.
        let lost = sample.len().saturating_sub(text.chars().count());
        text.chars().filter(is_stranger).count() + lost
    };
    [guess].into_iter().chain(CODE_PAGES.iter().copied()).min_by_key(strangers).unwrap_or(guess)
}

/// A text file may have the odd control character, which costs only its line.
fn is_binary(head: &[u8]) -> bool {
    let is_odd = |byte: &&u8| **byte < b' ' && !byte.is_ascii_whitespace() && **byte != 0x1b;
    head.iter().filter(is_odd).count() > 8.max(head.len() / 32)
}
