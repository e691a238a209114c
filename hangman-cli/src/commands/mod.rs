//! One module for each thing that the command line can ask for.

mod class;
mod play;
mod solve;
mod stats;
mod words;

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;

pub use self::play::setup;
pub use self::stats::write_stats;
use crate::args::{Args, Command};
use crate::system::output::tell;

pub fn run(args: &Args) -> Result<()> {
    if let Some(note) = &args.settings.note {
        tell(args.messages().note(note));
    }
    match &args.command {
        None | Some(Command::Guess) => play::run(args),
        Some(Command::Words { csv, .. }) => words::run(args, *csv),
        Some(Command::Stats { histories, csv }) if histories.is_empty() => {
            write_stats(args, *csv, io::stdout().lock())
        }
        Some(Command::Stats { histories, csv }) => class::run(args, histories, *csv),
        Some(Command::Solve { pattern, wrong }) => solve::run(args, pattern.as_deref(), wrong),
        Some(Command::Completions { shell }) => {
            // clap_complete panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Args::command(), "hangman", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
