//! The command's messages.

use std::ops::Deref;

pub use hangman_messages::say;

/// The messages that the page has too, with methods for what only the command says.
pub struct Messages(hangman_messages::Messages);

impl Messages {
    pub fn english() -> Self {
        Self(hangman_messages::Messages::default())
    }

    /// By a code or a locale, such as `de` or `de_DE.UTF-8`.
    pub fn for_locale(locale: &str) -> Option<Self> {
        hangman_messages::Messages::for_locale(locale).map(Self)
    }

    /// The code of each language, and its name for itself.
    pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
        hangman_messages::Messages::LANGUAGES.into_iter().map(|(code, name, _)| (code, name))
    }

    pub fn codes() -> impl Iterator<Item = &'static str> {
        Self::languages().map(|(code, _)| code)
    }
}

impl Deref for Messages {
    type Target = hangman_messages::Messages;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use hangman_messages::{Messages, variables};

    fn source_in(folder: &Path) -> String {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let text = |path: std::path::PathBuf| match path.extension() {
            None => source_in(&path),
            Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
            Some(_) => String::new(),
        };
        paths.map(text).collect()
    }

    #[test]
    fn the_code_says_every_message_and_no_other() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        let source = source_in(&folder.join("src")) + &source_in(&folder.join("messages/src"));
        let messages = variables(Messages::LANGUAGES[0].2);
        // The second argument of each call of the macro, where that is a literal.
        let calls = source.split(concat!("say", "!(")).skip(1);
        let said: BTreeSet<_> = calls
            .filter_map(|call| {
                call.split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next()
            })
            .collect();
        said.iter().for_each(|id| assert!(messages.contains_key(id), "there is no message {id}"));
        // An id that is passed on in a variable needs a hyphen, to tell it from any other text.
        for id in messages.keys() {
            let is_passed_on = id.contains('-') && source.contains(&format!("\"{id}\""));
            assert!(said.contains(id) || is_passed_on, "{id} is not used");
        }
    }
}
