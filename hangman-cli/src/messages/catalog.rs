//! The Fluent files, and looking a message up.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use hangman_core::{Alphabet, printable};

/// Each language's code and its file, English first.
const FILES: &[(&str, &str)] = &[
    ("en", include_str!("en.ftl")),
    ("de", include_str!("de.ftl")),
    ("fr", include_str!("fr.ftl")),
    ("es", include_str!("es.ftl")),
    ("tr", include_str!("tr.ftl")),
];

/// The messages of one language.
pub struct Messages {
    code: &'static str,
    bundle: FluentBundle<FluentResource>,
}

/// A message by its id, with its variables: `say!(messages, "tries-left", count = 3)`.
macro_rules! say {
    ($messages:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $messages.format($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

impl Messages {
    pub fn english() -> Self {
        Self::from_file(FILES[0])
    }

    /// By a code or a locale, such as `de` or `de_DE.UTF-8`.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let code = Alphabet::for_language(locale)?.code()?;
        FILES.iter().find(|file| file.0 == code).copied().map(Self::from_file)
    }

    pub fn codes() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|file| file.0)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        FILES.iter().copied().map(Self::from_file)
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    fn from_file((code, text): (&'static str, &str)) -> Self {
        let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
        // Isolation marks would show up as boxes or spaces in many terminals.
        bundle.set_use_isolating(false);
        // Tests show that no file has a fault.
        bundle.add_resource_overriding(
            FluentResource::try_new(text.into()).unwrap_or_else(|(read, _)| read),
        );
        Self { code, bundle }
    }

    /// The text is safe to print, whatever the variables hold.
    pub fn format(&self, id: &str, variables: Vec<(&str, FluentValue<'_>)>) -> String {
        printable(&self.resolve(id, &FluentArgs::from_iter(variables))).into()
    }

    /// A message of several lines and no variables.
    pub fn lines(&self, id: &str) -> Vec<String> {
        self.resolve(id, &FluentArgs::new()).lines().map(String::from).collect()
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::messages::variables::variables;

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
    fn every_file_has_every_message_with_the_same_variables() {
        for (code, file) in FILES {
            assert!(FluentResource::try_new(file.to_string()).is_ok(), "{code}");
            assert_eq!(variables(file), variables(FILES[0].1), "{code}");
        }
    }

    #[test]
    fn the_code_says_every_message_and_no_other() {
        let source = source_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let messages = variables(FILES[0].1);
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
        for text in Messages::all() {
            let names: BTreeSet<_> = Alphabet::built_in().map(|row| text.language(&row)).collect();
            assert_eq!(names.len(), Alphabet::built_in().count());
            assert!(!names.contains(&text.language(&Alphabet::new("ab").unwrap())));
        }
    }
}
