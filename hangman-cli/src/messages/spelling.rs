//! What is said in a spelling test.

use hangman_core::history::{Checked, SpellingTest};
use hangman_core::{Entry, printable};

use super::catalog::{Messages, say};
use crate::game::Speller;

impl Messages {
    /// The clue if there is one, and how many words the answer has if that is certain.
    pub fn spelling_prompt(&self, test: &SpellingTest) -> Vec<String> {
        let clue = test.clue().map(|clue| say!(self, "clue", clue = clue));
        let words = test.word_count().map(|count| say!(self, "spelling-words", count = count));
        clue.into_iter().chain(words).collect()
    }

    /// Brackets mark the part that differs.
    pub fn checked(&self, checked: &Checked) -> Vec<String> {
        if checked.is_right {
            return vec![format!("{} {}", say!(self, "spelled-right"), checked.expected)];
        }
        let labels = [say!(self, "spelling-yours"), say!(self, "spelling-right")];
        let line = |(label, [start, differing, end]): (String, [String; 3])| {
            printable(&format!("{label} {start}[{differing}]{end}")).into()
        };
        labels.into_iter().zip(checked.difference()).map(line).collect()
    }

    /// The mark and the words to practise, or else how far the test is.
    pub fn spelling_summary(&self, speller: &Speller) -> Vec<String> {
        if speller.test().entry().is_some() {
            let goes_on = (speller.is_recorded() && !speller.test().is_review())
                .then(|| say!(self, "spelling-goes-on"));
            return [self.spelling_title(speller.test())].into_iter().chain(goes_on).collect();
        }
        let (test, counted) = (speller.test(), speller.mark());
        let mut lines = vec![self.mark(test.result())];
        if !test.is_review() && counted.known != test.right() {
            lines.push(say!(
                self,
                "first-run-counts",
                count = counted.known,
                total = counted.total
            ));
        }
        lines.extend(test.misspellings().next().map(|_| say!(self, "to-practise")));
        let line =
            |(entry, wrong): (&Entry, _)| format!("  {} ({})", entry.written(), printable(wrong));
        lines.extend(test.misspellings().map(line));
        lines
    }
}
