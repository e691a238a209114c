//! The little that must be kept of a learner's rounds to give marks.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Mark;
use super::first_goes::FirstGoes;
use crate::history::course::Course;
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
#[serde(from = "StoredAnswers", into = "StoredAnswers")]
pub struct Answers {
    pub(crate) lessons: BTreeMap<LessonName, FirstGoes>,
}

/// A lesson's list and filters. A homework's has neither, since its title may change.
type LessonName = (String, String);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredAnswers {
    Homework(FirstGoes),
    Lessons(Vec<(LessonName, FirstGoes)>),
}

impl Answers {
    /// The answers in each lesson that these rounds belong to.
    pub fn of(rounds: &[Round]) -> Self {
        Self::named(rounds, |round| &round.list)
    }

    /// The answers in rounds that are all on one homework, whatever it was called at the time.
    pub(crate) fn of_homework<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Self {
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

    /// Counts a wrong first answer as right, if it was given for the word with this
    /// [key](Course::key_of). That is not serialized: store what was accepted, and apply it anew.
    pub fn accept(&mut self, word: &str, answer: &str) {
        self.lessons.values_mut().for_each(|lesson| lesson.accept(word, answer));
    }

    /// The mark in a course, on its list as it is now. Without a course, it is on the words that were
    /// set, or else that were last recorded. Of several lessons it then takes the largest, and one
    /// with a test before one without: marks are never added up.
    ///
    /// It is that of the spelling test, if the homework has one or the learner has begun one.
    pub fn mark(&self, course: Option<&Course>) -> Mark {
        let lesson = self.lesson(course);
        lesson.mark(listed(course), lesson.is_spelling())
    }

    /// The mark in the lesson, whatever the learner has done in a test.
    pub fn practice_mark(&self, course: Option<&Course>) -> Mark {
        self.lesson(course).mark(listed(course), false)
    }

    /// Each word that the mark is on and that was played, by its [key](Course::key_of), and whether
    /// it was known on the first go.
    pub fn first_goes(&self, course: Option<&Course>) -> Vec<(String, bool)> {
        let lesson = self.lesson(course);
        let each = lesson.each(listed(course), lesson.is_spelling());
        each.map(|(word, is_known)| (word.into(), is_known)).collect()
    }

    /// The revision of the homework that they are on, if the work has said.
    pub fn revision(&self) -> Option<u32> {
        self.lessons.values().filter_map(FirstGoes::revision).max()
    }

    /// The first answer in the test to the word with this [key](Course::key_of), if it was wrong.
    pub fn misspelling(&self, word: &str) -> Option<&str> {
        self.lessons.values().find_map(|lesson| Some(&**lesson.misspellings.get(word)?))
    }

    /// The lesson that the mark is on.
    pub(crate) fn lesson(&self, course: Option<&Course>) -> Cow<'_, FirstGoes> {
        let Some(course) = course else {
            let rank = |lesson: &&FirstGoes| (lesson.is_spelling(), lesson.mark(None, false).total);
            return self.lessons.values().max_by_key(rank).map(Cow::Borrowed).unwrap_or_default();
        };
        let names = [LessonName::default(), (course.name.clone(), course.filters.clone())];
        let mut lessons = names.iter().filter_map(|name| self.lessons.get(name));
        let mut merged = lessons.next().map(Cow::Borrowed).unwrap_or_default();
        lessons.for_each(|lesson| merged.to_mut().merge(lesson));
        merged
    }
}

/// The keys of a course's words, if there is a course.
pub(crate) fn listed(course: Option<&Course>) -> Option<&HashSet<String>> {
    course.map(|course| &*course.listed)
}

impl From<StoredAnswers> for Answers {
    fn from(stored: StoredAnswers) -> Self {
        let lessons = match stored {
            StoredAnswers::Homework(lesson) => [(LessonName::default(), lesson)].into(),
            StoredAnswers::Lessons(lessons) => lessons.into_iter().collect(),
        };
        Self { lessons }
    }
}

impl From<Answers> for StoredAnswers {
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
