//! The one way to take back whatever removes or replaces something.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Act, Button, Context, Notice, Route};
use crate::say;
use crate::store::{Change, Json, Text, keys};

/// The most steps that a tab can undo.
const MOST_STEPS: usize = 20;

/// Something that can be undone. Its changes are stored apart, since they may be large.
#[derive(Clone, Serialize, Deserialize)]
struct Undoable {
    number: usize,
    /// What the user is told.
    done: String,
    /// The address where it was done, and the one where that ended and where it is offered.
    from: String,
    to: String,
}

impl Json for Vec<Undoable> {}

#[derive(Debug, PartialEq)]
struct Undo;

impl Act for Undo {
    fn update(&self, cx: &mut Context) {
        let Some(step) = cx.offered_step() else { return };
        let changes = cx.tab_store.get_or_default::<Vec<Change>>(&changes_key(&step));
        cx.store.undo(&changes);
        cx.forget_steps(|other| other.number == step.number);
        if let Some(route) = Route::parse(&step.from).filter(|route| *route != Route::Import) {
            cx.redirect(route);
        }
    }
}

impl Notice {
    pub(crate) fn offers_undo(&self) -> bool {
        self.buttons.iter().any(|button| button.action == Undo.into())
    }

    fn offer_undo(&mut self, step: &Undoable) {
        self.lines.insert(0, step.done.clone());
        self.buttons.push(Button::new(say!("undo"), Undo));
    }
}

impl Context {
    /// Makes a change that the user can undo. `done` tells her what it was.
    pub(crate) fn undoable(&mut self, done: String, change: impl FnOnce(&mut Self)) {
        let from = self.route.to_string();
        self.store.start_recording();
        change(self);
        let changes = self.store.stop_recording();
        if changes.is_empty() {
            return;
        }
        let number = self.steps().last().map_or(0, |last| last.number + 1);
        self.forget_steps(|old| old.number + MOST_STEPS <= number);
        let step = Undoable { number, done, from, to: self.route.to_string() };
        self.tab_store.set(&changes_key(&step), changes);
        self.notice.offer_undo(&step);
        self.tab_store
            .change(keys::UNDO, move |steps: &mut Vec<Undoable>| steps.push(step.clone()));
    }

    /// What the action has to say, or else the offer to undo the last step that has ended on this view.
    pub(crate) fn notice_with_undo(&self) -> Notice {
        let mut notice = self.notice.clone();
        // A step whose changes found no room in the tab's storage does not outlast a reload.
        let is_stored =
            |step: &Undoable| self.tab_store.keys_after(&changes_key(step)).contains("");
        if let Some(step) =
            self.offered_step().filter(is_stored).filter(|_| notice.lines.is_empty())
        {
            notice.offer_undo(&step);
        }
        notice
    }

    /// Stops offering to undo anything on this view.
    pub(crate) fn dismiss_undo(&mut self) {
        let address = self.route.to_string();
        self.forget_steps(|step| step.to == address);
    }

    fn steps(&self) -> Rc<Vec<Undoable>> {
        self.tab_store.get_or_default(keys::UNDO)
    }

    fn offered_step(&self) -> Option<Undoable> {
        self.steps().iter().rfind(|step| step.to == self.route.to_string()).cloned()
    }

    fn forget_steps(&mut self, is_forgotten: impl Fn(&Undoable) -> bool) {
        let (forgotten, kept): (Vec<_>, Vec<_>) =
            self.steps().iter().cloned().partition(is_forgotten);
        for step in &forgotten {
            self.tab_store.remove::<Text>(&changes_key(step));
        }
        if !forgotten.is_empty() {
            self.tab_store.set(keys::UNDO, kept);
        }
    }
}

fn changes_key(step: &Undoable) -> String {
    format!("{}/{}", keys::UNDO, step.number)
}
