//! Workbooks: `.xlsx`, `.xls` and `.ods`. Each sheet is a table of its own.

mod biff;
mod excel;
mod hidden;
mod notes;
mod open_document;
mod sheet;

use std::io::{self, Cursor, Read};
use std::panic;

use zip::ZipArchive;

use self::notes::are_notes;
use self::sheet::{DAMAGED, Worksheets};
use super::Parsed;
use super::record::Stored;
use super::table::has_letter;
use super::table::names::folded;
use crate::limits::MAX_UNPACKED_BYTES;
use crate::{Format, LeftOut, Options, Problem};

/// With several sheets, their names are categories. Hidden sheets, sheets of notes, and those that
/// lack a column that the options ask for are marked as left out.
pub fn read(bytes: &[u8], options: &Options) -> Result<Vec<Parsed>, Problem> {
    // calamine may panic on a damaged file.
    let mut sheets = panic::catch_unwind(|| open(bytes)).map_err(|_| DAMAGED)??.all;
    sheets.iter_mut().for_each(|sheet| sheet.hide(options));
    sheets.retain(|sheet| {
        sheet.is_hidden || sheet.rows.iter().flatten().any(|text| has_letter(text))
    });
    sheets.iter_mut().for_each(|sheet| sheet.tidy(options));
    let has_several = sheets.iter().filter(|sheet| !sheet.is_hidden).count() > 1;

    let (mut parts, mut problem) = (Vec::new(), Problem::Empty);
    for sheet in &sheets {
        let unread = |reason: LeftOut| Parsed {
            left_out: Some(reason),
            ..Parsed::new(Stored::default(), Format::Workbook, Vec::new())
        };
        let mut parsed = match (!sheet.is_hidden).then(|| sheet.read(options)) {
            None => unread(LeftOut::Hidden),
            Some(Ok(parsed)) => parsed,
            Some(Err(found)) => {
                problem = found;
                unread(LeftOut::Unreadable(problem.to_string()))
            }
        };
        if has_several || sheet.is_hidden {
            parsed.part.name = Some(hangman_core::printable(&sheet.name).into());
            parsed.part.category = sheet.name.clone();
        }
        parts.push(parsed);
    }
    let named = Vec::from_iter(sheets.iter().map(|sheet| &*sheet.name).zip(&parts));
    for (is_notes, parsed) in are_notes(&named).into_iter().zip(&mut parts) {
        let is_named = |wanted: &&str| folded(&parsed.part.category).starts_with(&folded(wanted));
        if is_notes && !options.filter.categories().iter().any(is_named) {
            parsed.left_out.get_or_insert(LeftOut::Notes);
        }
    }
    if parts.iter().all(|parsed| parsed.left_out.is_some()) { Err(problem) } else { Ok(parts) }
}

fn open(bytes: &[u8]) -> Result<Worksheets, Problem> {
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
    let manifest = archive.by_name("META-INF/manifest.xml").ok().map(io::read_to_string);
    if manifest.is_some_and(|text| text.is_ok_and(|text| text.contains(":encryption-data"))) {
        return Err(Problem::Locked);
    }
    match archive.by_name("content.xml") {
        Ok(content) => open_document::read(&io::read_to_string(content).map_err(|_| DAMAGED)?),
        Err(_) => excel::read_xlsx(bytes),
    }
}
