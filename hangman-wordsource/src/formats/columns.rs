//! Which column holds what: by the header, or else by what the columns look like.

use std::borrow::Cow;
use std::collections::HashSet;

use hangman_core::printable;

use super::names::{Role, is_same, role_of};
use super::{has_letter, most, word_count};
use crate::limits::clip;
use crate::{Column, Problem};

pub(super) type Row<'a> = Vec<Cow<'a, str>>;

/// Counted from 0.
pub(super) struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    pub category: Option<usize>,
    pub width: usize,
}

pub(super) fn cell<'a>(row: &'a Row<'_>, column: usize) -> &'a str {
    row.get(column).map_or("", |cell| cell)
}

/// Whether a row has text in more than one cell, unlike a title or a word without its clue.
pub(super) fn is_full(row: &Row<'_>) -> bool {
    row.iter().filter(|cell| !cell.is_empty()).count() > 1
}

impl Columns {
    /// `header` is empty if there is none, and `rows` are a sample of the others.
    pub fn new(
        header: &Row<'_>,
        rows: &[Row<'_>],
        width: usize,
        wanted: Option<&Column>,
    ) -> Result<Self, Problem> {
        let role = |column| role_of(cell(header, column));
        let named = |wanted: Role| (0..width).find(|&column| role(column) == Some(wanted));
        // Numbers, dates and codes such as `w017` are not text.
        let is_text = |text: &str| word_count(text) > 1 || !text.contains(char::is_numeric);
        let mut texts: Vec<usize> = (0..width)
            .filter(|&column| {
                let cells: Vec<&str> = rows
                    .iter()
                    .map(|row| cell(row, column))
                    .filter(|text| !text.is_empty())
                    .collect();
                most(50, &cells, |text| has_letter(text) && is_text(text))
            })
            .collect();
        let has_purpose = |column| role(column).is_some_and(|role| role != Role::Name);
        texts.retain(|&column| !has_purpose(column));

        let mut category = named(Role::Category);
        if let [first, second, ..] = texts[..]
            && header.is_empty()
            && wanted.is_none()
        {
            let distinct =
                |column| HashSet::<&str>::from_iter(rows.iter().map(|row| cell(row, column))).len();
            let words = |row: &Row<'_>, column| word_count(cell(row, column));
            // The words come first, unless that column repeats itself or describes the next.
            if distinct(first) * 3 <= distinct(second) * 2 && distinct(first) + 1 < rows.len() {
                category = Some(texts.remove(0));
            } else if distinct(second) == rows.len().max(3)
                && most(60, rows, |row| words(row, first) > 2)
                && most(75, rows, |row| words(row, second) == 1)
            {
                texts.swap(0, 1);
            }
        }
        let word = match wanted {
            None => named(Role::Word).or(named(Role::Name)).or(texts.first().copied()).unwrap_or(0),
            Some(wanted) => match wanted {
                Column::Number(number) => number.checked_sub(1).filter(|&column| column < width),
                Column::Name(name) => header.iter().position(|cell| is_same(cell, name)),
            }
            .ok_or_else(|| Problem::NoSuchColumn(wanted.clone()))?,
        };
        // Under a header, a column with an unknown name could be anything.
        let has_names = (0..width).any(has_purpose);
        let mut spare = texts.into_iter().filter(|&column| column != word && !has_names);
        let other = |column: Option<usize>| column.filter(|&column| column != word);
        let clue = other(named(Role::Clue)).or_else(|| spare.next());
        Ok(Self { word, clue, category: other(category).or_else(|| spare.next()), width })
    }

    pub fn describe(&self, header: &Row<'_>, rows: &[Row<'_>]) -> String {
        let describe = |column| {
            let role = match Some(column) {
                at if at == Some(self.word) => "word",
                at if at == self.clue => "clue",
                at if at == self.category => "category",
                _ if rows.iter().all(|row| cell(row, column).is_empty()) => return None,
                _ => "left out",
            };
            Some(match printable(clip(cell(header, column), 40)) {
                name if name.is_empty() => format!("{} {role}", column + 1),
                name => format!("{} \"{name}\" {role}", column + 1),
            })
        };
        let columns: Vec<String> = (0..self.width).filter_map(describe).collect();
        let source = if header.is_empty() { "no header" } else { "by the header" };
        format!("columns ({source}): {}", columns.join(", "))
    }
}
