//! Typing and pasting into a list.

use crate::data::{Language, List, Role, clipped_title};
use crate::say;
use crate::ui::{Context, TypeInto};

/// A list with more rows than this is long.
const LONG_LIST: usize = 300;

/// A place for text in a list.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TextPlace {
    Title,
    /// The letters of its language.
    Letters,
    /// A cell, by the id of its row.
    Cell(u32, Role),
}

/// The field for such a place.
#[derive(Debug, Clone, PartialEq)]
pub struct ListField {
    list: String,
    is_long: bool,
    place: TextPlace,
}

impl ListField {
    pub fn new(list: &List, place: TextPlace) -> Self {
        Self { list: list.id.clone(), is_long: list.rows.len() > LONG_LIST, place }
    }
}

impl TypeInto for ListField {
    fn type_into(&self, cx: &mut Context, text: String) {
        let place = self.place;
        if let TextPlace::Cell(row, role) = place
            && is_several_cells(&text)
        {
            return paste(cx, &self.list, (row, role), &text);
        }
        cx.store.change_list(&self.list, cx.now, move |list| match place {
            TextPlace::Title => list.title = clipped_title(&text),
            TextPlace::Letters => list.language = Language::Letters(text.clone()),
            TextPlace::Cell(id, role) => {
                let rows = list.rows.iter_mut().filter(|row| row.id == id);
                rows.for_each(|row| row.set_cell(role, text.clone()));
            }
        });
    }

    fn is_slow(&self, text: &str) -> bool {
        self.is_long && !is_several_cells(text)
    }
}

fn is_several_cells(text: &str) -> bool {
    text.contains(['\t', '\n'])
}

fn paste(cx: &mut Context, id: &str, cell: (u32, Role), text: &str) {
    let (pasted, new_id) = (cells_in(text), (cx.environment.random)() as u32);
    let rows_above =
        cx.store.list(id).and_then(|list| list.rows.iter().position(|row| row.id == cell.0));
    if rows_above.unwrap_or(0) + pasted.len() > List::MAX_ROWS {
        return cx.tell(say!("file-too-long", name = say!("pasted-text"), rows = List::MAX_ROWS));
    }
    let room = Role::ALL.into_iter().skip_while(|role| *role != cell.1).count();
    if pasted.iter().any(|texts| texts.iter().skip(room).any(|text| !text.is_empty())) {
        cx.tell(say!("pasted-too-wide"));
    }
    cx.undoable(say!("rows-pasted", count = pasted.len()), |cx| {
        cx.store.change_list(id, cx.now, move |list| list.paste(cell, &pasted, new_id));
    });
}

/// Spreadsheets copy cells with tabs between them, and quotes around one that has several lines.
fn cells_in(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(b'\t').has_headers(false).flexible(true);
    // They leave other quotes as they are, and a lone one must not swallow the rows after it.
    reader.quoting(
        text.lines().any(|line| line.matches('"').count() % 2 == 1)
            && text.matches('"').count().is_multiple_of(2),
    );
    let tidy = |cell: &str| cell.split_whitespace().collect::<Vec<_>>().join(" ");
    // The reader skips empty lines, which would shift the cells of a single column.
    let text = text.trim_end_matches(['\r', '\n']).lines();
    let text: Vec<&str> = text.map(|line| if line.is_empty() { " " } else { line }).collect();
    let text = text.join("\n");
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    rows.map(|row| row.iter().map(tidy).collect()).collect()
}
