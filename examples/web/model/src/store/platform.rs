//! The storage of a SCORM 1.2 package: a school's platform gives the pupil's name, keeps her work and
//! takes her mark.

use std::collections::HashSet;
use std::mem;

use hangman_core::Status;
use hangman_core::history::{Answers, Course, Mode, Round, Time, Work};

use super::Value;

/// The characters that `cmi.suspend_data` holds.
const MAX_STATE_LENGTH: usize = 4096;
/// The run-time API of a platform, after `LMSInitialize`.
pub trait Platform {
    /// `LMSGetValue`
    fn get(&self, element: &str) -> String;
    /// `LMSSetValue`. Returns whether it succeeded.
    fn set(&self, element: &str, value: &str) -> bool;
    /// `LMSCommit`. Returns whether it succeeded.
    fn commit(&self) -> bool;
    /// `LMSFinish`
    fn finish(&self);
}

/// One visit of a pupil on a platform.
pub struct Scorm {
    platform: Box<dyn Platform>,
    /// All her rounds. The platform may have room for only some.
    work: Work,
    /// The best that was ever reported. Neither may go down.
    score: usize,
    is_completed: bool,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Committed,
    Changed,
    /// The last commit failed, and it is tried again.
    Failed,
    /// The platform holds work that this page cannot read, and so must not overwrite.
    Unreadable,
    /// The platform is in review or browse mode.
    ReadOnly,
    Finished,
}

impl Scorm {
    pub fn start(platform: Box<dyn Platform>) -> Self {
        let text = platform.get("cmi.suspend_data");
        let stored = Work::read(&text);
        let state = match &*platform.get("cmi.core.lesson_mode") {
            "review" | "browse" => State::ReadOnly,
            _ if stored.is_none() && !text.is_empty() => State::Unreadable,
            _ => State::Changed,
        };
        let mut work = Work::new(&name_in_order(&platform.get("cmi.core.student_name")), "", "");
        work.rounds = stored.map(|stored| stored.rounds).unwrap_or_default();
        let raw_score: f64 = platform.get("cmi.core.score.raw").parse().unwrap_or(0.0);
        let status = platform.get("cmi.core.lesson_status");
        let is_completed = status == "completed" || status == "passed";
        let mut scorm =
            Self { platform, work, score: raw_score.ceil() as usize, is_completed, state };
        scorm.commit();
        scorm
    }

    pub fn pupil(&self) -> &str {
        &self.work.pupil
    }

    pub fn rounds(&self) -> &[Round] {
        &self.work.rounds
    }

    pub fn is_read_only(&self) -> bool {
        self.state == State::ReadOnly
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed | State::Unreadable)
    }

    pub fn add_records(&mut self, course: &Course, rounds: Vec<Round>, records: Vec<Round>) {
        let ends_round = records.iter().any(Round::is_finished);
        self.work.rounds = rounds;
        records.into_iter().for_each(|record| record.add_to(&mut self.work.rounds));
        let mark = Answers::of(&self.work.rounds).mark(Some(course));
        self.score = self.score.max(mark.percent());
        self.is_completed |= mark.is_finished();
        if self.state == State::Committed {
            self.state = State::Changed;
        }
        if ends_round {
            self.commit();
        }
    }

    /// Sends what has changed to the platform.
    pub fn commit(&mut self) {
        if !matches!(self.state, State::Changed | State::Failed) {
            return;
        }
        let status = if self.is_completed { "completed" } else { "incomplete" };
        let mut values =
            vec![("cmi.core.lesson_status", status.into()), ("cmi.core.exit", "suspend".into())];
        let mut is_stored = true;
        if !self.work.rounds.is_empty() {
            let state = packed_to_fit(&self.work.rounds);
            is_stored = state.is_some();
            values.extend(state.map(|state| ("cmi.suspend_data", state)));
        }
        if self.work.rounds.iter().any(Round::is_finished) {
            values.push(("cmi.core.score.min", "0".into()));
            values.push(("cmi.core.score.max", "100".into()));
            values.push(("cmi.core.score.raw", self.score.min(100).to_string()));
        }
        for (element, value) in values {
            is_stored &= self.platform.set(element, &value);
        }
        is_stored &= self.platform.commit();
        self.state = if is_stored { State::Committed } else { State::Failed };
    }

    pub fn finish(&mut self) {
        self.commit();
        if mem::replace(&mut self.state, State::Finished) != State::Finished {
            self.platform.finish();
        }
    }
}

/// Platforms give a name as `Last, First`.
fn name_in_order(name: &str) -> String {
    name.split_once(',')
        .map_or(name.into(), |(last, first)| format!("{} {}", first.trim(), last.trim()))
}

/// The rounds as work that fits into `cmi.suspend_data`. Each word's first go and first win are
/// always kept. Of the other rounds, the oldest are dropped first.
fn packed_to_fit(rounds: &[Round]) -> Option<String> {
    let (mut played, mut won) = (HashSet::new(), HashSet::new());
    let mut is_essential = Vec::new();
    for round in rounds {
        let counts = round.mode == Mode::Lesson && round.is_finished();
        let is_first_go = counts && played.insert(&round.word);
        let is_first_win = counts && round.result == Status::Won && won.insert(&round.word);
        is_essential.push(is_first_go || is_first_win);
    }
    // The package has the list, and the platform the name, so neither takes room here.
    let slim = |round: &Round| {
        let mut round = round.clone().compact();
        round.list.clear();
        round.lesson = None;
        round
    };
    // The latest so many rounds are all kept. That number shrinks by a third until the text fits.
    let mut kept_in_full = rounds.len();
    loop {
        let is_kept = |index: &usize| is_essential[*index] || index + kept_in_full >= rounds.len();
        let mut work = Work::new("", "", "SCORM");
        work.rounds = (0..rounds.len()).filter(is_kept).map(|index| slim(&rounds[index])).collect();
        let text = work.write();
        if text.len() <= MAX_STATE_LENGTH {
            return Some(text);
        }
        if kept_in_full == 0 {
            return None;
        }
        kept_in_full = (kept_in_full - 1) * 2 / 3;
    }
}

/// Whether the platform has room for a pupil who misses every word once before she wins it.
pub fn fits_platform(course: &Course, tries: usize, now: Time) -> bool {
    /// No list of more words fits, and trying a very long one would be slow.
    const MOST_WORDS: usize = 500;
    if course.total() > MOST_WORDS {
        return false;
    }
    let mut session = course.lesson(&[]);
    // Moving on gives up a round, so this loses each word once.
    for _ in 0..course.total() {
        _ = session.next_round();
    }
    for entry in course.entries() {
        _ = session.guess(&entry.word);
        _ = session.next_round();
    }
    // Times and misses that vary, as real ones do, take most of the room.
    let mut rounds = session.take_records(now);
    let mut seconds = 0;
    for (index, round) in rounds.iter_mut().enumerate() {
        // Any number that jumps about will do.
        let scattered = index * index * index + 7 * index;
        seconds += 10 + scattered % 47;
        let (hour, minute, second) = (8 + seconds / 3600, seconds / 60 % 60, seconds % 60);
        round.time = format!("{}T{hour:02}:{minute:02}:{second:02}+01:00", now.date());
        round.hints = usize::from(scattered % 11 < 2);
        round.misses =
            if round.result == Status::Won { scattered % 13 % tries } else { tries - round.hints };
    }
    packed_to_fit(&rounds).is_some()
}
