//! A session as the command plays it: with a last round, a history, and the words missed.

use std::collections::HashSet;
use std::mem;

use anyhow::Result;
use hangman_core::history::{Course, Mode, Round, Standing, Stats, Streak, Subject};
use hangman_core::solver::EvilHost;
use hangman_core::{Entry, Lesson, MoveError, Outcome, SavedSession, Score, Session, StartError};
use hangman_wordsource::FixedList;

use super::list_history::ListHistory;
use super::note::Note;
use super::play::Play;
use super::source::{Secret, Source};
use crate::system::clock;

/// The most missed words that a summary names.
const NAMED: usize = 20;

/// What the rounds are recorded as.
pub enum Kind {
    /// Rounds that do not depend on earlier ones, and their host if that is evil.
    Free(Subject, Option<EvilHost<FixedList>>),
    /// A lesson, a review or a daily word. Its session makes the records.
    Course(Course),
}

/// Round after round of one [`Play`].
pub struct Sitting {
    pub play: Play,
    /// `None` plays on until the player leaves.
    pub rounds: Option<usize>,
    session: Session<Source>,
    kind: Kind,
    recorder: ListHistory,
    /// Whether leaving keeps the round for later, and is no loss.
    keeps_round: bool,
    /// The record of the unfinished round, until it is written.
    unfinished: Option<Round>,
    /// The score of the game that the menu replaced with this one.
    earlier: Option<Score>,
    /// Whether it only shows a round that was over before.
    is_replay: bool,
    missed: HashSet<String>,
    /// The first few missed words, in order.
    first_missed: Vec<String>,
    notes: Vec<Note>,
}

impl Sitting {
    pub(super) fn new(
        play: Play,
        rounds: Option<usize>,
        is_for_a_person: bool,
        session: Session<Source>,
        kind: Kind,
        recorder: ListHistory,
    ) -> Self {
        let mut sitting = Self {
            play,
            rounds,
            keeps_round: is_for_a_person && matches!(kind, Kind::Course(_)),
            unfinished: None,
            session,
            kind,
            recorder,
            earlier: None,
            is_replay: false,
            missed: HashSet::new(),
            first_missed: Vec::new(),
            notes: Vec::new(),
        };
        if sitting.session.is_resumed() {
            sitting.note_resumed();
        }
        sitting
    }

    fn note_resumed(&mut self) {
        self.is_replay = !self.is_playing();
        self.notes.push(if self.is_replay { Note::PlayedAlready } else { Note::TakenUp });
    }

    /// Takes over the score and the missed words of the game before.
    pub fn follow(&mut self, earlier: Self) {
        self.earlier = Some(earlier.score());
        self.recorder.has_failed |= earlier.recorder.has_failed;
        self.missed = earlier.missed;
        self.first_missed = earlier.first_missed;
    }

    pub fn session(&self) -> &Session<Source> {
        &self.session
    }

    pub fn guess(&mut self, text: &str) -> Result<Outcome, MoveError> {
        self.act(|session| session.guess(text))
    }

    pub fn hint(&mut self) -> Result<Outcome, MoveError> {
        self.act(Session::hint)
    }

    pub fn give_up(&mut self) {
        self.act(Session::give_up);
    }

    /// Makes a move, and records the round if that ends it.
    ///
    /// A day's round goes through the history at every move, so that a second window plays the
    /// same round and not a second try.
    fn act<T>(&mut self, action: impl FnOnce(&mut Session<Source>) -> T) -> T {
        if self.session.day().is_some() && self.session.follow(&self.recorder.read(&[Mode::Daily]))
        {
            self.note_resumed();
        }
        let was_playing = self.is_playing();
        let result = action(&mut self.session);
        if was_playing && !self.is_playing() {
            self.count_miss();
        }
        for record in self.take_records() {
            if record.is_finished() {
                self.unfinished = None;
                self.recorder.append(record, self.session.game().entry());
            } else {
                self.unfinished = Some(record);
            }
        }
        if self.keeps_round && self.session.day().is_some() {
            self.keep();
        }
        result
    }

    /// The records that the last move has made.
    fn take_records(&mut self) -> Vec<Round> {
        match (&self.kind, self.session.take_finished()) {
            (Kind::Course(_), _) => self.session.take_records(clock::now()),
            // Finding the time zone takes a millisecond, which a game without a history is spared.
            (Kind::Free(subject, _), Some(_)) if self.is_recorded() => {
                vec![subject.record(&self.session, clock::now())]
            }
            (Kind::Free(..), _) => Vec::new(),
        }
    }

    fn count_miss(&mut self) {
        let round = self.session.game();
        let word = round.entry().map_or("", Entry::written);
        let is_new_miss = round.has_lost() && self.missed.insert(word.into());
        if is_new_miss && self.first_missed.len() < NAMED {
            self.first_missed.push(word.into());
        }
    }

    /// Writes the unfinished round, if it has changed.
    fn keep(&mut self) {
        if let Some(record) = self.unfinished.take() {
            self.recorder.append(record, None);
        }
    }

    /// Whether leaving now would lose a round that has had a move.
    pub fn is_at_stake(&self) -> bool {
        self.is_playing() && self.has_begun() && !self.keeps_round
    }

    /// Keeps the round or gives it up, for a player who has gone. Stopping a lesson between two
    /// words misses neither.
    pub fn leave(&mut self) {
        if self.keeps_round {
            self.keep();
        } else if self.session.lesson().is_none() || self.has_begun() {
            self.give_up();
        }
    }

    /// Whether the round is unfinished, and waits in the history.
    pub fn is_kept_for_later(&self) -> bool {
        self.keeps_round && self.is_playing() && self.has_begun() && self.is_recorded()
    }

    /// Gives up this round, and deals the next. With two players, that is on `secret`.
    pub fn next_round(&mut self, secret: Option<Secret>) -> Result<()> {
        self.give_up();
        if let Some(secret) = secret {
            self.session.source_mut().words = Box::new(secret);
        }
        Ok(self.session.next_round()?)
    }

    pub fn restore(&mut self, save: SavedSession) -> Result<(), StartError> {
        self.session.restore(save)?;
        // A round that ended before the save was not played here.
        self.session.take_finished();
        Ok(())
    }

    pub fn score(&self) -> Score {
        let mut score = self.session.score();
        match self.earlier {
            Some(earlier) if self.is_replay => score = earlier,
            Some(earlier) => {
                score.streak += if score.losses == 0 { earlier.streak } else { 0 };
                score.wins += earlier.wins;
                score.losses += earlier.losses;
            }
            None => {}
        }
        score
    }

    pub fn is_playing(&self) -> bool {
        !self.session.game().is_game_over()
    }

    /// Whether the round has had a move.
    pub fn has_begun(&self) -> bool {
        !self.session.game().outcomes().is_empty()
    }

    pub fn is_last_round(&self) -> bool {
        self.rounds.is_some_and(|rounds| self.score().round >= rounds) || self.session.is_finished()
    }

    /// How far the player is on the list. `None` if the history cannot tell.
    pub fn standing(&self) -> Option<Standing> {
        let Kind::Course(course) = &self.kind else { return None };
        let rounds = self.recorder.try_read(&Mode::LEARNING).ok()?;
        self.is_recorded().then(|| course.standing(&rounds, clock::today()))
    }

    /// Whether a lesson is finished, and has left missed or shaky words in the history.
    pub fn has_words_to_review(&self) -> bool {
        let has_some =
            |lesson: &Lesson| lesson.is_finished() && lesson.known_at_once() < lesson.total();
        self.play == Play::Lesson
            && self.is_recorded()
            && self.session.lesson().is_some_and(has_some)
    }

    /// Once an evil round is over: how many words the host had, at the start and after each move.
    pub fn host_choices(&self) -> Option<Vec<usize>> {
        let Kind::Free(_, Some(host)) = &self.kind else { return None };
        (!self.is_playing()).then(|| host.choices(self.session.game()))
    }

    /// Whether its rounds are being kept.
    pub fn is_recorded(&self) -> bool {
        self.recorder.file().is_some()
    }

    pub fn daily_streak(&self) -> Option<Streak> {
        let stats = self.recorder.file()?.read(&[Mode::Daily], |rounds| Stats::of(rounds));
        Some(stats.ok()?.daily_streak(clock::today()))
    }

    /// The first words that were missed, and how many more there are.
    pub fn missed(&self) -> (&[String], usize) {
        (&self.first_missed, self.missed.len() - self.first_missed.len())
    }

    /// What has come up that the player should be told, once.
    pub fn take_notes(&mut self) -> Vec<Note> {
        self.notes.extend(self.recorder.note.take());
        mem::take(&mut self.notes)
    }
}
