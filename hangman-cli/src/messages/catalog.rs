//! The Fluent files, and looking a message up.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use hangman_core::printable;

/// Each language's code and its file, English first.
const FILES: &[(&str, &str)] = &[("en", include_str!("en.ftl"))];

/// The messages of one language.
pub struct Messages {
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

    fn from_file((code, text): (&str, &str)) -> Self {
        let mut bundle = FluentBundle::new(Vec::from_iter(code.parse().ok()));
        // Isolation marks would show up as boxes or spaces in many terminals.
        bundle.set_use_isolating(false);
        // Tests show that no file has a fault.
        bundle.add_resource_overriding(
            FluentResource::try_new(text.into()).unwrap_or_else(|(read, _)| read),
        );
        Self { bundle }
    }

    /// The text is safe to print, whatever the variables hold.
    pub fn format(&self, id: &str, variables: Vec<(&str, FluentValue<'_>)>) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let variables = FluentArgs::from_iter(variables);
        printable(&self.bundle.format_pattern(pattern, Some(&variables), &mut Vec::new())).into()
    }
}
