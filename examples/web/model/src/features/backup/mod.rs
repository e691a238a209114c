//! Saving all that this browser holds as one file, and merging such a file back in.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

use hangman_core::history::{Seat, Work};
use serde::{Deserialize, Serialize};

use crate::data::{Column, List};
use crate::say;
use crate::store::{History, Store, Text, Value, keys, migration};
use crate::ui::{Act, Block, Button, Context, Control, Effect, File, FileUse};

/// Version 1 has the keys of earlier versions of the page.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Backup {
    /// The format version.
    hangman_backup: u32,
    /// The text of every stored value, by its key.
    values: BTreeMap<String, String>,
}

impl File {
    pub(crate) fn is_backup(&self) -> bool {
        self.bytes.as_ref().is_some_and(|bytes| bytes.starts_with(br#"{"hangman_backup""#))
    }
}

#[derive(Debug, PartialEq)]
enum Action {
    /// Save all that this browser holds as a file.
    BackUp,
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        back_up(cx);
    }
}

pub fn backup_card() -> Block {
    Block::Card(vec![
        Block::Heading(say!("backup")),
        Block::Note(say!("about-backup")),
        Block::Buttons(vec![Button::new(say!("back-up"), Action::BackUp)]),
        Block::Controls(vec![Control::files(say!("restore"), FileUse::Backup)]),
    ])
}

pub fn back_up(cx: &mut Context) {
    let backup = Backup { hangman_backup: VERSION, values: current_texts(&cx.store) };
    let json = serde_json::to_string(&backup).expect("a backup holds only texts");
    cx.effects.push(Effect::save(
        &say!("backup-name", date = cx.today().to_string()),
        "json",
        json,
    ));
}

pub fn restore(cx: &mut Context, file: &File) {
    match read_backup(file) {
        Ok(backup) => {
            let mut restored = Store::new(Rc::new(RefCell::new(backup.values)));
            migration::migrate(&mut restored);
            migration::migrate_tab(&mut cx.tab_store, &mut restored);
            current_texts(&restored)
                .into_iter()
                .for_each(|(key, text)| restore_value(cx, &key, text));
            cx.tell(say!("restored"));
        }
        Err(message) => cx.tell(message),
    }
}

/// Rounds, results and classes are merged. Of two versions of a list, the one that was edited
/// last stays. Anything else is restored only if it is missing.
fn restore_value(cx: &mut Context, key: &str, text: String) {
    let is_merged = if key == keys::HISTORY {
        merge(cx, key, &text, History::merge)
    } else if key.starts_with(keys::WORK) || key.starts_with(keys::PRACTICE) {
        merge(cx, key, &text, Work::merge)
    } else if key.starts_with(keys::RESULTS) {
        merge(cx, key, &text, |own: &mut Column, other| _ = own.add(other))
    } else if key == keys::DECIDED {
        merge(cx, key, &text, |own: &mut BTreeMap<String, Seat>, other| {
            *own = other.clone().into_iter().chain(mem::take(own)).collect();
        })
    } else if key.starts_with(keys::LIST) {
        merge(cx, key, &text, List::keep_newer)
    } else {
        false
    };
    if !is_merged {
        cx.store.set_if_missing(key, Text(text));
    }
}

/// Returns `false` if the text cannot be read.
fn merge<T: Value>(cx: &mut Context, key: &str, text: &str, merge: fn(&mut T, &T)) -> bool {
    let Some(restored) = T::read(text) else { return false };
    cx.store.update(key, move |own: Option<T>| {
        let Some(mut own) = own else { return Some(restored.clone()) };
        merge(&mut own, &restored);
        Some(own)
    });
    true
}

fn read_backup(file: &File) -> Result<Backup, String> {
    match serde_json::from_slice::<Backup>(file.bytes_within(File::MAX_BYTES)?) {
        Ok(backup) if backup.hangman_backup <= VERSION => Ok(backup),
        Ok(_) => Err(say!("backup-too-new", name = &file.name)),
        Err(_) => Err(say!("not-a-backup", name = &file.name)),
    }
}

fn current_texts(store: &Store) -> BTreeMap<String, String> {
    let mut texts = store.texts();
    texts.retain(|key, _| !migration::is_earlier_key(key));
    texts
}
