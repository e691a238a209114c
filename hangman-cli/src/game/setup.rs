//! What is to be played, and starting it.

use std::iter;

use anyhow::{Context, Result, bail, ensure};
use hangman_core::history::{Date, Mode, Subject, day_number};
use hangman_core::solver::{EvilHost, Solver};
use hangman_core::{Alphabet, Entry, Lesson, Rules, Session, WordSource};
use hangman_wordsource::{Filter, FixedList, Options};

use super::history_file::HistoryFile;
use super::list::List;
use super::note::Note;
use super::session::Game;
use super::source::{Secret, Source};

/// The most words in a lesson, whose save has a character for each.
const LONGEST_LESSON: usize = 1_000_000;

#[derive(Clone)]
pub struct Setup {
    pub play: Play,
    /// `None` for a word that a person chose, until the menu needs a list.
    pub list: Option<List>,
    /// The alphabet that was asked for.
    pub alphabet: Option<Alphabet>,
    pub tries: usize,
    /// `None` plays on until the player leaves.
    pub rounds: Option<usize>,
    pub seed: Option<u64>,
    pub shows_clues: bool,
    pub history: Option<HistoryFile>,
}

/// What is being played.
#[derive(Clone, PartialEq)]
pub enum Play {
    Ordinary,
    Lesson,
    Daily(Date),
    OneWord(Secret),
    /// The frontend asks a player for each word.
    TwoPlayers,
    Evil,
    /// The frontend runs a [`Guesser`](super::Guesser), and there is no [`Game`].
    ComputerGuesses,
}

impl Setup {
    /// What to tell the player about the words.
    pub fn note(&self) -> Option<Note> {
        match &self.play {
            Play::OneWord(secret) if self.alphabet.is_none() => {
                let is_english = secret.alphabet() == Alphabet::default();
                (!is_english).then(|| Note::GuessedAlphabet(secret.alphabet()))
            }
            _ => self.list.as_ref()?.note(),
        }
    }

    /// Deals the first round. With two players, that is on `secret`.
    pub fn start(&self, secret: Option<Secret>) -> Result<Game> {
        let subject = self.subject()?;
        let source = match &self.play {
            Play::Ordinary => Source::Other(Box::new(self.words()?)),
            Play::Lesson => Source::Lesson(self.lesson(&subject)?),
            Play::Daily(day) => {
                let words = self.words()?;
                let entry = words.word_of_day(day_number(*day))?;
                Source::Other(Box::new(Secret::of(entry, words.alphabet())))
            }
            Play::OneWord(secret) => Source::Other(Box::new(secret.clone())),
            Play::TwoPlayers => {
                Source::Other(Box::new(secret.context("this frontend cannot ask for a word")?))
            }
            Play::Evil => {
                Source::EvilHost(EvilHost::new(self.words()?, self.list()?.solver(self.tries)?))
            }
            Play::ComputerGuesses => bail!("this frontend cannot let the computer guess"),
        };
        let rules = Rules::new(source.alphabet()).with_tries(self.tries)?;
        let mut session = Session::with_rules(source, rules)?;
        if self.shows_clues || self.play == Play::Lesson {
            session = session.showing_clues();
        }
        let mut game = Game::new(self.play.clone(), session, subject, self.history.clone());
        game.rounds = if game.day().is_some() { Some(1) } else { self.rounds };
        Ok(game)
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

    /// Choosing a list also ends a game on words that a person types.
    fn with_list(&self, list: List) -> Self {
        let play = if matches!(self.play, Play::OneWord(_) | Play::TwoPlayers) {
            Play::Ordinary
        } else {
            self.play.clone()
        };
        Self { play, list: Some(list), rounds: None, ..self.clone() }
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

    /// In the list's order, or with a seed in that seed's. It starts where the history left off.
    fn lesson(&self, subject: &Subject) -> Result<Lesson> {
        let mut words = self.words()?;
        let mut entries: Vec<Entry> = words.entries().take(LONGEST_LESSON + 1).collect();
        ensure!(
            entries.len() <= LONGEST_LESSON,
            "a lesson has at most {LONGEST_LESSON} words; choose fewer with a filter"
        );
        if self.seed.is_some() {
            entries = iter::repeat_with(|| words.choose_secret_word())
                .take(entries.len())
                .collect::<Result<_, _>>()?;
        }
        let mut lesson = Lesson::new(entries, words.alphabet());
        if let Some(history) = &self.history {
            // The game reads the history too, and tells the player if that fails.
            _ = history.read(Some(subject.mode), |rounds| subject.catch_up(&mut lesson, rounds));
        }
        Ok(lesson)
    }

    /// What the history is to say of the rounds.
    fn subject(&self) -> Result<Subject> {
        let mut subject = match self.play {
            Play::Ordinary => return Ok(Subject::new(Mode::Ordinary, self.list()?.name())),
            Play::Evil => return Ok(Subject::new(Mode::Evil, self.list()?.name())),
            Play::OneWord(_) | Play::TwoPlayers | Play::ComputerGuesses => {
                return Ok(Subject::new(Mode::Given, ""));
            }
            Play::Lesson => Subject::new(Mode::Lesson, self.list()?.name()),
            Play::Daily(day) => Subject::daily(day, self.list()?.name()),
        };
        subject.filters = self.list()?.filters();
        Ok(subject)
    }
}
