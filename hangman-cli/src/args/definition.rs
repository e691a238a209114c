//! Every option, as `--help` shows it.

use std::path::PathBuf;

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum, ValueHint};
use hangman_core::Alphabet;
use hangman_wordsource::{Column, ColumnChoice, Difficulty, Format};
use jiff::civil::Date;

use super::values::{Code, date, one_of, positive, tries};
use crate::frontends::art::Art;
use crate::frontends::settings::Settings;

const TEMPLATE: &str = "\
{about}

Examples:
  hangman                          Play; Tab opens the menu
  hangman --daily                  Play the word of the day
  hangman --lang de --art snowman  Play German words, with a friendly picture
  hangman week3.xlsx --lesson      Work through your own list
  hangman words week3.xlsx         See what is read from it

{usage-heading} {usage}

{all-args}";

/// Guess the word, a letter at a time.
#[derive(Parser)]
#[command(name = "hangman", version, help_template = TEMPLATE, disable_help_subcommand = true)]
#[command(subcommand_precedence_over_arg = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Word files or folders, the same as --words
    #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub(super) files: Vec<PathBuf>,
    #[command(flatten)]
    pub play: PlayArgs,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub(super) list: ListArgs,
    #[command(flatten)]
    pub(super) file: FileArgs,
    /// What the menu has remembered. An option overrides it.
    #[arg(skip)]
    pub settings: Settings,
}

#[derive(Subcommand, PartialEq)]
pub enum Command {
    /// Think of a word, and let the computer guess it
    Guess,
    /// Show your statistics, or the results of a class
    Stats {
        /// The files that a class has handed in, or a folder of them
        #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath)]
        histories: Vec<PathBuf>,
        /// Write CSV for a spreadsheet, with one row for each round
        #[arg(long)]
        csv: bool,
    },
    /// List the words in a file, or in the built-in list
    Words {
        /// Word files or folders, the same as --words
        #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath)]
        files: Vec<PathBuf>,
        /// Write CSV for a spreadsheet
        #[arg(long)]
        csv: bool,
    },
    /// Suggest the next letter
    Solve {
        /// The known letters, with * or _ for blanks. Without it, each line of
        /// standard input is answered: PATTERN, or PATTERN / WRONG
        pattern: Option<String>,
        /// The letters that were wrong
        #[arg(default_value = "", hide_default_value = true)]
        wrong: String,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Ways to play")]
pub struct PlayArgs {
    /// Play the word of the day, for today or another date
    #[arg(long, group = "way", value_name = "DATE", value_parser = date)]
    #[arg(conflicts_with_all = ["rounds", "seed"])]
    pub daily: Option<Option<Date>>,
    /// Play every word, with its clue, until it is won
    #[arg(long, group = "way")]
    pub lesson: bool,
    /// Review the words that are due from earlier lessons
    #[arg(long, group = "way")]
    pub review: bool,
    /// Write each word from memory, for a mark or a --review
    #[arg(long, conflicts_with_all = ["daily", "lesson", "evil", "ask_word", "word"])]
    pub spell: bool,
    /// Play a lesson in random order
    #[arg(long, conflicts_with_all = ["daily", "evil", "ask_word", "word"])]
    pub shuffle: bool,
    /// Play against a computer that keeps changing its word
    #[arg(long, group = "way", conflicts_with = "show_clue")]
    pub evil: bool,
    /// Two players take turns to type a word
    #[arg(long, group = "way")]
    pub ask_word: bool,
    /// Play this word
    #[arg(long, group = "way")]
    pub word: Option<String>,
    /// Show the clue from the start
    #[arg(long)]
    pub show_clue: bool,
    /// Stop after this many rounds
    #[arg(long, value_name = "N", value_parser = positive)]
    pub rounds: Option<usize>,
    /// Make the order of words repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The game")]
pub struct GameArgs {
    /// The picture: gallows (the default), snowman or none
    #[arg(long, global = true, value_enum, hide_possible_values = true)]
    pub(super) art: Option<Art>,
    /// Incorrect tries allowed
    #[arg(long, global = true, value_name = "N", default_value = "6", value_parser = tries)]
    pub tries: usize,
    /// Treat accented letters as separate letters
    #[arg(long, global = true)]
    pub strict_accents: bool,
    /// The language of the game's text: en, de, fr, es or tr
    #[arg(long, global = true, value_name = "CODE", value_parser = Code::of_messages())]
    #[arg(hide_possible_values = true)]
    pub(super) messages: Option<&'static str>,
    /// The frontend: auto (the default), screen, line or json
    #[arg(long, global = true, value_enum, default_value_t)]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    pub ui: Ui,
    /// Save the rounds in this file
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) history: Option<PathBuf>,
    /// Do not save any rounds
    #[arg(long, global = true)]
    pub(super) no_history: bool,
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
    /// The language of the words, such as de, es or uk
    #[arg(long, global = true, value_name = "CODE", value_parser = Code::of_alphabet())]
    #[arg(hide_possible_values = true)]
    pub lang: Option<&'static str>,
    /// A word file or folder; may be repeated
    #[arg(short = 'd', long, global = true, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub words: Vec<PathBuf>,
    /// Only this category; may be repeated
    #[arg(long, global = true, value_name = "NAME")]
    pub category: Vec<String>,
    /// Only easy, medium or hard words
    #[arg(long, global = true, value_name = "LEVEL", value_parser = one_of(Difficulty::ALL))]
    #[arg(hide_possible_values = true)]
    pub difficulty: Option<Difficulty>,
    /// Only words of at least N letters
    #[arg(short, long, global = true, value_name = "N")]
    pub min_length: Option<usize>,
    /// Only words of at most N letters
    #[arg(long, global = true, value_name = "N")]
    pub max_length: Option<usize>,
    /// Only single lower-case words
    #[arg(long, global = true)]
    pub plain: bool,
    /// Swap words and clues
    #[arg(long, global = true)]
    pub reverse: bool,
    /// Your own alphabet, with every letter written out
    #[arg(long, global = true, value_name = "LETTERS")]
    pub alphabet: Option<Alphabet>,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "If a word file is misread")]
pub struct FileArgs {
    /// The column with the words, by number or header
    #[arg(long, global = true)]
    pub column: Option<Column>,
    /// The column with the clues, or none
    #[arg(long, global = true, value_name = "COLUMN")]
    pub clue_column: Option<ColumnChoice>,
    /// The column with the categories, or none
    #[arg(long, global = true, value_name = "COLUMN")]
    pub category_column: Option<ColumnChoice>,
    /// The text between the columns
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    pub separator: Option<String>,
    /// Whether the first row is a header: yes or no
    #[arg(long, global = true, value_name = "yes|no", hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(["yes", "no"]).map(|answer| answer == "yes"))]
    pub header: Option<bool>,
    /// The file's format, such as lines, csv or grid
    #[arg(long, global = true, value_name = "NAME", value_parser = one_of(Format::ALL))]
    #[arg(hide_possible_values = true)]
    pub format: Option<Format>,
    /// The file's encoding, such as windows-1250
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<String>,
}
