//! How much a list may hold. `FileList` publishes most of these, and says what they mean.

pub(crate) const MAX_BYTES: usize = 512 << 20;
/// The most that a workbook may unpack to.
pub(crate) const MAX_UNPACKED_BYTES: usize = 256 << 20;
pub(crate) const MAX_CLUE_LENGTH: usize = 1000;
/// The most levels of JSON or XML inside each other.
#[cfg(any(feature = "json", feature = "kvtml"))]
pub(crate) const MAX_NESTING: usize = 32;
pub(crate) const CHECKED_LINES: usize = 10_000;

/// Entries that stand for a list of more than `CHECKED_LINES`.
pub(crate) const SAMPLED_ENTRIES: usize = 1000;
/// Entries of such a list that tell, before every game, whether most of it is skipped.
pub(crate) const REPORTED_ENTRIES: usize = 100;

/// More bytes than any usable line or cell has. Longer text is turned down unread.
pub(crate) const MAX_ROW_BYTES: usize = 16 * 1024;

pub(crate) fn is_oversized(text: &str) -> bool {
    text.len() > MAX_ROW_BYTES
}

/// The first `most` characters of `text`.
pub(crate) fn clip(text: &str, most: usize) -> &str {
    if text.len() <= most {
        return text;
    }
    text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end])
}
