//! Merging a backup into what is here. Nothing is lost by it, and nothing deleted comes back unasked.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use hangman_core::history::{Placements, Work};

use super::{Backup, VERSION, current_texts};
use crate::data::{Accepted, Column, Learner, List, SchoolClass, SetHomework};
use crate::say;
use crate::store::{History, Lineage, Store, Text, Value, class_key, is_document, keys, migration};
use crate::ui::{Act, Context, File, shown_title};

/// The most documents that a line of the report names.
const NAMED: usize = 10;

/// What a restore has done. The lists, homework and classes go by their names.
#[derive(Default)]
struct Report {
    added: Vec<String>,
    /// The backup's version came from the one that was here.
    brought_up_to_date: Vec<String>,
    /// The version here came from the backup's.
    newer_here: Vec<String>,
    both_kept: Vec<String>,
    results: usize,
    /// The names of what was deleted here, and the way to bring it back.
    deleted: Vec<String>,
    bring_back: BringBack,
}

/// Texts by their keys.
#[derive(Debug, Default, PartialEq)]
struct BringBack(BTreeMap<String, String>);

impl Act for BringBack {
    fn update(&self, cx: &mut Context) {
        for (key, text) in &self.0 {
            match Column::read(text) {
                Some(more) => _ = cx.store.put_back_results(&key[keys::RESULTS.len()..], more),
                None => cx.store.set_if_missing(key, Text(text.clone())),
            }
        }
    }
}

pub fn restore(cx: &mut Context, file: &File) {
    let values = match read_backup(file) {
        Ok(backup) => backup.values,
        Err(message) => return cx.tell(message),
    };
    let mut restored = Store::new(Rc::new(RefCell::new(values)));
    migration::migrate(&mut restored);
    migration::migrate_tab(&mut cx.tab_store, &mut restored);
    let lineage = restored.get_or_default::<Lineage>(keys::LINEAGE);
    let mut report = Report::default();
    cx.undoable(say!("restored"), |cx| {
        for (key, text) in current_texts(&restored) {
            if is_document(&key) {
                restore_document(cx, &key, &text, &lineage, &mut report);
            } else if let Some(column) = Column::read(&text) {
                restore_results(cx, &key, column, &mut report);
            } else if key != keys::LINEAGE {
                restore_other(cx, &key, text);
            }
        }
    });
    report.tell(cx);
}

fn read_backup(file: &File) -> Result<Backup, String> {
    match serde_json::from_slice::<Backup>(file.bytes_within(File::MAX_BYTES)?) {
        Ok(backup) if backup.hangman_backup <= VERSION => Ok(backup),
        Ok(_) => Err(say!("backup-too-new", name = &file.name)),
        Err(_) => Err(say!("not-a-backup", name = &file.name)),
    }
}

fn restore_document(
    cx: &mut Context,
    key: &str,
    text: &str,
    theirs: &Rc<Lineage>,
    report: &mut Report,
) {
    let ours = cx.store.get_or_default::<Lineage>(keys::LINEAGE);
    let name = name_in(text);
    match cx.store.get::<Text>(key).map(|own| own.0.clone()) {
        None if ours.has_document(key) => {
            report.deleted.push(name);
            report.bring_back.0.insert(key.into(), text.into());
            return;
        }
        None => {
            cx.store.set(key, Text(text.into()));
            report.added.push(name);
        }
        Some(own) if own == text => {}
        Some(_) if ours.has_version(key, text) => report.newer_here.push(name),
        Some(own) if theirs.has_version(key, &own) => {
            cx.store.set(key, Text(text.into()));
            report.brought_up_to_date.push(name);
        }
        Some(_) => {
            keep_as_copy(cx, key, text, say!("from-backup", name = &name));
            report.both_kept.push(name);
        }
    }
    let (key, text, theirs) = (key.to_owned(), text.to_owned(), theirs.clone());
    cx.store.change(keys::LINEAGE, move |ours: &mut Lineage| {
        ours.inherit(&key, &theirs);
        ours.add(&key, &text);
    });
}

fn name_in(document: &str) -> String {
    let list = || List::read(document).map(|list| list.title);
    let homework = || SetHomework::read(document).map(|set| set.homework.title.clone());
    let class = || SchoolClass::read(document).map(|class| class.name);
    shown_title(&list().or_else(homework).or_else(class).unwrap_or_default())
}

/// A homework's id is in links that were sent, so its other version becomes a list.
fn keep_as_copy(cx: &mut Context, key: &str, text: &str, name: String) {
    let id = cx.new_id();
    let of_homework = || SetHomework::read(text).map(|set| List::of_homework(&set.homework));
    if let Some(list) = List::read(text).or_else(of_homework) {
        cx.store.set_list(List { id, title: name, corrects: None, ..list });
    } else if let Some(class) = SchoolClass::read(text) {
        cx.store.set(&class_key(&id), SchoolClass { id: id.clone(), name, ..class });
    } else {
        // It is of a later version, or damaged.
        cx.store.set(&format!("{key}-{id}"), Text(text.into()));
    }
}

fn restore_results(cx: &mut Context, key: &str, column: Column, report: &mut Report) {
    let added = cx.store.add_results(&key[keys::RESULTS.len()..], column.clone());
    report.results += added.new + added.changed;
    if added.left_out > 0 {
        report.deleted.push(say!("results-on", count = added.left_out, title = &column.title));
        report.bring_back.0.insert(key.into(), column.write());
    }
}

/// Rounds and decisions are merged. Anything else is restored only if it is missing.
fn restore_other(cx: &mut Context, key: &str, text: String) {
    let is_merged = match key {
        keys::HISTORY => merge(cx, key, &text, History::merge),
        keys::PLACEMENTS => merge(cx, key, &text, Placements::merge),
        _ if key.starts_with(keys::ACCEPTED) => merge(cx, key, &text, Accepted::merge),
        keys::LEARNERS => merge(cx, key, &text, |own: &mut Vec<Learner>, other| {
            let new: Vec<Learner> =
                other.iter().filter(|one| !own.contains(one)).cloned().collect();
            own.extend(new);
        }),
        _ => merge(cx, key, &text, Work::merge),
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

impl Report {
    fn tell(self, cx: &mut Context) {
        let groups = [
            ("restore-added", &self.added),
            ("restore-newer", &self.brought_up_to_date),
            ("restore-kept", &self.newer_here),
            ("restore-both", &self.both_kept),
            ("restore-deleted", &self.deleted),
        ];
        let lines_before = cx.notice.lines.len();
        for (id, names) in groups.into_iter().filter(|(_, names)| !names.is_empty()) {
            let mut line = say!(id, names = names[..names.len().min(NAMED)].join(", "));
            if names.len() > NAMED {
                line = format!("{line} {}", say!("and-more", count = names.len() - NAMED));
            }
            cx.tell(line);
        }
        if self.results > 0 {
            cx.tell(say!("restore-results", count = self.results));
        }
        if cx.notice.lines.len() == lines_before {
            cx.tell(say!("restore-nothing"));
        }
        if !self.deleted.is_empty() {
            cx.offer(say!("put-back"), self.bring_back);
        }
    }
}
