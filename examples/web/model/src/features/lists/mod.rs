//! A teacher's or a learner's lists: the table in which she edits one, and its settings.

mod editing;
mod typing;
mod view;

use self::editing::{Edit, edit_list};
pub use self::view::{list_page, overview};
use crate::ui::{Act, Context};

#[derive(Debug, Clone, PartialEq)]
enum Action {
    /// Change the list with this id.
    Edit(String, Edit),
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        let Self::Edit(id, edit) = self;
        edit_list(cx, id, edit.clone());
    }
}
