//! The history, summed up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::io;

use jiff::civil::Date;

use super::file::History;
use super::round::{Mode, Progress, Round, Subject};

/// Bars in the chart of misses. The last stands for that many misses or more.
const BARS: usize = 7;
/// How many of the words missed most are named.
const NAMED: usize = 10;

#[derive(Clone, Default)]
pub struct Stats {
    /// All rounds but the evil ones.
    pub fair: Tally,
    pub evil: Tally,
    pub streak: Streak,
    /// How many won rounds had no miss, one miss and so on.
    pub wins_by_misses: [usize; BARS],
    pub lessons: BTreeMap<Subject, Progress>,
    /// For each day that was played, whether it was won.
    days: BTreeMap<Date, bool>,
    losses_by_word: HashMap<String, usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: usize,
    pub wins: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Stats {
    /// Of all rounds, or those of one mode.
    pub fn of(history: &History, only: Option<Mode>) -> io::Result<Self> {
        let mut stats = Self::default();
        history.read(only, |round| stats.count(round))?;
        Ok(stats)
    }

    pub fn is_empty(&self) -> bool {
        self.fair.games + self.evil.games == 0
    }

    fn count(&mut self, round: Round) {
        let is_won = round.is_won();
        let tally = if round.mode == Mode::Evil { &mut self.evil } else { &mut self.fair };
        tally.games += 1;
        tally.wins += usize::from(is_won);
        if round.mode == Mode::Evil {
            return;
        }
        self.streak.count(is_won);
        if is_won {
            self.wins_by_misses[round.misses.min(BARS - 1)] += 1;
        } else {
            *self.losses_by_word.entry(round.word).or_default() += 1;
        }
        if let Some(day) = round.day {
            *self.days.entry(day).or_default() |= is_won;
        }
        if let Some(progress) = round.lesson {
            self.lessons.insert(Subject { list: round.list, filters: round.filters }, progress);
        }
    }

    /// Days in a row whose word was won. A day that is lost or left out ends it, but today can
    /// still be played.
    pub fn daily_streak(&self, today: Date) -> Streak {
        let mut streak = Streak::default();
        let mut next_day = None;
        for (&day, &is_won) in &self.days {
            if next_day != Some(day) {
                streak.current = 0;
            }
            streak.count(is_won);
            next_day = day.tomorrow().ok();
        }
        if next_day.is_some_and(|day| day < today) {
            streak.current = 0;
        }
        streak
    }

    /// Each with how often it was lost, the most first.
    pub fn missed_most(&self) -> Vec<(&str, usize)> {
        let mut words: Vec<(&str, usize)> =
            self.losses_by_word.iter().map(|(word, &count)| (&**word, count)).collect();
        words.sort_by_key(|&(word, count)| (Reverse(count), word));
        words.truncate(NAMED);
        words
    }
}

impl Tally {
    /// Rounded to the nearest.
    pub fn percent_won(self) -> usize {
        (100 * self.wins + self.games / 2).checked_div(self.games).unwrap_or(0)
    }
}

impl Streak {
    fn count(&mut self, is_won: bool) {
        self.current = if is_won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}
