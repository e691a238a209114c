//! The markbook as it is derived from the stored results and classes.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use hangman_core::Entry;
use hangman_core::history::{Answers, Date, Mark, Row as BookRow, Seat};

use super::who_is_who::stored_register;
use crate::data::{ClassLine, Column, SetHomework};
use crate::say;
use crate::store::{keys, results_key};
use crate::ui::{Context, shown_title};

const MOST_HARDEST_WORDS: usize = 20;
const MOST_MISSPELLINGS: usize = 3;

pub struct Book {
    /// The oldest first.
    pub homeworks: Vec<BookColumn>,
    /// The classes, and then those who are in none.
    pub groups: Vec<Group>,
}

/// A homework and its results.
pub struct BookColumn {
    pub key: String,
    pub title: String,
    pub date: Option<Date>,
    /// `None` if it is not in this browser. No mark depends on it.
    pub set: Option<Rc<SetHomework>>,
    pub column: Rc<Column>,
    /// By learner. They are unpacked only when they are needed.
    answers: OnceCell<BTreeMap<String, Answers>>,
}

pub struct Group {
    pub name: String,
    /// Whether these are names that match nobody in a class.
    pub is_unmatched: bool,
    pub rows: Vec<BookRow>,
}

pub struct HardWord {
    pub entry: Entry,
    /// How many pupils played it, and how many of them did not know it at the first go.
    pub played: usize,
    pub not_known: usize,
    /// How many wrote each wrong first answer in the spelling test.
    pub misspellings: BTreeMap<String, usize>,
}

impl HardWord {
    /// `freind (3), frend (1)`
    pub fn commonest_misspellings(&self) -> String {
        let mut all = Vec::from_iter(&self.misspellings);
        all.sort_by_key(|(_, count)| Reverse(**count));
        let commonest = all.into_iter().take(MOST_MISSPELLINGS);
        Vec::from_iter(commonest.map(|(text, count)| format!("{text} ({count})"))).join(", ")
    }

    /// What she wrote, if these are the words of one pupil.
    pub fn misspelling(&self) -> Option<String> {
        self.misspellings.keys().next().cloned()
    }
}

impl BookColumn {
    /// A row has several learners on one homework only if the teacher has said that they are one.
    pub fn answers_of(&self, row: &BookRow) -> Option<Answers> {
        let all = self.answers.get_or_init(|| self.column.answers());
        let mut hers = row.learners.iter().filter_map(|learner| all.get(learner));
        let mut merged = hers.next()?.clone();
        hers.for_each(|more| merged.merge(more));
        Some(merged)
    }

    /// Whether no mark in it is that of a spelling test.
    pub fn is_practice(&self) -> bool {
        !self.column.marks.values().any(|named| named.mark.is_spelling)
    }

    pub fn has_work_of(&self, row: &BookRow) -> bool {
        row.learners.iter().any(|learner| self.column.marks.contains_key(learner))
    }

    pub fn mark_of(&self, row: &BookRow) -> Option<Mark> {
        let mut marks = row.learners.iter().filter_map(|learner| self.column.marks.get(learner));
        match (marks.next()?, marks.next()) {
            (only, None) => Some(only.mark),
            _ => Some(self.answers_of(row)?.mark(None)),
        }
    }

    /// Every word that these pupils have played, the hardest first.
    pub fn words<'a>(&self, rows: impl IntoIterator<Item = &'a BookRow>) -> Vec<HardWord> {
        let course = self.set.as_ref().and_then(|set| set.homework.course(None));
        let entries: HashMap<String, Entry> = course
            .iter()
            .flat_map(|course| course.entries().map(|one| (course.key_of(&one.word), one)))
            .collect();
        let mut words: BTreeMap<String, HardWord> = BTreeMap::new();
        for answers in rows.into_iter().filter_map(|row| self.answers_of(row)) {
            for (word, is_known) in answers.first_goes(None) {
                let entry = || entries.get(&word).cloned().unwrap_or_else(|| word.as_str().into());
                let counts = words.entry(word.clone()).or_insert_with(|| HardWord {
                    entry: entry(),
                    played: 0,
                    not_known: 0,
                    misspellings: BTreeMap::new(),
                });
                counts.played += 1;
                counts.not_known += usize::from(!is_known);
                if let Some(text) = answers.misspelling(&word) {
                    *counts.misspellings.entry(text.into()).or_default() += 1;
                }
            }
        }
        let mut words: Vec<HardWord> = words.into_values().collect();
        words.sort_by_key(|word| (Reverse(word.not_known), word.played));
        words
    }
}

impl Book {
    /// The homeworks that anyone in a group has handed in.
    pub fn homeworks_of(&self, group: &Group) -> Vec<&BookColumn> {
        let is_theirs = |own: &&BookColumn| group.rows.iter().any(|row| own.has_work_of(row));
        self.homeworks.iter().filter(is_theirs).collect()
    }

    /// Each row once, though two copies of a class may both have it.
    pub fn rows(&self) -> impl Iterator<Item = &BookRow> {
        let mut seen = HashSet::new();
        self.groups.iter().flat_map(|group| &group.rows).filter(move |row| seen.insert(&row.seat))
    }

    pub fn row(&self, seat: &Seat) -> Option<&BookRow> {
        self.rows().find(|row| row.seat == *seat)
    }

    /// The name that a learner has typed.
    pub fn name_of(&self, learner: &str) -> Option<&String> {
        self.homeworks.iter().find_map(|own| Some(&own.column.marks.get(learner)?.name))
    }

    pub fn hardest_words(&self, homework: &BookColumn) -> Vec<HardWord> {
        let hard = homework.words(self.rows()).into_iter().filter(|word| word.not_known > 0);
        hard.take(MOST_HARDEST_WORDS).collect()
    }
}

/// What stands for a row in an address.
pub fn row_key(seat: &Seat) -> String {
    match seat {
        Seat::Pupil(id) => format!("p{id}"),
        Seat::Name(key) => format!("n{key}"),
        Seat::Learner(key) => format!("l{key}"),
    }
}

pub fn open_book(cx: &Context) -> Book {
    let homeworks = stored_columns(cx);
    let classes = cx.store.classes();
    let results = homeworks.iter().flat_map(|homework| {
        let marks = homework.column.marks.iter();
        marks.map(|(learner, named)| (&**learner, &*named.name, &*homework.key))
    });
    let rows = stored_register(cx).rows(results);

    let mut groups = Vec::new();
    for class in &classes {
        let row_of = |line: &ClassLine| {
            rows.iter().find(|row| matches!(&row.seat, Seat::Pupil(id) if *id == line.id)).cloned()
        };
        let rows: Vec<BookRow> = class.pupils().filter_map(row_of).collect();
        if !rows.is_empty() {
            groups.push(Group { name: class.shown_name(), is_unmatched: false, rows });
        }
    }
    let others: Vec<BookRow> =
        rows.into_iter().filter(|row| !matches!(row.seat, Seat::Pupil(_))).collect();
    if !others.is_empty() {
        let is_unmatched = !groups.is_empty();
        let name = if is_unmatched { say!("in-no-class") } else { say!("all-pupils") };
        groups.push(Group { name, is_unmatched, rows: others });
    }
    Book { homeworks, groups }
}

fn stored_columns(cx: &Context) -> Vec<BookColumn> {
    let open = |key: String| {
        let column = cx.store.get::<Column>(&results_key(&key))?;
        let set = cx.store.set_homework(&key);
        let title =
            set.as_ref().map_or(column.title.clone(), |set| shown_title(&set.homework.title));
        let date = set.as_ref().map(|set| set.date).or(column.date);
        Some(BookColumn { key, title, date, set, column, answers: OnceCell::new() })
    };
    let all = cx.store.keys_after(keys::RESULTS).into_iter().filter_map(open);
    let mut columns: Vec<BookColumn> = all.filter(|own| !own.column.marks.is_empty()).collect();
    columns.sort_by_cached_key(|own| {
        (own.date, own.set.as_ref().map(|set| set.time), own.title.clone())
    });
    columns
}
