//! An answer in a spelling test, beside the spelling that it is compared with.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::marking::Marking;
use crate::Entry;
use crate::record::Round;

/// An answer that has been checked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Checked {
    /// The typed answer. It may hold any character.
    pub answer: String,
    /// The word, as it is written.
    pub word: String,
    /// For a right answer, the list's text that allows it. For a wrong one, the nearest right answer.
    pub expected: String,
    /// Whether the answer is right.
    pub is_right: bool,
}

impl Checked {
    /// `None` if the record holds no answer. Its verdict is never worked out again.
    pub(crate) fn of(round: &Round, entry: &Entry, marking: &Marking) -> Option<Self> {
        let word = entry.written().to_owned();
        let answer = round.answer.clone().unwrap_or_else(|| word.clone());
        let distance = |right: &String| {
            let [[_, typed, _], [_, missing, _]] = difference(&answer, right);
            typed.len() + missing.len()
        };
        let expected = match round.is_won() {
            true => marking.text_allowing(entry, &answer).map(String::from),
            false => marking.right_answers(entry).into_iter().min_by_key(distance),
        };
        let expected = expected.unwrap_or_else(|| word.clone());
        round.is_finished().then_some(Self { answer, word, expected, is_right: round.is_won() })
    }

    /// The answer and the [expected](Self::expected) text, each in three parts: the start that they
    /// share, the part in which they differ, and the end that they share.
    pub fn difference(&self) -> [[String; 3]; 2] {
        difference(&self.answer, &self.expected)
    }
}

/// Case makes a difference only where nothing else does.
fn difference(answer: &str, right: &str) -> [[String; 3]; 2] {
    let differ_in_case = answer.to_lowercase() == right.to_lowercase();
    let is_same = |(one, other): &(&&str, &&str)| {
        one == other || !differ_in_case && one.to_lowercase() == other.to_lowercase()
    };
    let [answer, right] = [answer, right].map(|text| Vec::from_iter(text.graphemes(true)));
    let start = answer.iter().zip(&right).take_while(is_same).count();
    let ends = answer[start..].iter().rev().zip(right[start..].iter().rev());
    let end = ends.take_while(is_same).count();
    [answer, right].map(|text| {
        let (rest, last) = text.split_at(text.len() - end);
        [rest[..start].concat(), rest[start..].concat(), last.concat()]
    })
}
