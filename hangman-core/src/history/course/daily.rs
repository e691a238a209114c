//! The word of the day: its number, and the streak.

use std::collections::BTreeMap;

use jiff::civil::date;
use serde::Serialize;

use crate::Status;
use crate::record::{Date, Round};

/// The number of a day, for a list's `word_of_day`. Day 0 is 1 January 2026.
pub(crate) fn day_number(day: Date) -> i64 {
    day.duration_since(date(2026, 1, 1)).as_hours() / 24
}

/// Each day that was played. A day counts once, by the round that was begun first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Days(BTreeMap<Date, FirstRound>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct FirstRound {
    list: String,
    word: String,
    was_begun_that_day: bool,
    result: Status,
}

impl Days {
    pub fn count(&mut self, round: &Round) {
        let Some(day) = round.day else { return };
        let first = self.0.entry(day).or_insert_with(|| FirstRound {
            list: round.list.clone(),
            word: round.word.clone(),
            was_begun_that_day: round.date() == Some(day),
            result: Status::Playing,
        });
        let is_same_round = first.list == round.list && first.word == round.word;
        if is_same_round && first.result == Status::Playing {
            first.result = round.result;
        }
    }

    pub fn streak(&self, today: Date) -> Streak {
        let counts =
            |first: &FirstRound| first.was_begun_that_day && first.result != Status::Playing;
        let mut streak = Streak::default();
        let mut next_day = None;
        for (&day, first) in self.0.iter().filter(|(_, first)| counts(first)) {
            if next_day != Some(day) {
                streak.current = 0;
            }
            streak.count(first.result == Status::Won);
            next_day = day.tomorrow().ok();
        }
        if next_day.is_some_and(|day| day < today) {
            streak.current = 0;
        }
        streak
    }
}

/// Wins in a row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Streak {
    /// The wins since the last loss.
    pub current: usize,
    /// The most that there ever were.
    pub best: usize,
}

impl Streak {
    pub(crate) fn count(&mut self, is_won: bool) {
        self.current = if is_won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}
