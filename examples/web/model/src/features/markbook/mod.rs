//! The markbook: a row for each pupil, and a column for each homework.

mod book;
mod classes;
mod view;
mod who_is_who;
mod workbook;

use std::collections::BTreeMap;

use hangman_core::history::{Seat, Work};

use self::book::{BookColumn, HardWord, open_book};
use self::classes::{add_class, delete_class, remove_from_classes};
pub use self::classes::{classes_page, note_shown_names};
pub use self::view::markbook_page;
use crate::data::{Added, Column, List, Row, key_of};
use crate::say;
use crate::store::results_key;
use crate::ui::{Act, Context, File, Route, Scratch, shown_title, work_in_files};

const PASTED_RESULTS: Scratch = Scratch("PastedResults");

/// The most files that a notice names.
const NAMED_ERRORS: usize = 20;

/// Homeworks go by their keys.
#[derive(Debug, Clone, PartialEq)]
enum Action {
    AddPasted,
    /// Add these results, though they were removed before.
    PutBack(BTreeMap<String, Column>),
    /// `None` stands for all homeworks, or for all pupils. The name is that of what is removed.
    Remove {
        homework: Option<String>,
        seat: Option<Seat>,
        name: String,
    },
    AddClass,
    DeleteClass(String),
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
            Action::PutBack(columns) => {
                for (key, more) in columns {
                    cx.store
                        .change(&results_key(&key), move |own: &mut Column| own.put_back(&more));
                }
            }
            Action::Remove { homework, seat, name } => {
                cx.undoable(say!("removed", name = name), |cx| remove_results(cx, homework, seat));
            }
            Action::AddClass => add_class(cx),
            Action::DeleteClass(id) => delete_class(cx, &id),
            Action::ListHardestWords(homework) => list_hardest_words(cx, &homework),
            Action::SaveWorkbook => cx.effects.push(open_book(cx).to_workbook(cx.today())),
        }
    }
}

/// Returns whether the files held any result.
pub fn add_result_files(cx: &mut Context, files: &[File]) -> bool {
    let (all_work, mut errors) = work_in_files(files);
    let mut by_homework: BTreeMap<String, Vec<&Work>> = BTreeMap::new();
    for work in &all_work {
        by_homework.entry(key_of(&work.homework, &work.title)).or_default().push(work);
    }
    let (mut counts, mut with_removed) = (Vec::new(), BTreeMap::new());
    for (key, work) in by_homework {
        let mut column = Column::of_work(&work);
        if let Some(set) = cx.store.set_homework(&key) {
            column.title = shown_title(&set.homework.title);
        }
        let added = cx.store.add_results(&results_key(&key), column.clone());
        with_removed.extend((added.left_out > 0).then_some((key, column)));
        counts.push(added);
    }
    cx.go(Route::MARKBOOK);
    let sum = |count: fn(&Added) -> usize| counts.iter().map(count).sum::<usize>();
    if !counts.is_empty() {
        let (new, changed, same) = (sum(|a| a.new), sum(|a| a.changed), sum(|a| a.already_there));
        cx.tell(say!("results-added", new = new, changed = changed, same = same));
        cx.is_backup_due = new + changed > 0;
    }
    if !with_removed.is_empty() {
        cx.tell(say!("results-left-out", count = sum(|added| added.left_out)));
        cx.offer(say!("put-back"), Action::PutBack(with_removed));
    }
    errors.dedup();
    let unnamed = errors.len().saturating_sub(NAMED_ERRORS);
    cx.notice.lines.extend(errors.into_iter().take(NAMED_ERRORS));
    cx.notice.lines.extend((unnamed > 0).then(|| say!("and-more", count = unnamed)));
    !counts.is_empty()
}

fn remove_results(cx: &mut Context, homework: Option<String>, seat: Option<Seat>) {
    let book = open_book(cx);
    let learners = seat.as_ref().map(|seat| book.row(seat).map(|row| row.learners.clone()));
    let learners = learners.map(Option::unwrap_or_default);
    let is_chosen = |own: &&BookColumn| homework.as_ref().is_none_or(|key| *key == own.key);
    for column in book.homeworks.iter().filter(is_chosen) {
        let learners = learners.clone();
        cx.store.change_existing(&results_key(&column.key), move |column: &mut Column| {
            column.remove(|learner| learners.as_ref().is_none_or(|hers| hers.contains(learner)));
        });
    }
    if let (None, Some(Seat::Pupil(id))) = (homework, seat) {
        remove_from_classes(cx, &id);
    }
    cx.redirect(Route::MARKBOOK);
}

/// The new list takes its clues and its settings from the one that was played.
fn list_hardest_words(cx: &mut Context, key: &str) {
    let book = open_book(cx);
    let Some(homework) = book.homeworks.iter().find(|homework| homework.key == key) else {
        return;
    };
    let row = |(id, hard): (u32, HardWord)| Row { cells: hard.entry.into(), ..Row::added(id) };
    let played = homework.set.as_ref().map(|set| List::of_homework(&set.homework));
    cx.add_list(List {
        title: say!("hardest-name", title = &homework.title),
        rows: (0..).zip(book.hardest_words(homework)).map(row).collect(),
        ..played.unwrap_or_default()
    });
}
