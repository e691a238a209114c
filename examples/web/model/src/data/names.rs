//! Names and titles, cut to the length that they have in handed-in work.

use hangman_core::history::Work;

/// A name without spaces around it, cut to its limit.
pub fn clipped_name(name: &str) -> String {
    name.trim().chars().take(Work::MAX_NAME_LENGTH).collect()
}

/// A typed name, cut to its limit and with a single space between its words.
pub fn tidy_name(typed: &str) -> String {
    let words: Vec<&str> = typed.split_whitespace().collect();
    clipped_name(&words.join(" "))
}

/// A title, cut to its limit.
pub fn clipped_title(title: &str) -> String {
    title.chars().take(Work::MAX_TITLE_LENGTH).collect()
}
