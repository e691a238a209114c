//! The line that a player shares after the word of the day.

use super::Session;
use crate::record::{Subject, built_in_alphabet, built_in_list, each_filter};
use crate::{Outcome, WordSource, printable};

impl<S: WordSource> Session<S> {
    /// A finished daily round without its letters, such as `Hangman 2026-12-25 🟩❌🟩🎉 1/6`, or
    /// for a lost one on German words with the clue shown, `Hangman 2026-12-25 (German) 📖❌🏁 X/1`.
    /// It reads the same in every language, and its marks differ in shape as well as colour.
    pub fn share_line(&self) -> Option<String> {
        let recorder = self.recorder.as_ref().filter(|recorder| !recorder.is_on_other_word)?;
        let game = &self.game;
        let day = recorder.subject.day.filter(|_| game.is_game_over())?;
        let words = words_in_brackets(&recorder.subject);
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
}

/// The list and its filters, in brackets. It is empty for the whole English list.
fn words_in_brackets(subject: &Subject) -> String {
    if subject.list == built_in_list("en") && subject.filters.is_empty() {
        return String::new();
    }
    let language = built_in_alphabet(&subject.list).and_then(|alphabet| alphabet.name());
    let mut parts = vec![language.unwrap_or(&subject.list).to_owned()];
    let in_words = |(option, value)| format!("{option} {value}").trim_end().to_owned();
    parts.extend(each_filter(&subject.filters).map(in_words));
    format!("({}) ", printable(&parts.join(", ")))
}

fn mark(outcome: &Outcome) -> char {
    match outcome {
        Outcome::Letter { places, .. } if !places.is_empty() => '🟩',
        Outcome::RightWord => '🟩',
        Outcome::Revealed { .. } => '💡',
        _ => '❌',
    }
}
