//! The languages that the user prefers.

use std::env;

/// The user's locales, the favourite first, by the rules of gettext: `LANGUAGE` lists languages to
/// try before the locale's own, and counts for nothing in the locale `C`.
pub fn preferred() -> Vec<String> {
    let value = |name| env::var(name).ok().filter(|value| !value.is_empty());
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(value).as_deref() {
        None => sys_locale::get_locales().collect(),
        Some("C" | "POSIX") => Vec::new(),
        Some(locale) => {
            let languages = value("LANGUAGE").unwrap_or_default();
            languages.split(':').chain([locale]).map(String::from).collect()
        }
    }
}
