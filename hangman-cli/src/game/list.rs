//! The word list that the command line asks for.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use hangman_core::history::built_in_list;
use hangman_core::solver::Solver;
use hangman_core::{Alphabet, Hangman, Rules, WordError, WordSource};
use hangman_wordsource::{
    Column, Criterion, FileList, Filter, FixedList, Format, ListError, Options, Part, Problem,
    Reason,
};

use super::note::{ListDoubt, Note};
use super::origin::Origin;
use crate::system::output::wrong_usage;

/// Where systems keep an English dictionary, if they have one. The first may be in any language.
const DICTIONARIES: [&str; 3] = [
    "/usr/share/dict/words",
    "/usr/share/dict/american-english",
    "/usr/share/dict/british-english",
];

#[derive(Clone)]
pub struct List {
    pub words: FixedList,
    /// How they were read, unless they are built in.
    pub file: Option<FileList>,
    paths: Vec<PathBuf>,
    options: Options,
}

impl List {
    /// With no paths, the built-in list.
    pub fn open(paths: &[PathBuf], options: &Options) -> Result<Self> {
        let (words, file) = if paths.is_empty() {
            (built_in(options)?, None)
        } else {
            let file = FileList::open_all(paths, options).map_err(with_advice)?;
            (file.clone().into(), Some(file))
        };
        Ok(Self { words, file, paths: paths.into(), options: options.clone() })
    }

    /// The built-in list that goes best with an alphabet.
    pub fn built_in_for(alphabet: Option<&Alphabet>) -> Result<Self> {
        let mut options = Options::default();
        options.alphabet = alphabet.cloned();
        Self::open(&[], &options).or_else(|_| Self::open(&[], &Options::default()))
    }

    pub fn filter(&self) -> &Filter {
        &self.options.filter
    }

    /// This list's words with another filter.
    pub fn filtered(&self, filter: Filter) -> Result<Self> {
        let mut list = Self { words: self.words.filtered(&filter)?, ..self.clone() };
        list.options.filter = filter;
        Ok(list)
    }

    pub fn is_large(&self) -> bool {
        self.file.as_ref().is_some_and(FileList::is_large)
    }

    pub fn is_reversed(&self) -> bool {
        self.options.reverse
    }

    /// This list with words and clues in each other's places. Its files are read again.
    pub fn reversed(&self) -> Result<Self> {
        let can_be_read_again = self.paths.iter().all(|path| path.is_file() || path.is_dir());
        ensure!(can_be_read_again, "a pipe can be read only once");
        let mut options = self.options.clone();
        options.reverse = !options.reverse;
        // The other side of a word file may be in another language.
        options.alphabet = options.alphabet.filter(|_| self.paths.is_empty());
        Self::open(&self.paths, &options)
    }

    /// The plain words of the system's English dictionary, and its path. The computer guesses
    /// with it in place of the built-in English list, which rarely has a person's word.
    pub fn system_dictionary(&self) -> Option<(Self, &'static str)> {
        let is_english = |list: &Self| list.words.alphabet() == Alphabet::default();
        if self.file.is_some() || !is_english(self) || self.filter().category.is_some() {
            return None;
        }
        let mut options = Options::default();
        options.filter = self.filter().clone();
        options.filter.plain = true;
        let open = |path: &'static str| {
            Some((Self::open(&[path.into()], &options).ok().filter(is_english)?, path))
        };
        DICTIONARIES.into_iter().find_map(open)
    }

    pub fn rules(&self, tries: usize, has_strict_accents: bool) -> Result<Rules> {
        let alphabet = self.words.alphabet();
        let alphabet = if has_strict_accents { alphabet.with_strict_accents() } else { alphabet };
        Ok(Rules::new(alphabet).with_tries(tries)?)
    }

    /// Whether many of its first words have a tile of several letters or signs, as in Hindi or Korean.
    pub fn has_compound_tiles(&self) -> bool {
        let alphabet = self.words.alphabet();
        let is_compound = |word: &String| {
            let sitting = Hangman::with_rules(&**word, Rules::new(alphabet.clone()));
            sitting.is_ok_and(|sitting| sitting.view().tiles.len() < word.chars().count())
                || alphabet.length_of(word) < alphabet.letters_in(word).len()
        };
        let words: Vec<String> = self.words.entries().take(100).map(|entry| entry.word).collect();
        3 * words.iter().filter(|word| is_compound(word)).count() > words.len()
    }

    pub fn solver(&self, rules: Rules) -> Solver {
        if !self.is_large() {
            return Solver::new(self.words.entries().map(|entry| entry.word), rules);
        }
        let words = self.words.clone();
        let of_length =
            move |length| words.entries().of_length(length).map(|entry| entry.word).collect();
        Solver::on_demand(of_length, rules)
    }

    /// The names of its files, wherever they lie, or that of the built-in list.
    pub fn name(&self) -> String {
        match self.origin() {
            Some(origin) => origin.files.join(" + "),
            None => built_in_list(language_of(&self.options).unwrap_or("en")),
        }
    }

    /// `None` for a built-in list.
    pub fn origin(&self) -> Option<Origin> {
        let paths = self.whole_paths();
        let names: BTreeSet<String> = paths.iter().map(|path| last_part(path)).collect();
        (!paths.is_empty()).then(|| Origin::of_files(&paths, names.into_iter().collect()))
    }

    /// The name of the folder that it lies in.
    pub fn folder(&self) -> String {
        self.whole_paths().first().and_then(|path| path.parent()).map(last_part).unwrap_or_default()
    }

    fn whole_paths(&self) -> Vec<PathBuf> {
        let whole = |path: &PathBuf| {
            let path = path::absolute(path).unwrap_or_else(|_| path.clone());
            let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
            folder.zip(path.file_name()).map_or(path.clone(), |(folder, name)| folder.join(name))
        };
        self.paths.iter().map(whole).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The options that choose its words, written the same way however they were typed. Then come
    /// the same options with each other name for the column, as earlier rounds may have them.
    pub fn filters(&self) -> Vec<String> {
        let filter = &self.options.filter;
        let mut categories = BTreeSet::new();
        if filter.category.is_some() {
            categories.extend(
                self.words.entries().filter_map(|entry| Some(entry.category?.to_lowercase())),
            );
        }
        let others = [
            filter.plain.then(|| "--plain".into()),
            filter.min_length.map(|length| format!("--min-length {length}")),
            filter.max_length.map(|length| format!("--max-length {length}")),
            filter.difficulty.map(|level| format!("--difficulty {level}")),
            self.options.reverse.then(|| "--reverse".into()),
        ];
        let written = |column: Option<&Column>| {
            let mut options: Vec<_> =
                categories.iter().map(|name| format!("--category {name}")).collect();
            options.extend(column.map(|column| format!("--column {column}").to_lowercase()));
            options.extend(others.iter().flatten().cloned());
            options.join(" ")
        };
        match &self.names_of_column()[..] {
            [] => vec![written(None)],
            names => names.iter().map(Some).map(written).collect(),
        }
    }

    /// The column that was asked for: by its header, by its number, and as it was typed.
    fn names_of_column(&self) -> Vec<Column> {
        let Some(typed) = self.options.column.clone() else { return Vec::new() };
        let mut names = Vec::new();
        if let Some(table) = self.file.as_ref().and_then(|file| file.parts()[0].table.as_ref()) {
            let header = table.header.get(table.roles.word - 1).filter(|name| !name.is_empty());
            names.extend(header.cloned().map(Column::Name));
            names.push(Column::Number(table.roles.word));
        }
        names.push(typed);
        names
    }

    /// Whether its words chose an alphabet other than the English one, which no header or file named.
    pub fn has_guessed_alphabet(&self) -> bool {
        let alphabet = self.words.alphabet();
        let names_it =
            |part: &Part| part.language.is_some() && part.language.as_deref() == alphabet.code();
        let is_named = self.file.as_ref().is_some_and(|file| file.parts().iter().all(names_it));
        self.options.alphabet.is_none() && !is_named && alphabet != Alphabet::default()
    }

    /// What to say before using the list.
    pub fn note(&self) -> Option<Note> {
        let Some(file) = &self.file else {
            return language_of(&self.options).is_none().then_some(Note::NoList);
        };
        let any_part = |test: fn(&Part) -> bool| file.parts().iter().any(test);
        let report = file.sample_report();
        let skipped = report.skipped_count();
        let is_mostly_skipped = skipped > report.usable + report.filtered_out;
        let taken = file.parts().iter().find_map(headers_taken).unwrap_or_default();
        let doubts = [
            (ListDoubt::Taken(taken.clone()), !taken.is_empty()),
            (ListDoubt::Dictionary, any_part(|part| part.format == Format::Hunspell)),
            (ListDoubt::MostlySkipped, is_mostly_skipped),
            // Of a large list, only a sample was counted.
            (ListDoubt::Skipped(skipped), skipped > 0 && !is_mostly_skipped && !file.is_large()),
            (
                ListDoubt::Entries(report.doubtful.len()),
                !report.doubtful.is_empty() && !file.is_large(),
            ),
            (ListDoubt::LeftOut, !file.left_out().is_empty()),
            (ListDoubt::Hidden, any_part(|part| part.hidden_rows + part.hidden_columns > 0)),
            (ListDoubt::Encoding, any_part(|part| part.encoding_is_guessed)),
            (
                ListDoubt::Columns,
                taken.is_empty() && any_part(|part| part.guessed_columns.is_some()),
            ),
            (ListDoubt::Alphabet, self.has_guessed_alphabet()),
        ];
        let doubts: Vec<_> =
            doubts.into_iter().filter(|(_, applies)| *applies).map(|row| row.0).collect();
        (!doubts.is_empty()).then_some(Note::Doubts(doubts))
    }
}

/// The headers of the word and the clue, if a column is left out that could have held the words.
fn headers_taken(part: &Part) -> Option<Vec<String>> {
    let table = part.table.as_ref().filter(|table| table.has_other_words)?;
    let header =
        |number: usize| table.header.get(number - 1).filter(|name| !name.is_empty()).cloned();
    [table.roles.word].into_iter().chain(table.roles.clue).map(header).collect()
}

fn last_part(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

/// The code of the built-in list for the options' alphabet, if there is one.
fn language_of(options: &Options) -> Option<&'static str> {
    let code = options.alphabet.as_ref().map_or(Some("en"), Alphabet::code)?;
    FixedList::languages().find(|&built_in| built_in == code)
}

/// For an alphabet with no list, the English one, if it can be played in that.
fn built_in(options: &Options) -> Result<FixedList> {
    FixedList::in_language(language_of(options).unwrap_or("en"), options).map_err(|error| {
        match error.problem() {
            Problem::NothingUsable(_) => {
                anyhow!("no words are built in for this alphabet; give your own with --words")
            }
            _ => with_advice(error),
        }
    })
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
            Reason::NoClue => "drop --reverse",
            _ => return anyhow!("{error}"),
        },
        _ => return anyhow!("{error}"),
    };
    anyhow!("{error} ({advice})")
}
