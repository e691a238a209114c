//! The one rule for a mark: whether each word of a lesson was known on the first go.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Mark;
use crate::Rules;
use crate::record::{Mode, Round};

/// The first go on each word of one lesson, and of its spelling test.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FirstGoes {
    /// The first go at each word of the lesson, by the word's key.
    words: BTreeMap<String, FirstGo>,
    /// The first answer to each word of the spelling test, and its text where it was wrong.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    written: BTreeMap<String, FirstGo>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub misspellings: BTreeMap<String, String>,
    /// What the latest record said about the list.
    list: RecordedList,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_second_start: bool,
    /// The words whose wrong first answer the teacher has accepted.
    #[serde(skip)]
    accepted: BTreeSet<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(i64, bool, bool)", into = "(i64, bool, bool)")]
struct FirstGo {
    /// When the first go was, in seconds since 1970.
    time: i64,
    is_known: bool,
    is_won: bool,
}

/// Of two, the greater counts. So the revision decides before any clock does.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct RecordedList {
    /// The homework's revision and its words in lower case, sorted, if the work tells them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    set: Option<(u32, Vec<String>)>,
    /// Whether that revision has a spelling test.
    #[serde(default, skip_serializing_if = "Not::not")]
    has_test: bool,
    /// In seconds since 1970.
    time: i64,
    total: Option<usize>,
    /// In lower case.
    removed: Vec<String>,
}

impl FirstGoes {
    /// Counts the next round on the lesson's list.
    ///
    /// A word is known on the first go if its first finished round in the lesson was won with no
    /// hint and at most one miss. If it had a first round on each of two devices, both must have
    /// been. Its first answer in the spelling test counts in the same way.
    /// Rounds of any other mode make no difference.
    pub fn count(&mut self, round: &Round) {
        let time = round.order() / 1000;
        // A review may be the first to tell of an edit.
        if let Some(removed) = &round.removed {
            (self.list.time, self.list.removed) = (time, removed.clone());
        }
        let answers = match round.mode {
            Mode::Lesson => &mut self.words,
            Mode::Spelling => &mut self.written,
            _ => return,
        };
        self.list.time = time;
        self.list.total = round.lesson.map(|progress| progress.total).or(self.list.total);
        if round.is_finished() {
            let first_go = FirstGo { time, is_known: round.is_known(), is_won: false };
            let word = round.word_key();
            let is_first = round.first_go || !answers.contains_key(&word);
            if let Some(text) = round.answer.as_ref().filter(|_| is_first && !round.is_won()) {
                let text = text.chars().take(Rules::MAX_WORD_LENGTH).collect();
                note_misspelling(&mut self.misspellings, &word, text);
            }
            let answer = answers.entry(word).or_insert(first_go);
            answer.is_known &= round.is_known() || !is_first;
            answer.is_won |= round.is_won();
        }
    }

    /// Says which words were set. Only those count from now on.
    pub fn set(&mut self, revision: u32, keys: Vec<String>, has_test: bool) {
        self.list.has_test = has_test;
        self.list.set = Some((revision, BTreeSet::from_iter(keys).into_iter().collect()));
    }

    pub fn revision(&self) -> Option<u32> {
        self.list.set.as_ref().map(|&(revision, _)| revision)
    }

    pub fn merge(&mut self, other: &Self) {
        for (own, others) in [(&mut self.words, &other.words), (&mut self.written, &other.written)]
        {
            for (word, &answer) in others {
                let own = own.entry(word.clone()).or_insert(answer);
                own.time = own.time.min(answer.time);
                own.is_known &= answer.is_known;
                own.is_won |= answer.is_won;
            }
        }
        for (word, text) in &other.misspellings {
            note_misspelling(&mut self.misspellings, word, text.clone());
        }
        self.is_second_start |= other.is_second_start;
        if other.list > self.list {
            self.list = other.list.clone();
        }
    }

    pub fn accept(&mut self, word: &str, answer: &str) {
        let plain = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ").to_lowercase();
        let is_this_answer =
            self.misspellings.get(word).is_some_and(|wrong| plain(wrong) == plain(answer));
        if let Some(written) = self.written.get_mut(word).filter(|_| is_this_answer) {
            (written.is_known, written.is_won) = (true, true);
            self.misspellings.remove(word);
            self.accepted.insert(word.into());
        }
    }

    /// Whether the spelling test gives the mark: if one was set, or where that is not known, begun.
    pub fn is_spelling(&self) -> bool {
        if self.list.set.is_some() { self.list.has_test } else { !self.written.is_empty() }
    }

    /// The mark on these words, or else on those that were set or last recorded.
    pub fn mark(&self, words: Option<&HashSet<String>>, is_spelling: bool) -> Mark {
        let (mut played, mut known, mut done) = (0, 0, 0);
        for (_, answer) in self.listed(words, is_spelling) {
            played += 1;
            known += usize::from(answer.is_known);
            done += usize::from(answer.is_won);
        }
        let set = self.list.set.as_ref().map(|(_, words)| words.len());
        let total = words.map(HashSet::len).or(set).or(self.list.total).unwrap_or(played);
        Mark {
            known: known.min(total),
            done: done.min(total),
            total,
            is_spelling,
            is_not_begun: is_spelling && self.written.is_empty(),
            is_changed: self
                .listed(words, is_spelling)
                .any(|(word, _)| self.accepted.contains(word)),
            is_second_start: self.is_second_start,
        }
    }

    /// Each of those words that was played, and whether it was known.
    pub fn each(
        &self,
        words: Option<&HashSet<String>>,
        is_spelling: bool,
    ) -> impl Iterator<Item = (&str, bool)> {
        self.listed(words, is_spelling).map(|(word, answer)| (word.as_str(), answer.is_known))
    }

    /// When the first round ended, in seconds since 1970. `None` if none has.
    pub fn first_time(&self) -> Option<i64> {
        self.words.values().chain(self.written.values()).map(|answer| answer.time).min()
    }

    /// When the last record was made.
    pub fn last_time(&self) -> i64 {
        self.list.time
    }

    fn listed(
        &self,
        words: Option<&HashSet<String>>,
        is_spelling: bool,
    ) -> impl Iterator<Item = (&String, &FirstGo)> {
        let answers = if is_spelling { &self.written } else { &self.words };
        answers.iter().filter(move |(word, _)| match (words, &self.list.set) {
            (Some(words), _) => words.contains(*word),
            (None, Some((_, set))) => set.binary_search(word).is_ok(),
            (None, None) => self.list.removed.binary_search(word).is_err(),
        })
    }
}

/// Of two from different devices, the same one stays in any order.
fn note_misspelling(all: &mut BTreeMap<String, String>, word: &str, text: String) {
    let kept = all.remove(word).into_iter().chain([text]).min();
    all.extend(kept.map(|text| (word.into(), text)));
}

impl From<(i64, bool, bool)> for FirstGo {
    fn from((time, is_known, is_won): (i64, bool, bool)) -> Self {
        Self { time, is_known, is_won }
    }
}

impl From<FirstGo> for (i64, bool, bool) {
    fn from(answer: FirstGo) -> Self {
        (answer.time, answer.is_known, answer.is_won)
    }
}
