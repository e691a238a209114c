//! Excel's workbooks, read by calamine.

use std::io::Cursor;

use calamine::{
    Data, Dimensions, ExcelDateTime, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions,
    Xlsx, XlsxError,
};
use ssfmt::NumberFormat;
use zip::ZipArchive;

use super::biff;
use super::hidden::Hidden;
use super::sheet::{DAMAGED, Worksheets};
use crate::Problem;

/// An `.xls` can only be read as whole rectangles, at 32 bytes for each cell, empty or not.
const MAX_XLS_CELLS: usize = 4_000_000;
/// The number of the first day after the year 9999, where Excel's dates end.
const END_OF_DATES: f64 = 2_958_466.0;

/// Reads a cell at a time, since one stray cell can make a sheet's rectangle larger than memory.
pub fn read_xlsx(bytes: &[u8]) -> Result<Worksheets, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    each_sheet(workbook.sheets_metadata().to_vec(), |_, name, sheets| {
        *sheets.hidden()? = Hidden::in_xlsx(&mut archive, name).ok_or(DAMAGED)?;
        let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| DAMAGED)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|_| DAMAGED)? {
            let (row, column) = cell.get_position();
            let value = cell.get_value().clone().into();
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let shown = text(&value, format.map(|format| &*format.format_code));
            sheets.add(row as usize, column as usize, &shown)?;
        }
        drop(cells);
        workbook.merge_cells_by_sheet_name(name).map_err(|_| DAMAGED)
    })
}

pub fn read_xls(bytes: &[u8]) -> Result<Worksheets, Problem> {
    let records = biff::Workbook::open(bytes);
    if records.as_ref().is_some_and(biff::Workbook::is_cut_short) {
        return Err(DAMAGED);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MAX_XLS_CELLS;
    // An `.xlsx` with a password is stored in the same kind of container as an `.xls`.
    let is_locked_xlsx = || matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password));
    let mut workbook =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => {
                Problem::NotText("a workbook whose cells lie too far apart")
            }
            XlsError::Password => Problem::Locked,
            _ if is_locked_xlsx() => Problem::Locked,
            _ => DAMAGED,
        })?;
    let records = records.ok_or(DAMAGED)?;
    each_sheet(workbook.sheets_metadata().to_vec(), |index, name, sheets| {
        let (hidden, formats) = records.sheet(index).ok_or(DAMAGED)?;
        *sheets.hidden()? = hidden;
        let range = workbook.worksheet_range(name).map_err(|_| DAMAGED)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, cell) in range.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            sheets.add(row, column, &text(cell, formats.get(&[row, column]).copied()))?;
        }
        workbook.merge_cells_by_sheet_name(name).map_err(|_| DAMAGED)
    })
}

/// `read_cells` adds the cells of a sheet, and returns its merged ranges.
fn each_sheet(
    all: Vec<calamine::Sheet>,
    mut read_cells: impl FnMut(usize, &str, &mut Worksheets) -> Result<Vec<Dimensions>, Problem>,
) -> Result<Worksheets, Problem> {
    let mut sheets = Worksheets::default();
    for (index, sheet) in
        all.iter().enumerate().filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet)
    {
        sheets.start(&sheet.name, sheet.visible != SheetVisible::Visible);
        if sheet.visible == SheetVisible::Visible {
            for Dimensions { start, end } in read_cells(index, &sheet.name, &mut sheets)? {
                sheets.merge(
                    start.0 as usize..(end.0 as usize).saturating_add(1),
                    start.1 as usize,
                )?;
            }
        }
    }
    Ok(sheets)
}

/// A cell as it is shown in a format such as `0%`.
fn text(cell: &Data, format: Option<&str>) -> String {
    // ssfmt panics on some codes that end so, and reads the others as plain `General` anyway.
    let code = format.filter(|code| !code.trim().to_lowercase().ends_with("general"));
    let shown = |number| match NumberFormat::parse(code.unwrap_or("General")) {
        Ok(format) if !format.is_date_format() => format.format(number, &Default::default()),
        _ => cell.to_string(),
    };
    match cell {
        // This format is the usual way to hide a single cell.
        _ if format == Some(";;;") => String::new(),
        Data::Float(number) => shown(*number),
        Data::Int(number) => shown(*number as f64),
        // `#N/A` is neither a word nor a clue.
        Data::Error(_) => String::new(),
        Data::Bool(value) => value.to_string().to_uppercase(),
        Data::DateTime(moment) => date_and_time(moment),
        _ => cell.to_string(),
    }
}

/// `2026-12-25`, `12:00` or both. Excel keeps them as a number of days.
fn date_and_time(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    let has_date = moment.is_datetime() && (1.0..END_OF_DATES).contains(&days);
    let seconds = (if has_date { days.fract() } else { days } * 86_400.0).round() as u64;
    // Only a duration goes on counting after midnight.
    let seconds = if moment.is_datetime() { seconds % 86_400 } else { seconds };
    let time = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    let time = time.strip_suffix(":00").unwrap_or(&time);
    if !has_date {
        return time.into();
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if seconds == 0 { date } else { format!("{date} {time}") }
}
