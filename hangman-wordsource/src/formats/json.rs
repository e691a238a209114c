//! JSON and JSON Lines: words in arrays, objects or maps, maybe grouped by category.

use std::collections::BTreeSet;
use std::fmt;

use hangman_core::printable;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::lines::Lines;
use super::names::{Role, is_same, role_of};
use super::{Parsed, has_letter};
use crate::limits::clip;
use crate::record::{Record, Stored};
use crate::{Column, Format, Problem, Reason, limits};

/// Values are read one level at a time, as slices of the file, so each knows its line.
type Raw<'a> = &'a RawValue;

struct Reader<'a> {
    lines: &'a Lines,
    column: Option<&'a Column>,
    records: Stored,
    unused_keys: BTreeSet<String>,
}

pub(super) fn read(lines: &Lines, column: Option<&Column>) -> Result<Parsed, Problem> {
    let values = serde_json::Deserializer::from_slice(lines.bytes()).into_iter();
    let values: Vec<Raw<'_>> =
        values.collect::<Result<_, _>>().map_err(|error| syntax(1, &error))?;
    let mut reader =
        Reader { lines, column, records: Stored::default(), unused_keys: BTreeSet::new() };
    for value in &values {
        let place = if values.len() == 1 { Place::Root } else { Place::InArray };
        reader.value(value, place, "", 1)?;
    }
    let keys = Vec::from_iter(reader.unused_keys).join(", ");
    let notes = Vec::from_iter((!keys.is_empty()).then(|| format!("keys left out: {keys}")));
    Ok(Parsed::new(reader.records, Format::Json, notes))
}

/// `first_line` is where the text that was parsed starts.
fn syntax(first_line: usize, error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default().into();
    Problem::Syntax {
        format: Format::Json,
        line: first_line + error.line().saturating_sub(1),
        message,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place<'a> {
    Root,
    InArray,
    Under(&'a str),
}

impl Reader<'_> {
    fn value(
        &mut self,
        value: Raw<'_>,
        place: Place<'_>,
        category: &str,
        depth: usize,
    ) -> Result<(), Problem> {
        if is_nested(value) && depth > limits::MAX_NESTING {
            return Err(Problem::too_deep(Format::Json, self.line(value)));
        }
        match value.get().as_bytes()[0] {
            b'[' => self.array(value, place, category, depth),
            b'{' => self.object(value, place, category, depth),
            b'"' => {
                self.push(value, Record::entry(self.text(value)?, "", category));
                Ok(())
            }
            _ => {
                self.push(value, Record::Skipped(value.get().into(), Reason::NoWord));
                Ok(())
            }
        }
    }

    fn array(
        &mut self,
        array: Raw<'_>,
        place: Place<'_>,
        category: &str,
        depth: usize,
    ) -> Result<(), Problem> {
        let items: Vec<Raw<'_>> = self.parse(array, serde_json::from_str(array.get()))?;
        if place == Place::InArray && items.len() <= 3 && !items.iter().any(|item| is_nested(item))
        {
            // A row: word, clue and category.
            let mut cells =
                items.iter().map(|item| self.text(item)).collect::<Result<Vec<_>, _>>()?;
            cells.resize(3, String::new());
            if let Some(&Column::Number(number @ 1..=3)) = self.column {
                cells[..number].rotate_right(1);
            }
            let category = if cells[2].is_empty() { category } else { &cells[2] };
            self.push(array, Record::entry(&cells[0], &cells[1], category));
            return Ok(());
        }
        items.into_iter().try_for_each(|item| self.value(item, Place::InArray, category, depth + 1))
    }

    fn object(
        &mut self,
        raw: Raw<'_>,
        place: Place<'_>,
        category: &str,
        depth: usize,
    ) -> Result<(), Problem> {
        let members = serde_json::Deserializer::from_str(raw.get()).deserialize_map(Members);
        let object = Object::new(self.parse(raw, members)?, self.column);
        let key = if let Place::Under(key) = place { Some(key) } else { None };
        // In a map from words to clues, "word" or "hint" may be just another word.
        let has_fields = place == Place::InArray || object.known_keys * 2 > object.members.len();
        if has_fields && (object.word.is_some() || key.is_some() && !object.has_groups) {
            self.entry(raw, &object, key.unwrap_or_default(), category)
        } else if place == Place::InArray && !object.has_groups {
            self.push(raw, Record::Skipped(raw.get().into(), Reason::NoWord));
            Ok(())
        } else {
            let category = key.filter(|key| names_a_category(key)).unwrap_or(category);
            // At the root, a name is the title of the whole list.
            let label = object.category.or(object.name.filter(|_| place != Place::Root));
            self.group(&object, label.filter(|_| object.has_groups), category, depth)
        }
    }

    /// An object with an entry's fields. With no word among them, its `key` is the word.
    fn entry(
        &mut self,
        raw: Raw<'_>,
        object: &Object<'_>,
        key: &str,
        category: &str,
    ) -> Result<(), Problem> {
        let used =
            [object.word, object.clue.filter(|_| object.clue != object.word), object.category];
        let [word, clue, own_category] =
            used.map(|nth| nth.map(|nth| self.text(object.members[nth].1)).transpose());
        let (word, own_category) = (word?, own_category?);
        let (word, category) =
            (word.as_deref().unwrap_or(key), own_category.as_deref().unwrap_or(category));
        self.push(raw, Record::entry(word, clue?.unwrap_or_default(), category));
        for (nth, (key, _)) in object.members.iter().enumerate() {
            if !used.contains(&Some(nth)) && self.unused_keys.len() < 10 {
                self.unused_keys.insert(printable(clip(key, 40)).into_owned());
            }
        }
        Ok(())
    }

    /// An object that holds entries: in groups, which the member `label` names, or as a map.
    fn group(
        &mut self,
        object: &Object<'_>,
        label: Option<usize>,
        category: &str,
        depth: usize,
    ) -> Result<(), Problem> {
        let name = label.map(|nth| self.text(object.members[nth].1)).transpose()?;
        let category = name.as_deref().unwrap_or(category);
        for (nth, (key, value)) in object.members.iter().enumerate() {
            let is_array = value.get().starts_with('[');
            if is_array && Some(nth) == object.clue {
                self.push(value, Record::Skipped(key.into(), Reason::NoWord));
            } else if is_nested(value) {
                let category = if is_array && names_a_category(key) { key } else { category };
                self.value(value, Place::Under(key), category, depth + 1)?;
            } else if !object.has_groups && has_letter(key) {
                self.push(value, Record::entry(key, self.text(value)?, category));
            } else if !object.has_groups {
                self.value(value, Place::InArray, category, depth + 1)?;
            } else if Some(nth) != label {
                self.push(value, Record::Skipped(key.into(), Reason::Title));
            }
        }
        Ok(())
    }

    /// A string, or an array of them as one. Anything else is no text.
    fn text(&self, value: Raw<'_>) -> Result<String, Problem> {
        match value.get().as_bytes()[0] {
            b'"' => self.parse(value, serde_json::from_str(value.get())),
            b'[' => {
                Ok(serde_json::from_str::<Vec<String>>(value.get()).unwrap_or_default().join("; "))
            }
            _ => Ok(String::new()),
        }
    }

    fn parse<T>(&self, value: Raw<'_>, result: serde_json::Result<T>) -> Result<T, Problem> {
        result.map_err(|error| syntax(self.line(value), &error))
    }

    fn push(&mut self, value: Raw<'_>, record: Record<'_>) {
        self.records.push(self.line(value), record);
    }

    fn line(&self, value: Raw<'_>) -> usize {
        self.lines.number_at(value.get().as_ptr().addr() - self.lines.bytes().as_ptr().addr())
    }
}

fn is_nested(value: Raw<'_>) -> bool {
    value.get().starts_with(['[', '{'])
}

/// Not so a key that only wraps the list, or groups it by length.
fn names_a_category(key: &str) -> bool {
    let wraps = ["data", "entries", "items", "list", "categories", "results", "wordlist"];
    has_letter(key)
        && role_of(key) != Some(Role::Word)
        && !wraps.iter().any(|own| key.eq_ignore_ascii_case(own))
}

/// An object, and which of its members hold what.
struct Object<'a> {
    members: Vec<(String, Raw<'a>)>,
    word: Option<usize>,
    clue: Option<usize>,
    category: Option<usize>,
    name: Option<usize>,
    known_keys: usize,
    /// Whether a member other than the clue is an array or an object.
    has_groups: bool,
}

impl<'a> Object<'a> {
    fn new(members: Vec<(String, Raw<'a>)>, column: Option<&Column>) -> Self {
        let roles: Vec<Option<Role>> = members.iter().map(|(key, _)| role_of(key)).collect();
        let scalars = || (0..members.len()).filter(|&nth| !is_nested(members[nth].1));
        let find = |role| scalars().find(|&nth| roles[nth] == Some(role));
        let clue = roles.iter().position(|&role| role == Some(Role::Clue));
        let has_groups =
            (0..members.len()).any(|nth| is_nested(members[nth].1) && Some(nth) != clue);
        let (category, name) = (find(Role::Category), find(Role::Name));
        let word = match column {
            Some(Column::Name(wanted)) => scalars().find(|&nth| is_same(&members[nth].0, wanted)),
            _ => find(Role::Word).or(name.filter(|_| !has_groups)),
        };
        let known_keys = roles.iter().flatten().count();
        Self { members, word, clue, category, name, known_keys, has_groups }
    }
}

/// An object's members in the file's order, repeated keys too.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, Raw<'de>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
