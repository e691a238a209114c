//! Words that are due on a list other than the one being played.

use hangman_core::history::{Round, Subject, built_in_alphabet};

use super::filters::each_filter;
use super::history_file::HistoryFile;
use super::origin::Origin;

pub struct DueReview {
    pub subject: Subject,
    pub count: usize,
    /// The names of its word files.
    pub files: Vec<String>,
    /// The command line that starts the review, in the folder of its word files.
    pub command: String,
}

impl DueReview {
    pub(super) fn new(
        subject: Subject,
        count: usize,
        rounds: &[Round],
        history: &HistoryFile,
    ) -> Self {
        let last = rounds.iter().rfind(|round| round.list == subject.list);
        let files = match last.and_then(Origin::of_round) {
            Some(origin) => origin.files,
            None => subject.list.split(" + ").map(String::from).collect(),
        };
        let mut words = vec!["hangman".to_owned()];
        match built_in_alphabet(&subject.list).and_then(|alphabet| alphabet.code()) {
            Some(code) => words.push(format!("--lang {code}")),
            None => words.extend(files.iter().map(|name| quoted(name))),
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
        Self { subject, count, files, command: words.join(" ") }
    }
}

/// As one argument for a shell.
fn quoted(text: &str) -> String {
    shlex::try_quote(text).unwrap_or_default().into()
}
