//! Reading the value of an option.

use std::ffi::OsStr;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use hangman_core::{Alphabet, Rules};
use hangman_wordsource::ParseError;
use jiff::civil::Date;

use crate::messages::Messages;

pub fn tries(text: &str) -> anyhow::Result<usize> {
    Ok(Rules::default().with_tries(text.parse()?)?.tries())
}

pub fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse().map(NonZeroUsize::get).map_err(|_| "it must be a whole number, 1 or more")
}

pub fn date(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text)
        .map_err(|_| "write a date as 2027-03-01; a word file goes before --daily")
}

/// Takes any locale of some languages, and offers their codes to a shell.
#[derive(Clone)]
pub struct Code {
    codes: Vec<&'static str>,
    /// What else can be done about a language that is not among them.
    advice: &'static str,
}

impl Code {
    pub fn of_alphabet() -> Self {
        let codes = Alphabet::built_in().filter_map(|alphabet| alphabet.code()).collect();
        Self { codes, advice: ", or write the letters out with --alphabet" }
    }

    pub fn of_messages() -> Self {
        Self { codes: Messages::codes().collect(), advice: "" }
    }
}

impl TypedValueParser for Code {
    type Value = &'static str;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<&'static str, clap::Error> {
        let Self { codes, advice } = self.clone();
        let parse = move |locale: &str| {
            let code = Alphabet::for_language(locale).and_then(|alphabet| alphabet.code());
            code.filter(|code| codes.contains(code))
                .ok_or_else(|| format!("choose from {}{advice}", codes.join(", ")))
        };
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.codes.iter().map(|&code| PossibleValue::new(code))))
    }
}

/// A choice among a library's values, which help, errors and completions can list.
pub fn one_of<T>(choices: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Display + FromStr<Err = ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.iter().map(T::to_string)).try_map(|name| name.parse())
}
