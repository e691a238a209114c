//! The markbook as it is stored, laid out in rows and columns.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use hangman_core::Entry;
use hangman_core::history::{Answers, Date, HandedIn, Mark, Markbook, Pupil, WordResult};

use crate::data::{Accepted, MarksColumn, SchoolClass, SetHomework, clipped_name};
use crate::say;
use crate::store::{accepted_key, keys, results_key};
use crate::ui::{Context, shown_title};

pub struct Book {
    pub markbook: Markbook,
    /// The oldest first.
    pub homeworks: Vec<BookColumn>,
    /// The classes, and then the rows that are in none.
    pub groups: Vec<ClassRows>,
}

/// A homework and its results.
pub struct BookColumn {
    pub key: String,
    pub title: String,
    pub date: Option<Date>,
    /// `None` if it is not in this browser. No mark depends on it.
    pub set: Option<Rc<SetHomework>>,
    pub column: Rc<MarksColumn>,
    pub accepted: Rc<Accepted>,
    /// The results in each row, by its id, and those that wait for a row.
    cells: HashMap<String, Vec<HandedIn>>,
    pub waiting: Vec<HandedIn>,
    /// By learner, and the homework's entries by key. Both take long, and are made when needed.
    answers: OnceCell<BTreeMap<String, Answers>>,
    entries: OnceCell<HashMap<String, Entry>>,
}

pub struct ClassRows {
    pub name: String,
    pub is_class: bool,
    pub rows: Vec<Pupil>,
}

impl BookColumn {
    /// A cell has several results only if the teacher has put them there.
    pub fn results_of(&self, row: &Pupil) -> &[HandedIn] {
        self.cells.get(&row.id).map_or(&[], Vec::as_slice)
    }

    /// The answers of these results together, as they were written.
    pub fn answers_as_written(&self, results: &[HandedIn]) -> Option<Answers> {
        let all = self.answers.get_or_init(|| self.column.answers());
        let mut each = results.iter().filter_map(|result| all.get(&result.learner));
        let mut merged = each.next()?.clone();
        each.for_each(|more| merged.merge(more));
        Some(merged)
    }

    /// The answers of these results together, with the accepted ones counted as right.
    pub fn answers(&self, results: &[HandedIn]) -> Option<Answers> {
        Some(self.accepted.applied_to(self.answers_as_written(results)?))
    }

    pub fn mark(&self, results: &[HandedIn]) -> Option<Mark> {
        let merged = (results.len() > 1).then(|| self.answers(results)).flatten();
        merged
            .map(|answers| answers.mark(None))
            .or(Some(self.column.marks.get(&results.first()?.learner)?.mark))
    }

    pub fn mark_of(&self, row: &Pupil) -> Option<Mark> {
        self.mark(self.results_of(row))
    }

    /// Whether any of its marks is that of a spelling test, or else a practice mark.
    pub fn has_marks(&self, is_spelling: bool) -> bool {
        self.column.marks.values().any(|named| named.mark.is_spelling == is_spelling)
    }

    /// The kind of its marks, if they are all of one.
    pub fn kind(&self) -> Option<String> {
        match (self.has_marks(true), self.has_marks(false)) {
            (true, true) => None,
            (true, false) => Some(say!("label-test")),
            (false, _) => Some(say!("label-practice")),
        }
    }

    /// Every word that anyone has played, the hardest first.
    pub fn words(&self) -> Vec<WordResult> {
        let cells = self.cells.values().map(Vec::as_slice).chain(self.waiting.chunks(1));
        WordResult::of(&Vec::from_iter(cells.filter_map(|results| self.answers(results))), None)
    }

    /// The entry that a word's key stands for.
    pub fn entry(&self, key: &str) -> Entry {
        let entries = self.entries.get_or_init(|| {
            let course = self.set.as_ref().and_then(|set| set.homework.course(None));
            let keyed = course
                .iter()
                .flat_map(|course| course.entries().map(|one| (course.key_of(&one.word), one)));
            keyed.collect()
        });
        entries.get(key).cloned().unwrap_or_else(|| key.into())
    }
}

impl Book {
    /// The homeworks that anyone in a group has handed in.
    pub fn homeworks_of(&self, group: &ClassRows) -> Vec<&BookColumn> {
        let is_theirs = |homework: &&BookColumn| {
            group.rows.iter().any(|row| !homework.results_of(row).is_empty())
        };
        self.homeworks.iter().filter(is_theirs).collect()
    }

    pub fn homework(&self, key: &str) -> Option<&BookColumn> {
        self.homeworks.iter().find(|homework| homework.key == key)
    }

    /// Each row once, though two copies of a class may both have it.
    pub fn rows(&self) -> impl Iterator<Item = &Pupil> {
        let mut seen = HashSet::new();
        self.groups.iter().flat_map(|group| &group.rows).filter(move |row| seen.insert(&row.id))
    }
}

impl SchoolClass {
    pub fn shown_name(&self) -> String {
        if self.name.trim().is_empty() { say!("class") } else { clipped_name(&self.name) }
    }
}

/// A word's wrong first answers with their counts, the commonest first.
pub fn misspellings(word: &WordResult) -> Vec<(&String, usize)> {
    let mut all = Vec::from_iter(word.misspellings.iter().map(|(text, &count)| (text, count)));
    all.sort_by_key(|&(_, count)| Reverse(count));
    all
}

pub fn open_book(cx: &Context) -> Book {
    let markbook = cx.store.markbook();
    let keys = cx.store.keys_after(keys::RESULTS).into_iter();
    let mut homeworks = Vec::from_iter(keys.filter_map(|key| open_column(cx, key, &markbook)));
    homeworks.sort_by_cached_key(|one| {
        (one.date, one.set.as_ref().map(|set| set.time), one.title.clone())
    });

    let rows = markbook.rows();
    let group = |name, class: &str| ClassRows {
        name,
        is_class: !class.is_empty(),
        rows: rows.iter().filter(|row| row.class == class).cloned().collect(),
    };
    let mut groups =
        Vec::from_iter(cx.store.classes().iter().map(|class| group(class.shown_name(), &class.id)));
    groups.push(group(
        if markbook.pupils.is_empty() { say!("all-pupils") } else { say!("in-no-class") },
        "",
    ));
    groups.retain(|group| !group.rows.is_empty());
    Book { markbook, homeworks, groups }
}

fn open_column(cx: &Context, key: String, markbook: &Markbook) -> Option<BookColumn> {
    let column = cx
        .store
        .get::<MarksColumn>(&results_key(&key))
        .filter(|column| !column.marks.is_empty())?;
    let (mut cells, mut waiting) = (HashMap::<_, Vec<_>>::new(), Vec::new());
    for result in column.results(&key) {
        match markbook.placements.row_of(&result) {
            Some(row) => cells.entry(row.into()).or_default().push(result),
            None => waiting.push(result),
        }
    }
    let set = cx.store.set_homework(&key);
    Some(BookColumn {
        title: set.as_ref().map_or(column.title.clone(), |set| shown_title(&set.homework.title)),
        date: set.as_ref().map(|set| set.date).or(column.date),
        accepted: cx.store.get_or_default(&accepted_key(&key)),
        key,
        set,
        column,
        cells,
        waiting,
        answers: OnceCell::new(),
        entries: OnceCell::new(),
    })
}
