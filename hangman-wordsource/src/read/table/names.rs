//! What a header or a JSON key says about its column. The names are in `names.txt`.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

/// The most bytes in a column name.
const LONGEST_NAME: usize = 60;
/// The most words in a cell that holds a name.
const MOST_PARTS: usize = 4;
/// The most bytes in a language's code.
pub const LONGEST_CODE: usize = 3;

/// What a column holds. If a name has several parts, the role that comes first here wins: `word id`
/// is an id, not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Numbers, grammar, sounds and the like, which are left out.
    Other,
    /// An example or a remark, which is the clue if nothing else is.
    Example,
    Clue,
    /// A clue that can be swapped with its word.
    Translation,
    Category,
    /// The category if it holds short labels. A `type` may be "noun", and a French `genre` "f".
    Group,
    Word,
    /// The word, unless another column has the role `Word`.
    Title,
}

/// A name has a role, a language or both, as `German word` does.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Name {
    pub role: Option<Role>,
    /// An ISO 639-1 code.
    pub language: Option<&'static str>,
}

#[derive(Default)]
struct KnownNames {
    names: HashMap<String, Name>,
    /// Words that say nothing as a part of a longer name, as `key` in `key term`.
    qualifiers: HashSet<String>,
    grammar: HashSet<String>,
    wrappers: HashSet<String>,
    about: HashSet<String>,
    placeholders: HashSet<String>,
}

static DICTIONARY: LazyLock<KnownNames> = LazyLock::new(|| {
    let mut dictionary = KnownNames::default();
    let mut section = "";
    for line in include_str!("names.txt").lines().filter(|line| !line.starts_with('#')) {
        match line.strip_prefix('[') {
            Some(heading) => section = heading.trim_end_matches(']'),
            None => line.split_terminator(',').for_each(|text| dictionary.add(section, text)),
        }
    }
    dictionary
});

impl KnownNames {
    fn add(&mut self, section: &'static str, text: &str) {
        let list = match section {
            "qualifier" => &mut self.qualifiers,
            "grammar" => &mut self.grammar,
            "wrapper" => &mut self.wrappers,
            "about" => &mut self.about,
            "placeholder" => &mut self.placeholders,
            _ => {
                self.names.entry(folded(text)).or_insert(meaning_of(section));
                return;
            }
        };
        list.insert(folded(text));
    }
}

fn meaning_of(section: &'static str) -> Name {
    let role = match section {
        "other" => Role::Other,
        "example" => Role::Example,
        "clue" => Role::Clue,
        "translation" => Role::Translation,
        "category" => Role::Category,
        "group" => Role::Group,
        "word" => Role::Word,
        "title" => Role::Title,

        code => return Name { role: None, language: Some(code) },
    };
    Name { role: Some(role), language: None }
}

impl Name {
    /// The name that a whole text is. Case does not matter, nor a note as in `Clue (optional)`. A
    /// name of several parts, such as `Spelling word` or `word_de`, is known if every part is.
    pub fn of(text: &str) -> Self {
        let parts = parts_of(text);
        let by_parts = || {
            let telling = parts.iter().filter(|part| !DICTIONARY.qualifiers.contains(*part));
            Some(Self::joined(&telling.map(|part| look_up(part)).collect::<Option<Vec<_>>>()?))
        };
        look_up(&parts.join(" ")).or_else(by_parts).unwrap_or_default()
    }

    /// The name that a header's cell holds among other words, as `Kap Nummer` does. Short names such
    /// as `la` are too often words, and a text that starts with an article is an entry.
    pub fn within(cell: &str) -> Self {
        let (whole, parts) = (Self::of(cell), parts_of(cell));
        let may_be_name = |first: &String| {
            look_up(first).is_some_and(|name| name.role.is_some()) || !is_grammar(first)
        };
        if whole.is_known() || parts.len() > MOST_PARTS || !parts.first().is_some_and(may_be_name) {
            return whole;
        }
        let telling = parts
            .iter()
            .filter(|part| part.len() > LONGEST_CODE && !DICTIONARY.qualifiers.contains(*part));
        Self::joined(&Vec::from_iter(telling.filter_map(|part| look_up(part))))
    }

    fn joined(parts: &[Self]) -> Self {
        let role = parts.iter().filter_map(|name| name.role).min();
        Self { role, language: parts.iter().find_map(|name| name.language) }
    }

    pub fn is_known(self) -> bool {
        self != Self::default()
    }

    pub fn is(self, role: Role) -> bool {
        self.role == Some(role)
    }

    pub fn is_clue(self) -> bool {
        self.is(Role::Clue) || self.is(Role::Translation)
    }
}

/// A name in a form for comparing, which ignores case and how accents are composed. Names need not
/// be in the language of the words, so dotted and dotless i are the same.
pub(crate) fn folded(name: &str) -> String {
    let name = name.trim();
    if name.is_ascii() {
        return name.to_ascii_uppercase();
    }
    let undotted = name.nfc().map(|c| if c == 'İ' { 'I' } else { c });
    // Going through lower case first makes ẞ, ß and SS one.
    undotted.flat_map(char::to_lowercase).flat_map(char::to_uppercase).nfc().collect()
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    folded(one) == folded(other)
}

fn look_up(folded: &str) -> Option<Name> {
    DICTIONARY.names.get(folded).copied()
}

/// The [`folded`] words of a name, up to any bracket. A capital after a small letter starts a new
/// word. A text that is too long for a name has none.
fn parts_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in name.chars().take_while(|c| name.len() <= LONGEST_NAME && !"([".contains(*c)) {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if c.is_ascii() && !c.is_ascii_alphabetic() { ' ' } else { c });
    }
    spaced.split_whitespace().map(folded).collect()
}

/// Whether a cell holds only articles, parts of speech, genders or levels.
pub fn is_grammar(cell: &str) -> bool {
    let mut parts = cell.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let is_known =
        |part: &str| part.contains(char::is_numeric) || DICTIONARY.grammar.contains(&folded(part));
    cell.len() <= LONGEST_NAME && parts.all(is_known)
}

/// Whether a JSON key only wraps the list, as `data` does.
#[cfg(feature = "json")]
pub fn is_wrapper(key: &str) -> bool {
    Name::of(key).is(Role::Word) || DICTIONARY.wrappers.contains(&folded(key))
}

/// Whether a program has made a name up, as Excel does `Column1`.
pub fn is_placeholder(name: &str) -> bool {
    let stem = name.trim_end_matches(char::is_numeric);
    stem.len() < name.len() && DICTIONARY.placeholders.contains(&folded(stem))
}

/// Whether a JSON key or a worksheet holds facts about the list, as `metadata` does.
#[cfg(any(feature = "json", feature = "workbook"))]
pub fn is_about(key: &str) -> bool {
    DICTIONARY.about.contains(&folded(key))
}
