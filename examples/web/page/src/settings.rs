//! What the player has chosen.

use hangman_core::Alphabet;
use hangman_core::history::Mode;
use hangman_wordsource::FixedList;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::messages::{self, say};
use crate::play::Picture;
use crate::widgets::select;
use crate::{browser, store};

const KEY: &str = "settings";

/// What is `None` follows the browser, or is not restricted.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The code of the language of the page's own text.
    messages: Option<String>,
    /// The code of the built-in list.
    pub words: Option<String>,
    pub category: Option<String>,
    pub difficulty: Option<String>,
    pub picture: Picture,
    pub mode: Option<Mode>,
}

impl Settings {
    pub fn load() -> Self {
        store::load(KEY).unwrap_or_default()
    }

    /// Changes the stored settings, which another tab may have changed too, and returns them.
    pub fn change(change: impl FnOnce(&mut Self)) -> Self {
        let mut settings = Self::load();
        change(&mut settings);
        store::save(KEY, &settings);
        settings
    }

    pub fn messages(&self) -> &'static str {
        first_known(&self.messages, Vec::from_iter(messages::languages().map(|(code, _)| code)))
    }

    pub fn words(&self) -> &'static str {
        first_known(&self.words, FixedList::languages().collect())
    }
}

/// The chosen language, or else the first of the browser's that is known, or else English.
fn first_known(chosen: &Option<String>, known: Vec<&'static str>) -> &'static str {
    let locales = chosen.iter().cloned().chain(browser::locales());
    let mut codes = locales.filter_map(|locale| Alphabet::for_language(&locale)?.code());
    codes.find(|code| known.contains(code)).unwrap_or("en")
}

/// A choice of the page's language. The page must be drawn anew `on_change`.
pub fn language_choice(on_change: Callback<()>) -> Html {
    let choose = on_change.reform(|code: &'static str| {
        Settings::change(|settings| settings.messages = Some(code.into()));
        messages::set_language(code);
    });
    select(say!("menu-messages"), messages::languages(), &Settings::load().messages(), choose)
}
