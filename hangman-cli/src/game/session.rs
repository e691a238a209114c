//! A session as the command plays it: with a last round, a history, and the words missed.

use std::collections::HashSet;
use std::{io, mem};

use anyhow::Result;
use hangman_core::history::{Date, Mode, Stats, Streak, Subject};
use hangman_core::{Entry, Lesson, Score, Session};

use super::history_file::HistoryFile;
use super::note::Note;
use super::setup::Play;
use super::source::{Secret, Source};
use crate::system::clock;

/// The most missed words that a summary names.
const NAMED: usize = 20;

/// Round after round of one [`Play`].
pub struct Game {
    pub play: Play,
    /// `None` plays on until the player leaves.
    pub rounds: Option<usize>,
    session: Session<Source>,
    subject: Subject,
    history: Option<HistoryFile>,
    has_history_failed: bool,
    /// The score of the game that the menu replaced with this one.
    earlier: Option<Score>,
    /// Whether it only shows a round that was over before.
    is_replay: bool,
    missed: HashSet<String>,
    /// The first few missed words, in order.
    first_missed: Vec<String>,
    notes: Vec<Note>,
}

impl Game {
    pub(super) fn new(
        play: Play,
        session: Session<Source>,
        subject: Subject,
        history: Option<HistoryFile>,
    ) -> Self {
        let mut game = Self {
            play,
            rounds: None,
            session,
            subject,
            history,
            has_history_failed: false,
            earlier: None,
            is_replay: false,
            missed: HashSet::new(),
            first_missed: Vec::new(),
            notes: Vec::new(),
        };
        game.take_up_earlier_round();
        game
    }

    fn take_up_earlier_round(&mut self) {
        let (Some(history), Play::Daily(_) | Play::Lesson) = (&self.history, &self.play) else {
            return;
        };
        let (subject, session) = (&self.subject, &mut self.session);
        let result = history.read(Some(subject.mode), |rounds| subject.take_up(session, rounds));
        self.note_failure(result.err());
        self.is_replay = !self.is_playing();
        self.notes.extend(self.is_replay.then_some(Note::PlayedAlready));
    }

    /// Takes over the score and the missed words of the game before.
    pub fn follow(&mut self, earlier: Self) {
        self.earlier = Some(earlier.score());
        self.has_history_failed |= earlier.has_history_failed;
        (self.missed, self.first_missed) = (earlier.missed, earlier.first_missed);
    }

    pub fn session(&self) -> &Session<Source> {
        &self.session
    }

    /// Makes a move in the session, and records the round if that ends it.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut Session<Source>) -> T) -> T {
        let result = action(&mut self.session);
        if let Some(round) = self.session.take_finished() {
            self.record();
            let word = round.entry().map_or("", Entry::written);
            let is_new_miss = round.has_lost() && self.missed.insert(word.into());
            if is_new_miss && self.first_missed.len() < NAMED {
                self.first_missed.push(word.into());
            }
        }
        result
    }

    fn record(&mut self) {
        let Some(history) = &self.history else { return };
        let mut round = self.subject.record(&self.session, &clock::now());
        round.lesson = self.lesson().map(Into::into);
        self.note_failure(history.append(&round).err());
    }

    /// Only the first failure is told, and the game goes on.
    fn note_failure(&mut self, error: Option<io::Error>) {
        if let (Some(error), Some(history)) = (error, &self.history)
            && !self.has_history_failed
        {
            let path = history.path().display().to_string();
            self.notes.push(Note::NoHistory { path, error: error.to_string() });
            self.has_history_failed = true;
        }
    }

    /// Gives up, for a player who has gone. Stopping a lesson between two words misses neither.
    pub fn leave(&mut self) {
        if self.lesson().is_none() || self.has_begun() {
            self.act(Session::give_up);
        }
    }

    /// Gives up this round, and deals the next. With two players, that is on `secret`.
    pub fn next_round(&mut self, secret: Option<Secret>) -> Result<()> {
        self.act(Session::give_up);
        if let Some(secret) = secret {
            *self.session.source_mut() = Source::Other(Box::new(secret));
        }
        Ok(self.session.next_round()?)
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
        self.rounds.is_some_and(|rounds| self.score().round >= rounds)
            || self.lesson().is_some_and(Lesson::is_finished)
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        match self.session.source() {
            Source::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    /// Once an evil round is over: how many words the host had, at the start and after each move.
    pub fn host_choices(&self) -> Option<Vec<usize>> {
        match self.session.source() {
            Source::EvilHost(host) if !self.is_playing() => Some(host.choices(self.session.game())),
            _ => None,
        }
    }

    /// The day whose word this is.
    pub fn day(&self) -> Option<Date> {
        self.subject.day
    }

    /// Once a daily round is over.
    pub fn share_line(&self) -> Option<String> {
        self.subject.share_line(self.session.game())
    }

    /// Whether its rounds are being kept.
    pub fn is_recorded(&self) -> bool {
        self.history.is_some() && !self.has_history_failed
    }

    pub fn daily_streak(&self) -> Option<Streak> {
        let history = self.history.as_ref().filter(|_| self.is_recorded())?;
        let stats = history.read(Some(Mode::Daily), |rounds| Stats::of(rounds)).ok()?;
        Some(stats.daily_streak(clock::today()))
    }

    /// The first words that were missed, and how many more there are.
    pub fn missed(&self) -> (&[String], usize) {
        (&self.first_missed, self.missed.len() - self.first_missed.len())
    }

    /// What has come up that the player should be told, once.
    pub fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.notes)
    }
}
