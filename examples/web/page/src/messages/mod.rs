//! The page's text: the command's Fluent files, and the page's own for what only it says.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use hangman_core::Alphabet;

use crate::browser;

/// A language's code, its name for itself, and its two files.
macro_rules! language {
    ($code:literal, $name:literal) => {
        (
            $code,
            $name,
            [
                include_str!(concat!("../../../../../hangman-cli/src/messages/", $code, ".ftl")),
                include_str!(concat!($code, ".ftl")),
            ],
        )
    };
}

static LANGUAGES: [(&str, &str, [&str; 2]); 5] = [
    language!("en", "English"),
    language!("de", "Deutsch"),
    language!("fr", "Français"),
    language!("es", "Español"),
    language!("tr", "Türkçe"),
];

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::default();
}

/// A message by its id, with its variables: `say!("tries-left", count = 3)`.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::format($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// The code of each language, and its name for itself.
pub fn languages() -> impl Iterator<Item = (&'static str, String)> {
    LANGUAGES.iter().map(|&(code, name, _)| (code, name.into()))
}

pub fn set_language(code: &str) {
    let (code, _, files) = LANGUAGES.iter().find(|own| own.0 == code).unwrap_or(&LANGUAGES[0]);
    let mut bundle = FluentBundle::new(Vec::from_iter(code.parse().ok()));
    // Isolation marks would get into the clipboard and the workbook.
    bundle.set_use_isolating(false);
    for file in files {
        // Tests show that no file has a fault.
        let resource = FluentResource::try_new(file.to_string()).unwrap_or_else(|(read, _)| read);
        bundle.add_resource_overriding(resource);
    }
    BUNDLE.set(bundle);
    if let Some(root) = browser::document().document_element() {
        _ = root.set_attribute("lang", code);
    }
}

pub fn format(id: &str, variables: Vec<(&str, FluentValue<'_>)>) -> String {
    let variables = FluentArgs::from_iter(variables);
    BUNDLE.with_borrow(|bundle| match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into(),
        None => id.into(),
    })
}

/// The name of an alphabet's language.
pub fn language_of(alphabet: &Alphabet) -> String {
    say!("language", code = alphabet.code().unwrap_or_default())
}

/// `2, 4 and 6`
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match items.split_last() {
        Some((last, others @ [_, ..])) => say!("list", others = others.join(", "), last = last),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests;
