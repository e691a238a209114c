//! Lists that stand side by side, each under its own copy of the header.

use super::names::{Name, folded, is_placeholder};
use super::roles::{Asked, Candidate, Roles};
use super::{Row, cell};

/// Whether two cells of a header have the same name. `Word 1` and `Word 2` do, and `Column1` and
/// `Column2` have none.
pub fn have_same_name(header: &Row<'_>, one: usize, other: usize) -> bool {
    let letters = |column| folded(&cell(header, column).replace(|c: char| !c.is_alphabetic(), ""));
    !letters(one).is_empty() && !is_placeholder(cell(header, one)) && letters(one) == letters(other)
}

/// How far to the right of the first list each further one stands. One of its two names may differ,
/// as in `English, Dutch, German, Dutch`, unless `is_strict`.
pub fn offsets(header: &Row<'_>, word: usize, clue: Option<usize>, is_strict: bool) -> Vec<usize> {
    let columns = [word, clue.unwrap_or(word)];
    let is_repeated = |column: usize, offset| have_same_name(header, column, column + offset);
    let is_same_kind = |column: usize, offset| {
        let [one, other] = [column, column + offset].map(|at| Name::of(cell(header, at)));
        !is_strict && one.is_known() && other.is_known() && one.role == other.role
    };
    let is_list = |&offset: &usize| {
        columns.iter().any(|&column| is_repeated(column, offset))
            && columns.iter().all(|&at| is_repeated(at, offset) || is_same_kind(at, offset))
    };
    let width = columns[0].abs_diff(columns[1]) + 1;
    (width..header.len()).filter(is_list).collect()
}

/// If the chosen word column is in one of the later lists, finds its clue column at the same
/// distance as in the first list.
pub fn clue_in_later_list<'a>(
    header: &Row<'_>,
    columns: &'a [Candidate],
    word: &Candidate,
) -> Option<&'a Candidate> {
    let first = columns[..word.index]
        .iter()
        .find(|earlier| have_same_name(header, earlier.index, word.index))?;
    let roles = Roles::assign(columns, Asked { word: Some(first), clue: None, category: None });
    let clue = roles.clue.filter(|clue| clue.column.index != word.index)?;
    columns.get(clue.column.index + word.index - first.index)
}
