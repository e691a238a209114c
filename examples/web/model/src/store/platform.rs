//! The storage of a SCORM 1.2 package: a school's platform gives the pupil's name, keeps her work and
//! takes her mark.
//!
//! A mark is sent when she has earned one, and at no other time. A platform may report success for
//! what never arrives, so the device keeps a copy of the work, and opening the package sends what
//! the platform lacks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

use hangman_core::history::{Mark, Round, Time, Work};

use super::platform_state::{Attempt, read_state, write_state};
use super::{Storage, Store, keys};
use crate::data::{Homework, Learner};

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
    /// Whether a commit can reach the platform now, as far as the browser knows.
    fn is_online(&self) -> bool;
}

/// One visit of a pupil on a platform.
pub struct Scorm {
    platform: Box<dyn Platform>,
    access: Access,
    /// Her name and the homework, with no rounds.
    heading: Work,
    attempt: Attempt,
    /// The device's copies of her work, one for each attempt. All her tabs share them.
    copies: Store,
    /// What follows the prefix in the keys of this pupil's values for this homework.
    owner: String,
    unsent: Unsent,
    /// Whether something is being held back until the browser is online.
    is_held_back: bool,
    /// Whether a commit has failed. Moodle never sends that commit's values again during the visit,
    /// so a later success does not make up for it.
    has_lost_commit: bool,
    started: Time,
}

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Open,
    /// The platform holds work that this page cannot read, and so must not overwrite.
    Unreadable,
    /// The platform is in browse mode, which is a preview.
    ReadOnly,
    Finished,
}

/// What the next commit has to send. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unsent {
    Nothing,
    Moves,
    Mark,
}

impl Scorm {
    /// Begins the visit. `new_id` is used if this is a new attempt.
    pub fn start(
        platform: Box<dyn Platform>,
        homework: &Rc<Homework>,
        storage: Rc<dyn Storage>,
        new_id: String,
        now: Time,
    ) -> Self {
        let name = name_in_order(&platform.get("cmi.core.student_name"));
        let id = platform.get("cmi.core.student_id");
        let heading = Learner { id: id.clone(), name }.new_work(homework);
        let held = read_state(&platform.get("cmi.suspend_data"), &heading);
        let access = match &held {
            _ if platform.get("cmi.core.lesson_mode") == "browse" => Access::ReadOnly,
            Err(_) => Access::Unreadable,
            Ok(_) => Access::Open,
        };
        // Without an id, a copy could go to the next pupil at this device.
        let keeps_copy = !id.is_empty() && access != Access::ReadOnly;
        let storage = if keeps_copy { storage } else { Rc::new(RefCell::new(BTreeMap::new())) };
        let mut scorm = Self {
            platform,
            access,
            heading,
            attempt: Attempt::default(),
            copies: Store::new(storage),
            owner: format!("{}/{}", homework.key(), id.replace('~', "%7E")),
            unsent: Unsent::Mark,
            is_held_back: false,
            has_lost_commit: false,
            started: now,
        };
        match held.ok().flatten() {
            Some((attempt, rounds)) => scorm.resume(attempt, rounds),
            None => scorm.begin(new_id),
        }
        if access == Access::Open {
            // Some platforms forget an attempt that ends without this.
            scorm.platform.set("cmi.core.exit", "suspend");
        }
        scorm.commit(now);
        scorm
    }

    /// The platform holds nothing. So this is a new attempt, with a new copy, unless one was begun on
    /// this device and has never been sent.
    fn begin(&mut self, new_id: String) {
        self.copies.set_if_missing(&self.unsent_attempt_key(), new_id);
        self.attempt.id = self.unsent_attempt().unwrap_or_default();
    }

    /// Goes on with the attempt that the platform holds, and finds out what it lacks.
    fn resume(&mut self, attempt: Attempt, rounds: Vec<Round>) {
        self.attempt = attempt;
        self.attempt.was_finished |= matches!(&*self.platform.get(STATUS), "completed" | "passed");
        let mut held = self.heading.clone();
        held.rounds = rounds;
        let (held_mark, held_count) = (held.mark(), held.rounds.len());
        let key = self.copy_key(&self.attempt.id);
        if let Some(never_sent) = self.unsent_attempt() {
            held.merge(&self.work_in(&never_sent));
        }
        self.copies.merge_into_stored(&key, held, Vec::new());
        self.copies.remove::<String>(&self.unsent_attempt_key());

        let work = self.work();
        let mark = work.mark();
        let is_newly_finished = mark.is_finished() && !self.attempt.was_finished;
        if mark == held_mark && !is_newly_finished && !self.shows_other_mark(&work, mark) {
            self.unsent =
                if work.rounds.len() > held_count { Unsent::Moves } else { Unsent::Nothing };
        }
    }

    /// Whether the platform tells another status or score than it was sent for these words.
    fn shows_other_mark(&self, work: &Work, mark: Mark) -> bool {
        let (status, score) = (self.platform.get(STATUS), self.platform.get(SCORE));
        let is_other_status = mark.is_finished() && status == "incomplete";
        let is_other_score = score.parse() != Ok(mark.percent() as f64) && has_score(work, mark);
        // Open edX tells neither.
        let tells_mark = !status.is_empty();
        let is_on_these_words = self.attempt.marked_revision == Some(self.heading.revision);
        tells_mark && is_on_these_words && (is_other_status || is_other_score)
    }

    fn unsent_attempt_key(&self) -> String {
        format!("{}{}", keys::UNSENT_ATTEMPT, self.owner)
    }

    fn unsent_attempt(&self) -> Option<String> {
        self.copies.get::<String>(&self.unsent_attempt_key()).map(Rc::unwrap_or_clone)
    }

    /// The key of the device's copy of an attempt. One with an empty id has no last part.
    fn copy_key(&self, attempt: &str) -> String {
        format!("{}{}/{attempt}", keys::PLATFORM, self.owner).trim_end_matches('/').into()
    }

    fn work_in(&self, attempt: &str) -> Work {
        let mut work = self.heading.clone();
        work.rounds = self.copies.get_or_default::<Work>(&self.copy_key(attempt)).rounds.clone();
        work
    }

    /// All her rounds, on the package's words. The platform may have room for only some.
    pub fn work(&self) -> Work {
        self.work_in(&self.attempt.id)
    }

    pub fn is_read_only(&self) -> bool {
        self.access == Access::ReadOnly
    }

    /// Whether some of her work may not have reached the platform.
    pub fn has_failed(&self) -> bool {
        self.is_held_back || self.has_lost_commit || self.access == Access::Unreadable
    }

    /// Keeps the records of a move. One that ends a round is sent at once.
    pub fn add_records(&mut self, records: Vec<Round>, now: Time) {
        let ends_round = records.iter().any(Round::is_finished);
        let key = self.copy_key(&self.attempt.id);
        self.copies.merge_into_stored(&key, self.heading.clone(), records);
        self.unsent = self.unsent.max(if ends_round { Unsent::Mark } else { Unsent::Moves });
        if ends_round {
            self.commit(now);
        }
    }

    /// Sends what is unsent, if the browser is online.
    pub fn commit(&mut self, now: Time) {
        self.copies.retry();
        if self.access != Access::Open || self.unsent == Unsent::Nothing {
            return;
        }
        self.is_held_back = !self.platform.is_online();
        if self.is_held_back {
            return;
        }
        let work = self.work();
        let mut values = self.mark_to_send(&work);
        let state = write_state(&self.attempt, &work);
        let mut is_stored = state.is_some();
        values.extend(state.map(|state| ("cmi.suspend_data", state)));
        for (element, value) in values {
            is_stored &= self.platform.set(element, &value);
        }
        self.platform.set("cmi.core.session_time", &self.session_time(now));
        is_stored &= self.platform.commit();
        self.has_lost_commit |= !is_stored;
        if !self.has_lost_commit {
            self.copies.remove::<String>(&self.unsent_attempt_key());
        }
        if is_stored {
            self.unsent = Unsent::Nothing;
        }
    }

    /// A finished mark stays until she has finished the words of a correction too.
    fn mark_to_send(&mut self, work: &Work) -> Vec<(&'static str, String)> {
        let mark = work.mark();
        if self.unsent != Unsent::Mark || (self.attempt.was_finished && !mark.is_finished()) {
            return Vec::new();
        }
        self.attempt.was_finished = mark.is_finished();
        self.attempt.marked_revision = Some(self.heading.revision);
        let status = if mark.is_finished() { "completed" } else { "incomplete" };
        let mut values = vec![(STATUS, status.into())];
        if has_score(work, mark) {
            values.push(("cmi.core.score.min", "0".into()));
            values.push(("cmi.core.score.max", "100".into()));
            values.push((SCORE, mark.percent().to_string()));
        }
        values
    }

    fn session_time(&self, now: Time) -> String {
        const LONGEST: i64 = 9999 * 3600;
        let seconds = (now.timestamp() - self.started.timestamp()).clamp(0, LONGEST);
        format!("{:04}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    }

    /// Ends the visit. Nothing is sent unless a move is unsent, since she may have gone on at
    /// another device.
    pub fn finish(&mut self, now: Time) {
        self.commit(now);
        if mem::replace(&mut self.access, Access::Finished) != Access::Finished {
            self.platform.finish();
        }
    }
}

/// Whether anything that gives the mark has been answered yet.
fn has_score(work: &Work, mark: Mark) -> bool {
    !mark.is_not_begun && work.rounds.iter().any(Round::is_finished)
}

/// Platforms give a name as `Last, First`.
fn name_in_order(name: &str) -> String {
    name.split_once(',')
        .map_or(name.into(), |(last, first)| format!("{} {}", first.trim(), last.trim()))
}
