//! The results of several pupils, from the histories that they hand in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::work::without_copy_number;
use super::{Mode, Progress, Round, Stats, Subject, Work};
use crate::grade::Grade;

const MOST_HARDEST_WORDS: usize = 20;

/// The results of a class. Evil rounds, and those on a word that a person chose, do not count.
///
/// ```
/// use hangman_core::Rules;
/// use hangman_core::history::Course;
///
/// let course = Course::new("week 3", ["uno"], Rules::default())?;
/// let mut session = course.lesson(&[]);
/// session.give_up();
/// let rounds = session.take_records("2026-12-25T09:30:00+01:00".parse()?);
///
/// let class = course.class([("Pupil 1".into(), rounds)]);
/// assert_eq!((class.pupils[0].played, class.pupils[0].known), (1, 0));
/// assert_eq!(class.hardest()[0].word, "uno");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// In the order of their names.
    pub pupils: Vec<Pupil>,
    /// Every word that was played. The more pupils did not know it, the earlier it comes.
    pub words: Vec<WordResult>,
    /// The names of the plain histories that are wholly contained in another, and so do not count.
    pub repeated: Vec<String>,
}

/// One pupil of a [`Class`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// Her name, without the `(1)` of a second download.
    pub name: String,
    /// Her finished rounds.
    pub rounds: Vec<Round>,
    /// How many different words were played.
    pub played: usize,
    /// How many of them were known at the first go.
    pub known: usize,
    /// How far the latest lesson is. One that was finished and then begun again stays finished.
    pub lesson: Option<Progress>,
}

/// How a [`Class`] did on one word.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WordResult {
    /// The word, as the first pupil had it.
    pub word: String,
    /// How many pupils played it.
    pub played: usize,
    /// How many of them did not know it at the first go.
    pub not_known: usize,
}

impl Class {
    /// Sums up handed-in work. All that has [the same name](Work::name_key) is one pupil's.
    pub fn of_work(work: impl IntoIterator<Item = Work>) -> Self {
        Self::measured(work, as_recorded)
    }

    /// `measure` returns the rounds of a pupil that count, and her progress in the lesson.
    pub(super) fn measured(
        work: impl IntoIterator<Item = Work>,
        measure: impl Fn(&[Round]) -> (Vec<&Round>, Option<Progress>),
    ) -> Self {
        let mut all_work: Vec<Work> = work.into_iter().collect();
        all_work.iter_mut().for_each(|work| work.rounds.retain(Round::is_finished));
        all_work.sort_by_cached_key(|work| work.pupil.to_lowercase());
        let is_repeated = repeated(&all_work);

        let mut class = Self::default();
        let mut by_pupil: BTreeMap<String, Work> = BTreeMap::new();
        for (work, is_repeated) in all_work.into_iter().zip(is_repeated) {
            if is_repeated {
                class.repeated.push(work.pupil);
                continue;
            }
            let name = without_copy_number(&work.pupil);
            let no_rounds = || Work::of_history((name.into(), Vec::new()));
            by_pupil.entry(Work::name_key(name)).or_insert_with(no_rounds).merge(&work);
        }

        let mut words: HashMap<String, WordResult> = HashMap::new();
        for Work { pupil: name, rounds, .. } in by_pupil.into_values() {
            let (counted, lesson) = measure(&rounds);
            let (mut played, mut known) = (0, 0);
            for (key, round) in first_goes(counted) {
                let is_known = round.grade() == Some(Grade::Known);
                played += 1;
                known += usize::from(is_known);
                let unplayed = || WordResult { word: round.word.clone(), played: 0, not_known: 0 };
                let result = words.entry(key).or_insert_with(unplayed);
                result.played += 1;
                result.not_known += usize::from(!is_known);
            }
            class.pupils.push(Pupil { name, rounds, played, known, lesson });
        }
        class.pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        class.words = words.into_values().collect();
        class
            .words
            .sort_by_cached_key(|one| (Reverse(one.not_known), one.played, one.word.clone()));
        class
    }

    /// The words that the most pupils did not know at the first go: twenty at most.
    pub fn hardest(&self) -> &[WordResult] {
        let hard = self.words.iter().take_while(|result| result.not_known > 0).count();
        &self.words[..hard.min(MOST_HARDEST_WORDS)]
    }
}

/// For each piece of work, whether it is a plain history whose rounds are all in another one. Of
/// two equal histories, the one with the shorter name is kept.
fn repeated(all_work: &[Work]) -> Vec<bool> {
    let sets: Vec<HashSet<_>> =
        all_work.iter().map(|work| work.rounds.iter().map(Round::identity).collect()).collect();
    // A history is only dropped in favour of one with a lower rank, so one of two equal histories
    // is kept.
    let rank = |index: usize| {
        let work = &all_work[index];
        (Reverse(work.rounds.len()), work.is_plain_history(), work.pupil.len(), index)
    };
    let is_within = |one: usize, other: usize| {
        rank(other) < rank(one) && !sets[one].is_empty() && sets[one].is_subset(&sets[other])
    };
    let all = 0..all_work.len();
    let is_repeated = |one: usize| {
        all_work[one].is_plain_history() && all.clone().any(|other| is_within(one, other))
    };
    all.clone().map(is_repeated).collect()
}

/// The first round on each word, by the word in lower case.
fn first_goes(rounds: Vec<&Round>) -> HashMap<String, &Round> {
    let mut first = HashMap::new();
    for round in rounds {
        first.entry(round.word.to_lowercase()).or_insert(round);
    }
    first
}

/// The rounds on words that were still on their lists, and the progress of the latest lesson.
fn as_recorded(rounds: &[Round]) -> (Vec<&Round>, Option<Progress>) {
    let stats = Stats::of(rounds);
    let counts = |round: &&Round| {
        round.tests_the_word() && !stats.levels.is_removed(&round.list, &round.word)
    };
    let latest = rounds.iter().rfind(|round| round.mode == Mode::Lesson);
    let progress = latest.and_then(|round| stats.lessons.get(&Subject::of(round)));
    (rounds.iter().filter(counts).collect(), progress.copied())
}
