//! A word's tiles, which a reader sees, and the letters in them, which a player guesses.
//!
//! A tile is a grapheme cluster. `कि` holds the letter क with a vowel sign, and `학` holds ㅎ, ㅏ and ㄱ.

use std::slice;

use unicode_segmentation::UnicodeSegmentation;

use super::scripts::keys_of_syllable;
use super::{Alphabet, Letter};
use crate::text::{is_already_normal, is_joiner, is_letter, is_mark};

/// What one character of a word is to the game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Letter(Letter),
    /// A vowel sign, a tone mark or a point, which is uncovered with the letter before it.
    Accent(Letter),
    /// A Korean syllable: room for its letters, and how many it has.
    Syllable([Letter; 5], u8),
    /// A space, a digit or a sign, which is shown from the start.
    Shown,
    /// A letter that the alphabet cannot supply.
    Foreign,
}

impl Place {
    /// The letters that it adds to the word.
    pub fn letters(&self) -> &[Letter] {
        if let Self::Accent(_) = self { &[] } else { self.uncovered_by() }
    }

    /// It shows once all of these are found.
    pub fn uncovered_by(&self) -> &[Letter] {
        match self {
            Self::Letter(letter) | Self::Accent(letter) => slice::from_ref(letter),
            Self::Syllable(letters, count) => &letters[..usize::from(*count)],
            Self::Shown | Self::Foreign => &[],
        }
    }
}

impl Alphabet {
    /// The letters that must be found to uncover `word`, in order and with repeats.
    ///
    /// ```
    /// let korean = hangman_core::Alphabet::for_language("ko").unwrap();
    /// assert_eq!(korean.letters_in("학교"), ['ㅎ', 'ㅏ', 'ㄱ', 'ㄱ', 'ㅛ']);
    /// assert_eq!(korean.length_of("학교"), 2);
    /// ```
    pub fn letters_in(&self, word: &str) -> Vec<char> {
        self.positions_in(word).into_iter().map(|letter| self.char(letter)).collect()
    }

    /// The letters to try when a player types `c`. That is just `c`, unless a Korean input method has
    /// made a syllable of the keys.
    pub fn keys_of(&self, c: char) -> Vec<char> {
        let letters = self.letters_in(&c.to_string());
        if letters.len() > 1 { letters } else { vec![c] }
    }

    /// How long a reader finds `word`: the number of its tiles that hold a letter to guess.
    pub fn length_of(&self, word: &str) -> usize {
        let has_letter = |(_, place): (char, Place)| !place.letters().is_empty();
        if self.has_tile_for_each_char(word) {
            return self.places(word).filter(|&place| has_letter(place)).count();
        }
        word.graphemes(true).filter(|tile| self.places(tile).any(has_letter)).count()
    }

    /// The [letters in a word](Self::letters_in), as their positions in the alphabet.
    pub(crate) fn positions_in(&self, word: &str) -> Vec<Letter> {
        let mut letters = Vec::with_capacity(word.len());
        self.places(word).for_each(|(_, place)| letters.extend(place.letters()));
        letters
    }

    pub(crate) fn tiles<'a>(&self, word: &'a str) -> Vec<&'a str> {
        if self.has_tile_for_each_char(word) {
            return word.split_inclusive(|_| true).collect();
        }
        word.graphemes(true).collect()
    }

    /// Whether each character is a tile. That is so in Latin, Greek and Cyrillic, and in an alphabet that lists marks as letters.
    fn has_tile_for_each_char(&self, word: &str) -> bool {
        self.0.has_marks || word.chars().all(is_already_normal)
    }

    /// Each character of `word`, and what it is to the game.
    pub(crate) fn places(&self, word: &str) -> impl Iterator<Item = (char, Place)> {
        let mut last_letter = None;
        word.chars().map(move |c| {
            let place = match self.written(c) {
                Some(letter) => Place::Letter(*last_letter.insert(letter)),
                None => self.place_without_letter(c, &mut last_letter),
            };
            (c, place)
        })
    }

    /// `last_letter` is the one that a mark would belong to.
    fn place_without_letter(&self, c: char, last_letter: &mut Option<Letter>) -> Place {
        if is_mark(c) {
            return last_letter.map_or(Place::Shown, Place::Accent);
        }
        if !is_joiner(c) {
            *last_letter = None;
        }
        if !is_letter(c) || self.shows(c) {
            Place::Shown
        } else {
            self.syllable(c).unwrap_or(Place::Foreign)
        }
    }

    fn syllable(&self, c: char) -> Option<Place> {
        let (mut letters, mut count) = ([0; 5], 0);
        for key in keys_of_syllable(c)? {
            letters[usize::from(count)] = self.own(key)?;
            count += 1;
        }
        Some(Place::Syllable(letters, count))
    }
}
