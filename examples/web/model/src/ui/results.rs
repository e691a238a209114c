//! Finding pupils' work in pasted text, in files and in ZIP files.

use std::io::{Cursor, Read};

use hangman_core::history::Work;
use zip::ZipArchive;

use super::File;
use crate::data::code;
use crate::say;

/// The most files in a ZIP.
const MAX_FILES: usize = 2000;
/// The most that one batch of files may unpack to, counting both ZIP files and codes.
const MAX_UNPACKED_BYTES: usize = 100_000_000;
/// Ordinary text may look like the start of a code, but not with so much after it.
const SHORTEST_CODE: usize = 20;
/// Each code counts as this many bytes more than it holds, which also limits how many are tried.
const COST_OF_A_CODE: usize = 5000;

struct Reader {
    found: Vec<Work>,
    /// For the user: what was left out.
    errors: Vec<String>,
    /// How many more bytes may be unpacked.
    room: usize,
}

/// Each pupil's work on each homework, and a message for whatever is not a result.
pub fn work_in_files(files: &[File]) -> (Vec<Work>, Vec<String>) {
    let mut reader = Reader { found: Vec::new(), errors: Vec::new(), room: MAX_UNPACKED_BYTES };
    for file in files {
        match file.bytes_within(File::MAX_BYTES) {
            Ok(bytes) if is_zip(file) => reader.read_zip(&file.name, bytes),
            Ok(bytes) => reader.read_text(&file.name, bytes),
            Err(message) => reader.errors.push(message),
        }
    }
    (reader.found, reader.errors)
}

impl File {
    pub(crate) fn has_results(&self) -> bool {
        !work_in_files(std::slice::from_ref(self)).0.is_empty()
    }
}

/// Documents and workbooks are ZIP files too, so the name counts.
fn is_zip(file: &File) -> bool {
    file.name.to_lowercase().ends_with(".zip")
}

impl Reader {
    fn read_zip(&mut self, name: &str, bytes: &[u8]) {
        let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else {
            return self.errors.push(say!("zip-damaged", name = name));
        };
        let too_large = || {
            say!(
                "zip-too-large",
                name = name,
                files = MAX_FILES,
                megabytes = MAX_UNPACKED_BYTES / 1_000_000
            )
        };
        if archive.len() > MAX_FILES {
            return self.errors.push(too_large());
        }
        for index in 0..archive.len() {
            let path = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default();
            let path = path.replace('\\', "/");
            let is_hidden = path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
            if is_hidden || path.ends_with('/') {
                continue;
            }
            let mut bytes = Vec::new();
            let limit = self.room as u64 + 1;
            let is_read = archive
                .by_index(index)
                .is_ok_and(|file| file.take(limit).read_to_end(&mut bytes).is_ok());
            let Some(room) = self.room.checked_sub(bytes.len()) else {
                return self.errors.push(too_large());
            };
            self.room = room;
            if is_read {
                self.read_text(&path, &bytes);
            } else {
                self.errors.push(say!("zip-damaged", name = path));
            }
        }
    }

    /// The text may be a file of work, a plain history, or anything with codes in it.
    fn read_text(&mut self, name: &str, bytes: &[u8]) {
        let text = String::from_utf8_lossy(bytes);
        let reports_before = self.found.len() + self.errors.len();
        self.read_lines(name, &text);
        let mut previous_start = 0;
        for (start, _) in text.match_indices(code::VERSION) {
            let code = code::code_at_start(&text[start..]);
            if code.starts_with(code::START) && code.len() >= SHORTEST_CODE
                || is_cut_in_brackets(&text[..start], &code)
            {
                self.read_code(&text[previous_start..start], &code);
                if self.room == 0 {
                    return self.errors.push(say!("too-many-results", name = name));
                }
                previous_start = start;
            }
        }
        if self.found.len() + self.errors.len() == reports_before {
            self.errors.push(say!("not-results", name = name));
        }
    }

    /// A code that cannot be read is named by the line before it, which says whose it is.
    fn read_code(&mut self, before: &str, code: &str) {
        const SHOWN_CHARACTERS: usize = 80;
        self.room = self.room.saturating_sub(COST_OF_A_CODE);
        if let Some(text) = code::unpack_within(code, &mut self.room) {
            self.read_lines("", &text);
        } else if self.room > 0 {
            let line = before
                .trim_end_matches('[')
                .trim_end()
                .rsplit(['\n', ']'])
                .next()
                .unwrap_or_default()
                .trim();
            let line: String = line.chars().take(SHOWN_CHARACTERS).collect();
            self.errors.push(say!("result-damaged", name = line));
        }
    }

    fn read_lines(&mut self, name: &str, text: &str) {
        for found in Work::all_in(text.lines(), name) {
            match found {
                Ok(work) => self.add(work),
                Err(pupil) => self.errors.push(say!("result-damaged", name = pupil)),
            }
        }
    }

    fn add(&mut self, work: Work) {
        let counts =
            |work: &Work| !Work::name_key(&work.pupil).is_empty() && !work.answers().is_empty();
        self.found.extend(work.by_homework().into_iter().filter(counts));
    }
}

/// Whether a text that is too short for a code stands where the page puts one: `[1.eJ`.
fn is_cut_in_brackets(before: &str, code: &str) -> bool {
    let starts_line = |before: &str| before.trim_end_matches([' ', '>']).ends_with('\n');
    before
        .strip_suffix('[')
        .is_some_and(|before| code.starts_with(code::START) || starts_line(before))
}
