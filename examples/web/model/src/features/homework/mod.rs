//! Setting homework from a list, correcting it, and sending it to pupils.

mod package;
mod paper;
mod sending;
mod view;

use std::collections::BTreeSet;
use std::rc::Rc;

use self::sending::{WayToSend, send};
pub use self::view::{all_homework, correction_card, homework_card, homework_page, qr_code_page};
use crate::data::{Homework, List, MarksColumn, SetHomework, clipped_title};
use crate::say;
use crate::store::{keys, list_key, results_key, set_homework_key};
use crate::ui::{Act, Context, Route, TypeInto, shown_title};

/// A suggested title names no more ticked categories than this.
const NAMED_CATEGORIES: usize = 3;

/// Each has the id of a homework, except that `Set` has that of a list.
#[derive(Debug, Clone, PartialEq)]
enum Action {
    Set(String),
    Send(String, WayToSend),
    Correct(String),
    SaveCorrection(String),
    DiscardCorrection(String),
    Delete(String),
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        match self {
            Self::Set(list) => set_homework(cx, list),
            Self::Send(id, way) => send(cx, id, *way),
            Self::Correct(id) => start_correction(cx, id),
            Self::SaveCorrection(id) => save_correction(cx, id),
            Self::DiscardCorrection(id) => {
                cx.undoable(say!("correction-discarded"), |cx| end_correction(cx, id));
            }
            Self::Delete(id) => delete_homework(cx, id),
        }
    }
}

#[derive(Debug, PartialEq)]
enum HomeworkField {
    /// The title of the homework with this id. It is a label, so changing it is no correction.
    Title { id: String, is_long: bool },
    /// Where the page is hosted.
    Address,
}

impl TypeInto for HomeworkField {
    fn type_into(&self, cx: &mut Context, text: String) {
        match self {
            Self::Title { id, .. } => set_title(cx, id, clipped_title(&text)),
            Self::Address => cx.store.set(keys::ADDRESS, text),
        }
    }

    fn is_slow(&self, _: &str) -> bool {
        matches!(self, Self::Title { is_long: true, .. })
    }
}

fn set_homework(cx: &mut Context, list: &str) {
    let Some(list) = cx.store.list(list) else { return };
    let (id, title) = (cx.new_id(), suggested_title(cx, &list));
    let homework = Homework { id: id.clone(), title, ..Homework::clone(&list.homework()) };
    cx.store.add_homework(homework, &list.id, cx.now);
    cx.go(Route::Homework(id));
    cx.is_backup_due = true;
}

/// The list's title, and the ticked categories if they are only some.
fn suggested_title(cx: &Context, list: &List) -> String {
    let categories = |only_ticked: bool| {
        let rows =
            list.rows.iter().filter(|row| row.is_ticked || !only_ticked && !row.is_skipped());
        let names = rows.map(|row| row.cells.category.trim()).filter(|name| !name.is_empty());
        names.collect::<BTreeSet<&str>>()
    };
    let (ticked, mut title) = (categories(true), list.shown_title());
    if (1..=NAMED_CATEGORIES).contains(&ticked.len()) && ticked != categories(false) {
        title = format!("{title}: {}", Vec::from_iter(ticked).join(", "));
    }
    let taken =
        Vec::from_iter(cx.store.set_homeworks().iter().map(|set| set.homework.title.clone()));
    cx.free_title(title, &taken)
}

/// The markbook keeps the title, for when the homework is deleted.
fn set_title(cx: &mut Context, id: &str, title: String) {
    let (shown, now) = (shown_title(&title), cx.now.timestamp());
    cx.store.change_existing(&results_key(id), move |column: &mut MarksColumn| {
        column.title = shown.clone()
    });
    cx.store.change_existing(&set_homework_key(id), move |set: &mut SetHomework| {
        Rc::make_mut(&mut set.homework).title = title.clone();
        set.edited = now;
    });
}

fn delete_homework(cx: &mut Context, id: &str) {
    let Some(set) = cx.store.set_homework(id) else { return };
    cx.undoable(say!("deleted", name = shown_title(&set.homework.title)), |cx| {
        cx.store.remove::<SetHomework>(&set_homework_key(id));
        cx.store.delete_list(&correction_id(id));
        cx.redirect(Route::Teacher);
    });
}

/// A correction is edited as a list with this id, until it is saved.
fn correction_id(homework: &str) -> String {
    format!("{homework}-correction")
}

fn start_correction(cx: &mut Context, id: &str) {
    let Some(set) = cx.store.set_homework(id) else { return };
    let draft = List {
        id: correction_id(id),
        corrects: Some(id.into()),
        ..List::of_homework(&set.homework)
    };
    cx.store.set_if_missing(&list_key(&draft.id), draft);
    cx.go(Route::List(correction_id(id)));
}

fn save_correction(cx: &mut Context, id: &str) {
    let (Some(draft), Some(set)) = (cx.store.list(&correction_id(id)), cx.store.set_homework(id))
    else {
        return;
    };
    let revision = set.homework.revision;
    let corrected = Homework {
        id: id.into(),
        revision,
        options: draft.options,
        ..Homework::clone(&draft.homework())
    };
    if corrected.entries.is_empty() {
        return cx.tell(say!("needs-words"));
    }
    if corrected != *set.homework {
        set_title(cx, id, corrected.title.clone());
        cx.store.change_existing(&set_homework_key(id), move |set: &mut SetHomework| {
            let revision = set.homework.revision.saturating_add(1);
            set.homework = Homework { revision, ..corrected.clone() }.into();
        });
        cx.tell_done(say!("correction-saved"));
    }
    end_correction(cx, id);
}

fn end_correction(cx: &mut Context, id: &str) {
    cx.store.delete_list(&correction_id(id));
    cx.redirect(Route::Homework(id.into()));
}
