//! The model's view as HTML.

mod board;
mod controls;
mod grid;
mod question;
mod rows;
mod sheet;
mod word;

use hangman_web_model::view::{Button, Icon, NavButton, Notice, Page, View};
use hangman_web_model::{Action, Route, say};
use yew::prelude::*;

use self::controls::button;

/// Hands an action to the model.
pub type Send = Callback<Action>;

pub fn window(view: &View, shows_alerts: bool, send: &Send) -> Html {
    let content = match &view.page {
        Page::Board(board) => board::draw(board, &view.news, send),
        Page::Sheet(sheet) => sheet::draw(sheet, send),
    };
    html! {
        <>
            <header>
                <h1 dir="auto">{ &view.heading }</h1>
                <nav>{ in_order(view.nav.iter().map(|item| nav_button(item, &view.address, send))) }</nav>
            </header>
            <div class="alerts" role="alert">
                if shows_alerts { for warning in &view.warnings { <p class="warning">{ warning }</p> } }
                if let Some(remedy) = &view.remedy { <p class="warning">{ button(remedy, send) }</p> }
            { notice(&view.notice, send) }
            </div>
            // The key makes each view afresh, with its folds closed.
            <><main key={&*view.address}>{ content }</main></>
        </>
    }
}

/// Keys each element by its place. Otherwise Yew would match them up from the end, and the focus
/// would jump when one is added.
fn in_order(elements: impl Iterator<Item = Html>) -> Html {
    elements.enumerate().map(|(place, element)| html! { <key={place}>{ element }</> }).collect()
}

fn nav_button(item: &NavButton, address: &str, send: &Send) -> Html {
    let Button { label, action, .. } = &item.button;
    let is_current = matches!(action, Action::Go(route) if route.to_string() == address);
    let content = html! {
        <>
            { icon(path_of(item.icon)) }
            <span class={classes!((item.icon != Icon::HandIn).then_some("label"))}>{ label }</span>
            if item.badge.is_some() { <i class="dot" /> }
        </>
    };
    let title = item.badge.clone().unwrap_or_else(|| label.clone());
    // This one is a link, so that it can be opened in a new tab.
    if item.icon == Icon::Teacher {
        return html! { <a href={format!("#{}", Route::Teacher)} {title}>{ content }</a> };
    }
    html! {
        <button {title} aria-current={is_current.then_some("page")} onmousedown={leave_focus()} onclick={controls::on_click(action, send)}>
            { content }
        </button>
    }
}

fn notice(notice: &Notice, send: &Send) -> Html {
    if notice.lines.is_empty() {
        return Html::default();
    }
    let select_all = Callback::from(|event: FocusEvent| {
        event.target_unchecked_into::<web_sys::HtmlInputElement>().select()
    });
    let dismiss = send.reform(|_| Action::Dismiss);
    html! {
        <div class={classes!("notice", notice.floats.then_some("floats"))}>
            <div class="lines" tabindex={(notice.lines.len() > 3).then_some("0")}>
                for line in &notice.lines { <p>{ line }</p> }
                if let Some(text) = &notice.text_to_copy {
                    <textarea readonly=true rows="2" data-focus="" aria-label={say!("text-to-copy")} value={text.clone()} onfocus={select_all} />
                }
            </div>
            { for notice.buttons.iter().map(|one| button(one, send)) }
            <button onclick={dismiss}>{ say!("button-ok") }</button>
        </div>
    }
}

/// A click leaves the focus where it is, so that typing can continue.
fn leave_focus() -> Callback<MouseEvent> {
    Callback::from(|event: MouseEvent| event.prevent_default())
}

fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

fn path_of(icon: Icon) -> &'static str {
    match icon {
        Icon::Daily => "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
        Icon::Statistics => "M5 20v-7M12 20V4M19 20V9",
        Icon::Teacher => "M2 9l10-5 10 5-10 5zM6 12v5q6 5 12 0v-5",
        Icon::Menu => "M4 6h16M4 12h16M4 18h16",
        Icon::Play => "M7 4l13 8-13 8z",
        Icon::Lists => "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
        Icon::Markbook => "M4 4h16v16H4zM4 10h16M4 15h16M10 4v16",
        Icon::HandIn => "M12 16V4M7 9l5-5 5 5M5 20h14",
        Icon::Undo => "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3",
        Icon::FullScreen => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
        Icon::Pause => "M8 5v14M16 5v14",
        Icon::Finish => "M6 21V4h13l-3 4 3 4H6",
    }
}
