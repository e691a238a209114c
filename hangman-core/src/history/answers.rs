//! The little that must be kept of a pupil's rounds to give her marks.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::first_goes::{FirstGoes, Mark};
use crate::record::{Mode, Round};

/// Each word's first go, and whether the word was won: all that a markbook needs of one pupil's
/// lessons. It serializes, and takes far less room than the rounds.
///
/// ```
/// use hangman_core::Rules;
/// use hangman_core::history::{Answers, Course};
///
/// let course = Course::new("Week 3", ["uno", "dos"], Rules::default())?;
/// let mut session = course.lesson(&[]);
/// session.guess("uno")?;
/// let answers = Answers::of(&session.take_records("2026-12-25T09:30:00+01:00".parse()?));
///
/// let mark = answers.mark(Some(&course));
/// assert_eq!((mark.percent(), mark.is_finished()), (50, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Answers {
    pub(super) lessons: BTreeMap<LessonName, FirstGoes>,
}

/// A lesson's list and filters. A homework's has neither, since its title may change.
type LessonName = (String, String);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Homework(FirstGoes),
    Lessons(Vec<(LessonName, FirstGoes)>),
}

impl Answers {
    /// The answers in each lesson that these rounds belong to.
    pub fn of(rounds: &[Round]) -> Self {
        Self::named(rounds, |round| &round.list)
    }

    /// The answers in rounds that are all on one homework, whatever it was called at the time.
    pub(super) fn of_homework<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Self {
        Self::named(rounds, |_| "")
    }

    fn named<'a>(
        rounds: impl IntoIterator<Item = &'a Round>,
        list_of: impl Fn(&Round) -> &str,
    ) -> Self {
        let is_learning = |round: &&Round| Mode::LEARNING.contains(&round.mode);
        let mut lessons: BTreeMap<(&str, &str), FirstGoes> = BTreeMap::new();
        for round in Round::sorted(rounds.into_iter().filter(is_learning)) {
            lessons.entry((list_of(round), &round.filters)).or_default().count(round);
        }
        let owned =
            |((list, filters), goes): ((&str, &str), _)| ((list.into(), filters.into()), goes);
        Self { lessons: lessons.into_iter().map(owned).collect() }
    }

    /// Whether no round of a lesson was finished.
    pub fn is_empty(&self) -> bool {
        self.lessons.values().all(|lesson| lesson.first_time().is_none())
    }

    /// Adds more answers by the same pupil. A word is known if no first go at it has failed, and
    /// any win counts. Neither clocks nor the order of merging make a difference, nor does merging twice.
    pub fn merge(&mut self, other: &Self) {
        for (name, lesson) in &other.lessons {
            self.lessons.entry(name.clone()).or_default().merge(lesson);
        }
    }

    /// The mark in a course, on its list as it is now. Without a course, it is the mark in all the
    /// lessons together, each on the words that were set, or else that were last recorded.
    ///
    /// It is that of the spelling test, if the homework has one or she has begun one.
    pub fn mark(&self, course: Option<&Course>) -> Mark {
        self.mark_by(course, FirstGoes::is_spelling)
    }

    /// The same in the lesson, whatever she has done in a test.
    pub fn practice_mark(&self, course: Option<&Course>) -> Mark {
        self.mark_by(course, |_| false)
    }

    pub(super) fn mark_by(
        &self,
        course: Option<&Course>,
        is_spelling: fn(&FirstGoes) -> bool,
    ) -> Mark {
        if let Some(course) = course {
            let lesson = self.in_course(course);
            return lesson.mark(Some(&course.listed), is_spelling(&lesson));
        }
        let add = |sum: Mark, mark: Mark| Mark {
            known: sum.known + mark.known,
            done: sum.done + mark.done,
            total: sum.total.saturating_add(mark.total),
            is_spelling: sum.is_spelling || mark.is_spelling,
        };
        let marks = self.lessons.values().map(|lesson| lesson.mark(None, is_spelling(lesson)));
        marks.fold(Mark { known: 0, done: 0, total: 0, is_spelling: false }, add)
    }

    /// Each word that the mark is on and that was played, by its [key](Course::key_of), and whether it was known
    /// on the first go.
    pub fn first_goes(&self, course: Option<&Course>) -> Vec<(String, bool)> {
        let owned = |(word, is_known): (&str, bool)| (word.to_owned(), is_known);
        match course {
            Some(course) => self.in_course(course).each(Some(&course.listed)).map(owned).collect(),
            None => self.lessons.values().flat_map(|lesson| lesson.each(None)).map(owned).collect(),
        }
    }

    /// The revision of the homework that they are on, if the work has said.
    pub fn revision(&self) -> Option<u32> {
        self.lessons.values().filter_map(FirstGoes::revision).max()
    }

    /// What she wrote for the word with this [key](Course::key_of), if her first answer in the test was wrong.
    pub fn misspelling(&self, word: &str) -> Option<&str> {
        self.lessons.values().find_map(|lesson| Some(&**lesson.misspellings.get(word)?))
    }

    fn in_course(&self, course: &Course) -> Cow<'_, FirstGoes> {
        let names = [LessonName::default(), (course.name.clone(), course.filters.clone())];
        let mut lessons = names.iter().filter_map(|name| self.lessons.get(name));
        let mut merged = lessons.next().map(Cow::Borrowed).unwrap_or_default();
        lessons.for_each(|lesson| merged.to_mut().merge(lesson));
        merged
    }
}

impl From<Stored> for Answers {
    fn from(stored: Stored) -> Self {
        let lessons = match stored {
            Stored::Homework(lesson) => [(LessonName::default(), lesson)].into(),
            Stored::Lessons(lessons) => lessons.into_iter().collect(),
        };
        Self { lessons }
    }
}

impl From<Answers> for Stored {
    fn from(answers: Answers) -> Self {
        let mut lessons: Vec<_> = answers.lessons.into_iter().collect();
        match &lessons[..] {
            [(name, _)] if *name == LessonName::default() => Self::Homework(lessons.remove(0).1),
            _ => Self::Lessons(lessons),
        }
    }
}

/// Shows no word, since they are secrets.
impl fmt::Debug for Answers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answers").field("mark", &self.mark(None)).finish_non_exhaustive()
    }
}
