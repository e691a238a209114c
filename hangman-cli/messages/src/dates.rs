//! Dates as a person says them.

use hangman_core::history::Date;

use crate::{Messages, say};

impl Messages {
    /// `29 December`
    pub fn day_and_month(&self, date: Date) -> String {
        let month = nth_word(&say!(self, "months"), date.month() - 1);
        say!(self, "day-and-month", day = date.day(), month = month)
    }

    /// `Tuesday 29 December`
    pub fn long_date(&self, date: Date) -> String {
        let weekday = nth_word(&say!(self, "weekdays"), date.weekday().to_monday_zero_offset());
        say!(self, "long-date", weekday = weekday, date = self.day_and_month(date))
    }
}

fn nth_word(words: &str, index: i8) -> String {
    words.split(' ').nth(index as usize).unwrap_or_default().into()
}
