//! Free play: one word after another from the built-in list.

use hangman_core::history::{Mode, Subject};
use hangman_core::{SavedSession, Session, WordSource};
use hangman_wordsource::FixedList;
use serde::{Deserialize, Serialize};

use crate::data::built_in::built_in_words;
use crate::say;
use crate::store::formats::Json;
use crate::store::keys;
use crate::store::released::CurrentRound;
use crate::ui::board::{Board, Move, streak_line};
use crate::ui::context::Context;
use crate::ui::view::{Button, Page};

#[derive(Clone, Serialize, Deserialize)]
struct FreePlay {
    session: SavedSession,
    /// The filters that its order of words was made with.
    filters: String,
}

impl Json for FreePlay {}

/// A round that has had a move is finished first. A new category applies from the next word.
pub fn open_free_play(cx: &mut Context, seed: Option<u64>) {
    let stored = free_session(cx, seed);
    let has_begun =
        stored.as_ref().is_some_and(|(session, _)| !session.game().outcomes().is_empty());
    let filters = cx.chosen_part().filters();
    let session = match stored {
        Some((_, own_filters)) if has_begun || own_filters == filters => return,
        Some(_) => new_free_session(cx, seed),
        None => released_free_session(cx, seed).or_else(|| new_free_session(cx, seed)),
    };
    if let Some(session) = session {
        store_free_session(cx, seed, &session, filters);
    }
}

pub fn free_play_page(cx: &Context, seed: Option<u64>) -> Page {
    let Some((session, _)) = free_session(cx, seed) else {
        return Page::sheet(say!("menu-no-words"), Vec::new());
    };
    let mut board = Board::new(session.game(), cx.settings().picture);
    if session.game().has_won() {
        board.ending.extend(streak_line(cx.store.history().rounds()));
    }
    board.ending_buttons.push(Button::next_word());
    board.into()
}

pub fn play_free(cx: &mut Context, seed: Option<u64>, made: &Move) {
    let Some((mut session, filters)) = free_session(cx, seed) else { return };
    made.make_in_session(&mut session);
    if session.take_finished().is_some() {
        cx.store.add_to_history(free_subject(cx).record(&session, cx.now));
    }
    store_free_session(cx, seed, &session, filters);
}

pub fn next_free_word(cx: &mut Context, seed: Option<u64>) {
    let filters = cx.chosen_part().filters();
    let next = match free_session(cx, seed) {
        Some((mut session, own)) if own == filters => session.next_round().ok().map(|()| session),
        _ => new_free_session(cx, seed),
    };
    if let Some(session) = next {
        store_free_session(cx, seed, &session, filters);
    }
}

fn free_subject(cx: &Context) -> Subject {
    Subject::new(Mode::Ordinary, cx.built_in_name())
}

/// A choice that leaves no word is ignored.
fn free_words(cx: &Context) -> FixedList {
    cx.chosen_part().words(cx.word_language()).unwrap_or_else(|| built_in_words(cx.word_language()))
}

fn free_key(cx: &Context, seed: Option<u64>) -> String {
    format!("{}{}/{}", keys::FREE_PLAY, cx.built_in_name(), text_of(seed))
}

/// The stored session, and its filters.
fn free_session(cx: &Context, seed: Option<u64>) -> Option<(Session<FixedList>, String)> {
    let stored = cx.store.get::<FreePlay>(&free_key(cx, seed))?;
    let session = Session::from_save(free_words(cx), stored.session.clone()).ok()?;
    Some((session, stored.filters.clone()))
}

fn new_free_session(cx: &Context, seed: Option<u64>) -> Option<Session<FixedList>> {
    Session::new(free_words(cx).with_seed(seed.unwrap_or_else(&cx.environment.random))).ok()
}

/// The round that version 0.3 has left.
fn released_free_session(cx: &Context, seed: Option<u64>) -> Option<Session<FixedList>> {
    let variant = text_of(seed) + &cx.chosen_part().filters();
    let key = CurrentRound::key("ordinary", &cx.built_in_name(), "", &variant, keys::HISTORY);
    let stored = cx.store.get::<CurrentRound>(&key)?;
    let (round, mut words) = (stored.round()?, free_words(cx));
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
    cx: &mut Context,
    seed: Option<u64>,
    session: &Session<FixedList>,
    filters: String,
) {
    cx.store.set(&free_key(cx, seed), FreePlay { session: session.save(), filters });
}

fn text_of(seed: Option<u64>) -> String {
    seed.map(|seed| seed.to_string()).unwrap_or_default()
}
