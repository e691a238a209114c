//! Choices that change nothing until they are confirmed. Only this tab has them.

use std::collections::BTreeMap;

use std::rc::Rc;

use super::{Act, Context, Control};
use crate::store::{Json, keys};

/// The key of the chosen option, by the key of its question.
pub type Answered = BTreeMap<String, String>;

impl Json for Answered {}

#[derive(Debug, PartialEq)]
struct Choose {
    question: String,
    option: String,
}

impl Act for Choose {
    fn update(&self, cx: &mut Context) {
        cx.choose(&self.question, &self.option);
    }
}

impl Context {
    pub(crate) fn choices(&self) -> Rc<Answered> {
        self.tab_store.get_or_default(keys::CHOICES)
    }

    pub(crate) fn choose(&mut self, question: &str, option: &str) {
        let choice = (question.to_owned(), option.to_owned());
        self.tab_store
            .change(keys::CHOICES, move |all: &mut Answered| all.extend([choice.clone()]));
    }

    pub(crate) fn forget_choices(&mut self) {
        self.tab_store.remove::<Answered>(keys::CHOICES);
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
