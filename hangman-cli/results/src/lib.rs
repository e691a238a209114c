//! Finds pupils' work in pasted text, in files, in saved mails, in documents and in ZIP files.

pub mod code;

use std::io::{Cursor, Read};

use hangman_core::history::{Round, Work};
use html5gum::{Token, Tokenizer};
use zip::ZipArchive;

/// The most files in a ZIP.
pub const MAX_FILES: usize = 2000;
/// The most files around a result, as when it is attached to a mail in a ZIP.
const MAX_DEPTH: usize = 3;
/// The most that one batch of files may unpack to, counting both ZIP files and codes.
pub const MAX_UNPACKED_BYTES: usize = 100_000_000;
/// Ordinary text may look like the start of a code, but not with so much after it.
const SHORTEST_CODE: usize = 20;
/// Each code counts as this many bytes more than it holds, which also limits how many are tried.
const COST_OF_A_CODE: usize = 5000;

/// What has been found in a batch of files.
#[derive(Debug)]
pub struct Reader {
    /// Each piece of work that has a pupil's name and a finished round.
    pub found: Vec<Work>,
    /// What was left out: why, and its name.
    pub skipped: Vec<(Skip, String)>,
    /// How many more bytes may be unpacked.
    room: usize,
}

/// Why something was left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    /// The file holds no result.
    NoResults,
    /// A result is cut short, or in a form that cannot be read.
    Unreadable,
    /// A ZIP file is damaged, or has a password.
    DamagedZip,
    /// A ZIP file is beyond [`MAX_FILES`] or [`MAX_UNPACKED_BYTES`].
    LargeZip,
    /// The results in a text unpack to more than [`MAX_UNPACKED_BYTES`].
    TooMuch,
}

impl Default for Reader {
    fn default() -> Self {
        Self { found: Vec::new(), skipped: Vec::new(), room: MAX_UNPACKED_BYTES }
    }
}

impl Reader {
    /// Reads a file. The ending of its name tells its kind, and a plain history is named after it.
    pub fn read(&mut self, name: &str, bytes: &[u8]) {
        self.read_file(name, bytes, 0);
    }

    fn skip(&mut self, why: Skip, name: &str) {
        self.skipped.push((why, name.into()));
    }

    /// Reads a file, and names it if it has no results. It lies within `depth` others.
    fn read_file(&mut self, name: &str, bytes: &[u8], depth: usize) {
        let reports_before = self.found.len() + self.skipped.len();
        self.read_content(name, bytes, depth);
        if self.found.len() + self.skipped.len() == reports_before {
            self.skip(Skip::NoResults, name);
        }
    }

    /// Documents are ZIP files too, so the name decides.
    fn read_content(&mut self, name: &str, bytes: &[u8], depth: usize) {
        let text = || String::from_utf8_lossy(bytes);
        match &*name.rsplit('.').next().unwrap_or_default().to_lowercase() {
            _ if depth > MAX_DEPTH => {}
            "zip" => self.read_zip(name, bytes, depth),
            "eml" => self.read_mail(name, bytes, depth),
            "docx" => self.read_document(name, bytes, "word/document.xml"),
            "odt" => self.read_document(name, bytes, "content.xml"),
            "html" | "htm" => self.read_text(name, &text_of_markup(&text())),
            _ if text().contains("<wbr") => self.read_text(name, &text_of_markup(&text())),
            _ => self.read_text(name, &text()),
        }
    }

    /// Its text, in each of its forms, and its attachments.
    fn read_mail(&mut self, name: &str, bytes: &[u8], depth: usize) {
        let Ok(mail) = mailparse::parse_mail(bytes) else { return };
        for part in mail.parts().filter(|part| part.subparts.is_empty()) {
            let file_name = part.get_content_disposition().params.remove("filename");
            let name = file_name.unwrap_or_else(|| match &*part.ctype.mimetype {
                "text/html" => format!("{name}.html"),
                "message/rfc822" => name.into(),
                _ => format!("{name}.txt"),
            });
            self.read_content(&name, &part.get_body_raw().unwrap_or_default(), depth + 1);
        }
    }

    fn read_document(&mut self, name: &str, bytes: &[u8], path_of_text: &str) {
        let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return };
        if let Some(xml) = archive.by_name(path_of_text).ok().and_then(|file| self.unpack(file)) {
            self.read_text(name, &text_of_markup(&String::from_utf8_lossy(&xml)));
        }
    }

    /// `None` if the file is damaged, or if there is no room for it.
    fn unpack(&mut self, file: impl Read) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let is_read = file.take(self.room as u64).read_to_end(&mut bytes).is_ok();
        self.room -= bytes.len();
        (is_read && self.room > 0).then_some(bytes)
    }

    fn read_zip(&mut self, name: &str, bytes: &[u8], depth: usize) {
        let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else {
            return self.skip(Skip::DamagedZip, name);
        };
        if archive.len() > MAX_FILES {
            return self.skip(Skip::LargeZip, name);
        }
        for index in 0..archive.len() {
            let path = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default();
            let path = path.replace('\\', "/");
            let is_hidden = path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
            if is_hidden || path.ends_with('/') {
                continue;
            }
            match archive.by_index(index).ok().and_then(|file| self.unpack(file)) {
                Some(bytes) => self.read_file(&path, &bytes, depth + 1),
                None if self.room == 0 => return self.skip(Skip::LargeZip, name),
                None => self.skip(Skip::DamagedZip, &path),
            }
        }
    }

    /// The text may be a file of work, a plain history, or anything with codes in it.
    fn read_text(&mut self, name: &str, text: &str) {
        self.read_lines(name, text);
        let mut previous_start = 0;
        for (start, _) in text.match_indices(|c: char| c.is_ascii_digit()) {
            let Some(code) = code_between(&text[..start], &text[start..]) else { continue };
            self.read_code(&text[previous_start..start], &code);
            if self.room == 0 {
                return self.skip(Skip::TooMuch, name);
            }
            previous_start = start;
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
            self.skip(Skip::Unreadable, &line);
        }
    }

    fn read_lines(&mut self, name: &str, text: &str) {
        for found in Work::all_in(text.lines(), name) {
            match found {
                Ok(work) => self.add(work),
                Err(pupil) => self.skip(Skip::Unreadable, &pupil),
            }
        }
    }

    fn add(&mut self, work: Work) {
        if !Work::name_key(&work.pupil).is_empty() && work.rounds.iter().any(Round::is_finished) {
            self.found.push(work);
        }
    }
}

/// The code that `rest` starts with. One that is cut very short is known by its bracket.
fn code_between(before: &str, rest: &str) -> Option<String> {
    code::VERSIONS.into_iter().find(|version| rest.starts_with(version))?;
    let code = code::code_at_start(rest);
    let is_long_enough = before.ends_with('[') || code.len() >= SHORTEST_CODE;
    (code::starts_as_code(&code) && is_long_enough).then_some(code)
}

/// The text of HTML or of a document's XML, with a line for each paragraph.
fn text_of_markup(markup: &str) -> String {
    const STARTS_OF_LINES: [&[u8]; 6] = [b"p", b"br", b"div", b"w:p", b"w:br", b"text:p"];
    let mut text = String::new();
    for Ok(token) in Tokenizer::new(markup) {
        match token {
            Token::String(more) => text += &String::from_utf8_lossy(&more),
            Token::StartTag(tag) if STARTS_OF_LINES.contains(&tag.name.as_slice()) => {
                text.push('\n')
            }
            _ => {}
        }
    }
    text
}
