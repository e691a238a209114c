//! The library's two kinds of session, behind one set of methods.

use hangman_core::history::{Course, CourseSession, Round, Subject};
use hangman_core::{Hangman, MoveError, Outcome, SavedSession, Score, Session, StartError, View};

use super::source::Source;
use crate::system::clock;

#[expect(clippy::large_enum_variant, reason = "there is only one at a time")]
pub enum Kind {
    /// Rounds that do not depend on earlier ones.
    Free(Session<Source>, Subject),
    /// A lesson, a review or a daily word.
    Course(CourseSession, Course),
}

/// Evaluates the expression on either kind of session.
macro_rules! either {
    ($kind:expr, $session:ident => $expression:expr) => {
        match $kind {
            Kind::Free($session, _) => $expression,
            Kind::Course($session, _) => $expression,
        }
    };
}

impl Kind {
    pub fn guess(&mut self, text: &str) -> Result<Outcome, MoveError> {
        either!(self, session => session.guess(text))
    }

    pub fn hint(&mut self) -> Result<Outcome, MoveError> {
        either!(self, session => session.hint())
    }

    pub fn give_up(&mut self) {
        either!(self, session => session.give_up());
    }

    pub fn next_round(&mut self) -> Result<(), StartError> {
        match self {
            Self::Free(session, _) => session.next_round()?,
            Self::Course(session, _) => _ = session.next_round(),
        }
        Ok(())
    }

    pub fn restore(&mut self, save: SavedSession) -> Result<(), StartError> {
        either!(self, session => session.restore(save))
    }

    pub fn save(&self) -> SavedSession {
        either!(self, session => session.save())
    }

    pub fn view(&self) -> View {
        either!(self, session => session.view())
    }

    pub fn game(&self) -> &Hangman {
        either!(self, session => session.game())
    }

    pub fn score(&self) -> Score {
        either!(self, session => session.score())
    }

    /// The records that the last move has made.
    pub(super) fn take_records(&mut self) -> Vec<Round> {
        match self {
            Self::Free(session, subject) => match session.take_finished() {
                Some(_) => vec![subject.record(session, &clock::now().to_string())],
                None => Vec::new(),
            },
            Self::Course(session, _) => session.take_records(clock::now()),
        }
    }
}
