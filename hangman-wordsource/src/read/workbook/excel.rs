//! Excel's workbooks, read by calamine.

use std::io::Cursor;

use calamine::{Data, Reader, Xls, XlsError, XlsOptions, Xlsx};

use super::sheet::{DAMAGED, Sheets};
use crate::Problem;

/// An `.xls` can only be read as whole rectangles, at 32 bytes for each cell, empty or not.
const MAX_XLS_CELLS: usize = 4_000_000;

/// Reads a cell at a time, since one stray cell can make a sheet's rectangle larger than memory.
pub fn read_xlsx(bytes: &[u8]) -> Result<Sheets, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let mut sheets = Sheets::default();
    let worksheets = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for name in Vec::from_iter(worksheets.map(|sheet| sheet.name.clone())) {
        sheets.start(&name);
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(|_| DAMAGED)?;
        while let Some(cell) = cells.next_cell().map_err(|_| DAMAGED)? {
            let (row, column) = cell.get_position();
            sheets.add(row as usize, column as usize, &text(&cell.get_value().clone().into()))?;
        }
    }
    Ok(sheets)
}

pub fn read_xls(bytes: &[u8]) -> Result<Sheets, Problem> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_XLS_CELLS;
    let mut workbook =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => {
                Problem::NotText("a workbook whose cells lie too far apart")
            }
            _ => DAMAGED,
        })?;
    let mut sheets = Sheets::default();
    for name in workbook.sheet_names() {
        sheets.start(&name);
        let range = workbook.worksheet_range(&name).map_err(|_| DAMAGED)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, cell) in range.used_cells() {
            sheets.add(top as usize + row, left as usize + column, &text(cell))?;
        }
    }
    Ok(sheets)
}

fn text(cell: &Data) -> String {
    match cell {
        // `#N/A` is neither a word nor a clue.
        Data::Error(_) => String::new(),
        _ => cell.to_string(),
    }
}
