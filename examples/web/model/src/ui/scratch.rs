//! Text fields whose text is stored only until it is used, such as a name or pasted rows.

use std::fmt::Debug;

use super::{Context, Control, TypeInto};
use crate::store::{Store, keys};

/// Such a field. Its name is a part of its key in the storage, and so must not change.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scratch {
    /// All tabs show its text.
    Shared(&'static str),
    /// Only this tab has its text, which the next person at the device must not see.
    Private(&'static str),
}

impl Scratch {
    pub fn text(self, cx: &Context) -> String {
        let store = if matches!(self, Self::Shared(_)) { &cx.store } else { &cx.tab_store };
        store.get_or_default::<String>(&self.key()).to_string()
    }

    pub fn clear(self, cx: &mut Context) {
        self.store(cx).remove::<String>(&self.key());
    }

    pub fn line(self, cx: &Context, label: String) -> Control {
        Control::line(label, self, self.text(cx))
    }

    pub fn area(self, cx: &Context, label: String) -> Control {
        Control::area(label, self, self.text(cx))
    }

    fn store(self, cx: &mut Context) -> &mut Store {
        if matches!(self, Self::Shared(_)) { &mut cx.store } else { &mut cx.tab_store }
    }

    fn key(self) -> String {
        let (Self::Shared(name) | Self::Private(name)) = self;
        format!("{}{name}", keys::TYPED)
    }
}

impl TypeInto for Scratch {
    fn type_into(&self, cx: &mut Context, text: String) {
        self.store(cx).set(&self.key(), text);
    }
}
