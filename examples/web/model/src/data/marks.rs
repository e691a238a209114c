//! What the markbook keeps of pupils' work.

use std::collections::BTreeMap;

use hangman_core::history::{Answers, Date, Time, Work};
use serde::{Deserialize, Serialize};

/// The results of one homework, as they are stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Column {
    /// The title in the latest work. It shows if the list is not in this browser.
    pub title: String,
    /// When it was first played.
    pub date: Option<Date>,
    /// By the [key](Work::name_key) of the name in the work.
    pub pupils: BTreeMap<String, HandedIn>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct HandedIn {
    pub name: String,
    pub answers: Answers,
}

impl Column {
    pub fn of(work: &Work) -> Self {
        let first_time = work.rounds.first().and_then(|round| round.time.parse::<Time>().ok());
        let handed_in = HandedIn { name: work.pupil.clone(), answers: work.answers() };
        Self {
            title: work.title.clone(),
            date: first_time.map(Time::date),
            pupils: [(Work::name_key(&work.pupil), handed_in)].into(),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.date = self.date.into_iter().chain(other.date).min();
        for (key, handed_in) in &other.pupils {
            let own = self.pupils.entry(key.clone()).or_insert_with(|| handed_in.clone());
            own.answers.merge(&handed_in.answers);
        }
    }
}
