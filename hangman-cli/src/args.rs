//! The command line.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use hangman_core::{Alphabet, Rules};
use hangman_wordsource::{Column, Difficulty, Format, Options};

use crate::art::Art;

const EXAMPLES: &str = "\
Examples:
  hangman --category animals --art snowman
  hangman --words week3.csv --lang de
  hangman --ask-word --tries 8
  hangman words week3.csv
  hangman solve '*a*a*a' st";

/// Guess the word, a letter at a time.
#[derive(Parser)]
#[command(name = "hangman", version, after_help = EXAMPLES, disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    /// Incorrect tries allowed
    #[arg(long, global = true, value_name = "N", default_value = "6", value_parser = tries)]
    pub tries: usize,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// List what a word file holds, or the built-in list
    Words {
        /// The same as --words
        file: Option<PathBuf>,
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
    /// Play this word
    #[arg(long)]
    pub word: Option<String>,
    /// Ask a second player for each word, without echo
    #[arg(long, conflicts_with = "word")]
    pub ask_word: bool,
    /// Rounds to play
    #[arg(long, value_name = "N", value_parser = positive)]
    pub rounds: Option<usize>,
    /// Make the order of words repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The picture: gallows, snowman or none
    #[arg(long, value_enum, default_value_t, hide_possible_values = true)]
    pub art: Art,
    /// The frontend: auto, screen, line or json
    #[arg(long, value_enum, default_value_t, hide_possible_values = true)]
    pub ui: Ui,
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
    /// Take words from a file
    #[arg(short = 'd', long, global = true, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// A built-in alphabet, such as en, de, tr or uk
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    lang: Option<Alphabet>,
    /// Your own alphabet, every letter written out
    #[arg(long, global = true, value_name = "LETTERS", value_parser = Alphabet::new)]
    alphabet: Option<Alphabet>,
    /// The file's encoding, such as windows-1250
    #[arg(long, global = true, value_name = "NAME")]
    encoding: Option<String>,
    /// The file's shape, such as lines, csv, tsv or json
    #[arg(long, global = true, value_name = "NAME", value_parser = format(), hide_possible_values = true)]
    format: Option<Format>,
    /// The column with the words, by number or header
    #[arg(long, global = true, value_parser = column)]
    column: Option<Column>,
    /// Only this category
    #[arg(long, global = true, value_name = "NAME")]
    category: Option<String>,
    /// Only easy, medium or hard words
    #[arg(long, global = true, value_name = "LEVEL", value_parser = difficulty(), hide_possible_values = true)]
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
    pub fn read() -> Result<Self, clap::Error> {
        let mut args = Self::try_parse()?;
        if let Some(Command::Words { file: Some(file) }) = &args.command
            && args.list.words.replace(file.clone()).is_some()
        {
            return Err(wrong_usage("name the file once, with or without --words"));
        }
        let (play, list) = (&args.play, &args.list);
        let reads_file = list.encoding.is_some() || list.format.is_some() || list.column.is_some();
        let chooses = list.words.is_some() || list.options().filter != Default::default();
        Err(wrong_usage(if args.command.is_some() && *play != Play::default() {
            "--word, --ask-word, --rounds, --seed, --art and --ui are only for playing"
        } else if list.lang.is_some() && list.alphabet.is_some() {
            "give --lang or --alphabet, not both"
        } else if reads_file && list.words.is_none() {
            "--encoding, --format and --column need a word file"
        } else if (play.word.is_some() || play.ask_word) && chooses {
            "--word and --ask-word take no word file and no filter"
        } else if play.ask_word && play.ui == Ui::Json {
            "--ask-word needs the screen or the line frontend"
        } else if list.min_length > list.max_length.or(Some(usize::MAX)) {
            "--min-length is greater than --max-length"
        } else {
            return Ok(args);
        }))
    }
}

impl ListArgs {
    pub fn alphabet(&self) -> Option<Alphabet> {
        self.lang.clone().or(self.alphabet.clone())
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.alphabet = self.alphabet();
        options.encoding = self.encoding.clone();
        options.format = self.format;
        options.column = self.column.clone();
        options.filter.category = self.category.clone();
        options.filter.difficulty = self.difficulty;
        options.filter.min_length = self.min_length;
        options.filter.max_length = self.max_length;
        options.filter.plain = self.plain;
        options
    }
}

/// An error that ends the program with status 2.
pub fn wrong_usage(message: impl Display) -> clap::Error {
    Args::command().error(ErrorKind::ValueValidation, message)
}

fn tries(text: &str) -> anyhow::Result<usize> {
    Ok(Rules::default().with_tries(text.parse()?)?.tries())
}

fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse().map(NonZeroUsize::get).map_err(|_| "it must be a whole number, 1 or more")
}

fn language(code: &str) -> Result<Alphabet, String> {
    Alphabet::for_language(code).ok_or_else(|| {
        let codes: Vec<_> = Alphabet::built_in().filter_map(|row| row.code()).collect();
        format!("choose from {}, or write the letters out with --alphabet", codes.join(", "))
    })
}

fn column(text: &str) -> Result<Column, &'static str> {
    match text.parse() {
        Ok(0) => Err("columns count from 1"),
        Ok(number) => Ok(Column::Number(number)),
        Err(_) => Ok(Column::Name(text.into())),
    }
}

fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.iter().map(|&format| (format.to_string(), format)).collect())
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    use Difficulty::*;
    one_of(vec![("easy".into(), Easy), ("medium".into(), Medium), ("hard".into(), Hard)])
}

/// A choice among a library's values, which help, errors and completions can list.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<(String, T)>,
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(choices.iter().map(|(name, _)| name.clone()));
    names.try_map(move |given| {
        choices.iter().find(|(name, _)| *name == given).map(|&(_, value)| value).ok_or("unknown")
    })
}
