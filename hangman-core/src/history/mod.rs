//! Lessons, reviews and daily words that last, and the records that they are derived from.
//!
//! Start with [`Course`]. A frontend stores each [`Round`] that it is handed as a line of text, and
//! hands the rounds back to continue. The same rounds give [`Stats`], the [`Levels`]
//! of words and the results of a [`Class`]. The frontend also brings the [`Time`]: nothing here
//! reads a file or a clock.
//!
//! ```
//! use hangman_core::Rules;
//! use hangman_core::history::{Course, Round, Stats};
//!
//! let course = Course::new("week 3", ["uno", "dos"], Rules::default())?;
//! let mut session = course.lesson(&[]);
//! session.guess("uno")?;
//! session.next_round()?;
//! session.guess("o")?;
//! let records = session.take_records("2026-12-25T09:30:00+01:00".parse()?);
//! let lines: Vec<String> = records.iter().map(Round::to_line).collect();
//!
//! let rounds: Vec<Round> = lines.iter().filter_map(|line| Round::from_line(line)).collect();
//! assert_eq!(course.lesson(&rounds).view().known_so_far, "*o*");
//! assert_eq!(Stats::of(&rounds).rounds.wins, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alternatives;
mod answers;
mod checked;
mod class;
mod course;
mod daily;
mod first_goes;
mod levels;
mod markbook;
mod marking;
mod names;
mod opening;
mod spelling;
mod standing;
mod stats;
mod work;

pub use self::answers::Answers;
pub use self::checked::Checked;
pub use self::class::{Class, PupilResults, WordResult};
pub use self::course::Course;
pub use self::daily::Streak;
pub use self::first_goes::Mark;
pub use self::levels::{LevelCounts, Levels, NothingDue, ToWrite};
pub use self::markbook::{HandedIn, Markbook, Placements, Pupil};
pub use self::spelling::SpellingTest;
pub use self::standing::Standing;
pub use self::stats::{Stats, Tally};
pub use self::work::Work;
pub use crate::record::{
    Date, Mode, ParseTimeError, Progress, Round, Subject, Time, built_in_alphabet, built_in_list,
};
