//! The test that follows a lesson: to write each word from memory.

mod alternatives;
pub(crate) mod checked;
pub(crate) mod marking;

use std::collections::BTreeMap;
use std::{fmt, slice};

use unicode_segmentation::UnicodeSegmentation;

use self::checked::Checked;
use crate::history::course::Course;
use crate::history::course::levels::{Levels, NothingDue, ToWrite};
use crate::history::course::opening::count_in;
use crate::history::marks::Mark;
use crate::record::{Date, Mode, Progress, Round, Subject, Time};
use crate::{Entry, Hangman, Lesson, MoveError, Rules, Status, TryError, WordSource, printable};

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
    course: Course,
    /// Its current word is the one to write.
    words: Lesson,
    checked: Option<Checked>,
    /// The first answer to each word that was written wrong in this run, by the word's position.
    misspellings: BTreeMap<usize, String>,
    /// The words of a new review. Every record carries them until there is an answer.
    review: Option<Vec<String>>,
    last_order: i64,
}

impl Course {
    /// The spelling test, where these rounds left it. A finished test stays finished.
    pub fn spelling(&self, rounds: &[Round]) -> SpellingTest {
        let rounds = Round::in_order(rounds);
        self.new_test(Mode::Spelling, self.words.clone(), &rounds).after(&rounds)
    }

    /// Opens the spelling test, and starts a finished one again. That changes no mark.
    pub fn spelling_again(&self, rounds: &[Round]) -> SpellingTest {
        let test = self.spelling(rounds);
        if !test.words.is_finished() {
            return test;
        }
        self.new_test(Mode::Spelling, self.words.clone(), &Round::in_order(rounds)).after(&[])
    }

    /// A new review in which due words are written from memory. It changes no mark.
    ///
    /// # Errors
    ///
    /// If no such word is due.
    pub fn written_review(
        &self,
        rounds: &[Round],
        today: Date,
        words: ToWrite,
    ) -> Result<SpellingTest, NothingDue> {
        let rounds = self.prepared(rounds);
        let (mut due, next) = Levels::of(&*rounds).due_in(self, today, Some(words));
        if due.is_empty() {
            return Err(NothingDue { next });
        }
        due.truncate(self.review_size);
        let review = Some(due.iter().map(|entry| entry.word.clone()).collect());
        let due = Lesson::new(due, self.rules.alphabet().clone());
        Ok(SpellingTest { review, ..self.new_test(Mode::WrittenReview, due, &rounds).after(&[]) })
    }

    /// The written review that was last begun today, where these rounds left it.
    pub fn written_review_so_far(&self, rounds: &[Round], today: Date) -> Option<SpellingTest> {
        let (rounds, subject) = (Round::in_order(rounds), self.subject(Mode::WrittenReview));
        let is_start = |round: &Round| {
            subject.has(round) && round.review.is_some() && round.date() == Some(today)
        };
        let rounds = &rounds[rounds.iter().rposition(is_start)?..];
        let entries =
            rounds[0].review.iter().flatten().filter_map(|word| self.words.entry_for(word));
        let words = Lesson::new(entries.cloned(), self.rules.alphabet().clone());
        let review = rounds[0].review.clone();
        Some(
            SpellingTest { review, ..self.new_test(Mode::WrittenReview, words, rounds) }
                .after(rounds),
        )
    }

    fn new_test(&self, mode: Mode, words: Lesson, rounds: &[Round]) -> SpellingTest {
        SpellingTest {
            subject: self.subject(mode),
            course: self.clone(),
            words,
            checked: None,
            misspellings: BTreeMap::new(),
            review: None,
            last_order: rounds.last().map_or(0, Round::order),
        }
    }
}

impl SpellingTest {
    /// The most characters of an answer that are kept.
    pub const MAX_ANSWER_LENGTH: usize = Rules::MAX_WORD_LENGTH;

    /// The word to write, to speak it or to show it before it is covered. `None` at the end.
    pub fn entry(&self) -> Option<&Entry> {
        self.words.current().filter(|_| !self.words.is_finished())
    }

    /// The word's clue, masked as in a round, or whole if masking would leave nothing of it.
    pub fn clue(&self) -> Option<String> {
        self.clue_of(self.entry()?)
    }

    /// The [clue](Self::clue) of any of the course's entries, to set the test on paper.
    pub fn clue_of(&self, entry: &Entry) -> Option<String> {
        let mut game = Hangman::with_rules(entry.clone(), self.course.rules.clone()).ok()?;
        game.show_clue();
        let view = game.view();
        if view.is_clue_spelled_alike() {
            Some(printable(entry.clue.as_ref()?).into())
        } else {
            view.clue
        }
    }

    /// How many words every right answer has: 2 for `el perro`. `None` if they differ.
    pub fn word_count(&self) -> Option<usize> {
        self.entry().map_or(Some(0), |entry| self.course.word_count(entry))
    }

    /// As much of the word as tells it from the others with its clue: `el co`, beside `el carro`.
    /// Show it after the error [`OtherWord`](MoveError::OtherWord).
    pub fn beginning(&self) -> String {
        let word = self.entry().map_or("", Entry::written);
        let shared = |other: &Entry| {
            let pairs = word.graphemes(true).zip(other.written().graphemes(true));
            pairs.take_while(|(one, other)| one == other).count()
        };
        let length = self.others_with_this_clue().map(shared).max().unwrap_or(0) + 1;
        let all_but_one = word.graphemes(true).count().saturating_sub(1).max(1);
        word.graphemes(true).take(length.min(all_but_one)).collect()
    }

    fn others_with_this_clue(&self) -> impl Iterator<Item = &Entry> {
        let clue = |entry: &Entry| entry.clue.as_ref().map(|clue| clue.trim().to_lowercase());
        let wanted = self.entry().and_then(clue);
        let entries = self.course.words.entries().iter();
        entries.filter(move |&other| {
            wanted.is_some() && clue(other) == wanted && Some(other) != self.entry()
        })
    }

    /// How many words have been written right, at once or later.
    pub fn progress(&self) -> Progress {
        Progress::from(&self.words)
    }

    /// How many were written right at once, since the test was last started.
    pub fn right(&self) -> usize {
        self.words.known_at_once()
    }

    /// The result of this run. The result of the first run is in the course's [standing](Course::standing).
    pub fn result(&self) -> Mark {
        Mark::of_run(self.right(), self.progress(), true)
    }

    /// The words that were written wrong since it was last started, each with its first answer.
    pub fn misspellings(&self) -> impl Iterator<Item = (&Entry, &str)> {
        self.misspellings
            .iter()
            .map(|(&position, answer)| (&self.words.entries()[position], &**answer))
    }

    /// Whether it is a [written review](Course::written_review), and not the test that gives the mark.
    pub fn is_review(&self) -> bool {
        self.subject.mode == Mode::WrittenReview
    }

    /// The last answer, until the next word is [shown](Self::show).
    pub fn checked(&self) -> Option<&Checked> {
        self.checked.as_ref()
    }

    /// Checks an answer and moves on. It returns the record to add to the player's rounds.
    ///
    /// Letters, accents and the spaces between words count, and punctuation does not. Any of the
    /// [alternatives](Course::other_answers) in the entry is right.
    ///
    /// # Errors
    ///
    /// If the answer is empty or [another word](MoveError::OtherWord), or the test is finished.
    /// Nothing changes then.
    pub fn answer(&mut self, answer: &str, now: Time) -> Result<Round, MoveError> {
        let entry = self.entry().cloned().ok_or(TryError::GameOver)?;
        let marking = &self.course.marking;
        if marking.word_count(answer) == 0 {
            return Err(MoveError::Empty);
        }
        let allows_answer = |entry: &Entry| marking.text_allowing(entry, answer).is_some();
        let is_right = allows_answer(&entry);
        if !is_right && self.others_with_this_clue().any(allows_answer) {
            return Err(MoveError::OtherWord);
        }
        let mut round = self.subject.round_on(&entry.word);
        round.result = if is_right { Status::Won } else { Status::Lost };
        round.misses = usize::from(!is_right);
        let kept: String = answer.trim().chars().take(Self::MAX_ANSWER_LENGTH).collect();
        round.answer = Some(kept).filter(|kept| kept != entry.written());

        round.review = self.review.clone();
        self.count(slice::from_ref(&round));
        Ok(self.timed(round, now))
    }

    /// The record that the current word is being shown. A frontend needs it only if the test is to
    /// reopen on that word, and not on the last answer.
    pub fn show(&mut self, now: Time) -> Option<Round> {
        let round =
            Round { review: self.review.clone(), ..self.subject.round_on(&self.entry()?.word) };
        self.checked = None;
        Some(self.timed(round, now))
    }

    /// Counts further records, and deals the next word.
    fn count(&mut self, rounds: &[Round]) {
        let mut last = None;
        for round in rounds.iter().filter(|round| self.subject.has(round)) {
            let Some(position) = self.words.position_of(&round.word) else { continue };
            // A record that follows the end of the test shows that it was started again.
            if self.words.is_finished() {
                self.words.restart();
                self.misspellings.clear();
            }
            count_in(&mut self.words, round);
            if round.result == Status::Lost {
                self.misspellings
                    .entry(position)
                    .or_insert(round.answer.clone().unwrap_or_default());
            }
            self.review.take_if(|_| round.is_finished());
            last = Some((round, position));
        }
        let check = |(round, position): (_, usize)| {
            Checked::of(round, &self.words.entries()[position], &self.course.marking)
        };
        self.checked = last.and_then(check);
        _ = self.words.choose_secret_word();
    }

    fn after(mut self, rounds: &[Round]) -> Self {
        self.count(rounds);
        self
    }

    fn timed(&mut self, mut round: Round, now: Time) -> Round {
        self.course.keys.note_in(&mut round);
        round.lesson = Some(self.progress());
        round.set_time(now, self.last_order);
        self.last_order = round.order();
        round
    }
}

/// Shows no word, since they are secrets.
impl fmt::Debug for SpellingTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SpellingTest").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
