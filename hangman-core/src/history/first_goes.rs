//! The one rule for a mark: whether each word of a lesson was known on the first go.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::stats::Tally;
use crate::record::{Mode, Progress, Round};

/// The first go on each word of one lesson.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FirstGoes {
    /// By the word, in lower case.
    words: BTreeMap<String, Answer>,
    /// What the latest record said about the list.
    list: RecordedList,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(i64, bool, bool)", into = "(i64, bool, bool)")]
struct Answer {
    /// When the first go was, in seconds since 1970.
    time: i64,
    is_known: bool,
    is_won: bool,
}

/// Of two, the greater counts. So the revision decides before any clock does.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct RecordedList {
    /// The homework's revision and its words in lower case, sorted, if the work tells them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    set: Option<(u32, Vec<String>)>,
    /// In seconds since 1970.
    time: i64,
    total: Option<usize>,
    /// In lower case.
    removed: Vec<String>,
}

/// How a pupil did on a homework. It measures practice, and is no spelling test.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// The words that were known on the first go.
    pub known: usize,
    /// The words that were won in the lesson.
    pub done: usize,
    /// All the words of the list.
    pub total: usize,
}

impl Mark {
    /// The share of the list's words that were known on the first go, to the nearest percent.
    pub fn percent(self) -> usize {
        Tally { games: self.total, wins: self.known }.percent_won()
    }

    /// Whether every word was won.
    pub fn is_finished(self) -> bool {
        self.done == self.total
    }

    pub(super) fn progress(self) -> Progress {
        Progress { done: self.done, total: self.total }
    }
}

impl FirstGoes {
    /// Counts the next round on the lesson's list.
    ///
    /// A word is known on the first go if its first finished round in the lesson was won with no
    /// hint and at most one miss. If it had a first round on each of two devices, both must have
    /// been. Rounds of any other mode make no difference.
    pub fn count(&mut self, round: &Round) {
        let time = round.order() / 1000;
        // A review may be the first to tell of an edit.
        if let Some(removed) = &round.removed {
            (self.list.time, self.list.removed) = (time, removed.clone());
        }
        if round.mode != Mode::Lesson {
            return;
        }
        self.list.time = time;
        self.list.total = round.lesson.map(|progress| progress.total).or(self.list.total);
        if round.is_finished() {
            let first_go = Answer { time, is_known: round.is_known(), is_won: false };
            let answer = self.words.entry(round.word.to_lowercase()).or_insert(first_go);
            answer.is_known &= round.is_known() || !round.first_go;
            answer.is_won |= round.is_won();
        }
    }

    /// Says which words were set. Only those count from now on.
    pub fn set(&mut self, revision: u32, words: &[String]) {
        let words: BTreeSet<String> = words.iter().map(|word| word.to_lowercase()).collect();
        self.list.set = Some((revision, words.into_iter().collect()));
    }

    pub fn revision(&self) -> Option<u32> {
        self.list.set.as_ref().map(|&(revision, _)| revision)
    }

    pub fn merge(&mut self, other: &Self) {
        for (word, &answer) in &other.words {
            let own = self.words.entry(word.clone()).or_insert(answer);
            own.time = own.time.min(answer.time);
            own.is_known &= answer.is_known;
            own.is_won |= answer.is_won;
        }
        if other.list > self.list {
            self.list = other.list.clone();
        }
    }

    /// The mark on these words, or else on those that were set or last recorded.
    pub fn mark(&self, words: Option<&HashSet<String>>) -> Mark {
        let (mut played, mut known, mut done) = (0, 0, 0);
        for (_, answer) in self.listed(words) {
            played += 1;
            known += usize::from(answer.is_known);
            done += usize::from(answer.is_won);
        }
        let set = self.list.set.as_ref().map(|(_, words)| words.len());
        let total = words.map(HashSet::len).or(set).or(self.list.total).unwrap_or(played);
        Mark { known: known.min(total), done: done.min(total), total }
    }

    /// Each of those words that was played, and whether it was known.
    pub fn each(&self, words: Option<&HashSet<String>>) -> impl Iterator<Item = (&str, bool)> {
        self.listed(words).map(|(word, answer)| (word.as_str(), answer.is_known))
    }

    /// When the first round ended, in seconds since 1970. `None` if none has.
    pub fn first_time(&self) -> Option<i64> {
        self.words.values().map(|answer| answer.time).min()
    }

    /// When the last record was made.
    pub fn last_time(&self) -> i64 {
        self.list.time
    }

    fn listed(&self, words: Option<&HashSet<String>>) -> impl Iterator<Item = (&String, &Answer)> {
        self.words.iter().filter(move |(word, _)| match (words, &self.list.set) {
            (Some(words), _) => words.contains(*word),
            (None, Some((_, set))) => set.binary_search(word).is_ok(),
            (None, None) => self.list.removed.binary_search(word).is_err(),
        })
    }
}

impl From<(i64, bool, bool)> for Answer {
    fn from((time, is_known, is_won): (i64, bool, bool)) -> Self {
        Self { time, is_known, is_won }
    }
}

impl From<Answer> for (i64, bool, bool) {
    fn from(answer: Answer) -> Self {
        (answer.time, answer.is_known, answer.is_won)
    }
}
