//! Reading an option's value from its name.

use std::fmt::Display;

/// A text is not the name of a format, a difficulty or a column. The message says what is.
#[derive(Debug, Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);

/// The one of `choices` that is written as `text`, in any case.
pub(crate) fn one_of<T: Copy + Display>(choices: &[T], text: &str) -> Result<T, ParseError> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|name| name.eq_ignore_ascii_case(text)) {
        Some(nth) => Ok(choices[nth]),
        None => Err(ParseError(format!("choose from {}", names.join(", ")))),
    }
}
