//! A teacher's or a learner's lists: the table in which she edits one, and its settings.

mod editing;
mod view;

use self::editing::{Edit, edit_list};
pub use self::view::{list_page, overview};
use crate::data::Role;
use crate::ui::{Act, Context, TypeInto};

#[derive(Debug, Clone, PartialEq)]
enum Action {
    /// Change the list with this id.
    Edit(String, Edit),
}

/// A text of the list with this id.
#[derive(Debug, Clone, PartialEq)]
enum Text {
    Title(String),
    /// The letters of its language.
    Letters(String),
    /// A cell, by the id of its row.
    Cell(String, u32, Role),
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        let Self::Edit(id, edit) = self;
        edit_list(cx, id, edit.clone());
    }
}

impl TypeInto for Text {
    fn type_into(&self, cx: &mut Context, text: String) {
        match self {
            Self::Title(id) => edit_list(cx, id, Edit::SetTitle(text)),
            Self::Letters(id) => edit_list(cx, id, Edit::SetLetters(text)),
            Self::Cell(id, row, role) => edit_list(cx, id, Edit::SetCell(*row, *role, text)),
        }
    }
}
