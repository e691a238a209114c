//! Which column holds what. An option outranks a header, and a header outranks content.

use super::names::{Name, Role};
use super::profile::Profile;

/// A column, as far as its header and a sample tell.
pub(super) struct Candidate {
    pub index: usize,
    pub name: Name,
    pub profile: Profile,
}

/// Those of `columns` that pass `test`.
fn those<'a>(columns: &[&'a Candidate], test: impl Fn(&Candidate) -> bool) -> Vec<&'a Candidate> {
    columns.iter().copied().filter(|column| test(column)).collect()
}

fn first<'a>(
    columns: &[&'a Candidate],
    test: impl Fn(&Candidate) -> bool,
) -> Option<&'a Candidate> {
    columns.iter().copied().find(|column| test(column))
}

/// The column named so, or else the first that is playable, short and no repeating label.
pub(super) fn word<'a>(columns: &[&'a Candidate]) -> Option<&'a Candidate> {
    let texts = those(columns, |column| column.profile.is_text);
    let unnamed = those(&texts, |column| column.name.role.is_none());
    // A language in the header is a better sign than a name that is not known.
    let languages = those(&unnamed, |column| column.name.language.is_some());
    let choices = if languages.len() > 1 { languages } else { unnamed };
    let is_best = |column: &Candidate| {
        let mut later = choices.iter().filter(|other| other.index > column.index);
        !later.any(|other| column.profile.yields_to(&other.profile))
    };
    first(columns, |column| column.name.is(Role::Word) && !column.profile.is_empty())
        .or_else(|| first(&texts, |column| column.name.is(Role::Title)))
        .or_else(|| first(&choices, is_best))
        .or_else(|| first(&texts, |column| !column.name.is(Role::Other)))
        .or_else(|| first(columns, |column| column.profile.has_letters()))
}

/// The column named so, or else the first that is text and differs from row to row. Examples
/// come last.
pub(super) fn clue<'a>(others: &[&'a Candidate], word: &Candidate) -> Option<&'a Candidate> {
    let texts = those(others, |column| column.profile.is_text && !column.profile.repeats);
    // A translation can change places with its word, but a word is no clue to its definition.
    let is_other_side =
        |column: &Candidate| column.name.is(Role::Word) && !word.name.is(Role::Clue);
    let is_unnamed = |column: &Candidate| column.name.role.is_none();
    let is_language = |column: &Candidate| is_unnamed(column) && column.name.language.is_some();
    first(others, |column| column.name.is_clue() && !column.profile.is_sparse())
        .or_else(|| first(&texts, |column| is_other_side(column) || is_language(column)))
        .or_else(|| first(others, |column| column.name.is_clue()))
        .or_else(|| {
            first(&texts, |column| is_unnamed(column) && !column.profile.holds(&word.profile))
        })
        .or_else(|| first(&texts, |column| is_unnamed(column) || column.name.is(Role::Example)))
}

/// The column named so. Where no column has a known name, one of short labels.
pub(super) fn category<'a>(
    others: &[&'a Candidate],
    word: &Candidate,
    has_names: bool,
) -> Option<&'a Candidate> {
    let labels = those(others, |column| {
        let profile = &column.profile;
        profile.has_labels() && !profile.never_repeats() && !profile.holds(&word.profile)
    });
    first(others, |column| column.name.is(Role::Category))
        .or_else(|| first(&labels, |column| column.name.is(Role::Group)))
        .or_else(|| first(&labels, |column| !has_names && column.profile.repeats))
        .or_else(|| first(&labels, |_| !has_names))
}
