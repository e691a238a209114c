//! The `hangman` command: one session, three frontends, and tools for word lists.

mod args;
mod art;
mod csv;
mod input;
mod json;
mod line;
mod list;
mod phrases;
mod play;
mod screen;
mod session;
mod signals;
mod solve;
mod terminal;
mod words;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use hangman_core::printable;

use crate::args::{Args, Command};

fn main() -> ExitCode {
    let result = run();
    signals::end_if_terminated();
    let Err(error) = result else { return ExitCode::SUCCESS };
    if let Some(error) = error.downcast_ref::<clap::Error>() {
        if !error.use_stderr() {
            _ = error.print();
            return ExitCode::SUCCESS;
        }
        // It quotes what was typed.
        error.to_string().lines().for_each(tell);
        return ExitCode::from(2);
    }
    if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    tell(format!("error: {error:#}"));
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let args = Args::read()?;
    match &args.command {
        None => play::run(&args),
        Some(Command::Words { csv, .. }) => words::run(&args, *csv),
        Some(Command::Solve { pattern, wrong }) => solve::run(&args, pattern.as_deref(), wrong),
        Some(Command::Completions { shell }) => {
            // clap_complete panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Args::command(), "hangman", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
fn tell(line: impl Display) {
    _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

fn tell_notes(notes: &[String]) {
    notes.iter().for_each(|note| tell(format!("note: {note}")));
}
