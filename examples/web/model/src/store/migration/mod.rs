//! Brings what version 0.3 of the page has stored into today's formats. No other code knows its keys,
//! and they stay as they are.

mod lists;

use std::collections::BTreeSet;

use hangman_core::history::{Mode, Round, Work, built_in_alphabet};
use hangman_core::{SavedSession, Session, WordSource};
use serde::{Deserialize, Serialize};

use self::lists::ListWithSheets;
use super::{
    FreePlay, History, Json, Store, Text, free_play_key, is_same_game, keys, list_key, work_key,
};
use crate::data::{Part, key_of};

/// The starts of its keys.
const LIST: &str = "list/";
/// After it comes `["TITLE","NAME",N]`, where `N` tells apart lists of the same title.
const PUPIL: &str = "pupil/";
/// After it comes `MODE/LIST/FILTERS/VARIANT/HISTORY`. Free play's seed and filters are its variant.
const ROUND: &str = "round/";

/// The current round of a game.
#[derive(Clone, Serialize, Deserialize)]
struct CurrentRound {
    /// The round, serialized as a history line.
    line: String,
    /// In free play: the place in the list's order from which its word was dealt.
    bookmark: Option<String>,
}

impl Json for CurrentRound {}

/// Whether a key is of an earlier format, or only serves this migration.
pub fn is_earlier_key(key: &str) -> bool {
    key == keys::MIGRATED || [LIST, PUPIL, ROUND].iter().any(|start| key.starts_with(start))
}

/// Migrates all that has not been. Running it again after an interruption does no harm.
pub fn migrate(store: &mut Store) {
    if *store.get_or_default::<bool>(keys::MIGRATED) {
        return;
    }
    for id in store.keys_after(LIST) {
        if let Some(list) = store.get::<ListWithSheets>(&format!("{LIST}{id}")) {
            store.set_if_missing(&list_key(&id), list.to_list());
        }
    }
    // The key of such a name was taken for the successor of another.
    for work in store.values_under::<Work>(keys::WORK) {
        if work.pupil.ends_with('~') {
            store.merge_into_stored(Work::clone(&work), Vec::new());
        }
    }
    migrate_pupils(store);
    migrate_current_rounds(store);
    if store.keys_after("").iter().any(|key| is_earlier_key(key)) {
        store.set_when_all_is_stored(keys::MIGRATED, true);
    }
}

/// The game on the wall was in the tab's own storage.
pub fn migrate_tab(tab_store: &mut Store, store: &mut Store) {
    if let Some(game) = tab_store.get::<Text>(keys::WALL) {
        if !game.0.ends_with("null}") {
            store.set_if_missing(keys::WALL, Text::clone(&game));
        }
        tab_store.remove::<Text>(keys::WALL);
    }
}

fn migrate_pupils(store: &mut Store) {
    let rounds = store.keys_after(ROUND);
    let owners = store.keys_after(PUPIL).into_iter();
    // A pupil who has not finished a round yet has no history.
    let beginners = rounds.iter().filter_map(|key| Some(key.split_once("///pupil/")?.1.to_owned()));
    for owner in owners.chain(beginners).collect::<BTreeSet<_>>() {
        let Ok((title, name, number)) = serde_json::from_str::<(String, String, usize)>(&owner)
        else {
            continue;
        };
        let mut work = Work::new(&name, "", &title);
        work.rounds = store.get_or_default::<History>(&format!("{PUPIL}{owner}")).rounds().into();
        for mode in ["lesson", "review"] {
            let current = current_round(store, &format!("{mode}/{title}///{PUPIL}{owner}"));
            work.rounds
                .extend(current.map(|(round, _)| round).filter(|round| !round.is_finished()));
        }
        if !work.rounds.is_empty() {
            let homework = format!("{} {number}", key_of("", &title));
            store.set_if_missing(&work_key(&homework, &name), work);
        }
    }
}

/// Those on the built-in lists.
fn migrate_current_rounds(store: &mut Store) {
    for key in store.keys_after(ROUND).iter().filter(|key| key.ends_with("/history")) {
        let Some((round, bookmark)) = current_round(store, key) else { continue };
        if round.mode == Mode::Ordinary {
            let variant = key.rsplit('/').nth(1).unwrap_or_default();
            let (seed, filters) = variant.split_at(variant.find('-').unwrap_or(variant.len()));
            if let Some(session) = free_session(&round, filters, &bookmark.unwrap_or_default()) {
                let game = FreePlay { session, filters: filters.into() };
                store.set_if_missing(&free_play_key(&round.list, seed.parse().ok()), game);
            }
        } else if !round.is_finished() {
            let (history, current) = (store.history(), store.current_rounds());
            let is_later = |other: &Round| is_same_game(other, &round) && other.time > round.time;
            if !history.rounds().iter().chain(current.rounds()).any(is_later) {
                store.add_player_records(vec![round]);
            }
        }
    }
}

fn current_round(store: &Store, key: &str) -> Option<(Round, Option<String>)> {
    let stored = store.get::<CurrentRound>(&format!("{ROUND}{key}"))?;
    Some((Round::from_line(&stored.line)?, stored.bookmark.clone()))
}

/// The session that goes on with this round, or with the next word if the round is over.
fn free_session(round: &Round, filters: &str, bookmark: &str) -> Option<SavedSession> {
    let mut words = Part::of_filters(filters).words(built_in_alphabet(&round.list)?.code()?)?;
    words.resume(bookmark).ok()?;
    if round.is_finished() {
        words.choose_secret_word().ok()?;
    }
    let mut save = serde_json::to_value(Session::new(words).ok()?.save()).ok()?;
    if !round.is_finished() {
        save["game"] = serde_json::to_value(round).ok()?["session"]["game"].take();
    }
    serde_json::from_value(save).ok()
}
