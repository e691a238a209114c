//! Workbooks: `.xlsx`, `.xls` and `.ods`. Each sheet is a table of its own.

mod excel;
mod open_document;
mod sheet;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use self::sheet::{DAMAGED, Sheet, Sheets};
use super::lines::Lines;
use super::table::{MAX_COLUMNS, has_letter};
use super::{Parsed, text};
use crate::limits::MAX_UNPACKED_BYTES;
use crate::{Format, Options, Problem};

/// With several sheets, their names are categories. A sheet that lacks a column that the options
/// ask for is left out, if another has it.
pub fn read(bytes: &[u8], options: &Options) -> Result<Vec<Parsed>, Problem> {
    let mut sheets = open(bytes)?.all;
    sheets.retain(|sheet| has_letter(&sheet.text));
    let has_several = sheets.len() > 1;
    let (mut parts, mut left_out) = (Vec::new(), Vec::new());
    for sheet in sheets {
        let name = sheet.name.clone();
        match read_sheet(sheet, options) {
            Ok(mut parsed) => {
                if has_several {
                    parsed.part.name = Some(hangman_core::printable(&name).into());
                    parsed.part.category = name;
                }
                parts.push(parsed);
            }
            Err(problem) => left_out.push((name, problem)),
        }
    }
    let Some(first) = parts.first_mut() else {
        return Err(left_out.pop().map_or(Problem::Empty, |(_, problem)| problem));
    };
    for (name, problem) in left_out {
        let note = format!("the sheet \"{name}\" is left out: {problem}");
        first.part.notes.push(hangman_core::printable(&note).into_owned());
    }
    Ok(parts)
}

fn read_sheet(sheet: Sheet, options: &Options) -> Result<Parsed, Problem> {
    let mut parsed = text::read_sheet(Lines::new(sheet.text.into()), options)?;
    parsed.part.format = Format::Workbook;
    if sheet.has_far_cell {
        parsed.part.notes.push(format!("cells beyond column {MAX_COLUMNS} are left out"));
    }
    Ok(parsed)
}

fn open(bytes: &[u8]) -> Result<Sheets, Problem> {
    if !bytes.starts_with(b"PK") {
        return excel::read_xls(bytes);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    // An archive can lie about its sizes, so it is unpacked once to measure them.
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|_| DAMAGED)?;
        let size = io::copy(&mut file.take(room + 1), &mut io::sink()).map_err(|_| DAMAGED)?;
        room = room.checked_sub(size).ok_or(Problem::WorkbookTooLarge)?;
    }
    match archive.by_name("content.xml") {
        Ok(content) => open_document::read(&io::read_to_string(content).map_err(|_| DAMAGED)?),
        Err(_) => excel::read_xlsx(bytes),
    }
}
