//! The word list that the command line asks for.

use anyhow::{Result, anyhow};
use hangman_core::{Alphabet, WordError, WordSource};
use hangman_wordsource::{Criterion, Entries, FileList, FixedList, ListError, Problem, Reason};

use crate::args::{ListArgs, wrong_usage};
use crate::phrases::counted;

pub enum List {
    BuiltIn(FixedList),
    File(FileList),
}

impl List {
    pub fn open(args: &ListArgs) -> Result<Self> {
        let list = match &args.words {
            None => FixedList::built_in(&args.options()).map(Self::BuiltIn),
            Some(path) => FileList::open_with(path, &args.options()).map(Self::File),
        };
        list.map_err(with_advice)
    }

    pub fn entries(&self) -> Entries<'_> {
        match self {
            Self::BuiltIn(list) => list.entries(),
            Self::File(list) => list.entries(),
        }
    }

    pub fn alphabet(&self) -> Alphabet {
        match self {
            Self::BuiltIn(list) => list.alphabet(),
            Self::File(list) => list.alphabet(),
        }
    }

    pub fn into_source(self, seed: Option<u64>) -> Box<dyn WordSource> {
        match (self, seed) {
            (Self::BuiltIn(list), None) => Box::new(list),
            (Self::BuiltIn(list), Some(seed)) => Box::new(list.with_seed(seed)),
            (Self::File(list), None) => Box::new(list),
            (Self::File(list), Some(seed)) => Box::new(list.with_seed(seed)),
        }
    }

    /// What was guessed, and the option that settles it.
    pub fn guesses(&self, args: &ListArgs) -> Vec<String> {
        let mut notes = Vec::new();
        if let Self::File(list) = self
            && list.encoding_is_guessed()
        {
            let name = list.encoding();
            notes.push(format!(
                "guessed the encoding {name}; if letters look wrong, give --encoding"
            ));
        }
        notes.extend(alphabet_note(&self.alphabet()).filter(|_| args.alphabet().is_none()));
        notes
    }

    /// What to say before using the list: the guesses, and whether a small list has lost lines.
    pub fn notes(&self, args: &ListArgs) -> Vec<String> {
        let is_large = matches!(self, Self::File(list) if list.is_large());
        let skipped = if is_large { 0 } else { self.entries().into_report().skipped_count() };
        let mut notes = self.guesses(args);
        if skipped > 0 {
            let file = args.words.as_ref().map(|path| format!(" {}", path.display()));
            let (count, file) = (counted(skipped, "entry", "entries"), file.unwrap_or_default());
            notes.push(format!("skipped {count}; `hangman words{file}` tells which and why"));
        }
        notes
    }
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
        Problem::UnknownEncoding(_) => return wrong_usage(error.problem()).into(),
        Problem::NothingLeft(Criterion::Plain) => "drop --plain",
        Problem::NothingLeft(Criterion::MinLength) => "lower --min-length",
        Problem::NothingLeft(Criterion::MaxLength) => "raise --max-length",
        Problem::NothingLeft(Criterion::Difficulty) => "try another --difficulty",
        Problem::UnknownCategory { .. } => "check --category",
        Problem::NoSuchColumn(_) => "check --column and --format",
        Problem::NothingUsable(example) => match example.reason {
            Reason::Unplayable(WordError::NotInAlphabet(_)) => "give --lang or --alphabet",
            Reason::BadBytes => "give --encoding",
            Reason::NoWord => "give --column",
            _ => return error.into(),
        },
        _ => return error.into(),
    };
    anyhow!("{error} ({advice})")
}
