//! The Fluent files, and looking a message up.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use hangman_core::{Alphabet, printable};

/// The messages of one language.
pub struct Messages {
    code: &'static str,
    bundle: FluentBundle<FluentResource>,
}

/// A message by its id, with its variables: `say!(messages, "tries-left", count = 3)`.
#[macro_export]
macro_rules! say {
    ($messages:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $messages.format($id, &[$((stringify!($name), $value.into())),*])
    };
}

impl Messages {
    /// Each language's code, its name for itself and its file, English first.
    pub const LANGUAGES: [(&str, &str, &str); 5] = [
        ("en", "English", include_str!("en.ftl")),
        ("de", "Deutsch", include_str!("de.ftl")),
        ("fr", "Français", include_str!("fr.ftl")),
        ("es", "Español", include_str!("es.ftl")),
        ("tr", "Türkçe", include_str!("tr.ftl")),
    ];

    /// By a code or a locale, such as `de` or `de_DE.UTF-8`.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let wanted = Alphabet::for_language(locale)?.code()?;
        let (code, _, file) = Self::LANGUAGES.into_iter().find(|row| row.0 == wanted)?;
        let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
        // Isolation marks would show up as boxes in many terminals, and get into the clipboard.
        bundle.set_use_isolating(false);
        Some(Self { code, bundle }.with_file(file))
    }

    /// Adds the messages of one more file. Tests must show that it has no fault.
    #[must_use]
    pub fn with_file(mut self, file: &str) -> Self {
        let resource = FluentResource::try_new(file.into()).unwrap_or_else(|(read, _)| read);
        self.bundle.add_resource_overriding(resource);
        self
    }

    /// The code of its language.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// What [`say!`] calls. The text is safe to print, whatever the variables hold.
    pub fn format(&self, id: &str, variables: &[(&str, FluentValue<'_>)]) -> String {
        printable(&self.resolve(id, &variables.iter().cloned().collect())).into()
    }

    /// A message of several lines and no variables.
    pub fn lines(&self, id: &str) -> Vec<String> {
        self.resolve(id, &FluentArgs::new()).lines().map(String::from).collect()
    }

    /// The name of an alphabet's language.
    pub fn language(&self, alphabet: &Alphabet) -> String {
        say!(self, "language", code = alphabet.code().unwrap_or_default())
    }

    fn resolve(&self, id: &str, variables: &FluentArgs<'_>) -> String {
        match self.bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.bundle.format_pattern(pattern, Some(variables), &mut Vec::new()).into()
            }
            None => id.into(),
        }
    }
}

/// English.
impl Default for Messages {
    fn default() -> Self {
        Self::for_locale("en").expect("English is built in")
    }
}

impl fmt::Debug for Messages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Messages({})", self.code)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::variables;

    #[test]
    fn every_file_has_every_message_with_the_same_variables() {
        for (code, _, file) in Messages::LANGUAGES {
            assert!(FluentResource::try_new(file.to_string()).is_ok(), "{code}");
            assert_eq!(variables(file), variables(Messages::LANGUAGES[0].2), "{code}");
        }
    }

    #[test]
    fn plurals_follow_the_language_and_no_isolation_mark_is_written() {
        let fitting = |code, count: usize| {
            say!(Messages::for_locale(code).unwrap(), "words-fit", count = count)
        };
        assert_eq!([fitting("en", 0), fitting("en", 1)], ["0 words fit.", "1 word fits."]);
        assert_eq!(
            [fitting("fr_CA.UTF-8", 0), fitting("fr", 2)],
            ["0 mot convient.", "2 mots conviennent."]
        );
    }

    #[test]
    fn every_alphabet_has_a_name_in_every_language() {
        for (code, ..) in Messages::LANGUAGES {
            let text = Messages::for_locale(code).unwrap();
            let names: BTreeSet<_> = Alphabet::built_in().map(|row| text.language(&row)).collect();
            assert_eq!(names.len(), Alphabet::built_in().count());
            assert!(!names.contains(&text.language(&Alphabet::new("ab").unwrap())));
        }
    }
}
