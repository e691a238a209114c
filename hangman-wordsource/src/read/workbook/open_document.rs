//! OpenDocument spreadsheets. calamine reads these only as whole rectangles, which one stray cell
//! makes gigabytes large, so their few elements are read here.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::sheet::{DAMAGED, MAX_ROWS, Sheets};
use crate::Problem;
use crate::limits::{MAX_ROW_BYTES, clip};
use crate::read::table::MAX_COLUMNS;
use crate::read::xml::{attribute, entity};

#[derive(Default)]
struct Position {
    row: usize,
    column: usize,
    /// How often the open row and the open cell are repeated.
    rows: usize,
    columns: usize,
    /// The open row's cells, each after its column.
    cells: Vec<(usize, String)>,
    /// The open cell's text.
    text: String,
}

/// `content` is the archive's `content.xml`.
pub fn read(content: &str) -> Result<Sheets, Problem> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut sheets = Sheets::default();
    let mut at = Position::default();
    loop {
        match reader.read_event().map_err(|_| DAMAGED)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "office:text" | "office:presentation" => return Err(DAMAGED),
                "office:annotation" => _ = reader.read_to_end(tag.name()).map_err(|_| DAMAGED)?,
                "table:table" => {
                    sheets.start(&attribute(&tag, "table:name").unwrap_or_default());
                    at = Position::default();
                }
                "table:table-row" => {
                    (at.column, at.rows) = (0, repeats(&tag, "table:number-rows-repeated"))
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    at.columns = repeats(&tag, "table:number-columns-repeated");
                    at.text.clear();
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" => at.text.push(' '),
                _ => {}
            },
            Event::End(tag) => match tag.name().as_ref() {
                "table:table-cell" | "table:covered-table-cell" => at.end_cell(),
                "table:table-row" => at.end_row(&mut sheets)?,
                _ => {}
            },
            Event::Text(text) => at.text.push_str(&text),
            Event::GeneralRef(name) => at.text.push_str(&entity(&name)),
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).min(MAX_ROWS)
}

impl Position {
    fn end_cell(&mut self) {
        let text = clip(self.text.trim(), MAX_ROW_BYTES);
        let end = self.column.saturating_add(self.columns);
        if !text.is_empty() {
            // One column too many is kept, so that the sheet can say that it left cells out.
            let columns = self.column.min(MAX_COLUMNS)..end.min(MAX_COLUMNS + 1);
            self.cells.extend(columns.map(|column| (column, text.to_owned())));
            self.cells.truncate(MAX_COLUMNS + 1);
        }
        self.column = end;
    }

    fn end_row(&mut self, sheets: &mut Sheets) -> Result<(), Problem> {
        let end = self.row.saturating_add(self.rows);
        for row in (self.row..end.min(MAX_ROWS)).take_while(|_| !self.cells.is_empty()) {
            self.cells.iter().try_for_each(|(column, text)| sheets.add(row, *column, text))?;
        }
        self.cells.clear();
        self.row = end;
        Ok(())
    }
}
