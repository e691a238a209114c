//! Keeping the answer out of its clue and its category.

use std::ops::Range;

use crate::alphabet::is_unspaced;
use crate::languages::MINOR_WORDS;
use crate::text::{is_joiner, is_letter, is_mark};
use crate::{Alphabet, Hangman, View, printable};

/// A shorter answer is masked only where a word starts with it: "you h*** with it" would tell more
/// about `ear` than the clue does.
const MASKED_ANYWHERE_FROM: usize = 4;
/// A shorter answer can be made of other words by chance: "he ate" is not `heat`.
const MASKED_ACROSS_SPACES_FROM: usize = 6;
/// A shorter word of a phrase starts too many other words to be masked.
const SHORTEST_MAIN_WORD: usize = 3;

/// A text, and its letters as the alphabet counts them.
struct Lettered {
    chars: Vec<char>,
    /// ß is here as two times s, so that it equals SS.
    letters: Vec<char>,
    /// For each letter, its place in `chars`.
    places: Vec<usize>,
}

impl Hangman {
    /// The clue, with blanks wherever it spells the secret or one of its main words.
    pub(crate) fn masked_clue(&self) -> Option<String> {
        let clue = Lettered::new(self.secret.clue.as_ref()?, self.rules.alphabet());
        let mut masked = clue.chars.clone();
        for letter in self.giveaways(&clue).into_iter().flatten() {
            let place = clue.places[letter];
            let marks = clue.chars[place + 1..].iter().take_while(|&&c| is_mark(c)).count();
            masked[place..=place + marks].fill(self.rules.blank());
        }
        Some(printable(&masked.into_iter().collect::<String>()).into_owned())
    }

    /// The category, unless it would give away a secret that is still being guessed.
    pub(crate) fn shown_category(&self) -> Option<String> {
        let category = self.secret.category.as_ref()?;
        let is_safe = || self.giveaways(&Lettered::new(category, self.rules.alphabet())).is_empty();
        (self.is_game_over() || is_safe()).then(|| printable(category).into_owned())
    }

    /// The runs of letters in `text` that spell the secret or one of its main words.
    fn giveaways(&self, text: &Lettered) -> Vec<Range<usize>> {
        let word = self.secret.word.as_str();
        let answers = [word].into_iter().chain(main_words(word));
        answers
            .flat_map(|answer| text.find(&Lettered::new(answer, self.rules.alphabet())))
            .collect()
    }
}

impl View {
    /// Whether masking has left nothing of the clue but an article: `el hospital` has the clue
    /// "hospital". Tell the player that the two are spelled alike.
    pub fn is_clue_spelled_alike(&self) -> bool {
        let is_hidden = |clue: &String| clue.contains(self.blank) && main_words(clue).is_empty();
        self.clue.as_ref().is_some_and(is_hidden)
    }
}

/// Whether a word is an article or the like, in any language.
pub(crate) fn is_minor_word(word: &str) -> bool {
    let word = word.to_lowercase();
    MINOR_WORDS.split(' ').any(|minor| minor == word)
}

/// The words of a phrase without articles and the like: `Hund` of `der Hund`.
fn main_words(phrase: &str) -> Vec<&str> {
    let words = phrase.split(|c| !is_letter(c) && !is_joiner(c));
    let is_main = |word: &&str| word.matches(is_letter).count() > 1 && !is_minor_word(word);
    let mut words: Vec<&str> = words.filter(is_main).collect();
    if words.len() > 1 {
        words.retain(|word| word.chars().count() >= SHORTEST_MAIN_WORD);
    }
    words
}

impl Lettered {
    fn new(text: &str, alphabet: &Alphabet) -> Self {
        let chars: Vec<char> = alphabet.normalize(text).chars().collect();
        let (mut letters, mut places) = (Vec::new(), Vec::new());
        for (place, &c) in chars.iter().enumerate().filter(|&(_, &c)| is_letter(c)) {
            match c {
                'ß' | 'ẞ' => letters.extend(['s', 's']),
                _ => letters.push(alphabet.letter_of(c).unwrap_or(c)),
            }
            places.resize(letters.len(), place);
        }
        Self { chars, letters, places }
    }

    /// The runs of letters that a reader would take for `answer`.
    fn find(&self, answer: &Self) -> Vec<Range<usize>> {
        let length = answer.letters.len();
        if length == 0 {
            return Vec::new();
        }
        let matches =
            self.letters.windows(length).enumerate().filter(|(_, run)| *run == answer.letters);
        let runs = matches.map(|(start, _)| start..start + length);
        runs.filter(|run| self.reads_as(run, answer)).collect()
    }

    fn reads_as(&self, run: &Range<usize>, answer: &Self) -> bool {
        let (first, last) = (self.places[run.start], self.places[run.end - 1]);
        // Without spaces, a word may start anywhere.
        let may_start = is_unspaced(self.chars[first]) && run.len() > 1;
        let starts_a_word = first == 0 || !is_letter(self.chars[first - 1]) || may_start;
        let ends_a_word = self.chars.get(last + 1).is_none_or(|&next| !is_letter(next));
        let gaps =
            |chars: &[char]| chars.iter().filter(|&&c| !is_letter(c) && !is_joiner(c)).count();
        let written = &self.chars[first..=last];
        if gaps(written) <= gaps(&answer.chars) {
            return starts_a_word || run.len() >= MASKED_ANYWHERE_FROM;
        }
        // The text has gaps that the answer lacks, as "e-mail" has for `email`.
        let has_spaces = written.iter().any(|c| c.is_whitespace());
        starts_a_word && (ends_a_word || !has_spaces || run.len() >= MASKED_ACROSS_SPACES_FROM)
    }
}
