//! What people write around their entries: bullets, numbers, comments, titles and headings.

use super::lines::Lines;
use super::marks::{HEADING, Marks, heading, is_comment, unmarked};
use super::{has_letter, most, titles};
use crate::Reason;
use crate::limits::{MAX_ROW_BYTES, clip};
use crate::record::Record;
use crate::sample::sample;

/// Lines from all over a file that decide its shape.
const SAMPLE: usize = 300;
/// Lines at the top of a file that may be titles or a header.
const TOP: usize = 30;

/// Gives each item as an entry's word, for a format to cut further.
pub(super) struct Outline {
    pub lines: Lines,
    /// The lines before this one are titles.
    pub body: usize,
    marks: Marks,
    /// By line.
    headings: Vec<(usize, String)>,
    /// The lines of headings with nothing under them, which count as titles.
    empty_headings: Vec<usize>,
}

impl Outline {
    pub fn new(lines: Lines) -> Self {
        let mut outline = Self {
            lines,
            body: 0,
            marks: Marks::Few,
            headings: Vec::new(),
            empty_headings: Vec::new(),
        };
        let items = sample(outline.lines.len(), SAMPLE, |index| outline.item(index).map(|_| index));
        let has = |marks, index: &usize| unmarked(outline.lines.get(*index), marks).is_some();
        let is_bare = |index: &usize| has(Marks::BareNumbers, index) && !has(Marks::Most, index);
        // Titles may outnumber a short list.
        let below_titles = items.iter().rposition(|&index| outline.opens_block(index));
        let last_block = &items[below_titles.unwrap_or(0)..];
        // The first line may be a title or a header.
        if items.len() > 1 && most(80, &items[usize::from(items.len() > 3)..], is_bare) {
            outline.marks = Marks::BareNumbers;
        } else if most(50, &items, |index| has(Marks::Most, index))
            || items.len() < 8 && most(100, last_block, |index| has(Marks::Most, index))
        {
            outline.marks = Marks::Most;
        }
        outline
    }

    /// What was made of the marks and headings.
    pub fn notes(&self) -> Vec<String> {
        let marks = (self.marks > Marks::Few).then_some("bullets and numbers are taken off");
        let headings = self.headings.first().map(|_| "headings are categories");
        marks.into_iter().chain(headings).map(String::from).collect()
    }

    /// Items from all over the body.
    pub fn sample(&self) -> Vec<&str> {
        sample(self.lines.len(), SAMPLE, |index| self.item(index))
    }

    /// The first items, after their line's index.
    pub fn top(&self) -> Vec<(usize, &str)> {
        (0..self.lines.len())
            .filter_map(|index| Some((index, self.item(index)?)))
            .take(TOP)
            .collect()
    }

    /// A line's text, if it may be an entry and does not look like a heading.
    fn item(&self, index: usize) -> Option<&str> {
        let line = self.lines.get(index);
        let is_aside = index < self.body || is_comment(line) || heading(line).is_some();
        let item = clip(unmarked(line, self.marks).unwrap_or(line), MAX_ROW_BYTES);
        (!is_aside && has_letter(item)).then_some(item)
    }

    pub fn get(&self, index: usize) -> Record<'_> {
        let line = self.lines.get(index);
        let above = self.headings.partition_point(|&(at, _)| at <= index);
        let (heading, category) =
            self.headings[..above].last().map_or((None, ""), |(at, name)| (Some(*at), name));
        if line.trim().is_empty() || heading == Some(index) {
            Record::Layout
        } else if is_comment(line) {
            Record::Skipped(line.trim().into(), Reason::Comment)
        } else if index < self.body || self.empty_headings.binary_search(&index).is_ok() {
            Record::Skipped(line.trim().into(), Reason::Title)
        } else {
            Record::entry(unmarked(line, self.marks).unwrap_or(line), "", category)
        }
    }

    /// Finds the headings. `is_row` tells the lines that the format cuts into several cells.
    pub fn find_headings(&mut self, is_row: impl Fn(&Self, usize) -> bool) {
        if self.marks == Marks::Few
            && memchr::memchr3(b':', b']', b'#', self.lines.bytes()).is_none()
        {
            return;
        }
        let mut found: Vec<(usize, String)> = Vec::new();
        for index in self.body..self.lines.len() {
            let may_be =
                matches!(self.lines.raw(index).trim_ascii(), [b'#', ..] | [.., b':' | b']']);
            let name = may_be.then(|| heading(self.lines.get(index))).flatten();
            let name = name.or_else(|| self.label(index)).filter(|_| !is_row(self, index));
            found.extend(name.map(|name| (index, name.into())));
        }
        // A lone label is the title of the whole list.
        if let [(only, _)] = found[..]
            && self.top().first().is_some_and(|&(first, _)| first == only)
        {
            return;
        }
        let mut found = found.into_iter().peekable();
        while let Some((at, name)) = found.next() {
            let end = found.peek().map_or(self.lines.len(), |&(next, _)| next);
            if (at + 1..end).any(|index| self.item(index).is_some()) {
                self.headings.push((at, name));
            } else {
                self.empty_headings.push(at);
            }
        }
    }

    /// In a list with bullets or numbers: a line without one, that opens a group of them.
    fn label(&self, index: usize) -> Option<&str> {
        if self.marks == Marks::Few || self.is_marked(index) || !self.opens_block(index) {
            return None;
        }
        let next = if has_letter(self.lines.get(index + 1)) { index + 1 } else { index + 2 };
        self.item(index).filter(|name| name.len() <= HEADING && self.is_marked(next))
    }

    pub fn is_marked(&self, index: usize) -> bool {
        unmarked(self.lines.get(index), self.marks).is_some()
    }

    /// Whether a line is the first, or follows an empty one.
    pub fn opens_block(&self, index: usize) -> bool {
        index == 0 || self.lines.get(index - 1).trim().is_empty()
    }

    /// Moves the body past the titles. `is_full` tells the items that have all their cells.
    pub fn find_titles(&mut self, is_full: impl Fn(&str) -> bool) {
        let top = self.top();
        let titles = if self.marks == Marks::Few {
            // What stands under a heading is an entry.
            let end = self.headings.first().map_or(usize::MAX, |&(at, _)| at);
            titles::count(&self.lines, &top, is_full).min(top.partition_point(|item| item.0 < end))
        } else {
            top.iter().position(|&(index, _)| self.is_marked(index)).unwrap_or(0)
        };
        if let Some(&(last, _)) = top[..titles].last() {
            self.body = last + 1;
        }
    }
}
