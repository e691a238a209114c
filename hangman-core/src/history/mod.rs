//! The record of a round, and all that is derived from records.
//!
//! A frontend stores each [`Round`] as a line of text. It hands the rounds back, oldest first,
//! to get [`Stats`], the [`Levels`] of words or the results of a [`Class`], or to carry on with a
//! lesson. It also brings the time: nothing here reads a file or a clock.
//!
//! ```
//! use hangman_core::history::{Mode, Round, Stats, Subject};
//! use hangman_core::{Alphabet, Lesson, Session};
//!
//! let subject = Subject::new(Mode::Lesson, "week 3");
//! let lesson = || Lesson::new(["uno", "dos"], Alphabet::default());
//! let mut session = Session::new(lesson())?;
//! session.guess("uno")?;
//! let round = subject.record(&session, "2026-12-25T09:30:00+01:00");
//! let line = round.in_lesson(session.source()).to_line();
//!
//! let rounds = Vec::from_iter(Round::from_line(&line));
//! let mut next_day = lesson();
//! subject.catch_up(&mut next_day, &rounds);
//! assert_eq!((next_day.done(), Stats::of(&rounds).rounds.wins), (1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod class;
mod daily;
mod levels;
mod round;
mod stats;
mod subject;

pub use jiff::civil::Date;

pub use self::class::{Class, Pupil, WordResult};
pub use self::daily::day_number;
pub use self::levels::{LevelCounts, Levels, NothingDue};
pub use self::round::{Mode, Progress, Round};
pub use self::stats::{Stats, Streak, Tally};
pub use self::subject::{Subject, built_in_alphabet, built_in_list};
pub use crate::grade::Grade;
