//! The file that holds the history. It is only ever appended to.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::iter;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use hangman_core::history::{Mode, Round};

use crate::system::input::read_line_within;

/// Bytes in the longest line. A daily round's line holds its saved game.
const LONGEST_LINE: usize = 2 << 20;

/// The rounds of a history, oldest first.
pub type Rounds<'a> = Box<dyn Iterator<Item = Round> + 'a>;

#[derive(Clone)]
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
        let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
        // Where the file system has no locks, a single appending write is still whole.
        _ = file.lock();
        // A crash or a full disk may have torn the last line. It must not take this one with it.
        let start = if ends_inside_a_line(&mut file)? { "\n" } else { "" };
        file.write_all(format!("{start}{}\n", round.to_line()).as_bytes())
    }

    /// Hands the rounds to `work`: all, or at least those of one mode. Torn and unknown lines are
    /// passed over, and a file that is not there yet has no rounds.
    pub fn read<T>(&self, only: Option<Mode>, work: impl FnOnce(Rounds<'_>) -> T) -> io::Result<T> {
        let has_no_rounds = match fs::metadata(&self.path) {
            // A device or a pipe may never end.
            Ok(found) => !found.is_file() && !found.is_dir(),
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        };
        if has_no_rounds {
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
        // Looking for the mode's name is much quicker than parsing the line.
        let mode = only.map(|mode| mode.to_string()).unwrap_or_default();
        let wanted = lines.flatten().filter(|line| line.contains(&mode));
        let result = work(Box::new(wanted.filter_map(|line| Round::from_line(&line))));
        failure.map_or(Ok(result), Err)
    }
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
