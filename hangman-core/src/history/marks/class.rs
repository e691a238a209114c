//! The results of several pupils, from the histories that they hand in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::Mark;
use super::answers::{Answers, listed};
use super::names::numbered;
use super::work::Work;
use crate::history::course::Course;
use crate::record::{Progress, Round};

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
    pub pupils: Vec<PupilResults>,
    /// Every word that a mark is on and that was played, the hardest first.
    pub words: Vec<WordResult>,
    /// The title of each homework that was handed in, in the order in which they were first played.
    pub homework: Vec<String>,
}

/// One row of a [`Class`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PupilResults {
    /// The pupil's name or id.
    pub name: String,
    /// The finished rounds.
    pub rounds: Vec<Round>,
    /// How many words were played in the latest lesson, its test aside.
    pub played: usize,
    /// How many of them were known on the first go.
    pub known: usize,
    /// How far that lesson is. One that was finished and then begun again stays finished.
    pub lesson: Option<Progress>,
    /// The mark for each [homework](Class::homework) that the pupil has handed in.
    pub marks: Vec<Option<Mark>>,
}

/// How several pupils did on one word.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WordResult {
    /// The word as it was played, or where that is not known, its [key](Course::key_of).
    pub word: String,
    /// How many pupils played it.
    pub played: usize,
    /// How many of them did not know it on the first go.
    pub not_known: usize,
    /// How many pupils wrote each wrong first answer.
    pub misspellings: BTreeMap<String, usize>,
}

/// A homework, and each learner's answers.
#[derive(Default)]
struct HomeworkAnswers {
    /// The highest revision, and its title.
    title: (u32, String),
    results: BTreeMap<String, Answers>,
}

impl Course {
    /// The results of several players, each measured as in a [standing](Self::standing). A player is
    /// an id of yours, taken as it is, and some rounds.
    pub fn class(&self, histories: impl IntoIterator<Item = (String, Vec<Round>)>) -> Class {
        let mut by_id: BTreeMap<String, Vec<Round>> = BTreeMap::new();
        for (id, rounds) in histories {
            by_id.entry(id).or_default().extend(rounds);
        }
        let rows = by_id.into_iter().map(|(id, rounds)| {
            let answers = Answers::of(&self.prepared(&rounds));
            (id, rounds, vec![Some(answers)])
        });
        Class::of_rows(rows.collect(), vec![self.name.clone()], Some(self))
    }
}

impl Class {
    /// Sums up handed-in work. Two learners never share a
    /// row, and a second of one name is `Emma (2)`. Each lesson in a plain history counts as a homework.
    pub fn of_work(work: impl IntoIterator<Item = Work>) -> Self {
        let mut learners: BTreeMap<String, Work> = BTreeMap::new();
        let mut columns: BTreeMap<(String, String), HomeworkAnswers> = BTreeMap::new();
        for work in work {
            for part in work.clone().by_homework() {
                let answers = part.answers();
                if answers.is_empty() {
                    continue;
                }
                let title = if part.homework.is_empty() { &part.title } else { "" };
                columns
                    .entry((part.homework.clone(), title.into()))
                    .or_default()
                    .add(&part, &answers);
            }
            learners
                .entry(work.learner_key())
                .and_modify(|known| known.merge(&work))
                .or_insert(work);
        }
        let mut columns: Vec<HomeworkAnswers> = columns.into_values().collect();
        columns.sort_by_cached_key(HomeworkAnswers::first_time);

        let mut name_counts: HashMap<String, usize> = HashMap::new();
        let rows = learners.into_iter().map(|(learner, work)| {
            let count = name_counts.entry(Work::name_key(&work.pupil)).or_default();
            *count += 1;
            let answers = columns.iter().map(|column| column.results.get(&learner).cloned());
            (numbered(&work.pupil, *count), work.rounds, answers.collect())
        });
        let titles = columns.iter().map(|column| column.title.1.clone()).collect();
        Self::of_rows(rows.collect(), titles, None)
    }

    /// A row is a name, the rounds, and the answers on each homework.
    fn of_rows(
        rows: Vec<(String, Vec<Round>, Vec<Option<Answers>>)>,
        homework: Vec<String>,
        course: Option<&Course>,
    ) -> Self {
        let all_answers = rows.iter().flat_map(|(_, _, answers)| answers.iter().flatten());
        let mut words = WordResult::of(all_answers, course);
        let rounds = rows.iter().flat_map(|(_, rounds, _)| rounds).rev();
        let as_played: HashMap<_, _> =
            rounds.map(|round| (round.word_key(), &round.word)).collect();
        for result in &mut words {
            result.word = as_played.get(&result.word).map_or(&result.word, |word| word).clone();
        }
        let row = |(name, rounds, answers): (_, _, Vec<_>)| {
            PupilResults::new(name, rounds, &answers, course)
        };
        let mut pupils: Vec<PupilResults> = rows.into_iter().map(row).collect();
        pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        Self { pupils, words, homework }
    }

    /// The words that the most pupils did not know on the first go: twenty at most.
    pub fn hardest(&self) -> &[WordResult] {
        WordResult::hardest(&self.words)
    }
}

impl HomeworkAnswers {
    fn add(&mut self, work: &Work, answers: &Answers) {
        self.title = self.title.clone().max((work.revision, work.title.clone()));
        self.results.entry(work.learner_key()).or_default().merge(answers);
    }

    fn first_time(&self) -> Option<i64> {
        self.results.values().filter_map(|answers| answers.lesson(None).first_time()).min()
    }
}

impl PupilResults {
    fn new(
        name: String,
        mut rounds: Vec<Round>,
        answers: &[Option<Answers>],
        course: Option<&Course>,
    ) -> Self {
        rounds.retain(Round::is_finished);
        let lessons = answers.iter().flatten().map(|answers| answers.lesson(course));
        let latest = lessons.max_by_key(|lesson| lesson.last_time());
        let listed = listed(course);
        let practice = latest.as_ref().map(|lesson| lesson.mark(listed, false));
        Self {
            name,
            rounds: Round::sorted(rounds),
            played: latest.map_or(0, |lesson| lesson.each(listed, false).count()),
            known: practice.map_or(0, |mark| mark.known),
            lesson: practice.map(Mark::progress),
            marks: answers.iter().map(|answers| Some(answers.as_ref()?.mark(course))).collect(),
        }
    }
}

impl WordResult {
    /// Every word that these answers' marks are on and that was played, by its key. The more pupils
    /// did not know it, the earlier it comes.
    pub fn of<'a>(
        all_answers: impl IntoIterator<Item = &'a Answers>,
        course: Option<&Course>,
    ) -> Vec<Self> {
        let mut words: BTreeMap<String, Self> = BTreeMap::new();
        for answers in all_answers {
            for (word, is_known) in answers.first_goes(course) {
                let wrong = answers.misspelling(&word);
                let result = words.entry(word.clone()).or_insert(Self { word, ..Self::default() });
                result.played += 1;
                result.not_known += usize::from(!is_known);
                if let Some(wrong) = wrong {
                    *result.misspellings.entry(wrong.into()).or_default() += 1;
                }
            }
        }
        let mut words: Vec<Self> = words.into_values().collect();
        words.sort_by_key(|result| (Reverse(result.not_known), result.played));
        words
    }

    /// The first twenty of such words, without those that everyone knew.
    pub fn hardest(words: &[Self]) -> &[Self] {
        &words[..words.iter().take(20).take_while(|result| result.not_known > 0).count()]
    }
}
