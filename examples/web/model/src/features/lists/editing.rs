//! What can be done to a list.

use crate::data::{Cell, GameOptions, Language, List, ListRow, Picture, Role, Worksheet, workbook};
use crate::say;
use crate::ui::{Context, Effect, Route};

#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    SetLanguage(Language),
    SetOption(GameOption),
    /// Rows go by their ids.
    TickRow(u32, bool),
    DeleteRow(u32),
    AddRow,
    TickCategory(String, bool),
    SwapWordsAndClues,
    /// Make a list with the same rows and a new id.
    Duplicate,
    Delete,
    SaveSpreadsheet,
}

/// A change to one of the [`GameOptions`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GameOption {
    Tries(usize),
    Picture(Picture),
    StrictAccents(bool),
    Shuffle(bool),
    Speak(bool),
    Preview(bool),
    Spelling(bool),
}

impl GameOption {
    fn set_in(self, options: &mut GameOptions) {
        match self {
            Self::Tries(tries) => options.tries = tries,
            Self::Picture(picture) => options.picture = picture,
            Self::StrictAccents(is_on) => options.strict_accents = is_on,
            Self::Shuffle(is_on) => options.shuffle = is_on,
            Self::Speak(is_on) => options.speak = is_on,
            Self::Spelling(is_on) => options.spelling = is_on,
            Self::Preview(is_on) => options.preview = is_on,
        }
    }
}

pub fn edit_list(cx: &mut Context, id: &str, action: Edit) {
    let Some(list) = cx.store.list(id) else { return };
    match action {
        Edit::SetLanguage(language) => {
            change_list(cx, id, move |list| list.language = language.clone())
        }
        Edit::SetOption(option) => {
            change_list(cx, id, move |list| option.set_in(&mut list.options))
        }
        Edit::TickRow(row, is_ticked) => change_row(cx, id, row, move |row| {
            row.is_ticked = is_ticked;
            row.stays_unticked = false;
            row.note = None;
        }),
        Edit::DeleteRow(row) => {
            let Some(index) = list.rows.iter().position(|other| other.id == row) else { return };
            let done = match &*list.rows[index].cells.word {
                "" => say!("row-deleted", number = index + 1),
                word => say!("deleted", name = word),
            };
            cx.undoable(done, |cx| change_list(cx, id, move |list| list.delete_row(row)));
        }
        Edit::AddRow => {
            let row = (cx.environment.random)() as u32;
            change_list(cx, id, move |list| list.add_row(row));
        }
        Edit::TickCategory(name, is_ticked) => {
            change_list(cx, id, move |list| list.tick_category(&name, is_ticked));
        }
        Edit::SwapWordsAndClues => {
            cx.undoable(say!("swapped"), |cx| change_list(cx, id, List::swap_words_and_clues));
        }
        Edit::Duplicate => {
            let title = say!("copy-of", title = list.shown_title());
            cx.add_list(List { title, ..List::clone(&list) });
        }
        Edit::Delete => cx.undoable(say!("deleted", name = list.shown_title()), |cx| {
            cx.store.delete_list(id);
            cx.redirect(if cx.tab().is_learner { Route::MyLists } else { Route::Teacher });
        }),
        Edit::SaveSpreadsheet => cx.effects.push(spreadsheet(&list)),
    }
}

fn change_row(cx: &mut Context, list: &str, row: u32, change: impl Fn(&mut ListRow) + 'static) {
    change_list(cx, list, move |list| {
        list.rows.iter_mut().filter(|other| other.id == row).for_each(&change)
    });
}

/// Every row, ticked or not, under a header that the import knows.
fn spreadsheet(list: &List) -> Effect {
    let mut rows = vec![Role::IN_FILE.map(Role::name)];
    for ListRow { cells, .. } in &list.rows {
        rows.push([cells.word_with_answers(), cells.clue.clone(), cells.category.clone()]);
    }
    let rows = rows.into_iter().map(|cells| cells.map(Cell::Text).into()).collect();
    Effect::save(&list.shown_title(), "xlsx", workbook(&[Worksheet { name: say!("words"), rows }]))
}

fn change_list(cx: &mut Context, id: &str, change: impl Fn(&mut List) + 'static) {
    cx.store.change_list(id, cx.now, change);
}
