//! The history's file, which is only ever appended to.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::round::{Mode, Round, VERSION};
use crate::system::input::read_line_within;

/// Bytes in the longest line. A daily round's line holds its saved game.
const LONGEST_LINE: usize = 2 << 20;

#[derive(Clone)]
pub struct History {
    path: PathBuf,
}

impl History {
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
        file.write_all(format!("{start}{}\n", serde_json::to_string(round)?).as_bytes())
    }

    /// Calls `visit` with each round in order: all, or those of one mode. Torn and unknown lines
    /// are passed over, and a file that is not there yet has no rounds.
    pub fn read(&self, only: Option<Mode>, mut visit: impl FnMut(Round)) -> io::Result<()> {
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            // A device or a pipe may never end.
            Ok(found) if !found.is_file() && !found.is_dir() => return Ok(()),
            _ => {}
        }
        let mut file = BufReader::with_capacity(1 << 16, File::open(&self.path)?);
        while let Some(line) = read_line_within(&mut file, LONGEST_LINE)? {
            // Looking for the mode's name is much quicker than parsing the line.
            let line = line.ok().filter(|line| only.is_none_or(|mode| line.contains(mode.name())));
            if let Some(round) = line.and_then(|line| serde_json::from_str::<Round>(&line).ok())
                && round.version == VERSION
                && only.is_none_or(|mode| mode == round.mode)
            {
                visit(round);
            }
        }
        Ok(())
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
