//! The views of a course.

use hangman_core::Session;
use hangman_core::history::Progress;

use super::due::nothing_due_page;
use super::hand_in::{hand_in_page, needs_handing_in};
use super::my_lists::lessons_page;
use super::pupils::{name_page, other_device_fold};
use super::spelling::{lacks_voice, spelling_page};
use super::summary::{lesson_summary_page, review_summary_page};
use super::{Action, Obstacle, OpenCourse, Who, open_course};
use crate::data::GameOptions;
use crate::say;
use crate::ui::{
    Block, Board, Button, Choice, Context, Icon, NavButton, Page, Route, Source, Step, messages,
    streak_line,
};

impl OpenCourse {
    /// Leads into the lesson, or to its summary if it is finished.
    pub fn lesson_choice(&self, label: String) -> Choice {
        let is_finished = self.course.lesson(&self.work.rounds).is_finished();
        let step = if is_finished { Step::LessonSummary } else { Step::Lesson };
        Button::go(label, self.route(step)).with_detail(progress_text(self.standing().lesson))
    }

    /// It leads to the course's own page, and says how far the lesson or the test is.
    pub fn item_choice(&self) -> Choice {
        let standing = self.standing();
        let test = standing.lesson.is_finished().then(|| self.half_done_test()).flatten();
        let badge = (standing.due > 0).then(|| say!("count-due", count = standing.due));
        let detail = test.unwrap_or_else(|| progress_text(standing.lesson));
        Choice { button: Button::go(self.name(), self.route(Step::Home)), detail, badge }
    }

    pub fn review_choice(&self) -> Choice {
        let standing = self.standing();
        let detail = match standing.next_due {
            Some(date) if standing.due == 0 => {
                say!("next-review", date = messages::current().long_date(date))
            }
            _ => say!("words-due", count = standing.due),
        };
        self.button(say!("play-review"), Action::StartReview).with_detail(detail)
    }

    pub(super) fn button(&self, label: String, action: fn(Source) -> Action) -> Button {
        Button::new(label, action(self.source.clone()))
    }

    pub(super) fn options(&self) -> Option<GameOptions> {
        self.homework.as_ref().map(|homework| homework.options)
    }

    pub(super) fn language(&self) -> Option<&'static str> {
        self.homework.as_ref()?.language()
    }

    pub(super) fn hand_in_button(&self) -> Button {
        Button::go(say!("hand-in"), self.route(Step::HandIn))
    }

    /// The way out of a summary.
    pub fn continue_button(&self) -> Button {
        let route = if self.who == Who::Player { Route::Menu } else { self.route(Step::Home) };
        Button::go(say!("button-go-on"), route)
    }
}

pub fn course_page(cx: &Context, source: &Source, step: Step) -> Page {
    let open = match open_course(cx, source) {
        Ok(open) => open,
        Err(Obstacle::NeedsName(homework)) => return name_page(cx, source, &homework),
        Err(Obstacle::NoWords) if matches!(source, Source::BuiltIn(_)) => return lessons_page(cx),
        Err(Obstacle::NoWords) => {
            let list =
                if let Source::Own(id) = source { Route::List(id.clone()) } else { Route::MyLists };
            let add = Button::go(say!("add-words"), list).main();
            return Page::sheet(say!("needs-words"), vec![Block::Buttons(vec![add])]);
        }
        Err(Obstacle::OldLink) => {
            let other = Button::new(say!("someone-else"), Action::SignOut(source.clone()));
            return Page::sheet(
                say!("link-is-old"),
                vec![Block::Text(say!("ask-for-new-link")), Block::Buttons(vec![other])],
            );
        }
        Err(Obstacle::DamagedLink) => {
            return Page::sheet(say!("link-damaged"), vec![Block::Text(say!("link-ask-again"))]);
        }
    };
    if let Some(test) = open.test_at(step) {
        return spelling_page(cx, &open, test);
    }
    match step {
        Step::Words if offers_words(cx, &open) => words_page(&open),
        Step::HandIn if open.pupil().is_some() => hand_in_page(cx, &open),
        Step::Home | Step::Words | Step::HandIn | Step::Writing => home_page(cx, &open),
        Step::Lesson
        | Step::LessonSummary
        | Step::Spelling
        | Step::Review
        | Step::ReviewSummary => session_page(cx, &open, step),
    }
}

/// The round of a lesson or a review, or its summary once it is finished.
fn session_page(cx: &Context, open: &OpenCourse, step: Step) -> Page {
    let Some(session) = open.session(step) else { return nothing_due_page(cx, open) };
    let is_review = matches!(step, Step::Review | Step::ReviewSummary);
    let wants_summary = matches!(step, Step::LessonSummary | Step::ReviewSummary);
    match session.lesson() {
        Some(lesson) if wants_summary && lesson.is_finished() => {
            if is_review {
                review_summary_page(open, lesson)
            } else {
                lesson_summary_page(cx, open, lesson)
            }
        }
        _ => course_board(cx, open, &session, is_review).into(),
    }
}

pub fn course_bar(cx: &Context, source: &Source, step: Step) -> Option<(String, Vec<NavButton>)> {
    let open = open_course(cx, source).ok()?;
    let mut buttons = Vec::new();
    // The other views have their own button for handing in.
    let is_in_lesson = step == Step::Lesson && !open.course.lesson(&open.work.rounds).is_finished();
    let is_in_review = matches!(step, Step::Review | Step::ReviewSummary);
    let is_in_test = open.owes_test() && open.test_at(step).is_some();
    if needs_handing_in(cx, &open) && (is_in_lesson || is_in_review || is_in_test) {
        buttons.push(open.hand_in_button().with_icon(Icon::HandIn));
    }
    if step != Step::Home {
        buttons.push(Button::go(say!("menu"), open.route(Step::Home)).with_icon(Icon::Menu));
    } else if !cx.environment.is_package {
        buttons.push(Button::go(say!("my-lists"), Route::MyLists).with_icon(Icon::Lists));
    }
    let heading = match open.pupil() {
        Some(name) => format!("{name} · {}", open.title()),
        None => open.title(),
    };
    Some((heading, buttons))
}

fn offers_words(cx: &Context, open: &OpenCourse) -> bool {
    open.pupil().is_none()
        || open.options().is_some_and(|options| options.preview)
        || lacks_voice(cx, open)
}

fn home_page(cx: &Context, open: &OpenCourse) -> Page {
    let mut choices = vec![open.lesson_choice(say!("play-lesson"))];
    choices.extend(open.offers_test().then(|| open.test_choice()));
    choices.push(open.review_choice());
    if open.hides_words() {
        choices = vec![open.test_choice()];
    } else if offers_words(cx, open) {
        let words = Button::go(say!("look-at-words"), open.route(Step::Words));
        choices.push(words.with_detail(say!("word-count", count = open.course.total())));
    }
    let mut blocks = vec![Block::Choices(choices)];
    if needs_handing_in(cx, open) {
        let mut hand_in = open.hand_in_button();
        hand_in.is_main = open.standing().lesson.is_finished() && !open.owes_test();
        blocks.push(Block::Buttons(vec![hand_in]));
    }
    if let Who::Pupil(_) = open.who {
        blocks.push(other_device_fold(cx));
        blocks.push(Block::Buttons(vec![open.button(say!("someone-else"), Action::SignOut)]));
    }
    blocks.push(Block::Controls(vec![cx.page_language_control(), cx.keyboard_control()]));
    let title = match (open.pupil(), &open.who) {
        (Some(name), _) => say!("hello", name = name),
        (None, Who::Player) => say!("built-in-words"),
        (None, _) => open.title(),
    };
    Page::sheet(title, blocks)
}

fn course_board(cx: &Context, open: &OpenCourse, session: &Session, is_review: bool) -> Board {
    let picture = open.options().map_or(cx.settings().picture, |options| options.picture);
    let mut board = Board::new(session.game(), picture);
    board.language = open.language().or(board.language);
    board.speaks_clue = open.options().is_some_and(|options| options.speak);
    if lacks_voice(cx, open) {
        board.clue_note = Some(say!("no-voice"));
        board.clue_buttons.push(Button::go(say!("look-at-words"), open.route(Step::Words)));
    }
    board.progress = session.lesson().map(Progress::from);
    let caption = if is_review { "review-progress" } else { "lesson-progress" };
    board.caption =
        board.progress.map(|progress| say!(caption, done = progress.done, total = progress.total));
    if session.game().has_won() {
        let history = cx.store.history();
        let rounds = if open.who == Who::Player { history.rounds() } else { &open.work.rounds };
        board.ending.extend(streak_line(rounds));
    }
    board.ending_buttons = if session.is_finished() {
        let step = if is_review { Step::ReviewSummary } else { Step::LessonSummary };
        let mut buttons =
            if is_review { Vec::from_iter(open.writing_button()) } else { open.next_steps(cx) };
        buttons.push(Button::go(say!("button-summary"), open.route(step)));
        buttons[0].is_main = true;
        buttons
    } else {
        vec![Button::next_word()]
    };
    board
}

fn words_page(open: &OpenCourse) -> Page {
    let start = open.lesson_choice(say!("start-lesson")).button.main();
    let blocks =
        vec![Block::Card(vec![Block::words(open.course.entries())]), Block::Buttons(vec![start])];
    Page::sheet(say!("look-at-words"), blocks)
}

pub fn platform_warning(cx: &Context) -> Option<String> {
    match &cx.scorm {
        Some(scorm) if scorm.has_failed() => Some(say!("platform-failed")),
        Some(scorm) if scorm.is_read_only() => Some(say!("platform-read-only")),
        None if cx.environment.is_package => Some(say!("platform-missing")),
        _ => None,
    }
}

/// `3 of 5`, or that the lesson is finished or not begun.
fn progress_text(lesson: Progress) -> String {
    match lesson {
        progress if progress.is_finished() => say!("lesson-done"),
        Progress { done: 0, total, .. } => say!("word-count", count = total),
        Progress { done, total, .. } => say!("class-progress", done = done, total = total),
    }
}
