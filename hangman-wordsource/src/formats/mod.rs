//! From text to records. Each format is a module; this one chooses among them.

mod cells;
mod columns;
mod header;
mod hunspell;
mod inline;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "kvtml")]
mod kvtml;
mod lines;
mod list;
mod marks;
mod names;
mod outline;
mod separator;
mod table;
mod titles;
mod verbatim;

use self::lines::Lines;
use self::outline::Outline;
use crate::record::Records;
use crate::{Column, Format, Options, Problem};

/// A file, cut into records.
pub(crate) struct Parsed {
    pub records: Box<dyn Records>,
    pub format: Format,
    /// What was made of the layout.
    pub notes: Vec<String>,
}

impl Parsed {
    fn new(records: impl Records + 'static, format: Format, notes: Vec<String>) -> Self {
        Self { records: Box::new(records), format, notes }
    }
}

/// `text` is UTF-8, and `extension` lower case or empty.
pub(crate) fn read(text: Vec<u8>, extension: &str, options: &Options) -> Result<Parsed, Problem> {
    let lines = Lines::new(text);
    let column = options.column.as_ref();
    let format = options.format.or_else(|| by_start(&lines, extension));
    let parsed = match format {
        #[cfg(feature = "json")]
        Some(Format::Json) => return json::read(&lines, column),
        #[cfg(feature = "kvtml")]
        Some(Format::Kvtml) => kvtml::read(&lines)?,
        #[cfg(not(feature = "json"))]
        Some(Format::Json) => return Err(Problem::FeatureOff(Format::Json)),
        #[cfg(not(feature = "kvtml"))]
        Some(Format::Kvtml) => return Err(Problem::FeatureOff(Format::Kvtml)),
        Some(Format::Tsv) => return verbatim::read_tsv(lines, column),
        Some(Format::Lines) => verbatim::read_lines(lines),
        Some(Format::Hunspell) => hunspell::read(lines),
        Some(Format::List) => list::read(Outline::new(lines)),
        Some(Format::Inline) => inline::read(Outline::new(lines)),
        _ => {
            let outline = Outline::new(lines);
            if format.is_none() && column.is_none() && inline::fits(&outline) {
                inline::read(outline)
            } else if let Some(separator) = separator::detect(&outline, format, extension, column) {
                return table::read(outline, separator, extension, column);
            } else {
                list::read(outline)
            }
        }
    };
    match column {
        None | Some(Column::Number(1)) => Ok(parsed),
        Some(column) => Err(Problem::NoSuchColumn(column.clone())),
    }
}

/// The formats that a file's first characters or its name give away.
fn by_start(lines: &Lines, extension: &str) -> Option<Format> {
    let start = lines.bytes().trim_ascii_start();
    let inside = start.iter().find(|byte| !b"[{".contains(byte) && !byte.is_ascii_whitespace());
    // `[Animals]` is a heading.
    let is_json = matches!(start, [b'[' | b'{', ..]) && inside.is_none_or(|b| b"\"']}".contains(b));
    let is_xml =
        [&b"<?xml"[..], b"<!", b"<kvtml", b"<html"].iter().any(|tag| start.starts_with(tag));
    match extension {
        _ if start.is_empty() => Some(Format::Lines),
        _ if is_json => Some(Format::Json),
        _ if is_xml => Some(Format::Kvtml),
        "json" | "jsonl" => Some(Format::Json),
        "kvtml" => Some(Format::Kvtml),
        _ => hunspell::fits(lines, extension).then_some(Format::Hunspell),
    }
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn is_capital(text: &str) -> bool {
    text.trim_start().starts_with(char::is_uppercase)
}

fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether `test` holds for at least `percent` of `items`, and for one or more.
fn most<T>(percent: usize, items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 100 >= (items.len() * percent).max(1)
}
