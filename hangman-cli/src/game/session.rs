//! A session as the command plays it: with a last round, a history, and the words missed.

use std::collections::HashSet;
use std::mem;

use anyhow::Result;
use hangman_core::history::{Date, Streak};
use hangman_core::{Entry, Hangman, Lesson, RestoreError, SavedSession, Score, Session};

use super::note::Note;
use super::recorder::Recorder;
use super::setup::{Play, Setup};
use super::source::{Dealer, Secret, Source};
use crate::system::clock;

/// The most missed words that a summary names.
const NAMED: usize = 20;

/// Round after round of one [`Play`].
pub struct Game {
    pub play: Play,
    /// `None` plays on until the player leaves.
    pub rounds: Option<usize>,
    session: Session<Source>,
    recorder: Recorder,
    /// Whether leaving keeps the round for later, and is no loss.
    keeps_round: bool,
    /// The round as it was dealt, or as the history has it.
    kept: Hangman,
    /// The word of the day or of the lesson. A restored save may be on another.
    dealt: Option<String>,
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
    pub(super) fn new(setup: &Setup, session: Session<Source>, recorder: Recorder) -> Self {
        let is_daily = matches!(setup.play, Play::Daily(_));
        let can_be_taken_up = is_daily || setup.play.is_lesson();
        let rounds = match setup.play {
            Play::Daily(_) => Some(1),
            // Here the number limits the words, and each is played until it is won.
            Play::Review => None,
            _ => setup.rounds,
        };
        let mut game = Self {
            play: setup.play.clone(),
            rounds,
            keeps_round: setup.is_for_a_person && can_be_taken_up,
            kept: session.game().clone(),
            dealt: session.source().dealt(),
            session,
            recorder,
            earlier: None,
            is_replay: false,
            missed: HashSet::new(),
            first_missed: Vec::new(),
            notes: Vec::new(),
        };
        if can_be_taken_up {
            game.take_up_earlier_round();
        }
        game
    }

    fn take_up_earlier_round(&mut self) {
        let session = &mut self.session;
        if self.recorder.read_own(|subject, rounds| subject.take_up(session, rounds)) == Some(true)
        {
            self.kept = self.session.game().clone();
            self.is_replay = !self.is_playing();
            self.notes.push(if self.is_replay { Note::PlayedAlready } else { Note::TakenUp });
        }
    }

    /// Takes over the score and the missed words of the game before.
    pub fn follow(&mut self, earlier: Self) {
        self.earlier = Some(earlier.score());
        self.recorder.has_failed |= earlier.recorder.has_failed;
        (self.missed, self.first_missed) = (earlier.missed, earlier.first_missed);
    }

    pub fn session(&self) -> &Session<Source> {
        &self.session
    }

    /// Makes a move in the session, and records the round if that ends it.
    ///
    /// A day's round goes through the history at every move, so that a second window plays the
    /// same round and not a second try.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut Session<Source>) -> T) -> T {
        if self.recorder.subject.day.is_some() {
            self.take_up_earlier_round();
        }
        let result = action(&mut self.session);
        if let Some(round) = self.session.take_finished() {
            self.record();
            let word = round.entry().map_or("", Entry::written);
            let is_new_miss = round.has_lost() && self.missed.insert(word.into());
            if is_new_miss && self.first_missed.len() < NAMED {
                self.first_missed.push(word.into());
            }
        } else if self.keeps_round && self.recorder.subject.day.is_some() {
            self.keep();
        }
        result
    }

    fn record(&mut self) {
        if self.is_on_other_word() {
            self.recorder.record_apart(&self.session);
        } else {
            self.recorder.record(&self.session, self.lesson().map(Into::into));
        }
    }

    /// Whether a finished round came from a save, and was not on the day's or the lesson's word.
    fn is_on_other_word(&self) -> bool {
        let played = self.session.game().secret_word();
        self.dealt.as_deref().zip(played).is_some_and(|(dealt, played)| dealt != played)
    }

    /// Writes an unfinished round, if it has changed.
    fn keep(&mut self) {
        if self.is_playing() && *self.session.game() != self.kept {
            self.kept = self.session.game().clone();
            self.record();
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
        } else if self.lesson().is_none() || self.has_begun() {
            self.act(Session::give_up);
        }
    }

    /// Whether the round is unfinished, and waits in the history.
    pub fn is_kept_for_later(&self) -> bool {
        self.keeps_round && self.is_playing() && self.has_begun() && self.is_recorded()
    }

    /// Gives up this round, and deals the next. With two players, that is on `secret`.
    pub fn next_round(&mut self, secret: Option<Secret>) -> Result<()> {
        self.act(Session::give_up);
        if let Some(secret) = secret {
            self.session.source_mut().dealer = Dealer::Secret(secret);
        }
        self.session.next_round()?;
        (self.kept, self.dealt) = (self.session.game().clone(), self.session.source().dealt());
        Ok(())
    }

    pub fn restore(&mut self, save: SavedSession) -> Result<(), RestoreError> {
        self.session.restore(save)?;
        self.dealt = self.session.source().dealt();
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
        self.rounds.is_some_and(|rounds| self.score().round >= rounds)
            || self.lesson().is_some_and(Lesson::is_finished)
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        match &self.session.source().dealer {
            Dealer::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    /// Whether a lesson is finished, and has left missed or shaky words in the history.
    pub fn has_words_to_review(&self) -> bool {
        let has_some =
            |lesson: &Lesson| lesson.is_finished() && lesson.known_at_once() < lesson.total();
        self.play == Play::Lesson && self.is_recorded() && self.lesson().is_some_and(has_some)
    }

    /// Once an evil round is over: how many words the host had, at the start and after each move.
    pub fn host_choices(&self) -> Option<Vec<usize>> {
        match &self.session.source().dealer {
            Dealer::EvilHost(host) if !self.is_playing() => Some(host.choices(self.session.game())),
            _ => None,
        }
    }

    /// The day whose word this is.
    pub fn day(&self) -> Option<Date> {
        self.recorder.subject.day
    }

    /// Once a daily round is over.
    pub fn share_line(&self) -> Option<String> {
        self.recorder.subject.share_line(self.session.game()).filter(|_| !self.is_on_other_word())
    }

    /// Whether its rounds are being kept.
    pub fn is_recorded(&self) -> bool {
        self.recorder.is_on()
    }

    pub fn daily_streak(&self) -> Option<Streak> {
        self.recorder.daily_streak(clock::today())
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
