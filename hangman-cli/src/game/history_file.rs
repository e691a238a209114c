//! The file that holds the history. It is only ever appended to.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{iter, thread};

use etcetera::BaseStrategy;
use hangman_core::history::{Mode, Round, Stats};

use crate::system::input::read_line_within;

/// Bytes in the longest line. A daily round's line holds its saved game.
const LONGEST_LINE: usize = 2 << 20;

/// The rounds of a history, oldest first.
pub type Rounds<'a> = Box<dyn Iterator<Item = Round> + 'a>;

type Lines<'a> = Box<dyn Iterator<Item = String> + 'a>;

#[derive(Clone, PartialEq)]
pub struct HistoryFile {
    path: PathBuf,
}

impl HistoryFile {
    pub fn at(path: PathBuf) -> Self {
        Self { path }
    }

    /// In the user's data folder, if she has one.
    pub fn of_user() -> Option<Self> {
        let folder = etcetera::choose_base_strategy().ok()?.data_dir();
        Some(Self::at(folder.join("hangman").join("history.jsonl")))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn append(&self, round: &Round) -> io::Result<()> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        self.refuse_other_file()?;
        let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
        wait_briefly_for_lock(&file);
        // A crash or a full disk may have torn the last line. It must not take this one with it.
        let start = if ends_inside_a_line(&mut file)? { "\n" } else { "" };
        file.write_all(format!("{start}{}\n", round.to_line()).as_bytes())
    }

    /// Hands the rounds to `work`. Torn and unknown lines are skipped, and a file that is not there
    /// yet has no rounds. If `modes` are given, most rounds of other modes are left out unparsed.
    pub fn read<T>(&self, modes: &[Mode], work: impl FnOnce(Rounds<'_>) -> T) -> io::Result<T> {
        let names: Vec<String> = modes.iter().map(Mode::to_string).collect();
        let is_wanted =
            |line: &String| modes.is_empty() || names.iter().any(|name| line.contains(name));
        self.refuse_other_file()?;
        self.read_lines(|lines| {
            work(Box::new(lines.filter(is_wanted).filter_map(|line| Round::from_line(&line))))
        })
    }

    /// A history is nearly always in order, and is then summed up without being held in memory.
    pub fn stats(&self) -> io::Result<Stats> {
        match self.read(&[], |rounds| Stats::of_sorted(rounds))? {
            Some(stats) => Ok(stats),
            None => self.read(&[], |rounds| Stats::of(rounds)),
        }
    }

    /// A file that holds something is a history only if one of its lines is a round, or starts
    /// like one: it may be torn, or of a later version.
    fn refuse_other_file(&self) -> io::Result<()> {
        const START: &str = "{\"version\":1,\"time\":";
        let starts_like_round = |line: &str| {
            // The first digit is the version. Making it a 1 lets any version match.
            let line = line.replacen(|c: char| c.is_ascii_digit(), "1", 1);
            !line.is_empty() && (line.starts_with(START) || START.starts_with(&line))
        };
        let is_round = |line: String| starts_like_round(&line) || Round::from_line(&line).is_some();
        // Two bytes are room for a line ending and nothing else.
        let holds_something =
            fs::metadata(&self.path).is_ok_and(|file| file.is_file() && file.len() > 2);
        if holds_something && !self.read_lines(|mut lines| lines.any(is_round))? {
            return Err(io::Error::other("it is no history"));
        }
        Ok(())
    }

    fn read_lines<T>(&self, work: impl FnOnce(Lines<'_>) -> T) -> io::Result<T> {
        let has_no_lines = match fs::metadata(&self.path) {
            // A device or a pipe may never end.
            Ok(found) => !found.is_file() && !found.is_dir(),
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        };
        if has_no_lines {
            return Ok(work(Box::new(iter::empty())));
        }
        let mut file = BufReader::with_capacity(1 << 16, File::open(&self.path)?);
        let mut failure = None;
        let lines = iter::from_fn(|| {
            read_line_within(&mut file, LONGEST_LINE).unwrap_or_else(|error| {
                failure = Some(error);
                None
            })
        });
        let result = work(Box::new(lines.flatten().map(without_byte_order_mark)));
        failure.map_or(Ok(result), Err)
    }
}

/// Another game holds the lock for one write, but another program may hold it for ever. Without
/// the lock, a single appending write is still whole.
fn wait_briefly_for_lock(file: &File) {
    for _ in 0..100 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
            _ => return,
        }
    }
}

/// An editor may have put one before the first line.
fn without_byte_order_mark(line: String) -> String {
    line.strip_prefix('\u{feff}').map(String::from).unwrap_or(line)
}

fn ends_inside_a_line(file: &mut File) -> io::Result<bool> {
    if file.metadata()?.len() == 0 {
        return Ok(false);
    }
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last != *b"\n")
}
