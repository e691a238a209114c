//! Whatever removes or replaces something can be undone.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::browser::{Browser, Tab, list_of};
use crate::laws::config;

/// A teacher's tab, with a list, a homework, a class, two results and a game on the wall.
fn teacher() -> Tab {
    let school = Browser::new();
    let mut tab = school.add_homework("Pets.csv", &list_of("cat dog hen"));
    let link = tab.copy("Copy link");
    tab.back().press("Play on the wall").guess("a").add_class("5a", "Ada\nBen");
    for name in ["Ada", "Ben"] {
        tab.add_results(&school.other_device().sign_in(&link, name).play("02").hand_in());
    }
    tab.confirm();
    tab
}

fn list(tab: &mut Tab) -> &mut Tab {
    tab.go("teacher").press("Pets")
}

const REMOVALS: [fn(&mut Tab) -> &mut Tab; 11] = [
    |tab| list(tab).press("Delete, row 1"),
    |tab| list(tab).press("Swap words and clues"),
    |tab| list(tab).press("Delete this list"),
    |tab| list(tab).press("Pets").press("Delete this homework"),
    |tab| list(tab).press("Play on the wall"),
    |tab| tab.go("teacher").press("Discard it"),
    |tab| tab.go("classes").press("Delete this class"),
    |tab| tab.go("classes").press("Remove"),
    |tab| tab.open_cell("Pets", "Ada").press("Remove this result"),
    |tab| tab.open_cell("", "Ben").press("Remove these results"),
    |tab| tab.open_cell("Pets", "").press("Remove this homework"),
];

#[test]
fn undo_restores_exactly_what_was_there_even_after_a_reload() {
    let mut tab = teacher();
    let before = tab.browser.storage.contents();
    for remove in REMOVALS {
        assert_ne!(remove(&mut tab).browser.storage.contents(), before);
        assert_eq!(tab.reload().press("Undo").browser.storage.contents(), before);
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn several_steps_are_undone_one_by_one(
        labels in vec(select(&["Delete, row 1", "Delete, row 2", "Swap words and clues"][..]), 1..6),
    ) {
        let mut tab = Browser::new().add_list("Pets.csv", &list_of("ant bee cat dog elk fox"));
        let mut states = Vec::new();
        for label in labels {
            states.push(tab.browser.storage.contents());
            tab.press(label);
        }
        while let Some(state) = states.pop() {
            prop_assert_eq!(tab.press("Undo").browser.storage.contents(), state);
        }
    }
}
