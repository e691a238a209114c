//! What people write around their entries: bullets, numbers, comments, titles and headings.

use super::lines::Lines;
use super::{has_digit, has_letter, is_capital, most, word_count};
use crate::Reason;
use crate::record::{OVERSIZED, Record, clip, sample};

/// Lines from all over a file that decide its shape.
const SAMPLE: usize = 300;
/// Lines at the top of a file that may be titles or a header.
const TOP: usize = 30;
/// Bytes in the longest heading.
const HEADING: usize = 200;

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

/// What is taken off the start of an item. Each kind includes the ones before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Marks {
    /// Bullets, although most items have none.
    Few,
    /// `1.`, `(1)`, `a)` and a bullet with no space too. Elsewhere `3. Oktober` is an entry.
    Most,
    /// `1` with only a space after it too.
    BareNumbers,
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
        let item = clip(unmarked(line, self.marks).unwrap_or(line), OVERSIZED);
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
            self.title_lines(&top, is_full)
        } else {
            top.iter().position(|&(index, _)| self.is_marked(index)).unwrap_or(0)
        };
        if let Some(&(last, _)) = top[..titles].last() {
            self.body = last + 1;
        }
    }

    /// How many of the first items are titles, in a list without bullets or numbers.
    fn title_lines(&self, top: &[(usize, &str)], is_full: impl Fn(&str) -> bool) -> usize {
        let is_gap = |&(index, _): &(usize, &str)| !has_letter(self.lines.get(index + 1));
        let gap = top.iter().take(3).position(is_gap).filter(|&gap| gap + 1 < top.len());
        let Some((block, rest)) = top.split_at_checked(gap.unwrap_or(0) + 1) else { return 0 };
        let (index, title) = block[block.len() - 1];
        let next = self.lines.get(index + 1).trim();
        let is_underlined = next.len() * 2 > title.len() && next.chars().all(|c| "=-_".contains(c));
        // A gap after every line sets nothing apart.
        let is_set_apart = gap.is_some() && (rest.len() == 1 || !rest.iter().all(is_gap));

        let reads_as_title = |&(_, title): &(usize, &str)| {
            let words = word_count(title);
            if is_full(title) {
                is_set_apart
                    && is_capital(title)
                    && has_digit(title)
                    && !most(50, rest, |(_, item)| has_digit(item))
            } else if most(100, rest, |(_, item)| is_full(item)) {
                is_set_apart || words > 1 && is_capital(title)
            } else if is_set_apart {
                let is_longer = most(50, rest, |(_, item)| word_count(item) < words);
                is_longer && (is_capital(title) || has_digit(title))
            } else {
                let is_bare =
                    |(_, item): &(usize, &str)| word_count(item) == 1 && !is_capital(item);
                words > 2 && is_capital(title) && rest.len() > 2 && most(100, rest, is_bare)
            }
        };
        if is_underlined && block.len() == 1 || block.iter().all(reads_as_title) {
            block.len()
        } else {
            0
        }
    }
}

fn is_comment(line: &str) -> bool {
    match line.trim_ascii().as_bytes() {
        // `#` alone heads a column of numbers.
        [b'#', rest @ ..] => !matches!(rest, [b'\t' | b',' | b';' | b'|', ..] | [b' ', b'|', ..]),
        [b'/', b'/', ..] | [b'`', b'`', b'`', ..] | [b's', b'e', b'p', b'=', _] => true,
        _ => false,
    }
}

/// The name in `Animals:`, `[Animals]` or `## Animals`.
fn heading(line: &str) -> Option<&str> {
    let line = line.trim();
    let name = match line.strip_prefix("##") {
        Some(name) => name.trim_start_matches('#').trim_end_matches(':'),
        None if is_comment(line) => return None,
        None => line.strip_suffix(':').or_else(|| line.strip_prefix('[')?.strip_suffix(']'))?,
    };
    (name.len() <= HEADING && has_letter(name)).then(|| unmarked(name, Marks::Most).unwrap_or(name))
}

/// What follows the bullet or number, if a line has one. Before a tab it is a column and stays.
fn unmarked(line: &str, marks: Marks) -> Option<&str> {
    fn spaced(text: &str) -> Option<&str> {
        text.strip_prefix([' ', '\u{a0}']).map(str::trim_start)
    }
    fn numbered(line: &str, marks: Marks) -> Option<&str> {
        let line = line.strip_prefix('(').unwrap_or(line);
        let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() == line.len() {
            let rest = line.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
            let is_initial = line.starts_with(char::is_uppercase);
            return spaced(rest.strip_prefix(|c| c == ')' || c == '.' && !is_initial)?);
        }
        match rest.strip_prefix(['.', ')']) {
            Some(rest) => {
                spaced(rest).or(Some(rest).filter(|rest| rest.starts_with(char::is_alphabetic)))
            }
            None => spaced(rest).filter(|rest| {
                marks == Marks::BareNumbers && rest.starts_with(char::is_alphabetic)
            }),
        }
    }
    let line = line.trim_start();
    let bulleted =
        line.strip_prefix(['-', '*', '+', '–', '—', '·']).and_then(spaced).or_else(|| {
            let rest =
                line.strip_prefix(['•', '◦', '‣', '▪', '●', '○', '■', '□', '☐', '\u{f0b7}'])?;
            Some(rest.trim_start())
        });
    let unspaced =
        || line.strip_prefix(['-', '*']).filter(|rest| rest.starts_with(char::is_alphabetic));
    let rest = bulleted
        .or_else(|| (marks > Marks::Few).then(|| numbered(line, marks).or_else(unspaced))?)?;
    Some(["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest))
}
