//! A history, summed up.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::{Date, Mode, Progress, Round, Subject};

/// The statistics of one player.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    /// All rounds but the evil ones, which count for nothing else either.
    pub rounds: Tally,
    /// The rounds against an evil host.
    pub evil: Tally,
    /// Rounds won in a row.
    pub streak: Streak,
    /// How many won rounds had no miss, one miss and so on. The last is for six or more.
    pub wins_by_misses: [usize; 7],
    /// How far each lesson is.
    pub lessons: BTreeMap<Subject, Progress>,
    /// For each day that was played, whether it was won.
    days: BTreeMap<Date, bool>,
    losses_by_word: HashMap<String, usize>,
}

/// A number of rounds, and how many of them were won.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// The rounds played.
    pub games: usize,
    /// The rounds won.
    pub wins: usize,
}

/// Wins in a row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Streak {
    /// Those since the last loss.
    pub current: usize,
    /// The most that there ever were.
    pub best: usize,
}

impl Stats {
    /// Sums up rounds, given oldest first.
    pub fn of(rounds: impl IntoIterator<Item: Borrow<Round>>) -> Self {
        let mut stats = Self::default();
        rounds.into_iter().for_each(|round| stats.count(round.borrow()));
        stats
    }

    /// Whether no round was played.
    pub fn is_empty(&self) -> bool {
        self.rounds.games + self.evil.games == 0
    }

    fn count(&mut self, round: &Round) {
        let is_won = round.is_won();
        if round.mode == Mode::Evil {
            return self.evil.count(is_won);
        }
        self.rounds.count(is_won);
        self.streak.count(is_won);
        if is_won {
            let last = self.wins_by_misses.len() - 1;
            self.wins_by_misses[round.misses.min(last)] += 1;
        } else {
            *self.losses_by_word.entry(round.word.clone()).or_default() += 1;
        }
        if let Some(day) = round.day {
            *self.days.entry(day).or_default() |= is_won;
        }
        if let Some(progress) = round.lesson {
            self.lessons.insert(Subject::of(round), progress);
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

    /// The ten words that were lost most often, and how often.
    pub fn missed_most(&self) -> Vec<(&str, usize)> {
        let mut words: Vec<(&str, usize)> =
            self.losses_by_word.iter().map(|(word, &count)| (&**word, count)).collect();
        words.sort_by_key(|&(word, count)| (Reverse(count), word));
        words.truncate(10);
        words
    }
}

impl Tally {
    fn count(&mut self, is_won: bool) {
        self.games += 1;
        self.wins += usize::from(is_won);
    }

    /// The share of wins, rounded to the nearest percent.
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
