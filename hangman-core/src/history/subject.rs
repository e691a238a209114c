//! What is being played, and resuming it from earlier rounds.

use std::borrow::Borrow;

use super::{Date, Mode, Round};
use crate::{Alphabet, Entry, Hangman, Lesson, SavedSession, Session, WordSource};

/// What is being played. Rounds on equal subjects belong to the same lesson, or the same day's word.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Subject {
    /// The name of the word list, such as `week3.csv`, or of a [built-in one](built_in_list).
    pub list: String,
    /// The filters that chose the words from the list, written as the command's options:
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

    pub(super) fn of(round: &Round) -> Self {
        let (list, filters) = (round.list.clone(), round.filters.clone());
        Self { list, filters, mode: round.mode, day: round.day }
    }

    pub(super) fn has(&self, round: &Round) -> bool {
        (self.mode, self.day) == (round.mode, round.day)
            && (&self.list, &self.filters) == (&round.list, &round.filters)
    }

    pub(super) fn last_of<'a>(&self, rounds: &'a [Round]) -> Option<&'a Round> {
        rounds.iter().rfind(|round| self.has(round))
    }

    /// Replays earlier rounds on a new lesson. A round that follows the end of the lesson shows
    /// that the player started it again.
    pub(super) fn replay(
        &self,
        lesson: &mut Lesson,
        rounds: impl IntoIterator<Item: Borrow<Round>>,
    ) {
        for round in rounds {
            let round = round.borrow();
            if self.has(round) && lesson.entry_for(&round.word).is_some() {
                if lesson.is_finished() {
                    lesson.restart();
                }
                round.count_in(lesson);
            }
        }
    }

    /// Resumes a session's round from the history, and returns whether that changed the session.
    ///
    /// A day is played once, so its first round is put back. Otherwise it is the round that was left
    /// for later, if that is on the word that the session has dealt. It keeps the rules that it was
    /// begun with, and takes the current clue.
    pub(super) fn take_up(
        &self,
        session: &mut Session<impl WordSource>,
        rounds: impl IntoIterator<Item: Borrow<Round>>,
    ) -> bool {
        let dealt = session.game.clone();
        let saved = match self.day {
            Some(_) => self.saved_day(&dealt, rounds),
            None => self.saved_for_later(&dealt, rounds),
        };
        let Some(mut save) = saved else { return false };
        if dealt.is_on(&save.game.secret.word) {
            save.game = save.game.with_texts_of(&dealt.secret);
        }
        if !is_further(&save.game, &dealt) {
            return false;
        }
        if self.day.is_some() {
            return session.restore(save.without_bookmark()).is_ok();
        }
        // A lesson keeps its own place and score.
        session.game = save.game;
        if session.shows_clues {
            session.game.show_clue();
        }
        true
    }

    /// The day's first round, as far as it was played.
    fn saved_day(
        &self,
        dealt: &Hangman,
        rounds: impl IntoIterator<Item: Borrow<Round>>,
    ) -> Option<SavedSession> {
        let mut first: Option<SavedSession> = None;
        for round in rounds {
            let round = round.borrow();
            // If another filter leads to the same word, it is still the same round.
            let is_same_day = (self.day, &self.list) == (round.day, &round.list);
            let is_own = self.has(round) || is_same_day && dealt.is_on(&round.word);
            let continues_first = first
                .as_ref()
                .is_none_or(|save| !save.game.is_game_over() && save.game.is_on(&round.word));
            if is_own && continues_first {
                first = round.saved_session().or(first);
            }
        }
        first
    }

    /// The last round on the dealt word, if it is unfinished.
    fn saved_for_later(
        &self,
        dealt: &Hangman,
        rounds: impl IntoIterator<Item: Borrow<Round>>,
    ) -> Option<SavedSession> {
        let is_own = |round: &Round| self.has(round) && dealt.is_on(&round.word);
        let last = rounds.into_iter().filter(|round| is_own(round.borrow())).last()?;
        last.borrow().saved_session().filter(|save| !save.game.is_game_over())
    }
}

fn is_further(one: &Hangman, other: &Hangman) -> bool {
    let how_far = |game: &Hangman| (game.is_game_over(), game.moves.len(), game.clue_shown);
    !other.is_game_over() && how_far(one) > how_far(other)
}

impl Hangman {
    /// Whether this is the secret, ignoring case.
    fn is_on(&self, word: &str) -> bool {
        let alphabet = self.rules.alphabet();
        alphabet.fold_case(word) == alphabet.fold_case(&self.secret.word)
    }

    /// The same game with the clue and the category that its entry has now.
    pub(super) fn with_texts_of(&self, entry: &Entry) -> Self {
        let mut game = self.clone();
        game.secret.clue = entry.clue.clone();
        game.secret.category = entry.category.clone();
        game.clue_shown &= entry.clue.is_some();
        game
    }
}
