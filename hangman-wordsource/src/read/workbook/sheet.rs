//! A worksheet: gathering its cells, and handing its rows to the table reader.

use std::borrow::Cow;
use std::mem;
use std::ops::Range;

use super::hidden::Hidden;
use crate::limits::{MAX_ROW_BYTES, MAX_UNPACKED_BYTES, clip};
use crate::read::Parsed;
use crate::read::clean::Html;
use crate::read::record::{Record, Stored};
use crate::read::sample::{Share, sample};
use crate::read::table::header::{self, Header};
use crate::read::table::names::is_same;
use crate::read::table::{
    Layout, MAX_COLUMNS, Row, SAMPLE_ROWS, TOP_ROWS, cell, has_letter, is_full,
};
use crate::read::text::Separator;
use crate::read::text::marks::{Marks, heading, numbered_unit, unmarked};
use crate::read::text::titles::{self, TopLine};
use crate::{Column, Format, Options, Problem, Reason};

pub const DAMAGED: Problem = Problem::NotText("a document, an archive or a damaged workbook");

#[derive(Default)]
pub struct Worksheet {
    pub name: String,
    pub is_hidden: bool,
    /// The rows that are not empty. `numbers` has the position of each in the sheet, from 0.
    pub rows: Vec<Row<'static>>,
    numbers: Vec<usize>,
    /// Whether a cell was too far to the right to be read.
    has_far_cell: bool,
    hidden: Hidden,
    /// How many rows and how many columns with some text were left out as hidden.
    left_out: [usize; 2],
    /// The position of each row among those that show, since a hidden row is no gap.
    positions: Vec<usize>,
}

#[derive(Default)]
pub struct Worksheets {
    pub all: Vec<Worksheet>,
    /// The memory that the cells take. It is limited, since a small file can repeat a shared or
    /// merged cell any number of times.
    size: usize,
}

impl Worksheets {
    pub fn start(&mut self, name: &str, is_hidden: bool) {
        self.all.push(Worksheet { name: name.into(), is_hidden, ..Worksheet::default() });
    }

    /// Adds a cell to the sheet that was started last. Rows come from the top.
    pub fn add(&mut self, row: usize, column: usize, text: &str) -> Result<(), Problem> {
        let text = clip(text, MAX_ROW_BYTES + 1).trim();
        let Some(sheet) = self.all.last_mut().filter(|_| !text.is_empty()) else { return Ok(()) };
        if column >= MAX_COLUMNS {
            sheet.has_far_cell = true;
            return Ok(());
        }
        if sheet.numbers.last() > Some(&row) {
            return Err(DAMAGED);
        } else if sheet.numbers.last() != Some(&row) {
            sheet.numbers.push(row);
            sheet.rows.push(Row::new());
        }
        let cells = sheet.rows.last_mut().ok_or(DAMAGED)?;
        put(cells, column, &text.replace(['\t', '\r', '\n'], " "), &mut self.size)
    }

    /// What the sheet that was started last hides.
    pub fn hidden(&mut self) -> Result<&mut Hidden, Problem> {
        Ok(&mut self.all.last_mut().ok_or(DAMAGED)?.hidden)
    }

    /// Copies a merged cell of the last sheet into each of its `rows` that is not empty.
    pub fn merge(&mut self, rows: Range<usize>, column: usize) -> Result<(), Problem> {
        let Some(sheet) = self.all.last_mut().filter(|_| column < MAX_COLUMNS) else {
            return Ok(());
        };
        let Ok(first) = sheet.numbers.binary_search(&rows.start) else { return Ok(()) };
        let text = cell(&sheet.rows[first], column).to_owned();
        let end = sheet.numbers.partition_point(|&number| number < rows.end);
        let mut covered = sheet.rows.iter_mut().take(end).skip(first + 1);
        covered.try_for_each(|cells| put(cells, column, &text, &mut self.size))
    }
}

/// Sets a cell, and adds the memory that this takes to `size`.
fn put(cells: &mut Row<'_>, column: usize, text: &str, size: &mut usize) -> Result<(), Problem> {
    let new_cells = (column + 1).saturating_sub(cells.len());
    *size += text.len() + new_cells.max(1) * size_of::<Cow<'_, str>>();
    cells.resize(cells.len() + new_cells, "".into());
    cells[column] = text.to_owned().into();
    if *size > MAX_UNPACKED_BYTES { Err(Problem::WorkbookTooLarge) } else { Ok(()) }
}

impl Worksheet {
    /// Leaves out the hidden rows, and empties the hidden columns that the options do not name.
    pub fn hide(&mut self, options: &Options) {
        let is_hidden =
            |column: &usize| self.hidden.columns.iter().any(|hidden| hidden.contains(column));
        let (hidden, seen): (Vec<usize>, Vec<usize>) = (0..MAX_COLUMNS).partition(is_hidden);
        let has_name = |column: usize, name: &str| {
            self.rows.iter().take(TOP_ROWS).any(|row| is_same(cell(row, column), name))
        };
        let is_named = |column: usize| {
            options.chosen_columns().any(|chosen| match chosen {
                Column::Number(number) => *number == column + 1,
                Column::Name(name) => {
                    has_name(column, name) && !seen.iter().any(|&at| has_name(at, name))
                }
            })
        };
        let has_text = |column: usize| self.rows.iter().any(|row| !cell(row, column).is_empty());
        let columns =
            Vec::from_iter(hidden.into_iter().filter(|&at| has_text(at) && !is_named(at)));
        self.left_out[1] = columns.len();

        self.hidden.rows.sort_by_key(|rows| rows.start);
        let (mut hidden_rows, mut count_above) = (self.hidden.rows.iter().peekable(), 0);
        for (mut row, number) in
            mem::take(&mut self.rows).into_iter().zip(mem::take(&mut self.numbers))
        {
            while let Some(above) = hidden_rows.next_if(|rows| rows.end <= number) {
                count_above += above.len();
            }
            if hidden_rows.peek().is_some_and(|rows| rows.contains(&number)) {
                self.left_out[0] += 1;
                continue;
            }
            columns.iter().for_each(|&at| _ = row.get_mut(at).map(mem::take));
            if let Some(last) = row.iter().rposition(|text| !text.is_empty()) {
                row.truncate(last + 1);
                self.rows.push(row);
                self.numbers.push(number);
                self.positions.push(number.saturating_sub(count_above));
            }
        }
    }

    /// Splits rows of one cell at the separator in the options, and removes bullets and numbers.
    pub fn tidy(&mut self, options: &Options) {
        let is_marked = |row: &Row<'_>| unmarked(cell(row, 0), Marks::Most).is_some();
        let marks = if Share::Half.of(&self.rows, is_marked) { Marks::Most } else { Marks::Few };
        let separator = options.separator.as_deref().and_then(Separator::named);
        for row in &mut self.rows {
            if let Some(rest) = unmarked(&row[0], marks) {
                row[0] = rest.to_owned().into();
            }
            if let (Some(separator), [only]) = (&separator, &row[..]) {
                *row = separator.cells(only).iter().map(|text| text.to_string().into()).collect();
            }
        }
    }

    fn header(&self, options: &Options) -> Option<Header> {
        let top = &self.rows[..self.rows.len().min(TOP_ROWS)];
        header::find(top, &self.positions, true, options)
    }

    pub fn read(&self, options: &Options) -> Result<Parsed, Problem> {
        let header = self.header(options);
        let names = header.map_or(Row::new(), |header| self.rows[header.index].clone());
        let body = header.map_or_else(|| self.titles(options), |header| header.index + 1);
        // A heading at the top is the title, unless others follow.
        let has_headings = self.rows.iter().skip(body.max(1)).any(|row| heading_in(row).is_some());
        let is_entry = |row: &&Row<'_>| **row != names && heading_in(row).is_none();
        let entry = |nth: usize| self.rows.get(body + nth).filter(is_entry).cloned();
        let rows = sample(self.rows.len() - body, SAMPLE_ROWS, entry);
        let layout = Layout::new(&names, &rows, Html::OnlyInWords, options)?;

        let (mut records, mut category) = (Stored::default(), "");
        let mut entry_rows = Vec::new();
        for (index, (row, number)) in self.rows.iter().zip(&self.numbers).enumerate() {
            let mut push = |record: Record<'_>| records.push(number + 1, record);
            let heading = heading_in(row);
            if let Some(name) = heading.filter(|_| has_headings) {
                category = name;
            } else if index < body || heading.is_some() {
                let filled: Vec<&str> =
                    row.iter().map(|text| &**text).filter(|text| !text.is_empty()).collect();
                push(header::record_above_body(filled.join(", "), index, header));
            } else if row.iter().map(|text| text.len()).sum::<usize>() > MAX_ROW_BYTES {
                push(Record::Skipped(row.concat().into(), Reason::LongRow));
            } else if *row != names {
                layout.records(row, category).into_iter().for_each(push);
                entry_rows.push((number + 1, row, category));
            }
        }
        for list in layout.lists_beside() {
            for &(line, row, category) in &entry_rows {
                list.records(row, category)
                    .into_iter()
                    .for_each(|record| records.push(line, record));
            }
        }
        let [rows, columns] = self.left_out;
        let notes = [
            self.has_far_cell.then(|| format!("cells beyond column {MAX_COLUMNS} are left out")),
            (rows > 0).then(|| format!("hidden rows that are left out: {rows}")),
            (columns > 0).then(|| format!("hidden columns that are left out: {columns}")),
        ];
        let mut parsed =
            layout.parsed(records, Format::Workbook, notes.into_iter().flatten().collect());
        (parsed.part.hidden_rows, parsed.part.hidden_columns) = (rows, columns);
        Ok(parsed)
    }

    /// How many rows are titles, in a sheet without a header.
    fn titles(&self, options: &Options) -> usize {
        let top = self.rows.iter().take(TOP_ROWS).enumerate().map(|(index, row)| TopLine {
            text: row.iter().find(|text| has_letter(text)).map_or("", |text| text),
            has_several_cells: is_full(row),
            has_gap_below: self.positions.get(index + 1) != Some(&(self.positions[index] + 1)),
        });
        if options.header == Some(false) { 0 } else { titles::count(&top.collect::<Vec<_>>()) }
    }
}

/// The name in a row that holds only `Animals:` or `Unit 3`.
fn heading_in<'a>(row: &'a Row<'_>) -> Option<&'a str> {
    let text = row.iter().find(|text| !text.is_empty()).filter(|_| !is_full(row))?;
    heading(text).or_else(|| numbered_unit(text))
}
