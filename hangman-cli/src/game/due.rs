//! Words that are due on a list other than the one being played.

use hangman_core::history::{Subject, built_in_alphabet};

use super::filters::each_filter;
use super::history_file::HistoryFile;

pub struct DueReview {
    pub subject: Subject,
    pub count: usize,
    /// The command line that starts the review, in the folder of its word files.
    pub command: String,
}

impl DueReview {
    pub(super) fn new(subject: Subject, count: usize, history: &HistoryFile) -> Self {
        let mut words = vec!["hangman".to_owned()];
        match built_in_alphabet(&subject.list).and_then(|alphabet| alphabet.code()) {
            Some(code) => words.push(format!("--lang {code}")),
            None => words.extend(subject.list.split(" + ").map(quoted)),
        }
        for (option, value) in each_filter(&subject.filters) {
            words.push(quoted(&format!("--{option}")));
            if !value.is_empty() {
                words.push(quoted(value.trim_matches('"')));
            }
        }
        if HistoryFile::of_user().as_ref() != Some(history) {
            words.push(format!("--history {}", quoted(&history.path().to_string_lossy())));
        }
        words.push("--review".into());
        Self { subject, count, command: words.join(" ") }
    }
}

/// As one argument for a shell.
fn quoted(text: &str) -> String {
    shlex::try_quote(text).unwrap_or_default().into()
}
