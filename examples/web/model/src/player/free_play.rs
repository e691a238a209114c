//! Free play: one word after another from the built-in list.

use hangman_core::history::{Mode, Subject};
use hangman_core::{SavedSession, Session, WordSource};
use hangman_wordsource::FixedList;
use serde::{Deserialize, Serialize};

use crate::board::{Board, Move};
use crate::storage::released::CurrentRound;
use crate::storage::{Json, keys};
use crate::view::{Button, Page};
use crate::{Model, say};

#[derive(Clone, Serialize, Deserialize)]
struct FreePlay {
    session: SavedSession,
    /// The filters that its order of words was made with.
    filters: String,
}

impl Json for FreePlay {}

impl Model {
    /// A round that has had a move is finished first. A new category applies from the next word.
    pub(crate) fn open_free_play(&mut self, seed: Option<u64>) {
        let stored = self.free_session(seed);
        let has_begun =
            stored.as_ref().is_some_and(|(session, _)| !session.game().outcomes().is_empty());
        let filters = self.chosen_part().filters();
        let session = match stored {
            Some((_, own_filters)) if has_begun || own_filters == filters => return,
            Some(_) => self.new_free_session(seed),
            None => self.released_free_session(seed).or_else(|| self.new_free_session(seed)),
        };
        if let Some(session) = session {
            self.store_free_session(seed, &session, filters);
        }
    }

    pub(crate) fn free_play_page(&self, seed: Option<u64>) -> Page {
        let Some((session, _)) = self.free_session(seed) else {
            return Page::sheet(say!("menu-no-words"), Vec::new());
        };
        let mut board = Board::new(session.game(), self.settings().picture);
        if session.game().has_won() {
            board.ending.extend(Self::streak_line(self.history().rounds()));
        }
        board.ending_buttons.push(Button::next_word());
        board.into()
    }

    pub(crate) fn play_free(&mut self, seed: Option<u64>, made: &Move) {
        let Some((mut session, filters)) = self.free_session(seed) else { return };
        made.make_in_session(&mut session);
        if session.take_finished().is_some() {
            self.add_to_history(self.free_subject().record(&session, self.now));
        }
        self.store_free_session(seed, &session, filters);
    }

    pub(crate) fn next_free_word(&mut self, seed: Option<u64>) {
        let filters = self.chosen_part().filters();
        let next = match self.free_session(seed) {
            Some((mut session, own)) if own == filters => {
                session.next_round().ok().map(|()| session)
            }
            _ => self.new_free_session(seed),
        };
        if let Some(session) = next {
            self.store_free_session(seed, &session, filters);
        }
    }

    fn free_subject(&self) -> Subject {
        Subject::new(Mode::Ordinary, self.built_in_name())
    }

    /// A choice that leaves no word is ignored.
    fn free_words(&self) -> FixedList {
        self.built_in_part(&self.chosen_part()).unwrap_or_else(|| self.built_in_list())
    }

    fn free_key(&self, seed: Option<u64>) -> String {
        format!("{}{}/{}", keys::FREE_PLAY, self.built_in_name(), text_of(seed))
    }

    /// The stored session, and its filters.
    fn free_session(&self, seed: Option<u64>) -> Option<(Session<FixedList>, String)> {
        let stored = self.store.get::<FreePlay>(&self.free_key(seed))?;
        let session = Session::from_save(self.free_words(), stored.session.clone()).ok()?;
        Some((session, stored.filters.clone()))
    }

    fn new_free_session(&self, seed: Option<u64>) -> Option<Session<FixedList>> {
        Session::new(self.free_words().with_seed(seed.unwrap_or_else(&self.environment.random)))
            .ok()
    }

    /// The round that version 0.3 has left.
    fn released_free_session(&self, seed: Option<u64>) -> Option<Session<FixedList>> {
        let variant = text_of(seed) + &self.chosen_part().filters();
        let key = CurrentRound::key("ordinary", &self.built_in_name(), "", &variant, keys::HISTORY);
        let stored = self.store.get::<CurrentRound>(&key)?;
        let (round, mut words) = (stored.round()?, self.free_words());
        words.resume(stored.bookmark.as_ref()?).ok()?;
        if round.is_finished() {
            words.choose_secret_word().ok()?;
        }
        let mut session = Session::new(words).ok()?;
        if !round.is_finished() {
            let mut save = serde_json::to_value(session.save()).ok()?;
            save["game"] = serde_json::to_value(round).ok()?["session"]["game"].take();
            session.restore(serde_json::from_value(save).ok()?).ok()?;
        }
        Some(session)
    }

    fn store_free_session(
        &mut self,
        seed: Option<u64>,
        session: &Session<FixedList>,
        filters: String,
    ) {
        self.store.set(&self.free_key(seed), FreePlay { session: session.save(), filters });
    }
}

fn text_of(seed: Option<u64>) -> String {
    seed.map(|seed| seed.to_string()).unwrap_or_default()
}
