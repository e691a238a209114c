//! Cutting a line into cells.
//!
//! Word files are typed by hand as often as exported, so this is more lenient than a CSV parser: a
//! quote may follow a space, and a quote that is never closed is text and swallows no other line.

use std::borrow::Cow;
use std::ops::Range;

use crate::Format;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Pipe,
    Semicolon,
    Comma,
    Colon,
    Dash,
}

use Separator::*;

impl Separator {
    pub const ALL: [Self; 6] = [Tab, Pipe, Semicolon, Comma, Colon, Dash];

    pub fn format(self) -> Format {
        match self {
            Tab => Format::Tab,
            Pipe => Format::Pipe,
            Semicolon => Format::Semicolon,
            Comma => Format::Comma,
            Colon => Format::Colon,
            Dash => Format::Dash,
        }
    }

    /// Whether spreadsheets write it, and so put quotes around cells.
    pub fn has_quotes(self) -> bool {
        matches!(self, Tab | Semicolon | Comma)
    }

    /// Where it first stands in `text`, quotes aside.
    pub fn find(self, text: &str) -> Option<Range<usize>> {
        let single = |c: char| text.find(c).map(|at| at..at + 1);
        let among = |marks: &[char], fits: fn(&str, &str) -> bool| {
            let mut found = text.match_indices(marks).map(|(at, mark)| at..at + mark.len());
            found.find(|at| fits(&text[..at.start], &text[at.end..]))
        };
        match self {
            Tab => single('\t'),
            Pipe => single('|'),
            Semicolon => single(';'),
            Comma => single(','),
            // Not in `10:30`.
            Colon => among(&[':'], |before, after| {
                !(before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric))
            }),
            // Not in `merry-go-round`.
            Dash => among(&['-', '–', '—', '='], |before, after| {
                before.ends_with(char::is_whitespace)
                    && after.chars().next().is_none_or(char::is_whitespace)
            }),
        }
    }

    /// The cells of `row`, with their quotes and spaces.
    pub fn cut(self, row: &str) -> impl Iterator<Item = Range<usize>> {
        let mut next = Some(0);
        std::iter::from_fn(move || {
            let start = next?;
            let from = start + self.quoted(&row[start..]).unwrap_or(0);
            let found = self.find(&row[from..]);
            next = found.as_ref().map(|at| from + at.end);
            Some(start..found.map_or(row.len(), |at| from + at.start))
        })
    }

    /// The cells of `row`. While there are more than `width`, the last separator that reads as
    /// punctuation is taken for that, as in `maple,a tree, often red`.
    pub fn cells(self, row: &str, width: usize) -> Vec<Cow<'_, str>> {
        let mut cells: Vec<_> = self.cut(row).collect();
        while cells.len() > width
            && cells.pop_if(|last| row[last.clone()].trim().is_empty()).is_some()
        {}
        for nth in (1..cells.len()).rev() {
            if cells.len() > width && self.is_punctuation_before(&row[cells[nth].clone()]) {
                cells[nth - 1].end = cells.remove(nth).end;
            }
        }
        cells.into_iter().map(|cell| self.unquote(&row[cell])).collect()
    }

    /// Whether the separator before this cell may be part of a sentence.
    pub fn is_punctuation_before(self, cell: &str) -> bool {
        match self {
            Tab | Pipe => false,
            Semicolon | Comma => {
                cell.starts_with(char::is_whitespace) && self.quoted(cell).is_none()
            }
            Colon | Dash => true,
        }
    }

    pub fn unquote(self, cell: &str) -> Cow<'_, str> {
        let text = cell.trim();
        match self.quoted(text) {
            Some(end) if end == text.len() => text[1..end - 1].trim().replace("\"\"", "\"").into(),
            _ => text.into(),
        }
    }

    /// Whether `row` ends inside a quoted cell.
    pub fn is_unfinished(self, row: &str) -> bool {
        self.cut(row)
            .any(|cell| opening(&row[cell.start..]).is_some_and(|rest| closing(rest).is_none()))
    }

    /// The length of the quoted cell at the start of `text`.
    fn quoted(self, text: &str) -> Option<usize> {
        let inside = opening(text).filter(|_| self.has_quotes())?;
        let after = &inside[closing(inside)? + 1..];
        let rest = after.trim_start_matches(' ');
        let next = &rest[..rest.chars().next().map_or(0, char::len_utf8)];
        (next.is_empty() || self.find(next).is_some()).then_some(text.len() - after.len())
    }
}

fn opening(text: &str) -> Option<&str> {
    text.trim_start_matches(' ').strip_prefix('"')
}

/// Where the first quote stands that is not doubled.
fn closing(text: &str) -> Option<usize> {
    let mut quotes = text.match_indices('"').map(|(at, _)| at).peekable();
    loop {
        let at = quotes.next()?;
        if quotes.next_if_eq(&(at + 1)).is_none() {
            return Some(at);
        }
    }
}
