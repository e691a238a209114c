//! Finding pupils' work in pasted text, in files, in saved mails and in ZIP files.

use std::io::{Cursor, Read};

use hangman_core::history::Work;
use quick_xml::events::Event;
use zip::ZipArchive;

use super::File;
use crate::data::code;
use crate::say;

/// The most files in a ZIP.
const MAX_FILES: usize = 2000;
/// The most files around a result, as when it is attached to a mail in a ZIP.
const MAX_DEPTH: usize = 3;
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
            Ok(bytes) => reader.read_file(&file.name, bytes, 0),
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

impl Reader {
    /// Reads a file, and names it if it has no results. It lies within `depth` others.
    fn read_file(&mut self, name: &str, bytes: &[u8], depth: usize) {
        let reports_before = self.found.len() + self.errors.len();
        self.read_content(name, bytes, depth);
        if self.found.len() + self.errors.len() == reports_before {
            self.errors.push(say!("not-results", name = name));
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
            match archive.by_index(index).ok().and_then(|file| self.unpack(file)) {
                Some(bytes) => self.read_file(&path, &bytes, depth + 1),
                None if self.room == 0 => return self.errors.push(too_large()),
                None => self.errors.push(say!("zip-damaged", name = path)),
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
                return self.errors.push(say!("too-many-results", name = name));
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

/// The code that `rest` starts with. One that is cut very short is known by where it stands.
fn code_between(before: &str, rest: &str) -> Option<String> {
    let version = code::VERSIONS.into_iter().find(|version| rest.starts_with(version))?;
    let code = code::code_at_start(rest);
    let starts_right = code[version.len()..].starts_with(code::FIRST);
    let is_code = match before.strip_suffix('[') {
        Some(before) => {
            let starts_line = before.trim_end_matches([' ', '>']).ends_with('\n');
            starts_right || starts_line && !rest[version.len()..].starts_with(char::is_numeric)
        }
        None => starts_right && code.len() >= SHORTEST_CODE,
    };
    is_code.then_some(code)
}

/// The text of HTML or of a document's XML, with a line for each paragraph.
fn text_of_markup(markup: &str) -> String {
    let mut reader = quick_xml::Reader::from_str(markup);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    let mut text = String::new();
    loop {
        match reader.read_event() {
            Ok(Event::Text(more)) => text += &more,
            Ok(Event::GeneralRef(name)) => {
                text += &html_escape::decode_html_entities(&format!("&{};", &*name))
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                let is_new_line = matches!(tag.local_name().as_ref(), "p" | "br" | "div");
                text.extend(is_new_line.then_some('\n'));
            }
            Ok(Event::Eof) | Err(_) => return text,
            Ok(_) => {}
        }
    }
}
