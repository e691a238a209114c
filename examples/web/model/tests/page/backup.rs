//! Backups, between two browsers.

use std::collections::BTreeMap;

use hangman_web_model::view::Input;
use hangman_web_model::{Action, Effect, File, FileUse, Keeping, Route};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::browser::{Browser, DAY, Tab, list_of};
use crate::laws::config;

#[test]
fn a_backup_restores_everything_and_loses_no_newer_work() {
    let browser = Browser::new();
    let mut pets = browser.add_list("pets.csv", &list_of("cat dog"));
    let mut food = browser.add_list("food.csv", &list_of("jam"));
    let link = pets.set_homework();
    pets.back();
    let mut ada = browser.sign_in(&link, "Ada");
    let mut markbook = browser.open("markbook");
    markbook.type_into("Paste results", &ada.play("0").hand_in()).press("Add results");
    browser.open("").play("0");
    let (name, backup) = browser.open("teacher").save("Back up");

    let empty = browser.other_device();
    empty.open("teacher").restore(&backup);
    assert_eq!(empty.storage.contents(), browser.storage.contents());

    pets.type_into("Title", "Animals");
    food.press("Delete this list");
    browser.open("").play("0");
    markbook.type_into("Paste results", &ada.back().play("0").hand_in()).press("Add results");
    let dropped = File { name, bytes: Some(backup) };
    food.send(Action::Pick(FileUse::Dropped, vec![dropped]))
        .shows("Word list: food|Only the backup has it.");
    food.shows("Only this version has: Animals.").select("Choice for Word list: pets", "Keep mine");
    food.press("Restore these").shows("Animals|2").shows("food|1").lacks("backup of");
    browser.open("markbook").shows("Ada|100\n");
    browser.open("statistics").shows("Games|2");
    browser.open(&link).press("Ada").shows("Lesson|Finished");

    food.pick("Restore", "a.json", "{}").shows("a.json is not a backup");
    food.pick("Restore", "a.json", r#"{"hangman_backup":4,"values":{}}"#).shows("newer version");
}

#[test]
fn two_different_versions_are_both_kept_and_only_once() {
    let mut school = Browser::new().add_list("Pets.csv", &list_of("cat"));
    let mut home = school.browser.other_device().with_own_clock(0).open("teacher");
    let carry = |from: &mut Tab, to: &mut Tab| _ = to.restore(from.go("teacher").save("Back up").1);
    carry(&mut school, &mut home);
    home.press("Pets").type_into("Clue, row 1", "at home");
    school.press("Pets").type_into("Clue, row 1", "at school");
    carry(&mut home, &mut school);
    carry(&mut home, &mut school);
    carry(&mut school, &mut home);
    assert_eq!(school.screen().text.matches("(backup of 11 January)|").count(), 1);
    school.press("Pets (backup of 11 January)").shows("at home");
    home.press("Pets").shows("at home");
}

#[test]
fn a_spoilt_list_can_be_taken_from_the_backup() {
    let mut tab = Browser::new().add_list("Pets.csv", &list_of("cat dog"));
    let (name, backup) = tab.go("teacher").save("Back up");
    tab.browser.wait(DAY);
    tab.press("Pets").press("Delete, row 2").go("teacher").pick("Restore", &name, backup);
    tab.shows("Here: Last edited on Tuesday 12 January at 10:00.|In the backup: Last edited on Monday 11 January at 10:00. Only this version has: dog · not god.");
    tab.select("Choice for Word list: Pets", "Take the backup's").reload().press("Restore these");
    tab.shows("Pets|2 words").lacks("backup of");
}

#[test]
fn an_unchanged_backup_of_version_0_4_has_no_differences() {
    let backup = include_str!("../samples/backup-1.json");
    let mut tab = Browser::new().open("teacher");
    tab.restore(backup)
        .go("markbook")
        .go("teacher")
        .pick("Restore", "a.json", backup)
        .shows("Differences: 0.");
}

#[test]
fn a_full_storage_claims_no_success_and_offers_what_makes_room() {
    let mut teacher = Browser::new().add_homework("Old.csv", &list_of("cat"));
    let school = teacher.browser.clone();
    let result = |link: &str| school.sign_in(link, "Ada Öş").play("0").hand_in();
    let old = result(&teacher.copy("Copy link"));
    assert_eq!(teacher.add_results(&old).view().remedy, None);
    assert!(school.storage.contents().values().all(|text| text.chars().all(|c| c <= 'ÿ')));
    school.wait(40 * DAY);
    let new = result(&school.add_homework("New.csv", &list_of("dog")).copy("Copy link"));

    school.storage.is_full.set(true);
    teacher.add_results(&new).lacks("1 new").shows("Paste results: Ada");
    assert!(teacher.view().has_unstored_changes);
    let (_, backup) = teacher
        .send(teacher.view().remedy.clone().unwrap().action)
        .lacks("[Remove]")
        .save("Back up");
    school.storage.is_full.set(false);
    teacher
        .shows("before: 1 February 2027")
        .press("Remove")
        .go("markbook")
        .shows("pupils|New\nAda Öş|100\n");
    assert_eq!(
        school.storage.contents().keys().filter(|key| key.starts_with("rounds/")).count(),
        1
    );
    teacher.restore(backup).go("markbook").shows("Ada Öş|100|100");
}

#[test]
fn a_browser_that_may_lose_its_storage_gets_a_backup_with_each_homework_and_new_result() {
    for keeping in [Keeping::Lasting, Keeping::Erased, Keeping::PerFile] {
        let browser = Browser::new().with(move |around| around.keeping = keeping);
        let is_at_risk = keeping != Keeping::Lasting;
        let saves = |tab: &Tab| tab.effects.iter().any(|one| matches!(one, Effect::Save { .. }));
        let mut tab = browser.add_homework("Pets.csv", &list_of("cat"));
        assert_eq!(saves(&tab), is_at_risk);
        let result =
            browser.other_device().sign_in(&tab.copy("Copy link"), "Ada").play("0").hand_in();
        assert_eq!(saves(tab.add_results(&result)), is_at_risk);
        assert!(!saves(tab.add_results(&result)));
    }
}

#[test]
fn a_new_copy_of_the_page_with_a_storage_of_its_own_offers_to_bring_the_work_over() {
    let new_file = || Browser::new().with(|around| around.keeping = Keeping::PerFile);
    let mut old = Browser::new().add_homework("Pets.csv", &list_of("cat"));
    let link = old.copy("Copy link");
    let backup = String::from_utf8(old.go("teacher").save("Back up").1).unwrap();

    let mut new = new_file().open("");
    new.shows("this one is new").press("Restore").shows("this one is new").restore(&backup);
    new.go("teacher").shows("Pets").lacks("this one is new");
    Browser::new().open("").lacks("this one is new").go("teacher").lacks("this one is new");

    let text = new_file().open(&link).screen().text;
    assert!(text.find("[Load my work]").unwrap() < text.find("[Start]").unwrap());
}

#[test]
fn lasting_storage_is_asked_for_once_when_a_teacher_first_stores_something() {
    let asks = |tab: &Tab| tab.effects.contains(&Effect::AskForLastingStorage);
    let browser = Browser::new();
    assert!(!asks(browser.open("").win()));
    let mut teacher = browser.add_list("Pets.csv", &list_of("cat"));
    assert!(asks(&teacher));
    assert!(!asks(&browser.add_list("Food.csv", &list_of("egg"))));
    let link = teacher.set_homework();
    assert!(!asks(browser.other_device().sign_in(&link, "Ada").win()));
}

#[derive(Debug, Clone)]
enum Step {
    /// Fill an empty cell of any list, or a new line of any class.
    Type(Index),
    BackUp,
    Restore(Index),
}

/// Every word that a tab's lists and classes hold.
fn all_text(tab: &mut Tab) -> String {
    let mut text = tab.go("classes").screen().text;
    for list in lists(tab) {
        text += &tab.go(&list).screen().text;
    }
    text
}

fn lists(tab: &mut Tab) -> Vec<String> {
    let actions = tab.go("teacher").screen().buttons.into_iter().map(|button| button.action);
    let address = |action| match action {
        Action::Go(route @ Route::List(_)) => Some(route.to_string()),
        _ => None,
    };
    actions.filter_map(address).collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_restore_keeps_every_edit_of_both_browsers(steps in vec((0..2usize, prop_oneof![
        any::<Index>().prop_map(Step::Type), Just(Step::BackUp), any::<Index>().prop_map(Step::Restore),
    ]), 0..20)) {
        let mut first = Browser::new().add_list("Pets.csv", &list_of("cat"));
        let (_, start) = first.add_class("5a", "Ada").go("teacher").save("Back up");
        let mut second = first.browser.other_device().with_own_clock(0).open("teacher");
        second.restore(&start);
        let mut tabs = [first, second];
        // Each edit's own word, and for each browser whether it must have it.
        let mut typed: BTreeMap<String, [bool; 2]> = BTreeMap::new();
        let mut backups = vec![(start, Vec::new())];
        for (number, (side, step)) in steps.into_iter().enumerate() {
            let tab = &mut tabs[side];
            match step {
                Step::Type(which) => {
                    let word = format!("zz{}", char::from(b'a' + number as u8));
                    let places = [lists(tab), vec!["classes".into()]].concat();
                    if tab.go(which.get(&places).as_str()).view().address != "classes" {
                        tab.press("Add a row");
                    }
                    let takes_word = |label: &str| label.starts_with("Word, ") || label == "Add pupils";
                    let control = tab.screen().controls.into_iter().rfind(|one| takes_word(&one.label));
                    let action = match control.unwrap().input {
                        Input::Area(field, text) => Action::Type(field, format!("{text}\n{word}")),
                        Input::Line(field, _) => Action::Type(field, word.clone()),
                        _ => unreachable!(),
                    };
                    if tab.send(action).view().address == "classes" {
let add = tab.screen().buttons.into_iter().rfind(|button| button.label == "Add");
tab.send(add.unwrap().action);
}
                    typed.entry(word).or_default()[side] = true;
                }
                Step::BackUp => {
                    let words = typed.iter().filter(|(_, has)| has[side]).map(|(word, _)| word.clone());
                    backups.push((tab.go("teacher").save("Back up").1, words.collect()));
                }
                Step::Restore(which) => {
                    let (backup, words) = which.get(&backups);
                    tab.restore(backup);
                    words.iter().for_each(|word| typed.get_mut(word).unwrap()[side] = true);
                }
            }
            let text = all_text(tab);
            for (word, has) in &typed {
                prop_assert_eq!(text.contains(word), has[side], "{}", word);
            }
        }
    }
}
