//! The results of several pupils, from the histories that they hand in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::answers::Answers;
use super::course::Course;
use super::first_goes::Mark;
use super::register::Register;
use super::work::Work;
use crate::record::{Mode, Progress, Round};

const MOST_HARDEST_WORDS: usize = 20;

/// The results of a class in its lessons.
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
    /// The title of each homework that was handed in, in the order in which they were first played.
    /// It is empty if there are only plain histories with no spelling test.
    pub homework: Vec<String>,
}

/// One pupil of a [`Class`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// Her name or her id.
    pub name: String,
    /// Her finished rounds.
    pub rounds: Vec<Round>,
    /// How many words she has played in lessons.
    pub played: usize,
    /// How many of them were known on the first go.
    pub known: usize,
    /// How far the latest lesson is. One that was finished and then begun again stays finished.
    pub lesson: Option<Progress>,
    /// Her mark for each [homework](Class::homework), if she has handed it in.
    pub marks: Vec<Option<Mark>>,
}

/// How a [`Class`] did on one word.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WordResult {
    /// The word, as the first pupil had it.
    pub word: String,
    /// How many pupils played it.
    pub played: usize,
    /// How many of them did not know it on the first go.
    pub not_known: usize,
}

/// A homework in a class's results, and each learner's answers on it.
struct Column {
    /// The id and the title of the highest revision.
    homework: Work,
    answers: BTreeMap<String, Answers>,
}

impl Course {
    /// The results of several players in the lesson, each measured as her
    /// [standing](Self::standing) is. A player is an id of yours, taken as it is, and her rounds.
    pub fn class(&self, histories: impl IntoIterator<Item = (String, Vec<Round>)>) -> Class {
        let mut by_id: BTreeMap<String, Vec<Round>> = BTreeMap::new();
        for (id, rounds) in histories {
            by_id.entry(id).or_default().extend(rounds);
        }
        let pupils = by_id.into_iter().map(|(id, rounds)| {
            let answers = Answers::of(&self.prepared(&rounds));
            let (lesson, first_goes) =
                (answers.practice_mark(Some(self)), answers.first_goes(Some(self)));
            (Pupil::new(id, Round::sorted(rounds), &first_goes, Some(lesson)), first_goes)
        });
        Class::of_pupils(pupils)
    }
}

impl Class {
    /// Sums up handed-in work. Each mark is that of [the work alone](Work::mark), and who is who is
    /// decided as by a [`Register`] with no class list: two learners of one name who have handed in
    /// the same homework are two pupils.
    pub fn of_work(work: impl IntoIterator<Item = Work>) -> Self {
        let mut all_work: Vec<Work> = work.into_iter().collect();
        all_work.iter_mut().for_each(|work| work.rounds.retain(Round::is_finished));
        all_work.sort_by_cached_key(|work| work.pupil.to_lowercase());
        let repeated = take_repeated(&mut all_work);
        let is_tested = |work: &Work| work.rounds.iter().any(|round| round.mode == Mode::Spelling);
        let has_homework = all_work.iter().any(|work| !work.is_plain_history() || is_tested(work));
        let columns = columns_of(&all_work);

        let mut learners: BTreeMap<String, Work> = BTreeMap::new();
        for work in all_work {
            let key = work.learner_key();
            learners.entry(key).and_modify(|own| own.merge(&work)).or_insert(work);
        }
        let column_keys: Vec<String> = (0..columns.len()).map(|index| index.to_string()).collect();
        let mut results = Vec::new();
        for (key, work) in &learners {
            let all = columns.iter().zip(&column_keys);
            let hers = all.filter(|(column, _)| column.answers.contains_key(key));
            results.extend(hers.map(|(_, column)| (key.as_str(), &*work.pupil, column.as_str())));
            // One who has finished no round of a lesson still gets a row.
            results.push((key, &work.pupil, key));
        }

        let pupils = Register::default().rows(results).into_iter().map(|row| {
            let hers = |column: &'_ Column| {
                row.learners.iter().find_map(|key| column.answers.get(key)).cloned()
            };
            let answers: Vec<Option<Answers>> = columns.iter().map(hers).collect();
            let given = || answers.iter().flatten();
            let first_goes: Vec<_> = given().flat_map(|one| one.first_goes(None)).collect();
            let lessons = given().flat_map(|one| one.lessons.values());
            let latest = lessons
                .max_by_key(|lesson| lesson.last_time())
                .map(|one| one.mark(None, one.is_spelling()));
            let rounds = row.learners.iter().flat_map(|key| learners[key].rounds.clone());
            let mut pupil = Pupil::new(row.name, Round::sorted(rounds), &first_goes, latest);
            if has_homework {
                pupil.marks = answers.iter().map(|one| Some(one.as_ref()?.mark(None))).collect();
            }
            (pupil, first_goes)
        });
        let titles = columns.iter().map(|column| column.homework.title.clone());
        let homework = if has_homework { titles.collect() } else { Vec::new() };
        Self { repeated, homework, ..Self::of_pupils(pupils) }
    }

    /// Each pupil comes with her first goes.
    fn of_pupils(pupils: impl Iterator<Item = (Pupil, Vec<(String, bool)>)>) -> Self {
        let mut class = Self::default();
        let mut words: BTreeMap<String, WordResult> = BTreeMap::new();
        for (pupil, first_goes) in pupils {
            let as_played: HashMap<_, _> =
                pupil.rounds.iter().map(|round| (round.word_key(), &round.word)).collect();
            // A word that she has had in two lessons counts once.
            for (key, is_known) in BTreeMap::from_iter(first_goes) {
                let word = as_played.get(&key).map_or(&key, |word| word).clone();
                let result =
                    words.entry(key).or_insert(WordResult { word, played: 0, not_known: 0 });
                result.played += 1;
                result.not_known += usize::from(!is_known);
            }
            class.pupils.push(pupil);
        }
        class.pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        class.words = words.into_values().collect();
        class.words.sort_by_key(|one| (Reverse(one.not_known), one.played));
        class
    }

    /// The words that the most pupils did not know on the first go: twenty at most.
    pub fn hardest(&self) -> &[WordResult] {
        let hard = self.words.iter().take_while(|result| result.not_known > 0).count();
        &self.words[..hard.min(MOST_HARDEST_WORDS)]
    }
}

impl Pupil {
    fn new(
        name: String,
        mut rounds: Vec<Round>,
        first_goes: &[(String, bool)],
        lesson: Option<Mark>,
    ) -> Self {
        rounds.retain(Round::is_finished);
        let known = first_goes.iter().filter(|(_, is_known)| *is_known).count();
        let lesson = lesson.map(Mark::progress);
        Self { name, rounds, played: first_goes.len(), known, lesson, marks: Vec::new() }
    }
}

/// In the order in which they were first played. Every list in a plain history stands for a homework.
fn columns_of(all_work: &[Work]) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for work in all_work.iter().cloned().flat_map(Work::by_homework) {
        let (learner, answers) = (work.learner_key(), work.answers());
        if answers.is_empty() {
            continue;
        }
        let Some(column) = columns.iter_mut().find(|own| own.homework.is_same_homework(&work))
        else {
            columns.push(Column { homework: work, answers: [(learner, answers)].into() });
            continue;
        };
        column.answers.entry(learner).or_default().merge(&answers);
        if work.revision > column.homework.revision {
            column.homework = work;
        }
    }
    columns.sort_by_cached_key(|column| {
        let lessons = column.answers.values().flat_map(|answers| answers.lessons.values());
        lessons.filter_map(|goes| goes.first_time()).min()
    });
    columns
}

/// Removes each plain history whose rounds are all in other work, and returns their names. Of two
/// equal histories, the one with the shorter name is kept.
fn take_repeated(all_work: &mut Vec<Work>) -> Vec<String> {
    if all_work.len() < 2 {
        return Vec::new();
    }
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
    let mut is_repeated = all.clone().map(is_repeated).collect::<Vec<_>>().into_iter();
    drop(sets);
    all_work.extract_if(.., |_| is_repeated.next() == Some(true)).map(|work| work.pupil).collect()
}
