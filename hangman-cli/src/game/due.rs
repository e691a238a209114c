//! Words that are due on a list other than the one being played.

use hangman_core::history::{Round, Subject, built_in_alphabet, each_filter};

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

/// A text as one argument for this system's shell.
fn quoted(text: &str) -> String {
    if cfg!(windows) {
        quoted_for_cmd(text)
    } else {
        shlex::try_quote(text).unwrap_or_default().into()
    }
}

/// cmd knows only double quotes. PowerShell takes those too.
fn quoted_for_cmd(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "-_.:\\/".contains(c));
    if is_plain { text.into() } else { format!("\"{}\"", text.replace('"', "\"\"")) }
}

#[cfg(test)]
mod tests {
    use super::quoted_for_cmd;

    #[test]
    fn cmd_gets_double_quotes_only_where_it_needs_them() {
        assert_eq!(quoted_for_cmd(r"C:\Listen\wörter.csv"), r"C:\Listen\wörter.csv");
        assert_eq!(quoted_for_cmd("Ada's Q&A.csv"), r#""Ada's Q&A.csv""#);
        assert_eq!(quoted_for_cmd(r#"the "a" words"#), r#""the ""a"" words""#);
    }
}
