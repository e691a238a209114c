//! What is being played, and carrying on with it from earlier rounds.

use std::borrow::Borrow;
use std::collections::HashSet;

use super::{Date, Mode, Round};
use crate::{Alphabet, Hangman, Lesson, Session, WordSource};

/// What is being played. Rounds on equal subjects belong to the same lesson, or the same day's word.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Subject {
    /// The name of the word list, such as `week3.csv`, or of a [built-in one](built_in_list).
    pub list: String,
    /// What chose the words among those of the list, written as the command's options:
    /// `--category animals --difficulty easy`.
    pub filters: String,
    /// The kind of its rounds.
    pub mode: Mode,
    /// The day whose word it is.
    pub day: Option<Date>,
}

const BUILT_IN: &str = "built-in";

/// What a history calls the built-in list of a language, given its code.
pub fn built_in_list(code: &str) -> String {
    if code == "en" { BUILT_IN.into() } else { format!("{BUILT_IN} {code}") }
}

/// The alphabet of the built-in list that a history calls by this name, if it is one.
pub fn built_in_alphabet(list: &str) -> Option<Alphabet> {
    Alphabet::built_in()
        .find(|alphabet| alphabet.code().map(built_in_list).as_deref() == Some(list))
}

impl Subject {
    /// Rounds of one kind on a whole list.
    pub fn new(mode: Mode, list: impl Into<String>) -> Self {
        Self { list: list.into(), filters: String::new(), mode, day: None }
    }

    /// The word of a day on a whole list.
    pub fn daily(day: Date, list: impl Into<String>) -> Self {
        Self { day: Some(day), ..Self::new(Mode::Daily, list) }
    }

    /// The option and the value of each of its filters.
    pub fn each_filter(&self) -> impl Iterator<Item = (&str, &str)> {
        let filters = self.filters.trim_start_matches('-').split(" --");
        let filters = filters.filter(|filter| !filter.is_empty());
        filters.map(|filter| filter.split_once(' ').unwrap_or((filter, "")))
    }

    pub(super) fn of(round: &Round) -> Self {
        let (list, filters) = (round.list.clone(), round.filters.clone());
        Self { list, filters, mode: round.mode, day: round.day }
    }

    fn has(&self, round: &Round) -> bool {
        (self.mode, self.day) == (round.mode, round.day)
            && (&self.list, &self.filters) == (&round.list, &round.filters)
    }

    /// Replays on a new lesson the rounds since it was last finished. If a round was left for
    /// later, its word is dealt next. A review is made of what is due now, so it replays nothing.
    pub fn catch_up(&self, lesson: &mut Lesson, rounds: impl IntoIterator<Item: Borrow<Round>>) {
        let own = rounds.into_iter().filter(|round| self.has(round.borrow()));
        if self.mode == Mode::Review {
            let left = own.last().filter(|round| !round.borrow().is_finished());
            let position = left.and_then(|round| lesson.position_of(&round.borrow().word));
            return lesson.go_on_at(position.unwrap_or(0));
        }
        // Words that were won and that the lesson lacks. If they are few, the list was mended. If
        // they are half of a lesson, that lesson was on another list of the same name.
        let mut other_words = HashSet::new();
        for round in own {
            let round = round.borrow();
            match (lesson.position_of(&round.word), round.grade()) {
                (Some(position), Some(grade)) => lesson.record_at(position, grade),
                (Some(position), None) => lesson.go_on_at(position),
                (None, _) => other_words.extend(round.is_won().then(|| round.word.clone())),
            }
            let finished = round.lesson.filter(|progress| progress.is_finished());
            let was_other_list =
                finished.is_some_and(|progress| 2 * other_words.len() >= progress.total);
            if was_other_list {
                other_words.clear();
            }
            if lesson.is_finished() || finished.is_some() && !was_other_list {
                lesson.restart();
            }
        }
    }

    /// Brings a session's round as far as the history has it, and tells whether that changed it.
    ///
    /// A day's word is played once, so its first finished round is put back. Otherwise it is the
    /// round that was left for later. Either must be on the word that the session has dealt.
    pub fn take_up(
        &self,
        session: &mut Session<impl WordSource>,
        rounds: impl IntoIterator<Item: Borrow<Round>>,
    ) -> bool {
        let is_daily = self.day.is_some();
        let mut latest = None;
        for round in rounds {
            let round = round.borrow();
            // Another filter that leads to the same word gives no second try.
            let is_same_day = is_daily && (self.day, &self.list) == (round.day, &round.list);
            if round.word == session.game.secret.word && (is_same_day || self.has(round)) {
                latest = round.saved_session();
                if is_daily && round.is_finished() && latest.is_some() {
                    break;
                }
            }
        }
        let Some(save) = latest.filter(|save| is_further(&save.game, &session.game)) else {
            return false;
        };
        if is_daily {
            return session.restore(save).is_ok();
        }
        // A lesson keeps its own place and score. Its next rounds take their rules from this one.
        let has_same_rules = save.game.rules() == session.game.rules();
        if has_same_rules {
            session.game = save.game;
        }
        has_same_rules
    }
}

fn is_further(one: &Hangman, other: &Hangman) -> bool {
    let how_far = |game: &Hangman| (game.is_game_over(), game.moves.len(), game.clue_shown);
    !other.is_game_over() && how_far(one) > how_far(other)
}
