//! The time of a record.

use std::fmt;
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

use jiff::ZonedDateTime;
use jiff::civil::DateTime;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

use super::Date;

/// A player's local time, with its offset from UTC. Parse it from RFC 3339 text, or convert it from
/// jiff's `ZonedDateTime` or from a `SystemTime`.
///
/// ```
/// use hangman_core::history::Time;
///
/// let time: Time = "2026-12-25T23:30:00.25-05:00".parse()?;
/// assert_eq!(time.to_string(), "2026-12-25T23:30:00-05:00");
/// assert_eq!(time.date().to_string(), "2026-12-25");
/// assert!("2026-12-25".parse::<Time>().is_err());
/// # Ok::<(), hangman_core::history::ParseTimeError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Time {
    local: DateTime,
    offset: Offset,
}

const START_OF_1970: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);

/// A text is not a [`Time`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a time needs a date, a time of day and an offset, as in 2026-12-25T09:30:00+01:00")]
#[non_exhaustive]
pub struct ParseTimeError;

impl Time {
    /// The local date. It decides which words are due, and which day's word is played.
    pub fn date(self) -> Date {
        self.local.date()
    }

    /// This moment for a player whose clock is so many seconds ahead of UTC. `None` if that is
    /// 26 hours or more, in either direction.
    pub fn with_offset(self, seconds: i32) -> Option<Self> {
        let offset = Offset::from_seconds(seconds).ok()?;
        Some(Self { local: self.local.saturating_add(offset.duration_since(self.offset)), offset })
    }

    /// How many seconds the local clock is ahead of UTC.
    pub fn offset(self) -> i32 {
        self.offset.seconds()
    }

    /// Seconds since 1970 in UTC, to tell which of two times is the later.
    pub fn timestamp(self) -> i64 {
        let since_1970 = self.local.duration_since(START_OF_1970);
        since_1970.as_secs() - i64::from(self.offset.seconds())
    }
}

impl From<&ZonedDateTime> for Time {
    fn from(time: &ZonedDateTime) -> Self {
        Self { local: time.datetime(), offset: time.offset() }
    }
}

/// In UTC. A day then starts at midnight in UTC, unless you give the [offset](Time::with_offset).
impl From<SystemTime> for Time {
    fn from(time: SystemTime) -> Self {
        let local = match time.duration_since(UNIX_EPOCH) {
            Ok(after) => START_OF_1970.saturating_add(after),
            Err(before) => START_OF_1970.saturating_sub(before.duration()),
        };
        Self { local, offset: Offset::UTC }
    }
}

impl FromStr for Time {
    type Err = ParseTimeError;

    fn from_str(text: &str) -> Result<Self, ParseTimeError> {
        let pieces = Pieces::parse(text).map_err(|_| ParseTimeError)?;
        let time_of_day = pieces.time().ok_or(ParseTimeError)?;
        let offset = pieces.to_numeric_offset().ok_or(ParseTimeError)?;
        Ok(Self { local: pieces.date().to_datetime(time_of_day), offset })
    }
}

/// In whole seconds: `2026-12-25T09:30:00+01:00`.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}", Pieces::from(self.local).with_offset(self.offset))
    }
}
