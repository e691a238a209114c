//! `hangman words`: what a list holds, and what was skipped.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::Result;
use hangman_core::{Entry, WordSource};
use hangman_wordsource::{Part, Reason, Report};
use unicode_width::UnicodeWidthStr;

use crate::args::Args;
use crate::game::Note;
use crate::messages::Messages;
use crate::system::csv;
use crate::system::output::{counted, tell};
use crate::system::progress::with_progress;

/// Skipped or doubtful entries that are named one by one.
const NAMED: usize = 10;
/// The first entries decide the width of the columns, so that a long list starts at once.
const MEASURED: usize = 1000;
/// A wider cell pushes its own row to the right, and not the whole column.
const WIDEST_COLUMN: usize = 56;

pub fn run(args: &Args, as_csv: bool) -> Result<()> {
    let list = with_progress(|| args.open_list())?;
    let mut entries = list.words.entries();
    let rows = entries.by_ref().map(cells);
    let mut out = BufWriter::new(io::stdout().lock());
    match (as_csv, io::stdout().is_terminal()) {
        (true, true) => write_csv(&mut out, rows)?,
        (false, true) => write_aligned(&mut out, rows)?,
        (true, false) => with_progress(|| write_csv(&mut out, rows))?,
        (false, false) => with_progress(|| write_tabs(&mut out, rows))?,
    }
    out.flush()?;

    if let Some(file) = &list.file {
        file.parts().iter().for_each(tell_part);
        file.left_out().iter().for_each(|error| tell(format!("left out {error}")));
    }
    let alphabet = list.words.alphabet();
    let guess =
        if list.has_guessed_alphabet() { "; --lang or --alphabet changes that" } else { "" };
    match alphabet.name().zip(alphabet.code()) {
        Some((name, code)) => tell(format!("alphabet: {name} ({code}){guess}")),
        None => tell(format!("alphabet: {alphabet}{guess}")),
    }
    if let Some(note @ Note::NoList) = list.note() {
        Messages::english().tell_notes(&[note]);
    }
    tell_report(&entries.into_report());
    Ok(())
}

fn cells(entry: Entry) -> [String; 3] {
    [entry.written().into(), entry.clue.unwrap_or_default(), entry.category.unwrap_or_default()]
}

fn write_tabs(out: &mut impl Write, mut rows: impl Iterator<Item = [String; 3]>) -> io::Result<()> {
    rows.try_for_each(|[word, clue, category]| match (&*clue, &*category) {
        ("", "") => writeln!(out, "{word}"),
        (_, "") => writeln!(out, "{word}\t{clue}"),
        _ => writeln!(out, "{word}\t{clue}\t{category}"),
    })
}

fn write_csv(out: &mut impl Write, mut rows: impl Iterator<Item = [String; 3]>) -> io::Result<()> {
    csv::write_header(out, &["word", "clue", "category"])?;
    rows.try_for_each(|[word, clue, category]| csv::write_row(out, &[&word, &clue, &category]))
}

fn write_aligned(
    out: &mut impl Write,
    mut rows: impl Iterator<Item = [String; 3]>,
) -> io::Result<()> {
    let first: Vec<[String; 3]> = rows.by_ref().take(MEASURED).collect();
    let width_of = |column: usize| {
        first.iter().map(|row| row[column].width()).filter(|&width| width <= WIDEST_COLUMN).max()
    };
    let (word_width, clue_width) = (width_of(0).unwrap_or(0), width_of(1).unwrap_or(0));
    let padded = |text: &str, width: usize| {
        text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
    };
    for [word, clue, category] in first.into_iter().chain(rows) {
        let line = [padded(&word, word_width), padded(&clue, clue_width), category].join("  ");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn tell_part(part: &Part) {
    part.name.iter().for_each(|name| tell(format!("from {name}")));
    let guess = if part.encoding_is_guessed {
        " (guessed; if letters look wrong, give --encoding)"
    } else {
        ""
    };
    tell(format!("encoding: {}{guess}", part.encoding));
    tell(format!("format: {}", part.format));
    part.notes.iter().for_each(|note| tell(format!("  {note}")));
    if part.guessed_columns.is_some() {
        tell(
            "  the columns are a guess; --column, --clue-column and --category-column change that",
        );
    }
}

fn tell_report(report: &Report) {
    tell(format!("usable: {}", counted(report.usable, "entry", "entries")));
    if !report.doubtful.is_empty() {
        tell(format!("doubtful, but played: {}", report.doubtful.len()));
        report.doubtful.iter().take(NAMED).for_each(|doubtful| tell(format!("  {doubtful}")));
    }
    if report.filtered_out > 0 {
        tell(format!("filtered out: {}", report.filtered_out));
    }
    if report.skipped_count() > 0 {
        tell(format!("skipped: {}", report.skipped_count()));
        report.skipped.iter().take(NAMED).for_each(|skipped| tell(format!("  {skipped}")));
    }
    if report.skipped.iter().any(|skipped| matches!(skipped.reason, Reason::Header | Reason::Title))
    {
        tell("  use --header no if these rows are words");
    }
    if report.skipped_count() > NAMED {
        let counts = report.skipped_by_reason.iter().map(|(why, count)| format!("{count} {why}"));
        tell(format!("  in all: {}", counts.collect::<Vec<_>>().join(", ")));
    }
}
