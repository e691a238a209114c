//! Whether a file has columns, and what stands between them.

use std::cmp::Reverse;

use super::cells::Separator::{self, *};
use super::header::is_sure_header;
use super::outline::Outline;
use super::word_count;
use crate::{Column, Format};

/// The separator of a table, or `None` for a list without columns.
pub(super) fn detect(
    outline: &Outline,
    format: Option<Format>,
    extension: &str,
    column: Option<&Column>,
) -> Option<Separator> {
    if let Some(given) = Separator::ALL.into_iter().find(|own| Some(own.format()) == format) {
        return Some(given);
    }
    let is_csv = format == Some(Format::Csv) || extension == "csv";
    let is_sheet = is_csv || extension == "tsv";
    let candidates = if is_sheet { &[Tab, Pipe, Semicolon, Comma][..] } else { &Separator::ALL };
    let (top, items) = (outline.top(), outline.sample());
    let has_header = |separator: &Separator| {
        let mut rows = top.iter().map(|(_, item)| separator.cells(item, usize::MAX));
        rows.any(|row| row.len() > 1 && is_sure_header(&row, column))
    };
    // Where a separator first stands in an item, not counting a quoted start.
    let position = |separator: Separator, item: &str| {
        let item = item.trim();
        let unquoted = item.strip_prefix('"').and_then(|rest| Some(rest.split_once('"')?.1));
        separator.find(unquoted.unwrap_or(item)).map(|at| at.start)
    };
    let is_common = |&separator: &Separator| {
        let rows = items.iter().filter(|item| position(separator, item).is_some()).count();
        match separator {
            // No word has a tab in it, and a file that is called CSV needs no more proof.
            _ if is_csv && separator != Pipe || separator == Tab => rows > 0,
            Pipe => rows * 4 >= items.len().max(1),
            Colon | Dash if items.len() == 1 => rows == 1 && word_count(items[0]) > 2,
            Colon | Dash | Semicolon => rows >= 2 && rows * 2 >= items.len(),
            _ => rows >= 2 && rows * 2 > items.len(),
        }
    };
    let common: Vec<Separator> = candidates.iter().copied().filter(is_common).collect();
    // Clues have punctuation of their own, so the separator is the one that comes first.
    let times_first = |&separator: &Separator| {
        let first = |item| common.iter().filter_map(|&other| position(other, item)).min();
        let is_first = |item| {
            position(separator, item).is_some_and(|at| separator == Tab || Some(at) == first(item))
        };
        items.iter().filter(|item| is_first(item)).count()
    };
    let by_header = candidates.iter().copied().find(has_header);
    let usual = if is_csv { Comma } else { Tab };
    let by_name = (is_sheet || matches!(column, Some(Column::Name(_)))).then_some(usual);
    by_header
        .or_else(|| common.iter().copied().min_by_key(|own| Reverse(times_first(own))))
        .or(by_name)
}
