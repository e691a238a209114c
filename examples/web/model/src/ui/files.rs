//! Files that the user has picked or dropped.

use crate::say;

/// A file from the user's device.
#[derive(Debug, Clone, PartialEq)]
pub struct File {
    /// Its name, with the extension.
    pub name: String,
    /// `None` if it could not be opened. No more than one byte over [`Self::MAX_BYTES`] is needed.
    pub bytes: Option<Vec<u8>>,
}

impl File {
    /// The size of the largest file of any kind that is read.
    pub const MAX_BYTES: usize = 20_000_000;

    /// The bytes, or else a message for the user.
    pub(crate) fn bytes_within(&self, limit: usize) -> Result<&[u8], String> {
        match &self.bytes {
            None => Err(say!("file-not-opened", name = &self.name)),
            Some(bytes) if bytes.len() > limit => {
                Err(say!("file-too-large", name = &self.name, megabytes = limit / 1_000_000))
            }
            Some(bytes) => Ok(bytes),
        }
    }
}

/// What picked files are for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileUse {
    /// A word list to import.
    WordList,
    /// A newer file for the list that shows.
    Update,
    /// A pupil's own work from another device.
    OwnWork,
    /// Results for the markbook.
    Results,
    /// A backup to restore.
    Backup,
    /// They were dropped on the page, so the view and their content decide.
    Dropped,
}
