//! The built-in lists, and their parts.

use std::fmt;
use std::rc::Rc;

use hangman_core::history::{Course, built_in_alphabet, built_in_list, each_filter};
use hangman_core::{Rules, WordSource};
use hangman_wordsource::{Difficulty, Filter, FixedList, Options};

use super::Cache;

/// The words of a built-in list that have a category and a difficulty. `None` stands for any.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Selection {
    /// The code of the list's language, unless it is the one that the menu has chosen.
    pub language: Option<&'static str>,
    /// In lower case.
    pub category: Option<String>,
    pub difficulty: Option<Difficulty>,
}

impl Selection {
    /// The inverse of `to_string`.
    pub fn parse(text: &str) -> Self {
        let (language, text) = text.split_once(':').unwrap_or(("", text));
        let (category, difficulty) = text.split_once(',').unwrap_or((text, ""));
        Self {
            language: FixedList::languages().find(|&code| code == language),
            category: Some(category.to_lowercase()).filter(|name| !name.is_empty()),
            difficulty: difficulty.parse().ok(),
        }
    }

    /// The inverse of [`filters`](Self::filters).
    pub fn of_filters(filters: &str) -> Self {
        let value = |wanted| {
            each_filter(filters).find(|(option, _)| *option == wanted).map(|(_, value)| value)
        };
        Self {
            language: None,
            category: value("category").map(String::from),
            difficulty: value("difficulty").and_then(|name| name.parse().ok()),
        }
    }

    /// The part of a built-in list that a history calls by this name and these filters.
    pub fn of_list(list: &str, filters: &str) -> Option<Self> {
        Some(Self { language: built_in_alphabet(list)?.code(), ..Self::of_filters(filters) })
    }

    /// Its words in a language's list. `None` if it has none.
    pub fn words(&self, code: &'static str) -> Option<FixedList> {
        thread_local!(static LAST: Cache<(&'static str, Selection), Option<FixedList>> = Cache::default());
        if self.category.is_none() && self.difficulty.is_none() {
            return Some(built_in_words(code));
        }
        let mut filter = Filter::default();
        filter.category = self.category.clone();
        filter.difficulty = self.difficulty;
        LAST.with(|last| {
            last.get((code, self.clone()), || built_in_words(code).filtered(&filter).ok())
        })
    }

    /// The course of those words.
    pub fn course(&self, code: &'static str) -> Option<Rc<Course>> {
        thread_local!(static LAST: Cache<(&'static str, Selection), Option<Rc<Course>>> = Cache::default());
        let make = || {
            let words = self.words(code)?;
            let course =
                Course::new(built_in_list(code), words.entries(), Rules::new(words.alphabet()));
            Some(course.ok()?.with_filters(self.filters()).into())
        };
        LAST.with(|last| last.get((code, self.clone()), make))
    }

    /// As the command's options, which is how a history has it.
    pub fn filters(&self) -> String {
        let category = self.category.as_ref().map(|name| format!("--category {name}"));
        let difficulty = self.difficulty.map(|level| format!("--difficulty {level}"));
        category.into_iter().chain(difficulty).collect::<Vec<_>>().join(" ")
    }
}

/// `music`, or `en:music,easy`.
impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.language.map_or(Ok(()), |code| write!(f, "{code}:"))?;
        f.write_str(self.category.as_deref().unwrap_or_default())?;
        self.difficulty.map_or(Ok(()), |level| write!(f, ",{level}"))
    }
}

/// The built-in list of a language.
pub fn built_in_words(code: &'static str) -> FixedList {
    thread_local!(static LAST: Cache<&'static str, FixedList> = Cache::default());
    let read = || FixedList::in_language(code, &Options::default()).unwrap_or_default();
    LAST.with(|last| last.get(code, read))
}
