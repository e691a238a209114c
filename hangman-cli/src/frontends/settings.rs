//! The choices of the menu that are remembered from one start to the next.

use std::path::{Path, PathBuf};
use std::{fs, io, process};

use anyhow::{Result, ensure};
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::art::Art;
use crate::game::Note;

const VERSION: u32 = 1;
/// A larger file is something else, and is not read.
const MAX_BYTES: u64 = 64 * 1024;

/// What the file holds. `None` is a choice that was never made.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chosen {
    version: u32,
    /// The code of the built-in list.
    pub words: Option<String>,
    /// The code of the language of the game's text.
    pub messages: Option<String>,
    pub picture: Option<Art>,
}

/// The default has no file, and so remembers nothing.
#[derive(Clone, Default)]
pub struct Settings {
    path: Option<PathBuf>,
    pub chosen: Chosen,
    /// Why the file was ignored, if it was.
    pub note: Option<Note>,
}

impl Settings {
    /// The settings in the user's config folder, if there is one.
    pub fn of_user() -> Self {
        let Ok(folders) = etcetera::choose_base_strategy() else { return Self::default() };
        let path = folders.config_dir().join("hangman").join("settings.json");
        let (chosen, note) = match read(&path) {
            Ok(chosen) => (chosen, None),
            Err(_) => (Chosen::default(), Some(Note::BadSettings(path.display().to_string()))),
        };
        Self { path: Some(path), chosen, note }
    }

    /// Changes the file as it is now, since another game may have changed it too. Returns a note
    /// if it cannot be written.
    pub fn remember(&self, change: impl FnOnce(&mut Chosen)) -> Option<Note> {
        let path = self.path.as_ref()?;
        let mut chosen = Chosen { version: VERSION, ..read(path).unwrap_or_default() };
        change(&mut chosen);
        let error = write(path, &chosen).err()?;
        Some(Note::SettingsNotKept { path: path.display().to_string(), error: error.to_string() })
    }
}

fn read(path: &Path) -> Result<Chosen> {
    let Ok(found) = fs::metadata(path) else { return Ok(Chosen::default()) };
    ensure!(found.is_file() && found.len() <= MAX_BYTES);
    let chosen: Chosen = serde_json::from_slice(&fs::read(path)?)?;
    ensure!(chosen.version == VERSION);
    Ok(chosen)
}

/// The new file takes the old one's place in one step, so that no game reads half of it.
fn write(path: &Path, chosen: &Chosen) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let draft = path.with_extension(process::id().to_string());
    let text = serde_json::to_string_pretty(chosen)? + "\n";
    let result = fs::write(&draft, text).and_then(|()| fs::rename(&draft, path));
    result.inspect_err(|_| _ = fs::remove_file(&draft))
}
