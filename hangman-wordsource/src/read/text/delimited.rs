//! Lines with a separator between their cells, as rows for the table reader.

use std::borrow::Cow;

use hangman_core::WordError;

use super::cells::Separator::{self, *};
use super::declared::Declared;
use super::listing::Listing;
use super::outline::Outline;
use super::runs;
use crate::limits::{MAX_ROW_BYTES, clip, is_oversized};
use crate::read::Parsed;
use crate::read::clean::{self, Html, without_markup};
use crate::read::record::{Record, Records, Stored};
use crate::read::table::{Layout, Row, cell, header, is_full, refuse_columns};
use crate::{Format, Options, Problem, Reason};

/// The lines of a table, each cut when it is asked for.
struct Rows {
    outline: Outline,
    separator: Separator,
    width: usize,
    /// The header's line, or nothing.
    header: String,
}

struct Table {
    rows: Rows,
    layout: Layout,
}

/// `is_sheet` says that a spreadsheet saved the file, so that even a lone column may have a header.
pub fn read(
    listing: Listing,
    separator: Separator,
    declared: &Declared,
    is_sheet: bool,
    options: &Options,
) -> Result<Parsed, Problem> {
    let quoted_rows = runs::quoted_rows(&listing.lines, &separator);
    let listing = Listing { lines: listing.lines.joined(&quoted_rows), ..listing };
    let is_grid = options.format == Some(Format::Grid);
    let header = if declared.has_names() {
        None
    } else if is_grid {
        first_full_row(&listing, &separator)
    } else {
        find_header(&listing, &separator, is_sheet, options)
    };
    let rows = Rows::new(listing, separator, header);
    let names = if declared.has_names() { declared.names(&rows.separator) } else { rows.names() };
    if is_grid {
        refuse_columns(options)?;
        let note = "every cell is a word, and each column's first cell its category".into();
        return Ok(Parsed::new(rows.grid(&names, declared.html), Format::Grid, vec![note]));
    }

    let layout = Layout::new(&names, &rows.sample(), declared.html, options)?;
    let format = if rows.separator == Comma { Format::Csv } else { rows.separator.format() };
    let notes = rows.outline.notes();
    let table = Table { rows, layout: layout.clone() };
    // A note with several cloze deletions gives several entries, so a line is not a record.
    if table.rows.outline.listing.lines.contains("{{c") {
        return Ok(layout.parsed(table.stored(), format, notes));
    }
    Ok(layout.parsed(table, format, notes))
}

fn find_header(
    listing: &Listing,
    separator: &Separator,
    is_sheet: bool,
    options: &Options,
) -> Option<usize> {
    let top = listing.top();
    let lines: Vec<usize> = top.iter().map(|item| item.index).collect();
    let rows: Vec<Row<'_>> = top.iter().map(|item| separator.cells(item.text)).collect();
    let above_rule =
        || lines.iter().position(|index| is_markdown_rule(listing.lines.get(index + 1)));
    let found = match separator {
        Pipe => above_rule().or_else(|| header::find(&rows, &lines, options)),
        // People who type `word - clue` seldom add a header, so every name must be known.
        Colon | Dash if !options.needs_header() => {
            header::find(&rows, &lines, options).filter(|&nth| header::is_mostly_names(&rows[nth]))
        }
        _ => header::find(&rows, &lines, options),
    };
    let lone = || header::find_lone(&rows, &lines).filter(|_| is_sheet);
    found.or_else(lone).map(|nth| lines[nth])
}

fn first_full_row(listing: &Listing, separator: &Separator) -> Option<usize> {
    let top = listing.top();
    let full = top.iter().find(|item| is_full(&separator.cells(item.text)));
    full.or(top.first()).map(|item| item.index)
}

/// `|---|:--|`
fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

impl Rows {
    fn new(listing: Listing, separator: Separator, header: Option<usize>) -> Self {
        let is_row = |line: &str| {
            is_full(&separator.cells(line)) || clean::cloze_answers(line).next().is_some()
        };
        let outline = Outline::new(listing, header, is_row);
        let header = header.map_or("", |index| outline.listing.lines.get(index));
        let header = clip(outline.listing.unmarked(header), MAX_ROW_BYTES).to_owned();
        let width = match &*header {
            "" => width(&outline, &separator),
            names => separator.cut(names).count(),
        };
        Self { outline, separator, width, header }
    }

    fn names(&self) -> Row<'_> {
        if self.header.is_empty() { Vec::new() } else { self.separator.cells(&self.header) }
    }

    fn sample(&self) -> Vec<Row<'_>> {
        let items = self.outline.listing.sample(self.outline.body);
        items.iter().filter_map(|item| Some(self.get(item.index).ok()?.0)).collect()
    }

    /// A line's cells and the heading above it, or else the record of a line that is no row.
    fn get(&self, index: usize) -> Result<(Row<'_>, &str), Record<'_>> {
        let (line, heading) = self.outline.get(index)?;
        if is_oversized(line) {
            return Err(Record::Skipped(line.into(), self.why_oversized(line)));
        }
        let row = self.cells(line);
        let is_blank = |cell: &Cow<'_, str>| {
            cell.is_empty() || self.width > 1 && cell.trim_matches(['-', ':']).is_empty()
        };
        // A long table repeats its header, and a Markdown file has one for each table.
        if row.iter().all(is_blank) || line == self.header || self.heads_markdown_table(index) {
            return Err(Record::Nothing);
        }
        // A tab is never part of a text, so the cells before the extra ones are still right.
        if row.len() > self.width && !self.header.is_empty() && self.separator != Tab {
            return Err(Record::Skipped(line.into(), Reason::TooManyCells));
        }
        Ok((row, heading))
    }

    /// An oversized line is not cut into cells. If its first cell alone is over the limit, that is
    /// taken for the word. Otherwise any cell may be the long one, so the reason names the row.
    fn why_oversized(&self, line: &str) -> Reason {
        let first_cell_fits = self.separator.find(clip(line, MAX_ROW_BYTES)).is_some();
        if first_cell_fits { Reason::LongRow } else { Reason::Unplayable(WordError::TooLong) }
    }

    fn cells<'a>(&self, line: &'a str) -> Row<'a> {
        // Emphasis may reach across a typed separator, as in `**otter:** swims`.
        if matches!(self.separator, Colon | Dash)
            && let Cow::Owned(plain) = without_markup(line, Html::Markup)
        {
            let cells = self.separator.cells_within(&plain, self.width);
            return cells.into_iter().map(|cell| cell.into_owned().into()).collect();
        }
        self.separator.cells_within(line, self.width)
    }

    fn heads_markdown_table(&self, index: usize) -> bool {
        self.separator == Pipe
            && !self.header.is_empty()
            && is_markdown_rule(self.outline.listing.lines.get(index + 1))
    }

    /// Every cell as a word, with the name of its column as the category.
    fn grid(&self, names: &Row<'_>, html: Html) -> Stored {
        let mut records = Stored::default();
        for index in 0..self.outline.listing.lines.len() {
            match self.get(index) {
                Err(record) => records.push(index + 1, record),
                Ok((row, _)) => {
                    for (column, word) in
                        row.iter().enumerate().filter(|(_, word)| !word.is_empty())
                    {
                        records
                            .push(index + 1, clean::entry([word, "", cell(names, column)], html));
                    }
                }
            }
        }
        records
    }
}

/// The number of columns in a table without a header.
fn width(outline: &Outline, separator: &Separator) -> usize {
    let items = outline.listing.sample(outline.body);
    let sure = items.iter().map(|item| separator.sure_cells(item.text)).max().unwrap_or(1);
    if sure > 1 {
        return sure;
    }
    // Every separator may be punctuation: take the usual number of commas, or the least of dashes.
    let mut counts: Vec<usize> =
        items.iter().map(|item| separator.cut(item.text).count()).collect();
    counts.sort_unstable();
    if separator.has_quotes() {
        counts.get(counts.len() / 2).copied().unwrap_or(1)
    } else {
        counts.into_iter().find(|&count| count > 1).unwrap_or(2)
    }
}

impl Table {
    fn records(&self, index: usize) -> Vec<Record<'_>> {
        match self.rows.get(index) {
            Ok((row, heading)) => {
                self.layout.records(&row, heading).into_iter().map(Record::into_owned).collect()
            }
            Err(record) => vec![record],
        }
    }

    fn stored(&self) -> Stored {
        let mut stored = Stored::default();
        for index in 0..self.len() {
            self.records(index).into_iter().for_each(|record| stored.push(index + 1, record));
        }
        stored
    }
}

impl Records for Table {
    fn len(&self) -> usize {
        self.rows.outline.listing.lines.len()
    }

    fn get(&self, index: usize) -> Record<'_> {
        self.records(index).pop().unwrap_or(Record::Nothing)
    }
}
