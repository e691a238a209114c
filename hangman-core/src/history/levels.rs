//! Leitner's boxes: a word that is known comes back after ever longer waits.

use std::borrow::Borrow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;

use jiff::ToSpan;

use super::course::Course;
use crate::Entry;
use crate::grade::Grade;
use crate::record::{Date, Mode, Round, Subject};

/// For each level, the days until a word on it is due.
const WAITS: [i64; 6] = [0, 1, 3, 9, 27, 81];
const TOP: usize = WAITS.len() - 1;
/// The level of a word that is known in its very first round.
const KNOWN_FROM_THE_START: usize = 2;

/// The level, from 0 to 5, of each word that has had a lesson or review round on a list.
///
/// A word is due 0, 1, 3, 9, 27 or 81 days after the round that set its level.
///
/// - A word is known in a round that is won with no hint and at most one miss. Any other round sets
///   level 0, and so does a wrong answer in a spelling test.
/// - A word that is known in its very first round starts on level 2.
/// - A known round on a word that is due raises it by one, and on level 5 starts the wait again.
///   A lesson's second go on the same day does not count, so a review can follow the lesson.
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

    pub(super) fn count(&mut self, round: &Round) {
        self.count_removed(round);
        let is_wrong_answer = round.mode == Mode::Spelling && !round.is_won();
        let counts = matches!(round.mode, Mode::Lesson | Mode::Review) || is_wrong_answer;
        let (true, Some(grade), Some(date)) = (counts, round.grade(), round.date()) else {
            return;
        };
        let words = self.lists.entry(round.list.clone()).or_default();
        let word = round.word_key();
        // A word on level 0 is due on the day that it dropped to that level.
        let is_second_go =
            |level: &Level| round.mode == Mode::Lesson && level.number == 0 && level.due == date;
        let set_to = |number: usize| (number, date.saturating_add(WAITS[number].days()));
        let (number, due) = match words.get(&word) {
            _ if grade != Grade::Known => set_to(0),
            None => set_to(KNOWN_FROM_THE_START),
            Some(level) if date < level.due || is_second_go(level) => (level.number, level.due),
            Some(level) => set_to(TOP.min(level.number + 1)),
        };
        words
            .insert(word, Level { number, due, filters: round.filters.clone(), is_removed: false });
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
    pub(super) fn newly_removed(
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
    pub(super) fn is_removed(&self, list: &str, word: &str) -> bool {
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

    /// Each list that has had a lesson, and how its words stand.
    pub fn lists(&self, today: Date) -> impl Iterator<Item = (&str, LevelCounts)> {
        self.lists.iter().map(move |(list, words)| {
            let mut counts = LevelCounts::default();
            for level in words.values().filter(|level| !level.is_removed) {
                counts.words[level.number] += 1;
                counts.due += usize::from(level.due <= today);
            }
            (list.as_str(), counts)
        })
    }

    /// How many words are due in each review: by list, and by the filters that they were last
    /// played with.
    pub fn due_reviews(&self, today: Date) -> BTreeMap<Subject, usize> {
        let mut reviews = BTreeMap::new();
        for (list, words) in &self.lists {
            for level in words.values().filter(|level| !level.is_removed && level.due <= today) {
                let filters = level.filters.clone();
                let review = Subject { filters, ..Subject::new(Mode::Review, list) };
                *reviews.entry(review).or_default() += 1;
            }
        }
        reviews
    }

    /// The entries that are due, in the order of a review, and the date when the next others are.
    pub(super) fn due_in(&self, course: &Course, today: Date) -> (Vec<Entry>, Option<Date>) {
        let words = self.lists.get(&course.name);
        let with_level = |entry: Entry| Some((words?.get(&course.keys.key(&entry.word))?, entry));
        let (mut due, later): (Vec<_>, Vec<_>) =
            course.entries().filter_map(with_level).partition(|(level, _)| level.due <= today);
        due.sort_by_key(|(level, _)| (level.number, level.due));
        let next = later.iter().map(|(level, _)| level.due).min();
        (due.into_iter().map(|(_, entry)| entry).collect(), next)
    }
}
