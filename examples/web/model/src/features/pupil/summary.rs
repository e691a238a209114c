//! What she sees when a lesson, a review or a spelling test is finished.

use hangman_core::history::{Answers, Mark, Progress, SpellingTest};
use hangman_core::{Entry, Lesson};

use super::hand_in::{WayToHandIn, needs_handing_in};
use super::{Action, OpenCourse};
use crate::say;
use crate::ui::{Block, Button, Context, Page};

impl OpenCourse {
    /// The steps that follow a finished lesson, the next one first.
    pub fn next_steps(&self, cx: &Context) -> Vec<Button> {
        if self.owes_test() {
            return vec![self.test_button()];
        }
        let mut hand_in = self.hand_in_button();
        if cx.environment.can_share {
            hand_in.action = Action::HandIn(self.source.clone(), WayToHandIn::Share).into();
        }
        needs_handing_in(cx, self).then_some(hand_in).into_iter().collect()
    }

    fn review_button(&self) -> Option<Button> {
        (self.standing().due > 0).then(|| self.button(say!("review-now"), Action::StartReview))
    }

    /// What a review goes on to, if it has had words that were last written wrong.
    pub fn writing_button(&self) -> Option<Button> {
        (self.standing().to_write > 0)
            .then(|| self.button(say!("write-misspelt"), Action::StartWriting))
    }

    /// A run's own result, and for homework the mark that counts if that is another.
    fn result_blocks(&self, run: Mark, counted: Mark) -> Vec<Block> {
        let mut blocks = vec![Block::Mark(run.percent())];
        if self.pupil().is_some() && counted.known != run.known {
            blocks.push(Block::Text(say!(
                "first-run-counts",
                count = counted.known,
                total = counted.total
            )));
        }
        blocks
    }
}

pub fn lesson_summary_page(cx: &Context, open: &OpenCourse, lesson: &Lesson) -> Page {
    let mark = Mark::of_run(lesson.known_at_once(), Progress::from(lesson), false);
    let counted = Answers::of(&open.work.rounds).practice_mark(Some(&open.course));
    let mut buttons = open.next_steps(cx);
    buttons.extend(open.pupil().is_none().then(|| open.test_button()));
    buttons.extend(open.review_button());
    buttons.push(open.continue_button());
    buttons.push(open.button(say!("repeat-lesson"), Action::RepeatLesson));
    // Where a test gives the mark, this figure must not be taken for it.
    let mut blocks =
        if open.work.spelling { Vec::new() } else { open.result_blocks(mark, counted) };
    blocks.push(row(buttons));
    blocks.extend(lesson_words(lesson, open.course.entries()));
    Page::sheet(say!("lesson-finished", count = mark.known, total = mark.total), blocks)
}

pub fn review_summary_page(open: &OpenCourse, review: &Lesson) -> Page {
    let mut blocks = lesson_words(review, []);
    let standing = open.standing();
    if let count @ 1.. = standing.due - standing.to_write {
        blocks.push(Block::Text(say!("more-due", count = count)));
    }
    blocks.push(row(open
        .writing_button()
        .or(open.review_button())
        .into_iter()
        .chain([open.continue_button()])
        .collect()));
    let title = say!("review-finished", count = review.known_at_once(), total = review.total());
    Page::sheet(title, blocks)
}

pub fn test_summary_page(cx: &Context, open: &OpenCourse, test: &SpellingTest) -> Page {
    let (mark, standing) = (test.result(), open.standing());
    let to_practise = Vec::from_iter(test.misspellings().map(|(entry, _)| entry.clone()));
    let mut blocks = Vec::new();
    let mut buttons =
        Vec::from_iter(open.review_button().into_iter().chain([open.continue_button()]));
    let mut learnt = Vec::new();
    if !test.is_review() {
        blocks = open.result_blocks(mark, standing.spelling);
        buttons.splice(..0, open.next_steps(cx));
        buttons.push(open.button(say!("repeat-test"), Action::RepeatTest));
        learnt.extend(open.course.entries().filter(|entry| !to_practise.contains(entry)));
    }
    blocks.push(row(buttons));
    blocks.extend(word_card(say!("to-practise"), to_practise));
    blocks.extend(word_card(say!("words-learnt"), learnt));
    Page::sheet(say!("test-finished", count = mark.known, total = mark.total), blocks)
}

/// The words that went badly in a lesson, and then the rest of `all`.
fn lesson_words(lesson: &Lesson, all: impl IntoIterator<Item = Entry>) -> Vec<Block> {
    let to_practise: Vec<Entry> = lesson.to_practise().cloned().collect();
    let shaky: Vec<Entry> = lesson.shaky().cloned().collect();
    let is_learnt = |entry: &Entry| !to_practise.contains(entry) && !shaky.contains(entry);
    let learnt = all.into_iter().filter(is_learnt).collect();
    let groups = [("to-practise", to_practise), ("shaky-words", shaky), ("words-learnt", learnt)];
    groups.into_iter().filter_map(|(heading, words)| word_card(say!(heading), words)).collect()
}

fn word_card(heading: String, words: Vec<Entry>) -> Option<Block> {
    (!words.is_empty()).then(|| Block::Card(vec![Block::Heading(heading), Block::words(words)]))
}

/// The first is the main one.
fn row(mut buttons: Vec<Button>) -> Block {
    buttons[0].is_main = true;
    Block::Buttons(buttons)
}
