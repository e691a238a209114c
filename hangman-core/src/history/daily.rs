//! The word of the day: its number, and the line to share.

use jiff::civil::date;

use super::{Date, Subject};
use crate::{Hangman, Outcome};

/// The number of a day, for a list's `word_of_day`. Day 0 is 1 January 2026.
pub fn day_number(day: Date) -> i64 {
    day.duration_since(date(2026, 1, 1)).as_hours() / 24
}

impl Subject {
    /// A finished daily round without its letters, such as `Hangman 2026-12-25 🟩❌🟩🎉 1/6`. It
    /// reads the same in every language, and its marks differ in shape as well as colour.
    pub fn share_line(&self, game: &Hangman) -> Option<String> {
        let day = self.day.filter(|_| game.is_game_over())?;
        let marks: String = game.outcomes().iter().map(mark).collect();
        let end = if game.has_won() { '🎉' } else { '🏁' };
        let (misses, tries) = (game.num_of_incorrect_tries(), game.max_allowed_incorrect_tries());
        Some(format!("Hangman {day} {marks}{end} {misses}/{tries}"))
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
