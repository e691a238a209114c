//! Telling a title from a first entry. It errs towards the entry.

use super::listing::{Item, Listing};
use super::marks::Marks;
use crate::read::sample::Share;
use crate::read::table::{has_letter, is_capital, word_count};

/// The most lines of a title that has no bullets below it.
const MOST_LINES: usize = 3;
/// With no gap below it, a title needs this many words, and this many entries to stand out from.
const CLEAR_CONTRAST: usize = 3;

/// The index of the first line after the titles, in a list without a header. `is_row` tells the
/// lines that have several cells.
pub fn end(
    listing: &Listing,
    first_heading: Option<usize>,
    is_row: impl Fn(&str) -> bool,
) -> usize {
    let top = listing.top();
    let count = if listing.marks == Marks::Few {
        // What stands under a heading is an entry.
        let above_headings =
            top.partition_point(|item| first_heading.is_none_or(|at| item.index < at));
        count_unmarked(listing, &top, is_row).min(above_headings)
    } else {
        top.iter().position(|item| listing.is_marked(item.index)).unwrap_or(0)
    };
    top[..count].last().map_or(0, |last| last.index + 1)
}

/// How many of the first items are titles, in a list without bullets or numbers.
fn count_unmarked(listing: &Listing, top: &[Item<'_>], is_row: impl Fn(&str) -> bool) -> usize {
    let Some(first) = top.first() else { return 0 };
    let has_gap_below = |item: &Item<'_>| !has_letter(listing.lines.get(item.index + 1));
    // The candidates are the lines before an early gap, or else the first line alone.
    let gap = top.iter().take(MOST_LINES).position(has_gap_below).filter(|gap| gap + 1 < top.len());
    let (candidates, rest) = top.split_at(gap.unwrap_or(0) + 1);
    // A gap after every line sets nothing apart.
    let is_set_apart = gap.is_some() && (rest.len() == 1 || !rest.iter().all(has_gap_below));

    let is_underlined = is_underline(listing.lines.get(first.index + 1), first.text);
    let are_titles =
        candidates.iter().all(|item| reads_as_title(item.text, is_set_apart, rest, &is_row));
    if is_underlined || are_titles { candidates.len() } else { 0 }
}

fn is_underline(line: &str, title: &str) -> bool {
    let line = line.trim();
    line.len() > title.len() / 2 && line.chars().all(|c| "=-_".contains(c))
}

/// Whether a line differs enough from the `rest` of the list.
fn reads_as_title(
    line: &str,
    is_set_apart: bool,
    rest: &[Item<'_>],
    is_row: impl Fn(&str) -> bool,
) -> bool {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let words = word_count(line);
    if is_row(line) {
        // "Week 3: spelling" above a gap, where entries have no digits.
        is_set_apart
            && is_capital(line)
            && has_digit(line)
            && !Share::Half.of(rest, |item| has_digit(item.text))
    } else if Share::All.of(rest, |item| is_row(item.text)) {
        // The only line without columns.
        is_set_apart || words > 1 && is_capital(line)
    } else if is_set_apart {
        // "Spelling words" above a gap, where entries are shorter.
        Share::Half.of(rest, |item| word_count(item.text) < words)
            && (is_capital(line) || has_digit(line))
    } else {
        // "Week three spelling words" right above single lower-case words.
        let is_bare_word = |item: &Item<'_>| word_count(item.text) == 1 && !is_capital(item.text);
        let is_clear = words >= CLEAR_CONTRAST && rest.len() >= CLEAR_CONTRAST;
        is_clear && is_capital(line) && Share::All.of(rest, is_bare_word)
    }
}
