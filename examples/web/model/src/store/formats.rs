//! How values are written as text.

use hangman_core::history::{Date, Placements, Round, Work};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::data::{Accepted, Learner, List, MarksColumn, SchoolClass, SetHomework, code};

/// Something that can be stored.
pub trait Value: Clone + 'static {
    /// `None` if the text is damaged, or of another version.
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> String;
}

/// A value that is stored as `{"version": 1, "value": ...}`.
pub trait Json: Serialize + DeserializeOwned + Clone + 'static {
    const VERSION: u32 = 1;
    /// Whether that text is packed as a code.
    const IS_PACKED: bool = false;
}

impl Json for bool {}
impl Json for Date {}
impl Json for String {}
impl Json for Vec<String> {}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    value: T,
}

impl<T: Json> Value for T {
    fn read(text: &str) -> Option<Self> {
        let unpacked = if T::IS_PACKED { Some(code::unpack(text)?) } else { None };
        let stored: Versioned<T> =
            serde_json::from_str(unpacked.as_deref().unwrap_or(text)).ok()?;
        (stored.version == T::VERSION).then_some(stored.value)
    }

    fn write(&self) -> String {
        let json = serde_json::to_string(&Versioned { version: T::VERSION, value: self });
        let json = json.expect("stored values hold only texts and numbers");
        if T::IS_PACKED { code::pack(&json) } else { in_latin_1(json) }
    }
}

/// WebKit counts a value double if it has any character beyond Latin-1, so a few such are escaped.
fn in_latin_1(json: String) -> String {
    let is_beyond = |c: &char| *c > '\u{ff}';
    if json.is_ascii() || 10 * json.chars().filter(is_beyond).count() > json.len() {
        return json;
    }
    let mut escaped = String::new();
    for c in json.chars() {
        if is_beyond(&c) {
            escaped.extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// The lines of a history file. Those that are no rounds are kept as they are.
#[derive(Clone, Default)]
pub struct History {
    text: String,
    rounds: Vec<Round>,
}

impl History {
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn push(&mut self, round: Round) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        self.text += &(round.to_line() + "\n");
        self.rounds.push(round);
    }

    /// Adds the rounds of `other` that this history lacks, in order of time.
    pub fn merge(&mut self, other: &Self) {
        let mut merged = self.to_work();
        merged.merge(&other.to_work());
        let other_lines = self.text.lines().filter(|line| Round::from_line(line).is_none());
        *self = Self {
            text: other_lines.map(|line| format!("{line}\n")).collect(),
            rounds: Vec::new(),
        };
        merged.rounds.into_iter().for_each(|round| self.push(round));
    }

    pub fn to_work(&self) -> Work {
        let mut work = Work::default();
        work.rounds = self.rounds.clone();
        work
    }
}

impl Value for History {
    fn read(text: &str) -> Option<Self> {
        Some(Self {
            text: text.into(),
            rounds: text.lines().filter_map(Round::from_line).collect(),
        })
    }

    fn write(&self) -> String {
        self.text.clone()
    }
}

/// Work is stored as the code that a pupil hands in.
impl Value for Work {
    fn read(text: &str) -> Option<Self> {
        let text = code::unpack(text)?;
        let work = Self::from_text(&text, "");
        let is_whole = !work.is_plain_history() && work.rounds.len() + 1 == text.lines().count();
        is_whole.then_some(work)
    }

    fn write(&self) -> String {
        code::pack(&self.to_text())
    }
}

impl Json for MarksColumn {}
impl Json for List {}
impl Json for SchoolClass {}
impl Json for SetHomework {}
impl Json for Vec<Learner> {}
impl Json for Accepted {}
impl Json for Placements {
    const IS_PACKED: bool = true;
}

/// A value of any kind, as its text.
#[derive(Clone)]
pub struct Text(pub String);

impl Value for Text {
    fn read(text: &str) -> Option<Self> {
        Some(Self(text.into())).filter(|_| !text.is_empty())
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}
