//! "Spell it": the step after the lesson, in which each word is written from memory.

use std::collections::BTreeSet;

use hangman_core::Entry;
use hangman_core::history::{Checked, Mode, SpellingTest, ToWrite};

use super::summary::test_summary_page;

use super::{Action, OpenCourse, open_course, store_records};
use crate::say;
use crate::store::checksum;
use crate::ui::{
    Block, Button, Choice, Context, Control, Effect, Layout, Page, Question, Route, Source, Step,
    TypeInto, messages,
};

/// Tells a question from all others, so that nothing meant for it reaches the next one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct QuestionId(u32);

impl TypeInto for QuestionId {
    fn type_into(&self, cx: &mut Context, text: String) {
        let answer = Some((self.0, text));
        cx.change_tab(move |tab| tab.answer = answer.clone());
    }
}

impl QuestionId {
    /// `None` until she has covered the word, or begun to write.
    fn typed(self, cx: &Context) -> Option<String> {
        cx.tab().answer.clone().filter(|(id, _)| *id == self.0).map(|(_, text)| text)
    }
}

impl OpenCourse {
    /// Homework has the test only if the teacher has set it. Any other course offers it.
    pub fn offers_test(&self) -> bool {
        self.pupil().is_none() || self.work.spelling
    }

    pub fn can_be_tested(&self) -> bool {
        self.offers_test() && self.standing().lesson.is_finished()
    }

    /// Whether her homework has a test that she has yet to finish.
    pub fn owes_test(&self) -> bool {
        self.work.spelling && !self.standing().spelling.is_finished()
    }

    /// Whether she is in the middle of that test, and so must not see its words.
    pub fn hides_words(&self) -> bool {
        let last = self
            .work
            .rounds
            .iter()
            .rfind(|round| matches!(round.mode, Mode::Lesson | Mode::Spelling));
        last.is_some_and(|round| round.mode == Mode::Spelling)
            && self.owes_test()
            && self.can_be_tested()
    }

    /// The test or the written review that a step shows. A test that hides its words stands in for
    /// every step that could show one.
    pub fn test_at(&self, step: Step) -> Option<SpellingTest> {
        match step {
            Step::Home | Step::HandIn => None,
            Step::Spelling => self.can_be_tested().then(|| self.test()),
            _ if self.hides_words() => Some(self.test()),
            Step::Writing => self.course.written_review_so_far(&self.work.rounds, self.today),
            _ => None,
        }
    }

    pub fn test_button(&self) -> Button {
        Button::go(say!("play-spelling"), self.route(Step::Spelling))
    }

    pub fn test_choice(&self) -> Choice {
        if !self.can_be_tested() {
            let lesson = Button::go(say!("play-spelling"), self.route(Step::Lesson));
            return lesson.with_detail(say!("after-lesson"));
        }
        self.test_button().with_detail(match self.standing().spelling {
            mark if mark.is_finished() => say!("lesson-done"),
            mark => say!("class-progress", done = mark.done, total = mark.total),
        })
    }

    /// How far the test is, once it is begun and until it is finished.
    pub fn half_done_test(&self) -> Option<String> {
        let test = self.test();
        let is_begun = test.progress().done > 0 || test.misspellings().next().is_some();
        (test.entry().is_some() && (is_begun || self.owes_test()))
            .then(|| messages::current().spelling_title(&test))
    }

    fn test(&self) -> SpellingTest {
        self.course.spelling(&self.work.rounds)
    }

    fn question_id(&self, test: &SpellingTest) -> QuestionId {
        let answers = self
            .work
            .rounds
            .iter()
            .filter(|round| matches!(round.mode, Mode::Spelling | Mode::WrittenReview));
        let count = answers.filter(|round| round.is_finished()).count();
        let word = test.entry().map_or("", |entry| &entry.word);
        let (learner, homework) = (self.work.learner_key(), &self.work.homework);
        QuestionId(checksum(&format!("{learner} {homework} {count} {word}")))
    }

    /// The letters of its words that an English keyboard lacks, in scripts that have capitals. In
    /// others there are too many, or they would give the words away.
    fn accented_letters(&self) -> Vec<char> {
        let words: String = self.course.entries().map(|one| one.written().to_lowercase()).collect();
        let letters = words.chars().filter(|c| c.is_lowercase() && !c.is_ascii());
        BTreeSet::from_iter(letters).into_iter().collect()
    }
}

/// Records that the test has been opened, which hides its words in every tab.
pub fn open_test(cx: &mut Context, source: &Source) {
    let Some(open) = open_course(cx, source).ok().filter(OpenCourse::can_be_tested) else { return };
    if open.owes_test() && !open.hides_words() {
        let record = open.test().show(cx.now);
        store_records(cx, open, record.into_iter().collect());
    }
}

pub fn start_writing(cx: &mut Context, source: &Source) {
    let Ok(open) = open_course(cx, source) else { return };
    cx.go(open.route(Step::Writing));
    if open.test_at(Step::Writing).is_none_or(|begun| begun.entry().is_none()) {
        let review = open.course.written_review(&open.work.rounds, open.today, ToWrite::Misspelt);
        let record = review.ok().and_then(|mut review| review.show(cx.now));
        store_records(cx, open, Vec::from_iter(record));
    }
}

pub fn repeat_test(cx: &mut Context, source: &Source) {
    let Ok(open) = open_course(cx, source) else { return };
    let record = open.course.spelling_again(&open.work.rounds).show(cx.now);
    store_records(cx, open, record.into_iter().collect());
}

/// Checks the answer, or goes on to the next word if that is done. It does nothing if another tab
/// has answered this question.
pub fn continue_test(cx: &mut Context, source: &Source, id: QuestionId, is_checked: bool) {
    let Ok(open) = open_course(cx, source) else { return };
    let Route::Course(_, step) = cx.route else { return };
    let Some(mut test) = open.test_at(step) else { return };
    if open.question_id(&test) != id || test.checked().is_some() != is_checked {
        return;
    }
    let record = if is_checked {
        Ok(test.show(cx.now))
    } else {
        test.answer(&id.typed(cx).unwrap_or_default(), cx.now).map(Some)
    };
    match record {
        Ok(record) => {
            cx.change_tab(|tab| tab.answer = None);
            store_records(cx, open, Vec::from_iter(record));
        }
        Err(refusal) => cx.tell(messages::current().refused_answer(refusal, &test)),
    }
}

pub fn spelling_page(cx: &Context, open: &OpenCourse, test: SpellingTest) -> Page {
    let Some(entry) = test.entry() else { return test_summary_page(cx, open, &test) };
    let id = open.question_id(&test);
    let go_on = Action::ContinueTest(open.source.clone(), id, test.checked().is_some());
    let typed = test.checked().map(|checked| checked.answer.clone()).or(id.typed(cx));
    let mut question = Question {
        asked: Vec::new(),
        field: Control::line(say!("your-answer"), id, typed.unwrap_or_default()),
        button: Button::new(say!("button-check"), go_on).main(),
        keys: open.accented_letters(),
        speech: None,
        picture: open.options().map_or(cx.settings().picture, |options| options.picture),
        progress: test.progress(),
        wrong_count: test.misspellings().count(),
        is_right: test.checked().map(|checked| checked.is_right),
    };
    match test.checked() {
        Some(checked) => {
            question.asked.push(verdict(checked));
            question.button.label = say!("button-next");
        }
        None => ask(cx, open, &test, entry, &mut question),
    }
    let title = messages::current().spelling_title(&test);
    Page::laid_out(Layout::Test, title, vec![Block::Question(question.into())])
}

/// The prompt is the clue and the spoken word. With neither, she looks at the word and covers it.
fn ask(cx: &Context, open: &OpenCourse, test: &SpellingTest, entry: &Entry, into: &mut Question) {
    let speaks = open.options().is_some_and(|options| options.speak) && !lacks_voice(cx, open);
    let (clue, id) = (test.clue(), open.question_id(test));
    if clue.is_none() && !speaks && id.typed(cx).is_none() {
        into.asked =
            vec![Block::Prompt(entry.written().into()), Block::Note(say!("look-and-cover"))];
        into.button = Button::new(say!("button-cover"), Action::Cover(id)).main();
        return;
    }
    into.asked.extend(clue.map(Block::Prompt));
    into.asked
        .extend(test.word_count().map(|count| Block::Note(say!("spelling-words", count = count))));
    if let Some(language) = open.language().filter(|&code| speaks && cx.can_speak(Some(code))) {
        let speech = Effect::Speak { text: entry.written().into(), language };
        into.asked.push(Block::Buttons(vec![Button::new(say!("listen"), speech.clone())]));
        into.speech = Some(speech);
    }
}

fn verdict(checked: &Checked) -> Block {
    if checked.is_right {
        let as_listed = if checked.expected == checked.answer { "" } else { &checked.expected };
        return Block::Prompt(format!("✓ {} {as_listed}", say!("spelled-right")));
    }
    let [hers, right] = checked.difference();
    Block::Difference([(say!("spelling-yours"), hers), (say!("spelling-right"), right)].into())
}

/// Whether the words are to be spoken, and the device cannot.
pub fn lacks_voice(cx: &Context, open: &OpenCourse) -> bool {
    let speaks = open.options().is_some_and(|options| options.speak);
    speaks && cx.voices.is_some() && !cx.can_speak(open.language())
}
