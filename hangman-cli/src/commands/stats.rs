//! `hangman stats`: the history, summed up or a row a round.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use hangman_core::history::{Round, Stats};

use crate::args::Args;
use crate::game::Rounds;
use crate::system::clock::today;
use crate::system::csv;

const BAR_WIDTH: usize = 30;

pub fn write_stats(args: &Args, as_csv: bool, out: impl Write) -> Result<()> {
    let history = args.history().context("there is no data folder; give --history")?;
    let unreadable = || format!("{}: cannot be read", history.path().display());
    let mut out = BufWriter::new(out);
    if as_csv {
        csv::write_header(
            &mut out,
            &["time", "list", "mode", "word", "result", "misses", "hints"],
        )?;
        let write =
            |mut rounds: Rounds<'_>| rounds.try_for_each(|round| write_round(&mut out, &round));
        history.read(None, write).with_context(unreadable)??;
    } else {
        let stats = history.read(None, |rounds| Stats::of(rounds)).with_context(unreadable)?;
        args.messages()
            .stats(&stats, today(), BAR_WIDTH)
            .iter()
            .try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(out.flush()?)
}

fn write_round(out: &mut impl Write, round: &Round) -> io::Result<()> {
    // A spreadsheet takes this for a time, but not with the T and the offset.
    let local_time =
        round.time.get(.."2026-12-25T09:30:00".len()).unwrap_or(&round.time).replace('T', " ");
    let (mode, result) = (round.mode.to_string(), round.result.to_string());
    let (misses, hints) = (round.misses.to_string(), round.hints.to_string());
    csv::write_row(out, &[&local_time, &round.list, &mode, &round.word, &result, &misses, &hints])
}
