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

const REMOVALS: [fn(&mut Tab) -> &mut Tab; 10] = [
    |tab| list(tab).press("Delete, row 1"),
    |tab| list(tab).press("Swap words and clues"),
    |tab| list(tab).press("Delete this list"),
    |tab| list(tab).press("Pets").press("Delete this homework"),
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

#[test]
fn a_step_that_another_tab_has_overtaken_is_dropped() {
    let mut tab = teacher();
    list(&mut tab).press("Delete, row 2");
    let mut other = tab.browser.open(&tab.view().address);
    other.type_into("Clue, row 1", "purrs");
    tab.press("Undo").shows("cannot be undone").shows("x|cat|purrs|\nx|hen");
}

#[test]
fn the_wall_has_one_undo_which_also_brings_back_the_game_that_was_replaced() {
    let mut tab = teacher();
    let screen = list(&mut tab).press("Play on the wall").shows("***").screen();
    assert_eq!(screen.text.matches("[Undo]").count(), 1);
    tab.press("Undo").shows("*a*");
}

#[test]
fn a_pupil_cannot_undo_what_her_teacher_did_in_the_same_tab() {
    let mut tab = teacher();
    let link = list(&mut tab).press("Pets").copy("Copy link");
    tab.go(&link).go("my-lists").lacks("Undo");
}

const EDITS: [fn(&mut Tab) -> &mut Tab; 11] = [
    |tab| list(tab).press("Add a row").press("Delete, row 1"),
    |tab| list(tab).press("Swap words and clues"),
    |tab| list(tab).type_into("Word, row 1", "ant\tsmall\nbee\tbuzzes\n"),
    |tab| list(tab).type_into("Word, row 1", "o").type_into("Word, row 1", "owl"),
    |tab| list(tab).type_into("Category, row 2", "Birds"),
    |tab| list(tab).toggle("Play, row 1"),
    |tab| list(tab).pick("Update from a file", "a.csv", list_of("cat elk")).press("Update"),
    |tab| tab.go("classes").type_into("Class name", "5b"),
    |tab| tab.add_class("5c", "Cem"),
    |tab| tab.add_results(include_str!("../samples/results-2.txt")),
    |tab| tab.restore(include_str!("../samples/backup-1.json")),
];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn undoing_all_steps_gives_back_exactly_what_was_stored(edits in vec(select(&EDITS[..]), 1..8)) {
        let mut tab = teacher().browser.open("teacher");
        let before = tab.browser.storage.contents();
        edits.iter().for_each(|edit| _ = edit(&mut tab));
        while tab.screen().text.contains("[Undo]") {
            tab.press("Undo").shows("was undone");
        }
        prop_assert_eq!(tab.browser.storage.contents(), before);
    }
}
