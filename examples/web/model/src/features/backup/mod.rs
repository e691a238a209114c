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
use crate::ui::{
    Act, Block, Button, Context, Control, Effect, File, FileUse, Keeping, Route, messages,
};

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
    let mut blocks = vec![
        Block::Heading(say!("backup")),
        Block::Note(say!("about-backup")),
        Block::Text(last),
        Block::Buttons(vec![Button::new(say!("back-up"), Action::BackUp)]),
        Block::Controls(vec![Control::tick(say!("backs-up"), is_on, Action::SetBacksUp(!is_on))]),
    ];
    blocks.extend((!may_be_in_other_file(cx)).then(restore_control));
    Block::Card(blocks)
}

fn restore_control() -> Block {
    Block::Controls(vec![Control::files(say!("restore"), FileUse::Backup)])
}

/// Whether her lists may be in the storage of another copy of the page, since this one has none.
fn may_be_in_other_file(cx: &Context) -> bool {
    cx.environment.keeping == Keeping::PerFile && cx.store.teachers_keys().is_empty()
}

/// What the teacher's page begins with in a new copy of the page that has a storage of its own.
pub fn new_file_card(cx: &Context) -> Option<Block> {
    may_be_in_other_file(cx)
        .then(|| Block::Card(vec![Block::Text(say!("new-file")), restore_control()]))
}

/// Leads to Restore, on the first visit to a copy of the page that has a storage of its own.
pub fn offer_restore_in_new_file(cx: &mut Context) {
    let is_first_visit = cx.store.keys_after("").iter().all(|key| key == keys::MIGRATED);
    if cx.route == Route::FreePlay(None) && may_be_in_other_file(cx) && is_first_visit {
        cx.tell(say!("new-file"));
        cx.offer(say!("restore"), crate::ui::Action::Go(Route::Teacher));
    }
}

fn backs_up(cx: &Context) -> bool {
    let is_at_risk = cx.environment.keeping != Keeping::Lasting;
    cx.store.get::<bool>(keys::BACKS_UP).map_or(is_at_risk, |is_on| *is_on)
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
