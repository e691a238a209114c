//! What the player has chosen.

use std::rc::Rc;

use hangman_core::Alphabet;
use hangman_core::history::built_in_list;
use hangman_wordsource::{Difficulty, FixedList};
use serde::{Deserialize, Serialize};

use super::{Act, Context, Control, messages};
use crate::data::{Picture, Selection};
use crate::say;
use crate::store::{Json, keys};

/// What is `None` follows the browser, or is not restricted.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The code of the language of the page's own text.
    messages: Option<String>,
    /// The code of the built-in list.
    words: Option<String>,
    pub category: Option<String>,
    pub difficulty: Option<String>,
    pub picture: Picture,
}

impl Json for Settings {}

/// A change to the settings.
#[derive(Debug, Clone, PartialEq)]
pub enum Setting {
    Messages(&'static str),
    Words(&'static str),
    Category(Option<String>),
    Difficulty(Option<String>),
    Picture(Picture),
    /// Whether the keys are laid out as on the language's keyboard.
    KeyboardLayout(bool),
}

impl Picture {
    pub(crate) fn control<A: Act>(self, choose: impl Fn(Self) -> A) -> Control {
        let options = [
            (Self::Snowman, say!("picture-snowman")),
            (Self::Gallows, say!("picture-gallows")),
            (Self::None, say!("picture-none")),
        ];
        Control::select(say!("menu-picture"), options, &self, choose)
    }
}

impl Context {
    /// The part that the menu has chosen.
    pub(crate) fn chosen_part(&self) -> Selection {
        let settings = self.settings();
        Selection {
            language: None,
            category: settings.category.as_ref().map(|name| name.to_lowercase()),
            difficulty: settings.difficulty.as_ref().and_then(|name| name.parse().ok()),
        }
    }

    /// What a history calls the chosen built-in list.
    pub(crate) fn built_in_name(&self) -> String {
        built_in_list(self.word_language())
    }

    pub(crate) fn settings(&self) -> Rc<Settings> {
        self.store.get_or_default(keys::SETTINGS)
    }

    pub(crate) fn has_keyboard_layout(&self) -> bool {
        *self.store.get_or_default(keys::KEYBOARD)
    }

    pub(crate) fn page_language(&self) -> &'static str {
        self.first_known(
            &self.settings().messages,
            messages::languages().map(|(code, _)| code).collect(),
        )
    }

    pub(crate) fn word_language(&self) -> &'static str {
        self.first_known(&self.settings().words, FixedList::languages().collect())
    }

    /// The chosen language, or else the first of the browser's that is known, or else English.
    fn first_known(&self, chosen: &Option<String>, known: Vec<&'static str>) -> &'static str {
        let locales = chosen.iter().chain(&self.environment.locales);
        let mut codes = locales.filter_map(|locale| Alphabet::for_language(locale)?.code());
        codes.find(|code| known.contains(code)).unwrap_or("en")
    }

    pub(crate) fn page_language_control(&self) -> Control {
        Control::select(
            say!("menu-messages"),
            messages::languages(),
            &self.page_language(),
            Setting::Messages,
        )
    }

    pub(crate) fn keyboard_control(&self) -> Control {
        let options = [(false, say!("keys-alphabet")), (true, say!("keys-keyboard"))];
        Control::select(
            say!("menu-keys"),
            options,
            &self.has_keyboard_layout(),
            Setting::KeyboardLayout,
        )
    }
}

impl Act for Setting {
    fn update(&self, cx: &mut Context) {
        let setting = self.clone();
        if let Setting::KeyboardLayout(is_on) = setting {
            return cx.store.set(keys::KEYBOARD, is_on);
        }
        cx.store.change(keys::SETTINGS, move |settings: &mut Settings| match setting.clone() {
            Setting::Messages(code) => settings.messages = Some(code.into()),
            Setting::Words(code) => {
                settings.words = Some(code.into());
                // Each language has categories of its own.
                settings.category = None;
            }
            Setting::Category(name) => settings.category = name,
            Setting::Difficulty(name) => settings.difficulty = name,
            Setting::Picture(picture) => settings.picture = picture,
            Setting::KeyboardLayout(_) => {}
        });
    }
}

pub fn difficulty_name(level: Difficulty) -> String {
    say!(&format!("difficulty-{level}"))
}
