//! What is to be played, and starting it.

use std::iter;

use anyhow::{Context, Result, bail, ensure};
use hangman_core::solver::{EvilHost, Solver};
use hangman_core::{Alphabet, Entry, Lesson, Rules, Session, WordSource};
use hangman_wordsource::{Filter, FixedList, Options};
use jiff::ZonedDateTime;
use jiff::civil::{Date, date};

use super::list::List;
use super::note::Note;
use super::recorder::Recorder;
use super::secret::Secret;
use super::sitting::{Sitting, Words};
use crate::history::{History, Mode, Subject};
use crate::system::progress::with_progress;

/// The daily word's day 0.
const FIRST_DAY: Date = date(2026, 1, 1);
/// The most words in a lesson, whose save has a character for each.
const LONGEST_LESSON: usize = 1_000_000;

#[derive(Clone)]
pub struct Setup {
    pub way: Way,
    /// It is not read for a word that a person chose.
    pub list: Option<List>,
    /// The alphabet that was asked for.
    pub alphabet: Option<Alphabet>,
    pub tries: usize,
    /// `None` plays on until the player leaves.
    pub rounds: Option<usize>,
    pub seed: Option<u64>,
    pub shows_clues: bool,
    pub history: Option<History>,
}

#[derive(Clone, PartialEq)]
pub enum Way {
    Ordinary,
    Lesson,
    Daily(Date),
    OneWord(Secret),
    /// The frontend asks a player for each word.
    TwoPlayers,
    Evil,
    /// It has a [`Guesser`](super::Guesser) in place of a sitting.
    ComputerGuesses,
}

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

impl Setup {
    /// What to tell the player about the words.
    pub fn notes(&self) -> Vec<Note> {
        match (&self.way, &self.list) {
            (Way::OneWord(secret), _) if self.alphabet.is_none() => {
                Vec::from_iter(Note::guessed_alphabet(secret.alphabet()))
            }
            (_, Some(list)) => list.notes(),
            _ => Vec::new(),
        }
    }

    /// Deals the first round. With two players, that is on `secret`.
    pub fn start(&self, secret: Option<Secret>) -> Result<Sitting> {
        let mut recorder = self.recorder();
        let mut rounds = self.rounds;
        let words: Box<dyn Words> = match &self.way {
            Way::Ordinary => Box::new(self.words()?),
            Way::Evil => Box::new(EvilHost::new(self.words()?, self.list()?.solver(self.tries)?)),
            Way::ComputerGuesses => bail!("this frontend cannot let the computer guess"),
            Way::OneWord(secret) => Box::new(secret.clone()),
            Way::TwoPlayers => Box::new(secret.context("this frontend cannot ask for a word")?),
            Way::Lesson => {
                let mut lesson = self.lesson()?;
                recorder.catch_up(&mut lesson);
                Box::new(lesson)
            }
            Way::Daily(day) => {
                rounds = Some(1);
                let words = self.words()?;
                let number = day.since(FIRST_DAY)?.get_days().into();
                let entry = with_progress(|| words.word_of_day(number))?;
                Box::new(Secret::of(entry, words.alphabet()))
            }
        };
        let rules = Rules::new(words.alphabet()).with_tries(self.tries)?;
        let mut session = Session::with_rules(words, rules)?;
        if recorder.shows_clues {
            session = session.showing_clues();
        }
        if recorder.day.is_some()
            && let Some(earlier) = recorder.earlier_session()
            && session.restore(earlier).is_ok()
        {
            recorder.notes.push(Note::PlayedAlready);
        }
        Ok(Sitting::new(session, rounds, recorder))
    }

    /// The solver that guesses a person's word, and a note if it does not use the list.
    pub fn solver_for_guessing(&self) -> Result<(Solver, Option<Note>)> {
        match self.list()?.system_dictionary() {
            Some((dictionary, path)) => {
                Ok((dictionary.solver(self.tries)?, Some(Note::SystemDictionary(path))))
            }
            None => Ok((self.list()?.solver(self.tries)?, None)),
        }
    }

    /// The same with another filter on its list.
    pub fn filtered(&self, change: impl FnOnce(&mut Filter)) -> Result<Self> {
        let mut filter = self.list()?.filter().clone();
        change(&mut filter);
        Ok(self.with_list(self.list()?.filtered(filter)?))
    }

    /// The same with the built-in words of a language.
    pub fn in_language(&self, code: &str) -> Result<Self> {
        let mut options = Options::default();
        options.alphabet = Alphabet::for_language(code);
        options.filter = self.list()?.filter().clone();
        // Each language has categories of its own.
        options.filter.categories.clear();
        Ok(Self {
            alphabet: options.alphabet.clone(),
            ..self.with_list(List::open(&[], &options)?)
        })
    }

    /// Whoever chooses other words wants to play them, and not a word that a person chose.
    fn with_list(&self, list: List) -> Self {
        let way = if matches!(self.way, Way::OneWord(_) | Way::TwoPlayers) {
            Way::Ordinary
        } else {
            self.way.clone()
        };
        Self { way, list: Some(list), rounds: None, ..self.clone() }
    }

    fn list(&self) -> Result<&List> {
        self.list.as_ref().context("there is no word list")
    }

    fn words(&self) -> Result<FixedList> {
        let words = self.list()?.words.clone();
        Ok(match self.seed {
            Some(seed) => words.with_seed(seed),
            None => words,
        })
    }

    /// In the list's order, or with a seed in that seed's.
    fn lesson(&self) -> Result<Lesson> {
        let mut words = self.words()?;
        let mut entries: Vec<Entry> =
            with_progress(|| words.entries().take(LONGEST_LESSON + 1).collect());
        ensure!(
            entries.len() <= LONGEST_LESSON,
            "a lesson has at most {LONGEST_LESSON} words; choose fewer with a filter"
        );
        if self.seed.is_some() {
            entries = iter::repeat_with(|| words.choose_secret_word())
                .take(entries.len())
                .collect::<Result<_, _>>()?;
        }
        Ok(Lesson::new(entries, words.alphabet()))
    }

    fn recorder(&self) -> Recorder {
        let (mode, day) = match self.way {
            Way::Ordinary => (Mode::Ordinary, None),
            Way::Lesson => (Mode::Lesson, None),
            Way::Daily(day) => (Mode::Daily, Some(day)),
            Way::Evil => (Mode::Evil, None),
            Way::OneWord(_) | Way::TwoPlayers | Way::ComputerGuesses => (Mode::Given, None),
        };
        let subject = match (&self.list, mode) {
            (None, _) | (_, Mode::Given) => Subject::default(),
            (Some(list), Mode::Lesson | Mode::Daily) => {
                Subject { list: list.name(), filters: list.filters() }
            }
            (Some(list), _) => Subject { list: list.name(), ..Subject::default() },
        };
        let shows_clues = self.shows_clues || mode == Mode::Lesson;
        Recorder {
            history: self.history.clone(),
            subject,
            mode,
            day,
            shows_clues,
            notes: Vec::new(),
            has_failed: false,
        }
    }
}
