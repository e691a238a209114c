//! Handing work in, and continuing from it on another device.

use std::collections::BTreeMap;

use hangman_core::history::{Mark, Round, Work};

use super::pupils::continue_as;
use super::{Action, OpenCourse, PASTED_WORK, homework_of, store_work};
use crate::data::Learner;
use crate::say;
use crate::store::Value;
use crate::ui::{
    Block, Button, Context, Effect, File, Page, Route, Source, messages, work_in_files,
};

/// How work is handed in.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WayToHandIn {
    Copy,
    File,
    Share,
}

impl OpenCourse {
    /// A line that the pupil can read: whose work it is, and its mark.
    fn results_line(&self) -> String {
        let (name, title) = (self.pupil().unwrap_or_default(), self.title());
        format!("{name}, {title}. {}", messages::current().mark(self.work.mark()))
    }

    pub(super) fn hand_in(&self, way: WayToHandIn) -> Effect {
        let mut work = self.work.clone();
        work.rounds = work.rounds.into_iter().map(Round::compact).collect();
        // The bracket ends the code, whatever a chat puts after it.
        let text = || format!("{}\n[{}]", self.results_line(), work.write());
        match way {
            WayToHandIn::File => {
                Effect::save(&format!("{} - {}", work.pupil, work.title), "txt", text())
            }
            WayToHandIn::Share => Effect::Share(text()),
            WayToHandIn::Copy => Effect::Copy(text()),
        }
    }
}

/// A platform that works needs nothing handed in.
pub fn needs_handing_in(cx: &Context, open: &OpenCourse) -> bool {
    open.pupil().is_some() && cx.scorm.as_ref().is_none_or(|scorm| scorm.has_failed())
}

pub fn hand_in_page(cx: &Context, open: &OpenCourse) -> Page {
    if !open.work.rounds.iter().any(Round::is_finished) {
        let start = open.lesson_choice(say!("start-lesson")).button.main();
        return Page::sheet(
            say!("hand-in"),
            vec![Block::Text(say!("hand-in-later")), Block::Buttons(vec![start])],
        );
    }
    let button = |label, way| Button::new(label, Action::HandIn(open.source.clone(), way));
    let mut buttons = vec![
        button(say!("copy-results"), WayToHandIn::Copy).main(),
        button(say!("save-file"), WayToHandIn::File),
    ];
    if cx.environment.can_share {
        buttons.push(button(say!("button-share"), WayToHandIn::Share));
    }
    let blocks = vec![
        Block::Card(vec![Block::Text(open.results_line())]),
        Block::Text(say!("about-hand-in")),
        Block::Buttons(buttons),
        Block::Note(say!("if-no-file")),
    ];
    Page::sheet(say!("hand-in"), blocks)
}

pub fn load_pasted_work(cx: &mut Context) {
    let bytes = Some(PASTED_WORK.text(cx).into());
    load_own_work(cx, &[File { name: say!("pasted-text"), bytes }]);
}

/// Loads the work on this homework that is in the files, or asks whose to load.
pub fn load_own_work(cx: &mut Context, files: &[File]) {
    let Route::Course(source, _) = cx.route.clone() else { return };
    let Some(homework) = homework_of(cx, &source).ok().filter(|_| cx.scorm.is_none()) else {
        return;
    };
    let (found, errors) = work_in_files(files);
    cx.notice.lines = errors;
    let expected = Work::new("", &homework.id, &homework.title);
    let mut by_learner: BTreeMap<String, Work> = BTreeMap::new();
    for work in found.iter().filter(|work| work.is_same_homework(&expected)) {
        by_learner.entry(work.learner_key()).or_insert_with(|| work.clone()).merge(work);
    }
    let mut all_work: Vec<Work> = by_learner.into_values().collect();
    all_work.sort_by_key(|work| work.pupil.to_lowercase());
    match (&all_work[..], found.first()) {
        ([], None) => {}
        ([], Some(other)) => cx.tell(say!("other-homework", title = &other.title)),
        ([only], _) => load_work(cx, &source, only),
        (several, _) => {
            cx.tell(say!("whose-work"));
            for work in several {
                let is_namesake = |other: &&Work| Learner::of(work).has_name(&other.pupil);
                let Mark { done, total, .. } = work.mark();
                let label = match several.iter().filter(is_namesake).count() {
                    1 => work.pupil.clone(),
                    _ => format!(
                        "{}: {}",
                        work.pupil,
                        say!("class-progress", done = done, total = total)
                    ),
                };
                cx.offer(label, Action::LoadWork(source.clone(), work.clone()));
            }
        }
    }
}

/// Merges the work with what its learner has here, and signs her in.
pub fn load_work(cx: &mut Context, source: &Source, work: &Work) {
    store_work(cx, work.clone(), Vec::new());
    continue_as(cx, source, Learner::of(work));
    if !cx.store.has_unstored_changes() {
        PASTED_WORK.clear(cx);
    }
    cx.tell_done(say!("work-loaded"));
}
