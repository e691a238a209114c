//! What releases have stored and sent opens whole.

use std::collections::BTreeMap;

use hangman_web_model::{Picture, Storage};

use crate::browser::Browser;

const CODE: &str = include_str!("../samples/homework-1.txt");

/// A browser that holds what a sample does.
fn browser_with(sample: &str) -> Browser {
    let browser = Browser::new();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(sample).unwrap() {
        browser.storage.set(key.strip_prefix("hangman/").unwrap(), &text);
    }
    browser
}

#[test]
fn what_version_0_3_has_stored_opens_whole_and_its_keys_stay_untouched() {
    let browser = browser_with(include_str!("../samples/storage-1.json"));
    let before = browser.storage.contents();

    let mut tab = browser.open("");
    assert_eq!((tab.board().picture, &*tab.board().view.missed_letters), (Picture::Gallows, "q"));
    tab.guess("fence").press("Statistics").shows("Games|2");

    tab.go("teacher").press("week3").shows("Team 1: Owls").shows("Word language: Spanish");
    tab.shows("x|el perro|dog|Animals\n-|la jirafa|giraffe|Animals\nx|el pájaro|a bird|Animals");
    tab.type_into("Title", "Week 3").reload().shows("4 words will be played.");

    tab.go(&format!("list={CODE}")).press("Ada").shows("Lesson|1 of 5").press("Lesson");
    assert_eq!(tab.board().view.used_letters, "a");
    tab.guess("la jirafa").shows("2 of 5");

    let after = browser.storage.contents();
    for (key, text) in before {
        assert!(after[&key] == text || key == "history" && after[&key].starts_with(&text), "{key}");
    }
}

#[test]
fn older_lists_keep_their_unticked_sheets_and_their_swapped_sides() {
    let mut tab = browser_with(include_str!("../samples/lists-1.json")).open("teacher");
    tab.press("week3").shows("-|el perro|dog|Animals").shows("2 words will be played.");
    tab.toggle("Animals").shows("5 words will be played.");
    tab.go("teacher").press("reversed").shows("x|dog|Hund|\nx|cat|Katze|\nx|the hedgehog|Igel|");
}

#[test]
fn a_pupil_keeps_her_progress_when_an_older_list_is_sent_again_with_an_id() {
    let browser = browser_with(include_str!("../samples/storage-1.json"));
    let link = browser.open("teacher").press("week3").press("week3").copy("Copy link");
    browser.open(&link).press("Ada").shows("Lesson|1 of 4");
}

#[test]
fn new_homework_with_the_title_and_words_of_an_older_list_starts_afresh() {
    let browser = browser_with(include_str!("../samples/storage-1.json"));
    let mut teacher = browser.open("teacher");
    teacher.press("week3").press("Set homework").type_into("Title", "week3");
    browser.open(&teacher.copy("Copy link")).shows("week3").lacks("[Ada]");
}

/// The backup holds a value of each kind that version 0.4 stores.
#[test]
fn what_version_0_4_has_stored_opens_whole() {
    let mut tab = Browser::new().open("teacher");
    tab.restore(include_str!("../samples/backup-1.json"));
    tab.press("Week 3").shows("x|cat|not tac|\nx|dog|not god|\n-|hen|not neh|");
    tab.shows("Let pupils look at the words first: x").shows("Team 1: Owls");
    tab.press("Resume the game").shows("Owls 6").shows("*o*");
    tab.go("markbook").shows("Paste results: half a chat").shows("5a|Week 3\nAda Öz|50...\nBen|-");
    tab.go("my-lists").shows("Week 3|Ada: 1 of 2").press("Week 3").press("Ada").press("Lesson");
    tab.shows("**g").go("two-players").shows("*tt**");
    tab.go(include_str!("../samples/word-link-1.txt")).shows("o****");
    for address in ["seed=7", "daily"] {
        assert_eq!(tab.go(address).board().view.missed_letters, "q");
    }
    assert_eq!(tab.board().keyboard.rows.len(), 3);

    let mut from_disk =
        tab.browser.with(|environment| environment.web_address = None).open("teacher");
    from_disk.press("Week 3").press("Week 3").shows("Address of this page: school.test/game");
}

#[test]
fn results_that_version_0_4_has_copied_still_count() {
    let mut tab = Browser::new().open("markbook");
    tab.pick("Results", "chat.txt", include_str!("../samples/results-1.txt"));
    tab.shows("Week 3\nAda|50...");
}

#[test]
fn an_emptied_list_of_version_0_3_hides_none_and_a_deleted_one_does_not_return() {
    let sample = include_str!("../samples/storage-1.json").replace(r#"Ada\",1]"#, r#"Ada\",2]"#);
    let browser = browser_with(&sample);
    browser.storage.set(r#"pupil/["week3","Ada",1]"#, "");
    browser.open(&format!("list={CODE}")).press("Ada").shows("Lesson|1 of 5");
    browser.open("teacher").press("week3").press("Delete this list").reload();
    browser.open("teacher").lacks("Your lists\nweek3");
}

#[test]
fn a_migration_that_finds_no_room_is_made_up_for() {
    let browser = browser_with(include_str!("../samples/storage-1.json"));
    browser.storage.is_full.set(true);
    browser.open("teacher").shows("week3").shows("Not saved");
    browser.storage.is_full.set(false);
    browser.open("teacher").shows("week3").lacks("Not saved");
}

#[test]
fn the_marks_of_version_0_4_are_frozen_and_its_links_and_results_still_count() {
    let backup: serde_json::Value = include_str!("../samples/backup-1.json").parse().unwrap();
    let browser = Browser::new();
    for (key, text) in backup["values"].as_object().unwrap() {
        browser.storage.set(key, text.as_str().unwrap());
    }
    let before = browser.storage.contents();
    let mut tab = browser.open("teacher");
    tab.press("Week 3").toggle("Play, row 3").toggle("Play, row 1");
    let link = tab.press("Week 3").copy("Copy link");
    tab.add_results(include_str!("../samples/results-1.txt")).shows("1 already there");
    tab.shows("5a|Week 3\nAda Öz|50...\nBen|-");

    let mut ada = browser.open(&link);
    tab.add_results(&ada.press("Ada").press("Lesson").play("0").hand_in());
    tab.shows("1 changed").shows("Ada Öz|100\nBen|-");
    for (key, text) in before
        .iter()
        .filter(|(key, _)| ["words/", "work/", "marks/"].iter().any(|old| key.starts_with(old)))
    {
        assert_eq!(browser.storage.get(key).as_ref(), Some(text));
    }
}

#[test]
fn what_version_0_5_has_stored_or_backed_up_opens_whole() {
    let restored = Browser::new();
    restored.open("teacher").restore(include_str!("../samples/backup-2.json"));
    for browser in [restored, browser_with(include_str!("../samples/storage-2.json"))] {
        let mut tab = browser.open("teacher");
        tab.press("Week 3")
            .shows("x|hen|not neh")
            .press("Week 3")
            .shows("Revision 2")
            .shows("owl|not lwo");
        tab.go("markbook").shows("5a|Week 3\nAda Öz|33...\nBen|-");
        tab.add_results(include_str!("../samples/results-2.txt")).shows("1 already there");
        tab.go(&format!("list={}", include_str!("../samples/homework-2.txt"))).press("Ada");
        tab.press("Spell it").shows("Spell it: 1 of 3").shows("You wrote: d<go>");
    }
}

#[test]
fn what_version_0_6_has_backed_up_or_sent_opens_whole() {
    let mut tab = Browser::new().open("teacher");
    tab.restore(include_str!("../samples/backup-3.json"))
        .go("markbook")
        .shows("Ada Öz|100")
        .shows("Ben Berg|-");
    tab.open_cell("Week 5", "Ada Öz").shows("colour|color|Accepted");
    let link = format!("list={}", include_str!("../samples/homework-2-with-answers.txt"));
    let mut pupil = Browser::new().sign_in(&link, "Ben");
    pupil
        .guess("big")
        .press("Next word")
        .guess("colour")
        .press("Spell it")
        .spell("large colour")
        .shows("100%");
}
