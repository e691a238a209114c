//! Homework, from the pupil's side.

use hangman_web_model::{Action, Effect};

use crate::browser::{Browser, DAY, Tab, list_of, ordinary_words};

/// A teacher's tab on a new list, and a pupil's device.
fn homework(words: &str) -> (Tab, Browser) {
    let teacher = Browser::new().add_list("Week 3.csv", &list_of(words));
    let device = teacher.browser.other_device();
    (teacher, device)
}

#[test]
fn progress_is_measured_against_the_list_as_it_was_last_sent() {
    let (mut teacher, device) = homework("cat dog hen");
    let mut ada = device.sign_in(&teacher.copy("Copy link"), "Ada");
    ada.play("000").shows("3 of 3").press("Summary").reload().shows("Lesson finished");

    teacher.type_into("Title", "Pets").press("Add a row");
    teacher.type_into("Word, row 4", "owl").type_into("Clue, row 4", "not lwo");
    ada.go(&teacher.copy("Copy link")).shows("Lesson|3 of 4").press("Lesson").miss(2);

    teacher.type_into("Clue, row 4", "it hoots").select("Tries", "8");
    ada.go(&teacher.copy("Copy link")).press("Lesson").shows("it hoots");
    assert_eq!(ada.board().view.incorrect_tries, 2);

    ada.go(&teacher.press("Delete, row 4").copy("Copy link")).shows("Lesson|Finished");
}

#[test]
fn pupils_and_homeworks_never_mix_on_a_shared_device() {
    let (mut teacher, device) = homework("cat dog");
    let (first, copy) = (teacher.copy("Copy link"), teacher.press("Make a copy").copy("Copy link"));
    let mut tab = device.sign_in(&first, "Ada");
    tab.play("0").go(&copy).shows("Your name").lacks("Ada");
    tab.go(&first).press("I am someone else").type_into("Your name", "Ben").press("Start");
    tab.shows("0 of 2").go("my-lists").press("Week 3").shows("Your name");
    tab.type_into("Your name", " ÁDA ").press("Start").shows("Hello, Ada\nLesson|1 of 2");
}

#[test]
fn two_tabs_with_different_versions_of_a_homework_come_to_rest() {
    let (mut teacher, device) = homework("cat dog");
    let mut older = device.open(&teacher.copy("Copy link"));
    device.open(&teacher.press("Delete, row 2").copy("Copy link"));
    let stored = device.storage.contents();
    older.send(Action::Refresh);
    assert_eq!(device.storage.contents(), stored);
}

#[test]
fn a_link_opens_whatever_an_app_has_done_to_it() {
    let (mut teacher, device) = homework("cat dog");
    let link = teacher.copy("Copy link");
    let (start, end) = link.split_at(link.len() - 30);
    let mut mangled =
        ["&fbclid=x", "?id=5", "%20", "]", ").", "%5D"].map(|tail| link.clone() + tail).to_vec();
    mangled.extend(["\n", "%0A", "%0D%0A> ", " "].map(|gap| format!("{start}{gap}{end}")));
    mangled.push(link.replace('=', "%3D").replace('-', "%2D").replace('_', "%5F"));
    mangled.push(link.replace('=', "%253D"));
    for link in mangled {
        device.open(&link).shows("Week 3\n2 words");
    }
    for cut in [start, "list=", "list%3D1.e"] {
        device.open(cut).shows("This link is incomplete or damaged.");
    }
}

#[test]
fn hand_in_is_the_main_button_at_the_end() {
    let (mut teacher, device) = homework("cat dog");
    let mut ada = device.sign_in(&teacher.copy("Copy link"), "Ada");
    assert!(ada.play("02").screen().button("Hand in").is_main);
    let text = ada.hand_in();
    assert!(text.starts_with("Ada, Week 3: finished. 2 of 2 won, 1 known on the first go.\n[1."));
    assert_eq!(ada.save("Save a file").0, "Ada - Week 3.txt");
    ada.send(Action::Copied { text: text.clone(), succeeded: false }).shows("Select the text");
    assert_eq!(ada.view().notice.text_to_copy, Some(text));
}

#[test]
fn she_continues_on_another_device_from_the_text_or_the_file() {
    let (mut teacher, device) = homework("cat dog hen");
    let link = teacher.copy("Copy link");
    let mut ada = device.sign_in(&link, "Ada");
    let text = ada.play("02").press("Next word").hand_in();
    let (name, bytes) = ada.save("Save a file");

    let mut by_text = device.other_device().open(&link);
    by_text.type_into("Paste your work", &text).press("Load my work");
    let mut by_file = device.other_device().open(&link);
    by_file.pick("Or choose your file", &name, &bytes).pick("Or choose your file", &name, &bytes);
    for tab in [&mut by_text, &mut by_file] {
        tab.shows("Hello, Ada\nLesson|2 of 3").press("Lesson").play("0");
        tab.press("Hand in").shows("3 of 3 won, 2 known");
    }

    let mut elsewhere = device.open(&teacher.press("Make a copy").copy("Copy link"));
    elsewhere.pick("Or choose your file", &name, &bytes).shows("belongs to another homework");
}

#[test]
fn my_lists_shows_what_is_due_without_last_weeks_link() {
    let (mut teacher, device) = homework("cat dog hen");
    device.sign_in(&teacher.copy("Copy link"), "Ada").play("00");
    device.wait(7 * DAY);
    let mut tab = device.open("");
    tab.shows("Words are due").press("Menu").press("My lists").shows("Week 3|Ada: 2 of 3|2 due");
    tab.press("Week 3").press("Ada").press("Review").play("00");
    tab.go("my-lists").lacks("due").press("Delete").press("Yes").lacks("Week 3");
    assert!(device.storage.contents().keys().all(|key| !key.contains("Ada")));
}

#[test]
fn a_learner_practises_her_own_list_without_a_name() {
    let mut tab = Browser::new().open("my-lists");
    tab.type_into("Or paste rows here", &list_of("cat dog")).press("Import pasted rows");
    tab.press("Use these words").lacks("Markbook").press("Practise it yourself").play("0");
    tab.press("Menu").press("My lists").shows("Pasted list|1 of 2");
}

#[test]
fn a_spoken_clue_is_said_once_and_a_silent_device_offers_the_words() {
    let (mut teacher, device) = homework("cat dog");
    let link = teacher.toggle("Speak each word as its clue").copy("Copy link");
    let mut tab = device.open(&link);
    tab.send(Action::VoicesFound(vec!["en-GB".into()])).type_into("Your name", "Ada");
    let speech = Effect::Speak { text: "cat".into(), language: "en" };
    assert!(tab.press("Start").effects.contains(&speech));
    assert_eq!(tab.miss(1).lacks("Look at the words").effects, []);
    assert_eq!(tab.press("Listen").effects, [speech]);

    tab.send(Action::VoicesFound(Vec::new())).shows("This device has no voice").lacks("Listen");
    tab.press("Look at the words").shows("cat|not tac\ndog|not god");
}

#[test]
fn the_words_show_first_only_if_the_teacher_allows_it() {
    let (mut teacher, device) = homework("cat dog");
    let link = teacher.copy("Copy link");
    device.sign_in(&link, "Ada").go(&format!("{link}/words")).lacks("cat");
    let link = teacher.toggle("Let pupils look at the words first").copy("Copy link");
    device.sign_in(&link, "Ben").shows("cat|not tac").press("Start the lesson").shows("0 of 2");
}

#[test]
fn a_full_storage_warns_each_pupil_until_old_work_is_deleted() {
    let (mut teacher, device) = homework("cat dog");
    let link = teacher.copy("Copy link");
    device.sign_in(&link, "Ada").play("0");
    device.storage.is_full.set(true);
    device.sign_in(&link, "Ben").play("0").shows("Not saved");
    let mut tab = device.sign_in(&link, "Cem");
    tab.play("0").send(Action::Dismiss).shows("Not saved").go(&link).press("I am someone else");
    tab.press("Delete Ada");
    device.storage.is_full.set(false);
    tab.press("Yes").lacks("Not saved");
    device.open(&link).lacks("Ada").press("Cem").shows("1 of 2");
}

#[test]
fn a_year_of_a_class_fits_into_one_browser() {
    /// The characters that Chromium and Firefox store for a site.
    const QUOTA: usize = 5 * 1024 * 1024;
    let (mut teacher, device) = homework(&ordinary_words(30, 1));
    let mut tab = device.sign_in(&teacher.copy("Copy link"), "Firstname Surname");
    let mut rounds = 0;
    let mut play_to_the_end = |tab: &mut Tab| {
        while !tab.screen().text.contains("[Summary]") {
            device.wait(rounds * 7 % 23);
            tab.play(["0", "1", "3", "6", "0", "2", "1"][rounds as usize % 7]);
            rounds += 1;
        }
    };
    play_to_the_end(&mut tab);
    for days in [3, 7] {
        device.wait(days * DAY);
        play_to_the_end(tab.press("Menu").press("Review"));
    }
    assert!(rounds > 70, "{rounds}");
    let size = |prefix: &str| -> usize {
        let values =
            device.storage.contents().into_iter().filter(|(key, _)| key.starts_with(prefix));
        values.map(|(key, text)| "hangman/".len() + key.len() + text.len()).sum()
    };
    let year = 40 * (size("homework/") + 30 * size("work/"));
    assert!(size("") == size("homework/") + size("work/") && year < QUOTA / 2, "{year}");
}

#[test]
fn a_name_that_ends_in_a_tilde_keeps_its_progress() {
    let (mut teacher, device) = homework("cat dog");
    let link = teacher.copy("Copy link");
    device.sign_in(&link, "Mia~").play("0");
    device.open(&link).press("Mia~").shows("Lesson|1 of 2");
}
