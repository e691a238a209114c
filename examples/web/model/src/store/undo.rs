//! Recording what an action changes, so that it can be put back.

use std::collections::BTreeMap;

use flate2::Crc;

use super::{Store, Text, keys};

/// The starts of the keys whose every change can be undone: all that a teacher makes or collects.
const ALWAYS_RECORDED: [&str; 6] =
    [keys::LIST, keys::SET_HOMEWORK, keys::CLASS, keys::RESULTS, keys::PLACEMENTS, keys::ACCEPTED];

/// The text of some keys. `None` stands for no value.
pub type Texts = BTreeMap<String, Option<String>>;

/// The changes of one action.
#[derive(Default)]
pub struct Recording {
    /// Whether the changes to any other key are recorded too.
    pub takes_all: bool,
    before: Texts,
}

impl Store {
    pub(super) fn record(&mut self, key: &str) {
        let Some(recording) = &self.recording else { return };
        if (recording.takes_all || is_teachers(key)) && !recording.before.contains_key(key) {
            let before = self.text(key);
            self.recording.get_or_insert_default().before.insert(key.into(), before);
        }
    }

    /// Ends the recording, and returns what the changed keys held before it.
    pub fn stop_recording(&mut self) -> Texts {
        let mut before = self.recording.take().unwrap_or_default().before;
        before.retain(|key, text| *text != self.text(key));
        before
    }

    /// The keys of all that a teacher has made or collected.
    pub fn teachers_keys(&self) -> Vec<String> {
        self.keys_after("").into_iter().filter(|key| is_teachers(key)).collect()
    }

    /// A checksum of what a key holds now.
    pub fn checksum_at(&self, key: &str) -> u32 {
        checksum(&self.text(key).unwrap_or_default())
    }

    pub fn put_back(&mut self, texts: &Texts) {
        for (key, text) in texts {
            match text {
                Some(text) => self.set(key, Text(text.clone())),
                None => self.remove::<Text>(key),
            }
        }
    }
}

/// Whether a key holds something that a teacher has made or collected.
pub fn is_teachers(key: &str) -> bool {
    ALWAYS_RECORDED.iter().any(|start| key.starts_with(start))
}

pub fn checksum(text: &str) -> u32 {
    let mut crc = Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}
