//! Recording changes to the stored values, and taking them back.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value as Tree;

use super::{Json, Store, Text, Value};
use crate::data::Column;

/// What an action has done to one value. `None` stands for no value.
#[derive(Clone, Serialize, Deserialize)]
pub struct Change {
    key: String,
    before: Option<String>,
    after: Option<String>,
}

impl Json for Vec<Change> {}

impl Store {
    pub fn start_recording(&mut self) {
        self.recorded = Some(BTreeMap::new());
    }

    pub(super) fn record(&mut self, key: &str) {
        let before = self.recorded.as_ref().map(|_| self.text(key));
        if let (Some(recorded), Some(before)) = (&mut self.recorded, before) {
            recorded.entry(key.into()).or_insert(before);
        }
    }

    pub fn stop_recording(&mut self) -> Vec<Change> {
        let recorded = self.recorded.take().unwrap_or_default().into_iter();
        let changes = recorded.map(|(key, before)| Change { after: self.text(&key), key, before });
        changes.filter(|change| change.before != change.after).collect()
    }

    /// Takes changes back. What has been done to the same values since stays.
    pub fn undo(&mut self, changes: &[Change]) {
        for Change { key, before, after } in changes {
            let now = self.text(key);
            let text = match (before, after, &now) {
                _ if now == *after => before.clone(),
                (Some(before), Some(after), Some(now)) => {
                    reverted(before, after, now).or(Some(now.clone()))
                }
                _ => now,
            };
            match text {
                Some(text) => self.set(key, Text(text)),
                None => self.remove::<Text>(key),
            }
        }
    }
}

/// The text of a value that has changed again since. `None` if the changes cannot be told apart.
fn reverted(before: &str, after: &str, now: &str) -> Option<String> {
    // A column's answers are packed, so they cannot be compared part by part.
    if let (Some(before), Some(after), Some(mut now)) =
        (Column::read(before), Column::read(after), Column::read(now))
    {
        let mut removed = before;
        removed.marks.retain(|learner, _| !after.marks.contains_key(learner));
        now.removed.retain(|learner| !removed.marks.contains_key(learner));
        now.add(&removed);
        return Some(now.write());
    }
    Some(revert(&before.parse().ok()?, &after.parse().ok()?, &now.parse().ok()?).to_string())
}

/// Every part that is still as it was `after` the change becomes what it was `before`.
fn revert(before: &Tree, after: &Tree, now: &Tree) -> Tree {
    match (before, after, now) {
        _ if now == after => before.clone(),
        _ if before == after => now.clone(),
        (Tree::Object(old), Tree::Object(_), Tree::Object(new)) => {
            let keys: BTreeSet<&String> = old.keys().chain(new.keys()).collect();
            let part = |key: &String| (key.clone(), revert(&before[key], &after[key], &now[key]));
            Tree::Object(keys.into_iter().map(part).filter(|(_, own)| !own.is_null()).collect())
        }
        (Tree::Array(before), Tree::Array(after), Tree::Array(now))
            if before.iter().chain(now).all(|item| !item["id"].is_null()) =>
        {
            Tree::Array(revert_items(before, after, now))
        }
        _ => now.clone(),
    }
}

/// The same for items with ids, such as rows. Those that have been added since come last.
fn revert_items(before: &[Tree], after: &[Tree], now: &[Tree]) -> Vec<Tree> {
    let id = |item: &Tree| item["id"].to_string();
    let versions = [before, after, now]
        .map(|items| items.iter().map(|item| (id(item), item)).collect::<HashMap<_, _>>());
    let mut seen = HashSet::new();
    let ids = before.iter().chain(now).map(id).filter(|id| seen.insert(id.clone()));
    let reverted = ids.map(|id| {
        let [before, after, now] =
            [0, 1, 2].map(|at| *versions[at].get(&id).unwrap_or(&&Tree::Null));
        revert(before, after, now)
    });
    reverted.filter(|item| !item.is_null()).collect()
}
