//! Which versions the teacher's lists, homework and classes have come from. With that, a restore
//! can tell a newer version from a different one, whatever two computers' clocks say.

use std::collections::{BTreeMap, BTreeSet};

use flate2::Crc;
use serde::{Deserialize, Serialize};

use super::{Json, Store, Value, keys};

/// The starts of the keys of those documents.
const DOCUMENTS: [&str; 3] = [keys::LIST, keys::SET_HOMEWORK, keys::CLASS];

/// For each key, the checksums of the versions that have gone into a backup or come out of one.
/// A key stays when its document is deleted.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lineage(BTreeMap<String, BTreeSet<u32>>);

impl Json for Lineage {}

impl Lineage {
    pub fn add(&mut self, key: &str, text: &str) {
        self.0.entry(key.into()).or_default().insert(checksum(text));
    }

    /// Adds the versions of one document that another lineage has.
    pub fn inherit(&mut self, key: &str, other: &Self) {
        self.0.entry(key.into()).or_default().extend(other.0.get(key).into_iter().flatten());
    }

    pub fn has_version(&self, key: &str, text: &str) -> bool {
        self.0.get(key).is_some_and(|versions| versions.contains(&checksum(text)))
    }

    pub fn has_document(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }
}

impl Store {
    /// Notes that it was here, so that a backup does not bring it back unasked.
    pub fn delete_document<T: Value>(&mut self, key: &str) {
        if self.get::<T>(key).is_some() {
            let own_key = key.to_owned();
            self.change(keys::LINEAGE, move |own: &mut Lineage| {
                _ = own.0.entry(own_key.clone()).or_default()
            });
            self.remove::<T>(key);
        }
    }
}

pub fn is_document(key: &str) -> bool {
    DOCUMENTS.iter().any(|start| key.starts_with(start))
}

pub fn checksum(text: &str) -> u32 {
    let mut crc = Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}
