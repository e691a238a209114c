//! `hangman words`: what a list holds, and what was skipped.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use crate::args::Args;
use crate::list::List;
use crate::phrases::counted;
use crate::{tell, tell_notes};

/// Skipped entries that are named one by one.
const NAMED: usize = 10;

pub fn run(args: &Args) -> Result<()> {
    let list = List::open(&args.list)?;
    let mut entries = list.entries();
    let mut out = BufWriter::new(io::stdout().lock());
    for entry in entries.by_ref() {
        let (clue, category) = (entry.clue.unwrap_or_default(), entry.category.unwrap_or_default());
        writeln!(out, "{}", [entry.word, clue, category].join("\t").trim_end_matches('\t'))?;
    }
    out.flush()?;

    if let List::File(file) = &list {
        tell(format!("encoding: {}", file.encoding()));
        tell(format!("format: {}", file.format()));
        file.notes().iter().for_each(|note| tell(format!("  {note}")));
    }
    let alphabet = list.alphabet();
    match alphabet.name().zip(alphabet.code()) {
        Some((name, code)) => tell(format!("alphabet: {name} ({code})")),
        None => tell(format!("alphabet: {alphabet}")),
    }
    tell_notes(&list.guesses(&args.list));

    let report = entries.into_report();
    tell(format!("usable: {}", counted(report.usable, "entry", "entries")));
    if report.filtered_out > 0 {
        tell(format!("filtered out: {}", report.filtered_out));
    }
    if report.skipped_count() > 0 {
        tell(format!("skipped: {}", report.skipped_count()));
        report.skipped.iter().take(NAMED).for_each(|skipped| tell(format!("  {skipped}")));
    }
    if report.skipped_count() > NAMED {
        let counts = report.skipped_by_reason.iter().map(|(why, count)| format!("{count} {why}"));
        tell(format!("  in all: {}", Vec::from_iter(counts).join(", ")));
    }
    Ok(())
}
