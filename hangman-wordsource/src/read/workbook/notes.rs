//! Telling a sheet of notes, such as "Read me" or "Contents", from the word lists beside it.

use crate::read::Parsed;
use crate::read::sample::{Share, sample};
use crate::read::table::header::may_head_words;
use crate::read::table::names::{Name, is_about, is_same};
use crate::read::table::{SAMPLE_ROWS, has_letter, word_count};

/// A line of notes has at least this many words.
const SENTENCE_WORDS: usize = 4;

/// What speaks for a sheet being a word list.
#[derive(PartialEq)]
enum Evidence {
    /// Its header names its words, or is that of another sheet too.
    Header,
    /// Its words are short.
    Looks,
    Nothing,
}

/// For each sheet, with its name: whether nothing speaks for it, beside one that has a header.
pub fn are_notes(sheets: &[(&str, &Parsed)]) -> Vec<bool> {
    let header_of = |parsed: &Parsed| parsed.part.table.as_ref().map(|table| table.header.clone());
    let headers: Vec<Vec<String>> =
        sheets.iter().map(|(_, one)| header_of(one).unwrap_or_default()).collect();
    let evidence = |((name, parsed), header): (&(&str, &Parsed), &Vec<String>)| {
        let records = &parsed.records;
        let entries = sample(records.len(), SAMPLE_ROWS, |index| records.get(index).fields());
        let is_word =
            |word: &str| has_letter(word) && !sheets.iter().any(|(name, _)| is_same(name, word));
        let word_name =
            parsed.part.table.as_ref().and_then(|table| header.get(table.roles.word - 1));
        let is_shared =
            !header.is_empty() && headers.iter().filter(|other| *other == header).count() > 1;
        if is_shared {
            Evidence::Header
        } else if is_about(name) || !Share::Half.of(&entries, |entry| is_word(&entry.word)) {
            Evidence::Nothing
        } else if word_name.is_some_and(|name| may_head_words(Name::of(name))) {
            Evidence::Header
        } else if Share::NearlyAll.of(&entries, |entry| word_count(&entry.word) < SENTENCE_WORDS) {
            Evidence::Looks
        } else {
            Evidence::Nothing
        }
    };
    let all: Vec<Evidence> = sheets.iter().zip(&headers).map(evidence).collect();
    all.iter().map(|own| *own == Evidence::Nothing && all.contains(&Evidence::Header)).collect()
}
