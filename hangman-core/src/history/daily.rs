//! The word of the day: its number, the line to share, and the streak.

use std::collections::BTreeMap;

use jiff::civil::date;

use super::{Date, Round, Streak, Subject, built_in_alphabet, built_in_list};
use crate::{Hangman, Outcome, Status, printable};

/// The number of a day, for a list's `word_of_day`. Day 0 is 1 January 2026.
pub(super) fn day_number(day: Date) -> i64 {
    day.duration_since(date(2026, 1, 1)).as_hours() / 24
}

impl Subject {
    /// A finished daily round without its letters, such as `Hangman 2026-12-25 🟩❌🟩🎉 1/6`, or
    /// for a lost one on German words with the clue shown, `Hangman 2026-12-25 (German) 📖❌🏁 X/1`.
    /// It reads the same in every language, and its marks differ in shape as well as colour.
    pub(crate) fn share_line(&self, game: &Hangman) -> Option<String> {
        let day = self.day.filter(|_| game.is_game_over())?;
        let words = self.words_in_brackets();
        let clue = if game.clue_shown { "📖" } else { "" };
        let marks: String = game.outcomes().iter().map(mark).collect();
        let end = if game.has_won() {
            format!("🎉 {}", game.num_of_incorrect_tries())
        } else {
            "🏁 X".into()
        };
        let tries = game.max_allowed_incorrect_tries();
        Some(format!("Hangman {day} {words}{clue}{marks}{end}/{tries}"))
    }

    /// The list and its filters, in brackets. It is empty for the whole English list.
    fn words_in_brackets(&self) -> String {
        if self.list == built_in_list("en") && self.filters.is_empty() {
            return String::new();
        }
        let language = built_in_alphabet(&self.list).and_then(|alphabet| alphabet.name());
        let mut parts = vec![language.unwrap_or(&self.list).to_owned()];
        let filters = self.filters.trim_start_matches('-').split(" --");
        parts.extend(filters.filter(|filter| !filter.is_empty()).map(String::from));
        format!("({}) ", printable(&parts.join(", ")))
    }
}

fn mark(outcome: &Outcome) -> char {
    match outcome {
        Outcome::Letter { places, .. } if !places.is_empty() => '🟩',
        Outcome::RightWord => '🟩',
        Outcome::Revealed { .. } => '💡',
        _ => '❌',
    }
}

/// Each day that was played. A day counts once, by the round that was begun first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Days(BTreeMap<Date, FirstRound>);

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
