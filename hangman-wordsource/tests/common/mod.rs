//! What the tests of word files share.
#![allow(dead_code, reason = "each test file uses a part")]

use std::fs;

use hangman_core::Entry;
use hangman_wordsource::{FileList, ListError, Options, Reason};
use tempfile::TempDir;

/// Each entry as word, clue and category, with `separator` between them.
pub fn rows(list: &FileList, separator: &str) -> Vec<String> {
    let row = |entry: Entry| {
        let cells =
            [entry.word, entry.clue.unwrap_or_default(), entry.category.unwrap_or_default()];
        cells.join(separator).trim_end_matches(separator).to_owned()
    };
    list.entries().map(row).collect()
}

pub fn options(set: impl Fn(&mut Options)) -> Options {
    let mut options = Options::default();
    set(&mut options);
    options
}

pub fn read_with(
    bytes: impl Into<Vec<u8>>,
    set: impl Fn(&mut Options),
) -> Result<FileList, ListError> {
    FileList::from_bytes(bytes, &options(set))
}

pub fn read(bytes: impl Into<Vec<u8>>) -> Result<FileList, ListError> {
    read_with(bytes, |_| {})
}

pub fn skips(list: &FileList) -> Vec<(usize, Reason)> {
    list.report().skipped.iter().map(|skipped| (skipped.line, skipped.reason)).collect()
}

/// Whether the feature that reads a file of this name is on.
pub fn is_readable(name: &str) -> bool {
    let features = [
        (&[".json", ".jsonl"][..], cfg!(feature = "json")),
        (&[".kvtml"], cfg!(feature = "kvtml")),
        (&[".xlsx", ".xls", ".ods"], cfg!(feature = "workbook")),
    ];
    features.iter().all(|(endings, is_on)| *is_on || !endings.iter().any(|end| name.ends_with(end)))
}

pub fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}
