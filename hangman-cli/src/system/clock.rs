//! The local date and time.

use jiff::ZonedDateTime;
use jiff::civil::Date;

pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// As the history has it: `2026-12-25T09:30:00+01:00`.
pub fn now() -> String {
    ZonedDateTime::now().strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()
}
