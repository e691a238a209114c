//! Telling a sheet of notes, such as "Read me" or "Contents", from the word lists beside it.

use crate::Format;
use crate::read::Parsed;
use crate::read::sample::{Share, sample};
use crate::read::table::header::may_head_words;
use crate::read::table::names::{Name, is_about, is_same};
use crate::read::table::{SAMPLE_ROWS, has_letter, word_count};

/// A line of notes has at least this many words.
const SENTENCE_WORDS: usize = 4;

/// How much a sheet is like a word list, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// It is called "Read me" or the like, or its entries are numbers or the names of sheets.
    Notes,
    Sentences,
    Words,
    /// Words under a header, or anything under one that names the words or that another sheet shares.
    Table,
}

/// For each sheet, with its name: whether another is at least two steps more like a word list.
pub fn are_notes(sheets: &[(&str, &Parsed)]) -> Vec<bool> {
    let all = Vec::from_iter(sheets.iter().map(|&(name, parsed)| likeness(name, parsed, sheets)));
    let best = all.iter().max().map_or(0, |&best| best as u8);
    all.into_iter().map(|likeness| best - likeness as u8 > 1).collect()
}

fn likeness(name: &str, parsed: &Parsed, sheets: &[(&str, &Parsed)]) -> Likeness {
    let (records, header) = (&parsed.records, header_of(parsed));
    let entries = sample(records.len(), SAMPLE_ROWS, |index| records.get(index).fields());
    let is_word =
        |word: &str| has_letter(word) && !sheets.iter().any(|(name, _)| is_same(name, word));
    let word_name = parsed.part.table.as_ref().and_then(|table| header.get(table.roles.word - 1));
    let with_this_header = sheets.iter().filter(|(_, other)| header_of(other) == header);
    if !header.is_empty() && with_this_header.count() > 1 {
        Likeness::Table
    } else if is_about(name) || !Share::Half.of(&entries, |entry| is_word(&entry.word)) {
        Likeness::Notes
    } else if word_name.is_some_and(|name| may_head_words(Name::of(name))) {
        Likeness::Table
    } else if Share::Half.of(&entries, |entry| word_count(&entry.word) >= SENTENCE_WORDS) {
        Likeness::Sentences
    } else if header.is_empty() && parsed.part.format != Format::Grid {
        Likeness::Words
    } else {
        Likeness::Table
    }
}

fn header_of(parsed: &Parsed) -> &[String] {
    parsed.part.table.as_ref().map_or(&[], |table| &table.header)
}
