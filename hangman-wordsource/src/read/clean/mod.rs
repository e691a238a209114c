//! Removes markup and notes from a cell, so that only the word or the clue is left.

mod cloze;
mod markup;

use std::borrow::Cow;

pub use self::cloze::answers as cloze_answers;
use self::markup::entity;
pub use self::markup::{Html, without_markup};
use crate::Reason;
use crate::limits::is_oversized;
use crate::read::record::Record;

const OPENING_BRACKETS: [char; 6] = ['(', '[', '{', '<', '（', '【'];
const CLOSING_BRACKETS: [char; 6] = [')', ']', '}', '>', '）', '】'];

/// What starts an alternative or an ending: `big / large`, `Münze /n`, `Katze, -n`.
const AFTER_THE_WORD: [&str; 5] = [" /", ", -", ", –", ", ¨", " |"];

/// What people put after some words of a list, to point to a footnote or to tick them off.
const FOOTNOTE_SIGNS: [char; 10] = ['•', '·', '●', '▪', '*', '†', '‡', '★', '✓', '✔'];

/// An entry made of three cells. A word with markup left in it is skipped.
pub fn entry<'a>([word_cell, clue, category]: [&'a str; 3], html: Html) -> Record<'a> {
    let (clue, category) = (without_markup(clue, html), without_markup(category, html));
    match word(word_cell, html) {
        Some(word) => {
            let also = as_written(word_cell, &word, html);
            Record::entry(word, clue, category).with_also(also)
        }
        None => Record::skipped_entry(word_cell, [word_cell, &clue, &category], Reason::Markup),
    }
}

/// A cell without its markup, if that is more than the `word` which was found in it.
pub fn as_written(cell: &str, word: &str, html: Html) -> Vec<String> {
    let text = (word != cell).then(|| without_markup(cell, html.for_words()).trim().to_owned());
    text.filter(|text| without_signs(text) != word).into_iter().collect()
}

/// The word that is played for a file's cell: `big` for `big / large`. `None` if it has none.
pub fn word_in_cell(cell: &str) -> Option<String> {
    word(cell, Html::OnlyInWords).map(Cow::into_owned)
}

/// The word in a cell. `None` if the cell held only markup, or some could not be removed.
pub fn word(cell: &str, html: Html) -> Option<Cow<'_, str>> {
    if cell.chars().all(is_ordinary) && !cell.trim_end().ends_with(FOOTNOTE_SIGNS)
        || is_oversized(cell)
    {
        return Some(cell.into());
    }
    let text = without_markup(cell, html.for_words());
    let text = without_notes(&text)?;
    let text = text.trim();
    let end = AFTER_THE_WORD.iter().filter_map(|start| text.find(start)).min();
    let word = without_signs(&text[..end.unwrap_or(text.len())]);
    let has_entity = word.match_indices('&').any(|(at, _)| entity(&word[at..]).is_some());
    let has_markup = has_entity || ["`", "**", "__", "~~"].iter().any(|mark| word.contains(mark));
    (!word.is_empty() && !has_markup).then(|| word.into())
}

/// A word without a footnote's sign, and without the bar where a verb splits: `auf|räumen`.
fn without_signs(word: &str) -> String {
    word.trim_end().trim_end_matches(FOOTNOTE_SIGNS).trim_end().replace('|', "")
}

/// Most words have only such characters, and so need no cleaning.
fn is_ordinary(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, ' ' | '\'' | '-' | '.' | '\u{80}'..='\u{2fff}')
}

/// `text` without anything in brackets. `None` if a bracket is not closed or not opened.
fn without_notes(text: &str) -> Option<String> {
    let mut plain = String::new();
    let mut depth: usize = 0;
    for c in text.chars() {
        if OPENING_BRACKETS.contains(&c) {
            depth += 1;
        } else if CLOSING_BRACKETS.contains(&c) {
            depth = depth.checked_sub(1)?;
        } else if depth == 0 {
            plain.push(c);
        }
    }
    (depth == 0).then_some(plain)
}
