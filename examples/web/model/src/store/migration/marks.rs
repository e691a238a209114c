//! The markbook of version 0.4, whose marks followed their lists. They are frozen as it showed them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use hangman_core::history::{Answers, Date, HandedIn, Placements, Pupil, Work};
use serde::{Deserialize, Serialize};
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use super::{CLASSES, MARKS};
use crate::data::{List, MarksColumn, Member, SchoolClass, key_of};
use crate::store::{Json, Store, class_key, keys, results_key};

/// The results of one homework, by the [key](old_name_key) of the name in the work.
#[derive(Clone, Serialize, Deserialize)]
struct OldColumn {
    title: String,
    date: Option<Date>,
    pupils: BTreeMap<String, OldResult>,
}

#[derive(Clone, Serialize, Deserialize)]
struct OldResult {
    name: String,
    answers: OldAnswers,
}

#[derive(Clone, Serialize, Deserialize)]
struct OldAnswers {
    /// For each word: the time of its first go, whether it was known then, and whether it is won.
    words: BTreeMap<String, (i64, bool, bool)>,
    list: serde_json::Map<String, serde_json::Value>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct OldClasses {
    classes: Vec<OldClass>,
    /// For the key of a name in handed-in work, the key of the pupil that it was given to.
    assigned: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct OldClass {
    id: u32,
    name: String,
    pupils: String,
}

impl Json for OldClasses {}
impl Json for OldColumn {
    const IS_PACKED: bool = true;
}

pub fn migrate_markbook(store: &mut Store) {
    let classes = store.get_or_default::<OldClasses>(CLASSES);
    let mut rows = migrate_classes(store, &classes);
    let row_of = |key: &String| classes.assigned.get(key).unwrap_or(key).clone();
    let mut placements = Placements::default();
    for key in store.keys_after(MARKS) {
        let Some(column) = store.get::<OldColumn>(&format!("{MARKS}{key}")) else { continue };
        let list = list_of_column(store, &key, &column.title);
        let words = list.as_ref().map(|list| list.check().homework.words()).unwrap_or_default();
        let mut results = Vec::new();
        for (name_key, OldResult { name, answers }) in &column.pupils {
            let row = row_of(name_key);
            let mut answers = answers.clone();
            let in_row = column.pupils.iter().filter(|(other, _)| row_of(other) == row);
            in_row.for_each(|(_, other)| answers.add(&other.answers));

            let learner = Work::new(name, "", "").learner_key();
            let own_row = || Pupil::new(&format!("name:{}", Work::name_key(name)), name, "");
            placements
                .put(&HandedIn::new(&key, &learner, name), rows.entry(row).or_insert_with(own_row));
            results.extend(answers.frozen_on(&words).map(|frozen| (learner, &**name, frozen)));
        }
        let title = list.map(|list| list.title.trim().to_owned()).filter(|title| !title.is_empty());
        let title = title.unwrap_or(column.title.clone());
        store.set_if_missing(&results_key(&key), MarksColumn::new(title, column.date, results));
    }
    if placements != Placements::default() {
        store.set_if_missing(keys::PLACEMENTS, placements);
    }
}

/// Returns the row of each pupil, by the key that her name had. A name that stood in several classes
/// showed its marks in all of them, and so is one pupil.
fn migrate_classes(store: &mut Store, old: &OldClasses) -> BTreeMap<String, Pupil> {
    let mut rows: BTreeMap<String, Pupil> = BTreeMap::new();
    for (created, OldClass { id, name, pupils }) in (0..).zip(old.classes.clone()) {
        let mut class = SchoolClass { id: id.to_string(), name, created, ..SchoolClass::default() };
        for (line, name) in pupils.split('\n').enumerate() {
            let new = Pupil::new(&format!("{id}-{line}"), name, &class.id);
            let first = rows.entry(old_name_key(name)).or_insert(new.clone());
            let id = if first.class == class.id { new.id } else { first.id.clone() };
            class.members.push(Member { id, name: name.into() });
        }
        store.set_if_missing(&class_key(&class.id), class);
    }
    rows
}

/// Results without an id were on the newest list with their title, or from a file of that name.
fn list_of_column(store: &Store, key: &str, title: &str) -> Option<Rc<List>> {
    let is_called = |list: &List| {
        list.title.trim() == title || list.file.as_ref().is_some_and(|(file, _)| file == title)
    };
    let has_no_id = key == key_of("", title);
    store.lists().into_iter().find(|list| list.id == key || has_no_id && is_called(list))
}

impl OldAnswers {
    /// The earlier first go counted, and any win.
    fn add(&mut self, other: &Self) {
        for (word, &answer) in &other.words {
            let own = self.words.entry(word.clone()).or_insert(answer);
            let (time, is_known, _) = answer.min(*own);
            *own = (time, is_known, own.2 || answer.2);
        }
    }

    /// Without words, the mark stays on what the work has said about its list.
    fn frozen_on(mut self, words: &[String]) -> Option<Answers> {
        if !words.is_empty() {
            let words: BTreeSet<String> = words.iter().map(|word| word.to_lowercase()).collect();
            self.list.insert("set".into(), json!([1, words]));
        }
        serde_json::from_value(json!(self)).ok()
    }
}

/// Case, accents, spaces and punctuation did not count.
fn old_name_key(name: &str) -> String {
    let is_accent = |c: char| ('\u{300}'..='\u{36f}').contains(&c);
    let counts = |c: &char| !is_accent(*c) && !c.is_whitespace() && !c.is_ascii_punctuation();
    let lower = name.to_uppercase().to_lowercase();
    let plain = lower.replace('ø', "o").replace('ł', "l").replace('đ', "d");
    plain.nfd().filter(counts).collect()
}
