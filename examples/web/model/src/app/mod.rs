//! Joins the features: it passes each action on, and derives the view from what is stored.

mod files;
mod nav;
mod pages;
mod round;

use std::mem;

use hangman_core::history::Time;
use hangman_core::{Alphabet, MoveError, Outcome};

use self::files::pick;
use self::nav::{shows_player_nav, top_bar};
use self::pages::{open_route, page_of, route_of};
use self::round::{complete, spoken_clue};
use crate::features::{backup, pupil};
use crate::say;
use crate::ui::{
    Action, Button, Context, Effect, Environment, Notice, Page, Route, View, messages,
};

/// The state of one tab.
pub struct Model {
    cx: Context,
    /// Whether any list has words due. It takes a while to find out, so it is not done for every key.
    is_anything_due: bool,
    last_move: Option<Result<Outcome, MoveError>>,
    move_count: usize,
    view: View,
}

impl Model {
    /// Opens the view that `address` names: the part of the page's address after the `#`.
    pub fn new(environment: Environment, address: &str, now: Time) -> Self {
        let mut cx = Context::new(environment, now);
        messages::set_language(cx.page_language());
        cx.route = route_of(&cx, address);
        backup::offer_restore_in_new_file(&mut cx);
        // The teacher's way in is the page that is opened without homework.
        if address.is_empty() {
            cx.change_tab(|tab| tab.is_pupil = false);
        }
        open_route(&mut cx, true);
        let view = View::default();
        let mut model = Self { cx, is_anything_due: false, last_move: None, move_count: 0, view };
        model.view = model.derive_view();
        model
    }

    /// What to draw.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Takes an action, and returns what the browser is to do.
    pub fn update(&mut self, action: Action, now: Time) -> Vec<Effect> {
        self.cx.now = now;
        if let Action::Type(field, text) = &action
            && field.is_slow(text)
        {
            let mut typed = self.cx.typed.borrow_mut();
            typed.retain(|(other, _)| other != field);
            typed.push((field.clone(), text.clone()));
            return vec![Effect::RefreshAfterPause];
        }
        self.cx.store.retry();
        messages::set_language(self.cx.page_language());
        let is_in_round = matches!(
            action,
            Action::Play(_)
                | Action::TypeLetters(_)
                | Action::Type(..)
                | Action::TypeGuess(_)
                | Action::ShowWordField(_)
        );
        let is_from_browser = matches!(action, Action::Refresh | Action::VoicesFound(_));
        // The result of copying follows its action, and adds to what that had to say.
        if !is_from_browser && !matches!(action, Action::Copied { .. }) {
            self.cx.notice = Notice::default();
        }
        self.store_typed();
        let field = if let Action::Type(field, _) = &action { Some(field.clone()) } else { None };
        let step = self.cx.start_step(field);
        self.apply(action);
        self.cx.end_step(step);

        let cx = &mut self.cx;
        if mem::take(&mut cx.is_backup_due) {
            backup::back_up_if_wanted(cx);
        }
        // Deleting something may have made room.
        cx.store.retry();
        messages::set_language(cx.page_language());
        open_route(cx, cx.route.to_string() != self.view.address);
        if !is_in_round {
            self.is_anything_due = shows_player_nav(&cx.route) && pupil::has_words_due(cx);
        }
        let view = self.derive_view();
        let before = mem::replace(&mut self.view, view);
        let speech = spoken_clue(&self.cx, &self.view.page);
        if speech != spoken_clue(&self.cx, &before.page) {
            self.cx.effects.extend(speech);
        }
        mem::take(&mut self.cx.effects)
    }

    /// Stores what is left to store, as the page is being closed.
    pub fn leave(&mut self, now: Time) {
        self.store_typed();
        self.cx.store.retry();
        if let Some(scorm) = &mut self.cx.scorm {
            scorm.finish(now);
        }
    }

    /// Stores what was typed into slow fields.
    fn store_typed(&mut self) {
        for (field, text) in self.cx.typed.take() {
            let step = self.cx.start_step(Some(field.clone()));
            field.type_into(&mut self.cx, text);
            self.cx.end_step(step);
        }
    }

    fn apply(&mut self, action: Action) {
        let cx = &mut self.cx;
        match action {
            Action::Go(route) => cx.go(route),
            Action::FollowAddress(address) => cx.route = route_of(cx, &address),
            Action::Refresh => cx.scorm.iter_mut().for_each(|scorm| scorm.commit(cx.now)),
            Action::VoicesFound(locales) => {
                let code = |locale: &String| Alphabet::for_language(locale)?.code();
                cx.voices = Some(locales.iter().filter_map(code).collect());
            }
            Action::Play(made) => self.play(&made),
            Action::TypeLetters(text) => self.play_letters(&text),
            Action::NextWord => self.next_word(),
            Action::ShowWordField(is_open) => self.set_guess(is_open.then(String::new)),
            Action::TypeGuess(text) => self.set_guess(Some(text)),
            Action::Type(field, text) => field.type_into(cx, text),
            Action::Pick(purpose, files) => pick(cx, purpose, files),
            Action::Dismiss => {}
            Action::Do(effect) => cx.effects.push(effect),
            Action::Copied { text, succeeded } => {
                cx.tell(if succeeded { say!("copied") } else { say!("copy-by-hand") });
                cx.notice.text_to_copy = Some(text);
            }
            Action::OfFeature(action) => action.update(cx),
        }
    }

    fn derive_view(&mut self) -> View {
        let cx = &self.cx;
        let mut page = page_of(cx, self.is_anything_due);
        let mut news = Default::default();
        if let Page::Board(board) = &mut page {
            complete(cx, board);
            // The last move is news only until the round changes in some other way.
            if self.view.page.board().is_none_or(|shown| shown.game != board.game) {
                self.last_move = None;
            }
            news = board.news(self.last_move.as_ref(), self.move_count);
        }
        let (heading, nav) = top_bar(cx, self.is_anything_due);
        let mut warnings: Vec<String> = pupil::platform_warning(cx).into_iter().collect();
        let is_overview = [Route::Teacher, Route::MARKBOOK, Route::MyLists].contains(&cx.route);
        let offers_room = is_overview && cx.store.is_short_of_room();
        if cx.store.has_unstored_changes() {
            warnings.push(say!("storage-failed"));
        } else if offers_room {
            warnings.push(say!("short-of-room"));
        }
        View {
            address: cx.route.to_string(),
            language: cx.page_language(),
            heading,
            nav,
            warnings,
            remedy: offers_room.then(|| Button::go(say!("make-room"), Route::Room)),
            has_unstored_changes: cx.store.has_unstored_changes(),
            notice: cx.notice.clone(),
            news,
            page,
        }
    }
}
