//! The page's text: what it shares with the command, and its own Fluent files for the rest.

use std::cell::RefCell;
use std::rc::Rc;

use hangman_messages::Messages;

/// The page's own file for each language, English first.
const FILES: [(&str, &str); 5] = [
    ("en", include_str!("en.ftl")),
    ("de", include_str!("de.ftl")),
    ("fr", include_str!("fr.ftl")),
    ("es", include_str!("es.ftl")),
    ("tr", include_str!("tr.ftl")),
];

thread_local! {
    static CURRENT: RefCell<Option<Rc<Messages>>> = const { RefCell::new(None) };
}

/// A message in the page's language, by its id and variables: `say!("tries-left", count = 3)`.
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::current().format($id, &[$((stringify!($name), $value.into())),*])
    };
}

/// The messages in the page's language.
pub fn current() -> Rc<Messages> {
    CURRENT.with_borrow(Option::clone).unwrap_or_default()
}

/// The code of each language, and its name for itself.
pub(crate) fn languages() -> impl Iterator<Item = (&'static str, String)> {
    Messages::LANGUAGES.into_iter().map(|(code, name, _)| (code, name.into()))
}

pub(crate) fn set_language(code: &str) {
    if CURRENT.with_borrow(|current| current.as_ref().is_none_or(|loaded| loaded.code() != code)) {
        let (code, file) = FILES.into_iter().find(|file| file.0 == code).unwrap_or(FILES[0]);
        CURRENT.set(Messages::for_locale(code).map(|shared| shared.with_file(file).into()));
    }
}

#[cfg(test)]
mod tests;
