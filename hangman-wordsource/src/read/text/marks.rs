//! The marks on a single line that make it a comment, a heading or an item of a list.

use crate::read::table::has_letter;
use crate::read::table::names::{Name, Role};

/// Bytes in the longest heading.
pub const LONGEST_HEADING: usize = 200;

/// Which marks are removed from the start of an item. Each variant includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Marks {
    /// Only bullets. This is for a list in which most items have no mark.
    Few,
    /// Bullets, `1.`, `(1)`, `a)` and a bullet with no space after it. This is for a list in which most
    /// items have a mark, since otherwise `3. Oktober` is an entry.
    Most,
    /// All marks, and a number that is followed only by a space.
    BareNumbers,
}

pub fn is_comment(line: &str) -> bool {
    match line.trim_ascii().as_bytes() {
        // A lone `#` is the header of a column of numbers, and `#1` is such a number. Neither is a
        // comment.
        [b'#', rest @ ..] => {
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            !matches!(rest[digits..], [b'\t' | b',' | b';' | b'|', ..] | [b' ', b'|', ..])
        }
        [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        [b'<', b'!', b'-', b'-', .., b'-', b'-', b'>'] => true,
        _ => false,
    }
}

/// The name in `Animals:`, `**Animals:**`, `[Animals]` or `## Animals`.
pub fn heading(line: &str) -> Option<&str> {
    let line = line.trim();
    let name = if let Some(name) = line.strip_prefix("##") {
        name.trim_start_matches('#').trim_end_matches(':')
    } else if is_comment(line) {
        return None;
    } else {
        let before_colon = line.trim_matches('*').strip_suffix(':');
        before_colon.or_else(|| in_brackets(line))?.trim_matches('*')
    };
    if name.len() > LONGEST_HEADING || !has_letter(name) {
        return None;
    }
    Some(unmarked(name, Marks::Most).unwrap_or(name))
}

fn in_brackets(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']').filter(|inside| !inside.contains(']'))
}

/// The text after the bullet or the number, if a line has one. A mark before a tab is kept if it
/// could be a cell.
pub fn unmarked(line: &str, marks: Marks) -> Option<&str> {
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
    if marks == Marks::Few || is_emphasis { after_space(rest) } else { after_optional_space(rest) }
}

/// What follows `1.`, `(1)` or `a)`.
fn after_number(line: &str, marks: Marks) -> Option<&str> {
    if marks == Marks::Few {
        return None;
    }
    let line = line.strip_prefix('(').unwrap_or(line);
    if !line.starts_with(|c: char| c.is_ascii_digit()) {
        return after_counting_letter(line);
    }
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.strip_prefix(['.', ')']) {
        Some(rest) => after_optional_space(rest),
        None if marks == Marks::BareNumbers => after_space(rest).and_then(at_letter),
        None => None,
    }
}

/// What follows `a)`, `a.` or `A)`. `A.` is more likely the initial of a name.
fn after_counting_letter(line: &str) -> Option<&str> {
    match line.as_bytes() {
        [b'a'..=b'z', b')' | b'.', ..] | [b'A'..=b'Z', b')', ..] => after_space(&line[2..]),
        _ => None,
    }
}

/// Without a space, a letter must follow at once: `1.5` and `-3` have no mark.
fn after_optional_space(text: &str) -> Option<&str> {
    after_space(text).or(at_letter(text))
}

fn after_space(text: &str) -> Option<&str> {
    text.strip_prefix([' ', '\u{a0}']).map(str::trim_start)
}

fn at_letter(text: &str) -> Option<&str> {
    text.starts_with(char::is_alphabetic).then_some(text)
}

/// `Unit 3` or `Lektion 12`, alone on its line or in its row.
pub fn numbered_unit(line: &str) -> Option<&str> {
    let line = line.trim_matches([',', ';', '\t', ' ']);
    let (name, number) = line.split_once(' ')?;
    (number.parse::<u16>().is_ok() && Name::of(name).is(Role::Group)).then_some(line)
}
