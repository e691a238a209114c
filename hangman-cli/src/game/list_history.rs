//! The history of one game. If it cannot be read or written, the game continues without it.

use std::collections::HashSet;
use std::io;

use hangman_core::Entry;
use hangman_core::history::{Mode, Round};
use hangman_wordsource::{Filter, FixedList};

use super::history_file::HistoryFile;
use super::list::List;
use super::note::Note;
use super::origin::Origin;

const COURSE_MODES: [Mode; 5] =
    [Mode::Lesson, Mode::Review, Mode::Spelling, Mode::WrittenReview, Mode::Daily];

pub struct ListHistory {
    file: Option<HistoryFile>,
    /// The name of the game's list.
    pub list: String,
    /// For a course on word files: where they are, and all their words.
    words: Option<(Origin, FixedList)>,
    /// The ways to write the list's filters, today's first. Earlier rounds may have the others.
    pub filters: Vec<String>,
    /// Only the first failure is reported.
    pub has_failed: bool,
    pub note: Option<Note>,
}

impl ListHistory {
    /// For rounds that do not depend on earlier ones.
    pub fn new(file: Option<HistoryFile>, list: String) -> Self {
        Self { file, list, filters: Vec::new(), words: None, has_failed: false, note: None }
    }

    /// For a lesson, a review or a daily word. If the history has another file of this list's name,
    /// the list goes by its folder too: `week1.csv (german)`.
    pub fn of_course(file: Option<HistoryFile>, list: &List) -> Self {
        let mut recorder = Self { filters: list.filters(), ..Self::new(file, list.name()) };
        let (Some(file), Some(origin)) = (&recorder.file, list.origin()) else { return recorder };
        let is_namesake = |round: &Round| match Origin::of_round(round) {
            Some(other) => other.files == origin.files,
            None => round.list == recorder.list && COURSE_MODES.contains(&round.mode),
        };
        let namesakes = file.read(&COURSE_MODES, |rounds| rounds.filter(is_namesake).collect());
        let namesakes: Vec<Round> = namesakes.unwrap_or_default();
        let all_words = list.words.filtered(&Filter::default()).unwrap_or(list.words.clone());
        let is_free = |name: &String| namesakes.iter().all(|round| round.list != *name);
        let numbered = (2..).map(|number| format!("{} ({} {number})", list.name(), list.folder()));
        let mut names = [list.name(), format!("{} ({})", list.name(), list.folder())]
            .into_iter()
            .chain(numbered);
        let name =
            origin.name_among(&namesakes, all_words.entries()).or_else(|| names.find(is_free));
        recorder.list = name.unwrap_or_default();
        recorder.words = Some((origin, all_words));
        recorder
    }

    /// The file, while rounds are being kept in it.
    pub fn file(&self) -> Option<&HistoryFile> {
        self.file.as_ref().filter(|_| !self.has_failed)
    }

    /// The earlier rounds on the game's list that are of these modes.
    pub fn try_read(&self, modes: &[Mode]) -> io::Result<Vec<Round>> {
        let Some(file) = &self.file else { return Ok(Vec::new()) };
        // A record without an origin belongs to every file of its name that has its word.
        let shared = self.words.as_ref().map(|(origin, words)| (origin.files.join(" + "), words));
        let shared = shared.filter(|(name, _)| *name != self.list).map(|(name, words)| {
            (name, words.entries().map(|entry| entry.word).collect::<HashSet<_>>())
        });
        let is_shared = |round: &Round| {
            let has = |(name, words): &(String, HashSet<_>)| {
                round.list == *name && words.contains(&round.word)
            };
            round.origin.is_none() && shared.as_ref().is_some_and(has)
        };
        let as_written_now = |mut round: Round| {
            round.list.clone_from(&self.list);
            if self.filters.contains(&round.filters) {
                round.filters = self.filters[0].clone();
            }
            round
        };
        file.read(modes, |rounds| {
            let own = rounds.filter(|round| round.list == self.list || is_shared(round));
            own.map(as_written_now).collect()
        })
    }

    /// The earlier rounds of these modes. If they cannot be read there are none, and a note says so.
    pub fn read(&mut self, modes: &[Mode]) -> Vec<Round> {
        let result = self.try_read(modes);
        self.checked(result).unwrap_or_default()
    }

    /// `entry` is the round's, if that is over.
    pub fn append(&mut self, mut round: Round, entry: Option<&Entry>) {
        let origin = self.words.as_ref().filter(|_| round.list == self.list);
        round.origin = origin.map(|(origin, _)| origin.written_for(entry));
        if let Some(file) = &self.file {
            let result = file.append(&round.compact());
            self.checked(result);
        }
    }

    /// Turns the first failure into a note for the player.
    fn checked<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let (Err(error), Some(file)) = (&result, self.file()) {
            let path = file.path().display().to_string();
            self.note = Some(Note::NoHistory { path, error: error.to_string() });
            self.has_failed = true;
        }
        result.ok()
    }
}
