//! What a pupil hands in.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::answers::Answers;
use crate::record::{Round, Subject};
use crate::save::Version;

/// A pupil's rounds, with her name and the homework that they belong to.
///
/// As text it is a history with one more line at the top, which readers of histories skip.
///
/// ```
/// use hangman_core::Rules;
/// use hangman_core::history::{Course, Work};
///
/// let mut session = Course::new("Week 3", ["uno"], Rules::default())?.lesson(&[]);
/// session.guess("uno")?;
/// let mut work = Work::new("Pupil 1", "k3x9", "Week 3");
/// work.rounds = session.take_records("2026-12-25T09:30:00+01:00".parse()?);
///
/// let mut handed_in = Work::from_text(&work.to_text(), "any name.txt");
/// assert_eq!(handed_in, work);
/// handed_in.merge(&work);
/// assert_eq!(handed_in.rounds.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// The pupil's name.
    pub pupil: String,
    /// The homework's id. Homework without one goes by its title.
    pub homework: String,
    /// The homework's title. It is empty for a plain history, which may be on several lists.
    pub title: String,
    /// Oldest first.
    pub rounds: Vec<Round>,
}

/// The first line of the text.
#[derive(Serialize, Deserialize)]
struct Heading {
    version: Version<1>,
    pupil: String,
    homework: String,
    title: String,
}

impl Work {
    /// The most characters in a pupil's name, or in an id. Longer ones are cut.
    pub const MAX_NAME_LENGTH: usize = 60;
    /// The most characters in a title. A longer one is cut.
    pub const MAX_TITLE_LENGTH: usize = 200;

    /// Work with no rounds yet.
    pub fn new(pupil: &str, homework: &str, title: &str) -> Self {
        let cut = |text: &str, most| text.chars().take(most).collect();
        Self {
            pupil: cut(pupil.trim(), Self::MAX_NAME_LENGTH),
            homework: cut(homework, Self::MAX_NAME_LENGTH),
            title: cut(title, Self::MAX_TITLE_LENGTH),
            rounds: Vec::new(),
        }
    }

    /// Reads work or a plain history, and skips any other lines. The pupil of a plain history is
    /// named after its file.
    pub fn from_text(text: &str, file: impl AsRef<Path>) -> Self {
        let lines = || text.lines().map(|line| line.trim_start_matches('\u{feff}'));
        let heading = lines().find(|line| !line.trim().is_empty());
        let work = match heading.and_then(|line| serde_json::from_str::<Heading>(line).ok()) {
            Some(heading) => Self::new(&heading.pupil, &heading.homework, &heading.title),
            None => Self::new(&name_in_path(file.as_ref()), "", ""),
        };
        Self { rounds: lines().filter_map(Round::from_line).collect(), ..work }
    }

    /// The heading line, and a line for each round.
    pub fn to_text(&self) -> String {
        let Self { pupil, homework, title, .. } =
            Self::new(&self.pupil, &self.homework, &self.title);
        let heading = Heading { version: Version, pupil, homework, title };
        let heading = serde_json::to_string(&heading).expect("a heading holds only texts");
        let lines = [heading].into_iter().chain(self.rounds.iter().map(Round::to_line));
        lines.map(|line| line + "\n").collect()
    }

    /// Whether it is a plain history, which does not say whose it is.
    pub fn is_plain_history(&self) -> bool {
        self.homework.is_empty() && self.title.is_empty()
    }

    /// What a markbook needs of it. A homework's answers count for its course under any title.
    pub fn answers(&self) -> Answers {
        if self.is_plain_history() {
            Answers::of(&self.rounds)
        } else {
            Answers::of_homework(&self.rounds)
        }
    }

    /// Whether both are on one homework. Their ids decide, or their titles if either has no id.
    pub fn is_same_homework(&self, other: &Self) -> bool {
        if self.homework.is_empty() || other.homework.is_empty() {
            self.title == other.title
        } else {
            self.homework == other.homework
        }
    }

    /// The work itself, or for a plain history, the work on each of its lists.
    pub fn by_homework(self) -> Vec<Self> {
        if !self.is_plain_history() {
            return vec![self];
        }
        let mut by_list: BTreeMap<String, Self> = BTreeMap::new();
        for round in self.rounds.into_iter().filter(|round| !round.list.is_empty()) {
            let new_work = || Self::new(&self.pupil, "", &round.list);
            by_list.entry(round.list.clone()).or_insert_with(new_work).rounds.push(round);
        }
        by_list.into_values().collect()
    }

    /// Adds the rounds of `other` that this work lacks, in order of time. Merging the same work
    /// again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        let added = self.rounds_only_in(other);
        let needs_sorting = !self.rounds.is_empty() && !added.is_empty();
        self.rounds.extend(added);
        if needs_sorting {
            self.rounds.sort_by_cached_key(Round::order);
        }
    }

    fn rounds_only_in(&self, other: &Self) -> Vec<Round> {
        // Two real rounds can look the same, so equal ones are counted.
        let mut unmatched: HashMap<_, usize> = HashMap::new();
        let mut last_played: HashMap<Subject, Option<i64>> = HashMap::new();
        for round in &self.rounds {
            *unmatched.entry(round.identity()).or_default() += 1;
            let last = last_played.entry(self.game_of(round)).or_default();
            *last = round.instant().max(*last);
        }
        let mut added = Vec::new();
        for round in &other.rounds {
            // An unfinished round is out of date if its game has been played here since.
            let is_overtaken =
                |last: &Option<i64>| !round.is_finished() && round.instant() <= *last;
            match unmatched.get_mut(&round.identity()) {
                Some(count @ 1..) => *count -= 1,
                _ if last_played.get(&self.game_of(round)).is_some_and(is_overtaken) => {}
                _ => added.push(round.clone()),
            }
        }
        added
    }

    /// A homework's rounds are on one list, whatever its title was at the time.
    fn game_of(&self, round: &Round) -> Subject {
        let subject = Subject::of(round);
        if self.is_plain_history() { subject } else { Subject { list: String::new(), ..subject } }
    }

    /// What all the ways to write one name have in common. Case, accents, spaces and punctuation
    /// do not count.
    pub fn name_key(name: &str) -> String {
        let is_accent = |c: char| ('\u{300}'..='\u{36f}').contains(&c);
        let counts = |c: &char| !is_accent(*c) && !c.is_whitespace() && !c.is_ascii_punctuation();
        let plain = |c: char| match c {
            'ø' => 'o',
            'ł' => 'l',
            'đ' => 'd',
            other => other,
        };
        // Going through capitals makes ß and ss the same, and ı and i.
        name.to_uppercase().to_lowercase().nfd().filter(counts).map(plain).collect()
    }
}

/// A file's name without what downloads and school platforms add to it. A history that still has
/// its default name goes by its folder.
fn name_in_path(file: &Path) -> String {
    let folder = file.parent().and_then(Path::file_name);
    let name = file.file_stem().filter(|&stem| stem != "history").or(folder).or(file.file_stem());
    let name = name.unwrap_or_default().to_string_lossy();
    // Moodle makes `Name_4711_assignsubmission_file` of it.
    let before_moodle =
        name.split_once("_assignsubmission").and_then(|(start, _)| start.rsplit_once('_'));
    without_copy_number(before_moodle.map_or(&name, |(name, _)| name)).into()
}

/// `Ada` for `Ada (1)`, which is what a browser calls a second download.
pub(super) fn without_copy_number(name: &str) -> &str {
    match name.strip_suffix(')').and_then(|start| start.rsplit_once('(')) {
        Some((name, number)) if number.parse::<u16>().is_ok() && !name.is_empty() => {
            name.trim_end()
        }
        _ => name,
    }
}
