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
use crate::read::table::header::{self, Header};
use crate::read::table::{Layout, Row, is_full};
use crate::{Format, Options, Problem, Reason};

/// The lines of a table, each cut when it is asked for.
struct TextRows {
    outline: Outline,
    separator: Separator,
    width: usize,
    /// The header's line. It is empty if there is no header.
    header: String,
}

struct TextTable {
    rows: TextRows,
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
    let header =
        find_header(&listing, &separator, is_sheet, options).filter(|_| !declared.has_names());
    let rows = TextRows::new(listing, separator, header, options);
    let names = if declared.has_names() { declared.names(&rows.separator) } else { rows.names() };
    let layout = Layout::new(&names, &rows.sample(), declared.html, options)?;
    let format = if rows.separator == Comma { Format::Csv } else { rows.separator.format() };
    let notes = rows.outline.notes();
    let table = TextTable { rows, layout: layout.clone() };
    // If a line can give several entries, the records cannot be made line by line, so all are made
    // now.
    let has_clozes = table.rows.outline.listing.lines.contains("{{c");
    let mut parsed = if has_clozes || layout.has_several_lists() {
        layout.parsed(table.stored(), format, notes)
    } else {
        layout.parsed(table, format, notes)
    };
    parsed.part.category = declared.deck.clone();
    Ok(parsed)
}

fn find_header(
    listing: &Listing,
    separator: &Separator,
    is_sheet: bool,
    options: &Options,
) -> Option<Header> {
    let top = listing.top();
    let lines: Vec<usize> = top.iter().map(|item| item.index).collect();
    let rows: Vec<Row<'_>> = top.iter().map(|item| separator.cells(item.text)).collect();
    let found = header::find(&rows, &lines, is_sheet, options);
    let above_rule = lines.iter().position(|index| is_markdown_rule(listing.lines.get(index + 1)));
    let found = match separator {
        _ if options.header.is_some() => found,
        Pipe => above_rule.map(Header::sure).or(found),
        // People who type `word - clue` seldom add a header, so a guessed one is not accepted.
        Colon | Dash | Sign(_) | Note(..) => found.filter(|header| !header.is_guess),
        _ => found,
    };
    found.map(|header| Header { index: lines[header.index], ..header })
}

/// `|---|:--|`
fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

impl TextRows {
    fn new(
        listing: Listing,
        separator: Separator,
        header: Option<Header>,
        options: &Options,
    ) -> Self {
        let is_row = |line: &str| {
            is_full(&separator.cells(line)) || clean::cloze_answers(line).next().is_some()
        };
        let outline = Outline::new(listing, header, is_row, options);
        let header = header.map_or("", |header| outline.listing.lines.get(header.index));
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

    /// A line's cells and the heading above it. If the line is not a row, the error is the record
    /// to report.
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

    /// Why a line is skipped that is too long to be cut into cells. If its first cell alone is over
    /// the limit, the word is too long. Otherwise any cell may be the long one, so the whole row is
    /// blamed.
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
}

/// The number of columns in a table without a header.
fn width(outline: &Outline, separator: &Separator) -> usize {
    let items = outline.listing.sample(outline.body);
    let sure = items.iter().map(|item| separator.sure_cells(item.text)).max().unwrap_or(1);
    if sure > 1 {
        return sure;
    }
    // All the separators could be punctuation. For commas, use the median count, and for
    // dashes the lowest.
    let mut counts: Vec<usize> =
        items.iter().map(|item| separator.cut(item.text).count()).collect();
    counts.sort_unstable();
    if separator.has_quotes() {
        counts.get(counts.len() / 2).copied().unwrap_or(1)
    } else {
        counts.into_iter().find(|&count| count > 1).unwrap_or(2)
    }
}

impl TextTable {
    fn records(&self, layout: &Layout, index: usize) -> Vec<Record<'_>> {
        match self.rows.get(index) {
            Ok((row, heading)) => {
                layout.records(&row, heading).into_iter().map(Record::into_owned).collect()
            }
            Err(record) => vec![record],
        }
    }

    fn stored(&self) -> Stored {
        let mut stored = Stored::default();
        for index in 0..self.len() {
            let records = self.records(&self.layout, index);
            records.into_iter().for_each(|record| stored.push(index + 1, record));
        }
        for list in self.layout.lists_beside() {
            for index in (0..self.len()).filter(|&index| self.rows.get(index).is_ok()) {
                self.records(list, index)
                    .into_iter()
                    .for_each(|record| stored.push(index + 1, record));
            }
        }
        stored
    }
}

impl Records for TextTable {
    fn len(&self) -> usize {
        self.rows.outline.listing.lines.len()
    }

    fn get(&self, index: usize) -> Record<'_> {
        self.records(&self.layout, index).pop().unwrap_or(Record::Nothing)
    }
}
