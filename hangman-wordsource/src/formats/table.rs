//! Entries in rows, with a separator between word, clue and category.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::mem;

use hangman_core::WordError;

use super::cells::Separator::{self, *};
use super::columns::{Columns, Row, is_likely_header, is_sure_header};
use super::names::{Role, role_of};
use super::outline::Outline;
use super::{Parsed, has_digit, is_capital, word_count};
use crate::record::{OVERSIZED, Record, Records, clip, is_oversized};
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

/// The separator of a table, or `None` for a list without columns.
pub(super) fn separator(
    outline: &Outline,
    format: Option<Format>,
    extension: &str,
    column: Option<&Column>,
) -> Option<Separator> {
    if let Some(given) = Separator::ALL.into_iter().find(|own| Some(own.format()) == format) {
        return Some(given);
    }
    let is_csv = format == Some(Format::Csv) || extension == "csv";
    let is_sheet = is_csv || extension == "tsv";
    let candidates = if is_sheet { &[Tab, Pipe, Semicolon, Comma][..] } else { &Separator::ALL };
    let (top, items) = (outline.top(), outline.sample());
    let has_header = |separator: &Separator| {
        let mut rows = top.iter().map(|(_, item)| separator.cells(item, usize::MAX));
        rows.any(|row| row.len() > 1 && is_sure_header(&row, column))
    };
    // Where a separator first stands in an item, not counting a quoted start.
    let position = |separator: Separator, item: &str| {
        let item = item.trim();
        let unquoted = item.strip_prefix('"').and_then(|rest| Some(rest.split_once('"')?.1));
        separator.find(unquoted.unwrap_or(item)).map(|at| at.start)
    };
    let is_common = |&separator: &Separator| {
        let rows = items.iter().filter(|item| position(separator, item).is_some()).count();
        match separator {
            // No word has a tab in it, and a file that is called CSV needs no more proof.
            _ if is_csv && separator != Pipe || separator == Tab => rows > 0,
            Pipe => rows * 4 >= items.len().max(1),
            Colon | Dash if items.len() == 1 => rows == 1 && word_count(items[0]) > 2,
            Colon | Dash | Semicolon => rows >= 2 && rows * 2 >= items.len(),
            _ => rows >= 2 && rows * 2 > items.len(),
        }
    };
    let common: Vec<Separator> = candidates.iter().copied().filter(is_common).collect();
    // Clues have punctuation of their own, so the separator is the one that comes first.
    let times_first = |&separator: &Separator| {
        let first = |item| common.iter().filter_map(|&other| position(other, item)).min();
        let is_first = |item| {
            position(separator, item).is_some_and(|at| separator == Tab || Some(at) == first(item))
        };
        items.iter().filter(|item| is_first(item)).count()
    };
    let by_header = candidates.iter().copied().find(has_header);
    let by_name = (is_sheet || matches!(column, Some(Column::Name(_)))).then_some(if is_csv {
        Comma
    } else {
        Tab
    });
    by_header
        .or_else(|| common.iter().copied().min_by_key(|own| Reverse(times_first(own))))
        .or(by_name)
}

pub(super) fn read(
    mut outline: Outline,
    separator: Separator,
    extension: &str,
    column: Option<&Column>,
) -> Result<Parsed, Problem> {
    join_quoted_lines(&mut outline, separator);
    let filled = |item: &str| {
        separator.cells(item, usize::MAX).iter().filter(|cell| !cell.is_empty()).count()
    };
    let header = find_header(&outline, separator, matches!(extension, "csv" | "tsv"), column);
    outline.body = header.map_or(0, |index| index + 1);
    outline.find_headings(|outline, index| {
        let (line, next) = (outline.lines.get(index), outline.lines.get(index + 1));
        let stands_out = outline.opens_block(index) || is_capital(line) && !is_capital(next);
        // `maple:` may be a word without its clue.
        let lacks_clue = separator == Colon && line.contains(':') && !stands_out;
        filled(line) > 1 || lacks_clue
    });
    if header.is_none() {
        outline.find_titles(|item| filled(item) > 1);
    }

    let names = header.map_or(Vec::new(), |index| {
        separator.cells(clip(outline.lines.get(index), OVERSIZED), usize::MAX)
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

fn find_header(
    outline: &Outline,
    separator: Separator,
    is_sheet: bool,
    column: Option<&Column>,
) -> Option<usize> {
    let (lines, rows): (Vec<usize>, Vec<Row<'_>>) = outline
        .top()
        .into_iter()
        .map(|(index, item)| (index, separator.cells(item, usize::MAX)))
        .unzip();
    let is_full = |row: &Row<'_>| row.iter().filter(|cell| !cell.is_empty()).count() > 1;
    let likely = || {
        let first = rows.iter().take(4).position(is_full)?;
        is_likely_header(&rows[first], &rows[first + 1..]).then_some(first)
    };
    // A lone column has a header only in a spreadsheet, at the top or under a title.
    let lone = || {
        let is_name = |nth: usize| {
            rows.get(nth).is_some_and(|row| {
                row.iter().any(|cell| role_of(cell) == Some(Role::Word)) && !is_full(row)
            })
        };
        let has_title = || lines[1] > lines[0] + 1 || word_count(&rows[0][0]) > 2;
        if is_name(0) { Some(0) } else { (is_name(1) && has_title()).then_some(1) }
            .filter(|_| is_sheet)
    };
    // Below a run of entries, `term,definition` is one of them.
    let is_entry = |nth: usize| {
        is_full(&rows[nth]) && !has_digit(&rows[nth].concat()) && lines[nth] + 1 == lines[nth + 1]
    };
    let sure = rows.iter().position(|row| is_sure_header(row, column));
    let sure = sure.filter(|&nth| nth < 2 || !(is_entry(nth - 1) && is_entry(nth - 2)));
    sure.or_else(likely).or_else(lone).map(|nth| lines[nth])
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
