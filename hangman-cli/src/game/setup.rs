//! What is to be played, and starting it.

use std::iter;

use anyhow::{Context, Result, bail, ensure};
use hangman_core::history::{Date, Levels, Mode, Subject, day_number};
use hangman_core::solver::{EvilHost, Solver};
use hangman_core::{Alphabet, Entry, Lesson, Rules, Session, WordSource};
use hangman_wordsource::{Filter, FixedList, Options};

use super::history_file::HistoryFile;
use super::list::List;
use super::note::Note;
use super::recorder::Recorder;
use super::session::Game;
use super::source::{Dealer, Secret, Source};
use crate::system::clock::today;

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
    /// Whether a lesson is in random order.
    pub shuffles: bool,
    pub has_strict_accents: bool,
    pub history: Option<HistoryFile>,
    /// Whether a person plays on a terminal, and not a program.
    pub is_for_a_person: bool,
}

/// What is being played.
#[derive(Clone, PartialEq)]
pub enum Play {
    Ordinary,
    Lesson,
    /// A lesson of the words that are due.
    Review,
    Daily(Date),
    OneWord(Secret),
    /// The frontend asks a player for each word.
    TwoPlayers,
    Evil,
    /// The frontend runs a [`Guesser`](super::Guesser), and there is no [`Game`].
    ComputerGuesses,
}

impl Play {
    pub fn is_lesson(&self) -> bool {
        matches!(self, Self::Lesson | Self::Review)
    }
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

    /// Deals the first round. With two players, that is on `secret`. A review may fail with
    /// [`NothingDue`](hangman_core::history::NothingDue).
    pub fn start(&self, secret: Option<Secret>) -> Result<Game> {
        let mut recorder = self.recorder()?;
        let dealer = match &self.play {
            Play::Ordinary => Dealer::List(self.words()?),
            Play::Lesson | Play::Review => Dealer::Lesson(self.lesson(&mut recorder)?),
            Play::Daily(day) => {
                let words = self.words()?;
                Dealer::Secret(Secret::of(words.word_of_day(day_number(*day))?, words.alphabet()))
            }
            Play::OneWord(secret) => Dealer::Secret(secret.clone()),
            Play::TwoPlayers => {
                Dealer::Secret(secret.context("this frontend cannot ask for a word")?)
            }
            Play::Evil => {
                Dealer::EvilHost(EvilHost::new(self.words()?, self.solver(self.list()?)?))
            }
            Play::ComputerGuesses => bail!("this frontend cannot let the computer guess"),
        };
        let source = Source { dealer, has_strict_accents: self.has_strict_accents };
        let rules = Rules::new(source.alphabet()).with_tries(self.tries)?;
        let mut session = Session::with_rules(source, rules)?;
        if self.shows_clues || self.play.is_lesson() {
            session = session.showing_clues();
        }
        Ok(Game::new(self, session, recorder))
    }

    /// The solver that guesses a person's word, and a note on the words that it knows.
    pub fn solver_for_guessing(&self) -> Result<(Solver, Option<Note>)> {
        let list = self.list()?;
        if let Some((dictionary, path)) = list.system_dictionary() {
            return Ok((self.solver(&dictionary)?, Some(Note::SystemDictionary(path))));
        }
        // A large list takes long to count, and is likely to have the word.
        let needs_note = self.is_for_a_person && !list.is_large();
        let note = needs_note.then(|| Note::WordsKnown(list.words.entries().count()));
        Ok((self.solver(list)?, note))
    }

    fn solver(&self, list: &List) -> Result<Solver> {
        list.solver(self.tries, self.has_strict_accents)
    }

    /// The same with words and clues in each other's places.
    pub fn reversed(&self) -> Result<Self> {
        Ok(self.with_list(self.list()?.reversed()?))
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

    /// A lesson starts where the history left off.
    fn lesson(&self, recorder: &mut Recorder) -> Result<Lesson> {
        let entries = if self.play == Play::Review { self.due_entries()? } else { self.entries()? };
        let mut lesson = Lesson::new(entries, self.list()?.words.alphabet());
        recorder.read_own(|subject, rounds| subject.catch_up(&mut lesson, rounds));
        Ok(lesson)
    }

    /// In the list's order, unless a seed or shuffling asks for another.
    fn entries(&self) -> Result<Vec<Entry>> {
        let mut words = self.words()?;
        let entries: Vec<Entry> = words.entries().take(LONGEST_LESSON + 1).collect();
        ensure!(
            entries.len() <= LONGEST_LESSON,
            "a lesson has at most {LONGEST_LESSON} words; choose fewer with a filter"
        );
        if self.seed.is_none() && !self.shuffles {
            return Ok(entries);
        }
        let dealt = iter::repeat_with(|| words.choose_secret_word()).take(entries.len());
        Ok(dealt.collect::<Result<_, _>>()?)
    }

    fn due_entries(&self) -> Result<Vec<Entry>> {
        let read = |history: &HistoryFile| {
            let levels = history.read(None, |rounds| Levels::of(rounds));
            levels.with_context(|| format!("{}: cannot be read", history.path().display()))
        };
        let levels = self.history.as_ref().map(read).transpose()?.unwrap_or_default();
        let most = self.rounds.unwrap_or(Levels::REVIEW_WORDS);
        Ok(levels.review(&self.list()?.name(), self.entries()?, today(), most)?)
    }

    /// Makes the recorder, with the mode, list and filters that each line of the history gets.
    fn recorder(&self) -> Result<Recorder> {
        let mut subject = match self.play {
            Play::Ordinary => Subject::new(Mode::Ordinary, self.list()?.name()),
            Play::Evil => Subject::new(Mode::Evil, self.list()?.name()),
            Play::Lesson => Subject::new(Mode::Lesson, self.list()?.name()),
            Play::Review => Subject::new(Mode::Review, self.list()?.name()),
            Play::Daily(day) => Subject::daily(day, self.list()?.name()),
            Play::OneWord(_) | Play::TwoPlayers | Play::ComputerGuesses => {
                Subject::new(Mode::Given, "")
            }
        };
        let mut other_filters = Vec::new();
        if self.play.is_lesson() || subject.day.is_some() {
            let mut spellings = self.list()?.filters().into_iter();
            subject.filters = spellings.next().unwrap_or_default();
            other_filters.extend(spellings);
        }
        Ok(Recorder::new(subject, other_filters, self.history.clone()))
    }
}
