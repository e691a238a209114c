//! Free play: one word after another from the built-in list.

use hangman_core::Session;
use hangman_core::history::{Mode, Subject};
use hangman_wordsource::FixedList;

use crate::data::built_in_words;
use crate::say;
use crate::store::{FreePlay, free_play_key};
use crate::ui::{Board, Button, Context, Move, Page, streak_line};

/// A round that has had a move is finished first. A new category applies from the next word.
pub fn open_free_play(cx: &mut Context, seed: Option<u64>) {
    let stored = free_session(cx, seed);
    let has_begun =
        stored.as_ref().is_some_and(|(session, _)| !session.game().outcomes().is_empty());
    let filters = cx.chosen_part().filters();
    let session = match stored {
        Some((_, own_filters)) if has_begun || own_filters == filters => return,
        _ => new_free_session(cx, seed),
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

/// The stored session, and its filters.
fn free_session(cx: &Context, seed: Option<u64>) -> Option<(Session<FixedList>, String)> {
    let stored = cx.store.get::<FreePlay>(&free_play_key(&cx.built_in_name(), seed))?;
    let session = Session::from_save(free_words(cx), stored.session.clone()).ok()?;
    Some((session, stored.filters.clone()))
}

fn new_free_session(cx: &Context, seed: Option<u64>) -> Option<Session<FixedList>> {
    Session::new(free_words(cx).with_seed(seed.unwrap_or_else(&cx.environment.random))).ok()
}

fn store_free_session(
    cx: &mut Context,
    seed: Option<u64>,
    session: &Session<FixedList>,
    filters: String,
) {
    cx.store.set(
        &free_play_key(&cx.built_in_name(), seed),
        FreePlay { session: session.save(), filters },
    );
}
