//! KHangMan's KVTML: an entry's first translation is the word, its comment the clue, and the
//! file's title the category. Version 1 has the word in `<o>` and the clue in `<t>`.

use std::collections::HashMap;
use std::fmt::Display;
use std::mem;

use quick_xml::Reader;
use quick_xml::events::Event;

use super::Parsed;
use super::clean::{self, Html};
use super::lines::Lines;
use super::table::refuse_columns;
use super::xml::{self, attribute};
use crate::limits::{MAX_CLUE_LENGTH, MAX_NESTING, is_oversized};
use crate::read::record::{Record, Stored};
use crate::{Format, Options, Problem, Reason};

#[derive(Default)]
struct Document {
    /// The elements that are open.
    path: Vec<String>,
    title: String,
    /// The entities that the document defines for itself.
    entities: HashMap<String, String>,
    /// The id of the language or translation being read.
    id: usize,
    /// The locale of each language, by its id.
    locales: HashMap<usize, String>,
    /// The id of the language that the words are in.
    words_id: Option<usize>,
    card: Card,
    records: Stored,
}

/// The entry being read.
#[derive(Default)]
struct Card {
    line: usize,
    /// The lowest id among its translations so far. Word and clue are that translation's.
    id: Option<usize>,
    word: String,
    clue: String,
    is_deactivated: bool,
}

pub fn read(lines: &Lines, options: &Options) -> Result<Parsed, Problem> {
    refuse_columns(options)?;
    let mut reader = Reader::from_str(lines.text());
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::default();
    loop {
        let offset = reader.buffer_position() as usize;
        let line = || lines.number_at(offset);
        let invalid = |message: &dyn Display| Problem::Syntax {
            format: Format::Kvtml,
            line: line(),
            message: message.to_string(),
        };
        match reader.read_event().map_err(|error| invalid(&error))? {
            Event::Start(tag) if document.path.is_empty() && tag.name().as_ref() != "kvtml" => {
                return Err(Problem::NotText("an XML or HTML document"));
            }
            Event::Start(_) if document.path.len() == MAX_NESTING => {
                return Err(Problem::too_deep(Format::Kvtml, line()));
            }
            Event::Start(tag) => {
                document.open(tag.name().as_ref(), |name| attribute(&tag, name), line)
            }
            Event::End(_) => document.close(),
            Event::Text(text) => document.text(&text),
            Event::CData(text) => document.text(&text),
            Event::DocType(definitions) => document.define_entities(&definitions),
            Event::GeneralRef(name) => document.entity(&name),
            Event::Eof if document.path.is_empty() => break,
            Event::Eof => return Err(invalid(&"the file ends before its elements do")),
            _ => {}
        }
    }
    let locale =
        document.words_id.filter(|_| !options.reverse).and_then(|id| document.locales.get(&id));
    let mut parsed = Parsed::new(document.records, Format::Kvtml, Vec::new());
    parsed.part.language =
        locale.map(|code| code.trim().into()).filter(|code: &String| !code.is_empty());
    Ok(parsed)
}

impl Document {
    fn path(&self) -> Vec<&str> {
        self.path.iter().skip(1).map(String::as_str).collect()
    }

    fn open(
        &mut self,
        name: &str,
        attribute: impl Fn(&str) -> Option<String>,
        line: impl Fn() -> usize,
    ) {
        self.path.push(name.into());
        let id = || attribute("id").and_then(|id| id.parse().ok()).unwrap_or(0);
        match self.path()[..] {
            [] => self.title = attribute("title").unwrap_or_default(),
            ["identifiers", "identifier"] => self.id = id(),
            ["entries", "entry"] => self.card.line = line(),
            ["entries", "entry", "translation"] => {
                self.id = id();
                if self.card.id.is_none_or(|lowest| self.id < lowest) {
                    self.card.id = Some(self.id);
                    self.card.word.clear();
                    self.card.clue.clear();
                }
            }
            ["e"] => {
                let is_deactivated = attribute("i").is_some_and(|inactive| inactive == "1");
                self.card = Card { line: line(), id: Some(0), is_deactivated, ..Card::default() };
            }
            ["e", "o"] => self.locales.extend(attribute("l").map(|locale| (0, locale))),
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        let is_first = self.card.id == Some(self.id);
        let field = match self.path()[..] {
            ["information", "title"] => &mut self.title,
            ["identifiers", "identifier", "locale"] => self.locales.entry(self.id).or_default(),
            ["entries", "entry", "translation", "text"] if is_first => &mut self.card.word,
            ["entries", "entry", "translation", "comment"] if is_first => &mut self.card.clue,
            ["e", "o"] => &mut self.card.word,
            ["e", "t"] => &mut self.card.clue,
            ["entries", "entry", "deactivated"] => {
                return self.card.is_deactivated = text.trim() == "true";
            }
            _ => return,
        };
        if !is_oversized(field) {
            field.push_str(text);
        }
    }

    /// Remembers each `<!ENTITY name "text">`. Entities inside that text are not expanded.
    fn define_entities(&mut self, definitions: &str) {
        for definition in definitions.split("<!ENTITY").skip(1) {
            let mut parts = definition.split(['"', '\'']);
            if let (Some(name), Some(text)) = (parts.next(), parts.next())
                && text.len() <= MAX_CLUE_LENGTH
            {
                self.entities.insert(name.trim().into(), text.into());
            }
        }
    }

    /// Adds an entity's text. An unknown one stays as it is written, so that the rest of the file
    /// can still be read.
    fn entity(&mut self, name: &str) {
        self.text(&self.entities.get(name).cloned().unwrap_or_else(|| xml::entity(name)));
    }

    fn close(&mut self) {
        if matches!(self.path()[..], ["entries", "entry"] | ["e"]) {
            let card = mem::take(&mut self.card);
            self.words_id = self.words_id.or(card.id);
            let title = self.title.strip_suffix(".kvtml").unwrap_or(&self.title);
            let record = if card.is_deactivated {
                Record::skipped_entry(&card.word, [&card.word, &card.clue, title], Reason::Excluded)
            } else {
                clean::entry([&card.word, &card.clue, title], Html::Markup)
            };
            self.records.push(card.line, record);
        }
        self.path.pop();
    }
}
