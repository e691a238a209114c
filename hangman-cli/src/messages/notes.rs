//! Notes about the words and the history.

use hangman_core::Alphabet;

use super::catalog::{Messages, say};
use crate::game::Note;
use crate::system::output::tell;

impl Messages {
    pub fn tell_notes(&self, notes: &[Note]) {
        notes.iter().for_each(|note| tell(self.note(note)));
    }

    pub fn note(&self, note: &Note) -> String {
        say!(self, "note", text = self.note_text(note))
    }

    fn note_text(&self, note: &Note) -> String {
        match note {
            Note::LeftOut(error) => say!(self, "left-out", error = error),
            Note::InPart(name, note) => format!("{name}: {}", self.note_text(note)),
            Note::GuessedEncoding(name) => say!(self, "guessed-encoding", name = *name),
            Note::GuessedColumns(columns) => {
                let roles = [
                    ("column-word", Some(columns.word)),
                    ("column-clue", columns.clue),
                    ("column-category", columns.category),
                ];
                let roles =
                    roles.iter().filter_map(|&(id, number)| Some(say!(self, id, number = number?)));
                say!(self, "guessed-columns", columns = Vec::from_iter(roles).join(", "))
            }
            Note::GuessedAlphabet(alphabet) => match alphabet.code() {
                Some(code) => {
                    say!(self, "guessed-alphabet", language = self.language(alphabet), code = code)
                }
                None => say!(self, "made-alphabet", letters = alphabet.to_string()),
            },
            Note::Skipped { count, command } => {
                say!(self, "skipped", count = *count, command = command)
            }
            Note::MostlySkipped { reason, command } => {
                let reason = say!(self, "skip-reason", reason = reason.replace(' ', "-"));
                say!(self, "mostly-skipped", reason = reason, command = command)
            }
            Note::NoHistory { path, error } => say!(self, "no-history", path = path, error = error),
            Note::SystemDictionary(path) => say!(self, "system-dictionary", path = *path),
            Note::NoList => say!(self, "no-list"),
            Note::PlayedAlready => say!(self, "played-already"),
        }
    }

    /// The name of an alphabet's language.
    pub fn language(&self, alphabet: &Alphabet) -> String {
        say!(self, "language", code = alphabet.code().unwrap_or_default())
    }
}
