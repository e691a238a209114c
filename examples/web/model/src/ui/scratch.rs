//! Text fields whose text is kept only until it is used, such as a name or a pasted chat. Only this
//! tab has it, so neither the next person at the device nor a backup gets it.

use std::fmt::{Debug, Display};

use super::{Context, Control, TypeInto};
use crate::store::keys;

/// Such a field. Its name is a part of its key in the storage, and so must not change.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scratch<Name = &'static str>(pub Name);

impl<Name: Display + Debug + Clone + PartialEq + 'static> Scratch<Name> {
    pub fn text(&self, cx: &Context) -> String {
        cx.tab_store.get_or_default::<String>(&self.key()).to_string()
    }

    pub fn clear(&self, cx: &mut Context) {
        cx.tab_store.remove::<String>(&self.key());
    }

    pub fn line(&self, cx: &Context, label: String) -> Control {
        Control::line(label, self.clone(), self.text(cx))
    }

    pub fn area(&self, cx: &Context, label: String) -> Control {
        Control::area(label, self.clone(), self.text(cx))
    }

    fn key(&self) -> String {
        format!("{}{}", keys::TYPED, self.0)
    }
}

impl<Name: Display + Debug + Clone + PartialEq + 'static> TypeInto for Scratch<Name> {
    fn type_into(&self, cx: &mut Context, text: String) {
        cx.tab_store.set(&self.key(), text);
    }
}
