//! Gathering the rows of a JSON file, however they are wrapped and grouped.

use std::borrow::Cow;
use std::collections::HashMap;

use super::shape::{self, flat_cells, has_field_names, is_group};
use super::value::{Kind, Member, Value};
use crate::read::table::names::{Name, Role, is_about, is_wrapper};
use crate::read::table::{MAX_COLUMNS, Row, has_letter};
use crate::{Options, Reason};

/// The column names that the first three cells of an array get.
const BY_POSITION: [&str; 3] = ["word", "translation", "category"];
/// The column name that `otter` gets in `"otter": {"clue": "swims"}`.
const OWN_KEY: &str = "entry";

pub struct FoundRow<'a> {
    pub line: usize,
    /// The name of the group that it is in.
    pub heading: &'a str,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    /// An array's cells.
    Row(Row<'a>),
    /// Cells, each after the index of its key.
    Keyed(Vec<(usize, Cow<'a, str>)>),
    Skipped(&'a str, Reason),
}

pub struct Walk<'a> {
    options: &'a Options,
    pub found: Vec<FoundRow<'a>>,
    /// All keys, in the order in which they first appear.
    pub keys: Vec<String>,
    key_indices: HashMap<String, usize>,
}

impl<'a> Walk<'a> {
    pub fn over(root: &'a Value<'a>, options: &'a Options) -> Self {
        let mut walk =
            Self { options, found: Vec::new(), keys: Vec::new(), key_indices: HashMap::new() };
        match &root.kind {
            Kind::Object(members) if walk.is_entry(members) => walk.item(root, ""),
            // A name at the root is the title of the whole list, not a category.
            Kind::Object(members) => {
                walk.group(members, label(members, &[Role::Category]).unwrap_or_default())
            }
            _ => walk.item(root, ""),
        }
        walk.give_keys_to_arrays();
        walk
    }

    /// If arrays are mixed with objects, their cells become word, clue and category.
    fn give_keys_to_arrays(&mut self) {
        let has_arrays = self.found.iter().any(|found| matches!(found.content, Content::Row(_)));
        if !has_arrays || self.keys.is_empty() {
            return;
        }
        let indices = BY_POSITION.map(|key| self.index_of(key));
        for found in &mut self.found {
            if let Content::Row(cells) = &mut found.content {
                let keyed = indices.iter().zip(cells.drain(..));
                let keyed = keyed.filter_map(|(&index, cell)| Some((index?, cell)));
                found.content = Content::Keyed(keyed.collect());
            }
        }
    }

    /// Visits an item of an array.
    fn item(&mut self, value: &'a Value<'a>, heading: &'a str) {
        match &value.kind {
            Kind::Text(_) => self.keyed(value, heading, [(BY_POSITION[0].into(), value.cell())]),
            Kind::Literal(literal) => {
                self.push(value, heading, Content::Skipped(literal, Reason::NoWord))
            }
            Kind::Array(items) => {
                let holds_rows = shape::holds_rows(items);
                for item in items {
                    match flat_cells(item).filter(|_| holds_rows) {
                        Some(row) => self.push(item, heading, Content::Row(row)),
                        None => self.item(item, heading),
                    }
                }
            }
            Kind::Object(members) if is_group(members, self.options) => {
                self.group(members, label(members, &LABELS).unwrap_or(heading));
            }
            Kind::Object(members) => self.keyed(value, heading, fields(members)),
        }
    }

    /// Visits an object that holds entries: as columns, in groups, or as a map from words to clues.
    fn group(&mut self, members: &'a [Member<'a>], heading: &'a str) {
        if let Some(columns) = shape::columns(members) {
            for (nth, first) in columns[0].iter().enumerate() {
                let cells = members
                    .iter()
                    .zip(&columns)
                    .map(|((key, _), cells)| (key.into(), cells[nth].cell()));
                self.keyed(first, heading, cells);
            }
            return;
        }
        let is_map = !members.iter().any(|(_, value)| value.is_nested());
        let are_entries = shape::holds_alike_objects(members);
        let has_list = members.iter().any(|(key, value)| value.is_nested() && is_wrapper(key));
        let has_records = members.iter().any(|(_, value)| shape::holds_records(value));
        for (key, value) in members {
            let is_beside_list = || {
                has_list && (is_about(key) || Name::of(key).is_clue())
                    || has_records && !is_wrapper(key) && flat_cells(value).is_some()
            };
            let named = || if has_letter(key) && !is_wrapper(key) { key } else { heading };
            match &value.kind {
                Kind::Array(_) | Kind::Object(_) if is_beside_list() => {
                    self.push(value, heading, Content::Skipped(key, Reason::Title));
                }
                Kind::Array(_) => self.item(value, named()),
                Kind::Object(own) if are_entries || self.is_entry(own) => {
                    self.keyed(
                        value,
                        heading,
                        fields(own).into_iter().chain([(OWN_KEY.into(), key.into())]),
                    );
                }
                Kind::Object(own) => {
                    let own_label = label(own, &LABELS).filter(|_| is_group(own, self.options));
                    self.group(own, own_label.unwrap_or_else(named));
                }
                _ if is_map => self.map_entry(key, value, heading),
                Kind::Text(text) if text == heading => {}
                _ => self.push(value, heading, Content::Skipped(key, Reason::Title)),
            }
        }
    }

    /// `"otter": "swims"`, `"otter": 912` or `"1": "otter"`.
    fn map_entry(&mut self, key: &'a str, value: &'a Value<'a>, heading: &'a str) {
        let [word, clue, _] = BY_POSITION.map(Cow::from);
        match value.kind {
            _ if !has_letter(key) => self.item(value, heading),
            Kind::Text(_) => self.keyed(value, heading, [(word, key.into()), (clue, value.cell())]),
            _ => self.keyed(value, heading, [(word, key.into())]),
        }
    }

    /// Whether an object that is not inside an array is a single entry.
    fn is_entry(&self, members: &[Member<'_>]) -> bool {
        let is_telling = |(key, value): &Member<'_>| !value.is_nested() || Name::of(key).is_clue();
        has_field_names(members)
            && members.iter().any(is_telling)
            && !is_group(members, self.options)
            && shape::columns(members).is_none()
    }

    fn keyed(
        &mut self,
        value: &Value<'_>,
        heading: &'a str,
        cells: impl IntoIterator<Item = (Cow<'a, str>, Cow<'a, str>)>,
    ) {
        let cells = cells
            .into_iter()
            .filter_map(|(key, cell)| Some((self.index_of(&key)?, cell)))
            .collect();
        self.push(value, heading, Content::Keyed(cells));
    }

    /// The index of a key, which is added if it is new. `None` if there are too many keys.
    fn index_of(&mut self, key: &str) -> Option<usize> {
        if !self.key_indices.contains_key(key) && self.keys.len() < MAX_COLUMNS {
            self.key_indices.insert(key.into(), self.keys.len());
            self.keys.push(key.into());
        }
        self.key_indices.get(key).copied()
    }

    fn push(&mut self, value: &Value<'_>, heading: &'a str, content: Content<'a>) {
        self.found.push(FoundRow { line: value.line, heading, content });
    }
}

/// A member with one of these roles may give the name of a group.
const LABELS: [Role; 3] = [Role::Category, Role::Title, Role::Group];

/// The text of the first member whose key has one of these roles.
fn label<'a>(members: &'a [Member<'_>], roles: &[Role]) -> Option<&'a str> {
    let has_nested = members.iter().any(|(_, value)| value.is_nested());
    let text_for = |role: &Role| {
        members.iter().find_map(|(key, value)| match &value.kind {
            Kind::Text(text) if has_nested && Name::of(key).is(*role) => Some(&**text),
            _ => None,
        })
    };
    roles.iter().find_map(text_for)
}

/// An entry's keys and cells. The members of a nested object, or of the first object in a nested
/// array, are included with both keys joined: `meanings.definition`.
fn fields<'a>(members: &'a [Member<'a>]) -> Vec<(Cow<'a, str>, Cow<'a, str>)> {
    let mut cells = Vec::new();
    for (key, value) in members {
        let first = match &value.kind {
            Kind::Array(items) => items.first().unwrap_or(value),
            _ => value,
        };
        match &first.kind {
            Kind::Object(inner) => {
                let with_both_keys =
                    |(inner_key, cell)| (format!("{key}.{inner_key}").into(), cell);
                cells.extend(fields(inner).into_iter().map(with_both_keys));
            }
            _ => cells.push((key.into(), value.cell())),
        }
    }
    cells
}
