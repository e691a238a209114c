//! What the line and screen frontends say.

use std::fmt::Display;

use hangman_core::{MoveError, Outcome, Score, Status, View};

use crate::game::Sitting;

/// What a move did. Places count from 1.
pub fn result(result: &Result<Outcome, MoveError>) -> String {
    let found = |places: &[usize]| match places {
        [place] => format!("1 time, at place {}", place + 1),
        _ => {
            format!("{} times, at places {}", places.len(), listed(places.iter().map(|at| at + 1)))
        }
    };
    match result {
        Ok(Outcome::Letter { letter, places }) if places.is_empty() => {
            format!("No, \"{letter}\" is not in the word.")
        }
        Ok(Outcome::Letter { letter, places }) => {
            format!("Yes, \"{letter}\" occurs {}.", found(places))
        }
        Ok(Outcome::Revealed { letter, places }) => {
            format!("Hint, for one try: \"{letter}\" occurs {}.", found(places))
        }
        Ok(Outcome::Clue(clue)) => format!("Clue: {clue}"),
        Ok(Outcome::RightWord) => "Yes, that is the word.".into(),
        Ok(_) => "No, that is not the word.".into(),
        Err(refusal) => refused(refusal),
    }
}

pub fn refused(why: impl Display) -> String {
    format!("{} No try lost.", sentence(why))
}

/// Why a second player's word cannot be the secret.
pub fn unplayable(why: impl Display) -> String {
    format!("{} Try another.", sentence(why))
}

/// An error's message as a sentence.
pub fn sentence(message: impl Display) -> String {
    let mut text = format!("{message}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The secret's length, for those who cannot count the blanks by sight.
pub fn length(view: &View) -> String {
    match &view.word_lengths[..] {
        [length] => format!("The word has {}.", counted(*length, "letter", "letters")),
        lengths => {
            format!("The phrase has {} words, of {} letters.", lengths.len(), listed(lengths))
        }
    }
}

/// How the round ended, once it has.
pub fn ending(view: &View) -> Option<String> {
    let verdict = if view.status == Status::Won { "You won!" } else { "You lost." };
    Some(format!("{verdict} The word was: {}", view.secret.as_ref()?))
}

pub fn score(score: Score) -> String {
    format!("Wins: {}. Losses: {}. Streak: {}.", score.wins, score.losses, score.streak)
}

/// The score, and the words missed, as lines.
pub fn summary(sitting: &Sitting) -> Vec<String> {
    let missed = match sitting.missed() {
        ([], _) => None,
        (words, 0) => Some(format!("Words missed: {}", words.join(", "))),
        (words, more) => Some(format!("Words missed: {} and {more} more", words.join(", "))),
    };
    [score(sitting.score())].into_iter().chain(missed).collect()
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// `a b c`, so that a screen reader spells the letters out.
pub fn spaced(letters: &str) -> String {
    Vec::from_iter(letters.chars().map(String::from)).join(" ")
}

/// `2, 4 and 6`
fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
