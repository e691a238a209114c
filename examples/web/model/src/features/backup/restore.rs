//! Comparing a backup with what is here, and restoring it as she chooses.

use std::cell::RefCell;
use std::rc::Rc;

use hangman_core::history::{Placements, Work};

use super::document::Document;
use super::{Backup, VERSION, current_texts};
use crate::data::{Accepted, Cache, Learner, MarksColumn};
use crate::say;
use crate::store::{History, Json, Store, Text, Value, keys, migration};
use crate::ui::{Act, Block, Button, Compared, Context, File, Keep, Page, Route, comparison};

impl Json for Backup {}

#[derive(Debug, PartialEq)]
enum Action {
    Restore,
    Cancel,
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        if let Some(backup) = pending_backup(cx).filter(|_| *self == Self::Restore) {
            cx.undoable(say!("restored"), |cx| restore(cx, &backup));
        }
        cx.tab_store.remove::<Backup>(keys::RESTORING);
        cx.forget_choices();
        cx.redirect(Route::Teacher);
    }
}

pub fn start_restore(cx: &mut Context, file: &File) {
    let backup = match read_backup(file) {
        Ok(backup) => backup,
        Err(message) => return cx.tell(message),
    };
    let mut restored = Store::new(Rc::new(RefCell::new(backup.values)));
    migration::migrate(&mut restored);
    migration::migrate_tab(&mut cx.tab_store, &mut restored);
    cx.tab_store
        .set(keys::RESTORING, Backup { hangman_backup: VERSION, values: current_texts(&restored) });
    cx.forget_choices();
    cx.go(Route::Restore);
}

fn read_backup(file: &File) -> Result<Backup, String> {
    match serde_json::from_slice::<Backup>(file.bytes_within(File::MAX_BYTES)?) {
        Ok(backup) if backup.hangman_backup <= VERSION => Ok(backup),
        Ok(_) => Err(say!("backup-too-new", name = &file.name)),
        Err(_) => Err(say!("not-a-backup", name = &file.name)),
    }
}

/// What the backup that is being restored holds.
fn pending_backup(cx: &Context) -> Option<Rc<Store>> {
    thread_local!(static LAST: Cache<Rc<Backup>, Rc<Store>> = Cache::default());
    let backup = cx.tab_store.get::<Backup>(keys::RESTORING)?;
    let open = || Store::new(Rc::new(RefCell::new(backup.values.clone()))).into();
    Some(LAST.with(|last| last.get(backup.clone(), open)))
}

/// Each document of the backup that is not here as it is. What is missing is to be added, and what
/// differs is to be kept in both versions, unless that was done before.
fn differences(cx: &Context, backup: &Store) -> Vec<(Document, Compared)> {
    let here = Document::all_in(&cx.store);
    let compare = |(key, theirs): (String, Document)| {
        let mut texts = vec![theirs.kind_and_name()];
        let (options, suggested) = match Document::at(&cx.store, &key) {
            Some(mine) if mine.is_same_as(&theirs) => return None,
            Some(mine) => {
                texts.push(say!("version-here", about = mine.beside(&theirs, cx)));
                texts.push(say!("version-in-backup", about = theirs.beside(&mine, cx)));
                let copy = theirs.copy(String::new(), cx);
                let has_copy = here.iter().any(|(_, document)| document.is_same_as(&copy));
                let options = vec![
                    (Keep::Mine, "keep-mine"),
                    (Keep::Theirs, "take-from-backup"),
                    (Keep::Both, "keep-both"),
                ];
                (options, if has_copy { Keep::Mine } else { Keep::Both })
            }
            None => {
                texts.push(say!("only-in-backup", about = theirs.last_edit(cx)));
                (vec![(Keep::Mine, "leave-it-out"), (Keep::Theirs, "add")], Keep::Theirs)
            }
        };
        let options = options.into_iter().map(|(keep, id)| (keep, say!(id))).collect();
        Some((theirs, Compared { key, texts, options, suggested }))
    };
    Document::all_in(backup).into_iter().filter_map(compare).collect()
}

/// `None` if no backup has been picked.
pub fn restore_page(cx: &Context) -> Option<Page> {
    let compared = differences(cx, &*pending_backup(cx)?).into_iter().map(|(_, compared)| compared);
    let buttons = [
        Button::new(say!("restore-these"), Action::Restore).main(),
        Button::new(say!("button-cancel"), Action::Cancel),
    ];
    let blocks =
        [vec![Block::Note(say!("about-restore"))], comparison(cx, compared.collect(), buttons)];
    Some(Page::sheet(say!("restore"), blocks.concat()))
}

fn restore(cx: &mut Context, backup: &Store) {
    for (theirs, Compared { key, suggested, .. }) in differences(cx, backup) {
        match Keep::chosen(&cx.choices(), &key).unwrap_or(suggested) {
            Keep::Mine => {}
            Keep::Theirs => theirs.store_in(&mut cx.store),
            Keep::Both => theirs.copy(cx.new_id(), cx).store_in(&mut cx.store),
        }
    }
    // Keys come in order, so the accepted answers are there before the results that they change.
    for (key, text) in backup.texts() {
        if Document::at(backup, key.trim_end_matches('~')).is_none()
            && !merge_facts(&mut cx.store, &key, &text)
        {
            cx.store.set_if_missing(&key, Text(text));
        }
    }
}

/// Merges results, rounds and the teacher's rulings. Returns `false` if the text is none of those.
fn merge_facts(store: &mut Store, key: &str, text: &str) -> bool {
    let key = key.trim_end_matches('~');
    match key.split_at(key.find('/').map_or(key.len(), |slash| slash + 1)) {
        (keys::RESULTS, homework) => {
            MarksColumn::read(text).map(|more| store.put_back_results(homework, more)).is_some()
        }
        (keys::ACCEPTED, _) => merge(store, key, text, Accepted::merge),
        (keys::PLACEMENTS, _) => merge(store, key, text, Placements::merge),
        (keys::HISTORY, _) => merge(store, key, text, History::merge),
        (keys::LEARNERS, _) => merge(store, key, text, |own: &mut Vec<Learner>, other| {
            let new: Vec<Learner> =
                other.iter().filter(|one| !own.contains(one)).cloned().collect();
            own.extend(new);
        }),
        _ => merge(store, key, text, Work::merge),
    }
}

/// Returns `false` if the text cannot be read.
fn merge<T: Value>(store: &mut Store, key: &str, text: &str, merge: fn(&mut T, &T)) -> bool {
    let Some(restored) = T::read(text) else { return false };
    store.update(key, move |own: Option<T>| {
        let Some(mut own) = own else { return Some(restored.clone()) };
        merge(&mut own, &restored);
        Some(own)
    });
    true
}
