//! Whether a file has columns, and what stands between them.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::cells::Separator::{self, *};
use super::cells::{after_closing_quote, after_opening_quote};
use super::page::Page;
use crate::read::clean::{Html, without_markup};
use crate::read::table::header::is_mostly_names;
use crate::read::table::word_count;
use crate::sample::Share;

/// The separator that gives most lines the same number of cells, or `None` for a plain list.
/// `is_sheet` says that a spreadsheet saved the file, which may also be called CSV.
pub(super) fn detect(page: &Page, is_csv: bool, is_sheet: bool) -> Option<Separator> {
    // The colon of `[sound:a.mp3]` and the semicolon of `&amp;` part nothing.
    let plain = |text| without_markup(str::trim(text), Html::Markup);
    let lines: Vec<Cow<'_, str>> = page.sample(0).iter().map(|item| plain(item.text)).collect();
    let top: Vec<Cow<'_, str>> = page.top().iter().map(|item| plain(item.text)).collect();
    let heads = |separator: &Separator, line: &str| is_mostly_names(&separator.cells(line));

    let mut candidates = Vec::from(Separator::DETECTED);
    candidates.retain(|separator| !is_sheet || separator.has_quotes() || *separator == Pipe);
    candidates.retain(|separator| {
        is_common(separator, &lines, is_csv)
            || top.first().is_some_and(|first| heads(separator, first))
    });
    // Titles and faulty lines blur the counts, so those that cut nearly as many lines are level.
    let lines_cut = |separator: &Separator| {
        lines.iter().filter(|line| position(separator, line).is_some()).count()
    };
    let most = candidates.iter().map(lines_cut).max()?;
    candidates.retain(|separator| {
        let is_tab_in_half = *separator == Tab && lines_cut(separator) * 2 >= most;
        is_tab_in_half || lines_cut(separator) * 100 >= most * Share::NearlyAll as usize
    });

    // Clues have punctuation of their own, which follows the separator.
    let times_first = |separator: &Separator| {
        let first = |line: &str| candidates.iter().filter_map(|other| position(other, line)).min();
        lines
            .iter()
            .filter(|line| first(line).is_some() && position(separator, line) == first(line))
            .count()
    };
    let rank = |separator: &&Separator| {
        let has_header = top.iter().take(2).any(|line| heads(separator, line));
        let is_punctuation = matches!(separator, Comma | Semicolon | Spaces | BeforeGrammar)
            && !Share::Half.of(&lines, |line| separator.sure_cells(line) > 1);
        let is_regular = !separator.has_quotes() || has_regular_cells(separator, &lines);
        Reverse((
            **separator == Tab,
            has_header,
            !is_punctuation,
            is_regular,
            times_first(separator),
        ))
    };
    candidates.iter().min_by_key(rank).cloned()
}

/// Where a separator first stands in a line, not counting a quoted start.
fn position(separator: &Separator, line: &str) -> Option<usize> {
    let unquoted = after_opening_quote(line).and_then(after_closing_quote);
    separator.find(unquoted.unwrap_or(line)).map(|at| at.start)
}

/// Whether so many lines have the separator that it is not just part of some phrases.
fn is_common(separator: &Separator, lines: &[Cow<'_, str>], is_csv: bool) -> bool {
    let has_it = |line: &Cow<'_, str>| position(separator, line).is_some();
    let count = lines.iter().filter(|line| has_it(line)).count();
    match separator {
        // No word has a tab in it, and a file that is called CSV needs no more proof.
        Tab => count > 0,
        Comma | Semicolon if is_csv => count > 0,
        Pipe => Share::Quarter.of(lines, has_it),
        Colon | Dash if lines.len() == 1 => count == 1 && word_count(&lines[0]) > 2,
        Colon | Dash | Semicolon => count > 1 && Share::Half.of(lines, has_it),
        _ => count > 1 && count > lines.len() / 2,
    }
}

/// Whether nearly all lines have the same number of cells.
fn has_regular_cells(separator: &Separator, lines: &[Cow<'_, str>]) -> bool {
    let mut counts: Vec<usize> = lines.iter().map(|line| separator.sure_cells(line)).collect();
    counts.sort_unstable();
    Share::NearlyAll.of(&counts, |&count| count == counts[counts.len() / 2])
}
