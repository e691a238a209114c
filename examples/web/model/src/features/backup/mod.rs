//! Saving all that this browser holds as one file, and merging such a file back in.

mod document;
mod restore;
mod room;

use std::collections::BTreeMap;

use hangman_core::history::Date;
use serde::{Deserialize, Serialize};

pub use self::restore::{restore_page, start_restore};
pub use self::room::room_page;
use crate::say;
use crate::store::{Store, keys, migration};
use crate::ui::{Act, Block, Button, Context, Control, Effect, File, FileUse, messages};

/// Earlier versions have the keys of earlier versions of the page.
const VERSION: u32 = 3;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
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
    BackUp,
    /// Whether to back up whenever homework is set or results are added.
    SetBacksUp(bool),
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        match *self {
            Self::BackUp => back_up(cx),
            Self::SetBacksUp(is_on) => cx.store.set(keys::BACKS_UP, is_on),
        }
    }
}

pub fn backup_card(cx: &Context) -> Block {
    let last = match cx.store.get::<Date>(keys::LAST_BACKUP) {
        Some(date) => say!("last-backup", date = messages::current().long_date(*date)),
        None => say!("no-backup-yet"),
    };
    let is_on = backs_up(cx);
    Block::Card(vec![
        Block::Heading(say!("backup")),
        Block::Note(say!("about-backup")),
        Block::Text(last),
        Block::Buttons(vec![Button::new(say!("back-up"), Action::BackUp)]),
        Block::Controls(vec![Control::tick(say!("backs-up"), is_on, Action::SetBacksUp(!is_on))]),
        Block::Controls(vec![Control::files(say!("restore"), FileUse::Backup)]),
    ])
}

fn backs_up(cx: &Context) -> bool {
    cx.store.get::<bool>(keys::BACKS_UP).map_or(cx.environment.erases_storage, |is_on| *is_on)
}

pub fn back_up_if_wanted(cx: &mut Context) {
    if backs_up(cx) {
        back_up(cx);
        cx.tell(say!("backup-offered"));
    }
}

fn back_up(cx: &mut Context) {
    cx.store.set(keys::LAST_BACKUP, cx.today());
    save_backup(cx, |_| true);
}

/// Saves the values whose keys are wanted.
fn save_backup(cx: &mut Context, is_wanted: impl Fn(&str) -> bool) {
    let mut values = current_texts(&cx.store);
    values.retain(|key, _| is_wanted(key));
    let json = serde_json::to_string(&Backup { hangman_backup: VERSION, values });
    let name = say!("backup-name", date = cx.today().to_string());
    cx.effects.push(Effect::save(&name, "json", json.expect("a backup holds only texts")));
}

fn current_texts(store: &Store) -> BTreeMap<String, String> {
    let mut texts = store.texts();
    texts.retain(|key, _| !migration::is_earlier_key(key));
    texts
}
