//! Typing and pasting into a list.
//!
//! Storing and checking a long list takes longer than a key may. So what is typed into one goes into
//! the tab's own storage, where a reload finds it, and into the list at the next pause.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::data::{Language, List, Role, clipped_title};
use crate::say;
use crate::store::{Json, keys};
use crate::ui::{Context, Control, Effect, TypeInto};

/// A list with more rows than this is long.
const LONG_LIST: usize = 1000;

/// A place for text in a list.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Title,
    /// The letters of its language.
    Letters,
    /// A cell, by the id of its row.
    Cell(u32, Role),
}

/// The field for such a place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ListField {
    list: String,
    is_long: bool,
    place: Place,
}

/// What has been typed into long lists since the last pause.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Typed(Vec<(ListField, String)>);

impl Json for Typed {}

impl ListField {
    pub fn new(list: &List, place: Place) -> Self {
        Self { list: list.id.clone(), is_long: list.rows.len() > LONG_LIST, place }
    }

    fn store(&self, cx: &mut Context, text: String) {
        let place = self.place;
        cx.store.change_list(&self.list, cx.now, move |list| match place {
            Place::Title => list.title = clipped_title(&text),
            Place::Letters => list.language = Language::Letters(text.clone()),
            Place::Cell(id, role) => {
                let rows = list.rows.iter_mut().filter(|row| row.id == id);
                rows.for_each(|row| row.set_cell(role, text.clone()));
            }
        });
    }
}

impl TypeInto for ListField {
    fn type_into(&self, cx: &mut Context, text: String) {
        match self.place {
            Place::Cell(row, role) if text.contains(['\t', '\n']) => {
                store_typed(cx);
                paste(cx, &self.list, (row, role), &text);
            }
            Place::Cell(..) | Place::Title if self.is_long => {
                let field = self.clone();
                cx.tab_store.change(keys::TYPING, move |typed: &mut Typed| {
                    typed.0.retain(|(other, _)| *other != field);
                    typed.0.push((field.clone(), text.clone()));
                });
                cx.effects.push(Effect::RefreshAfterPause);
            }
            _ => {
                store_typed(cx);
                self.store(cx, text);
            }
        }
    }
}

impl Typed {
    pub fn of(cx: &Context) -> Rc<Self> {
        cx.tab_store.get_or_default(keys::TYPING)
    }

    /// The control for a field, with what was typed into it, or else its stored text.
    pub fn control(&self, label: String, field: ListField, stored: String) -> Control {
        let typed = self.0.iter().find(|(other, _)| *other == field);
        Control::line(label, field, typed.map_or(stored, |(_, text)| text.clone()))
    }
}

/// Puts what was typed into its lists.
pub fn store_typed(cx: &mut Context) {
    for (field, text) in &Typed::of(cx).0 {
        field.store(cx, text.clone());
    }
    cx.tab_store.remove::<Typed>(keys::TYPING);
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
