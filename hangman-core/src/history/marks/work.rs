//! What a pupil hands in.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Mark;
use super::answers::Answers;
use super::names::{name_in_path, words_of};
use crate::record::{Mode, Round, Subject, WordKeys};

/// The format version that is written. Version 1 has only the name, the homework and the title.
const VERSION: u32 = 2;
/// How every line of work starts.
const LINE_START: &str = "{\"version\":";

/// One learner's rounds on one homework, with a name and the words that were set.
///
/// As text it is a history with one more line at the top, which readers of histories skip.
///
/// ```
/// use hangman_core::Rules;
/// use hangman_core::history::{Course, Work};
///
/// let mut session = Course::new("Week 3", ["uno", "dos"], Rules::default())?.lesson(&[]);
/// session.guess("uno")?;
/// let mut work = Work::new("Pupil 1", "k3x9", "Week 3");
/// work.learner = "a random id".into();
/// work.words = vec!["uno".into(), "dos".into()];
/// work.rounds = session.take_records("2026-12-25T09:30:00+01:00".parse()?);
///
/// let mut handed_in = Work::from_text(&work.to_text(), "any name.txt");
/// assert_eq!(handed_in, work);
/// handed_in.merge(&work);
/// assert_eq!((handed_in.rounds.len(), handed_in.mark().percent()), (1, 50));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Work {
    /// The pupil's name. It is only a label.
    pub pupil: String,
    /// The learner's random id. Work without one goes by its name.
    #[serde(default)]
    pub learner: String,
    /// The homework's id. Homework without one goes by its title.
    pub homework: String,
    /// The homework's title. It is empty for a plain history, which may be on several lists.
    pub title: String,
    /// The revision of the homework, which each correction raises.
    #[serde(default)]
    pub revision: u32,
    /// The words that this revision has set, as they are played. If it names none, the mark goes by
    /// what the rounds say about the list.
    #[serde(default)]
    pub words: Vec<String>,
    /// Whether that revision has a spelling test, which then gives the mark.
    #[serde(default)]
    pub spelling: bool,
    /// Whether this homework had been begun under the same name on the same device, by another learner.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_second_start: bool,
    /// Oldest first. Serde leaves them out, since each has a line of its own.
    #[serde(skip)]
    pub rounds: Vec<Round>,
}

/// The first line of the text.
#[derive(Serialize, Deserialize)]
struct WorkHeading {
    version: u32,
    #[serde(flatten)]
    work: Work,
}

impl Work {
    /// The most characters in a pupil's name, or in an id. Longer ones are cut.
    pub const MAX_NAME_LENGTH: usize = 60;
    /// The most characters in a title. A longer one is cut.
    pub const MAX_TITLE_LENGTH: usize = 200;

    /// Work with no rounds yet.
    pub fn new(pupil: &str, homework: &str, title: &str) -> Self {
        let (pupil, homework, title) = (pupil.into(), homework.into(), title.into());
        Self { pupil, homework, title, ..Self::default() }.heading()
    }

    /// This work without its rounds, and within the limits.
    fn heading(&self) -> Self {
        let cut = |text: &str, most| text.chars().take(most).collect();
        Self {
            pupil: cut(self.pupil.trim(), Self::MAX_NAME_LENGTH),
            learner: cut(&self.learner, Self::MAX_NAME_LENGTH),
            homework: cut(&self.homework, Self::MAX_NAME_LENGTH),
            title: cut(&self.title, Self::MAX_TITLE_LENGTH),
            revision: self.revision,
            words: self.words.clone(),
            spelling: self.spelling,
            is_second_start: self.is_second_start,
            rounds: Vec::new(),
        }
    }

    /// The first that [`all_in`](Self::all_in) finds whole, or else work with no rounds.
    pub fn from_text(text: &str, file: impl AsRef<Path>) -> Self {
        Self::all_in(text.lines(), file).into_iter().flatten().next().unwrap_or_default()
    }

    /// Every piece of work among some lines, such as those of several files that were pasted into
    /// a chat. Rounds under no heading are a plain history, whose pupil is named after the file.
    ///
    /// A missing round could raise a mark, so work with a line that cannot be read is an error. It
    /// holds the pupil's name, or the file's if it is the heading that cannot be read.
    pub fn all_in(
        lines: impl IntoIterator<Item = impl AsRef<str>>,
        file: impl AsRef<Path>,
    ) -> Vec<Result<Self, String>> {
        let mut plain = Self::new(&name_in_path(file.as_ref()), "", "");
        let mut found: Vec<Result<Self, String>> = Vec::new();
        for line in lines {
            // A chat or a mail may have put something before the line.
            let line = line.as_ref();
            let line = &line[line.find(LINE_START).or(line.find('{')).unwrap_or(line.len())..];
            match (Round::from_line(line), found.last_mut()) {
                (Some(round), Some(Ok(work))) => work.rounds.push(round),
                (Some(round), None) => plain.rounds.push(round),
                (None, _) if line.contains("\"pupil\":") => {
                    found.push(Self::from_heading(line).ok_or_else(|| plain.pupil.clone()));
                }
                (None, Some(last)) if line.starts_with(LINE_START) => {
                    *last = last.clone().and_then(|work| Err(work.pupil));
                }
                _ => {}
            }
        }
        found.extend((!plain.rounds.is_empty()).then_some(Ok(plain)));
        found
    }

    fn from_heading(line: &str) -> Option<Self> {
        let heading: WorkHeading = serde_json::from_str(line).ok()?;
        (1..=VERSION).contains(&heading.version).then(|| heading.work.heading())
    }

    /// The heading line, and a line for each round.
    pub fn to_text(&self) -> String {
        let heading = WorkHeading { version: VERSION, work: self.heading() };
        let heading = serde_json::to_string(&heading).expect("a heading holds only texts");
        let lines = [heading].into_iter().chain(self.rounds.iter().map(Round::to_line));
        lines.map(|line| line + "\n").collect()
    }

    /// Whether it is a plain history, which does not say whose it is.
    pub fn is_plain_history(&self) -> bool {
        self.homework.is_empty() && self.title.is_empty()
    }

    /// What all the work of one learner has in common: the id, or else the name.
    pub fn learner_key(&self) -> String {
        match &*self.learner {
            "" => format!("name:{}", Self::name_key(&self.pupil)),
            id => format!("id:{id}"),
        }
    }

    /// What all the ways to write one name have in common. Case, spacing, the style of an apostrophe
    /// and the order of the words do not count. Accents do.
    pub fn name_key(name: &str) -> String {
        words_of(name).join(" ")
    }

    /// The learner's mark. It depends on nothing but this work.
    pub fn mark(&self) -> Mark {
        self.answers().mark(None)
    }

    /// What a markbook needs of it. A homework's answers count for its course under any title.
    pub fn answers(&self) -> Answers {
        if self.is_plain_history() {
            return Answers::of(&self.rounds);
        }
        let (keys, mut rounds) = (WordKeys::of(&self.words), self.rounds.clone());
        rounds.iter_mut().for_each(|round| keys.note_in(round));
        let mut answers = Answers::of_homework(&rounds);
        if !self.words.is_empty() {
            answers.lessons.entry(Default::default()).or_default().set(
                self.revision,
                self.word_keys(),
                self.spelling,
            );
        }
        for lesson in answers.lessons.values_mut() {
            lesson.is_second_start = self.is_second_start;
        }
        answers
    }

    /// The [key](crate::history::Course::key_of) of each of its [`words`](Self::words).
    pub fn word_keys(&self) -> Vec<String> {
        let keys = WordKeys::of(&self.words);
        self.words.iter().map(|word| keys.key(word)).collect()
    }

    /// Whether both are on one homework: they have the same id, or no id and the same title.
    pub fn is_same_homework(&self, other: &Self) -> bool {
        self.homework == other.homework && (!self.homework.is_empty() || self.title == other.title)
    }

    /// The work itself, or for a plain history, the work on each of its lists with each of its filters.
    pub fn by_homework(self) -> Vec<Self> {
        if !self.is_plain_history() {
            return vec![self];
        }
        let mut by_list: BTreeMap<String, Self> = BTreeMap::new();
        for round in self.rounds.into_iter().filter(|round| !round.list.is_empty()) {
            let title = format!("{} {}", round.list, round.filters).trim_end().to_owned();
            let new_work = || Self::new(&self.pupil, "", &title);
            by_list.entry(title.clone()).or_insert_with(new_work).rounds.push(round);
        }
        by_list.into_values().collect()
    }

    /// Adds the rounds of `other` that this work lacks, and takes the higher revision. The result is
    /// the same in any order, however often, and whatever the clocks of two devices have said.
    ///
    /// Another learner's work is never merged, and changes nothing.
    pub fn merge(&mut self, other: &Self) {
        if self.learner_key() != other.learner_key() {
            return;
        }
        self.is_second_start |= other.is_second_start;
        if (other.revision, &other.words, other.spelling)
            > (self.revision, &self.words, self.spelling)
        {
            self.spelling = other.spelling;
            (self.revision, self.words) = (other.revision, other.words.clone());
        }
        let failed = [self.failed_first_goes(), other.failed_first_goes()].concat();
        self.add_missing_rounds(other);
        self.keep_as_first_goes(&failed);
    }

    fn add_missing_rounds(&mut self, other: &Self) {
        self.rounds.extend(self.rounds_only_in(other));
        self.rounds.sort_by_cached_key(|round| {
            (round.order(), !round.is_finished(), round.is_known(), round.word.clone())
        });
        self.drop_overtaken();
    }

    /// Keeps these rounds counting as first goes. A clock must not
    /// put a second go on one device before a failed first go on the other.
    fn keep_as_first_goes(&mut self, failed: &[Round]) {
        for (index, is_displaced) in self.displaced_among(failed).into_iter().enumerate() {
            self.rounds[index].first_go = is_displaced;
        }
    }

    /// For each round, whether it is one of `first_goes` and stands after another go at its word.
    fn displaced_among(&self, first_goes: &[Round]) -> Vec<bool> {
        let first_goes: HashSet<_> = first_goes.iter().map(Round::identity).collect();
        let mut played = HashSet::new();
        let is_displaced = |round| {
            let is_later_go = is_go(round) && !played.insert(self.word_of(round));
            is_later_go && first_goes.contains(&round.identity())
        };
        self.rounds.iter().map(is_displaced).collect()
    }

    /// Drops all the rounds that the mark does not need, except the `latest` few.
    pub fn shrink(&mut self, latest: usize) {
        let (mut played, mut won) = (HashSet::new(), HashSet::new());
        let mut kept = Vec::new();
        for (index, round) in self.rounds.iter().enumerate() {
            let is_first_go =
                is_go(round) && (played.insert(self.word_of(round)) || round.first_go);
            let is_first_win = is_go(round) && round.is_won() && won.insert(self.word_of(round));
            if is_first_go || is_first_win || index + latest >= self.rounds.len() {
                kept.push(round.clone().compact());
            }
        }
        self.rounds = kept;
    }

    /// The first goes that were not known, on every device that this work has come from.
    fn failed_first_goes(&self) -> Vec<Round> {
        let mut played = HashSet::new();
        let goes = Round::sorted(self.rounds.iter().filter(|round| is_go(round))).into_iter();
        let first_goes = goes.filter(|round| played.insert(self.word_of(round)) || round.first_go);
        first_goes.filter(|round| !round.is_known()).cloned().collect()
    }

    fn rounds_only_in(&self, other: &Self) -> Vec<Round> {
        // Two real rounds can look the same, so equal ones are counted.
        let mut unmatched: HashMap<_, usize> = HashMap::new();
        for round in &self.rounds {
            *unmatched.entry(round.identity()).or_default() += 1;
        }
        let mut added = Vec::new();
        for round in &other.rounds {
            match unmatched.get_mut(&round.identity()) {
                Some(count @ 1..) => *count -= 1,
                _ => added.push(round.clone()),
            }
        }
        added
    }

    /// An unfinished round is out of date if its game has been played since. A day's round stays,
    /// since the streak needs the date on which it was begun.
    fn drop_overtaken(&mut self) {
        let mut later_games = HashSet::new();
        for index in (0..self.rounds.len()).rev() {
            let round = &self.rounds[index];
            let is_last = later_games.insert(self.game_of(round));
            if !is_last && !round.is_finished() && round.day.is_none() {
                self.rounds.remove(index);
            }
        }
    }

    /// A homework's rounds are on one list, whatever its title was at the time.
    fn game_of(&self, round: &Round) -> Subject {
        let subject = Subject::of(round);
        if self.is_plain_history() { subject } else { Subject { list: String::new(), ..subject } }
    }

    fn word_of(&self, round: &Round) -> (Subject, String) {
        (self.game_of(round), round.word_key())
    }
}

/// Whether a round can count for a mark.
fn is_go(round: &Round) -> bool {
    matches!(round.mode, Mode::Lesson | Mode::Spelling) && round.is_finished()
}
