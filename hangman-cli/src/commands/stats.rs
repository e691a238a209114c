//! `hangman stats`: the history, summed up or a row a round.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use hangman_core::history::Round;

use crate::args::Args;
use crate::game::Rounds;
use crate::messages::say;
use crate::system::clock::today;
use crate::system::csv;
use crate::system::output::tell;

const BAR_WIDTH: usize = 30;

pub const CSV_COLUMNS: [&str; 7] = ["time", "list", "mode", "word", "result", "misses", "hints"];

pub fn write_stats(args: &Args, as_csv: bool, out: impl Write) -> Result<()> {
    let history = args.history().context("there is no data folder; give --history")?;
    let unreadable = || format!("{}: cannot be read", history.path().display());
    let text = args.messages();
    if args.names_history() && !history.path().exists() {
        let missing = say!(text, "history-missing", name = history.path().display().to_string());
        tell(say!(text, "note", text = missing));
    }
    let mut out = BufWriter::new(out);
    if as_csv {
        csv::write_header(&mut out, &CSV_COLUMNS)?;
        let write = |rounds: Rounds<'_>| {
            rounds
                .filter(Round::is_finished)
                .try_for_each(|round| write_round(&mut out, None, &round))
        };
        history.read(&[], write).with_context(unreadable)??;
    } else {
        let stats = history.stats().with_context(unreadable)?;
        for line in [text.stats(&stats, today(), BAR_WIDTH), text.hard_words(&stats)].concat() {
            writeln!(out, "{line}")?;
        }
    }
    Ok(out.flush()?)
}

/// A row of CSV, which in a class starts with the pupil's name.
pub fn write_round(out: &mut impl Write, name: Option<&str>, round: &Round) -> io::Result<()> {
    // A spreadsheet takes this for a time, but not with the T and the offset.
    let local_time =
        round.time.get(.."2026-12-25T09:30:00".len()).unwrap_or(&round.time).replace('T', " ");
    let (mode, result) = (round.mode.to_string(), round.result.to_string());
    let (misses, hints) = (round.misses.to_string(), round.hints.to_string());
    let cells = [&*local_time, &round.list, &mode, &round.word, &result, &misses, &hints];
    csv::write_row(out, &name.into_iter().chain(cells).collect::<Vec<_>>())
}
