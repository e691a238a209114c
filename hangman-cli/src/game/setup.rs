//! What is to be played, and starting it.

use std::iter;

use anyhow::{Context, Result, bail, ensure};
use hangman_core::history::{Course, Date, Levels, Mode, Round, Subject, ToWrite};
use hangman_core::solver::{EvilHost, Solver};
use hangman_core::{Alphabet, Entry, Rules, Session, WordSource};
use hangman_wordsource::{Filter, FixedList, Options};

use super::due::DueReview;
use super::history_file::HistoryFile;
use super::list::List;
use super::list_history::ListHistory;
use super::note::Note;
use super::play::Play;
use super::sitting::{Kind, Sitting};
use super::source::{AnySource, Secret, Source};
use super::speller::Speller;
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
    pub fn start(&self, secret: Option<Secret>) -> Result<Sitting> {
        let mut evil_host = None;
        let (mode, words): (_, Box<dyn AnySource>) = match &self.play {
            Play::Lesson | Play::Review | Play::Daily(_) => return self.start_course(),
            Play::Ordinary => (Mode::Ordinary, Box::new(self.words()?)),
            Play::OneWord(secret) => (Mode::Given, Box::new(secret.clone())),
            Play::TwoPlayers => {
                let secret = secret.context("this frontend cannot ask for a word")?;
                (Mode::Given, Box::new(secret))
            }
            Play::Evil => {
                let mut host = EvilHost::new(self.words()?, self.solver(self.list()?)?);
                if self.seed.is_none() {
                    host = host.varied();
                }
                evil_host = Some(host.clone());
                (Mode::Evil, Box::new(host))
            }
            Play::ComputerGuesses | Play::Spelling | Play::WrittenReview(_) => {
                bail!("this way to play has no rounds")
            }
        };
        let name = if mode == Mode::Given { String::new() } else { self.list()?.name() };
        let source = Source { words, has_strict_accents: self.has_strict_accents };
        let rules = Rules::new(source.alphabet()).with_tries(self.tries)?;
        let mut session = Session::with_rules(source, rules)?;
        if self.shows_clues {
            session = session.showing_clues();
        }
        let recorder = ListHistory::new(self.history.clone(), name.clone());
        Ok(self.sitting(session, Kind::Free(Subject::new(mode, name), evil_host), recorder))
    }

    fn sitting(&self, session: Session<Source>, kind: Kind, recorder: ListHistory) -> Sitting {
        let rounds = match self.play {
            Play::Daily(_) => Some(1),
            // Here the number limits the words, and each is played until it is won.
            Play::Review => None,
            _ => self.rounds,
        };
        Sitting::new(self.play.clone(), rounds, self.is_for_a_person, session, kind, recorder)
    }

    /// A written review may fail with [`NothingDue`](hangman_core::history::NothingDue).
    pub fn start_spelling(&self) -> Result<Speller> {
        let (course, mut recorder) = self.course()?;
        let rounds = recorder.read(&Mode::LEARNING);
        let test = match self.play {
            Play::WrittenReview(words) => course.written_review(&rounds, today(), words)?,
            _ => course.spelling_again(&rounds),
        };
        Ok(Speller::new(course, test, rounds, recorder))
    }

    /// What a person's review goes on to: writing the words that were last written wrong.
    pub fn writing_after_review(&self) -> Option<Self> {
        let writing = Self { play: Play::WrittenReview(ToWrite::Misspelt), ..self.clone() };
        let is_next =
            self.play == Play::Review && self.is_for_a_person && writing.start_spelling().is_ok();
        is_next.then_some(writing)
    }

    /// A review that has only its writing left starts with that.
    pub fn skipping_empty_review(self) -> Self {
        self.writing_after_review().filter(|_| self.start(None).is_err()).unwrap_or(self)
    }

    fn course(&self) -> Result<(Course, ListHistory)> {
        let list = self.list()?;
        let recorder = ListHistory::of_course(self.history.clone(), list);
        let course = Course::new(&recorder.list, self.entries()?, self.rules(list)?)?
            .with_filters(&list.filters()[0])
            .with_review_size(self.rounds.unwrap_or(Levels::REVIEW_WORDS));
        Ok((course, recorder))
    }

    fn start_course(&self) -> Result<Sitting> {
        let (course, mut recorder) = self.course()?;
        let session = match self.play {
            Play::Daily(day) => self.daily(&course, day, &mut recorder)?,
            Play::Review => self.review(&course, &recorder)?,
            _ => course.lesson_again(&recorder.read(&Mode::LEARNING)),
        };
        // The lesson's alphabet is already strict, if that was asked for.
        let source = |lesson| Source { words: Box::new(lesson), has_strict_accents: false };
        Ok(self.sitting(session.map_source(source, Source::lesson), Kind::Course(course), recorder))
    }

    fn daily(
        &self,
        course: &Course,
        day: Option<Date>,
        recorder: &mut ListHistory,
    ) -> Result<Session> {
        let rounds = recorder.read(&[Mode::Daily]);
        let words = &self.list()?.words;
        let word_of_day = |number| words.word_of_day(number);
        let session = match day {
            None if self.is_for_a_person => course.daily(&rounds, today(), word_of_day)?,
            // A program that asks for today's word never gets yesterday's.
            _ => course.daily_on(&rounds, day.unwrap_or_else(today), word_of_day)?,
        };
        Ok(if self.shows_clues { session.showing_clues() } else { session })
    }

    /// Unlike a lesson, a review cannot do without its history.
    fn review(&self, course: &Course, recorder: &ListHistory) -> Result<Session> {
        let path = self.history.as_ref().map(|history| history.path().display().to_string());
        let rounds = recorder.try_read(&Mode::LEARNING);
        let rounds =
            rounds.with_context(|| format!("{}: cannot be read", path.unwrap_or_default()))?;
        Ok(course.review_again(&rounds, today())?)
    }

    /// The reviews of other lists or filters that have words due.
    pub fn other_reviews(&self) -> Vec<DueReview> {
        let (Some(history), Some(list)) = (&self.history, &self.list) else { return Vec::new() };
        let rounds = history.read(&Mode::LEARNING, |rounds| rounds.collect());
        let rounds: Vec<Round> = rounds.unwrap_or_default();
        let own = ListHistory::of_course(self.history.clone(), list);
        let mut reviews = Levels::of(&rounds).due_reviews(today());
        reviews
            .retain(|review, _| review.list != own.list || !own.filters.contains(&review.filters));
        reviews
            .into_iter()
            .map(|(review, count)| DueReview::new(review, count, &rounds, history))
            .collect()
    }

    /// The solver that guesses a person's word, and a note on the words that it knows.
    pub fn solver_for_guessing(&self) -> Result<(Solver, Option<Note>)> {
        let list = self.list()?;
        if let Some((dictionary, path)) = list.system_dictionary() {
            return Ok((self.solver(&dictionary)?, Some(Note::SystemDictionary(path))));
        }
        ensure!(
            !list.has_compound_tiles(),
            "the computer cannot guess words in this script, where one place holds several letters or signs"
        );
        // A large list takes long to count, and is likely to have the word.
        let needs_note = self.is_for_a_person && !list.is_large();
        let note = needs_note.then(|| Note::WordsKnown(list.words.entries().count()));
        Ok((self.solver(list)?, note))
    }

    fn solver(&self, list: &List) -> Result<Solver> {
        Ok(list.solver(self.rules(list)?))
    }

    fn rules(&self, list: &List) -> Result<Rules> {
        list.rules(self.tries, self.has_strict_accents)
    }

    /// This setup with words and clues in each other's places.
    pub fn reversed(&self) -> Result<Self> {
        Ok(self.with_list(self.list()?.reversed()?))
    }

    /// This setup with another filter on its list.
    pub fn filtered(&self, change: impl FnOnce(&mut Filter)) -> Result<Self> {
        let mut filter = self.list()?.filter().clone();
        change(&mut filter);
        Ok(self.with_list(self.list()?.filtered(filter)?))
    }

    /// This setup with the built-in words of a language.
    pub fn in_language(&self, code: &str) -> Result<Self> {
        let mut options = Options::default();
        options.alphabet = Alphabet::for_language(code);
        options.filter = self.list()?.filter().clone();
        // Each language has categories of its own.
        options.filter.category = None;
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

    /// The entries of a course: in the list's order, unless a seed or shuffling asks for another.
    fn entries(&self) -> Result<Vec<Entry>> {
        let mut words = self.words()?;
        // A day needs the other entries only to find a corrected clue, which is not worth a wait.
        if matches!(self.play, Play::Daily(_)) && self.list()?.is_large() {
            return Ok(words.entries().take(1).collect());
        }
        let entries: Vec<Entry> = words.entries().take(LONGEST_LESSON + 1).collect();
        ensure!(
            entries.len() <= LONGEST_LESSON,
            "a lesson can have up to {LONGEST_LESSON} words; choose fewer with a filter"
        );
        if self.seed.is_none() && !self.shuffles {
            return Ok(entries);
        }
        let dealt = iter::repeat_with(|| words.choose_secret_word()).take(entries.len());
        Ok(dealt.collect::<Result<_, _>>()?)
    }
}
