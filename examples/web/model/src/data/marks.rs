//! What the markbook keeps of pupils' work.

use std::collections::{BTreeMap, BTreeSet};

use std::mem;

use hangman_core::history::{Answers, Date, HandedIn, Mark, Time, Work};
use serde::{Deserialize, Serialize};

use super::code;

/// The results of one homework, as they are stored. All are by the key of their learner.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MarksColumn {
    /// It shows if the homework is not in this browser.
    pub title: String,
    /// When it was first played.
    pub date: Option<Date>,
    /// All that the grid needs, with the accepted answers counted,
    /// so that it opens without unpacking the answers.
    pub marks: BTreeMap<String, NamedMark>,
    /// The learners whose result the teacher has removed.
    pub removed: BTreeSet<String>,
    /// Everyone's [`Answers`], as a code of their JSON.
    answers: String,
    /// Earlier such codes that could not be read. They are never overwritten.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unreadable: Vec<String>,
}

/// The wrong answers on a homework that the teacher has ruled on: by the key of the word and the
/// answer, whether it is accepted now.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Accepted(pub BTreeMap<String, BTreeMap<String, bool>>);

impl Accepted {
    /// Each word, and an answer that counts as right for it.
    pub fn answers(&self) -> impl Iterator<Item = (&String, &String)> {
        let rulings = self.0.iter().flat_map(|(word, all)| all.iter().map(move |one| (word, one)));
        rulings
            .filter(|(_, (_, is_accepted))| **is_accepted)
            .map(|(word, (answer, _))| (word, answer))
    }

    pub fn applied_to(&self, mut answers: Answers) -> Answers {
        self.answers().for_each(|(word, answer)| answers.accept(word, answer));
        answers
    }

    /// Takes the other's ruling on each answer that has none here.
    pub fn merge(&mut self, other: &Self) {
        for (word, rulings) in &other.0 {
            let own = self.0.entry(word.clone()).or_default();
            *own = rulings.clone().into_iter().chain(own.clone()).collect();
        }
    }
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

impl MarksColumn {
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

    /// Everyone's answers. There are none if they cannot be read, though the marks stay.
    pub fn answers(&self) -> BTreeMap<String, Answers> {
        self.unpacked().unwrap_or_default()
    }

    fn unpacked(&self) -> Option<BTreeMap<String, Answers>> {
        serde_json::from_str(&code::unpack(&self.answers)?).ok()
    }

    /// The answers, for a change that will pack them anew.
    fn take_answers(&mut self) -> BTreeMap<String, Answers> {
        let answers = self.unpacked();
        if answers.is_none() && !self.answers.is_empty() {
            self.unreadable.push(mem::take(&mut self.answers));
        }
        answers.unwrap_or_default()
    }

    /// Its results, if it is the column of this homework.
    pub fn results(&self, homework: &str) -> Vec<HandedIn> {
        self.marks
            .iter()
            .map(|(learner, named)| HandedIn::new(homework, learner, &named.name))
            .collect()
    }

    /// Works out the marks anew.
    pub fn mark_with(&mut self, accepted: &Accepted) {
        for (learner, answers) in self.answers() {
            if let Some(named) = self.marks.get_mut(&learner) {
                named.mark = accepted.applied_to(answers).mark(None);
            }
        }
    }

    /// Adds another column's results, except those that were removed from this one.
    pub fn add(&mut self, other: &Self) -> Added {
        if self.marks.is_empty() {
            self.title = other.title.clone();
        }
        self.date = self.date.into_iter().chain(other.date).min();
        let (mut all, mut added) = (self.take_answers(), Added::default());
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

    pub fn remove(&mut self, learners: &BTreeSet<String>) {
        let mut all = self.take_answers();
        self.removed.extend(learners.clone());
        self.marks.retain(|learner, _| !learners.contains(learner));
        all.retain(|learner, _| !learners.contains(learner));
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
