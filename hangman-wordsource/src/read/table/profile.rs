//! What a column looks like, going by a sample of its cells.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::names::is_grammar;
use super::{Row, cell, has_letter, word_count};
use crate::read::clean::{self, Html, without_markup};
use crate::read::sample::Share;

/// A label, such as a category, has at most this many words.
const LABEL_WORDS: usize = 4;
/// A column of categories with this many cells would have some repeats.
const ENOUGH_TO_REPEAT: usize = 5;
/// In a list of nothing but words, an entry such as `ice cream` has at most this many.
const ENTRY_WORDS: usize = 2;

pub struct Profile {
    /// Each row's cell, without markup.
    cells: Vec<String>,
    /// The words that would be dealt from those that are not empty.
    words: Vec<String>,
    /// Whether it holds text, and not numbers, codes, grammar, pronunciation or file names.
    pub is_text: bool,
    /// Whether a few values repeat many times.
    pub repeats: bool,
}

impl Profile {
    pub fn new(rows: &[Row<'_>], column: usize, html: Html) -> Self {
        let raw: Vec<&str> = rows.iter().map(|row| cell(row, column)).collect();
        let cells: Vec<String> =
            raw.iter().map(|text| without_markup(text, html).trim().into()).collect();
        let filled: Vec<&str> =
            cells.iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
        let words = raw.iter().map(|text| clean::cloze_answers(text).next().unwrap_or(text));
        let words = words.filter_map(|text| clean::word(text, html)).map(String::from);
        let is_text = Share::Half.of(&filled, |text| is_text(text))
            && !Share::Half.of(&filled, |text| is_pronunciation(text) || is_file(text))
            && !Share::NearlyAll.of(&filled, |text| is_grammar(text));
        let repeats = repeats(&filled);
        Self { words: words.filter(|word| !word.is_empty()).collect(), cells, is_text, repeats }
    }

    /// Whether a later column is more likely to hold the words.
    pub fn yields_to(&self, later: &Self) -> bool {
        later.could_be_words() && (self.has_flaw() || self.describes(later))
    }

    pub fn could_be_words(&self) -> bool {
        !self.has_flaw() && !self.has_sentences()
    }

    fn has_flaw(&self) -> bool {
        let has_dates = Share::NearlyAll.of(&self.words, |word| word.contains(char::is_numeric));
        self.repeats || has_dates || self.is_sparse() || !self.is_playable()
    }

    /// Whether its cells could be categories.
    pub fn has_labels(&self) -> bool {
        let is_short = Share::NearlyAll.of(&self.words, |text| word_count(text) <= LABEL_WORDS);
        self.is_text && is_short && !self.has_sentences()
    }

    /// Whether it has many cells that are nearly all different, and so cannot hold categories.
    pub fn never_repeats(&self) -> bool {
        let count = self.words.len();
        let different = HashSet::<&String>::from_iter(&self.words).len();
        count >= ENOUGH_TO_REPEAT && Share::NearlyAll.is_reached(different, count)
    }

    /// Whether its cells mostly contain the word of their row, as examples and plurals do. Notes in
    /// brackets do not count, nor does a filler that repeats, such as `none`.
    pub fn echoes(&self, words: &Self) -> bool {
        let is_own = |cell: &String| {
            !cell.is_empty() && self.cells.iter().filter(|&other| other == cell).count() == 1
        };
        let pairs: Vec<_> =
            self.cells.iter().zip(&words.cells).filter(|(own, _)| is_own(own)).collect();
        let echoes = |(own, word): &(&String, &String)| {
            let word = bare(word);
            word.split_whitespace().last().is_some_and(|noun| bare(own).contains(noun))
        };
        // A single echo may be chance, as with the clue `a tree` in the category `trees`.
        let count = pairs.iter().filter(|pair| echoes(pair)).count();
        count > 1 && Share::Half.is_reached(count, pairs.len())
    }

    /// Whether it could hold clues that are not ordinary text, such as emoji or `H2O`.
    pub fn has_symbols(&self) -> bool {
        let is_symbol = |text: &String| {
            let is_picture = text.contains(|c| c >= '\u{2190}') && !has_letter(text);
            is_picture || has_letter(text) && !is_text(text)
        };
        !self.repeats && Share::Half.of(&self.cells, is_symbol)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    pub fn has_letters(&self) -> bool {
        self.cells.iter().any(|text| has_letter(text))
    }

    /// Whether most of its cells are empty.
    pub fn is_sparse(&self) -> bool {
        self.cells.iter().filter(|text| text.is_empty()).count() > self.cells.len() / 2
    }

    /// Whether its words can be played. Chinese characters are too many for an alphabet.
    pub fn is_playable(&self) -> bool {
        let is_ideograph = |c| matches!(c, '\u{3400}'..='\u{9fff}');
        !Share::Half.of(&self.words, |word| word.contains(is_ideograph))
    }

    fn has_sentences(&self) -> bool {
        let is_sentence = |text: &String| {
            text.contains("__") || word_count(text) > 1 && text.ends_with(['.', '?', '!'])
        };
        let filled: Vec<&String> = self.cells.iter().filter(|text| !text.is_empty()).collect();
        Share::Half.of(&filled, |text| is_sentence(text))
    }

    /// Whether its cells are so much longer than those of `other` that they must be the clues.
    fn describes(&self, other: &Self) -> bool {
        const LEAST_ROWS: usize = 3;
        const TIMES_AS_LONG: f64 = 2.5;
        // The longest cell is left out, so that one long phrase decides nothing.
        let mean_words = |column: &Self| {
            let counts = || column.words.iter().map(|text| word_count(text));
            let total = counts().sum::<usize>() - counts().max().unwrap_or(0);
            total as f64 / (column.words.len() as f64 - 1.0)
        };
        other.words.len() >= LEAST_ROWS && mean_words(self) >= TIMES_AS_LONG * mean_words(other)
    }
}

/// Whether a column holds text that differs from row to row.
pub fn could_be_clues(rows: &[Row<'_>], column: usize) -> bool {
    let profile = Profile::new(rows, column, Html::Markup);
    (profile.is_text || profile.has_symbols())
        && !profile.repeats
        && profile.cells.iter().any(|cell| *cell != profile.cells[0])
}

/// Whether all cells are plain words, so that the columns have no roles.
pub fn is_only_words(rows: &[Row<'_>]) -> bool {
    let cells: Vec<&str> =
        rows.iter().flatten().map(|cell| &**cell).filter(|cell| !cell.is_empty()).collect();
    let is_word =
        |cell: &&str| has_letter(cell) && is_text(cell) && word_count(cell) <= ENTRY_WORDS;
    let has_labels = |column| {
        let filled: Vec<&str> =
            rows.iter().map(|row| cell(row, column)).filter(|text| !text.is_empty()).collect();
        repeats(&filled) || filled.len() > 1 && Share::All.of(&filled, |text| is_grammar(text))
    };
    Share::All.of(&cells, is_word) && !(0..rows[0].len()).any(has_labels)
}

/// A cell in lower case, without notes or accents, so that `Stürme` holds `Sturm`.
fn bare(cell: &str) -> String {
    let word = clean::word(cell, Html::Text).unwrap_or(cell.into());
    word.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// Whether a cell is text. Numbers, dates and codes such as `w017` or `B2` are not.
fn is_text(cell: &str) -> bool {
    has_letter(cell) && (word_count(cell) > 1 || !cell.contains(char::is_numeric))
}

/// Only the cell's start counts, so a word that is followed by its pronunciation is still a word.
/// A label such as `UK` or `AmE` may stand before it.
fn is_pronunciation(cell: &str) -> bool {
    const ONLY_IN_PHONETICS: &str = "ˈˌːɪʊɒʌɑɐɜʃʒɹɾʁ";
    let is_label = |word: &str| word.chars().count() <= 4 && !word.ends_with(char::is_lowercase);
    let cell = cell
        .split_once(' ')
        .filter(|(first, rest)| is_label(first) && rest.starts_with(['[', '/']))
        .map_or(cell, |(_, rest)| rest);
    let is_between = |open, close| cell.starts_with(open) && cell.ends_with(close);
    let start = cell.split([' ', '[']).next().unwrap_or_default();
    is_between('/', '/')
        || is_between('[', ']')
        || start.contains(|c| ONLY_IN_PHONETICS.contains(c))
}

fn is_file(cell: &str) -> bool {
    const MEDIA: [&str; 10] =
        ["mp3", "ogg", "wav", "m4a", "jpg", "jpeg", "png", "gif", "svg", "webp"];
    let extension = cell.rsplit_once('.').map_or("", |(_, extension)| extension);
    cell.starts_with("http") && cell.contains("://")
        || MEDIA.iter().any(|media| extension.eq_ignore_ascii_case(media))
}

/// Whether a few values repeat many times.
fn repeats(cells: &[&str]) -> bool {
    /// One repeat may be a word that was entered twice.
    const FEWEST_REPEATS: usize = 2;
    /// How often a value must occur on average. A list with few values may just be short.
    const TIMES_EACH: f64 = 3.0;
    const TIMES_EACH_OF_FEW: f64 = 1.5;
    const FEW_VALUES: usize = 8;

    let distinct = HashSet::<&&str>::from_iter(cells).len();
    let times_each = cells.len() as f64 / distinct as f64;
    let needed = if distinct <= FEW_VALUES { TIMES_EACH_OF_FEW } else { TIMES_EACH };
    cells.len() - distinct >= FEWEST_REPEATS && times_each >= needed
}
