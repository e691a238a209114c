//! The storage of a SCORM 1.2 package: a school's platform gives the pupil's name, keeps her work and
//! takes her mark.
//!
//! A platform may report success for what never arrives, and may not tell what it holds. So the device
//! keeps a copy of the work, and every commit works out all that it sends from that copy.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

use hangman_core::history::{Mark, Round, Time, Work};

use super::{Storage, Store, keys, read_state, write_state};
use crate::data::{Homework, Learner};

/// A tab that has had no move for so many seconds sends no work when it is closed. She may have gone
/// on at another device since.
const IDLE_SECONDS: i64 = 30 * 60;

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";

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
    /// Her name and the homework, with no rounds.
    heading: Work,
    /// The device's copy, which all her tabs share, and its key.
    copy: Store,
    key: String,
    state: State,
    /// The mark in the last commit, and how many there were.
    sent: Option<Mark>,
    commit_count: usize,
    started: Time,
    last_move: Option<Time>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Committed,
    Changed,
    /// The last commit failed, and it is tried again.
    Failed,
    /// The platform holds work that this page cannot read, and so must not overwrite.
    Unreadable,
    /// The platform is in browse mode, which is a preview.
    ReadOnly,
    Finished,
}

impl Scorm {
    pub fn start(
        platform: Box<dyn Platform>,
        homework: &Rc<Homework>,
        storage: Rc<dyn Storage>,
        now: Time,
    ) -> Self {
        let name = name_in_order(&platform.get("cmi.core.student_name"));
        let id = platform.get("cmi.core.student_id");
        let heading = Learner { id: id.clone(), name }.new_work(homework);
        let stored = read_state(&platform.get("cmi.suspend_data"), &heading);
        let state = match &stored {
            _ if platform.get("cmi.core.lesson_mode") == "browse" => State::ReadOnly,
            None => State::Unreadable,
            Some(_) => State::Changed,
        };
        // Without an id, a copy could go to the next pupil at this device.
        let keeps_copy = !id.is_empty() && state != State::ReadOnly;
        let storage = if keeps_copy { storage } else { Rc::new(RefCell::new(BTreeMap::new())) };
        let key = format!("{}{}/{}", keys::PLATFORM, homework.key(), id.replace('~', "%7E"));
        let mut copy = Store::new(storage);
        let mut work = heading.clone();
        work.rounds = stored.unwrap_or_default();
        copy.merge_into_stored(&key, work, Vec::new());

        let mut scorm = Self {
            platform,
            heading,
            copy,
            key,
            state,
            sent: None,
            commit_count: 0,
            started: now,
            last_move: None,
        };
        scorm.commit(now);
        scorm
    }

    /// All her rounds, on the package's words. The platform may have room for only some.
    pub fn work(&self) -> Work {
        let mut work = self.heading.clone();
        work.rounds = self.copy.get_or_default::<Work>(&self.key).rounds.clone();
        work
    }

    pub fn is_read_only(&self) -> bool {
        self.state == State::ReadOnly
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed | State::Unreadable)
    }

    pub fn add_records(&mut self, records: Vec<Round>, now: Time) {
        let ends_round = records.iter().any(Round::is_finished);
        self.copy.merge_into_stored(&self.key, self.heading.clone(), records);
        self.last_move = Some(now);
        self.note_change();
        if ends_round {
            self.commit(now);
        }
    }

    fn note_change(&mut self) {
        if self.state == State::Committed {
            self.state = State::Changed;
        }
    }

    /// Sends the work and its mark, if they have changed or have not been taken.
    pub fn commit(&mut self, now: Time) {
        self.copy.retry();
        if !matches!(self.state, State::Changed | State::Failed) {
            return;
        }
        let work = self.work();
        let mark = work.mark();
        let has_score = work.rounds.iter().any(Round::is_finished);
        if has_score {
            self.make_platform_forget(mark);
            self.sent = Some(mark);
        }
        self.commit_count += 1;
        let state = write_state(&work, self.commit_count);
        let mut is_stored = state.is_some();
        let status = if mark.is_finished() { "completed" } else { "incomplete" };
        let mut values = vec![(STATUS, status.into()), ("cmi.core.exit", "suspend".into())];
        values.extend(state.map(|state| ("cmi.suspend_data", state)));
        if has_score {
            values.push(("cmi.core.score.min", "0".into()));
            values.push(("cmi.core.score.max", "100".into()));
            values.push((SCORE, mark.percent().to_string()));
        }
        for (element, value) in values {
            is_stored &= self.platform.set(element, &value);
        }
        self.report_time(now);
        is_stored &= self.platform.commit();
        self.state = if is_stored { State::Committed } else { State::Failed };
    }

    /// Moodle sends only what differs from its last commit, even if that was lost. So a mark that is
    /// the same as then first gives way to one that differs, but means the same.
    fn make_platform_forget(&self, mark: Mark) {
        let Some(sent) = self.sent else { return };
        let mut stand_ins = Vec::new();
        if sent.percent() == mark.percent() {
            let near = if mark.percent() < 100 {
                format!("{}.01", mark.percent())
            } else {
                "99.99".into()
            };
            stand_ins.push((SCORE, near));
        }
        if sent.is_finished() && mark.is_finished() {
            stand_ins.push((STATUS, "passed".into()));
        }
        for (element, value) in &stand_ins {
            self.platform.set(element, value);
        }
        if !stand_ins.is_empty() {
            self.platform.commit();
        }
    }

    fn report_time(&self, now: Time) {
        const LONGEST: i64 = 9999 * 3600;
        let seconds = (now.timestamp() - self.started.timestamp()).clamp(0, LONGEST);
        let time = format!("{:04}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.platform.set("cmi.core.session_time", &time);
    }

    pub fn finish(&mut self, now: Time) {
        // This is the last chance to make up for a commit that was lost without a word.
        if self.last_move.is_some_and(|last| now.timestamp() - last.timestamp() < IDLE_SECONDS) {
            self.note_change();
        }
        self.commit(now);
        if matches!(self.state, State::Committed | State::Failed) {
            self.report_time(now);
        }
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
