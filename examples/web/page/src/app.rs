//! The root of the page: which view the address asks for, and the notice about storage.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::messages::{self, say};
use crate::player::Player;
use crate::settings::Settings;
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
        let fragment = browser::fragment();
        let seed = fragment.strip_prefix("seed=").and_then(|number| number.parse().ok());
        let page = html! { <Player key={fragment} {seed} /> };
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
                <>{ page }</>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::keep_focus();
    }
}
