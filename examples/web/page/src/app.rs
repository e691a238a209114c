//! The root of the page: which view the address asks for, and the notice about storage.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::messages::{self, say};
use crate::player::Player;
use crate::pupil::SentLesson;
use crate::settings::Settings;
use crate::teacher::Teacher;
use crate::widgets::{Change, On, button};
use crate::{browser, store};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The page's HTML as it was loaded.
    pub original: AttrValue,
}

pub struct App {
    shows_notice: bool,
    _address_listener: EventListener,
}

impl Component for App {
    type Message = Change<Self>;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        messages::set_language(Settings::load().messages());
        store::on_first_failure(ctx.on(|app, ()| app.shows_notice = true));
        let redraw = ctx.on(|_, ()| {});
        let listener =
            EventListener::new(&browser::window(), "hashchange", move |_| redraw.emit(()));
        Self { shows_notice: false, _address_listener: listener }
    }

    fn update(&mut self, _: &Context<Self>, change: Change<Self>) -> bool {
        change(self);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        html! {
            <>
                <div role="alert">
                    if self.shows_notice {
                        <p class="notice">
                            { say!("storage-failed") }
                            { button(say!("button-ok"), ctx.on(|app, ()| app.shows_notice = false)) }
                        </p>
                    }
                </div>
                <>{ page(&ctx.props().original) }</>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::keep_focus();
    }
}

/// A copy that was saved for pupils always shows its lesson. Otherwise the address decides.
fn page(original: &AttrValue) -> Html {
    let fragment = browser::fragment();
    let element = browser::document().get_element_by_id("homework");
    let saved =
        element.and_then(|meta| meta.get_attribute("content")).filter(|code| !code.is_empty());
    let (name, value) = fragment.split_once('=').unwrap_or((&fragment, ""));
    match (saved, name) {
        (Some(code), _) => html! { <SentLesson key="saved" {code} /> },
        (None, "list") => html! { <SentLesson key={&*fragment} code={value.to_owned()} /> },
        (None, "teacher") => html! { <Teacher key="teacher" original={original.clone()} /> },
        (None, _) => {
            html! { <Player key={&*fragment} seed={value.parse().ok().filter(|_| name == "seed")} /> }
        }
    }
}
