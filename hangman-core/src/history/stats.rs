//! A history, summed up.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::grade::Grade;
use crate::history::course::daily::{Days, Streak};
use crate::history::course::levels::Levels;
use crate::history::marks::first_goes::FirstGoes;
use crate::history::marks::{Mark, percent};
use crate::record::{Date, Mode, Progress, Round, Subject};

/// The statistics of one player. It serializes as a report of all that does not depend on the date.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    /// All rounds except evil and given ones, and the answers in spelling tests. The other statistics leave those out too.
    pub rounds: Tally,
    /// The rounds against an evil host.
    pub evil: Tally,
    /// The rounds on a word that a person chose.
    pub given: Tally,
    /// Rounds won in a row.
    pub streak: Streak,
    /// How many won rounds had no miss, one miss and so on. The last is for six or more.
    pub wins_by_misses: [usize; 7],
    /// How far each lesson was when it was last played. If you have the list, a
    /// [`Course`](crate::history::Course) tells how far it is now.
    pub lessons: BTreeMap<Subject, Progress>,
    /// The level of each word that was in a lesson.
    pub levels: Levels,
    days: Days,
    tests: BTreeMap<Subject, FirstGoes>,
    /// The words that have been won in each lesson, in lower case.
    won_words: HashMap<Subject, HashSet<String>>,
    /// For each word, how many rounds it was missed or shaky in since it last moved up a level.
    lapses: HashMap<String, usize>,
}

/// A number of rounds, and how many of them were won.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The rounds played.
    pub games: usize,
    /// The rounds won.
    pub wins: usize,
}

impl Stats {
    /// Sums up rounds, given in any order.
    pub fn of(rounds: impl IntoIterator<Item: Borrow<Round>>) -> Self {
        let mut stats = Self::default();
        Round::sorted(rounds).iter().for_each(|round| stats.count(round.borrow()));
        stats
    }

    /// Sums up a history that is too long to hold in memory. `None` unless the rounds come oldest first.
    pub fn of_sorted(rounds: impl IntoIterator<Item = Round>) -> Option<Self> {
        let (mut stats, mut last_order) = (Self::default(), i64::MIN);
        for round in rounds {
            last_order = Some(round.order()).filter(|&order| order >= last_order)?;
            stats.count(&round);
        }
        Some(stats)
    }

    /// Whether no round was played.
    pub fn is_empty(&self) -> bool {
        self.rounds.games + self.evil.games + self.given.games == 0 && self.tests.is_empty()
    }

    fn count(&mut self, round: &Round) {
        self.days.count(round);
        let Some(grade) = round.grade() else { return };
        let is_won = round.is_won();
        match round.mode {
            Mode::Evil => return self.evil.count(is_won),
            Mode::Given => return self.given.count(is_won),
            Mode::WrittenReview => return self.levels.count(round),
            Mode::Spelling => {
                self.levels.count(round);
                return self.tests.entry(Subject::of(round)).or_default().count(round);
            }
            _ => self.rounds.count(is_won),
        }
        self.streak.count(is_won);
        if is_won {
            let last = self.wins_by_misses.len() - 1;
            self.wins_by_misses[round.misses.min(last)] += 1;
        }
        self.count_progress(round);

        self.levels.count(round);
        if round.removed.is_some() {
            self.lapses.retain(|word, _| !self.levels.is_removed(&round.list, word));
        }
        if grade != Grade::Known {
            *self.lapses.entry(round.word.clone()).or_default() += 1;
        } else if self.levels.level(&round.list, &round.word) != Some(0) {
            self.lapses.remove(&round.word);
        }
    }

    /// A round on a word that was won before is part of a repeat, and takes no progress away.
    fn count_progress(&mut self, round: &Round) {
        let (Mode::Lesson, Some(progress)) = (round.mode, round.lesson) else { return };
        let won_words = self.won_words.entry(Subject::of(round)).or_default();
        let word = round.word_key();
        if !won_words.contains(&word) || progress.is_finished() {
            self.lessons.insert(Subject::of(round), progress);
        }
        if round.is_won() {
            won_words.insert(word);
        }
    }

    /// The mark in each spelling test that was begun.
    pub fn spelling_marks(&self) -> impl Iterator<Item = (&Subject, Mark)> {
        self.tests.iter().map(|(subject, test)| (subject, test.mark(None, true)))
    }

    /// Days in a row whose word was begun on that date, and won. A day that is lost or left out
    /// ends it, but today can still be played.
    pub fn daily_streak(&self, today: Date) -> Streak {
        self.days.streak(today)
    }

    /// The ten words that were most often missed or shaky, and how often. A word is forgotten once
    /// it is known again, and if it was in a lesson, once it has left level 0.
    pub fn missed_most(&self) -> Vec<(&str, usize)> {
        let mut words: Vec<(&str, usize)> =
            self.lapses.iter().map(|(word, &count)| (&**word, count)).collect();
        words.sort_by_key(|&(word, count)| (Reverse(count), word));
        words.truncate(10);
        words
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lesson = |(subject, progress)| json!({"subject": subject, "progress": progress});
        let test = |(subject, mark)| json!({"subject": subject, "mark": mark});
        let missed = |(word, times)| json!({"word": word, "times": times});
        let misspelt = |(word, answer)| json!({"word": word, "answer": answer});
        let levels = self.levels.lists(Date::MIN).map(|(list, counts)| (list, counts.words));
        let report = json!({
            "rounds": self.rounds,
            "evil": self.evil,
            "given": self.given,
            "streak": self.streak,
            "wins_by_misses": self.wins_by_misses,
            "lessons": Vec::from_iter(self.lessons.iter().map(lesson)),
            "spelling": Vec::from_iter(self.spelling_marks().map(test)),
            "levels": BTreeMap::from_iter(levels),
            "misspelt": Vec::from_iter(self.levels.misspelt().into_iter().map(misspelt)),
            "missed_most": Vec::from_iter(self.missed_most().into_iter().map(missed)),
        });
        report.serialize(serializer)
    }
}

impl Tally {
    fn count(&mut self, is_won: bool) {
        self.games += 1;
        self.wins += usize::from(is_won);
    }

    /// The share of wins, rounded to the nearest percent.
    pub fn percent_won(self) -> usize {
        percent(self.wins, self.games)
    }
}
