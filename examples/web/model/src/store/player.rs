//! The player's rounds on the built-in lists.

use std::rc::Rc;

use hangman_core::SavedSession;
use hangman_core::history::{Mode, Round};
use serde::{Deserialize, Serialize};

use super::{History, Json, Store, keys};

/// The game of free play on one list, with one seed or none.
#[derive(Clone, Serialize, Deserialize)]
pub struct FreePlay {
    pub session: SavedSession,
    /// The filters that its order of words was made with.
    pub filters: String,
}

impl Json for FreePlay {}

impl Store {
    /// The rounds that a course on the built-in list needs: the history, and each game's current round.
    pub fn player_rounds(&self, list: &str) -> Vec<Round> {
        let is_needed = |round: &&Round| round.list == list && round.mode != Mode::Ordinary;
        let mut rounds: Vec<Round> =
            self.history().rounds().iter().filter(is_needed).cloned().collect();

        for round in self.current_rounds().rounds().iter().filter(is_needed).cloned() {
            let last = rounds.iter_mut().rfind(|earlier| is_same_game(earlier, &round));
            match last {
                // The history has a finished round without its moves.
                Some(last) if *last == round.clone().compact() => *last = round,
                _ => rounds.push(round),
            }
        }
        rounds
    }

    /// Stores the records of a lesson, a review or a daily word on the built-in list.
    pub fn add_player_records(&mut self, records: Vec<Round>) {
        for record in records {
            let mut current = self.current_rounds().to_work().rounds;
            // This carries over what the unfinished record knew, such as a review's words.
            record.add_to(&mut current);
            let Some(record) = current.pop() else { continue };

            // The streak needs the date on which a daily round was begun.
            let is_new_day = |history: &History| {
                !history.rounds().iter().any(|round| is_same_game(round, &record))
            };
            if record.is_finished() || record.day.is_some() && is_new_day(&self.history()) {
                self.add_to_history(record.clone().compact());
            }
            self.change(keys::CURRENT_ROUNDS, move |current: &mut History| {
                // A day that is unfinished stays. The history has the other days.
                let is_replaced = |round: &Round| {
                    (round.mode, &round.list, &round.filters)
                        == (record.mode, &record.list, &record.filters)
                        && (round.day == record.day || round.is_finished())
                };
                let others =
                    current.to_work().rounds.into_iter().filter(|round| !is_replaced(round));
                *current = History::default();
                others.chain([record.clone()]).for_each(|round| current.push(round));
            });
        }
    }

    pub fn add_to_history(&mut self, round: Round) {
        self.change(keys::HISTORY, move |history: &mut History| history.push(round.clone()));
    }

    pub fn current_rounds(&self) -> Rc<History> {
        self.get_or_default(keys::CURRENT_ROUNDS)
    }

    pub fn history(&self) -> Rc<History> {
        self.get_or_default(keys::HISTORY)
    }
}

pub fn free_play_key(list: &str, seed: Option<u64>) -> String {
    format!("{}{list}/{}", keys::FREE_PLAY, seed.map(|seed| seed.to_string()).unwrap_or_default())
}

pub fn is_same_game(one: &Round, other: &Round) -> bool {
    (one.mode, one.day, &one.list, &one.filters)
        == (other.mode, other.day, &other.list, &other.filters)
}
