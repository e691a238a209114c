//! The markbook as it is derived from the stored results, lists and classes.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use hangman_core::Entry;
use hangman_core::history::{Answers, Course, Mark};

use super::classes::stored_classes;
use super::marks_key;
use crate::data::{Classes, Column, List, key_of};
use crate::say;
use crate::store::keys;
use crate::ui::Context;

const MOST_HARDEST_WORDS: usize = 20;

pub struct Book {
    /// The oldest first.
    pub homeworks: Vec<BookColumn>,
    /// The classes, and then those who are in none.
    pub groups: Vec<Group>,
    pub classes: Rc<Classes>,
}

/// A homework and its results.
pub struct BookColumn {
    pub key: String,
    pub title: String,
    /// `None` if it is not in this browser.
    pub list: Option<Rc<List>>,
    course: Option<Rc<Course>>,
    pub column: Rc<Column>,
    /// For each pupil, the keys of the names under which she has handed it in.
    names: HashMap<String, Vec<String>>,
}

pub struct Group {
    pub name: String,
    /// Whether these are names that match nobody in a class.
    pub is_unmatched: bool,
    /// The key and the name of each.
    pub pupils: Vec<(String, String)>,
}

pub struct HardWord {
    pub entry: Entry,
    /// How many pupils played it, and how many of them did not know it at the first go.
    pub played: usize,
    pub not_known: usize,
}

impl BookColumn {
    /// All that a pupil has handed in, under whatever names.
    fn answers_of(&self, pupil: &str) -> Option<Cow<'_, Answers>> {
        let mut all = self.names.get(pupil)?.iter().map(|name| &self.column.pupils[name].answers);
        let mut merged = Cow::Borrowed(all.next()?);
        all.for_each(|more| merged.to_mut().merge(more));
        Some(merged)
    }

    pub fn has_work_of(&self, pupil: &str) -> bool {
        self.names.contains_key(pupil)
    }

    pub fn mark_of(&self, pupil: &str) -> Option<Mark> {
        Some(self.answers_of(pupil)?.mark(self.course.as_deref()))
    }

    /// The words that she did not know at the first go.
    pub fn missed_by(&self, pupil: &str) -> Vec<Entry> {
        let words = self.words_among([pupil]);
        words.into_iter().filter(|word| word.not_known > 0).map(|word| word.entry).collect()
    }

    /// Every word that was played, the hardest first.
    pub fn words(&self) -> Vec<HardWord> {
        self.words_among(self.names.keys().map(String::as_str))
    }

    pub fn hardest_words(&self) -> Vec<HardWord> {
        self.words()
            .into_iter()
            .filter(|word| word.not_known > 0)
            .take(MOST_HARDEST_WORDS)
            .collect()
    }

    fn words_among<'a>(&self, pupils: impl IntoIterator<Item = &'a str>) -> Vec<HardWord> {
        let entries = self.course.iter().flat_map(|course| course.entries());
        let entries: HashMap<String, Entry> =
            entries.map(|entry| (entry.word.to_lowercase(), entry)).collect();
        let mut words: BTreeMap<String, HardWord> = BTreeMap::new();
        for answers in pupils.into_iter().filter_map(|pupil| self.answers_of(pupil)) {
            for (word, is_known) in answers.first_goes(self.course.as_deref()) {
                let entry = || entries.get(&word).cloned().unwrap_or_else(|| word.as_str().into());
                let counts = words.entry(word.clone()).or_insert_with(|| HardWord {
                    entry: entry(),
                    played: 0,
                    not_known: 0,
                });
                counts.played += 1;
                counts.not_known += usize::from(!is_known);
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
        let is_theirs =
            |homework: &&BookColumn| group.pupils.iter().any(|(key, _)| homework.has_work_of(key));
        self.homeworks.iter().filter(is_theirs).collect()
    }

    pub fn name_of(&self, pupil: &str) -> Option<&String> {
        self.groups
            .iter()
            .flat_map(|group| &group.pupils)
            .find(|(key, _)| key == pupil)
            .map(|(_, name)| name)
    }
}

pub fn open_book(cx: &Context) -> Book {
    let (classes, lists) = (stored_classes(cx), cx.store.lists());
    let stored = |key: String| Some((cx.store.get::<Column>(&marks_key(&key))?, key));
    let mut homeworks = Vec::new();
    let mut unmatched: BTreeMap<String, String> = BTreeMap::new();
    for (column, key) in cx.store.keys_after(keys::MARKS).into_iter().filter_map(stored) {
        let has_no_id = key == key_of("", &column.title);
        let list =
            lists.iter().find(|list| list.id == key || has_no_id && list.is_called(&column.title));
        let mut names: HashMap<String, Vec<String>> = HashMap::new();
        for (name, handed_in) in &column.pupils {
            let pupil = classes.pupil_for(name);
            names.entry(pupil.clone()).or_default().push(name.clone());
            unmatched.entry(pupil.clone()).or_insert_with(|| handed_in.name.clone());
        }
        homeworks.push(BookColumn {
            title: list.map_or(column.title.clone(), |list| list.shown_title()),
            course: list.and_then(|list| list.homework().course(None)),
            list: list.cloned(),
            key,
            column,
            names,
        });
    }
    homeworks.sort_by_cached_key(|homework| (homework.column.date, homework.title.clone()));

    let mut groups = Vec::new();
    for class in &classes.classes {
        let pupils = class.pupils();
        for (key, _) in &pupils {
            unmatched.remove(key);
        }
        if !pupils.is_empty() {
            groups.push(Group { name: class.shown_name(), is_unmatched: false, pupils });
        }
    }
    if !unmatched.is_empty() {
        let is_unmatched = !groups.is_empty();
        let name = if is_unmatched { say!("in-no-class") } else { say!("all-pupils") };
        groups.push(Group { name, is_unmatched, pupils: unmatched.into_iter().collect() });
    }
    Book { homeworks, groups, classes }
}
