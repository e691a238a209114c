//! The one thing that is stored: a line for each finished round. Statistics, streaks and the
//! progress of lessons are all derived from it.

mod file;
mod round;
mod stats;

pub use self::file::History;
pub use self::round::{Mode, Progress, Round, Subject, VERSION, Verdict};
pub use self::stats::{Stats, Streak};
