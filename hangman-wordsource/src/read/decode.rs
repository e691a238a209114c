//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use hangman_core::Alphabet;

use crate::{Options, Problem};

/// The start of a file, which is enough to tell whether it is text.
pub(crate) const HEAD_BYTES: usize = 16 * 1024;

/// In random bytes, one in ten is a control character. Text may have a few, or else one in this
/// many.
const STRAY_CONTROLS: usize = 8;
const ONE_CONTROL_IN: usize = 32;

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF document"),
    (b"\x1f\x8b", "a compressed file"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\xff\xfe\0\0", "UTF-32 text"),
    (b"\0\0\xfe\xff", "UTF-32 text"),
];

/// Common names of encodings that the Encoding Standard does not list, written without punctuation.
const OTHER_NAMES: &[(&str, &str)] = &[
    ("latin7", "iso-8859-13"),
    ("latin8", "iso-8859-14"),
    ("latin9", "iso-8859-15"),
    ("latin10", "iso-8859-16"),
    ("iso885916", "iso-8859-16"),
    ("macroman", "macintosh"),
    ("macosroman", "macintosh"),
    ("utf8sig", "utf-8"),
    ("utf8bom", "utf-8"),
    ("utf16", "utf-16"),
    ("utf16le", "utf-16le"),
    ("utf16be", "utf-16be"),
];

/// A code page is told from this many bytes, counted from the first that is not ASCII.
const DETECTED_BYTES: usize = 256 * 1024;

/// The languages whose code is not the domain of a country where they are written.
const DOMAINS: &[(&str, &str)] =
    &[("ar", "eg"), ("cs", "cz"), ("da", "dk"), ("el", "gr"), ("sv", "se"), ("uk", "ua")];

pub struct Decoded {
    /// Valid UTF-8, with U+FFFD for bad bytes.
    pub text: Vec<u8>,
    pub encoding: &'static Encoding,
    pub is_guessed: bool,
}

/// Whether a file is a zip archive or a compound file, as workbooks are.
pub fn is_container(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// Rejects a file that is neither text nor possibly a workbook. It needs only the first
/// [`HEAD_BYTES`].
pub(crate) fn refuse_binary(bytes: &[u8], options: &Options) -> Result<(), Problem> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Problem::NotText(kind));
    }
    let encoding = told(bytes, options)?.unwrap_or(UTF_8);
    let text = encoding.decode_without_bom_handling(head(bytes)).0;
    let allowed = STRAY_CONTROLS.max(head(bytes).len() / ONE_CONTROL_IN);
    let is_control = |&byte: &u8| byte < b' ' && !byte.is_ascii_whitespace() && byte != 0x1b;
    if text.bytes().filter(is_control).count() > allowed && !is_container(bytes) {
        return Err(Problem::NotText("a binary file, or UTF-16 without a byte-order mark"));
    }
    Ok(())
}

/// `affixes` is the `.aff` file beside a `.dic`, or empty.
pub fn decode(mut bytes: Vec<u8>, affixes: &[u8], options: &Options) -> Result<Decoded, Problem> {
    let told = told(&bytes, options)?;
    bytes.drain(..Encoding::for_bom(&bytes).map_or(0, |(_, length)| length));
    let is_utf8 = simdutf8::basic::from_utf8(&bytes).is_ok();
    let known = told.or_else(|| declared(head(&bytes), affixes)).or(is_utf8.then_some(UTF_8));
    let encoding = known.unwrap_or_else(|| detected(&bytes, options.alphabet.as_ref()));
    let text = if encoding == UTF_8 && is_utf8 {
        bytes
    } else {
        encoding.decode_without_bom_handling(&bytes).0.into_owned().into_bytes()
    };
    Ok(Decoded { text, encoding, is_guessed: known.is_none() })
}

fn head(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(HEAD_BYTES)]
}

/// The encoding that the options name, or else the one of the byte order mark.
fn told(bytes: &[u8], options: &Options) -> Result<Option<&'static Encoding>, Problem> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let Some(name) = &options.encoding else { return Ok(marked) };
    let named = by_name(name).ok_or_else(|| Problem::UnknownEncoding(name.clone()))?;
    // The name "utf-16" gives no byte order, so the file's byte order mark decides.
    let leaves_order = named == UTF_16LE && !name.to_lowercase().ends_with("le");
    Ok(marked.filter(|&mark| leaves_order && mark != UTF_8).or(Some(named)))
}

fn by_name(name: &str) -> Option<&'static Encoding> {
    let name = name.to_lowercase();
    let name = name.trim_start_matches("microsoft-");
    let bare = name.replace(['-', '_', ' '], "");
    let other = OTHER_NAMES.iter().find(|(known, _)| *known == bare).map(|&(_, label)| label);
    let labels = [other.unwrap_or(name), &bare, &name.replace('_', "-")];
    labels.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
}

/// The code page that fits the start of the text best.
fn detected(bytes: &[u8], alphabet: Option<&Alphabet>) -> &'static Encoding {
    // The detector takes its hint as a country's domain, which is often the language's code.
    let language = alphabet.and_then(Alphabet::code);
    let domain = DOMAINS.iter().find(|(code, _)| Some(*code) == language).map(|row| row.1);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(domain.or(language).map(str::as_bytes), Utf8Detection::Deny)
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
    let name = String::from_utf8_lossy(name?.trim_ascii());
    by_name(&name).filter(|encoding| encoding.is_ascii_compatible())
}
