//! A workbook's cells, written out as text with tabs, which is then read like any other table.

use crate::Problem;
use crate::limits::{MAX_ROW_BYTES, MAX_UNPACKED_BYTES, clip};
use crate::read::table::MAX_COLUMNS;

pub const DAMAGED: Problem = Problem::NotText("a document, an archive or a damaged workbook");

/// As many as a spreadsheet has.
pub const MAX_ROWS: usize = 1 << 20;

pub struct Sheet {
    pub name: String,
    /// A line for each row.
    pub text: String,
    /// Whether a cell was too far to the right to be read.
    pub has_far_cell: bool,
    /// Where the text ends, from 0.
    row: usize,
    column: usize,
}

#[derive(Default)]
pub struct Sheets {
    pub all: Vec<Sheet>,
    /// Bytes in all their texts. One shared or repeated cell can stand for any number of them.
    size: usize,
}

impl Sheets {
    pub fn start(&mut self, name: &str) {
        self.all.push(Sheet {
            name: name.into(),
            text: String::new(),
            has_far_cell: false,
            row: 0,
            column: 0,
        });
    }

    /// Adds a cell to the sheet that was started last. Cells come row by row, from the left.
    pub fn add(&mut self, row: usize, column: usize, cell: &str) -> Result<(), Problem> {
        let cell = clip(cell, MAX_ROW_BYTES).trim();
        let Some(sheet) = self.all.last_mut().filter(|_| !cell.is_empty()) else { return Ok(()) };
        if column >= MAX_COLUMNS {
            sheet.has_far_cell = true;
            return Ok(());
        }
        let is_in_order = (row, column) > (sheet.row, sheet.column) || sheet.text.is_empty();
        if !is_in_order || row >= MAX_ROWS {
            return Err(DAMAGED);
        }
        let size_before = sheet.text.len();
        if row > sheet.row {
            sheet.text.push_str(&"\n".repeat(row - sheet.row));
            sheet.column = 0;
        }
        sheet.text.push_str(&"\t".repeat(column - sheet.column));
        (sheet.row, sheet.column) = (row, column);
        let cell = cell.replace(['\t', '\r', '\n'], " ");
        sheet.text.push_str(&if cell.contains('"') {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell
        });
        self.size += sheet.text.len() - size_before;
        if self.size > MAX_UNPACKED_BYTES { Err(Problem::WorkbookTooLarge) } else { Ok(()) }
    }
}
