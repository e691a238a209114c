//! Many entries on a line.

use super::cells::Separator::{self, *};
use super::listing::Listing;
use super::marks::heading;
use super::outline::Outline;
use crate::read::Parsed;
use crate::read::clean::{self, Html};
use crate::read::lines::Lines;
use crate::read::record::Stored;
use crate::read::sample::Share;
use crate::read::table::{Row, header, is_only_words, refuse_columns, word_count};
use crate::{Format, Options, Problem};

/// With fewer words than this, a line is more likely a phrase or a row.
const LEAST_WORDS: usize = 5;
/// With fewer pairs of word and clue than this, a line is more likely a row.
const LEAST_PAIRS: usize = 3;

/// The separator that cuts a line into the most items. `None` stands for spaces.
fn separator_of(line: &str) -> Option<Separator> {
    let count = |separator: &Separator| separator.cut(line.trim()).count();
    [Comma, Semicolon, Pipe, Tab]
        .into_iter()
        .filter(|separator| count(separator) > 1)
        .max_by_key(count)
}

/// If the file is a single line such as `perro,dog;gato,cat;casa,house`, returns a line for each
/// pair, and the separator inside the pairs.
pub fn pairs(listing: &Listing) -> Option<(Lines, Separator)> {
    let [only] = listing.top()[..] else { return None };
    for between in [Semicolon, Pipe, Comma] {
        let mut pairs = between.cells(only.text);
        pairs.retain(|pair| !pair.is_empty());
        let is_inside =
            |inside: &Separator| Share::All.of(&pairs, |pair| inside.find(pair).is_some());
        if pairs.len() >= LEAST_PAIRS
            && let Some(inside) = [Tab, Dash, Colon, Comma].into_iter().find(is_inside)
        {
            let line = listing.unmarked(listing.lines.get(only.index));
            let pairs: Vec<&str> = between.cut(line).map(|pair| &line[pair]).collect();
            return Some((Lines::new(pairs.join("\n").into()), inside));
        }
    }
    None
}

/// Whether the file is one long line, or several lines that hold only words. There may be a title
/// above them.
pub fn fits(listing: &Listing) -> bool {
    let items = listing.sample(0);
    let items = match &items[..] {
        [only] if separator_of(only.text).is_none() => {
            let has_clue =
                [Colon, Dash].iter().any(|separator| separator.find(only.text).is_some());
            return word_count(only.text) >= LEAST_WORDS
                && !has_clue
                && !listing.is_marked(only.index);
        }
        [title, rest @ ..] if separator_of(title.text).is_none() && word_count(title.text) > 1 => {
            rest
        }
        all => all,
    };
    let Some(separator) = items.first().and_then(|first| separator_of(first.text)) else {
        return false;
    };
    let mut rows: Vec<Row<'_>> =
        items.iter().map(|item| separator.cells(labelled(item.text, &separator).1)).collect();
    rows.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
    let lines: Vec<usize> = items.iter().map(|item| item.index).collect();
    match &rows[..] {
        [] => false,
        [row] => row.len() >= LEAST_WORDS && Dash.find(&row[0]).is_none(),
        [full @ .., _maybe_short] => {
            full.iter().all(|row| row.len() >= LEAST_WORDS)
                && is_only_words(&rows)
                && header::find(&rows, &lines, false, &Options::default()).is_none()
        }
    }
}

/// The category and the rest of `Animals: otter, heron`.
fn labelled<'a>(line: &'a str, separator: &Separator) -> (Option<&'a str>, &'a str) {
    let first = separator.cut(line).next().unwrap_or_default();
    Colon.find(&line[first]).map_or((None, line), |at| (Some(&line[..at.start]), &line[at.end..]))
}

pub fn read(
    listing: Listing,
    given: Option<Separator>,
    options: &Options,
) -> Result<Parsed, Problem> {
    refuse_columns(options)?;
    let separator =
        given.or_else(|| listing.sample(0).iter().find_map(|item| separator_of(item.text)));
    let outline = Outline::new(
        listing,
        None,
        |line| match &separator {
            Some(separator) => separator.find(line).is_some(),
            None => heading(line).is_none(),
        },
        options,
    );
    let mut records = Stored::default();
    for index in 0..outline.listing.lines.len() {
        let (line, heading) = match outline.get(index) {
            Ok(item) => item,
            Err(record) => {
                records.push(index + 1, record);
                continue;
            }
        };
        let (label, line) =
            separator.as_ref().map_or((None, line), |separator| labelled(line, separator));
        let mut push = |word: &str| {
            if !word.is_empty() {
                records.push(
                    index + 1,
                    clean::entry([word, "", label.unwrap_or(heading)], Html::Markup),
                );
            }
        };
        match &separator {
            Some(own) => own.cut(line).for_each(|cell| push(&own.unquote(&line[cell]))),
            None => line.split_whitespace().for_each(push),
        }
    }
    let notes = [vec!["each line is split into several entries".into()], outline.notes()].concat();
    Ok(Parsed::new(records, Format::Inline, notes))
}
