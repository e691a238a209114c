//! What a player should be told besides the game.

use hangman_core::Alphabet;

#[derive(Clone)]
pub enum Note {
    /// What `hangman words` would tell in full. It names nothing that could be the answer.
    Doubts(Vec<ListDoubt>),
    /// The alphabet that was chosen for a person's word.
    GuessedAlphabet(Alphabet),
    /// The history cannot be read or written, with this error.
    NoHistory {
        path: String,
        error: String,
    },
    /// The settings at this path are damaged, or of a later version.
    BadSettings(String),
    SettingsNotKept {
        path: String,
        error: String,
    },
    PlayedAlready,
    /// The round was left earlier, or is also played in another window.
    TakenUp,
    /// The menu has given up the round on this word.
    GivenUp(String),
    /// The alphabet has no built-in list, so the English one is played.
    NoList,
    /// The words come from the dictionary at this path.
    SystemDictionary(&'static str),
    /// The computer guesses from only this many words.
    WordsKnown(usize),
}

/// A reason to check how a list was read.
#[derive(Clone)]
pub enum ListDoubt {
    Dictionary,
    Encoding,
    Columns,
    /// The headers of the columns that were taken, where another could have held the words.
    Taken(Vec<String>),
    Alphabet,
    /// Files of a folder, or worksheets.
    LeftOut,
    Hidden,
    Skipped(usize),
    MostlySkipped,
    /// So many entries are unlike the others.
    Entries(usize),
}

impl Note {
    /// Whether it must outlast the screen that it was shown on.
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::NoHistory { .. })
    }
}
