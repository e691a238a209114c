//! Choices that change nothing until they are confirmed. Only this tab has them.

use std::collections::BTreeMap;

use super::{Act, Context, Control};
use crate::store::{Json, keys};

/// The key of the chosen option, by the key of its question.
type Choices = BTreeMap<String, String>;

impl Json for Choices {}

#[derive(Debug, PartialEq)]
struct Choose {
    question: String,
    option: String,
}

impl Act for Choose {
    fn update(&self, cx: &mut Context) {
        let choice = (self.question.clone(), self.option.clone());
        cx.tab_store.change(keys::CHOICES, move |all: &mut Choices| all.extend([choice.clone()]));
    }
}

impl Context {
    /// The key of the option that was chosen for a question, or else the suggested one.
    pub(crate) fn choice(&self, question: &str, suggested: &str) -> String {
        let choices = self.tab_store.get_or_default::<Choices>(keys::CHOICES);
        choices.get(question).map_or(suggested, |option| option).into()
    }

    pub(crate) fn forget_choices(&mut self) {
        self.tab_store.remove::<Choices>(keys::CHOICES);
    }
}

impl Control {
    /// A question with options, each with its key and its name.
    pub(crate) fn question(
        label: String,
        question: &str,
        options: Vec<(String, String)>,
        chosen: &String,
    ) -> Self {
        Self::select(label, options, chosen, |option| Choose { question: question.into(), option })
    }
}
