//! The markbook's results and classes.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::rc::Rc;

use hangman_core::history::{HandedIn, Markbook, Placements};

use super::{Store, keys};
use crate::data::{Accepted, Added, MarksColumn, SchoolClass};

impl Store {
    /// The oldest first.
    pub fn classes(&self) -> Vec<Rc<SchoolClass>> {
        let mut classes: Vec<Rc<SchoolClass>> = self.values_under(keys::CLASS);
        classes.sort_by_key(|class| class.created);
        classes
    }

    pub fn markbook(&self) -> Markbook {
        Markbook {
            pupils: self.classes().iter().flat_map(|class| class.pupils()).collect(),
            placements: Placements::clone(&self.get_or_default(keys::PLACEMENTS)),
        }
    }

    /// Adds results to a homework's column, and tells what came of that. They are not placed.
    pub fn add_results(&mut self, homework: &str, more: MarksColumn) -> Added {
        let key = results_key(homework);
        let added = MarksColumn::clone(&self.get_or_default(&key)).add(&more);
        self.change(&key, move |column: &mut MarksColumn| _ = column.add(&more));
        if self.get::<Accepted>(&accepted_key(homework)).is_some() {
            self.mark_anew(homework);
        }
        added
    }

    /// Adds results, even those that the teacher has removed before.
    pub fn put_back_results(&mut self, homework: &str, more: MarksColumn) -> Added {
        let learners = more.marks.clone();
        self.change_existing(&results_key(homework), move |column: &mut MarksColumn| {
            column.removed.retain(|learner| !learners.contains_key(learner));
        });
        self.add_results(homework, more)
    }

    /// Gives new results their rows, where those are certain.
    pub fn place(&mut self, results: Vec<HandedIn>) {
        let pupils = self.markbook().pupils;
        self.change(keys::PLACEMENTS, move |placements: &mut Placements| {
            let mut book = Markbook { pupils: pupils.clone(), placements: mem::take(placements) };
            book.place(&results);
            *placements = book.placements;
        });
    }

    pub fn remove_results(&mut self, results: Vec<HandedIn>) {
        let mut by_homework: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for HandedIn { homework, learner, .. } in results.clone() {
            by_homework.entry(homework).or_default().insert(learner);
        }
        for (homework, learners) in by_homework {
            self.change_existing(&results_key(&homework), move |column: &mut MarksColumn| {
                column.remove(&learners)
            });
        }
        self.remove_placements(results);
    }

    pub fn remove_placements(&mut self, results: Vec<HandedIn>) {
        self.change_existing(keys::PLACEMENTS, move |placements: &mut Placements| {
            results.iter().for_each(|result| placements.remove(result));
        });
    }

    /// Brings a homework's marks in line with its accepted answers.
    pub fn mark_anew(&mut self, homework: &str) {
        let accepted = self.get_or_default::<Accepted>(&accepted_key(homework));
        self.change_existing(&results_key(homework), move |column: &mut MarksColumn| {
            column.mark_with(&accepted)
        });
    }
}

pub fn results_key(homework: &str) -> String {
    format!("{}{homework}", keys::RESULTS)
}

pub fn accepted_key(homework: &str) -> String {
    format!("{}{homework}", keys::ACCEPTED)
}

pub fn class_key(id: &str) -> String {
    format!("{}{id}", keys::CLASS)
}
