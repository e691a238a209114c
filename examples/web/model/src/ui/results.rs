//! Finding pupils' work in the files that a user has picked.

use hangman_core::history::Work;
use hangman_results::{Reader, Skip};

use super::{File, messages};

/// Each pupil's work on each homework, and a message for whatever is not a result.
pub fn work_in_files(files: &[File]) -> (Vec<Work>, Vec<String>) {
    let (mut reader, mut errors) = (Reader::default(), Vec::new());
    for file in files {
        match file.bytes_within(File::MAX_BYTES) {
            Ok(bytes) => reader.read(&file.name, bytes),
            Err(message) => errors.push(message),
        }
    }
    let mut found = Vec::new();
    for work in reader.found {
        let pupil = work.pupil.clone();
        let mut parts = work.by_homework();
        parts.retain(|part| !part.answers().is_empty());
        if parts.is_empty() {
            reader.skipped.push((Skip::NoResults, pupil));
        }
        found.extend(parts);
    }
    errors.extend(reader.skipped.iter().map(|(why, name)| messages::current().skipped(*why, name)));
    (found, errors)
}

impl File {
    pub(crate) fn has_results(&self) -> bool {
        !work_in_files(std::slice::from_ref(self)).0.is_empty()
    }
}
