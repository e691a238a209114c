//! The Fluent files, and looking a message up.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use hangman_core::{Alphabet, printable};

/// Each language's code and its file, English first.
const FILES: &[(&str, &str)] = &[("en", include_str!("en.ftl"))];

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

    pub fn all() -> impl Iterator<Item = Self> {
        FILES.iter().copied().map(Self::from_file)
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    fn from_file((code, text): (&'static str, &str)) -> Self {
        let mut bundle = FluentBundle::new(Vec::from_iter(code.parse().ok()));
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
