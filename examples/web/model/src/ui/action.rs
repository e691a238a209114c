//! Everything that can happen on the page, and everything that it can ask of the browser.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Comparable, Context, File, FileUse, Move, Route, Shared};

/// Something that the user or the browser has done.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// Open another view.
    Go(Route),
    /// The part of the address after `#` has changed, as it does with the Back button.
    FollowAddress(String),
    /// Time has passed, or another tab has stored something.
    Refresh,
    /// The device can speak these languages without a network.
    VoicesFound(Vec<String>),
    /// Make a move in the round that shows.
    Play(Move),
    /// Try each letter that a key or an input method has typed.
    TypeLetters(String),
    /// Continue after a round that is over.
    NextWord,
    /// Open the field for the whole word, or close it.
    ShowWordField(bool),
    /// The field for the whole word now holds this text.
    TypeGuess(String),
    /// Another field now holds this text.
    Type(Field, String),
    /// Files were picked or dropped.
    Pick(FileUse, Vec<File>),
    /// Close the notice.
    Dismiss,
    /// Have an effect, and change nothing.
    Do(Effect),
    /// The browser has tried to copy a text.
    Copied {
        /// The text, to show for copying by hand.
        text: String,
        /// Whether it reached the clipboard.
        succeeded: bool,
    },
    /// Something that one of the features offers.
    OfFeature(Shared<dyn Act>),
}

/// An action of a feature. The view holds it without knowing the feature.
pub trait Act: Comparable {
    /// Takes the action. What is to follow goes into the context's reply.
    fn update(&self, cx: &mut Context);
}

/// A text field of a feature.
pub trait TypeInto: Comparable {
    /// Stores the text that the field now holds.
    fn type_into(&self, cx: &mut Context, text: String);

    /// Whether that takes longer than a key may. The text then waits for the next pause.
    fn is_slow(&self, _text: &str) -> bool {
        false
    }
}

/// The texts that wait for that pause, each with its field.
pub type Typed = Rc<RefCell<Vec<(Field, String)>>>;

/// A place where text is typed.
pub type Field = Shared<dyn TypeInto>;

impl<T: Act> From<T> for Action {
    fn from(action: T) -> Self {
        Self::OfFeature(Shared(Rc::new(action)))
    }
}

impl From<Effect> for Action {
    fn from(effect: Effect) -> Self {
        Self::Do(effect)
    }
}

impl From<Route> for Action {
    fn from(route: Route) -> Self {
        Self::Go(route)
    }
}

/// Something that only the browser can do.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Add this address to the browser's history.
    PushAddress(String),
    /// Put this address in place of the current one.
    ReplaceAddress(String),
    /// Ask the browser not to erase the storage when it is short of room.
    AskForLastingStorage,
    /// Offer a file for download.
    Save {
        /// A name that every system accepts.
        name: String,
        /// The content.
        bytes: Vec<u8>,
    },
    /// Copy this text, and answer with [`Action::Copied`].
    Copy(String),
    /// Open the share sheet with this text, or copy it if there is none.
    Share(String),
    /// Speak a word.
    Speak {
        /// The word.
        text: String,
        /// The code of its language.
        language: &'static str,
    },
    /// Enter or leave full screen.
    FullScreen(bool),
    /// Switch between the two.
    ToggleFullScreen,
    /// Send [`Action::Refresh`] once this has not been asked for during a second.
    RefreshAfterPause,
    /// Open the print dialog.
    Print,
}

impl Effect {
    /// Saves a file that is named after a user's text.
    pub(crate) fn save(title: &str, extension: &str, bytes: impl Into<Vec<u8>>) -> Self {
        /// File systems allow a name 255 bytes, and a character may take four.
        const MAX_NAME_LENGTH: usize = 60;
        let is_forbidden = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        let short: String = title.chars().take(MAX_NAME_LENGTH).collect();
        let name = match short.replace(is_forbidden, "_").trim_matches(['.', ' ']) {
            "" => format!("Hangman.{extension}"),
            name => format!("{name}.{extension}"),
        };
        Self::Save { name, bytes: bytes.into() }
    }
}
