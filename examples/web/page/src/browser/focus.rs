//! Keeping the focus somewhere useful while the view changes.

use hangman_web_model::view::{Notice, View};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{document, find};

/// The button or the text in a notice that needs the focus.
const IN_NOTICE: &str = ".notice [data-focus]";
/// What a view has marked for the focus, such as its title.
const MARKED: &str = "main [data-focus]";
/// Where the focus goes, in order of preference.
const TARGETS: [&str; 5] = [IN_NOTICE, ".answer", "main .card .form input", MARKED, ".board"];

#[derive(Default)]
pub struct Keeper {
    /// What had the focus before the last action.
    focused: Option<Element>,
    /// The address and the notice that were last drawn.
    address: Option<String>,
    notice: Notice,
}

impl Keeper {
    pub fn remember(&mut self) {
        self.focused = document().active_element();
    }

    /// Moves the focus if the view is new, if a notice needs it, or if its element has gone.
    pub fn restore(&mut self, view: &View) {
        let is_new_view = self.address.as_ref() != Some(&view.address);
        self.address = Some(view.address.clone());
        let has_new_notice = view.notice != self.notice && find(IN_NOTICE).is_some();
        self.notice = view.notice.clone();
        let has_gone = self.focused.take().is_some_and(|element| !element.is_connected());
        let is_idle_in_round = view.page.board().is_some()
            && document()
                .active_element()
                .is_none_or(|element| element.matches("body, .board") == Ok(true));
        if is_new_view || has_new_notice || has_gone || is_idle_in_round {
            for target in TARGETS {
                if focus(target) {
                    break;
                }
            }
        }
    }
}

/// Returns whether there is such an element.
pub fn focus(selector: &str) -> bool {
    let options = web_sys::FocusOptions::new();
    // A title at the top may take the focus from a button far below, and the view is to stay put.
    options.set_prevent_scroll(selector == MARKED);
    find(selector).is_some_and(|element| {
        element.unchecked_into::<HtmlElement>().focus_with_options(&options).is_ok()
    })
}
