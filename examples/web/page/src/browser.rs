//! What the page asks of the browser, besides storage and drawing.

use hangman_core::history::Date;
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, HtmlElement, ShareData, Window};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// What follows the `#` in the address.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// The page's address without its fragment, if it is on a web host.
pub fn web_address() -> Option<String> {
    let address = window().location().href().ok()?;
    let page = address.split('#').next()?;
    page.starts_with("http").then(|| page.into())
}

/// The user's locales, the favourite first.
pub fn locales() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|locale| locale.as_string()).collect()
}

/// The local time as the history has it: `2026-12-25T09:30:00+01:00`.
pub fn now() -> String {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    let (hour, minute, second) = (now.get_hours(), now.get_minutes(), now.get_seconds());
    let minutes_behind_utc = now.get_timezone_offset() as i32;
    let sign = if minutes_behind_utc > 0 { '-' } else { '+' };
    let (hours, minutes) = (minutes_behind_utc.abs() / 60, minutes_behind_utc.abs() % 60);
    format!(
        "{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}{sign}{hours:02}:{minutes:02}"
    )
}

pub fn today() -> Date {
    now().split('T').next().and_then(|date| date.parse().ok()).unwrap_or_default()
}

/// A date and a time in the user's own notation, given milliseconds since 1970.
pub fn moment(milliseconds: u64) -> String {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    date.to_locale_string("default", &JsValue::UNDEFINED).into()
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * js_sys::Number::MAX_SAFE_INTEGER) as u64
}

/// If the element that had the focus has gone, gives it to the one marked `data-focus`.
pub fn keep_focus() {
    let has_gone = |focused: web_sys::Element| {
        focused.tag_name() == "BODY" || matches!(focused.closest("[inert]"), Ok(Some(_)))
    };
    if document().active_element().is_none_or(has_gone) {
        focus("[data-focus]");
    }
}

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn scroll_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.scroll_into_view();
    }
}

/// Whether the user answers yes.
pub fn confirm(question: &str) -> bool {
    window().confirm_with_message(question).unwrap_or(false)
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// Does nothing where the browser has no full screen, as on an iPhone.
pub fn set_full_screen(is_on: bool) {
    if !is_on && is_full_screen() {
        document().exit_fullscreen();
    } else if is_on && document().fullscreen_enabled() {
        _ = document().document_element().map(|root| root.request_fullscreen());
    }
}

/// Whether the browser's `navigator` has this part. Some exist only on phones, or only over HTTPS.
fn navigator_has(part: &str) -> bool {
    Reflect::has(&window().navigator(), &part.into()).unwrap_or(false)
}

/// Whether the text went to the clipboard.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

/// Whether the device's share sheet can take this.
pub fn can_share(data: &ShareData) -> bool {
    navigator_has("canShare") && window().navigator().can_share_with_data(data)
}

/// Opens the share sheet. To close it without sharing is no failure.
pub async fn share(data: &ShareData) {
    _ = JsFuture::from(window().navigator().share_with_data(data)).await;
}
