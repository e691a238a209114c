//! A line of the history.

use std::borrow::{Borrow, Cow};
use std::fmt;
use std::hash::Hash;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Date, Mode, Subject, Time};
use crate::grade::Grade;
use crate::save::Version;
use crate::{Lesson, Status};

/// The record of one round, finished or left for later. The sessions of a
/// [`Course`](crate::history::Course) make it, and for other ways to play, [`Subject::record`].
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub(crate) version: Version<1>,
    /// When it ended or was left: the local time and its offset, as in `2026-12-25T09:30:00+01:00`.
    pub time: String,
    /// Its place among the player's rounds, if its time does not tell: see the method `order`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) order: Option<i64>,
    /// The [name of its list](Subject::list).
    pub list: String,
    /// The [filters](Subject::filters) on that list.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub filters: String,
    /// What kind of round it was.
    pub mode: Mode,
    /// The secret.
    pub word: String,
    /// The [key](Self::word_key) of the word, unless that is the word in lower case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) key: Option<String>,
    /// How it ended, or `Playing` if it is left for later.
    pub result: Status,
    /// Wrong letters and wrong words.
    pub misses: usize,
    /// Revealed letters, and the clue if it was asked for.
    pub hints: usize,
    /// In a spelling test: the typed answer, unless that is exactly the word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// How far its lesson or review was afterwards. A lesson that is played again stays finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Progress>,
    /// The day whose word it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// A frontend's own note of where the word came from, to tell lists of one name apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    /// In the first round of a review: all of its words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) review: Option<Vec<String>>,
    /// The words of earlier rounds that are no longer on the list, if they have changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) removed: Option<Vec<String>>,
    /// Whether it was the first go at its word on its device, though another's seems earlier.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) first_go: bool,
    /// A saved session, to show the round again or to continue it. It is checked only when it is
    /// needed, so that a damaged one does not make the whole record unreadable.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) session: Option<Box<Value>>,
}

/// How far a lesson is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// The words that are won.
    pub done: usize,
    /// All its words.
    pub total: usize,
}

impl Progress {
    /// Whether every word is won.
    pub fn is_finished(self) -> bool {
        self.done == self.total
    }
}

impl From<&Lesson> for Progress {
    fn from(lesson: &Lesson) -> Self {
        Self { done: lesson.done(), total: lesson.total() }
    }
}

impl Round {
    /// The record without the moves of a finished lesson or review round, which makes it a quarter
    /// of the size. If it is the last record, the lesson then reopens at its next word.
    #[must_use]
    pub fn compact(self) -> Self {
        if self.needs_save() { self } else { Self { session: None, ..self } }
    }

    /// Adds this record to a player's rounds, and keeps them small: it replaces the record of the
    /// same round when that was unfinished, or else [compacts](Self::compact) the one before.
    pub fn add_to(mut self, rounds: &mut Vec<Round>) {
        let subject = Subject::of(&self);
        if let Some(index) = rounds.iter().rposition(|round| subject.has(round)) {
            let before = rounds.remove(index);
            // The streak needs the date on which a daily round was begun.
            let is_from_other_date = before.day.is_some() && before.date() != self.date();
            if before.is_finished() || before.word != self.word || is_from_other_date {
                rounds.insert(index, before.compact());
            } else {
                self.review = self.review.or(before.review);
                self.removed = self.removed.or(before.removed);
            }
        }
        rounds.push(self);
    }

    /// Reads a line of a history. `None` if it is cut short, or of another format version.
    pub fn from_line(line: &str) -> Option<Self> {
        serde_json::from_str(line).ok()
    }

    /// One line of JSON, without a line ending.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("a round holds only texts and numbers")
    }

    /// Whether it was won or lost. Only such rounds count in statistics.
    pub fn is_finished(&self) -> bool {
        self.result != Status::Playing
    }

    /// What marks and levels call its word. See [`Course::key_of`](crate::history::Course::key_of).
    pub fn word_key(&self) -> String {
        self.key.clone().unwrap_or_else(|| self.word.to_lowercase())
    }

    pub(crate) fn set_key(&mut self, key: String) {
        self.key = Some(key).filter(|key| *key != self.word.to_lowercase());
    }

    /// How well the word was known, if the round is finished.
    pub(crate) fn grade(&self) -> Option<Grade> {
        self.is_finished().then(|| Grade::of(self.is_won(), self.misses, self.hints))
    }

    /// The local date of its [`time`](Self::time).
    pub(crate) fn date(&self) -> Option<Date> {
        self.time.split('T').next()?.parse().ok()
    }

    /// The [timestamp](Time::timestamp) of its time.
    pub(crate) fn instant(&self) -> Option<i64> {
        self.time.parse().ok().map(Time::timestamp)
    }

    /// A number that rises from each of a player's rounds to the next. It is the time in
    /// milliseconds, or else just after the round before, if that was in the same second or the
    /// clock has been set back since.
    pub(crate) fn order(&self) -> i64 {
        self.order.unwrap_or_else(|| self.instant().unwrap_or(0) * 1000)
    }

    /// Sets its time, and places it after the round of this order.
    pub(crate) fn set_time(&mut self, now: Time, last_order: i64) {
        self.time = now.to_string();
        self.order = (now.timestamp() * 1000 <= last_order).then(|| last_order.saturating_add(1));
    }

    /// The rounds in the order in which they were played.
    pub(crate) fn sorted<R: Borrow<Self>>(rounds: impl IntoIterator<Item = R>) -> Vec<R> {
        let mut rounds: Vec<R> = rounds.into_iter().collect();
        rounds.sort_by_cached_key(|round| round.borrow().order());
        rounds
    }

    /// The rounds in the order of play. They are copied only if they are out of order.
    pub(crate) fn in_order(rounds: &[Self]) -> Cow<'_, [Self]> {
        if rounds.is_sorted_by_key(Self::order) {
            rounds.into()
        } else {
            Self::sorted(rounds.to_vec()).into()
        }
    }

    /// What two copies of one record have in common, even if the list was renamed in between.
    pub(crate) fn identity(&self) -> impl Eq + Hash {
        (&self.time, self.mode, &self.word, self.result, self.misses, self.hints)
    }

    pub(crate) fn is_known(&self) -> bool {
        self.grade() == Some(Grade::Known)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.result == Status::Won
    }

    /// Whether the record needs its saved session: to resume an unfinished round, or to show a
    /// daily round again.
    pub(crate) fn needs_save(&self) -> bool {
        !self.is_finished() || self.day.is_some()
    }
}

/// Shows no word, since that of a day may still be a secret to others.
impl fmt::Debug for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Round")
            .field("time", &self.time)
            .field("mode", &self.mode)
            .field("result", &self.result)
            .finish_non_exhaustive()
    }
}

impl Subject {
    /// The record of a round that has had no move. It gets its time later.
    pub(crate) fn round_on(&self, word: &str) -> Round {
        Round {
            version: Version,
            time: String::new(),
            order: None,
            list: self.list.clone(),
            filters: self.filters.clone(),
            mode: self.mode,
            word: word.into(),
            key: None,
            result: Status::Playing,
            misses: 0,
            hints: 0,
            answer: None,
            lesson: None,
            day: self.day,
            origin: None,
            review: None,
            removed: None,
            first_go: false,
            session: None,
        }
    }

    pub(crate) fn of(round: &Round) -> Self {
        let (list, filters) = (round.list.clone(), round.filters.clone());
        Self { list, filters, mode: round.mode, day: round.day }
    }

    pub(crate) fn has(&self, round: &Round) -> bool {
        (self.mode, self.day) == (round.mode, round.day)
            && (&self.list, &self.filters) == (&round.list, &round.filters)
    }

    pub(crate) fn last_of<'a>(&self, rounds: &'a [Round]) -> Option<&'a Round> {
        rounds.iter().rfind(|round| self.has(round))
    }
}
