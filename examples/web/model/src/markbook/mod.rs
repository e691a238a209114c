//! The markbook: a row for each pupil, and a column for each homework.

mod book;
mod classes;
mod pages;
mod results;
mod workbook;

use std::collections::BTreeMap;
use std::rc::Rc;

use hangman_core::history::{Answers, Date, Time, Work};
use serde::{Deserialize, Serialize};

pub use self::classes::Classes;
pub use self::results::work_in_files;
use crate::homework::{Cells, key_of};
use crate::route::Route;
use crate::storage::{Json, keys};
use crate::teacher::{List, Row};
use crate::{Field, File, Model, say};

/// The most files that a notice names.
const NAMED_ERRORS: usize = 20;

/// The results of one homework, as they are stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Column {
    /// The title in the latest work. It shows if the list is not in this browser.
    title: String,
    /// When it was first played.
    date: Option<Date>,
    /// By the [key](Work::name_key) of the name in the work.
    pupils: BTreeMap<String, HandedIn>,
}

#[derive(Clone, Serialize, Deserialize)]
struct HandedIn {
    name: String,
    answers: Answers,
}

impl Json for Column {
    const IS_PACKED: bool = true;
}

/// Homeworks and pupils go by their keys. An empty key stands for all.
#[derive(Debug, Clone, PartialEq)]
pub enum MarkbookAction {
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

impl Column {
    fn of(work: &Work) -> Self {
        let first_time = work.rounds.first().and_then(|round| round.time.parse::<Time>().ok());
        let handed_in = HandedIn { name: work.pupil.clone(), answers: work.answers() };
        Self {
            title: work.title.clone(),
            date: first_time.map(Time::date),
            pupils: [(Work::name_key(&work.pupil), handed_in)].into(),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.date = self.date.into_iter().chain(other.date).min();
        for (key, handed_in) in &other.pupils {
            let own = self.pupils.entry(key.clone()).or_insert_with(|| handed_in.clone());
            own.answers.merge(&handed_in.answers);
        }
    }
}

impl Model {
    pub(crate) fn act_on_markbook(&mut self, action: MarkbookAction) {
        match action {
            MarkbookAction::AddPasted => {
                let bytes = Some(self.typed(&Field::PastedResults).into_bytes());
                if self.add_result_files(&[File { name: say!("pasted-text"), bytes }]) {
                    self.clear_typed(&Field::PastedResults);
                }
            }
            MarkbookAction::Remove { homework, pupil } => self.remove_results(&homework, &pupil),
            MarkbookAction::Assign { key, pupil } => self.assign_name(key, pupil),
            MarkbookAction::AddClass => self.add_class(),
            MarkbookAction::DeleteClass(id) => self.delete_class(id),
            MarkbookAction::ListHardestWords(homework) => self.list_hardest_words(&homework),
            MarkbookAction::SaveWorkbook => {
                self.effects.push(self.book().to_workbook(self.today()))
            }
        }
    }

    /// Returns whether the files held any result.
    pub(crate) fn add_result_files(&mut self, files: &[File]) -> bool {
        let (all_work, mut errors) = work_in_files(files);
        let lists = self.lists();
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
            self.store.update(&marks_key(&key), move |stored: Option<Column>| {
                let mut column = stored.unwrap_or_else(|| added.clone());
                column.title = added.title.clone();
                column.merge(&added);
                Some(column)
            });
        }
        self.go(Route::MARKBOOK);
        if count > 0 {
            self.tell(say!("results-added", count = count));
        }
        errors.dedup();
        let unnamed = errors.len().saturating_sub(NAMED_ERRORS);
        self.notice.lines.extend(errors.into_iter().take(NAMED_ERRORS));
        self.notice.lines.extend((unnamed > 0).then(|| say!("and-more", count = unnamed)));
        count > 0
    }

    /// An empty key stands for all homeworks, or for all pupils.
    fn remove_results(&mut self, homework: &str, pupil: &str) {
        let classes = self.classes();
        let mut homeworks = self.store.keys_after(keys::MARKS);
        homeworks.retain(|own| homework.is_empty() || own == homework);
        for key in homeworks.iter().map(|homework| marks_key(homework)) {
            let (classes, pupil) = (classes.clone(), pupil.to_owned());
            self.store.update(&key, move |stored: Option<Column>| {
                let is_removed =
                    |name: &String| pupil.is_empty() || *classes.pupil_for(name) == pupil;
                let mut column = stored?;
                column.pupils.retain(|name, _| !is_removed(name));
                Some(column)
            });
            let left = self.store.get::<Column>(&key);
            if left.is_some_and(|column| column.pupils.is_empty()) {
                self.store.remove::<Column>(&key);
            }
        }
        if homework.is_empty() {
            self.remove_from_classes(pupil);
        }
        self.redirect(Route::MARKBOOK);
    }

    /// The new list takes its clues and its settings from the one that was played.
    fn list_hardest_words(&mut self, key: &str) {
        let book = self.book();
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
        self.add_list(List {
            title: say!("hardest-name", title = &homework.title),
            language: played.map(|list| list.language.clone()).unwrap_or_default(),
            options: played.map(|list| list.options).unwrap_or_default(),
            rows: (0..).zip(homework.hardest_words()).map(row).collect(),
            ..List::default()
        });
    }
}

fn marks_key(homework: &str) -> String {
    format!("{}{homework}", keys::MARKS)
}
