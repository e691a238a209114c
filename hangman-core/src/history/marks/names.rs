//! When two ways to write a pupil's name are the same name.

use std::borrow::Cow;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

/// The words of a name in lower case, sorted, with one kind of apostrophe.
pub(crate) fn words_of(name: &str) -> Vec<String> {
    // Going through capitals makes ß and ss the same, and ı and i.
    let lower = name.to_uppercase().to_lowercase().replace("i\u{307}", "i");
    let lower: String = lower.replace(['’', '‘', 'ʼ', '`', '´'], "'").nfc().collect();
    let words = lower.split(|c: char| c.is_whitespace() || ",.;-_".contains(c));
    let says_something = |word: &&str| word.chars().any(|c| !c.is_ascii_punctuation());
    let mut words: Vec<String> = words.filter(says_something).map(String::from).collect();
    words.sort();
    words
}

/// The name of the first, second or later row with one name: `Emma`, `Emma (2)`.
pub(crate) fn numbered(name: &str, number: usize) -> String {
    if number == 1 { name.into() } else { format!("{name} ({number})") }
}

/// Whether one name is the other, with some of its words or its accents left out.
pub(crate) fn resemble(one: &[String], other: &[String]) -> bool {
    let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    let is_in_long =
        |word: &String| long.iter().any(|other| other == word || plain(other) == plain(word));
    !short.is_empty() && short.iter().all(is_in_long)
}

fn plain(word: &str) -> Cow<'_, str> {
    if word.is_ascii() {
        return word.into();
    }
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let without_stroke = |c: char| match c {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        other => other,
    };
    word.nfd().filter(|c| !is_accent(c)).map(without_stroke).nfc().collect::<String>().into()
}

/// A file's name without what downloads and school platforms add to it. A history that still has
/// its default name goes by its folder.
pub(crate) fn name_in_path(file: &Path) -> String {
    let folder = file.parent().and_then(Path::file_name);
    let name = file.file_stem().filter(|&stem| stem != "history").or(folder).or(file.file_stem());
    let name = name.unwrap_or_default().to_string_lossy();
    // Moodle makes `Name_4711_assignsubmission_file` of it.
    let before_moodle =
        name.split_once("_assignsubmission").and_then(|(start, _)| start.rsplit_once('_'));
    without_copy_number(before_moodle.map_or(&name, |(name, _)| name)).into()
}

/// `Ada` for `Ada (1)`, which is what a browser calls a second download.
fn without_copy_number(name: &str) -> &str {
    match name.strip_suffix(')').and_then(|start| start.rsplit_once('(')) {
        Some((name, number)) if number.parse::<u16>().is_ok() && !name.is_empty() => {
            name.trim_end()
        }
        _ => name,
    }
}
