//! The marks on a single line that make it a comment, a heading or an item of a list.

use crate::read::table::has_letter;

/// Bytes in the longest heading.
pub(super) const LONGEST_HEADING: usize = 200;

/// What is taken off the start of an item. Each kind includes the ones before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Marks {
    /// Bullets, although most items have none.
    Few,
    /// `1.`, `(1)`, `a)` and a bullet with no space too. Elsewhere `3. Oktober` is an entry.
    Most,
    /// `1` with only a space after it too.
    BareNumbers,
}

pub(super) fn is_comment(line: &str) -> bool {
    match line.trim_ascii().as_bytes() {
        // `#` alone heads a column of numbers.
        [b'#', rest @ ..] => !matches!(rest, [b'\t' | b',' | b';' | b'|', ..] | [b' ', b'|', ..]),
        [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        [b'<', b'!', b'-', b'-', .., b'-', b'-', b'>'] => true,
        _ => false,
    }
}

/// The name in `Animals:`, `**Animals:**`, `[Animals]` or `## Animals`.
pub(super) fn heading(line: &str) -> Option<&str> {
    let line = line.trim();
    let name = match line.strip_prefix("##") {
        Some(name) => name.trim_start_matches('#').trim_end_matches(':'),
        None if is_comment(line) => return None,
        None => {
            let in_brackets =
                || line.strip_prefix('[')?.strip_suffix(']').filter(|name| !name.contains(']'));
            line.trim_matches('*').strip_suffix(':').or_else(in_brackets)?.trim_matches('*')
        }
    };
    (name.len() <= LONGEST_HEADING && has_letter(name))
        .then(|| unmarked(name, Marks::Most).unwrap_or(name))
}

/// What follows the bullet or number, if a line has one. Before a tab, what could be a cell stays.
pub(super) fn unmarked(line: &str, marks: Marks) -> Option<&str> {
    let line = line.trim_start();
    match after_bullet(line, marks).or_else(|| after_number(line, marks)) {
        Some(rest) => after_checkbox(rest).or(Some(rest)),
        None => after_checkbox(line),
    }
}

fn after_checkbox(line: &str) -> Option<&str> {
    ["[ ] ", "[] ", "[x] ", "[X] "].iter().find_map(|checkbox| line.strip_prefix(checkbox))
}

fn after_bullet(line: &str, marks: Marks) -> Option<&str> {
    const BULLETS: [char; 12] = ['•', '◦', '‣', '▪', '●', '○', '■', '□', '☐', '☑', '☒', '\u{f0b7}'];
    if let Some(rest) = line.strip_prefix(BULLETS) {
        return Some(rest.trim_start());
    }
    let rest = line.strip_prefix(['-', '*', '+', '–', '—', '·'])?;
    let is_emphasis = line.starts_with('*') && rest.contains('*');
    after_space(rest).or(at_letter(rest).filter(|_| marks > Marks::Few && !is_emphasis))
}

fn after_number(line: &str, marks: Marks) -> Option<&str> {
    if marks == Marks::Few {
        return None;
    }
    let line = line.strip_prefix('(').unwrap_or(line);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == line.len() {
        let rest = line.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        let is_initial = line.starts_with(char::is_uppercase);
        return after_space(rest.strip_prefix(|c| c == ')' || c == '.' && !is_initial)?);
    }
    match rest.strip_prefix(['.', ')']) {
        Some(rest) => after_space(rest).or(at_letter(rest)),
        None => at_letter(after_space(rest)?).filter(|_| marks == Marks::BareNumbers),
    }
}

fn after_space(text: &str) -> Option<&str> {
    text.strip_prefix([' ', '\u{a0}']).map(str::trim_start)
}

fn at_letter(text: &str) -> Option<&str> {
    text.starts_with(char::is_alphabetic).then_some(text)
}
