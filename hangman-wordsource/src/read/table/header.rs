//! Finding the row that names a table's columns.

use std::collections::HashSet;

use super::grid::are_headings;
use super::names::{LONGEST_CODE, Name, Role, is_placeholder};
use super::{Row, cell, has_letter, is_capital, is_full, word_count};
use crate::read::clean::{Html, without_markup};
use crate::read::record::{Record, Skipped};
use crate::read::sample::Share;
use crate::read::table::names::is_same;
use crate::{Column, Format, Options, Reason};

/// A header with few known names must be one of this many first rows.
const NEAR_THE_TOP: usize = 4;
/// Above a single column, a line with more words than this is a title.
const MOST_WORDS_OF_AN_ENTRY: usize = 2;
/// A column name that is not in `names.txt` has one word, or up to this many if it starts with a
/// capital.
const MOST_WORDS_OF_A_NAME: usize = 3;
/// How many cells a column needs as evidence. Fewer could all be numbers, or all start with a small
/// letter, by chance.
const FEWEST_NUMBERS: usize = 2;
const FEWEST_SMALL_CELLS: usize = 3;

/// Where a header is.
#[derive(Clone, Copy)]
pub struct Header {
    pub index: usize,
    /// Whether it was recognised only by its appearance. The user is then told.
    pub is_guess: bool,
}

impl Header {
    pub fn sure(index: usize) -> Self {
        Self { index, is_guess: false }
    }
}

/// Finds the header among the `top` rows, whose line numbers are `lines`. With `can_be_lone`, a
/// table of one column may have a header too, as in a spreadsheet.
pub fn find(
    top: &[Row<'_>],
    lines: &[usize],
    can_be_lone: bool,
    options: &Options,
) -> Option<Header> {
    if options.header == Some(false) || top.is_empty() {
        return None;
    }
    if options.header == Some(true) || options.format == Some(Format::Grid) {
        return Some(Header::sure(top.iter().position(is_full).unwrap_or(0)));
    }
    let named = by_option(top, options)
        .or_else(|| by_names(top, lines))
        .or_else(|| by_numbers(top))
        .map(Header::sure);
    let guessed = || by_looks(top).map(|index| Header { index, is_guess: true });
    let lone = || find_lone(top, lines).filter(|_| can_be_lone).map(Header::sure);
    named.or_else(guessed).or_else(lone)
}

/// The record for a row above the entries, which is a title or the header.
pub fn record_above_body<'a>(
    text: impl Into<Skipped<'a>>,
    index: usize,
    header: Option<Header>,
) -> Record<'a> {
    match header.filter(|header| header.index == index) {
        Some(Header { is_guess: false, .. }) => Record::Nothing,
        Some(_) => Record::Skipped(text.into(), Reason::Header),
        None => Record::Skipped(text.into(), Reason::Title),
    }
}

/// The first row that has a column name given in the options.
fn by_option(top: &[Row<'_>], options: &Options) -> Option<usize> {
    top.iter().position(|row| {
        options.chosen_columns().any(|column| match column {
            Column::Name(name) => row.iter().any(|text| is_same(&plain(text), name)),
            Column::Number(_) => false,
        })
    })
}

/// The first row of known column names. If it is not the top row, it must name the word column and
/// must not follow two entries. After those, `term,definition` is just a third entry.
fn by_names(top: &[Row<'_>], lines: &[usize]) -> Option<usize> {
    let nth = top.iter().position(|row| is_mostly_names(row) || repeats_its_names(row))?;
    if !top[..nth].iter().any(is_full) {
        return Some(nth);
    }
    // A title differs from an entry by a date or a number, or by an empty line below it.
    let is_entry = |above: usize| {
        let has_digit = top[above].iter().any(|text| text.contains(char::is_numeric));
        is_full(&top[above]) && !has_digit && lines[above] + 1 == lines[above + 1]
    };
    let follows_entries = nth >= 2 && is_entry(nth - 1) && is_entry(nth - 2);
    let names_the_words = top[nth].iter().any(|text| may_head_words(Name::within(&plain(text))));
    (names_the_words && !follows_entries).then_some(nth)
}

/// The first row with several cells, if it only numbers the columns: `Column1, Column2` or `Week 1, Week 2`.
fn by_numbers(top: &[Row<'_>]) -> Option<usize> {
    let nth = top.iter().take(NEAR_THE_TOP).position(is_full).unwrap_or(0);
    let are_placeholders =
        Share::All.of(&Vec::from_iter(labels(&top[nth])), |(_, text)| is_placeholder(text));
    (are_placeholders || are_headings(&top[nth], &top[nth + 1..])).then_some(nth)
}

/// The first row with several cells, if they look different from the cells below them. Few of its
/// names need to be known.
fn by_looks(top: &[Row<'_>]) -> Option<usize> {
    let nth = top.iter().take(NEAR_THE_TOP).position(is_full)?;
    let (row, rows_below) = (&top[nth], &top[nth + 1..]);
    let heads: Vec<Head> =
        labels(row).map(|(column, text)| Head::new(text, column, rows_below)).collect();

    let has_number = row.iter().any(|text| text.parse::<f64>().is_ok_and(f64::is_finite));
    if has_number || is_translated_name(&heads) || !heads.iter().all(Head::could_be_a_name) {
        return None;
    }
    let has_telling_name = heads.iter().enumerate().any(|(at, head)| head.is_telling(at == 0));
    let all_stand_out = heads.len() > 1 && heads.iter().all(Head::is_only_capital);
    (has_telling_name || all_stand_out || heads.iter().any(Head::is_above_numbers)).then_some(nth)
}

/// The header of a spreadsheet's only column: at the top, or under a title.
fn find_lone(top: &[Row<'_>], lines: &[usize]) -> Option<usize> {
    let names_words = |text: &str| {
        let name = Name::of(text);
        let is_language = name.role.is_none() && name.language.is_some() && !is_code(text);
        name.is(Role::Word) || is_language
    };
    let is_name = |nth: usize| {
        top.get(nth).is_some_and(|row| !is_full(row) && row.iter().any(|text| names_words(text)))
    };
    let has_title =
        || lines[1] > lines[0] + 1 || word_count(&top[0].concat()) > MOST_WORDS_OF_AN_ENTRY;
    if is_name(0) { Some(0) } else { (is_name(1) && has_title()).then_some(1) }
}

/// Whether most cells are known column names. Names that mean the same count once, since
/// `Frage,question` is an entry.
pub fn is_mostly_names(row: &Row<'_>) -> bool {
    // Phrases often hold a name, so one cell must be nothing else.
    if !is_full(row) || !labels(row).any(|(_, text)| Name::of(&text).is_known()) {
        return false;
    }
    let names: Vec<Name> = labels(row).map(|(_, text)| Name::within(&text)).collect();
    let known: Vec<&Name> = names.iter().filter(|name| name.is_known()).collect();
    let meanings: HashSet<&Name> = known.iter().copied().collect();
    let unknown = names.len() - known.len();
    meanings.len() > 1 && known.len() > unknown
}

/// `Animal, Sound, Animal, Sound` heads two lists, whatever its names are.
fn repeats_its_names(row: &Row<'_>) -> bool {
    let names: Vec<String> = labels(row).map(|(_, text)| text).collect();
    let is_period = |period: usize| names[period..] == names[..names.len() - period];
    (1..=names.len() / 2).find(|&period| is_period(period)).is_some_and(|period| period > 1)
}

/// A cell of a row that may be a header, and the filled cells below it.
struct Head {
    text: String,
    name: Name,
    below: Vec<String>,
}

impl Head {
    fn new(text: String, column: usize, rows_below: &[Row<'_>]) -> Self {
        let cells = rows_below.iter().map(|row| plain(cell(row, column)));
        let below = cells.filter(|text| !text.is_empty()).collect();
        Self { name: Name::of(&text), text, below }
    }

    fn could_be_a_name(&self) -> bool {
        let most_words = if is_capital(&self.text) { MOST_WORDS_OF_A_NAME } else { 1 };
        let is_short = word_count(&self.text) <= most_words;
        self.name.is_known() || is_short && !self.text.ends_with(['.', '!'])
    }

    fn is_above_numbers(&self) -> bool {
        self.below.len() >= FEWEST_NUMBERS && self.below.iter().all(|text| !has_letter(text))
    }

    /// Whether it starts with a capital, and no cell below it does.
    fn is_only_capital(&self) -> bool {
        let are_small = self.below.iter().all(|text| text.starts_with(char::is_lowercase));
        is_capital(&self.text) && self.below.len() >= FEWEST_SMALL_CELLS && are_small
    }

    /// Whether it is a known column name that is unlikely to be part of an entry in this position.
    fn is_telling(&self, is_first: bool) -> bool {
        if !self.name.is_known() || self.below.contains(&self.text) {
            return false;
        }
        // An entry starts with its word, which may well be `hint` or `back`.
        let may_be_the_word = is_first && !may_head_words(self.name);
        let is_everyday_word =
            self.name.is(Role::Other) || self.name.is(Role::Group) || is_code(&self.text);
        self.is_only_capital() || !may_be_the_word && !is_everyday_word
    }
}

/// Whether all the cells mean the same, as in the entry `Frage,question`.
fn is_translated_name(heads: &[Head]) -> bool {
    let [first, others @ ..] = heads else { return false };
    let mean_the_same = !others.is_empty() && others.iter().all(|head| head.name == first.name);
    mean_the_same && first.name.is_known() && !first.name.is(Role::Word)
}

pub fn may_head_words(name: Name) -> bool {
    name.is(Role::Word) || name.is(Role::Title) || name.language.is_some()
}

/// The cells that have a letter, each with the index of its column.
fn labels(row: &Row<'_>) -> impl Iterator<Item = (usize, String)> {
    row.iter().map(|text| plain(text)).enumerate().filter(|(_, text)| has_letter(text))
}

fn plain(text: &str) -> String {
    without_markup(text, Html::Markup).trim().into()
}

/// A language's code is often a word too: `it`, `de`, `es`.
fn is_code(text: &str) -> bool {
    text.len() <= LONGEST_CODE
}
