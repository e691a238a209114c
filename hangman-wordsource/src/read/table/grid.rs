//! Headings side by side, such as `Week 1` and `Week 2`, each with a list of words below it.

use super::beside::have_same_name;
use super::names::{Name, Role};
use super::{Row, cell, has_letter};

/// Whether a row is such headings. Most must differ only by a number, or end in a colon. None may name
/// a word or a clue, and no column of the `rows` below may be left without one.
pub fn are_headings(row: &Row<'_>, rows: &[Row<'_>]) -> bool {
    let filled = Vec::from_iter((0..row.len()).filter(|&at| has_letter(&row[at])));
    let is_heading = |&&at: &&usize| {
        let is_sibling = |&other: &usize| row[at] != row[other] && have_same_name(row, at, other);
        row[at].ends_with(':')
            || row[at].contains(char::is_numeric) && filled.iter().any(is_sibling)
    };
    let names_a_side = |&at: &usize| {
        let name = Name::of(&row[at]);
        name.is(Role::Word) || name.is_clue() || name.language.is_some()
    };
    let is_below_headings = |below: &Row<'_>| {
        (0..below.len()).all(|at| !has_letter(&below[at]) || !cell(row, at).is_empty())
    };
    filled.len() > 1
        && 2 * filled.iter().filter(is_heading).count() > filled.len()
        && !filled.iter().any(names_a_side)
        && rows.iter().all(is_below_headings)
}
