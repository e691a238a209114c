//! Undo, as in a spreadsheet: each step puts back exactly what was there, the latest first.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Act, Button, Context, Effect, Field, Icon, NavButton, Route};
use crate::say;
use crate::store::{Json, Recording, Texts, checksum, is_teachers, keys};

/// The oldest steps are forgotten when there are more, or when their texts have more bytes.
const MOST_STEPS: usize = 100;
const MOST_BYTES: usize = 2_000_000;

/// Something that can be undone. The texts from before it are stored apart, since they may be large.
#[derive(Clone, Serialize, Deserialize)]
struct UndoStep {
    number: usize,
    /// The address where it was made.
    address: String,
    /// A checksum of what it has left under each key.
    after: BTreeMap<String, u32>,
    bytes: usize,
}

/// An action that is being recorded.
pub struct StartedStep {
    address: String,
    field: Option<Field>,
}

impl Json for Vec<UndoStep> {}
impl Json for Texts {}

#[derive(Debug, PartialEq)]
struct Undo;

impl Act for Undo {
    fn update(&self, cx: &mut Context) {
        cx.store.stop_recording();
        let Some(step) = cx.steps().last().cloned() else { return };
        let is_unchanged = step.after.iter().all(|(key, sum)| cx.store.checksum_at(key) == *sum);
        let Some(before) = cx.tab_store.get::<Texts>(&step.key()).filter(|_| is_unchanged) else {
            cx.forget_steps(|other| other.after.keys().any(|key| step.after.contains_key(key)));
            return cx.tell(say!("cannot-undo"));
        };
        cx.store.put_back(&before);
        cx.forget_steps(|other| other.number == step.number);
        let route = Route::parse(&step.address)
            .filter(|route| !matches!(route, Route::Import | Route::Restore));
        cx.go(route.unwrap_or_else(|| cx.route_after_import()));
        cx.tell_done(say!("undone"));
    }
}

impl UndoStep {
    fn key(&self) -> String {
        format!("{}{}", keys::STEP, self.number)
    }
}

impl Context {
    /// Starts to record an action, which may be typing into a field.
    pub(crate) fn start_step(&mut self, field: Option<Field>) -> StartedStep {
        self.store.recording = Some(Recording::default());
        StartedStep { address: self.route.to_string(), field }
    }

    /// Makes a step of what the action has changed. All that is typed into one field in a row is one.
    pub(crate) fn end_step(&mut self, StartedStep { address, field }: StartedStep) {
        // What can be undone as a whole, such as pasting, is never a part of typing.
        let field = field.filter(|_| {
            self.store.recording.as_ref().is_some_and(|recording| !recording.takes_all)
        });
        let before = self.store.stop_recording();
        if before.is_empty() {
            return;
        }
        self.ask_for_lasting_storage_at_first(&before);
        let after = before.keys().map(|key| (key.clone(), self.store.checksum_at(key))).collect();
        let sums =
            before.iter().map(|(key, text)| (key.clone(), checksum(text.as_deref().unwrap_or(""))));
        let mut steps = Vec::clone(&self.steps());
        let is_same_field = field.is_some() && field == self.last_field;
        match steps.last_mut() {
            Some(last) if is_same_field && last.after == sums.collect() => last.after = after,
            last => {
                let number = last.map_or(0, |last| last.number + 1);
                let bytes = before.values().flatten().map(String::len).sum();
                let step = UndoStep { number, address, after, bytes };
                self.make_room_for(&step);
                self.tab_store.set(&step.key(), before);
                steps = [&self.steps()[..], &[step]].concat();
            }
        }
        self.tab_store.set(keys::STEPS, steps);
        self.last_field = field;
    }

    /// Firefox puts this question to the user, so it waits for the first thing that a teacher stores.
    fn ask_for_lasting_storage_at_first(&mut self, before: &Texts) {
        let is_new = |key: &String| before.get(key) == Some(&None);
        let adds_any = before.keys().any(|key| is_new(key) && is_teachers(key));
        if adds_any && !self.tab().is_learner && self.store.teachers_keys().iter().all(is_new) {
            self.effects.push(Effect::AskForLastingStorage);
        }
    }

    /// Removes or replaces something, and says so. Whatever keys that changes, it can be undone.
    pub(crate) fn undoable(&mut self, done: String, change: impl FnOnce(&mut Self)) {
        self.store.recording.iter_mut().for_each(|recording| recording.takes_all = true);
        change(self);
        self.tell_done(done);
    }

    pub(crate) fn undo_button(&self) -> Option<NavButton> {
        (!self.steps().is_empty()).then(|| Button::new(say!("undo"), Undo).with_icon(Icon::Undo))
    }

    /// Empties the stack, for when the tab passes between a teacher and a pupil.
    pub(crate) fn forget_all_steps(&mut self) {
        self.forget_steps(|_| true);
    }

    /// An updated list is still there after Undo, but a new one has gone.
    fn route_after_import(&self) -> Route {
        match &self.route {
            Route::List(id) if self.store.list(id).is_some() => self.route.clone(),
            _ if self.tab().is_learner => Route::MyLists,
            _ => Route::Teacher,
        }
    }

    fn steps(&self) -> Rc<Vec<UndoStep>> {
        self.tab_store.get_or_default(keys::STEPS)
    }

    fn make_room_for(&mut self, new: &UndoStep) {
        let mut bytes = new.bytes;
        let is_too_old = |step: &&UndoStep| {
            bytes += step.bytes;
            bytes > MOST_BYTES || step.number + MOST_STEPS <= new.number
        };
        if let Some(last_to_go) = self.steps().iter().rev().find(is_too_old) {
            self.forget_steps(|step| step.number <= last_to_go.number);
        }
    }

    fn forget_steps(&mut self, is_forgotten: impl Fn(&UndoStep) -> bool) {
        let (forgotten, kept): (Vec<_>, Vec<_>) =
            self.steps().iter().cloned().partition(is_forgotten);
        forgotten.iter().for_each(|step| self.tab_store.remove::<Texts>(&step.key()));
        self.tab_store.set(keys::STEPS, kept);
        self.last_field = None;
    }
}
