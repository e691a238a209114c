//! Leitner's boxes: a word that is known comes back after ever longer waits.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;

use jiff::ToSpan;

use super::Course;
use crate::Entry;
use crate::grade::Grade;
use crate::record::{Date, Mode, Round, Subject};

/// For each level, the days until a word on it is due.
const WAITS: [i64; 6] = [0, 1, 3, 9, 27, 81];
const TOP: usize = WAITS.len() - 1;
/// The level of a word that is known in its very first round.
const KNOWN_FROM_THE_START: usize = 2;

/// The level, from 0 to 5, of each word that has had a round in a lesson, a review or a test.
///
/// A word is due 0, 1, 3, 9, 27 or 81 days after the round that set its level.
///
/// - A word is known in a round that is won with no hint and at most one miss. Any other round sets
///   level 0, and so does a wrong answer in a spelling test.
/// - A word that is known in its very first round starts on level 2.
/// - A known round on a word that is due raises it by one, and on level 5 starts the wait again.
///   A second go in a lesson or a test on the same day does not count, so a review can follow.
/// - A word that is written right is known. One that was last written wrong stays on level 0 until
///   it is written right on a later day.
///
/// If you have the list, a [`Course`] tells what is due and runs the review.
///
/// ```
/// use hangman_core::Rules;
/// use hangman_core::history::{Course, Levels};
///
/// let mut session = Course::new("week 3", ["uno"], Rules::default())?.lesson(&[]);
/// session.guess("uno")?;
/// let levels = Levels::of(session.take_records("2026-12-25T09:30:00+01:00".parse()?));
/// assert_eq!(levels.level("week 3", "uno"), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Levels {
    /// By the name of the list, and then by the word in lower case.
    lists: BTreeMap<String, HashMap<String, Level>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Level {
    number: usize,
    due: Date,
    /// The filters of the word's last round.
    filters: String,
    /// Whether a later record says that the word has left the list.
    is_removed: bool,
    misspelt: Option<Misspelt>,
}

/// A wrong answer that has not been made good yet.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Misspelt {
    word: String,
    answer: String,
    date: Date,
    /// When the word is to be written again.
    due: Date,
}

/// Which of the due words a written review asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ToWrite {
    /// Every one.
    Due,
    /// The due words that were last written wrong.
    Misspelt,
}

impl Level {
    /// When the word is due for a round, or else in this kind of written review.
    fn due_for(&self, writing: Option<ToWrite>) -> Option<Date> {
        let in_writing = self.misspelt.as_ref().map(|misspelt| misspelt.due);
        match writing {
            None => Some(self.due),
            Some(ToWrite::Due) => in_writing.into_iter().chain([self.due]).min(),
            Some(ToWrite::Misspelt) => in_writing,
        }
    }

    fn is_due(&self, today: Date) -> bool {
        self.due_for(Some(ToWrite::Due)).is_some_and(|due| due <= today)
    }

    fn set(&mut self, number: usize, date: Date) {
        (self.number, self.due) = (number, date.saturating_add(WAITS[number].days()));
    }

    /// Counts a round on a word that has had one before.
    fn count_known(&mut self, mode: Mode, date: Date) {
        // A word on level 0 is due on the day that it dropped to that level.
        let is_second_go =
            matches!(mode, Mode::Lesson | Mode::Spelling) && self.number == 0 && self.due == date;
        let tomorrow = date.saturating_add(1.day());
        match &mut self.misspelt {
            Some(misspelt) if is_written(mode) && misspelt.date < date => {
                self.misspelt = None;
                self.set(1, date);
            }
            _ if is_second_go => {}
            Some(misspelt) => {
                self.due = tomorrow;
                if is_written(mode) {
                    misspelt.due = tomorrow;
                }
            }
            None if date < self.due => {}
            None => self.set(TOP.min(self.number + 1), date),
        }
    }
}

fn is_written(mode: Mode) -> bool {
    matches!(mode, Mode::Spelling | Mode::WrittenReview)
}

/// How the words of one list stand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LevelCounts {
    /// How many words are on each level.
    pub words: [usize; 6],
    /// How many are due.
    pub due: usize,
}

/// Why there is no review.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub struct NothingDue {
    /// When the next words are due. `None` if no word has been in a lesson.
    pub next: Option<Date>,
}

impl fmt::Display for NothingDue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.next {
            Some(date) => write!(f, "no word is due until {date}"),
            None => write!(f, "no word is due"),
        }
    }
}

impl Levels {
    /// The most words in a review, unless the player asks for another number.
    pub const REVIEW_WORDS: usize = 20;

    /// The levels after these rounds.
    pub fn of(rounds: impl IntoIterator<Item: Borrow<Round>>) -> Self {
        let mut levels = Self::default();
        Round::sorted(rounds).iter().for_each(|round| levels.count(round.borrow()));
        levels
    }

    pub(crate) fn count(&mut self, round: &Round) {
        self.count_removed(round);
        let counts = Mode::LEARNING.contains(&round.mode);
        let (true, Some(grade), Some(date)) = (counts, round.grade(), round.date()) else {
            return;
        };
        let words = self.lists.entry(round.list.clone()).or_default();
        let key = round.word_key();
        let is_new = !words.contains_key(&key);
        let unplayed = Level {
            number: 0,
            due: date,
            filters: String::new(),
            is_removed: false,
            misspelt: None,
        };
        let level = words.entry(key).or_insert(unplayed);
        (level.filters, level.is_removed) = (round.filters.clone(), false);
        match grade {
            Grade::Known if is_new => level.set(KNOWN_FROM_THE_START, date),
            Grade::Known => level.count_known(round.mode, date),
            _ => level.set(0, date),
        }
        if is_written(round.mode) && !round.is_won() {
            let (word, answer) = (round.word.clone(), round.answer.clone().unwrap_or_default());
            level.misspelt = Some(Misspelt { word, answer, date, due: date });
        }
    }

    /// Marks the words that a record says have left the list. That applies only to words that were
    /// played with the record's own filters.
    fn count_removed(&mut self, round: &Round) {
        let (Some(removed), Some(words)) = (&round.removed, self.lists.get_mut(&round.list)) else {
            return;
        };
        let removed: HashSet<&String> = removed.iter().collect();
        for (word, level) in words.iter_mut().filter(|(_, level)| level.filters == round.filters) {
            level.is_removed = removed.contains(word);
        }
    }

    /// The subject's words that have left its list. `None` if the records already name the same
    /// words.
    pub(crate) fn newly_removed(
        &self,
        subject: &Subject,
        listed: &HashSet<String>,
    ) -> Option<Vec<String>> {
        let words = self.lists.get(&subject.list)?;
        let mut removed = Vec::new();
        let mut has_changed = false;
        for (word, level) in words.iter().filter(|(_, level)| level.filters == subject.filters) {
            let is_removed = !listed.contains(word);
            has_changed |= is_removed != level.is_removed;
            if is_removed {
                removed.push(word.clone());
            }
        }
        removed.sort();
        has_changed.then_some(removed)
    }

    /// Whether the records say that a word has left a list.
    pub(crate) fn is_removed(&self, list: &str, word: &str) -> bool {
        self.find(list, word).is_some_and(|level| level.is_removed)
    }

    /// The level of a word on a list, if it has one.
    pub fn level(&self, list: &str, word: &str) -> Option<usize> {
        self.find(list, word).map(|level| level.number)
    }

    fn find(&self, list: &str, word: &str) -> Option<&Level> {
        let words = self.lists.get(list)?;
        words.get(word).or_else(|| words.get(&word.to_lowercase()))
    }

    /// Each word that was last written wrong, with what was written for it, the latest first.
    pub fn misspelt(&self) -> Vec<(&str, &str)> {
        let levels =
            self.lists.values().flat_map(HashMap::values).filter(|level| !level.is_removed);
        let mut all = Vec::from_iter(levels.filter_map(|level| level.misspelt.as_ref()));
        all.sort_by_key(|misspelt| (Reverse(misspelt.date), &misspelt.word));
        all.into_iter().map(|misspelt| (&*misspelt.word, &*misspelt.answer)).collect()
    }

    /// Each list that has had a lesson, and how its words stand.
    pub fn lists(&self, today: Date) -> impl Iterator<Item = (&str, LevelCounts)> {
        self.lists.iter().map(move |(list, words)| {
            let mut counts = LevelCounts::default();
            for level in words.values().filter(|level| !level.is_removed) {
                counts.words[level.number] += 1;
                counts.due += usize::from(level.is_due(today));
            }
            (list.as_str(), counts)
        })
    }

    /// How many words are due in each review: by list, and by the filters that they were last
    /// played with.
    pub fn due_reviews(&self, today: Date) -> BTreeMap<Subject, usize> {
        let mut reviews = BTreeMap::new();
        for (list, words) in &self.lists {
            for level in words.values().filter(|level| !level.is_removed && level.is_due(today)) {
                let filters = level.filters.clone();
                let review = Subject { filters, ..Subject::new(Mode::Review, list) };
                *reviews.entry(review).or_default() += 1;
            }
        }
        reviews
    }

    /// The entries that are due for a round, or else in writing, in the order of a review, and the
    /// date when the next others are.
    pub(crate) fn due_in(
        &self,
        course: &Course,
        today: Date,
        writing: Option<ToWrite>,
    ) -> (Vec<Entry>, Option<Date>) {
        let words = self.lists.get(&course.name);
        let with_date = |entry: Entry| {
            let level = words?.get(&course.keys.key(&entry.word))?;
            Some((level.number, level.due_for(writing)?, entry))
        };
        let (mut due, later): (Vec<_>, Vec<_>) =
            course.entries().filter_map(with_date).partition(|&(_, date, _)| date <= today);
        due.sort_by_key(|&(level, date, _)| (level, date));
        let next = later.iter().map(|&(_, date, _)| date).min();
        (due.into_iter().map(|(.., entry)| entry).collect(), next)
    }
}
