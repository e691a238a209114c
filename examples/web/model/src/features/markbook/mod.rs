//! The markbook: a row for each pupil, and a column for each homework.

mod book;
mod classes;
mod view;
mod workbook;

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::rc::Rc;

use self::book::open_book;
pub use self::classes::classes_page;
use self::classes::{add_class, assign_name, delete_class, remove_from_classes, stored_classes};
pub use self::view::markbook_page;
use crate::data::{Cells, Column, List, Row, key_of};
use crate::say;
use crate::store::keys;
use crate::ui::{Act, Context, File, Route, Scratch, work_in_files};

const PASTED_RESULTS: Scratch = Scratch::Shared("PastedResults");

/// The most files that a notice names.
const NAMED_ERRORS: usize = 20;

/// Homeworks and pupils go by their keys. An empty key stands for all.
#[derive(Debug, Clone, PartialEq)]
enum Action {
    AddPasted,
    Remove {
        homework: String,
        pupil: String,
    },
    /// Count all work under one name for the pupil with another. `None` undoes that.
    Assign {
        key: String,
        pupil: Option<String>,
    },
    AddClass,
    DeleteClass(u32),
    ListHardestWords(String),
    SaveWorkbook,
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        match self.clone() {
            Action::AddPasted => {
                let bytes = Some(PASTED_RESULTS.text(cx).into_bytes());
                if add_result_files(cx, &[File { name: say!("pasted-text"), bytes }]) {
                    PASTED_RESULTS.clear(cx);
                }
            }
            Action::Remove { homework, pupil } => remove_results(cx, &homework, &pupil),
            Action::Assign { key, pupil } => assign_name(cx, key, pupil),
            Action::AddClass => add_class(cx),
            Action::DeleteClass(id) => delete_class(cx, id),
            Action::ListHardestWords(homework) => list_hardest_words(cx, &homework),
            Action::SaveWorkbook => cx.effects.push(open_book(cx).to_workbook(cx.today())),
        }
    }
}

/// Returns whether the files held any result.
pub fn add_result_files(cx: &mut Context, files: &[File]) -> bool {
    let (all_work, mut errors) = work_in_files(files);
    let lists = cx.store.lists();
    let mut columns: BTreeMap<String, Column> = BTreeMap::new();
    for work in &all_work {
        // Work without an id is on the newest list with its title or from its file.
        let is_its_list =
            |list: &&Rc<List>| work.homework.is_empty() && list.is_called(&work.title);
        let id = lists.iter().find(is_its_list).map_or(&work.homework, |list| &list.id);
        let column = Column::of(work);
        columns
            .entry(key_of(id, &work.title))
            .and_modify(|own| own.merge(&column))
            .or_insert(column);
    }
    let count: usize = columns.values().map(|column| column.pupils.len()).sum();
    for (key, added) in columns {
        cx.store.update(&marks_key(&key), move |stored: Option<Column>| {
            let mut column = stored.unwrap_or_else(|| added.clone());
            column.title = added.title.clone();
            column.merge(&added);
            Some(column)
        });
    }
    cx.go(Route::MARKBOOK);
    if count > 0 {
        cx.tell(say!("results-added", count = count));
    }
    errors.dedup();
    let unnamed = errors.len().saturating_sub(NAMED_ERRORS);
    cx.notice.lines.extend(errors.into_iter().take(NAMED_ERRORS));
    cx.notice.lines.extend((unnamed > 0).then(|| say!("and-more", count = unnamed)));
    count > 0
}

/// An empty key stands for all homeworks, or for all pupils.
fn remove_results(cx: &mut Context, homework: &str, pupil: &str) {
    let classes = stored_classes(cx);
    let mut homeworks = cx.store.keys_after(keys::MARKS);
    homeworks.retain(|own| homework.is_empty() || own == homework);
    for key in homeworks.iter().map(|homework| marks_key(homework)) {
        let (classes, pupil) = (classes.clone(), pupil.to_owned());
        cx.store.update(&key, move |stored: Option<Column>| {
            let is_removed = |name: &String| pupil.is_empty() || *classes.pupil_for(name) == pupil;
            let mut column = stored?;
            column.pupils.retain(|name, _| !is_removed(name));
            Some(column)
        });
        let left = cx.store.get::<Column>(&key);
        if left.is_some_and(|column| column.pupils.is_empty()) {
            cx.store.remove::<Column>(&key);
        }
    }
    if homework.is_empty() {
        remove_from_classes(cx, pupil);
    }
    cx.redirect(Route::MARKBOOK);
}

/// The new list takes its clues and its settings from the one that was played.
fn list_hardest_words(cx: &mut Context, key: &str) {
    let book = open_book(cx);
    let Some(homework) = book.homeworks.iter().find(|homework| homework.key == key) else {
        return;
    };
    let row = |(id, hard): (u32, book::HardWord)| Row {
        id,
        cells: Cells::from(hard.entry),
        is_ticked: true,
        ..Row::default()
    };
    let played = homework.list.as_deref();
    cx.add_list(List {
        title: say!("hardest-name", title = &homework.title),
        language: played.map(|list| list.language.clone()).unwrap_or_default(),
        options: played.map(|list| list.options).unwrap_or_default(),
        rows: (0..).zip(homework.hardest_words()).map(row).collect(),
        ..List::default()
    });
}

fn marks_key(homework: &str) -> String {
    format!("{}{homework}", keys::MARKS)
}
