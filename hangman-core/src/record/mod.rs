//! The records of a history, as plain data. Sessions make them, and `history` works from them.

mod key;
mod round;
mod subject;
mod time;

pub use jiff::civil::Date;

pub(crate) use self::key::WordKeys;
pub use self::round::{Progress, Round};
pub use self::subject::{Mode, Subject, built_in_alphabet, built_in_list, each_filter};
pub use self::time::{ParseTimeError, Time};
