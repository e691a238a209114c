//! What the fuzz targets call, with input and output of their own.

use std::io::{BufRead, Write};

use anyhow::Result;

use crate::args::Args;
use crate::{commands, frontends};

pub fn play_json(command_line: &[&str], input: impl BufRead, output: impl Write) -> Result<()> {
    let args = Args::read(command_line.iter().map(Into::into))?;
    frontends::json::run(&commands::setup(&args)?, input, output, &args.messages()).map(drop)
}

pub fn stats(history: &str, as_csv: bool, output: impl Write) -> Result<()> {
    let args = Args::read(["hangman", "stats", "--history", history].map(Into::into).into_iter())?;
    commands::write_stats(&args, as_csv, output)
}
