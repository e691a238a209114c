//! A teacher's class, as she has typed it.

use std::collections::BTreeSet;

use hangman_core::history::Work;
use serde::{Deserialize, Serialize};

use super::tidy_name;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SchoolClass {
    pub id: String,
    pub name: String,
    /// One for each line of the field, even an empty one.
    pub lines: Vec<ClassLine>,
    /// In seconds since 1970.
    pub created: i64,
}

/// A pupil. Her id stays the same while her name is corrected.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassLine {
    pub id: String,
    pub text: String,
    /// Every name under which the markbook has shown her.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub shown_as: BTreeSet<String>,
}

impl SchoolClass {
    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn pupils(&self) -> impl Iterator<Item = &ClassLine> {
        self.lines.iter().filter(|line| !Work::name_key(&line.text).is_empty())
    }

    /// Takes the field's new text. A name that stays keeps its pupil, wherever it now stands. If just
    /// one name has gone and one has come, that is a correction. Others get an id made from `new_id`.
    pub fn set_text(&mut self, text: &str, new_id: &str) {
        let mut gone: Vec<ClassLine> = self.pupils().cloned().collect();
        let mut come = Vec::new();
        self.lines.clear();
        for (index, text) in text.split('\n').enumerate() {
            let key = Work::name_key(text);
            let line = match gone.iter().position(|line| Work::name_key(&line.text) == key) {
                Some(position) => gone.remove(position),
                None => {
                    come.extend((!key.is_empty()).then_some(index));
                    ClassLine { id: format!("{new_id}-{index}"), ..ClassLine::default() }
                }
            };
            self.lines.push(ClassLine { text: text.into(), ..line });
        }
        if let ([before], &[index]) = (&gone[..], &come[..]) {
            self.lines[index] =
                ClassLine { text: self.lines[index].text.clone(), ..before.clone() };
        }
    }
}

impl ClassLine {
    /// Cells that were copied from a spreadsheet are joined.
    pub fn name(&self) -> String {
        tidy_name(&self.text)
    }
}
