//! A word list that people learn over weeks, while it is being edited.

pub(crate) mod daily;
pub(crate) mod levels;
pub(crate) mod opening;
pub(crate) mod standing;

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use self::levels::Levels;
use crate::history::spelling::marking::Marking;
use crate::record::{Mode, Round, Subject, WordKeys};
use crate::{Entry, Lesson, Rules, StartError};

/// A list's name, its current entries and its rules.
///
/// Given a player's earlier rounds, in any order, it starts or resumes the lesson, the review or
/// the word of the day, and tells how far the player is. It stores nothing itself, so one course serves
/// every player. After an edit, make a new one with the same name: a word that was won stays done,
/// a new or respelled word is unplayed, and a word that has left the list counts nowhere.
///
/// ```
/// use hangman_core::Rules;
/// use hangman_core::history::{Course, Time};
///
/// let now: Time = "2026-12-25T09:30:00+01:00".parse()?;
/// let mut rounds = Vec::new();
///
/// let course = Course::new("week 3", ["uno", "dos"], Rules::default())?;
/// let mut session = course.lesson(&rounds);
/// session.guess("uno")?;
/// rounds.extend(session.take_records(now));
///
/// let edited = Course::new("week 3", ["uno", "dos", "tres"], Rules::default())?;
/// let progress = edited.standing(&rounds, now.date()).lesson;
/// assert_eq!((progress.done, progress.total), (1, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Course {
    pub(crate) name: String,
    pub(crate) filters: String,
    /// Every entry, unplayed.
    pub(crate) words: Lesson,
    pub(crate) keys: WordKeys,
    /// The key of every entry.
    pub(crate) listed: Arc<HashSet<String>>,
    pub(crate) rules: Rules,
    pub(crate) marking: Marking,
    pub(crate) review_size: usize,
}

impl Course {
    /// A course of these words or [`Entry`]s, which a lesson asks in this order. Duplicates are
    /// left out. The `name` ties rounds to the course.
    ///
    /// # Errors
    ///
    /// If there is no word, or one that the rules cannot play.
    pub fn new(
        name: impl Into<String>,
        entries: impl IntoIterator<Item = impl Into<Entry>>,
        rules: Rules,
    ) -> Result<Self, StartError> {
        let entries: Vec<Entry> = entries.into_iter().map(Into::into).collect();
        let rules = rules.for_list(entries.iter().map(|entry| &entry.word));
        let checked = |entry: Entry| {
            let word = entry.word.clone();
            rules.check_entry(entry).map_err(|error| StartError::ListedWord(word, error))
        };
        let entries: Vec<Entry> = entries.into_iter().map(checked).collect::<Result<_, _>>()?;
        let words = Lesson::new(entries, rules.alphabet().clone());
        if words.total() == 0 {
            return Err(StartError::NoWords);
        }
        let keys = WordKeys::of(words.entries().iter().map(|entry| &entry.word));
        let listed = words.entries().iter().map(|entry| keys.key(&entry.word)).collect();
        let listed = Arc::new(listed);
        Ok(Self {
            name: name.into(),
            filters: String::new(),
            keys,
            listed,
            marking: Marking::new(rules.alphabet(), words.entries()),
            words,
            rules,
            review_size: Levels::REVIEW_WORDS,
        })
    }

    /// Says that the entries are only a part of the list, chosen by these
    /// [filters](Subject::filters). Each part has its own lesson, but the levels are shared.
    #[must_use]
    pub fn with_filters(self, filters: impl Into<String>) -> Self {
        Self { filters: filters.into(), ..self }
    }

    /// Sets the most words in a new review, which is 20 by default, and at least 1.
    #[must_use]
    pub fn with_review_size(self, words: usize) -> Self {
        Self { review_size: words.max(1), ..self }
    }

    /// Lets no capital count in the spelling test. Otherwise those of German do.
    #[must_use]
    pub fn ignoring_capitals(mut self) -> Self {
        self.marking.rules.capitals_count = false;
        self
    }

    /// What the spelling test accepts for an entry besides its word, such as `large` for `big`.
    pub fn other_answers(&self, entry: &Entry) -> Vec<String> {
        self.marking.other_answers(entry)
    }

    /// How many words the right answers to an entry have, if they all have as many.
    pub fn word_count(&self, entry: &Entry) -> Option<usize> {
        let answers = self.marking.right_answers(entry);
        let mut counts = answers.iter().map(|answer| self.marking.word_count(answer));
        counts.next().filter(|&first| counts.all(|count| count == first))
    }

    /// The entries, as they are played.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.words.entries().iter().cloned()
    }

    /// How many entries there are.
    pub fn total(&self) -> usize {
        self.words.total()
    }

    /// What marks and levels call one of its words. That is the word in lower case, except for
    /// different words that share it, as the Turkish `KIR` and `kir` do.
    pub fn key_of(&self, word: &str) -> String {
        self.keys.key(self.words.entry_for(word).map_or(word, |entry| &entry.word))
    }

    /// The rounds in the order of play, each with the key of the entry that it is on.
    pub(crate) fn prepared<'a>(&self, rounds: &'a [Round]) -> Cow<'a, [Round]> {
        let mut rounds = Round::in_order(rounds);
        for index in 0..rounds.len() {
            let Some(entry) = self.words.entry_for(&rounds[index].word) else { continue };
            let key = self.keys.key(&entry.word);
            if key != rounds[index].word_key() {
                rounds.to_mut()[index].set_key(key);
            }
        }
        rounds
    }

    pub(crate) fn has_word(&self, word: &str) -> bool {
        self.words.entry_for(word).is_some()
    }

    pub(crate) fn subject(&self, mode: Mode) -> Subject {
        Subject { filters: self.filters.clone(), ..Subject::new(mode, &self.name) }
    }
}

/// Shows no word, since they are secrets.
impl fmt::Debug for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Course")
            .field("name", &self.name)
            .field("words", &self.words.total())
            .finish_non_exhaustive()
    }
}
