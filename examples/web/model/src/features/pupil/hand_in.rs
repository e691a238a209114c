//! Handing work in, and continuing from it on another device.

use std::fmt::Debug;

use hangman_core::history::{Answers, Round, Work};

use super::pupils::sign_in;
use super::{Action, OpenCourse, PASTED_WORK, homework_of, open_course};
use crate::say;
use crate::store::Value;
use crate::ui::{
    Block, Button, Context, Control, Effect, File, FileUse, Page, Route, Step, work_in_files,
};

/// How work is handed in.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Way {
    Copy,
    File,
    Share,
}

impl OpenCourse {
    /// A line that the pupil can read: whose work it is, and its mark.
    fn results_line(&self) -> String {
        let mark = Answers::of(&self.rounds).mark(Some(&self.course));
        let line = if mark.is_finished() { "results-finished" } else { "results-unfinished" };
        let (name, title) = (self.pupil().unwrap_or_default(), self.title());
        say!(
            line,
            name = name,
            title = title,
            known = mark.known,
            done = mark.done,
            total = mark.total
        )
    }

    pub(super) fn hand_in(&self, way: Way) -> Effect {
        let mut work = self.work();
        work.rounds = work.rounds.into_iter().map(Round::compact).collect();
        // The bracket ends the code, whatever a chat puts after it.
        let text = || format!("{}\n[{}]", self.results_line(), work.write());
        match way {
            Way::File => {
                Effect::save(&format!("{} - {}", work.pupil, work.title), "txt", work.to_text())
            }
            Way::Share => Effect::Share(text()),
            Way::Copy => Effect::Copy(text()),
        }
    }
}

pub fn hand_in_page(cx: &Context, open: &OpenCourse) -> Page {
    if !open.rounds.iter().any(Round::is_finished) {
        let start = open.lesson_choice(say!("start-lesson")).button.main();
        return Page::sheet(
            say!("hand-in"),
            vec![Block::Text(say!("hand-in-later")), Block::Buttons(vec![start])],
        );
    }
    let button = |label, way| Button::new(label, Action::HandIn(open.source.clone(), way));
    let mut buttons =
        vec![button(say!("copy-results"), Way::Copy).main(), button(say!("save-file"), Way::File)];
    if cx.environment.can_share {
        buttons.push(button(say!("button-share"), Way::Share));
    }
    let blocks = vec![
        Block::Card(vec![Block::Text(open.results_line())]),
        Block::Text(say!("about-hand-in")),
        Block::Buttons(buttons),
        Block::Note(say!("if-no-file")),
    ];
    Page::sheet(say!("hand-in"), blocks)
}

pub fn other_device_fold(cx: &Context) -> Block {
    let load = Button::new(say!("load-work"), Action::LoadPastedWork);
    let blocks = vec![
        Block::Note(say!("about-other-device")),
        Block::Form(vec![PASTED_WORK.area(cx, say!("paste-work"))], load),
        Block::Controls(vec![Control::files(say!("work-file"), FileUse::OwnWork)]),
    ];
    Block::Fold(say!("other-device"), blocks)
}

pub fn load_pasted_work(cx: &mut Context) {
    let text = PASTED_WORK.text(cx);
    if load_own_work(cx, &[File { name: say!("pasted-text"), bytes: Some(text.into()) }]) {
        PASTED_WORK.clear(cx);
    }
}

/// Signs the pupil in, and merges her work with what is here. Returns whether that was done.
pub fn load_own_work(cx: &mut Context, files: &[File]) -> bool {
    let Route::Course(source, _) = cx.route.clone() else { return false };
    let Some(homework) = homework_of(cx, &source).ok().filter(|_| cx.scorm.is_none()) else {
        return false;
    };
    let (found, errors) = work_in_files(files);
    let expected = Work::new("", &homework.id, &homework.title);
    let mut on_homework = found.iter().filter(|work| work.is_same_homework(&expected)).peekable();
    let Some(&first) = on_homework.peek() else {
        cx.notice.lines = errors;
        if let Some(other) = found.first() {
            cx.tell(say!("other-homework", title = &other.title));
        }
        return false;
    };
    sign_in(cx, &source, &first.pupil);
    let Ok(open) = open_course(cx, &source) else { return false };
    let mut merged = open.work();
    let is_hers = |work: &&Work| Work::name_key(&work.pupil) == Work::name_key(&first.pupil);
    for work in on_homework.filter(is_hers) {
        merged.merge(work);
    }
    cx.store.merge_into_stored(merged, Vec::new());
    cx.redirect(open.route(Step::Home));
    cx.tell(say!("work-loaded"));
    true
}
