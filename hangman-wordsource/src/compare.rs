//! Comparing the names of columns and categories.

use unicode_normalization::UnicodeNormalization;

/// What two spellings of one name have in common, whatever their case and however their accents
/// are composed. Names need not be in the language of the words, so every kind of i is the same.
pub(crate) fn folded(name: &str) -> String {
    let name = name.trim();
    if name.is_ascii() {
        return name.to_ascii_uppercase();
    }
    let undotted = name.nfc().map(|c| if c == 'İ' { 'I' } else { c });
    // Going through lower case first makes ẞ, ß and SS one.
    undotted.flat_map(char::to_lowercase).flat_map(char::to_uppercase).nfc().collect()
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    folded(one) == folded(other)
}
