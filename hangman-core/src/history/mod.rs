//! Lessons, reviews and daily words that last, and the records that they are derived from.
//!
//! Most programs need three types:
//!
//! - A [`Course`] is a list of words. It opens the lesson, the spelling test, the review and the word of the day.
//! - A [`Round`] is the record of one word. Store each as a line of text, and hand them back to continue.
//! - [`Stats`] sums the rounds up.
//!
//! For a class, a learner's rounds are [`Work`], which gives a [`Mark`] for a [`Markbook`]. You also
//! bring the [`Time`]: nothing here reads a file or a clock.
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

mod course;
mod marks;
mod spelling;
mod stats;

pub use self::course::Course;
pub use self::course::daily::Streak;
pub use self::course::levels::{LevelCounts, Levels, NothingDue, ToWrite};
pub use self::course::standing::Standing;
pub use self::marks::Mark;
pub use self::marks::answers::Answers;
pub use self::marks::class::{Class, PupilResults, WordResult};
pub use self::marks::markbook::{HandedIn, Markbook, Placements, Pupil};
pub use self::marks::work::Work;
pub use self::spelling::SpellingTest;
pub use self::spelling::checked::Checked;
pub use self::stats::{Stats, Tally};
pub use crate::record::{
    Date, Mode, ParseTimeError, Progress, Round, Subject, Time, built_in_alphabet, built_in_list,
    each_filter,
};
