//! Pupils' work, on a device that several may share.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use hangman_core::history::{Course, Round, Work};
use serde::{Deserialize, Serialize};

use super::{Json, Store, keys};
use crate::data::{Homework, Learner, key_of};

/// A homework that was opened in this browser.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Opened {
    /// That of the highest revision that was seen.
    pub code: String,
    #[serde(default)]
    pub revision: u32,
    /// The name and the id of whoever signed in last.
    pub pupil: String,
    #[serde(default)]
    pub learner: String,
    /// When it was first opened, in seconds since 1970.
    pub time: i64,
}

impl Json for Opened {}

impl Store {
    /// All work on a homework, with its key. That includes work from before the homework had an id.
    fn work_on(&self, homework: &Rc<Homework>) -> Vec<(String, Rc<Work>)> {
        let Some(course) = homework.course(None) else { return Vec::new() };
        let stored = |start: String| {
            let keys =
                self.keys_after(&start).into_iter().map(move |rest| format!("{start}{rest}"));
            keys.filter_map(|key| Some((key.clone(), self.get::<Work>(&key)?)))
        };
        let by_title = stored(format!("{}{}", keys::WORK, key_of("", &homework.title)));
        let by_title = by_title.filter(|(_, work)| is_on_list(&work.rounds, &course));
        stored(format!("{}{}/", keys::WORK, homework.key())).chain(by_title).collect()
    }

    /// Those who have work on a homework here.
    pub fn learners_of(&self, homework: &Rc<Homework>) -> Vec<Learner> {
        let all_work = self.work_on(homework).into_iter();
        let by_key = all_work.map(|(_, work)| (work.learner_key(), Learner::of(&work)));
        by_key.collect::<BTreeMap<_, _>>().into_values().collect()
    }

    pub fn stored_work(&self, homework: &Rc<Homework>, learner: &Learner) -> Work {
        let new_work = learner.new_work(homework);
        let mut work = new_work.clone();
        let all_work = self.work_on(homework);
        all_work.iter().for_each(|(_, stored)| work.merge(stored));
        work.is_second_start |= work.rounds.is_empty()
            && all_work.iter().any(|(_, other)| learner.has_name(&other.pupil));
        // Links from before there were revisions all have the same one, so the open link counts.
        if work.revision == new_work.revision {
            work.words = new_work.words;
        }
        work
    }

    /// Merges work into what is stored under a key, and then adds these records.
    pub fn merge_into_stored(&mut self, key: &str, work: Work, records: Vec<Round>) {
        self.update(key, move |stored: Option<Work>| {
            let mut merged = stored.unwrap_or_else(|| work.clone());
            merged.merge(&work);
            merged.title = work.title.clone();
            merged.rounds.iter_mut().for_each(|round| round.list = work.title.clone());
            records.iter().for_each(|record| record.clone().add_to(&mut merged.rounds));
            Some(merged)
        });
    }

    /// Forgets a homework. What the marks need of the work stays, or deleting it would give a pupil
    /// her first goes anew.
    pub fn forget_homework(&mut self, homework: &Rc<Homework>) {
        self.remove::<Opened>(&opened_key(&homework.key()));
        for (key, _) in self.work_on(homework) {
            self.change_existing(&key, |work: &mut Work| work.shrink(0));
        }
    }
}

pub fn opened_key(homework: &str) -> String {
    format!("{}{homework}", keys::HOMEWORK)
}

pub fn practice_key(list: &str) -> String {
    format!("{}{list}", keys::PRACTICE)
}

/// A key must not end in `~`, which marks the successor of a value that cannot be read.
pub fn work_key(homework: &str, work: &Work) -> String {
    format!("{}{homework}/{}", keys::WORK, work.learner_key().replace('~', "%7E"))
}

/// Whether the rounds and the list share half of the words of the smaller. Without an id, only this
/// tells apart two lists of one title.
fn is_on_list(rounds: &[Round], course: &Course) -> bool {
    let played: HashSet<String> = rounds.iter().map(|round| round.word.to_lowercase()).collect();
    let shared =
        course.entries().filter(|entry| played.contains(&entry.word.to_lowercase())).count();
    2 * shared >= played.len().min(course.total())
}
