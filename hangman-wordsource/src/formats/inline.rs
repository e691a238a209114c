//! Many entries on a line.

use super::cells::Separator::{self, *};
use super::header::is_likely_header;
use super::outline::Outline;
use super::{Parsed, has_letter, word_count};
use crate::Format;
use crate::record::{Record, Stored};

/// With fewer items than this, a line is more likely a phrase or a row.
const LEAST: usize = 5;

/// The separator that cuts a line into the most items. `None` stands for spaces.
fn separator(line: &str) -> Option<Separator> {
    let counted = [Comma, Semicolon, Pipe, Tab].map(|own| (own, own.cut(line.trim()).count()));
    counted
        .into_iter()
        .filter(|&(_, count)| count > 1)
        .max_by_key(|&(_, count)| count)
        .map(|best| best.0)
}

/// Whether the file is one long line, or several that hold nothing but words. A title may precede.
pub(super) fn fits(outline: &Outline) -> bool {
    let items = outline.sample();
    let lines = match items[..] {
        [line] if separator(line).is_none() => {
            let has_clue = [Colon, Dash].iter().any(|own| own.find(line).is_some());
            return word_count(line) >= LEAST
                && !has_clue
                && !outline.is_marked(outline.top()[0].0);
        }
        [title, ref rest @ ..] if separator(title).is_none() && word_count(title) > 1 => rest,
        _ => &items,
    };
    let Some(separator) = lines.first().and_then(|line| separator(line)) else { return false };
    let mut rows: Vec<_> =
        lines.iter().map(|line| separator.cells(labelled(line, separator).1, usize::MAX)).collect();
    rows.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
    let is_word = |cell: &str| has_letter(cell) && word_count(cell) <= 2;
    match &rows[..] {
        [row] => row.len() >= LEAST && Dash.find(&row[0]).is_none(),
        // The last line may be short. A table this wide has a header, numbers or longer clues.
        [full @ .., _] => {
            full.iter().all(|row| row.len() >= LEAST)
                && rows.iter().flatten().all(|cell| is_word(cell))
                && !is_likely_header(&rows[0], &rows[1..])
        }
        [] => false,
    }
}

/// The category and the rest of `Animals: otter, heron`.
fn labelled(line: &str, separator: Separator) -> (Option<&str>, &str) {
    let first = separator.cut(line).next().unwrap_or_default();
    Colon.find(&line[first]).map_or((None, line), |at| (Some(&line[..at.start]), &line[at.end..]))
}

pub(super) fn read(mut outline: Outline) -> Parsed {
    let separator = outline.sample().into_iter().find_map(separator);
    let is_row = |line: &str| separator.is_some_and(|own| own.find(line).is_some());
    outline.find_headings(|outline, index| is_row(outline.lines.get(index)));
    if separator.is_some() {
        outline.find_titles(is_row);
    }
    let mut records = Stored::default();
    for index in 0..outline.lines.len() {
        let item = match outline.get(index) {
            Record::Entry(item) => item,
            record => {
                records.push(index + 1, record);
                continue;
            }
        };
        let (label, line) = separator.map_or((None, &*item.word), |own| labelled(&item.word, own));
        let mut push = |word: &str| {
            if !word.is_empty() {
                records.push(index + 1, Record::entry(word, "", label.unwrap_or(&item.category)));
            }
        };
        match separator {
            Some(own) => own.cut(line).for_each(|cell| push(&own.unquote(&line[cell]))),
            None => line.split_whitespace().for_each(push),
        }
    }
    let notes = [vec!["each line is split into several entries".into()], outline.notes()].concat();
    Parsed::new(records, Format::Inline, notes)
}
