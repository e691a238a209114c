//! Brings what earlier versions of the page have stored into today's formats. No other code knows
//! their keys, and they stay as they are.

mod marks;
mod placements;
mod sheets;
mod version_3;

use std::rc::Rc;
use std::time::Duration;

use hangman_core::history::{Date, Work};

use self::marks::migrate_markbook;
use self::placements::migrate_placements;
pub use self::version_3::adopt_work;
use self::version_3::{KEYS_OF_VERSION_3, migrate_version_3};
use super::{Store, Text, Value, keys, list_key, practice_key, set_homework_key, work_key};
use crate::data::{List, SetHomework, key_of};

/// The starts of the keys that version 0.4 has used. After the second comes `HOMEWORK/NAME`, with no
/// name for a list's maker.
const LIST: &str = "words/";
const WORK: &str = "work/";
const MARKS: &str = "marks/";
const CLASSES: &str = "classes";
/// The rows that the teacher had chosen for learners in version 0.5.
const DECIDED: &str = "decided";
/// What version 0.5 knew of the versions that had been in a backup. Nothing needs it now.
const LINEAGE: &str = "lineage";

/// Whether a key is of an earlier format, or only serves the migration.
pub fn is_earlier_key(key: &str) -> bool {
    let starts = [LIST, WORK, MARKS, CLASSES, DECIDED, LINEAGE, keys::MIGRATED].into_iter();
    starts.chain(KEYS_OF_VERSION_3).any(|start| key.starts_with(start))
}

/// Migrates all that has not been. Running it again after an interruption does no harm.
pub fn migrate(store: &mut Store) {
    migrate_versions_3_and_4(store);
    migrate_placements(store);
}

fn migrate_versions_3_and_4(store: &mut Store) {
    let has_earlier_keys = || {
        store
            .keys_after("")
            .iter()
            .any(|key| is_earlier_key(key) && ![DECIDED, LINEAGE].contains(&key.as_str()))
    };
    if *store.get_or_default::<bool>(keys::MIGRATED) || !has_earlier_keys() {
        return;
    }
    for list in store.values_under::<List>(LIST) {
        add_list_with_homework(store, List::clone(&list));
    }
    migrate_work(store);
    migrate_version_3(store);
    migrate_markbook(store);
    store.set_when_all_is_stored(keys::MIGRATED, true);
}

/// The game on the wall was in the tab's own storage, and pasted text was not.
pub fn migrate_tab(tab_store: &mut Store, store: &mut Store) {
    if let Some(game) = tab_store.get::<Text>(keys::WALL) {
        if !game.0.ends_with("null}") {
            store.set_if_missing(keys::WALL, Text::clone(&game));
        }
        tab_store.remove::<Text>(keys::WALL);
    }
    for name in store.keys_after(keys::TYPED) {
        let key = format!("{}{name}", keys::TYPED);
        if let Some(text) = store.get::<Text>(&key) {
            tab_store.set_if_missing(&key, Text::clone(&text));
            store.remove::<Text>(&key);
        }
    }
}

/// A list was its own homework. That keeps the id, so that links which were sent go on working.
fn add_list_with_homework(store: &mut Store, mut list: List) {
    // Its edits cannot be told from its file, so an update must take none of its rows for granted.
    list.rows.iter_mut().for_each(|row| row.is_added = true);
    let mut homework = list.check().homework;
    Rc::make_mut(&mut homework).options.capitals = false;
    if !homework.entries.is_empty() && store.list(&list.id).is_none() {
        let since_1970 = Duration::from_secs(list.created.unsigned_abs());
        let date = Date::constant(1970, 1, 1).saturating_add(since_1970);
        let set = SetHomework {
            homework,
            list: list.id.clone(),
            date,
            time: list.created,
            edited: list.edited,
            was_list: true,
        };
        store.set_if_missing(&set_homework_key(&list.id), set);
    }
    // What was sent had no spelling test. What she sets from now on has one.
    list.options.spelling = true;
    store.set_if_missing(&list_key(&list.id), list);
}

/// It stays without a learner's id, so that it still merges with what she has handed in.
fn migrate_work(store: &mut Store) {
    let mut all_work = Vec::new();
    for (key, text) in store.texts() {
        if let (Some(rest), Some(work)) = (key.strip_prefix(WORK), Work::read(&text)) {
            let homework =
                rest.trim_end_matches('~').strip_suffix(work.pupil.trim_end_matches('~'));
            let homework = homework.and_then(|start| start.strip_suffix('/')).map(String::from);
            all_work.push((homework.unwrap_or_else(|| key_of(&work.homework, &work.title)), work));
        }
    }
    for (homework, work) in all_work {
        let is_practice = work.pupil.is_empty();
        let key = if is_practice { practice_key(&homework) } else { work_key(&homework, &work) };
        store.merge_into_stored(&key, work, Vec::new());
    }
}
