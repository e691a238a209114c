//! Reads files and folders into memory, up to the size limit.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{HEAD_BYTES, Input, Parsed, refuse_binary};
use crate::limits::MAX_BYTES;
use crate::{ListError, Options, Problem};

/// The files that the game writes, by what stands near their start once spaces are taken out.
const OWN_FILES: &[(&str, &str)] = &[
    (",\"pupil\":\"", "a pupil's handed-in work"),
    ("{\"version\":1,\"time\":", "a history of the game"),
    ("\n[1.e", "a pupil's results"),
    ("\n[2.e", "a pupil's results"),
    ("{\"hangman_backup\":", "a backup of the page"),
    ("time,list,mode,word,result", "a table of the game's results"),
];

/// Reads files, and the files in folders. A file in a folder is left out, and returned as its
/// error, if it cannot be read or no part of it passes `check`.
pub(crate) fn read_all(
    paths: &[&Path],
    options: &Options,
    check: impl Fn(&Parsed) -> Result<(), Problem>,
) -> Result<(Vec<Parsed>, Vec<ListError>), ListError> {
    let (mut parts, mut left_out) = (Vec::new(), Vec::new());
    let mut room = MAX_BYTES;
    for &path in paths {
        if !path.is_dir() {
            let read = read_file(path, &mut room, options).map_err(|problem| problem.at(path))?;
            let name = |part: Parsed| if paths.len() > 1 { part.named_after(path) } else { part };
            parts.extend(read.into_iter().map(name));
            continue;
        }
        let parts_before = parts.len();
        for file in files_in(path).map_err(|problem| problem.at(path))? {
            match read_from_folder(&file, &mut room, options, &check) {
                Ok(read) => parts.extend(read.into_iter().map(|part| part.named_after(&file))),
                Err(problem @ Problem::UnknownEncoding(_)) => return Err(problem.into()),
                Err(problem) => left_out.push(problem.at(&file)),
            }
        }
        if parts.len() == parts_before {
            return Err(left_out.pop().unwrap_or_else(|| Problem::NoListInFolder.at(path)));
        }
    }
    Ok((parts, left_out))
}

/// A folder's files, sorted by name, without hidden files and the `.aff` of a dictionary.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let paths =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(Problem::Io)?;
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    paths.retain(|path| !is_hidden(path) && extension_of(path) != "aff");
    paths.sort();
    Ok(paths)
}

/// Reads a file that was found in a folder. It must look like a word list, and must not be a pipe,
/// which may never end.
fn read_from_folder(
    path: &Path,
    room: &mut usize,
    options: &Options,
    check: impl Fn(&Parsed) -> Result<(), Problem>,
) -> Result<Vec<Parsed>, Problem> {
    if !path.is_file() {
        let kind =
            if path.is_dir() { "a subfolder, and those are not read" } else { "no ordinary file" };
        return Err(Problem::NoList(kind));
    }
    if let Some(kind) = other_kind(path) {
        return Err(Problem::NoList(kind));
    }
    let parts = read_file(path, room, options)?;
    if !parts[1..].iter().any(|part| check(part).is_ok()) {
        check(&parts[0])?;
    }
    Ok(parts)
}

/// The kind of file, if its name or its first bytes show that it is not a word list.
fn other_kind(path: &Path) -> Option<&'static str> {
    let name = path.file_name()?.to_string_lossy();
    let mut start = Vec::new();
    File::open(path).ok()?.take(2048).read_to_end(&mut start).ok()?;
    let start = String::from_utf8_lossy(&start).replace(';', ",").replace([' ', '\u{feff}'], "");
    match &*extension_of(path) {
        "bak" | "old" | "orig" | "tmp" | "swp" | "xlk" => Some("a backup"),
        _ if name.ends_with(['~', '#']) || name.starts_with('~') => Some("a backup"),
        "ini" | "db" | "lnk" | "url" | "desktop" | "webloc" => Some("a file of the system"),
        _ => OWN_FILES.iter().find(|(sign, _)| start.contains(sign)).map(|&(_, kind)| kind),
    }
}

/// Reads a file of at most `room` bytes, and subtracts its size from `room`.
fn read_file(path: &Path, room: &mut usize, options: &Options) -> Result<Vec<Parsed>, Problem> {
    let bytes = bytes_of(path, *room, options)?;
    *room -= bytes.len();
    let extension = extension_of(path);
    let affix_file = path.with_extension("aff");
    let has_affixes = extension == "dic" && affix_file.is_file();
    let affixes = if has_affixes { bytes_of(&affix_file, MAX_BYTES, options)? } else { Vec::new() };
    super::read(Input { bytes, extension, affixes }, options)
}

pub(crate) fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn bytes_of(path: &Path, room: usize, options: &Options) -> Result<Vec<u8>, Problem> {
    let file = File::open(path).map_err(Problem::Io)?;
    match usize::try_from(file.metadata().map_err(Problem::Io)?.len()) {
        Ok(size) if size <= room => read_to_end(file, size, room, options),
        _ => Err(Problem::TooLarge),
    }
}

/// Checks the first bytes before it reads the rest. It stops after `room` bytes, since a pipe may
/// never end.
pub(crate) fn read_to_end(
    reader: impl Read,
    expected: usize,
    room: usize,
    options: &Options,
) -> Result<Vec<u8>, Problem> {
    let mut reader = reader.take(room as u64 + 1);
    let mut bytes = Vec::new();
    reader.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut bytes).map_err(Problem::Io)?;
    refuse_binary(&bytes, options)?;
    bytes.reserve_exact(expected.saturating_sub(bytes.len()));
    reader.read_to_end(&mut bytes).map_err(Problem::Io)?;
    if bytes.len() > room { Err(Problem::TooLarge) } else { Ok(bytes) }
}
