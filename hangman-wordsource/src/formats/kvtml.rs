//! KHangMan's KVTML: an entry's first translation is the word, its comment the clue, and the
//! file's title the category. Version 1 has the word in `<o>` and the clue in `<t>`.

use std::fmt::Display;
use std::mem;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

use super::Parsed;
use super::lines::Lines;
use crate::record::{Record, Stored};
use crate::{Format, Problem, limits};

#[derive(Default)]
struct Document {
    /// The elements that are open.
    path: Vec<String>,
    title: String,
    word: String,
    clue: String,
    /// Where the current entry starts.
    line: usize,
    /// Whether the translation being read is the first.
    is_first: bool,
    records: Stored,
}

pub(super) fn read(lines: &Lines) -> Result<Parsed, Problem> {
    let mut reader = Reader::from_str(lines.span(0..lines.len()));
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::default();
    loop {
        let line = lines.number_at(reader.buffer_position() as usize);
        let invalid = |message: &dyn Display| Problem::Syntax {
            format: Format::Kvtml,
            line,
            message: message.to_string(),
        };
        match reader.read_event().map_err(|error| invalid(&error))? {
            Event::Start(tag) if document.path.is_empty() && tag.name().as_ref() != "kvtml" => {
                return Err(Problem::NotText("an XML or HTML document"));
            }
            Event::Start(_) if document.path.len() == limits::MAX_NESTING => {
                return Err(Problem::too_deep(Format::Kvtml, line));
            }
            Event::Start(tag) => {
                let id = tag.try_get_attribute("id").map_err(|error| invalid(&error))?;
                document.is_first |=
                    tag.name().as_ref() == "translation" && id.is_none_or(|id| &*id.value == "0");
                document.open(tag.name().as_ref(), line);
            }
            Event::End(_) => document.close(),
            Event::Text(text) => document.text(&text),
            Event::CData(text) => document.text(&text),
            Event::GeneralRef(name) => {
                document
                    .text(&unescape(&format!("&{};", &*name)).map_err(|error| invalid(&error))?);
            }
            Event::Eof if document.path.is_empty() => break,
            Event::Eof => return Err(invalid(&"the file ends before its elements do")),
            _ => {}
        }
    }
    Ok(Parsed::new(document.records, Format::Kvtml, Vec::new()))
}

impl Document {
    fn is_at(&self, path: &[&str]) -> bool {
        self.path.get(1..).is_some_and(|below_root| below_root == path)
    }

    fn is_at_entry(&self) -> bool {
        self.is_at(&["entries", "entry"]) || self.is_at(&["e"])
    }

    fn open(&mut self, name: &str, line: usize) {
        self.path.push(name.into());
        if self.is_at_entry() {
            self.line = line;
        }
    }

    fn text(&mut self, text: &str) {
        let is_in_first =
            |name| self.is_first && self.is_at(&["entries", "entry", "translation", name]);
        if is_in_first("text") || self.is_at(&["e", "o"]) {
            self.word.push_str(text);
        } else if is_in_first("comment") || self.is_at(&["e", "t"]) {
            self.clue.push_str(text);
        } else if self.is_at(&["information", "title"]) {
            self.title.push_str(text);
        }
    }

    fn close(&mut self) {
        if self.is_at_entry() {
            let (word, clue) = (mem::take(&mut self.word), mem::take(&mut self.clue));
            let title = self.title.strip_suffix(".kvtml").unwrap_or(&self.title);
            self.records.push(self.line, Record::entry(word, clue, title));
        }
        if self.path.pop().is_some_and(|name| name == "translation") {
            self.is_first = false;
        }
    }
}
