//! The command line.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{
    NonEmptyStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser,
};
use clap::error::{ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand, ValueEnum, ValueHint};
use hangman_core::{Alphabet, Rules, printable};
use hangman_wordsource::{Column, ColumnChoice, Difficulty, Format, Options, ParseError};
use jiff::civil::Date;

use crate::frontends::art::Art;
use crate::messages::Messages;
use crate::system::output::{WrongUsage, wrong_usage};

const EXAMPLES: &str = "\
Examples:
  hangman --category animals --art snowman
  hangman week3.csv --lang de
  hangman --ask-word --tries 8
  hangman words week3.csv
  hangman solve '*a*a*a' st";

/// Guess the word, a letter at a time.
#[derive(Parser)]
#[command(name = "hangman", version, after_help = EXAMPLES, disable_help_subcommand = true)]
#[command(subcommand_precedence_over_arg = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Word files or folders, the same as --words
    #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    pub play: Play,
    /// The picture: gallows, snowman or none
    #[arg(long, global = true, value_enum, default_value_t, hide_possible_values = true)]
    pub art: Art,
    /// The frontend: auto, screen, line or json
    #[arg(long, global = true, value_enum, default_value_t, hide_possible_values = true)]
    pub ui: Ui,
    /// Incorrect tries allowed
    #[arg(long, global = true, value_name = "N", default_value = "6", value_parser = tries)]
    pub tries: usize,
    /// Keep finished rounds in this file
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub history: Option<PathBuf>,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Subcommand, PartialEq)]
pub enum Command {
    /// List what a word file holds, or the built-in list
    Words {
        /// The same as --words
        #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath)]
        files: Vec<PathBuf>,
        /// Write CSV for a spreadsheet
        #[arg(long)]
        csv: bool,
    },
    /// Think of a word, and let the computer guess it
    Guess,
    /// Sum up the rounds played
    Stats {
        /// Write a row a round, for a spreadsheet
        #[arg(long)]
        csv: bool,
    },
    /// Suggest the next letter
    Solve {
        /// The known letters, with * or _ for blanks. Without it, each line of
        /// standard input is answered: PATTERN, or PATTERN / WRONG
        pattern: Option<String>,
        /// The letters that missed
        #[arg(default_value = "", hide_default_value = true)]
        wrong: String,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args, Default, PartialEq)]
pub struct Play {
    /// Play every word, with its clue, until it is won
    #[arg(long, group = "way")]
    pub lesson: bool,
    /// Play the word of today, or of a date
    #[arg(long, group = "way", value_name = "DATE", value_parser = date, conflicts_with_all = ["rounds", "seed"])]
    pub daily: Option<Option<Date>>,
    /// Play a host that changes its word whenever it can
    #[arg(long, group = "way", conflicts_with = "show_clue")]
    pub evil: bool,
    /// Play this word
    #[arg(long, group = "way")]
    pub word: Option<String>,
    /// Ask a second player for each word
    #[arg(long, group = "way")]
    pub ask_word: bool,
    /// Show the clue from the start
    #[arg(long)]
    pub show_clue: bool,
    /// Keep no finished rounds
    #[arg(long, conflicts_with = "history")]
    pub no_history: bool,
    /// Rounds to play
    #[arg(long, value_name = "N", value_parser = positive)]
    pub rounds: Option<usize>,
    /// Make the order of words repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Ui {
    #[default]
    Auto,
    Screen,
    Line,
    Json,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Words")]
pub struct ListArgs {
    /// A word file or folder; may be repeated
    #[arg(short = 'd', long, global = true, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub words: Vec<PathBuf>,
    /// A built-in alphabet, such as en, de, tr or uk
    #[arg(long, global = true, value_name = "CODE", value_parser = Language, hide_possible_values = true)]
    lang: Option<Alphabet>,
    /// Your own alphabet, every letter written out
    #[arg(long, global = true, value_name = "LETTERS")]
    alphabet: Option<Alphabet>,
    /// The file's encoding, such as windows-1250
    #[arg(long, global = true, value_name = "NAME")]
    encoding: Option<String>,
    /// The file's shape, such as lines, csv or grid
    #[arg(long, global = true, value_name = "NAME", value_parser = one_of(Format::ALL), hide_possible_values = true)]
    format: Option<Format>,
    /// The column with the words, by number or header
    #[arg(long, global = true)]
    column: Option<Column>,
    /// The column with the clues, or none
    #[arg(long, global = true, value_name = "COLUMN")]
    clue_column: Option<ColumnChoice>,
    /// The column with the categories, or none
    #[arg(long, global = true, value_name = "COLUMN")]
    category_column: Option<ColumnChoice>,
    /// The text between the file's columns
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    separator: Option<String>,
    /// Only this category; may be repeated
    #[arg(long, global = true, value_name = "NAME")]
    category: Vec<String>,
    /// Only easy, medium or hard words
    #[arg(long, global = true, value_name = "LEVEL", value_parser = one_of(Difficulty::ALL), hide_possible_values = true)]
    difficulty: Option<Difficulty>,
    /// Only words of at least N letters
    #[arg(short, long, global = true, value_name = "N")]
    min_length: Option<usize>,
    /// Only words of at most N letters
    #[arg(long, global = true, value_name = "N")]
    max_length: Option<usize>,
    /// Only single lower-case words
    #[arg(long, global = true)]
    plain: bool,
}

impl Args {
    /// Parses the command line, and refuses options that would have no effect.
    pub fn read(command_line: impl Iterator<Item = OsString>) -> anyhow::Result<Self> {
        let mut args = Self::try_parse_from(command_line).map_err(with_safe_quotes)?;
        if let Some(Command::Words { files, .. }) = &mut args.command {
            args.files.append(files);
        }
        args.list.words.splice(..0, args.files.drain(..));
        match args.conflict() {
            Some(message) => Err(wrong_usage(message)),
            None => Ok(args),
        }
    }

    pub fn messages(&self) -> Messages {
        Messages::english()
    }

    fn conflict(&self) -> Option<&'static str> {
        let (play, list) = (&self.play, &self.list);
        let chooses_words = !list.words.is_empty() || list.options().filter != Default::default();
        let has_own_separator =
            |format| !matches!(format, Format::Table | Format::Grid | Format::Inline | Format::Csv);
        let is_guess = self.command == Some(Command::Guess);
        let plays = self.command.is_none() || is_guess;
        let has_frontend = self.ui != Ui::default() || self.art != Art::default();
        let conflicts = [
            (
                self.command.is_some() && *play != Play::default() || has_frontend && !plays,
                "--lesson, --word, --rounds, --seed, --art, --ui and their like are only for playing",
            ),
            (
                matches!(self.command, Some(Command::Stats { .. })) && chooses_words,
                "stats takes no word file and no filter",
            ),
            (list.lang.is_some() && list.alphabet.is_some(), "give --lang or --alphabet, not both"),
            (
                list.describes_file() && list.words.is_empty(),
                "--encoding, --format, --separator and the column options need a word file",
            ),
            (
                list.separator.is_some() && list.format.is_some_and(has_own_separator),
                "this --format takes no --separator",
            ),
            (
                (play.word.is_some() || play.ask_word) && chooses_words,
                "--word and --ask-word take no word file and no filter",
            ),
            (
                (play.ask_word || is_guess) && self.ui == Ui::Json,
                "--ask-word and guess need the screen or the line frontend",
            ),
            (
                list.max_length.is_some() && list.min_length > list.max_length,
                "--min-length is greater than --max-length",
            ),
        ];
        conflicts.into_iter().find_map(|(applies, message)| applies.then_some(message))
    }
}

impl ListArgs {
    fn describes_file(&self) -> bool {
        let has_columns =
            self.column.is_some() || self.clue_column.is_some() || self.category_column.is_some();
        has_columns || self.encoding.is_some() || self.format.is_some() || self.separator.is_some()
    }

    pub fn alphabet(&self) -> Option<Alphabet> {
        self.lang.clone().or(self.alphabet.clone())
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.alphabet = self.alphabet();
        options.encoding = self.encoding.clone();
        options.format = self.format;
        options.column = self.column.clone();
        options.clue_column = self.clue_column.clone().unwrap_or_default();
        options.category_column = self.category_column.clone().unwrap_or_default();
        options.separator = self.separator.clone();
        options.filter.categories = self.category.clone();
        options.filter.difficulty = self.difficulty;
        options.filter.min_length = self.min_length;
        options.filter.max_length = self.max_length;
        options.filter.plain = self.plain;
        options
    }
}

/// clap quotes what was typed as it is. A line break in it must not pass for one of the message.
fn with_safe_quotes(mut error: clap::Error) -> clap::Error {
    let safe = |text: &str| printable(text).into_owned();
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        match value {
            ContextValue::String(text) => error.insert(kind, ContextValue::String(safe(&text))),
            ContextValue::StyledStrs(tips) => error.insert(
                kind,
                ContextValue::StyledStrs(
                    tips.iter().map(|tip| safe(&tip.to_string()).into()).collect(),
                ),
            ),
            _ => None,
        };
    }
    error
}

/// A fault that was found after parsing, in the form of one that clap finds.
pub fn usage_error(message: &WrongUsage) -> clap::Error {
    Args::command().error(ErrorKind::ValueValidation, message)
}

fn tries(text: &str) -> anyhow::Result<usize> {
    Ok(Rules::default().with_tries(text.parse()?)?.tries())
}

fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse().map(NonZeroUsize::get).map_err(|_| "it must be a whole number, 1 or more")
}

fn date(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text)
        .map_err(|_| "write a date as 2027-03-01; a word file goes before --daily")
}

/// Takes any locale of a built-in alphabet, and offers the codes to a shell.
#[derive(Clone)]
struct Language;

impl TypedValueParser for Language {
    type Value = Alphabet;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Alphabet, clap::Error> {
        let parse = |code: &str| {
            Alphabet::for_language(code).ok_or_else(|| {
                format!(
                    "choose from {}, or write the letters out with --alphabet",
                    Vec::from_iter(codes()).join(", ")
                )
            })
        };
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(codes().map(PossibleValue::new)))
    }
}

fn codes() -> impl Iterator<Item = &'static str> {
    Alphabet::built_in().filter_map(|alphabet| alphabet.code())
}

/// A choice among a library's values, which help, errors and completions can list.
fn one_of<T>(choices: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Display + FromStr<Err = ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.iter().map(T::to_string)).try_map(|name| name.parse())
}
