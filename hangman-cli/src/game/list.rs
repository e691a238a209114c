//! The word list that the command line asks for.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use hangman_core::{Alphabet, WordError, WordSource};
use hangman_wordsource::{
    Criterion, FileList, FixedList, ListError, Options, Part, Problem, Reason, Report,
};

use crate::messages::phrases::counted;
use crate::system::output::wrong_usage;

pub struct List {
    pub words: FixedList,
    /// How they were read, unless they are built in.
    pub file: Option<FileList>,
    paths: Vec<PathBuf>,
    is_alphabet_guessed: bool,
}

impl List {
    /// With no paths, the built-in list.
    pub fn open(paths: &[PathBuf], options: &Options) -> Result<Self> {
        let file = (!paths.is_empty())
            .then(|| FileList::open_all(paths, options))
            .transpose()
            .map_err(with_advice)?;
        let words = match &file {
            Some(file) => file.clone().into(),
            None => FixedList::built_in(options).map_err(with_advice)?,
        };
        Ok(Self {
            words,
            file,
            paths: paths.into(),
            is_alphabet_guessed: options.alphabet.is_none(),
        })
    }

    /// What was guessed, and the option that settles it.
    pub fn guesses(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(list) = &self.file {
            notes.extend(list.left_out().iter().map(|error| format!("left out {error}")));
            notes.extend(list.parts().iter().flat_map(guesses_about));
        }
        notes.extend(alphabet_note(&self.words.alphabet()).filter(|_| self.is_alphabet_guessed));
        notes
    }

    /// What to say before using the list: the guesses, and whether it has lost lines.
    pub fn notes(&self) -> Vec<String> {
        let report =
            self.file.as_ref().map_or_else(|| self.words.report(), FileList::sample_report);
        let is_sample = self.file.as_ref().is_some_and(FileList::is_large);
        let files: String = self.paths.iter().map(|path| format!(" {}", path.display())).collect();
        let advice = format!("`hangman words{files}` tells which and why");
        let skipped = report.skipped_count();
        let mut notes = self.guesses();
        if let Some(note) = mostly_skipped(&report) {
            notes.push(format!("{note}; {advice}"));
        } else if skipped > 0 && !is_sample {
            notes.push(format!("skipped {}; {advice}", counted(skipped, "entry", "entries")));
        }
        notes
    }
}

fn guesses_about(part: &Part) -> Vec<String> {
    let encoding = part.encoding_is_guessed.then(|| {
        format!("guessed the encoding {}; if letters look wrong, give --encoding", part.encoding)
    });
    let columns = part.guessed_columns.map(|columns| {
        let roles = [("word", Some(columns.word)), ("clue", columns.clue), ("category", columns.category)];
        let roles = roles.iter().filter_map(|(role, number)| Some(format!("{} {role}", (*number)?)));
        let roles = Vec::from_iter(roles).join(", ");
        format!("guessed the columns: {roles}; --column, --clue-column and --category-column change that")
    });
    let name = part.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
    encoding.into_iter().chain(columns).map(|note| format!("{name}{note}")).collect()
}

/// A warning with the commonest reason, if more was skipped than was read.
pub fn mostly_skipped(report: &Report) -> Option<String> {
    let (reason, _) = report.skipped_by_reason.iter().max_by_key(|(_, count)| count)?;
    let is_most = report.skipped_count() > report.usable + report.filtered_out;
    is_most.then(|| format!("most of the list was skipped (commonest reason: {reason})"))
}

/// What to say about an alphabet that was chosen for the user. Nothing for English.
pub fn alphabet_note(alphabet: &Alphabet) -> Option<String> {
    match alphabet.name().zip(alphabet.code()) {
        Some((_, "en")) => None,
        Some((name, code)) => Some(format!("using the {name} alphabet (--lang {code})")),
        None => Some(format!("no --lang fits this list, so using --alphabet {alphabet}")),
    }
}

/// Adds the option that would help.
fn with_advice(error: ListError) -> anyhow::Error {
    let advice = match error.problem() {
        Problem::UnknownEncoding(_) => return wrong_usage(error.problem()),
        Problem::NothingLeft(Criterion::Plain) => "drop --plain",
        Problem::NothingLeft(Criterion::MinLength) => "lower --min-length",
        Problem::NothingLeft(Criterion::MaxLength) => "raise --max-length",
        Problem::NothingLeft(Criterion::Difficulty) => "try another --difficulty",
        Problem::UnknownCategory { .. } | Problem::AmbiguousCategory { .. } => "check --category",
        Problem::NoSuchColumn(_) => "check the column options, --separator and --format",
        Problem::NothingUsable(example) => match example.reason {
            Reason::Unplayable(WordError::NotInAlphabet(_)) => "give --lang or --alphabet",
            Reason::BadBytes => "give --encoding",
            Reason::Markup => "--format lines takes each line as it is",
            Reason::NoWord => "give --column",
            _ => return anyhow!("{error}"),
        },
        _ => return anyhow!("{error}"),
    };
    anyhow!("{error} ({advice})")
}
