//! Carrying out the model's effects.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use hangman_web_model::{Action, Effect};
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;
use yew::Callback;
use yew::platform::spawn_local;

use super::{document, files, navigator_has, speech, window};

const PAUSE_MILLISECONDS: u32 = 1000;

thread_local!(static PAUSE: Cell<Option<Timeout>> = const { Cell::new(None) });

pub fn run(effect: Effect, send: &Callback<Action>) {
    let history = window().history();
    match effect {
        // A sandboxed frame may refuse these. The model knows its view without them.
        Effect::PushAddress(address) => {
            _ = history.and_then(|history| {
                history.push_state_with_url(&JsValue::NULL, "", Some(&format!("#{address}")))
            });
        }
        Effect::ReplaceAddress(address) => {
            _ = history.and_then(|history| {
                history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{address}")))
            });
        }
        Effect::Save { name, bytes } => files::save(&name, &bytes),
        Effect::Copy(text) => spawn_local(copy(text, send.clone())),
        Effect::Share(text) => spawn_local(share(text, send.clone())),
        Effect::Speak { text, language } => speech::speak(&text, language),
        Effect::FullScreen(is_on) => set_full_screen(is_on),
        Effect::ToggleFullScreen => set_full_screen(!is_full_screen()),
        Effect::RefreshAfterPause => {
            let send = send.clone();
            // Dropping the timer before this one cancels it.
            PAUSE.set(Some(Timeout::new(PAUSE_MILLISECONDS, move || send.emit(Action::Refresh))));
        }
        Effect::AskForLastingStorage => ask_for_lasting_storage(),
        Effect::Print => _ = window().print(),
    }
}

async fn copy(text: String, send: Callback<Action>) {
    let succeeded = navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(&text)).await.is_ok();
    send.emit(Action::Copied { text, succeeded });
}

/// Copies the text if there is no share sheet, or if that fails. To close the sheet is no failure.
async fn share(text: String, send: Callback<Action>) {
    if navigator_has("share") {
        let data = ShareData::new();
        data.set_text(&text);
        let Err(error) = JsFuture::from(window().navigator().share_with_data(&data)).await else {
            return;
        };
        if Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError") {
            return;
        }
    }
    copy(text, send).await;
}

fn ask_for_lasting_storage() {
    if navigator_has("storage")
        && let Ok(request) = window().navigator().storage().persist()
    {
        spawn_local(async { _ = JsFuture::from(request).await });
    }
}

fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// Does nothing where the browser has no full screen, as on an iPhone.
fn set_full_screen(is_on: bool) {
    if !is_on && is_full_screen() {
        document().exit_fullscreen();
    } else if is_on && document().fullscreen_enabled() {
        _ = document().document_element().map(|root| root.request_fullscreen());
    }
}
