//! What a player should be told besides the game.

use hangman_core::Alphabet;
use hangman_wordsource::{Columns, Report};

#[derive(Clone)]
pub enum Note {
    /// A file in a folder is no list, with this error.
    LeftOut(String),
    /// A note about one file or worksheet of several, after its name.
    InPart(String, Box<Note>),
    GuessedEncoding(&'static str),
    GuessedColumns(Columns),
    GuessedAlphabet(Alphabet),
    /// `command` would tell which.
    Skipped {
        count: usize,
        command: String,
    },
    MostlySkipped {
        reason: &'static str,
        command: String,
    },
    /// The history cannot be read or written, with this error.
    NoHistory {
        path: String,
        error: String,
    },
    PlayedAlready,
    /// The alphabet has no built-in list, so the English one is played.
    NoList,
    /// The words come from the dictionary at this path.
    SystemDictionary(&'static str),
}

impl Note {
    /// Nothing for English, which needs no telling.
    pub fn guessed_alphabet(alphabet: Alphabet) -> Option<Self> {
        (alphabet != Alphabet::default()).then_some(Self::GuessedAlphabet(alphabet))
    }

    /// A warning with the commonest reason, if more was skipped than was read.
    pub fn mostly_skipped(report: &Report, command: &str) -> Option<Self> {
        let &(reason, _) = report.skipped_by_reason.iter().max_by_key(|(_, count)| count)?;
        let is_most = report.skipped_count() > report.usable + report.filtered_out;
        is_most.then(|| Self::MostlySkipped { reason, command: command.into() })
    }

    /// Whether it must outlast the screen that it was shown on.
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::NoHistory { .. })
    }
}
