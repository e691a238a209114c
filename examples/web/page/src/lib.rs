//! Hangman in a browser. Every rule is the libraries': this crate turns input into calls, draws
//! what comes back, and stores the records that it is handed.
//!
//! `app` chooses by the address among `player`, `teacher` and `pupil`. Each plays its rounds with `play`.

mod app;
mod browser;
mod files;
pub mod fuzzing;
mod homework;
mod messages;
mod play;
mod player;
mod pupil;
mod settings;
mod store;
mod teacher;
mod widgets;

use wasm_bindgen::prelude::wasm_bindgen;

/// Starts the page. `original` is its HTML as it was loaded.
#[wasm_bindgen]
pub fn start(original: String) {
    if let Some(root) = browser::document().get_element_by_id("app") {
        let props = app::Props { original: original.into() };
        yew::Renderer::<app::App>::with_root_and_props(root, props).render();
    }
}
