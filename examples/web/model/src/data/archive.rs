//! Writing ZIP files and Excel workbooks.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// The width of every column, in characters.
const COLUMN_WIDTH: f64 = 22.0;
/// The most characters that Excel allows in a cell.
const MAX_CELL_LENGTH: usize = 32_767;

/// A cell of a worksheet.
pub enum Cell {
    Text(String),
    Number(usize),
    Empty,
}

/// A worksheet, whose first row is its header. Its name must be one that Excel allows.
pub struct Worksheet {
    pub name: String,
    pub rows: Vec<Vec<Cell>>,
}

/// An archive of texts, each with its path.
pub fn zip(files: &[(String, String)]) -> Vec<u8> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (path, text) in files {
            archive.start_file(path, options)?;
            archive.write_all(text.as_bytes())?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().expect("writing to memory cannot fail")
}

/// An `.xlsx` file. Users' text is written as text, and so is never a formula.
pub fn workbook(sheets: &[Worksheet]) -> Vec<u8> {
    write_workbook(sheets).expect("a browser's storage holds less than Excel's rows and columns")
}

fn write_workbook(sheets: &[Worksheet]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for sheet in sheets {
        let worksheet = workbook.add_worksheet().set_name(&sheet.name)?;
        worksheet.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 0)?;
        let width = sheet.rows.first().map_or(1, Vec::len);
        worksheet.set_column_range_width(0, width as u16 - 1, COLUMN_WIDTH)?;
        for (row, cells) in (0..).zip(&sheet.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => {
                        let text: String = visible(text).chars().take(MAX_CELL_LENGTH).collect();
                        worksheet.write_string(row, column, text)?
                    }
                    Cell::Number(value) => worksheet.write_number(row, column, *value as f64)?,
                    Cell::Empty => continue,
                };
            }
        }
    }
    workbook.save_to_buffer()
}

/// Text for an element or an attribute of XML.
pub fn escape_xml(text: &str) -> String {
    quick_xml::escape::escape(visible(text)).into()
}

/// Spells out the characters that XML cannot hold.
fn visible(text: &str) -> String {
    hangman_core::printable(text).replace('\u{fffe}', r"\u{fffe}").replace('\u{ffff}', r"\u{ffff}")
}
