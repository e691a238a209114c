//! A lesson as it is sent to pupils: in a link, in a copy of the page or in a package.

use std::iter;
use std::rc::Rc;

use hangman_core::history::{Course, Date, Work};
use hangman_core::{Alphabet, Entry, Rules, WordSource};
use hangman_wordsource::{FixedList, Options};
use serde::{Deserialize, Serialize};

use super::{Cache, Cells, code};

/// Stands before the code in the HTML of the page.
const BEFORE_CODE: &str = r#"name="homework" content=""#;

/// A copy of the chosen entries of a list, and of how they are played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    /// Random. The codes of version 0.3 have none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// It starts at 1, and each correction raises it. Codes from before there were revisions have 0.
    #[serde(default)]
    pub revision: u32,
    pub title: String,
    /// A language's code, or else the letters.
    pub alphabet: String,
    #[serde(rename = "terms")]
    pub options: GameOptions,
    pub entries: Vec<Cells>,
}

/// A homework as its teacher keeps it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SetHomework {
    pub homework: Rc<Homework>,
    /// The id of the list that it was set from, which may have been deleted since.
    pub list: String,
    /// When it was set: the local date, and the seconds since 1970.
    pub date: Date,
    pub time: i64,
    /// When it was last corrected or renamed, in seconds since 1970.
    #[serde(default)]
    pub edited: i64,
    /// Whether it was sent as a list, before homework was set from lists.
    #[serde(default, skip_serializing_if = "is_false")]
    pub was_list: bool,
}

/// What a teacher decides about the rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameOptions {
    pub tries: usize,
    pub picture: Picture,
    pub strict_accents: bool,
    pub shuffle: bool,
    /// Whether each word is spoken as its clue.
    #[serde(default, skip_serializing_if = "is_false")]
    pub speak: bool,
    /// Whether pupils may look at the words first.
    #[serde(default, skip_serializing_if = "is_false")]
    pub preview: bool,
    /// Whether a spelling test follows the lesson, and gives the mark.
    #[serde(default, skip_serializing_if = "is_false")]
    pub spelling: bool,
    /// Whether German capitals count in that test. Homework from before they did lacks this.
    #[serde(default, skip_serializing_if = "is_false")]
    pub capitals: bool,
}

impl Homework {
    pub fn to_code(&self) -> String {
        code::pack(&serde_json::to_string(self).expect("homework holds only texts and numbers"))
    }

    /// `None` if the code is cut short, damaged or of another version.
    pub fn from_code(code: &str) -> Option<Self> {
        let homework: Self = serde_json::from_str(&code::unpack(code)?).ok()?;
        let within_limits = Work::new("", &homework.id, &homework.title);
        Some(Self { id: within_limits.homework, title: within_limits.title, ..homework })
    }

    /// The homework in a code. The last one is remembered, since every move asks for it.
    pub fn decoded(code: &Rc<str>) -> Option<Rc<Self>> {
        thread_local!(static LAST: Cache<Rc<str>, Option<Rc<Homework>>> = Cache::default());
        LAST.with(|last| last.get(code.clone(), || Self::from_code(code).map(Rc::new)))
    }

    /// The homework in a saved page or in a link, if the text is one of those.
    pub fn found_in(text: &str) -> Option<Self> {
        let (_, code) = text.split_once(BEFORE_CODE).or_else(|| text.split_once("#list="))?;
        Self::from_code(&code::code_at_start(code))
    }

    /// A copy of the page that opens into this homework.
    pub fn put_into(&self, page: &str) -> String {
        let Some((before, rest)) = page.split_once(BEFORE_CODE) else { return page.into() };
        let after = rest.trim_start_matches(|c| c != '"');
        format!("{before}{BEFORE_CODE}{}{after}", self.to_code())
    }

    pub fn key(&self) -> String {
        key_of(&self.id, &self.title)
    }

    /// Its words, as they are played.
    pub fn words(self: &Rc<Self>) -> Vec<String> {
        self.course(None).iter().flat_map(|course| course.entries()).map(|one| one.word).collect()
    }

    /// The code of its language, if that is a built-in one.
    pub fn language(&self) -> Option<&'static str> {
        Alphabet::for_language(&self.alphabet)?.code()
    }

    /// Its course, in the list's order or in a seed's. `None` if it cannot be played.
    pub fn course(self: &Rc<Self>, seed: Option<u64>) -> Option<Rc<Course>> {
        type Seeded = (Rc<Homework>, Option<u64>);
        thread_local!(static LAST: Cache<Seeded, Option<Rc<Course>>> = Cache::default());
        LAST.with(|last| last.get((self.clone(), seed), || self.new_course(seed).map(Rc::new)))
    }

    fn new_course(&self, seed: Option<u64>) -> Option<Course> {
        let rules = self.rules()?;
        let mut options = Options::default();
        options.alphabet = Some(rules.alphabet().clone());
        let words =
            FixedList::from_entries(self.entries.iter().map(Cells::to_entry), &options).ok()?;
        let mut entries: Vec<Entry> = words.entries().collect();
        if let Some(seed) = seed {
            let mut deck = words.with_seed(seed);
            entries =
                iter::from_fn(|| deck.choose_secret_word().ok()).take(entries.len()).collect();
        }
        let course = Course::new(&self.title, entries, rules).ok()?;
        Some(if self.options.capitals { course } else { course.ignoring_capitals() })
    }

    pub fn rules(&self) -> Option<Rules> {
        let mut alphabet = alphabet_named(&self.alphabet)?;
        if self.options.strict_accents {
            alphabet = alphabet.with_strict_accents();
        }
        Rules::new(alphabet).with_tries(self.options.tries).ok()
    }
}

/// What a homework is stored under: its id, or if it has none, its title in quotes.
pub fn key_of(id: &str, title: &str) -> String {
    if id.is_empty() {
        format!("\"{title}\"")
    } else {
        id.replace(|c: char| !c.is_alphanumeric(), "_")
    }
}

impl Default for GameOptions {
    fn default() -> Self {
        Self {
            tries: Rules::default().tries(),
            picture: Picture::default(),
            strict_accents: false,
            shuffle: false,
            speak: false,
            preview: false,
            spelling: true,
            capitals: true,
        }
    }
}

/// The alphabet of a language's code, or else of these letters.
pub fn alphabet_named(name: &str) -> Option<Alphabet> {
    Alphabet::for_language(name).or_else(|| Alphabet::new(name).ok())
}

/// The inverse of [`alphabet_named`].
pub fn name_of(alphabet: &Alphabet) -> String {
    alphabet.code().map_or_else(|| alphabet.to_string(), String::from)
}

pub fn is_false(value: &bool) -> bool {
    !value
}

/// The drawing that shows how many tries are gone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    /// A snowman who melts.
    #[default]
    Snowman,
    /// The classic figure.
    Gallows,
    /// No drawing.
    None,
}
