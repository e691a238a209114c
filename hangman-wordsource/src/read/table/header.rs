//! Finding the row that names a table's columns.

use std::collections::HashSet;

use super::names::{Name, Role};
use super::row::{Row, cell, has_letter, is_capital, is_full, word_count};
use crate::name::is_same;
use crate::read::clean::{Html, without_markup};
use crate::sample::Share;
use crate::{Column, Options};

/// A header with few known names must be one of this many first rows.
const NEAR_THE_TOP: usize = 4;

/// The header's position among the `top` rows. `lines` are the numbers of their lines.
pub(in crate::read) fn find(top: &[Row<'_>], lines: &[usize], options: &Options) -> Option<usize> {
    let has_asked_name = |row: &Row<'_>| {
        options.chosen_columns().any(|column| match column {
            Column::Name(name) => row.iter().any(|text| is_same(&plain(text), name)),
            Column::Number(_) => false,
        })
    };
    let asked = top.iter().position(has_asked_name);
    // Below two entries in a row, `term,definition` is a third.
    let is_entry = |nth: usize| {
        let has_digit = top[nth].iter().any(|text| text.contains(char::is_numeric));
        is_full(&top[nth]) && !has_digit && lines[nth] + 1 == lines[nth + 1]
    };
    let follows_entries = |nth: usize| nth >= 2 && is_entry(nth - 1) && is_entry(nth - 2);
    let is_first_full = |nth: usize| !top[..nth].iter().any(is_full);
    let names_the_words = |nth: usize| {
        let is_for_words =
            |name: Name| name.is(Role::Word) || name.is(Role::Title) || name.language.is_some();
        top[nth].iter().any(|text| is_for_words(Name::of(&plain(text))))
    };
    let by_names = || {
        let nth = top.iter().position(is_mostly_names)?;
        (is_first_full(nth) || names_the_words(nth) && !follows_entries(nth)).then_some(nth)
    };
    let by_looks = || {
        let nth = top.iter().take(NEAR_THE_TOP).position(is_full)?;
        looks_like_header(&top[nth], &top[nth + 1..]).then_some(nth)
    };
    asked.or_else(by_names).or_else(by_looks)
}

/// The header of a spreadsheet's only column: at the top, or under a title.
pub(in crate::read) fn find_lone(top: &[Row<'_>], lines: &[usize]) -> Option<usize> {
    let is_name = |nth: usize| {
        let names_words = |text: &str| {
            let name = Name::of(text);
            name.is(Role::Word) || name.role.is_none() && name.language.is_some() && !is_code(text)
        };
        top.get(nth).is_some_and(|row| !is_full(row) && row.iter().any(|text| names_words(text)))
    };
    let has_title = || lines[1] > lines[0] + 1 || word_count(&top[0].concat()) > 2;
    if is_name(0) { Some(0) } else { (is_name(1) && has_title()).then_some(1) }
}

/// Names that mean the same count once: `Frage,question` is an entry.
pub(in crate::read) fn is_mostly_names(row: &Row<'_>) -> bool {
    // This spares a plain list the loading of the names.
    if !is_full(row) {
        return false;
    }
    let names: Vec<Name> = labels(row).map(|(_, text)| Name::of(&text)).collect();
    let known: Vec<&Name> = names.iter().filter(|name| name.is_known()).collect();
    HashSet::<&&Name>::from_iter(&known).len() > 1 && known.len() * 2 > names.len()
}

/// Whether the first row is a header although few of its names are known.
fn looks_like_header(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    let cells: Vec<(usize, String)> = labels(row).collect();
    let column = |nth| {
        Vec::from_iter(
            below.iter().map(|row| plain(cell(row, nth))).filter(|text| !text.is_empty()),
        )
    };
    let heads_numbers = |(nth, _): &(usize, String)| {
        column(*nth).len() > 1 && Share::All.of(&column(*nth), |text| !has_letter(text))
    };
    let is_only_capital = |(nth, text): &(usize, String)| {
        let is_small = |text: &String| text.starts_with(char::is_lowercase);
        is_capital(text) && column(*nth).len() > 2 && Share::All.of(&column(*nth), is_small)
    };
    // The first cell of an entry is a word, so `group` or `back` there shows nothing.
    let is_telling_name = |labelled: &(usize, String)| {
        let name = Name::of(&labelled.1);
        let may_be_a_word = *labelled == cells[0]
            && !name.is(Role::Word)
            && !name.is(Role::Title)
            && name.language.is_none();
        let is_everyday_word = name.is(Role::Other) || name.is(Role::Group) || is_code(&labelled.1);
        let comes_again = column(labelled.0).contains(&labelled.1);
        name.is_known()
            && !comes_again
            && (is_only_capital(labelled) || !may_be_a_word && !is_everyday_word)
    };
    let could_be_name = |(_, text): &(usize, String)| {
        let most_words = if is_capital(text) { 3 } else { 1 };
        Name::of(text).is_known() || word_count(text) <= most_words && !text.ends_with(['.', '!'])
    };
    let has_number = row.iter().any(|text| text.parse::<f64>().is_ok_and(f64::is_finite));
    let has_evidence =
        cells.iter().any(|labelled| heads_numbers(labelled) || is_telling_name(labelled))
            || cells.len() > 1 && cells.iter().all(is_only_capital);
    let names: HashSet<Name> = cells.iter().map(|(_, text)| Name::of(text)).collect();
    let is_translated_name = cells.len() > 1
        && names.len() == 1
        && names.iter().all(|name| name.is_known() && !name.is(Role::Word));
    !has_number && !is_translated_name && cells.iter().all(could_be_name) && has_evidence
}

/// The cells that have a letter, after their column.
fn labels(row: &Row<'_>) -> impl Iterator<Item = (usize, String)> {
    row.iter().map(|text| plain(text)).enumerate().filter(|(_, text)| has_letter(text))
}

fn plain(text: &str) -> String {
    without_markup(text, Html::Markup).trim().into()
}

/// A language's code is often a word too: `it`, `de`, `es`.
fn is_code(text: &str) -> bool {
    text.len() <= 3
}
