//! From the bytes of a file to records. Each format is a module, and this one chooses among them.

mod affixes;
pub(crate) mod clean;
mod decode;
pub(crate) mod disk;
mod hunspell;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "kvtml")]
mod kvtml;
mod lines;
mod parts;
pub(crate) mod record;
mod reversed;
pub(crate) mod sample;
mod table;
mod text;
mod verbatim;
#[cfg(feature = "workbook")]
mod workbook;
#[cfg(any(feature = "kvtml", feature = "workbook"))]
mod xml;

use std::collections::HashSet;

use self::decode::{HEAD_BYTES, refuse_binary};
use self::lines::Lines;
pub(crate) use self::parts::{Parsed, Parts};
pub(crate) use self::reversed::Reversed;
pub(crate) use self::table::names::folded;
use crate::{Format, Options, Problem};

/// A file that has been read into memory.
#[derive(Default)]
pub(crate) struct Input {
    pub bytes: Vec<u8>,
    /// The extension of its name, in lower case. It may be empty.
    pub extension: String,
    /// The `.aff` file beside a `.dic`, or empty.
    pub affixes: Vec<u8>,
}

/// The parts of a file: one, or for a workbook one for each sheet.
pub(crate) fn read(input: Input, options: &Options) -> Result<Vec<Parsed>, Problem> {
    refuse_binary(&input.bytes, options)?;
    if decode::is_container(&input.bytes) || options.format == Some(Format::Workbook) {
        return read_workbook(&input.bytes, options);
    }
    let decoded = decode::decode(input.bytes, &input.affixes, options)?;
    let lines = Lines::new(decoded.text);
    let detect =
        || if options.separator.is_some() { None } else { by_start(&lines, &input.extension) };
    let mut parsed = match options.format.or_else(detect) {
        #[cfg(feature = "json")]
        Some(Format::Json) => json::read(&lines, options)?,
        #[cfg(not(feature = "json"))]
        Some(Format::Json) => return Err(Problem::FeatureOff(Format::Json)),
        #[cfg(feature = "kvtml")]
        Some(Format::Kvtml) => kvtml::read(&lines, options)?,
        #[cfg(not(feature = "kvtml"))]
        Some(Format::Kvtml) => return Err(Problem::FeatureOff(Format::Kvtml)),
        Some(Format::Tsv) => verbatim::read_tsv(lines, options)?,
        Some(Format::Lines) => verbatim::read_lines(lines, options)?,
        Some(Format::Hunspell) => {
            let affixes = decoded.encoding.decode(&input.affixes).0;
            hunspell::read(lines, &affixes, options)?
        }
        None if options.separator.is_none() && is_nested_yaml(&lines, &input.extension) => {
            return Err(Problem::NotText("YAML with nested entries"));
        }
        _ => text::read(lines, &input.extension, options)?,
    };
    parsed.part.encoding = decoded.encoding.name();
    parsed.part.encoding_is_guessed = decoded.is_guessed;
    Ok(vec![parsed])
}

#[cfg(feature = "workbook")]
use self::workbook::read as read_workbook;

#[cfg(not(feature = "workbook"))]
fn read_workbook(_: &[u8], _: &Options) -> Result<Vec<Parsed>, Problem> {
    Err(Problem::FeatureOff(Format::Workbook))
}

/// The format, if the file's first characters or its extension show it.
fn by_start(lines: &Lines, extension: &str) -> Option<Format> {
    let start = lines.bytes().trim_ascii_start();
    match extension {
        _ if start.is_empty() => Some(Format::Lines),
        _ if starts_as_json(start) => Some(Format::Json),
        _ if starts_as_xml(start) => Some(Format::Kvtml),
        "json" | "jsonl" => Some(Format::Json),
        "kvtml" => Some(Format::Kvtml),
        _ => hunspell::fits(lines, extension).then_some(Format::Hunspell),
    }
}

/// A bracket is not enough: `[Animals]` is a heading, and `[ ] otter` has a checkbox.
fn starts_as_json(start: &[u8]) -> bool {
    let is_opening = |byte: &u8| b"[{".contains(byte) || byte.is_ascii_whitespace();
    let first_inside = start.iter().find(|byte| !is_opening(byte));
    matches!(start, [b'[' | b'{', ..])
        && !start.starts_with(b"[ ] ")
        && first_inside.is_none_or(|byte| b"\"']}".contains(byte))
}

/// Flat YAML can be read as a typed list. Brackets, quotes or a repeated key show that it is
/// nested.
fn is_nested_yaml(lines: &Lines, extension: &str) -> bool {
    let mut keys = HashSet::new();
    let is_nested = |index| {
        let line = lines.get(index).trim_start_matches([' ', '-']);
        let (key, value) =
            line.split_once(": ").map_or((None, line), |(key, value)| (Some(key), value));
        value.starts_with(['[', '{', '"', '\'', '|', '>'])
            || key.is_some_and(|key| !keys.insert(key))
    };
    matches!(extension, "yaml" | "yml") && (0..lines.len()).any(is_nested)
}

/// A `<` is not enough, since Markdown may start with `<!-- a comment -->`.
fn starts_as_xml(start: &[u8]) -> bool {
    ["<?xml", "<!doctype", "<kvtml", "<html"].iter().any(|tag| {
        start.get(..tag.len()).is_some_and(|first| first.eq_ignore_ascii_case(tag.as_bytes()))
    })
}
