//! Whether an answer in a spelling test is right. Where a rule must err, it accepts.

use unicode_normalization::UnicodeNormalization;

use super::alternatives::{alternatives, is_sentence};
use crate::languages::SpellingRules;
use crate::text::{is_letter, is_optional_mark};
use crate::{Alphabet, Entry};

const APOSTROPHES: [char; 8] = ['\'', '’', '‘', 'ʼ', '`', '´', '׳', '＇'];
const HYPHENS: [char; 7] = ['-', '‐', '‑', '–', '—', '־', '－'];

/// How the answers on one list are marked.
#[derive(Clone)]
pub(crate) struct Marking {
    alphabet: Alphabet,
    pub rules: SpellingRules,
    /// Whether every entry starts with a capital, which then says nothing about its spelling.
    are_all_capitalised: bool,
}

impl Marking {
    pub fn new(alphabet: &Alphabet, entries: &[Entry]) -> Self {
        let is_capitalised = |entry: &Entry| {
            entry.word.chars().find(|&c| is_letter(c)).is_some_and(char::is_uppercase)
        };
        Self {
            alphabet: alphabet.clone(),
            rules: alphabet.spelling_rules(),
            are_all_capitalised: entries.iter().all(is_capitalised),
        }
    }

    /// Every right answer to an entry, the word itself first. Some may come twice.
    pub fn right_answers(&self, entry: &Entry) -> Vec<String> {
        texts_of(entry).flat_map(|text| self.answers_in(text)).collect()
    }

    /// The right answers that are worth listing beside the word: each once, and none that holds
    /// several.
    pub fn other_answers(&self, entry: &Entry) -> Vec<String> {
        let mut listed = vec![entry.written().to_owned()];
        for answer in texts_of(entry).flat_map(|text| self.answers_in(text).into_iter().skip(1)) {
            if !listed
                .iter()
                .any(|earlier| self.plain_form(earlier, " ") == self.plain_form(&answer, " "))
            {
                listed.push(answer);
            }
        }
        listed.split_off(1)
    }

    /// The text of the entry that makes an answer right, if one does.
    pub fn text_allowing<'a>(&self, entry: &'a Entry, answer: &str) -> Option<&'a str> {
        let allows = |text: &&str| {
            self.answers_in(text).iter().any(|right| self.is_written_as(answer, right))
        };
        texts_of(entry).find(allows)
    }

    /// The words of a text that an answer must have.
    pub fn word_count(&self, text: &str) -> usize {
        self.plain_form(text, "").split_whitespace().count()
    }

    fn answers_in(&self, text: &str) -> Vec<String> {
        alternatives(text, self.rules)
    }

    /// Punctuation may stand for a space, as in `go,went,gone`, or for nothing, as in `U.S.A.`
    fn is_written_as(&self, answer: &str, right: &str) -> bool {
        let mut right = self.with_needed_capitals(right);
        if !answer.contains(char::is_lowercase) {
            right = right.replace('ß', "ss");
        }
        let forms = |text: &str| ["", " "].map(|punctuation| self.plain_form(text, punctuation));
        let right_forms = forms(&right);
        forms(answer)
            .iter()
            .any(|typed| right_forms.iter().any(|form| self.has_letters_of(typed, form)))
    }

    fn has_letters_of(&self, typed: &str, right: &str) -> bool {
        let fits = |(typed, right): (char, char)| {
            let letters = (self.alphabet.lower(typed), self.alphabet.lower(right));
            let is_same = letters.0 == letters.1 || self.rules.stand_ins.contains(&letters);
            is_same && (typed.is_uppercase() || !right.is_uppercase())
        };
        typed.chars().count() == right.chars().count() && typed.chars().zip(right.chars()).all(fits)
    }

    /// A right answer in lower case, except for the capitals that count.
    fn with_needed_capitals(&self, right: &str) -> String {
        if !self.rules.capitals_count || !right.contains(char::is_lowercase) {
            return self.alphabet.fold_case(right);
        }
        let mut is_at_start = self.are_all_capitalised || is_sentence(right);
        let lower_at_start = |c: char| {
            let needed = if is_at_start { self.alphabet.lower(c) } else { c };
            is_at_start = is_at_start && !is_letter(c) || matches!(c, '.' | '!' | '?');
            needed
        };
        right.chars().map(lower_at_start).collect()
    }

    /// A text with only what counts, in one style. Punctuation becomes `punctuation`.
    fn plain_form(&self, text: &str, punctuation: &str) -> String {
        let text: String = text.replace(APOSTROPHES, "'").replace(HYPHENS, "-").nfkc().collect();
        let text = self.alphabet.normalize(&text);
        let chars: Vec<char> = text.chars().filter(|&c| !is_optional_mark(c)).collect();
        let is_in_word = |c: &char| is_letter(*c) || c.is_numeric();
        let mut plain = String::new();
        for (at, &c) in chars.iter().enumerate() {
            let is_inside_word = chars[..at].last().is_some_and(is_in_word)
                && chars.get(at + 1).is_some_and(is_in_word);
            match c {
                // Older keyboards have a cedilla where Romanian has a comma below.
                'ş' | 'Ş' => plain.push('ș'),
                'ţ' | 'Ţ' => plain.push('ț'),
                '\'' | '-' if is_inside_word => plain.push(c),
                _ if is_in_word(&c) || c.is_whitespace() => plain.push(c),
                _ => plain.push_str(punctuation),
            }
        }
        Vec::from_iter(plain.split_whitespace()).join(" ")
    }
}

fn texts_of(entry: &Entry) -> impl Iterator<Item = &str> {
    [entry.written()].into_iter().chain(entry.also.iter().map(String::as_str))
}
