//! What version 0.3 has stored.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use hangman_core::history::{Course, Mode, Round, Work, built_in_alphabet};
use hangman_core::{SavedSession, Session, WordSource};
use serde::{Deserialize, Serialize};

use super::add_list_with_homework;
use super::sheets::ListWithSheets;
use crate::data::{Homework, Selection, key_of};
use crate::store::{FreePlay, History, Json, Store, free_play_key, is_same_game, keys, work_key};

/// The starts of its keys.
const LIST: &str = "list/";
/// After it comes `["TITLE","NAME",N]`, where `N` tells apart lists of the same title.
const PUPIL: &str = "pupil/";
/// After it comes `MODE/LIST/FILTERS/VARIANT/HISTORY`. Free play's seed and filters are its variant.
const ROUND: &str = "round/";
pub const KEYS_OF_VERSION_3: [&str; 3] = [LIST, PUPIL, ROUND];

/// The current round of a game.
#[derive(Clone, Serialize, Deserialize)]
struct CurrentRound {
    /// The round, serialized as a history line.
    line: String,
    /// In free play: the place in the list's order from which its word was dealt.
    bookmark: Option<String>,
}

impl Json for CurrentRound {}

/// What version 0.4 has stored outranks this, and so must have been migrated first.
pub fn migrate_version_3(store: &mut Store) {
    for list in store.values_under::<ListWithSheets>(LIST) {
        add_list_with_homework(store, list.to_list());
    }
    migrate_pupils(store);
    migrate_current_rounds(store);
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
            store.set_if_missing(&work_key(&homework, &work), work);
        }
    }
}

/// Version 0.3 has stored a pupil's work with nothing but the list's title. When an earlier
/// version's link is opened, with that title and mostly those words, the work is offered to her there.
pub fn adopt_work(store: &mut Store, homework: &Rc<Homework>) {
    // Only homework that was set from version 0.6 on has this. It is new, however alike it looks.
    if homework.options.capitals {
        return;
    }
    let by_title =
        store.values_under::<Work>(&format!("{}{}", keys::WORK, key_of("", &homework.title)));
    for work in by_title {
        if homework.course(None).is_some_and(|course| is_on_list(&work.rounds, &course)) {
            store.set_if_missing(&work_key(&homework.key(), &work), Work::clone(&work));
        }
    }
}

/// Whether the rounds and the list share half of the words of the smaller. Without an id, only this
/// tells apart two lists of one title.
fn is_on_list(rounds: &[Round], course: &Course) -> bool {
    let played: HashSet<String> = rounds.iter().map(|round| round.word.to_lowercase()).collect();
    let shared =
        course.entries().filter(|entry| played.contains(&entry.word.to_lowercase())).count();
    2 * shared >= played.len().min(course.total())
}

/// Migrates the unfinished rounds on the built-in lists.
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
    let mut words =
        Selection::of_filters(filters).words(built_in_alphabet(&round.list)?.code()?)?;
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
