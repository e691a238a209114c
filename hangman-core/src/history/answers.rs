//! Marks, and the little that must be kept of a pupil's work to give them.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Course, Mode, Round, Tally};
use crate::grade::Grade;

/// Each word's first go, and whether the word was won: all that a markbook needs of one pupil's
/// work on one homework. It serializes, and takes far less room than the rounds.
///
/// ```
/// use hangman_core::Rules;
/// use hangman_core::history::{Answers, Course};
///
/// let course = Course::new("Week 3", ["uno", "dos"], Rules::default())?;
/// let mut session = course.lesson(&[]);
/// session.guess("uno")?;
/// let answers = Answers::of(&session.take_records("2026-12-25T09:30:00+01:00".parse()?));
///
/// let mark = answers.mark(Some(&course));
/// assert_eq!((mark.percent(), mark.is_finished()), (50, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    /// By the word, in lower case.
    words: BTreeMap<String, Answer>,
    /// What the latest record said about the list.
    list: RecordedList,
}

/// The order of the fields makes the earlier of two answers the lesser.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i64, bool, bool)", into = "(i64, bool, bool)")]
struct Answer {
    /// When the first go was, in seconds since 1970.
    time: i64,
    is_known: bool,
    is_won: bool,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct RecordedList {
    /// In seconds since 1970.
    time: i64,
    total: Option<usize>,
    /// In lower case.
    removed: Vec<String>,
}

/// How a pupil did on a homework. It measures practice, and is no spelling test.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mark {
    /// The words that were known at the first go.
    pub known: usize,
    /// The words that were won in the lesson.
    pub done: usize,
    /// All the words of the list.
    pub total: usize,
}

impl Mark {
    /// The share of the list's words that were known at the first go, to the nearest percent.
    pub fn percent(self) -> usize {
        Tally { games: self.total, wins: self.known }.percent_won()
    }

    /// Whether every word was won.
    pub fn is_finished(self) -> bool {
        self.done == self.total
    }
}

impl Answers {
    /// The answers in the rounds on one list, given oldest first.
    pub fn of(rounds: &[Round]) -> Self {
        let mut answers = Self::default();
        for round in rounds.iter().filter(|round| round.tests_the_word()) {
            let time = round.instant().unwrap_or(0);
            answers.list.time = time;
            if let Some(removed) = &round.removed {
                answers.list.removed = removed.clone();
            }
            if let (Mode::Lesson, Some(progress)) = (round.mode, round.lesson) {
                answers.list.total = Some(progress.total);
            }
            if let Some(grade) = round.grade() {
                let first_go = Answer { time, is_known: grade == Grade::Known, is_won: false };
                let answer = answers.words.entry(round.word.to_lowercase()).or_insert(first_go);
                answer.is_won |= round.is_won() && round.mode == Mode::Lesson;
            }
        }
        answers
    }

    /// Whether no round was finished.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Adds more answers by the same pupil. The earlier first go counts, and any win. The order of
    /// merging makes no difference, nor does merging twice.
    pub fn merge(&mut self, other: &Self) {
        for (word, &answer) in &other.words {
            let own = self.words.entry(word.clone()).or_insert(answer);
            *own = Answer { is_won: own.is_won || answer.is_won, ..answer.min(*own) };
        }
        if other.list > self.list {
            self.list = other.list.clone();
        }
    }

    /// The mark on the list as it is now. Without the course, it goes by the latest record.
    pub fn mark(&self, course: Option<&Course>) -> Mark {
        let (mut played, mut known, mut done) = (0, 0, 0);
        for (_, answer) in self.listed(course) {
            played += 1;
            known += usize::from(answer.is_known);
            done += usize::from(answer.is_won);
        }
        let total = course.map(Course::total).or(self.list.total).unwrap_or(played);
        Mark { known: known.min(total), done: done.min(total), total }
    }

    /// Each word of the list that was played, in lower case, and whether it was known at the first
    /// go.
    pub fn first_goes(&self, course: Option<&Course>) -> impl Iterator<Item = (&str, bool)> {
        self.listed(course).map(|(word, answer)| (word.as_str(), answer.is_known))
    }

    fn listed(&self, course: Option<&Course>) -> impl Iterator<Item = (&String, &Answer)> {
        self.words.iter().filter(move |(word, _)| match course {
            Some(course) => course.lower_case_words.contains(*word),
            None => self.list.removed.binary_search(word).is_err(),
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

/// Shows no word, since they are secrets.
impl fmt::Debug for Answers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answers").field("mark", &self.mark(None)).finish_non_exhaustive()
    }
}
