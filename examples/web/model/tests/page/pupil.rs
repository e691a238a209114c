//! Homework, from the pupil's side.

use hangman_web_model::{Action, Effect};

use crate::browser::{Browser, DAY, Tab, list_of, ordinary_words};

/// A teacher's tab on a new homework, and a pupil's device.
fn homework(words: &str) -> (Tab, Browser) {
    let teacher = Browser::new().add_homework("Week 3.csv", &list_of(words));
    let device = teacher.browser.other_device();
    (teacher, device)
}

#[test]
fn she_keeps_her_progress_across_corrections_and_an_old_link_does_not_undo_them() {
    let (mut teacher, device) = homework("cat dog hen");
    let first_link = teacher.copy("Copy link");
    let mut ada = device.sign_in(&first_link, "Ada");
    ada.play("000").shows("3 of 3").press("Summary").reload().shows("Lesson finished");

    let link = teacher.correct(|tab| {
        tab.type_into("Title", "Pets").press("Add a row");
        tab.type_into("Word, row 4", "owl").type_into("Clue, row 4", "not lwo")
    });
    ada.go(&link).shows("Lesson|3 of 4").press("Lesson").miss(2);

    let link = teacher.correct(|tab| tab.type_into("Clue, row 4", "it hoots").select("Tries", "8"));
    ada.go(&link).press("Lesson").shows("it hoots");
    assert_eq!(ada.board().view.incorrect_tries, 2);
    ada.go(&first_link).shows("Lesson|3 of 4").press("My lists").shows("Pets|Ada: 3 of 4");

    ada.go(&teacher.correct(|tab| tab.press("Delete, row 4"))).shows("Lesson|Finished");
}

#[test]
fn a_second_pupil_of_one_name_on_a_device_is_another_learner() {
    let (mut teacher, device) = homework("cat dog");
    let link = teacher.copy("Copy link");
    device.sign_in(&link, "Emma").play("0");
    let mut second = device.open(&link);
    second.type_into("Your name", "emma").press("Start").lacks("1 of 2").press("I am another emma");
    teacher
        .add_results(&second.play("22").hand_in())
        .open_cell("Week 3", "emma")
        .shows("was begun before");
    let mut tab = device.sign_in(&link, "Emma");
    tab.shows("Which are you?").press("emma (2)").shows("Lesson|Finished");
    device.open(&link).press("Emma").shows("Lesson|1 of 2");
}

#[test]
fn loading_asks_whose_work_it_is_if_there_are_several() {
    let (mut teacher, device) = homework("cat dog hen");
    let link = teacher.copy("Copy link");
    let play = |name, misses| device.other_device().sign_in(&link, name).play(misses).hand_in();
    let mut tab = device.open(&link);
    tab.type_into("Paste your work", &(play("Ada", "0") + &play("Ben", "00")));
    tab.press("Load my work").lacks("Hello").press("Ben").shows("Hello, Ben\nLesson|2 of 3");
    device.open(&link).lacks("Ada");
}

#[test]
fn playing_again_shows_its_own_result_beside_the_mark() {
    let (mut teacher, device) = homework("cat dog");
    let mut ada = device.sign_in(&teacher.copy("Copy link"), "Ada");
    ada.play("02").press("Summary").press("Play again").play("00");
    ada.press("Summary").shows("Large: 100%").shows("counts for the mark: 1 of 2");
}

/// It follows every button that leads to another view.
#[test]
fn on_the_teachers_computer_homework_leads_to_nothing_of_hers() {
    let mut teacher = Browser::new().add_list("Secret test.csv", &list_of("zebra"));
    teacher.press("Practise it yourself").play("6");
    let link = teacher.browser.add_list("Week 3.csv", &list_of("cat")).set_homework();
    let mut tab = teacher.browser.sign_in(&link, "Ada");
    let mut addresses = vec![tab.view().address.clone()];
    let mut next = 0;
    while let Some(address) = addresses.get(next).cloned() {
        next += 1;
        tab.go(&address)
            .lacks("Secret test")
            .lacks("zebra")
            .lacks("For teachers")
            .lacks("Markbook");
        for button in tab.screen().buttons {
            if let Action::Go(route) = button.action
                && !addresses.contains(&route.to_string())
            {
                addresses.push(route.to_string());
            }
        }
    }
    assert!(
        ["my-lists", "statistics", "play"].iter().all(|own| addresses.contains(&(*own).into()))
    );
    teacher.browser.open("").shows("For teachers");
}

#[test]
fn pupils_and_homeworks_never_mix_on_a_shared_device() {
    let (mut teacher, device) = homework("cat dog");
    let (first, copy) = (teacher.copy("Copy link"), teacher.press("Open its list").set_homework());
    let mut tab = device.sign_in(&first, "Ada");
    tab.play("0").go(&copy).shows("Your name").lacks("Ada");
    tab.go(&first).press("I am someone else").type_into("Your name", "Ben").press("Start");
    tab.shows("0 of 2").go("my-lists").press("Week 3").shows("Your name");
    tab.type_into("Your name", " ADA ")
        .press("Start")
        .press("Yes, that is me")
        .shows("Hello, Ada\nLesson|1 of 2");
    tab.go(&copy).type_into("Your name", "Ben").press("Start").shows("Is that you?");
}

#[test]
fn work_on_a_correction_asks_for_the_new_link() {
    let (mut teacher, device) = homework("cat dog");
    let old_link = teacher.copy("Copy link");
    let link = teacher.correct(|tab| tab.press("Delete, row 2"));
    let work = device.other_device().sign_in(&link, "Ada").play("0").hand_in();
    let mut tab = device.open(&old_link);
    tab.type_into("Paste your work", &work).press("Load my work").shows("Open the new link");
    tab.go(&link).shows("Lesson|Finished");
}

#[test]
fn two_tabs_with_different_versions_of_a_homework_come_to_rest() {
    let (mut teacher, device) = homework("cat dog");
    let mut older = device.open(&teacher.copy("Copy link"));
    device.open(&teacher.correct(|tab| tab.press("Delete, row 2")));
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
    assert!(text.starts_with("Ada, Week 3. 50%: 1 of 2 known on the first go.\n[2."));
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
        tab.press("Hand in").shows("2 of 3 known on the first go.\n");
    }

    let mut elsewhere = device.open(&teacher.press("Open its list").set_homework());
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
    tab.go("my-lists").lacks("due").press("Delete").lacks("Week 3|");
    // Deleting it gives her no new first goes.
    tab.go(&teacher.copy("Copy link")).press("I am someone else").press("Ada").shows("2 of 3");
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
    let link = teacher.correct(|tab| tab.toggle("Speak each word as its clue"));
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
    let link = teacher.correct(|tab| tab.toggle("Let pupils look at the words first"));
    device.sign_in(&link, "Ben").shows("cat|not tac").press("Start the lesson").shows("0 of 2");
}

#[test]
fn a_full_storage_warns_each_pupil_until_there_is_room() {
    let (mut teacher, device) = homework("cat dog");
    let link = teacher.copy("Copy link");
    device.sign_in(&link, "Ada").play("0");
    device.storage.is_full.set(true);
    device.sign_in(&link, "Ben").play("0").shows("Not saved");
    let mut tab = device.sign_in(&link, "Cem");
    tab.play("0").send(Action::Dismiss).shows("Not saved").go(&link).press("I am someone else");
    device.storage.is_full.set(false);
    tab.send(Action::Refresh).lacks("Not saved");
    device.open(&link).press("Cem").shows("1 of 2");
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
    let year = 40 * (size("homework/") + 30 * size("rounds/")) + 30 * size("learners");
    assert!(
        size("") == size("homework/") + size("rounds/") + size("learners") && year < QUOTA * 2 / 3,
        "{year}"
    );
}

#[test]
fn a_name_that_ends_in_a_tilde_keeps_its_progress() {
    let (mut teacher, device) = homework("cat dog");
    let link = teacher.copy("Copy link");
    device.sign_in(&link, "Mia~").play("0");
    device.open(&link).press("Mia~").shows("Lesson|1 of 2");
}

#[test]
fn statistics_keep_lists_apart_follow_their_edits_and_outlast_them() {
    let browser = Browser::new();
    let mut first = browser.add_list("a.csv", &list_of("cat"));
    let address = first.view().address.clone();
    first
        .press("Practise it yourself")
        .play("0")
        .go(&address)
        .press("Add a row")
        .type_into("Word, row 2", "hen");
    browser.add_list("a.csv", &list_of("owl")).press("Practise it yourself").play("0");
    first.go("statistics").shows("a: 1 of 2\n").shows("a: 1 of 1, finished");
    first.go(&address).press("Delete this list").go("statistics").shows("Games|2").lacks("1 of 2");
}

#[test]
fn her_own_lists_come_back_after_a_homework() {
    let (mut teacher, device) = homework("cat");
    let mut tab = device.add_list("Mine.csv", &list_of("owl"));
    tab.go(&teacher.copy("Copy link")).go("my-lists").lacks("Mine").shows("They are safe.");
    tab.press("Show my lists").shows("Mine");
}

#[test]
fn a_lesson_and_its_due_words_outlast_a_change_of_the_word_language() {
    let mut tab = Browser::new().open("lessons");
    tab.press("Jobs").play("6").go("menu").select("Word language", "German");
    tab.shows("Words of your other lists are due").press("Back").shows("Lesson: 0 of");
    tab.go("menu").press("Review").press("English").shows("Review|1 word is due");
}
