//! What the model needs from a browser.

pub mod effects;
pub mod files;
pub mod focus;
mod platform;
pub mod speech;
mod storage;
pub mod taps;
pub mod typing;

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use hangman_core::history::Time;
use hangman_web_model::{Action, Environment, Keeping};
use js_sys::{Function, Math, Number, Reflect};
use wasm_bindgen::JsValue;
use web_sys::{Document, Element, Window};
use yew::Callback;

use self::storage::WebStorage;

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// The first element that matches a selector.
pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn environment(html: Function) -> Environment {
    let is_package = meta("scorm").is_some();
    let href = window().location().href().unwrap_or_default();
    Environment {
        storage: Rc::new(WebStorage(window().local_storage().ok().flatten())),
        tab_storage: Rc::new(WebStorage(window().session_storage().ok().flatten())),
        locales: window()
            .navigator()
            .languages()
            .iter()
            .filter_map(|locale| locale.as_string())
            .collect(),
        web_address: href
            .split('#')
            .next()
            .filter(|page| page.starts_with("http"))
            .map(String::from),
        saved_code: meta("homework").map(Rc::from),
        is_package,
        platform: is_package.then(platform::connect).flatten(),
        can_share: navigator_has("share"),
        keeping: keeping(&href),
        html: Box::new(move || {
            html.call0(&JsValue::NULL).ok().and_then(|text| text.as_string()).unwrap_or_default()
        }),
        random: Box::new(|| (Math::random() * Number::MAX_SAFE_INTEGER) as u64),
    }
}

/// No browser tells how it keeps its storage, so this goes by its engine.
fn keeping(address: &str) -> Keeping {
    let agent = window().navigator().user_agent().unwrap_or_default();
    if agent.contains("AppleWebKit") && !agent.contains("Chrome/") {
        Keeping::Erased
    } else if agent.contains("Firefox/") && address.starts_with("file:") {
        Keeping::PerFile
    } else {
        Keeping::Lasting
    }
}

/// The content of a `<meta>` element, unless it is empty.
fn meta(name: &str) -> Option<String> {
    find(&format!("meta[name={name}]"))?.get_attribute("content").filter(|text| !text.is_empty())
}

/// Tells the model about the Back button, other tabs, and coming back to the page.
pub fn listen(send: &Callback<Action>) -> Vec<EventListener> {
    let listener = |name, action: fn() -> Action| {
        let send = send.clone();
        EventListener::new(&window(), name, move |_| send.emit(action()))
    };
    // A platform's session has ended by the time that the browser shows a page again from its cache.
    let restart_package = EventListener::new(&window(), "pageshow", |event| {
        let is_from_cache =
            Reflect::get(event, &"persisted".into()).is_ok_and(|value| value.is_truthy());
        if is_from_cache && meta("scorm").is_some() {
            _ = window().location().reload();
        }
    });
    vec![
        listener("hashchange", || Action::FollowAddress(address())),
        listener("storage", || Action::Refresh),
        listener("online", || Action::Refresh),
        listener("visibilitychange", || Action::Refresh),
        restart_package,
    ]
}

/// For as long as the listener lives, the browser asks whether the page is really to be closed.
pub fn ask_before_leaving() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, |event| {
        event.prevent_default();
        _ = Reflect::set(event, &"returnValue".into(), &true.into());
    })
}

/// What follows the `#` in the address.
pub fn address() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

pub fn now() -> Time {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    let (hour, minute, second) = (now.get_hours(), now.get_minutes(), now.get_seconds());
    let minutes_behind_utc = now.get_timezone_offset() as i32;
    let sign = if minutes_behind_utc > 0 { '-' } else { '+' };
    let (hours, minutes) = (minutes_behind_utc.abs() / 60, minutes_behind_utc.abs() % 60);
    let text = format!(
        "{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}{sign}{hours:02}:{minutes:02}"
    );
    text.parse().expect("the browser's clock is within the years 0 to 9999")
}

pub fn describe_document(language: &str, title: &str) {
    if let Some(root) = document()
        .document_element()
        .filter(|root| root.get_attribute("lang").as_deref() != Some(language))
    {
        _ = root.set_attribute("lang", language);
    }
    document().set_title(title);
}

/// Has a screen reader say this.
pub fn announce(text: &str) {
    if let Some(region) = find("#announcer") {
        region.set_text_content(Some(text));
    }
}

pub fn is_touch_screen() -> bool {
    window().navigator().max_touch_points() > 0
}

/// Whether the browser's `navigator` has this part. Some exist only on phones, or only over HTTPS.
fn navigator_has(part: &str) -> bool {
    Reflect::get(&window().navigator(), &part.into()).is_ok_and(|value| value.is_truthy())
}
