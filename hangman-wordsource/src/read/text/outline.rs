//! What people write around their entries: titles, a header, headings and comments.

use super::listing::Listing;
use super::marks::{LONGEST_HEADING, Marks, heading, is_comment, numbered_unit};
use super::titles;
use crate::limits::CHECKED_LINES;
use crate::read::record::Record;
use crate::read::table::header::{self, Header};
use crate::read::table::{has_letter, is_capital};
use crate::{Options, Reason};

pub struct Outline {
    pub listing: Listing,
    /// The entries start on this line. Before it are titles, and maybe the header.
    pub body: usize,
    header: Option<Header>,
    /// In the order of their lines.
    headings: Vec<Heading>,
}

struct Heading {
    index: usize,
    /// `None` if there is no entry under it. It then counts as a title.
    category: Option<Box<str>>,
}

impl Outline {
    /// `is_row` says whether the format cuts a line into several cells. Such a line is not a
    /// heading.
    pub fn new(
        listing: Listing,
        header: Option<Header>,
        is_row: impl Fn(&str) -> bool,
        options: &Options,
    ) -> Self {
        let mut headings = find_headings(&listing, &is_row);
        // A heading above the header is the title, unless others follow.
        if headings
            .last()
            .is_some_and(|last| header.is_some_and(|header| last.index < header.index))
        {
            headings.clear();
        }
        let first_heading = headings.iter().find(|heading| heading.category.is_some());
        let body = match header {
            Some(header) => header.index + 1,
            None if options.header == Some(false) => 0,
            None => titles::end(&listing, first_heading.map(|heading| heading.index), is_row),
        };
        Self { listing, body, header, headings }
    }

    /// Notes for the user on how the marks and headings were read.
    pub fn notes(&self) -> Vec<String> {
        let has_headings = self.headings.iter().any(|heading| heading.category.is_some());
        let marks =
            (self.listing.marks > Marks::Few).then_some("bullets and numbers are taken off");
        let headings = has_headings.then_some("headings are categories");
        marks.into_iter().chain(headings).map(String::from).collect()
    }

    /// A line's item and the heading above it. If the line is not an item, the error is the record
    /// to report.
    pub fn get(&self, index: usize) -> Result<(&str, &str), Record<'_>> {
        let line = self.listing.lines.get(index);
        let above = self.headings.partition_point(|heading| heading.index <= index);
        let heading = self.headings[..above].last();
        let is_heading = heading.is_some_and(|heading| heading.index == index);
        let category = heading.and_then(|heading| heading.category.as_deref());
        let is_layout = index < self.listing.start || is_heading && category.is_some();
        if is_layout || line.trim().is_empty() {
            Err(Record::Nothing)
        } else if is_comment(line) {
            Err(Record::Skipped(line.trim().into(), Reason::Comment))
        } else if index < self.body && !line.contains(char::is_alphanumeric) {
            Err(Record::Nothing)
        } else if index < self.body || is_heading {
            Err(header::record_above_body(line.trim(), index, self.header))
        } else {
            Ok((self.listing.unmarked(line), category.unwrap_or_default()))
        }
    }
}

fn find_headings(listing: &Listing, is_row: impl Fn(&str) -> bool) -> Vec<Heading> {
    let mut headings = Vec::new();
    // Search the whole text once, so that a plain dictionary is not checked line by line.
    let has_heading_mark = memchr::memchr3(b':', b']', b'#', listing.lines.bytes()).is_some();
    if has_heading_mark || listing.marks > Marks::Few {
        headings = headings_by(listing, |index| {
            marked_heading(listing, index, &is_row).or_else(|| label(listing, index, &is_row))
        });
    }
    if headings.is_empty() && listing.lines.len() <= CHECKED_LINES {
        headings = headings_by(listing, |index| numbered_unit(listing.lines.get(index)));
        // A single match is not a heading.
        if headings.len() == 1 {
            return Vec::new();
        }
    }
    // If there is only one label, it is the title of the whole list.
    if let [only] = &headings[..]
        && listing.top().first().is_some_and(|first| first.index == only.index)
    {
        return Vec::new();
    }
    // A heading with no entry under it is a title too.
    let mut end = listing.lines.len();
    for heading in headings.iter_mut().rev() {
        if (heading.index + 1..end).all(|index| listing.item(index).is_none()) {
            heading.category = None;
        }
        end = heading.index;
    }
    headings
}

/// Makes a heading of each line for which `name_on` returns a name.
fn headings_by<'a>(listing: &Listing, name_on: impl Fn(usize) -> Option<&'a str>) -> Vec<Heading> {
    let heading = |index| Some(Heading { index, category: Some(name_on(index)?.into()) });
    (listing.start..listing.lines.len()).filter_map(heading).collect()
}

/// `Animals:`, `[Animals]` or `## Animals`.
fn marked_heading(listing: &Listing, index: usize, is_row: impl Fn(&str) -> bool) -> Option<&str> {
    if !matches!(listing.lines.raw(index).trim_ascii(), [b'#', ..] | [.., b':' | b']' | b'*']) {
        return None;
    }
    let line = listing.lines.get(index);
    let name = heading(line)?;
    let line = line.trim_matches('*');
    // If a colon separates word and clue, `maple:` may be a word without its clue. To find out, add
    // a clue and see whether the line becomes a row.
    let may_lack_clue = is_row(&format!("{line} a clue")) && line.contains(':');
    let stands_out = || {
        listing.opens_block(index) || is_capital(line) && !is_capital(listing.lines.get(index + 1))
    };
    let is_entry = is_row(line) || may_lack_clue && !stands_out();
    (line.starts_with("##") || !is_entry).then_some(name)
}

/// In a list with bullets or numbers, a line that has none and starts a group of items is a
/// heading.
fn label(listing: &Listing, index: usize, is_row: impl Fn(&str) -> bool) -> Option<&str> {
    if listing.marks == Marks::Few || listing.is_marked(index) || !listing.opens_block(index) {
        return None;
    }
    let next = if has_letter(listing.lines.get(index + 1)) { index + 1 } else { index + 2 };
    let name = listing.item(index)?.text;
    (name.len() <= LONGEST_HEADING && listing.is_marked(next) && !is_row(name)).then_some(name)
}
