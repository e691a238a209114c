//! What the markbook keeps of pupils' work.

use std::collections::{BTreeMap, BTreeSet};

use hangman_core::history::{Answers, Date, Mark, Time, Work};
use serde::{Deserialize, Serialize};

use super::code;

/// The results of one homework, as they are stored. All are by the key of their learner.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// It shows if the homework is not in this browser.
    pub title: String,
    /// When it was first played.
    pub date: Option<Date>,
    /// All that the grid needs, so that it opens without unpacking the answers.
    pub marks: BTreeMap<String, NamedMark>,
    /// The learners whose result the teacher has removed.
    pub removed: BTreeSet<String>,
    /// Everyone's [`Answers`], as a code of their JSON.
    answers: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NamedMark {
    pub name: String,
    pub mark: Mark,
}

/// How many results were of each kind, when they were added.
#[derive(Clone, Copy, Default)]
pub struct Added {
    pub new: usize,
    pub changed: usize,
    pub already_there: usize,
    pub left_out: usize,
}

impl Column {
    /// The results in these pieces of work, which are all on one homework.
    pub fn of_work(all_work: &[&Work]) -> Self {
        let first_day = |work: &&Work| Some(work.rounds.first()?.time.parse::<Time>().ok()?.date());
        let latest = all_work.iter().max_by_key(|work| work.revision);
        let title = latest.map(|work| work.title.clone()).unwrap_or_default();
        let results = all_work.iter().map(|one| (one.learner_key(), &*one.pupil, one.answers()));
        Self::new(title, all_work.iter().filter_map(first_day).min(), results)
    }

    /// Each result is a learner's key, her name and her answers.
    pub fn new<'a>(
        title: String,
        date: Option<Date>,
        results: impl IntoIterator<Item = (String, &'a str, Answers)>,
    ) -> Self {
        let mut column = Self { title, date, ..Self::default() };
        let mut all = BTreeMap::new();
        for (learner, name, answers) in results {
            column.put(&mut all, &learner, name, &answers);
        }
        column.pack(&all);
        column
    }

    pub fn answers(&self) -> BTreeMap<String, Answers> {
        let json = code::unpack(&self.answers);
        json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    /// Adds another column's results, except those that were removed from this one.
    pub fn add(&mut self, other: &Self) -> Added {
        if self.marks.is_empty() {
            self.title = other.title.clone();
        }
        self.date = self.date.into_iter().chain(other.date).min();
        let (mut all, mut added) = (self.answers(), Added::default());
        for (learner, answers) in other.answers() {
            let Some(NamedMark { name, .. }) = other.marks.get(&learner) else { continue };
            if self.removed.contains(&learner) {
                added.left_out += 1;
                continue;
            }
            let before = all.get(&learner).cloned();
            self.put(&mut all, &learner, name, &answers);
            match before {
                None => added.new += 1,
                Some(before) if before != all[&learner] => added.changed += 1,
                Some(_) => added.already_there += 1,
            }
        }
        let not_here = other.removed.iter().filter(|learner| !all.contains_key(*learner));
        self.removed.extend(not_here.cloned());
        self.pack(&all);
        added
    }

    /// The same, and puts back those that were removed.
    pub fn put_back(&mut self, other: &Self) {
        self.removed.retain(|learner| !other.marks.contains_key(learner));
        self.add(other);
    }

    pub fn remove(&mut self, is_removed: impl Fn(&String) -> bool) {
        let mut all = self.answers();
        self.removed.extend(self.marks.keys().filter(|learner| is_removed(learner)).cloned());
        self.marks.retain(|learner, _| !is_removed(learner));
        all.retain(|learner, _| !is_removed(learner));
        self.pack(&all);
    }

    fn put(
        &mut self,
        all: &mut BTreeMap<String, Answers>,
        learner: &str,
        name: &str,
        more: &Answers,
    ) {
        let answers = all.entry(learner.into()).or_default();
        answers.merge(more);
        let mark = answers.mark(None);
        let named = NamedMark { name: name.into(), mark };
        self.marks.entry(learner.into()).or_insert(named).mark = mark;
    }

    fn pack(&mut self, all: &BTreeMap<String, Answers>) {
        self.answers = code::pack(&serde_json::to_string(all).expect("answers hold only texts"));
    }
}
