//! The code of the `hangman` command. It is no API: to embed the game, use `hangman-core`.
#![doc(hidden)]

mod args;
mod commands;
mod frontends;
pub mod fuzzing;
mod game;
mod messages;
mod system;

use std::process::ExitCode;
use std::{io, panic};

use crate::args::Args;
use crate::system::output::{WrongUsage, tell};
use crate::system::terminal;

/// Runs the command line, and tells how it went.
pub fn main() -> ExitCode {
    silence_panics_of_calamine();
    terminal::survive_file_size_limit();
    // The shells of Windows leave it to a program to expand `*.csv`.
    let result = Args::read(wild::args_os()).and_then(|args| commands::run(&args));
    terminal::end_if_terminated();
    let Err(error) = result else { return ExitCode::SUCCESS };
    if let Some(wrong) = error.downcast_ref::<WrongUsage>() {
        return report_usage(&args::usage_error(wrong));
    }
    if let Some(error) = error.downcast_ref() {
        return report_usage(error);
    }
    if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    tell(format!("error: {error:#}"));
    ExitCode::FAILURE
}

/// calamine panics on some damaged workbooks. The word source reports those as errors.
fn silence_panics_of_calamine() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|place| place.file().contains("calamine")) {
            report(panic);
        }
    }));
}

/// To clap, `--help` and `--version` are errors too.
fn report_usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        _ = error.print();
        return ExitCode::SUCCESS;
    }
    // It quotes what was typed.
    error.to_string().lines().for_each(tell);
    ExitCode::from(2)
}
