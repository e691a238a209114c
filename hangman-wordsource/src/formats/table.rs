//! Entries in rows, with a separator between word, clue and category.

use std::borrow::Cow;
use std::mem;

use hangman_core::WordError;

use super::cells::Separator::{self, *};
use super::columns::{Columns, Row, is_full};
use super::outline::Outline;
use super::{Parsed, header, is_capital};
use crate::limits::{MAX_ROW_BYTES, clip, is_oversized};
use crate::record::{Record, Records};
use crate::{Column, Format, Problem, Reason};

/// The most lines that one quoted cell can run over.
const CELL_LINES: usize = 20;

struct Table {
    outline: Outline,
    separator: Separator,
    columns: Columns,
    /// Its line's index.
    header: Option<usize>,
}

pub(super) fn read(
    mut outline: Outline,
    separator: Separator,
    extension: &str,
    column: Option<&Column>,
) -> Result<Parsed, Problem> {
    join_quoted_lines(&mut outline, separator);
    let is_row = |item: &str| is_full(&separator.cells(item, usize::MAX));
    let header = header::find(&outline, separator, matches!(extension, "csv" | "tsv"), column);
    outline.body = header.map_or(0, |index| index + 1);
    outline.find_headings(|outline, index| {
        let (line, next) = (outline.lines.get(index), outline.lines.get(index + 1));
        let stands_out = outline.opens_block(index) || is_capital(line) && !is_capital(next);
        // `maple:` may be a word without its clue.
        let lacks_clue = separator == Colon && line.contains(':') && !stands_out;
        is_row(line) || lacks_clue
    });
    if header.is_none() {
        outline.find_titles(is_row);
    }

    let names = header.map_or(Vec::new(), |index| {
        separator.cells(clip(outline.lines.get(index), MAX_ROW_BYTES), usize::MAX)
    });
    let items = outline.sample();
    let width = if names.is_empty() { width(&items, separator) } else { names.len() };
    let rows: Vec<Row<'_>> = items.iter().map(|item| separator.cells(item, width)).collect();
    let columns = Columns::new(&names, &rows, width, column)?;
    let notes = [vec![columns.describe(&names, &rows)], outline.notes()].concat();
    let format = if separator == Comma { Format::Csv } else { separator.format() };
    Ok(Parsed::new(Table { outline, separator, columns, header }, format, notes))
}

/// A spreadsheet's cell may hold line breaks.
fn join_quoted_lines(outline: &mut Outline, separator: Separator) {
    let lines = &mut outline.lines;
    if !separator.has_quotes() || memchr::memchr(b'"', lines.bytes()).is_none() {
        return;
    }
    for start in 0..lines.len() {
        let is_open = |text: &str| !is_oversized(text) && separator.is_unfinished(text);
        if !lines.raw(start).contains(&b'"') || !is_open(lines.get(start)) {
            continue;
        }
        let mut ends = start + 2..=lines.len().min(start + CELL_LINES);
        let Some(end) = ends.find(|&end| !is_open(lines.span(start..end))) else { continue };
        // The quote that was found must end the cell, and not open another.
        let row = lines.span(start..end);
        let is_whole =
            |cell: &str| !cell.contains(['\r', '\n']) || separator.unquote(cell) != cell.trim();
        if !is_oversized(row) && separator.cut(row).all(|cell| is_whole(&row[cell])) {
            lines.join(start..end);
        }
    }
}

/// The number of columns in a table without a header.
fn width(items: &[&str], separator: Separator) -> usize {
    let sure = |item: &&str| {
        let cells = separator.cut(item).skip(1);
        1 + cells.filter(|cell| !separator.is_punctuation_before(&item[cell.clone()])).count()
    };
    let mut counts: Vec<usize> = items.iter().map(|item| separator.cut(item).count()).collect();
    counts.sort_unstable();
    match items.iter().map(sure).max() {
        Some(width @ 2..) => width,
        _ if separator.has_quotes() => counts.get(counts.len() / 2).copied().unwrap_or(1),
        _ => counts.into_iter().find(|&count| count > 1).unwrap_or(2),
    }
}

impl Records for Table {
    fn len(&self) -> usize {
        self.outline.lines.len()
    }

    fn get(&self, index: usize) -> Record<'_> {
        let Columns { word, clue, category, width } = self.columns;
        let (row, heading) = match self.outline.get(index) {
            _ if Some(index) == self.header => return Record::Layout,
            Record::Skipped(text, Reason::Title) if !text.contains(char::is_alphanumeric) => {
                return Record::Layout;
            }
            Record::Entry(item) => (item.word, item.category),
            record => return record,
        };
        if is_oversized(&row) {
            return Record::Skipped(row, Reason::Unplayable(WordError::TooLong));
        }
        let mut cells = self.separator.cells(&row, width);
        // A row of bare separators, or the rule under a Markdown header.
        if cells
            .iter()
            .all(|cell| cell.is_empty() || width > 1 && cell.trim_matches(['-', ':']).is_empty())
        {
            return Record::Layout;
        }
        if cells.len() > width && self.header.is_some() {
            return Record::Skipped(row.to_string().into(), Reason::TooManyCells);
        }
        let mut take = |column: Option<usize>| {
            let cell = column.and_then(|column| cells.get_mut(column)).map(mem::take);
            cell.filter(|cell| !cell.is_empty()).map(Cow::into_owned)
        };
        match (take(Some(word)), take(clue), take(category)) {
            (None, ..) => Record::Skipped(row.to_string().into(), Reason::NoWord),
            (Some(word), clue, category) => {
                Record::entry(word, clue.unwrap_or_default(), category.map_or(heading, Cow::Owned))
            }
        }
    }
}
