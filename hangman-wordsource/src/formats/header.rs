//! Finding the row that names a table's columns.

use std::borrow::Cow;

use super::cells::Separator;
use super::columns::{Row, cell, is_full};
use super::names::{Role, is_same, role_of};
use super::outline::Outline;
use super::{has_digit, has_letter, most, word_count};
use crate::Column;

/// The index of the header's line. `is_sheet` says that the file is named `.csv` or `.tsv`.
pub(super) fn find(
    outline: &Outline,
    separator: Separator,
    is_sheet: bool,
    column: Option<&Column>,
) -> Option<usize> {
    let (lines, rows): (Vec<usize>, Vec<Row<'_>>) = outline
        .top()
        .into_iter()
        .map(|(index, item)| (index, separator.cells(item, usize::MAX)))
        .unzip();
    let likely = || {
        let first = rows.iter().take(4).position(is_full)?;
        is_likely_header(&rows[first], &rows[first + 1..]).then_some(first)
    };
    // A lone column has a header only in a spreadsheet, at the top or under a title.
    let lone = || {
        let is_name = |nth: usize| {
            rows.get(nth).is_some_and(|row| {
                row.iter().any(|cell| role_of(cell) == Some(Role::Word)) && !is_full(row)
            })
        };
        let has_title = || lines[1] > lines[0] + 1 || word_count(&rows[0][0]) > 2;
        if is_name(0) { Some(0) } else { (is_name(1) && has_title()).then_some(1) }
            .filter(|_| is_sheet)
    };
    // Below a run of entries, `term,definition` is one of them.
    let is_entry = |nth: usize| {
        is_full(&rows[nth]) && !has_digit(&rows[nth].concat()) && lines[nth] + 1 == lines[nth + 1]
    };
    let sure = rows.iter().position(|row| is_sure_header(row, column));
    let sure = sure.filter(|&nth| nth < 2 || !(is_entry(nth - 1) && is_entry(nth - 2)));
    sure.or_else(likely).or_else(lone).map(|nth| lines[nth])
}

/// Whether a row is a header wherever it stands: it has the name that was asked for, or names the
/// words and something else.
pub(super) fn is_sure_header(row: &Row<'_>, wanted: Option<&Column>) -> bool {
    if let Some(Column::Name(name)) = wanted {
        return row.iter().any(|cell| is_same(cell, name));
    }
    let has = |roles: [Role; 2]| {
        row.iter().filter_map(|cell| role_of(cell)).any(|role| roles.contains(&role))
    };
    has([Role::Word, Role::Name]) && has([Role::Clue, Role::Category])
}

/// Whether the first row is a header, on less evidence: one known name, or text above a column of
/// numbers. `word,a unit of language` is an entry.
pub(super) fn is_likely_header(first: &Row<'_>, below: &[Row<'_>]) -> bool {
    let is_number = |text: &str| !text.is_empty() && !has_letter(text);
    let heads_numbers = |(column, name): (usize, &Cow<'_, str>)| {
        has_letter(name) && below.len() > 1 && most(100, below, |row| is_number(cell(row, column)))
    };
    let is_known = |name: &Cow<'_, str>| role_of(name).is_some();
    first.iter().all(|name| word_count(name) <= 2 && name.parse::<f64>().is_err())
        && (first.iter().any(is_known) || first.iter().enumerate().any(heads_numbers))
}
