//! The test that follows a lesson: to write each word from memory.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::course::Course;
use super::opening::count_in;
use crate::record::{Mode, Progress, Round, Subject, Time, WordKeys};
use crate::{Alphabet, Entry, Hangman, Lesson, MoveError, Rules, Status, TryError, WordSource};

/// A course's words, to be written one by one. A word that is written wrong comes back after the
/// others until it is right, and its first answer counts for the mark.
///
/// ```
/// use hangman_core::history::Course;
/// use hangman_core::{Entry, Rules};
///
/// let now = "2026-12-25T09:30:00+01:00".parse()?;
/// let course = Course::new("week 3", [Entry::from("friend").with_clue("a pal")], Rules::default())?;
/// let mut test = course.spelling(&[]);
/// assert_eq!(test.clue().unwrap(), "a pal");
/// let rounds = [test.answer("freind", now)?, test.answer("Friend", now)?];
///
/// let mark = course.standing(&rounds, now.date()).spelling;
/// assert_eq!((mark.percent(), mark.is_finished()), (0, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct SpellingTest {
    subject: Subject,
    rules: Rules,
    keys: WordKeys,
    /// Its current word is the one to write.
    words: Lesson,
    checked: Option<Checked>,
    last_order: i64,
}

/// An answer that has been checked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Checked {
    /// What she wrote. It may hold any character.
    pub answer: String,
    /// The word, as it is written.
    pub word: String,
    /// Whether the answer is right.
    pub is_right: bool,
}

impl Course {
    /// The spelling test, where these rounds left it. A finished test stays finished.
    pub fn spelling(&self, rounds: &[Round]) -> SpellingTest {
        let (rounds, subject) = (Round::in_order(rounds), self.subject(Mode::Spelling));
        let (mut words, mut checked) = (self.words.clone(), None);
        for round in rounds.iter().filter(|round| subject.has(round)) {
            let Some(entry) = self.words.entry_for(&round.word) else { continue };
            if words.is_finished() {
                words.restart();
            }
            count_in(&mut words, round);
            checked = Checked::of(round, entry);
        }
        _ = words.choose_secret_word();
        let last_order = rounds.last().map_or(0, Round::order);
        SpellingTest {
            subject,
            rules: self.rules.clone(),
            keys: self.keys.clone(),
            words,
            checked,
            last_order,
        }
    }

    /// The same, except that a finished test starts again. That changes no mark.
    pub fn spelling_again(&self, rounds: &[Round]) -> SpellingTest {
        let mut test = self.spelling(rounds);
        if test.words.is_finished() {
            test.words.restart();
            _ = test.words.choose_secret_word();
        }
        test
    }
}

impl SpellingTest {
    /// The most characters of an answer that are kept.
    pub const MAX_ANSWER_LENGTH: usize = Rules::MAX_WORD_LENGTH;

    /// The word to write, to speak it or to show it before it is covered. `None` at the end.
    pub fn entry(&self) -> Option<&Entry> {
        self.words.current().filter(|_| !self.words.is_finished())
    }

    /// Its clue, masked as in a round. `None` if it has none, or if masking leaves nothing of it.
    pub fn clue(&self) -> Option<String> {
        self.clue_of(self.entry()?)
    }

    /// The same for any of the course's entries, to set the test on paper.
    pub fn clue_of(&self, entry: &Entry) -> Option<String> {
        let mut game = Hangman::with_rules(entry.clone(), self.rules.clone()).ok()?;
        game.show_clue();
        let view = game.view();
        (!view.is_clue_spelled_alike()).then_some(view.clue)?
    }

    /// How many words the answer has: 2 for `el perro`.
    pub fn word_count(&self) -> usize {
        self.entry().map_or(0, |entry| entry.word.split_whitespace().count())
    }

    /// How many words have been written right, at once or later.
    pub fn progress(&self) -> Progress {
        Progress::from(&self.words)
    }

    /// How many were written right at once, since the test was last started.
    pub fn right(&self) -> usize {
        self.words.known_at_once()
    }

    /// The last answer, until the next word is [shown](Self::show).
    pub fn checked(&self) -> Option<&Checked> {
        self.checked.as_ref()
    }

    /// Checks an answer and moves on. It returns the record to add to the player's rounds.
    ///
    /// Accents, hyphens and articles count. Case, extra spaces, the style of an apostrophe, Unicode
    /// composition and `œ` against `oe` do not.
    ///
    /// # Errors
    ///
    /// If the answer is empty, or the test is finished. Nothing changes then.
    pub fn answer(&mut self, answer: &str, now: Time) -> Result<Round, MoveError> {
        let entry = self.entry().cloned().ok_or(TryError::GameOver)?;
        let alphabet = self.rules.alphabet();
        if plain_form(answer, alphabet).is_empty() {
            return Err(MoveError::Empty);
        }
        let mut round = self.subject.round_on(&entry.word);
        let is_right = is_spelled_right(answer, &entry.word, alphabet);
        round.result = if is_right { Status::Won } else { Status::Lost };
        round.misses = usize::from(!is_right);
        let kept: String = answer.trim().chars().take(Self::MAX_ANSWER_LENGTH).collect();
        round.answer = Some(kept).filter(|kept| kept != entry.written());

        count_in(&mut self.words, &round);
        _ = self.words.choose_secret_word();
        self.checked = Checked::of(&round, &entry);
        Ok(self.timed(round, now))
    }

    /// The record that the current word is being shown. A frontend needs it only if the test is to
    /// reopen on that word, and not on the last answer.
    pub fn show(&mut self, now: Time) -> Option<Round> {
        let round = self.subject.round_on(&self.entry()?.word);
        self.checked = None;
        Some(self.timed(round, now))
    }

    fn timed(&mut self, mut round: Round, now: Time) -> Round {
        self.keys.note_in(&mut round);
        round.lesson = Some(self.progress());
        round.set_time(now, self.last_order);
        self.last_order = round.order();
        round
    }
}

impl Checked {
    fn of(round: &Round, entry: &Entry) -> Option<Self> {
        let word = entry.written().to_owned();
        let answer = round.answer.clone().unwrap_or_else(|| word.clone());
        round.is_finished().then_some(Self { answer, word, is_right: round.is_won() })
    }

    /// The answer and the word, each in three parts: the start that they share, the part in which
    /// they differ, and the end that they share.
    pub fn difference(&self) -> [[String; 3]; 2] {
        let [answer, word] =
            [&self.answer, &self.word].map(|text| Vec::from_iter(text.graphemes(true)));
        let is_same = |(one, other): &(&&str, &&str)| one.to_lowercase() == other.to_lowercase();
        let start = answer.iter().zip(&word).take_while(is_same).count();
        let ends = answer[start..].iter().rev().zip(word[start..].iter().rev());
        let end = ends.take_while(is_same).count();
        [answer, word].map(|text| {
            let (rest, last) = text.split_at(text.len() - end);
            [rest[..start].concat(), rest[start..].concat(), last.concat()]
        })
    }
}

fn is_spelled_right(answer: &str, word: &str, alphabet: &Alphabet) -> bool {
    let written = plain_form(answer, alphabet);
    // In capitals, ß is SS.
    let is_in_capitals = !answer.contains(char::is_lowercase);
    written == plain_form(word, alphabet)
        || is_in_capitals
            && word.contains('ß')
            && written == plain_form(&word.to_uppercase(), alphabet)
}

/// A text without all that does not count.
fn plain_form(text: &str, alphabet: &Alphabet) -> String {
    let one_style = |c: char| match c {
        '’' | '‘' | 'ʼ' | '`' | '´' => '\'',
        '‐' | '‑' | '–' => '-',
        // Older keyboards have a cedilla where Romanian has a comma below.
        'ş' => 'ș',
        'ţ' => 'ț',
        other => other,
    };
    let text = alphabet.fold_case(&alphabet.normalize(text));
    Vec::from_iter(text.split_whitespace()).join(" ").chars().map(one_style).collect()
}

/// Shows no word, since they are secrets.
impl fmt::Debug for SpellingTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SpellingTest").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
