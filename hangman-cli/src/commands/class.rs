//! `hangman stats FOLDER`: the work of a class, summed up or a row a round.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hangman_core::history::Class;
use hangman_results::{MAX_UNPACKED_BYTES, Reader};

use super::stats::{CSV_COLUMNS, write_round};
use crate::args::Args;
use crate::messages::say;
use crate::system::csv;
use crate::system::output::tell;

/// A file that may hold results.
struct Found {
    path: PathBuf,
    /// The folder on the command line that it was found in, or else its own.
    class: PathBuf,
}

pub fn run(args: &Args, paths: &[PathBuf], as_csv: bool) -> Result<()> {
    let text = args.messages();
    let note = |text_of_note: String| tell(say!(text, "note", text = text_of_note));
    let files = files_among(paths)?;
    let mut all_work = Vec::new();
    for file in &files {
        if !file.path.exists() {
            note(say!(text, "history-missing", name = file.path.display().to_string()));
            continue;
        }
        let results = results_in(file, &files);
        results.skipped.iter().for_each(|(why, name)| note(text.skipped(*why, name)));
        all_work.extend(results.found);
    }
    ensure!(!all_work.is_empty(), "no results file with a finished round was found");
    let class = Class::of_work(all_work);

    let mut out = BufWriter::new(io::stdout().lock());
    if as_csv {
        csv::write_header(&mut out, &[&["name"], &CSV_COLUMNS[..]].concat())?;
        for pupil in &class.pupils {
            for round in &pupil.rounds {
                write_round(&mut out, Some(&pupil.name), round)?;
            }
        }
    } else {
        for line in text.class(&class) {
            writeln!(out, "{line}")?;
        }
    }
    Ok(out.flush()?)
}

/// The paths, with each folder replaced by its files and those of its subfolders.
fn files_among(paths: &[PathBuf]) -> Result<Vec<Found>> {
    let mut files = Vec::new();
    for given in paths {
        let class = if given.is_dir() { given } else { given.parent().unwrap_or(given) };
        for inside in contents_of(given)? {
            files.extend(
                contents_of(&inside)?.into_iter().map(|path| Found { path, class: class.into() }),
            );
        }
    }
    files.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(files)
}

/// What a folder holds, except hidden files. A file stands for itself.
fn contents_of(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let unreadable = || format!("{}: cannot be read", path.display());
    let mut contents = Vec::new();
    for entry in fs::read_dir(path).with_context(unreadable)? {
        let entry = entry.with_context(unreadable)?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            contents.push(entry.path());
        }
    }
    Ok(contents)
}

/// A file that cannot be read holds no results.
fn results_in(file: &Found, all: &[Found]) -> Reader {
    // A device or a pipe may never end.
    let is_readable =
        |found: fs::Metadata| found.is_file() && found.len() <= MAX_UNPACKED_BYTES as u64;
    let bytes = file.path.metadata().is_ok_and(is_readable).then(|| fs::read(&file.path));
    let mut results = Reader::default();
    results.read(&file.path.to_string_lossy(), &bytes.and_then(Result::ok).unwrap_or_default());
    // Histories of the same name in two classes belong to two pupils, so each goes by its path.
    let is_namesake = |other: &Found| {
        other.path.file_name() == file.path.file_name() && other.class != file.class
    };
    if all.iter().any(is_namesake) {
        for work in results.found.iter_mut().filter(|work| work.is_plain_history()) {
            work.pupil = file.path.with_extension("").to_string_lossy().into();
        }
    }
    results
}
