//! Who is playing a homework.

use std::rc::Rc;

use hangman_core::history::Work;
use serde::{Deserialize, Serialize};

use super::Homework;

/// A pupil, as a device knows her.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Learner {
    /// Random. It is empty for work from before there were ids, which goes by its name.
    pub id: String,
    pub name: String,
}

impl Learner {
    pub fn of(work: &Work) -> Self {
        Self { id: work.learner.clone(), name: work.pupil.clone() }
    }

    /// Her work on a homework, before she has played.
    pub fn new_work(&self, homework: &Rc<Homework>) -> Work {
        let mut work = Work::new(&self.name, &homework.id, &homework.title);
        work.learner = self.id.clone();
        work.revision = homework.revision;
        work.words = homework.words();
        work.spelling = homework.options.spelling;
        work
    }

    pub fn has_name(&self, name: &str) -> bool {
        Work::name_key(&self.name) == Work::name_key(name)
    }
}
