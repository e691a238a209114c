//! The player's rounds on the built-in lists.

use std::rc::Rc;

use hangman_core::history::{Mode, Round, Time};

use super::formats::History;
use super::{Store, keys, released};
use crate::data::built_in::Part;

impl Store {
    /// The rounds that a course on the built-in list needs: the history, and each game's current round.
    pub fn player_rounds(&self, list: &str, part: &Part) -> Vec<Round> {
        let is_needed = |round: &&Round| round.list == list && round.mode != Mode::Ordinary;
        let mut rounds: Vec<Round> =
            self.history().rounds().iter().filter(is_needed).cloned().collect();

        let mut current = released::unfinished_rounds(self, list, &part.filters(), keys::HISTORY);
        let own = self.get_or_default::<History>(keys::CURRENT_ROUNDS);
        current.retain(|old| !own.rounds().iter().any(|round| is_same_game(round, old)));
        current.extend(own.rounds().iter().filter(is_needed).cloned());

        for round in current {
            let last = rounds.iter_mut().rfind(|earlier| is_same_game(earlier, &round));
            match last {
                // The history has a finished round without its moves.
                Some(last) if *last == round.clone().compact() => *last = round,
                // A saved copy of an older page has played on since.
                Some(last) if timestamp(last) > timestamp(&round) => {}
                _ => rounds.push(round),
            }
        }
        rounds
    }

    /// Stores the records of a lesson, a review or a daily word on the built-in list.
    pub fn add_player_records(&mut self, records: Vec<Round>) {
        for record in records {
            let mut current = self.get_or_default::<History>(keys::CURRENT_ROUNDS).to_work().rounds;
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
                // Only the latest day is kept here. The history has the others.
                let is_replaced = |round: &Round| {
                    (round.mode, &round.list, &round.filters)
                        == (record.mode, &record.list, &record.filters)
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

    pub fn history(&self) -> Rc<History> {
        self.get_or_default(keys::HISTORY)
    }
}

fn timestamp(round: &Round) -> Option<i64> {
    round.time.parse().ok().map(Time::timestamp)
}

fn is_same_game(one: &Round, other: &Round) -> bool {
    (one.mode, one.day, &one.list, &one.filters)
        == (other.mode, other.day, &other.list, &other.filters)
}
