//! Notes about the words and the history.

use unicode_width::UnicodeWidthStr;

use super::catalog::{Messages, say};
use crate::game::{ListDoubt, Note};
use crate::system::output::tell;

impl Messages {
    pub fn tell_notes(&self, notes: &[Note]) {
        notes.iter().for_each(|note| tell(self.note(note)));
    }

    pub fn note(&self, note: &Note) -> String {
        let text = match note {
            Note::Doubts(doubts) => {
                let doubts: Vec<_> = doubts.iter().map(|doubt| self.doubt(doubt)).collect();
                format!("{}; {}", doubts.join(", "), say!(self, "see-words"))
            }
            Note::GuessedAlphabet(alphabet) => {
                let code = alphabet.code().unwrap_or_default();
                say!(self, "guessed-alphabet", language = self.language(alphabet), code = code)
            }
            Note::NoHistory { path, error } => say!(self, "no-history", path = path, error = error),
            Note::SystemDictionary(path) => say!(self, "system-dictionary", path = *path),
            Note::BadSettings(path) => say!(self, "bad-settings", path = path),
            Note::SettingsNotKept { path, error } => {
                say!(self, "settings-not-kept", path = path, error = error)
            }
            Note::WordsKnown(count) => say!(self, "words-known", count = *count),
            Note::NoList => say!(self, "no-list"),
            Note::PlayedAlready => say!(self, "played-already"),
            Note::TakenUp => say!(self, "round-resumed"),
            Note::GivenUp(word) => return say!(self, "round-lost", word = word),
        };
        say!(self, "note", text = text)
    }

    /// A note for the screen, where the doubts about a list get only one row of this width.
    pub fn note_within(&self, note: &Note, width: u16) -> String {
        match (note, self.note(note)) {
            (Note::Doubts(doubts), text) if text.width() > width.into() => match &doubts[..] {
                [first, _, ..] => self.note_within(&Note::Doubts(vec![first.clone()]), width),
                _ => say!(self, "note", text = say!(self, "see-words")),
            },
            (_, text) => text,
        }
    }

    fn doubt(&self, doubt: &ListDoubt) -> String {
        match *doubt {
            ListDoubt::Taken(ref headers) => {
                say!(self, "doubt-taken", headers = format!("\"{}\"", headers.join("\", \"")))
            }
            ListDoubt::Dictionary => say!(self, "doubt-dictionary"),
            ListDoubt::Encoding => say!(self, "doubt-encoding"),
            ListDoubt::Columns => say!(self, "doubt-columns"),
            ListDoubt::Alphabet => say!(self, "doubt-alphabet"),
            ListDoubt::LeftOut => say!(self, "doubt-left-out"),
            ListDoubt::Hidden => say!(self, "doubt-hidden"),
            ListDoubt::Skipped(count) => say!(self, "doubt-skipped", count = count),
            ListDoubt::Entries(count) => say!(self, "doubt-entries", count = count),
            ListDoubt::MostlySkipped => say!(self, "doubt-mostly-skipped"),
        }
    }
}
