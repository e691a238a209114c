//! The command line, and what it comes to together with the terminal and the locale.

mod definition;
mod values;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::error::{ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches};
use hangman_core::{Alphabet, printable};
use hangman_wordsource::{Filter, FixedList, Format, Options};

pub use self::definition::{Args, Command, Ui};
use self::definition::{FileArgs, PlayArgs};
use crate::frontends::art::Art;
use crate::frontends::settings::Settings;
use crate::game::{HistoryFile, List};
use crate::messages::Messages;
use crate::system::locale;
use crate::system::output::{WrongUsage, wrong_usage};
use crate::system::terminal::is_interactive;

impl Args {
    /// Parses the command line, and refuses options that contradict each other. A subcommand
    /// ignores some that it has no use for, such as `--tries` in `hangman words`.
    pub fn read(command_line: impl Iterator<Item = OsString>) -> Result<Self> {
        let matches = Self::definition().try_get_matches_from(command_line);
        let matches = matches.map_err(with_safe_quotes)?;
        let mut args = Self::from_arg_matches(&matches)?;
        if let Some((_, after)) = matches.subcommand() {
            args.list.words.extend(after.get_many("words").into_iter().flatten().cloned());
            args.list.category.extend(after.get_many("category").into_iter().flatten().cloned());
        }
        if let Some(Command::Words { files, .. }) = &mut args.command {
            args.files.append(files);
        }
        args.list.words.splice(..0, args.files.drain(..));
        if let Some(message) = args.conflict() {
            return Err(wrong_usage(message));
        }
        if args.is_for_a_person() {
            args.settings = Settings::of_user();
        }
        Ok(args)
    }

    /// Every subcommand accepts the global options, but the help of `stats` lists only its own.
    fn definition() -> clap::Command {
        const FOR_STATS: [&str; 5] = ["histories", "csv", "history", "messages", "help"];
        let hide_if_unused = |arg: clap::Arg| {
            let is_used = FOR_STATS.contains(&arg.get_id().as_str());
            arg.hide(!is_used).help_heading(None)
        };
        // Of a global option, clap keeps only the values after the subcommand. These are to add
        // up, so once every subcommand has its copy of them, they stop being global.
        let keep_apart = |arg: clap::Arg| match arg.get_id().as_str() {
            "words" | "category" => arg.global(false),
            _ => arg,
        };
        let mut command = Self::command();
        command.build();
        command.mut_args(keep_apart).mut_subcommands(|sub| match sub.get_name() {
            "stats" => sub.mut_args(keep_apart).mut_args(hide_if_unused),
            _ => sub.mut_args(keep_apart),
        })
    }

    /// The alphabet that was asked for.
    pub fn alphabet(&self) -> Option<Alphabet> {
        self.list.lang.and_then(Alphabet::for_language).or(self.list.alphabet.clone())
    }

    pub fn messages(&self) -> Messages {
        let remembered = &self.settings.chosen.messages;
        let code = self.game.messages.or_else(|| self.language(remembered, Messages::codes()));
        code.and_then(Messages::for_locale).unwrap_or_else(Messages::english)
    }

    pub fn art(&self) -> Art {
        self.game.art.or(self.settings.chosen.picture).unwrap_or_default()
    }

    /// The words that the options ask for. If they name none, it is a built-in list.
    pub fn open_list(&self) -> Result<List> {
        let mut options = self.options();
        if self.list.words.is_empty() && options.alphabet.is_none() {
            let code = self.language(&self.settings.chosen.words, FixedList::languages());
            options.alphabet = code.and_then(Alphabet::for_language);
        }
        List::open(&self.list.words, &options).map_err(|error| match self.likely_meant() {
            Some(name) => anyhow!("{error:#}; did you mean `hangman {name}`?"),
            None => error,
        })
    }

    /// The subcommand or the option that was probably meant by a word that names no file.
    fn likely_meant(&self) -> Option<String> {
        /// Two words that share so many letters at the start are taken to be alike.
        const SHARED_LETTERS: usize = 4;
        let is_bare_word = |path: &&PathBuf| !path.exists() && path.extension().is_none();
        let typed = self.list.words.iter().find(is_bare_word)?.to_str()?.get(..SHARED_LETTERS)?;
        let definition = Self::definition();
        let subcommands = definition.get_subcommands().map(|sub| sub.get_name().to_owned());
        let options = definition.get_arguments().filter_map(|arg| arg.get_long());
        let mut names = subcommands.chain(options.map(|name| format!("--{name}")));
        names.find(|name| name.trim_start_matches('-').starts_with(typed))
    }

    /// The file that was named, or else the user's own for a person's game and for `stats`.
    pub fn history(&self) -> Option<HistoryFile> {
        let takes_own = (self.is_for_a_person() || self.is_stats()) && !self.game.no_history;
        let own = || takes_own.then(HistoryFile::of_user).flatten();
        self.game.history.clone().map(HistoryFile::at).or_else(own)
    }

    /// Whether `--history` names a file.
    pub fn names_history(&self) -> bool {
        self.game.history.is_some()
    }

    /// Only a person's game follows the locale and the settings, and keeps a history: a program
    /// relies on what it gets.
    pub fn is_for_a_person(&self) -> bool {
        is_interactive() && self.game.ui != Ui::Json
    }

    fn is_stats(&self) -> bool {
        matches!(self.command, Some(Command::Stats { .. }))
    }

    /// For a person: the first that is `known` of the remembered language and those of the system.
    fn language(
        &self,
        remembered: &Option<String>,
        known: impl Iterator<Item = &'static str>,
    ) -> Option<&'static str> {
        if !self.is_for_a_person() {
            return None;
        }
        let known: Vec<_> = known.collect();
        let locales = remembered.clone().into_iter().chain(locale::preferred());
        let mut codes = locales.filter_map(|locale| Alphabet::for_language(&locale)?.code());
        codes.find(|code| known.contains(code))
    }

    fn options(&self) -> Options {
        let (list, file) = (&self.list, &self.file);
        let mut options = Options::default();
        options.alphabet = self.alphabet();
        options.encoding = file.encoding.clone();
        options.format = file.format;
        options.column = file.column.clone();
        options.clue_column = file.clue_column.clone().unwrap_or_default();
        options.category_column = file.category_column.clone().unwrap_or_default();
        options.separator = file.separator.clone();
        options.header = file.header;
        options.reverse = list.reverse;
        options.filter.set_categories(&list.category);
        options.filter.difficulty = list.difficulty;
        options.filter.min_length = list.min_length;
        options.filter.max_length = list.max_length;
        options.filter.plain = list.plain;
        options
    }

    /// What is wrong with the options taken together.
    fn conflict(&self) -> Option<&'static str> {
        let (play, game, list, file) = (&self.play, &self.game, &self.list, &self.file);
        let is_guess = self.command == Some(Command::Guess);
        let is_class = matches!(&self.command, Some(Command::Stats { histories, .. }) if !histories.is_empty());
        let chooses_words =
            !list.words.is_empty() || list.reverse || self.options().filter != Filter::default();
        let chooses_way = *play != PlayArgs::default();
        let chooses_frontend =
            game.ui != Ui::default() || game.art.unwrap_or_default() != Art::default();
        let takes_separator = matches!(
            file.format,
            None | Some(Format::Table | Format::Grid | Format::Inline | Format::Csv)
        );

        if self.command.is_some() && (chooses_way || chooses_frontend && !is_guess) {
            Some(
                "--lesson, --word, --rounds, --seed, --art, --ui and similar options are only for playing",
            )
        } else if self.is_stats() && (chooses_words || game.no_history) {
            Some("stats takes no word file, no filter and no --no-history")
        } else if is_class && game.history.is_some() {
            Some("give the histories of a class or --history, not both")
        } else if play.spell && !play.review && play.rounds.is_some() {
            Some("--spell asks for every word, and takes no --rounds")
        } else if game.history.is_some() && game.no_history {
            Some("give --history or --no-history, not both")
        } else if list.lang.is_some() && list.alphabet.is_some() {
            Some("give --lang or --alphabet, not both")
        } else if *file != FileArgs::default() && list.words.is_empty() {
            Some(
                "--encoding, --format, --header, --separator and the column options need a word file",
            )
        } else if file.separator.is_some() && !takes_separator {
            Some("this --format takes no --separator")
        } else if (play.word.is_some() || play.ask_word) && chooses_words {
            Some("--word and --ask-word take no word file and no filter")
        } else if (play.ask_word || is_guess) && game.ui == Ui::Json {
            Some("--ask-word and guess need the screen or the line frontend")
        } else if list.max_length.is_some() && list.min_length > list.max_length {
            Some("--min-length is greater than --max-length")
        } else {
            None
        }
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
