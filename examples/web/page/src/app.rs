//! The root component: it hands actions to the model, and draws what comes back.

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use hangman_web_model::board::News;
use hangman_web_model::{Action, Effect, Model};
use yew::prelude::*;

use crate::browser::{self, effects, files, focus, speech, taps, typing};
use crate::draw;

/// How often the model is told the time, so that it notices midnight.
const REFRESH_MILLISECONDS: u32 = 30_000;
/// What can wait is done this long after the first view.
const SETTLE_MILLISECONDS: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub html: js_sys::Function,
}

pub enum Message {
    Action(Action),
    Key(typing::Key),
    /// The first view has been shown.
    Settled,
    /// The page is being closed.
    Leaving,
}

pub struct App {
    model: Model,
    /// A live region is only read out if it was empty at first, so they are filled after this.
    is_settled: bool,
    announced: News,
    focus: focus::Keeper,
    listeners: Vec<EventListener>,
    /// Asks before the page is left, while something is not stored.
    leaving_guard: Option<EventListener>,
    _clock: Interval,
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let send = ctx.link().callback(Message::Action);
        let mut listeners = browser::listen(&send);
        listeners.extend(files::listen_for_drops(&send));
        listeners.extend(typing::listen(ctx.link().callback(Message::Key)));
        listeners.extend(taps::ignore_double_taps());
        let leaving = ctx.link().callback(|()| Message::Leaving);
        listeners
            .push(EventListener::new(&browser::window(), "pagehide", move |_| leaving.emit(())));
        let settled = ctx.link().callback(|()| Message::Settled);
        Timeout::new(SETTLE_MILLISECONDS, move || settled.emit(())).forget();
        let environment = browser::environment(ctx.props().html.clone());
        Self {
            model: Model::new(environment, &browser::address(), browser::now()),
            is_settled: false,
            announced: News::default(),
            focus: focus::Keeper::default(),
            listeners,
            leaving_guard: None,
            _clock: Interval::new(REFRESH_MILLISECONDS, move || send.emit(Action::Refresh)),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let send = ctx.link().callback(Message::Action);
        let action = match message {
            Message::Action(action) => Some(action),
            Message::Key(key) => {
                self.model.view().page.board().and_then(|board| key.action_on(board))
            }
            Message::Leaving => {
                self.model.leave(browser::now());
                None
            }
            Message::Settled => {
                self.is_settled = true;
                self.listeners.extend(speech::listen_for_voices(&send));

                Some(Action::Refresh)
            }
        };
        let Some(action) = action else { return false };
        self.focus.remember();
        let effects = self.model.update(action, browser::now());
        // What is typed into a slow field shows in it already, and the view is still the same.
        let is_view_new = effects != [Effect::RefreshAfterPause];
        effects.into_iter().for_each(|effect| effects::run(effect, &send));
        is_view_new
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        draw::window(self.model.view(), self.is_settled, &ctx.link().callback(Message::Action))
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let view = self.model.view();
        browser::describe_document(view.language, &view.heading);
        self.focus.restore(view);
        self.leaving_guard = view.has_unstored_changes.then(browser::ask_before_leaving);
        if self.is_settled && self.announced != view.news {
            self.announced = view.news.clone();
            browser::announce(&view.news.announcement);
        }
    }
}
