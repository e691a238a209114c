//! OpenDocument spreadsheets. calamine reads these only as whole rectangles, which one stray cell
//! makes gigabytes large, so their few elements are read here.

use std::collections::HashSet;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::sheet::{DAMAGED, Worksheets};
use crate::Problem;
use crate::read::table::MAX_COLUMNS;
use crate::read::xml::{attribute, entity};

/// The most rows that a spreadsheet can have. Counts of repeated or merged rows are capped at this.
const MAX_ROWS: usize = 1 << 20;

#[derive(Default)]
struct OpenCell {
    row: usize,
    column: usize,
    /// How often the current row and the current cell are repeated.
    rows: usize,
    columns: usize,
    /// The current cell's text.
    text: String,
    /// The rows and the column of each cell that is merged with those below it.
    merged: Vec<(Range<usize>, usize)>,
}

/// `content` is the archive's `content.xml`.
pub fn read(content: &str) -> Result<Worksheets, Problem> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut sheets = Worksheets::default();
    let mut at = OpenCell::default();
    let (mut style, mut hiding_styles) = (None, HashSet::new());
    loop {
        match reader.read_event().map_err(|_| DAMAGED)? {
            Event::Start(tag) => {
                let has =
                    |name, value: &str| attribute(&tag, name).is_some_and(|found| found == value);
                let mut is_unseen = false;
                match tag.name().as_ref() {
                    "office:text" | "office:presentation" => return Err(DAMAGED),
                    "style:style" => style = attribute(&tag, "style:name"),
                    "style:table-properties" if has("table:display", "false") => {
                        hiding_styles.extend(style.take())
                    }
                    "table:table" => {
                        let style = attribute(&tag, "table:style-name");
                        is_unseen = style.is_some_and(|style| hiding_styles.contains(&style));
                        sheets.start(&attribute(&tag, "table:name").unwrap_or_default(), is_unseen);
                        at = OpenCell::default();
                    }
                    "table:table-column" => {
                        let first = at.column;
                        at.column =
                            first.saturating_add(count(&tag, "table:number-columns-repeated"));
                        sheets
                            .hidden()?
                            .columns
                            .extend(is_hidden(&tag).then_some(first..at.column));
                    }
                    "table:table-row" => {
                        at.column = 0;
                        at.rows = count(&tag, "table:number-rows-repeated");
                        let rows = at.row..at.row.saturating_add(at.rows);
                        sheets.hidden()?.rows.extend(is_hidden(&tag).then_some(rows));
                    }
                    name @ ("table:table-cell" | "table:covered-table-cell") => {
                        at.start_cell(&tag);
                        let is_error =
                            has("calcext:value-type", "error") || has("office:value-type", "error");
                        is_unseen = is_error || name == "table:covered-table-cell";
                    }
                    "text:p" | "text:s" | "text:tab" | "text:line-break" => at.text.push(' '),
                    // Comments, ruby, pictures and text boxes are not part of a cell's text.
                    "office:annotation" | "text:ruby-text" => is_unseen = true,
                    name => is_unseen = name.starts_with("draw:"),
                }
                if is_unseen {
                    reader.read_to_end(tag.name()).map_err(|_| DAMAGED)?;
                }
            }
            Event::End(tag) => match tag.name().as_ref() {
                "table:table-cell" => at.end_cell(&mut sheets)?,
                // A repeated row is read once, since its copies would all be duplicates.
                "table:table-row" => at.row = at.row.saturating_add(at.rows),
                "table:table" => {
                    at.merged.drain(..).try_for_each(|(rows, column)| sheets.merge(rows, column))?
                }
                _ => {}
            },
            Event::Text(text) => at.text.push_str(&text),
            Event::GeneralRef(name) => at.text.push_str(&entity(&name)),
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

fn is_hidden(tag: &BytesStart<'_>) -> bool {
    attribute(tag, "table:visibility").is_some_and(|visibility| visibility != "visible")
}

fn count(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).min(MAX_ROWS)
}

impl OpenCell {
    fn start_cell(&mut self, tag: &BytesStart<'_>) {
        self.columns = count(tag, "table:number-columns-repeated");
        let height = count(tag, "table:number-rows-spanned");
        if height > 1 {
            self.merged.push((self.row..self.row.saturating_add(height), self.column));
        }
        self.column = self.column.saturating_add(self.columns);
        self.text.clear();
    }

    fn end_cell(&mut self, sheets: &mut Worksheets) -> Result<(), Problem> {
        let first = self.column.saturating_sub(self.columns).min(MAX_COLUMNS);
        // Add one column past the limit, so that the sheet can report that it left cells out.
        let columns = first..self.column.min(MAX_COLUMNS + 1);
        let text = self.text.trim();
        columns
            .take_while(|_| !text.is_empty())
            .try_for_each(|column| sheets.add(self.row, column, text))
    }
}
