//! "Spell it", from the homework to the markbook.

use hangman_web_model::{Action, Effect};

use crate::browser::{Browser, Tab, list_of};
use crate::markbook::file_in;

pub const TEN: &str = "friend because believe weird their receive piece field quiet people";
pub const MISSPELLED: &str = "freind becuase beleive wierd thier recieve peice feild quite poeple";

/// The teacher's tab, and a pupil who has won every word and opened the test.
fn at_the_test(list: &str, settings: &[&str]) -> (Tab, Tab) {
    let mut teacher = Browser::new().add_list("week.csv", list);
    settings.iter().for_each(|setting| _ = teacher.toggle(setting));
    let link = teacher.press("Set homework").copy("Copy link");
    let mut ada = teacher.browser.other_device().sign_in(&link, "Ada");
    if ada.view().page.board().is_none() {
        ada.press("Start the lesson");
    }
    ada.play(&"0".repeat(list.lines().count() - 1)).lacks("Hand in").press("Spell it");
    (teacher, ada)
}

fn add_result<'a>(teacher: &'a mut Tab, pupil: &mut Tab) -> &'a mut Tab {
    teacher.go("markbook").type_into("Paste results", &pupil.hand_in()).press("Add results")
}

#[test]
fn ten_misspellings_give_nothing_and_the_teacher_sees_them() {
    let (mut teacher, mut ada) = at_the_test(&list_of(TEN), &[]);
    ada.spell("freind").shows("You wrote: fr<ei>nd\nIt is: fr<ie>nd");
    ada.spell(&MISSPELLED["freind ".len()..]).shows("Spell it: 0 of 10");
    add_result(&mut teacher, &mut ada).shows("Ada|0...");

    ada.back().spell(TEN).shows("Large: 0%").shows("Words to practise").lacks("learnt");
    let main = ada.screen().buttons.into_iter().filter(|button| button.is_main);
    assert_eq!(Vec::from_iter(main.map(|button| button.label)), ["Hand in"]);
    add_result(&mut teacher, &mut ada).shows("Ada|0\n").lacks("practice mark");
    let workbook = teacher.save("Save as a workbook").1;
    assert!(file_in(&workbook, "xl/sharedStrings.xml").contains("wierd (1)"));
    assert!(file_in(&workbook, "xl/worksheets/sheet4.xml").matches("<row").count() == 11);
    teacher.open_cell("week", "");
    teacher.shows("friend|freind (1)");
    teacher.open_cell("week", "Ada");
    teacher.shows("0 of 10 written right").shows("people|poeple");
}

#[test]
fn without_the_test_the_mark_is_labelled_as_practice() {
    let mut teacher = Browser::new().add_homework("week.csv", &list_of("cat dog"));
    let mut ada = teacher.browser.other_device().sign_in(&teacher.copy("Copy link"), "Ada");
    ada.play("02").press("Summary").shows("Large: 50%").lacks("Spell it");
    add_result(&mut teacher, &mut ada).shows("Ada|50\n").shows("practice mark");
    let workbook = teacher.save("Save as a workbook").1;
    assert!(file_in(&workbook, "xl/sharedStrings.xml").contains("(practice)"));
}

#[test]
fn no_view_shows_the_words_while_the_test_is_open() {
    let (_, mut ada) =
        at_the_test(&list_of("zebra koala"), &["Let pupils look at the words first"]);
    let link = ada.view().address.replace("/spell", "");
    ada.browser.wait(3 * crate::browser::DAY);
    for step in
        ["", "/words", "/lesson", "/lesson-summary", "/review", "/review-summary", "/hand-in"]
    {
        ada.go(&format!("{link}{step}")).lacks("zebra").lacks("koala");
        assert!(ada.view().page.board().is_none(), "{step}");
    }
    ada.go(&link).press("Spell it").spell("zebra koala").shows("Large: 100%").shows("learnt");
    ada.go(&format!("{link}/words")).shows("zebra");
}

#[test]
fn the_test_waits_until_the_words_are_won() {
    let link = Browser::new()
        .add_list("a.csv", &list_of("cat dog"))
        .press("Set homework")
        .copy("Copy link");
    let mut ada = Browser::new().sign_in(&link, "Ada");
    ada.play("0")
        .go(&link)
        .shows("Spell it|After the lesson")
        .press("Spell it")
        .lacks("Your answer");
    ada.play("0").press("Spell it").shows("Your answer");
}

#[test]
fn neither_a_reload_nor_a_second_tab_gives_a_second_first_go() {
    let (_, mut ada) = at_the_test(&list_of("cat dog"), &[]);
    let mut second = ada.browser.open_with(ada.session.copy(), &ada.view().address);
    second.type_into("Your answer", "cat");
    ada.type_into("Your answer", " ").press("Check").shows("Write your answer first");
    ada.type_into("Your answer", "ka").reload().shows("Your answer: ka").spell("kat");
    ada.reload().shows("You wrote: <k>at");
    second.press("Check").shows("You wrote: <k>at").spell("dog cat").shows("Large: 50%");
    second
        .press("Spell them again")
        .spell("cat dog")
        .shows("Large: 100%")
        .shows("counts for the mark: 1 of 2");
}

#[test]
fn a_word_with_no_clue_is_spoken_or_else_looked_at_and_covered() {
    let (_, mut ada) = at_the_test("word\nzebra\ncafé\n", &["Speak each word as its clue"]);
    ada.lacks("zebra").send(Action::VoicesFound(Vec::new())).shows("zebra").shows("Keys: é.");
    ada.press("Cover").lacks("zebra").reload().send(Action::VoicesFound(Vec::new())).lacks("zebra");
    ada.spell("zebra").press("Next word").send(Action::VoicesFound(vec!["en-GB".into()]));
    assert_eq!(ada.lacks("café").effects, [Effect::Speak { text: "café".into(), language: "en" }]);
    ada.spell("cafe").shows("It is: caf<é>");
}

#[test]
fn hand_in_opens_the_share_sheet_where_there_is_one() {
    let (_, mut ada) = at_the_test(&list_of("cat"), &[]);
    let phone = ada.spell("cat").browser.with(|environment| environment.can_share = true);
    let mut ada = phone.open_with(ada.session.clone(), &ada.view().address);
    ada.press("Hand in").shows("Copy my results");
    assert!(matches!(&ada.effects[..], [_, Effect::Share(text)] if text.contains("100%")));
}

#[test]
fn her_own_list_offers_the_test() {
    let mut tab = Browser::new().add_list("a.csv", &list_of("cat dog"));
    tab.press("Practise it yourself").play("00").press("Summary").press("Spell it");
    tab.spell("cat dgo dog").shows("Large: 50%").press("Continue").shows("Review|1 word is due");
}

#[test]
fn paper_has_the_clues_and_the_answers_on_separate_sheets() {
    let list = "word,clue\nel perro,a dog\ngato,a gato is a cat\nsol,\n";
    let mut teacher = Browser::new().add_homework("a.csv", list);
    assert_eq!(teacher.press("Print").effects, [Effect::Print]);
    let [hers, answers] = &teacher.screen().papers[..] else { panic!() };
    assert!(hers.contains("(QR code)") && hers.contains("1|a dog (2 words)|\n"), "{hers}");
    for word in ["el perro", "gato", "sol"] {
        assert!(!hers.contains(word) && answers.contains(word), "{hers}{answers}");
    }
}

#[test]
fn what_the_import_takes_off_a_word_is_right_too_and_she_can_add_to_it() {
    let list = "word,clue\nbig / large,not gib\ncar,not rac\n";
    let mut teacher = Browser::new().add_list("a.csv", list);
    teacher.shows("x|big|not gib||big / large").type_into("Also right, row 2", "auto");
    teacher.press("Swap words and clues").shows("x|not gib|big|\n").press("Swap words and clues");
    let (name, spreadsheet) = teacher.save("Save as a spreadsheet");
    let mut again = teacher.browser.other_device().open("teacher");
    again
        .pick("Word list", &name, spreadsheet)
        .shows("big|not gib||big / large\ncar|not rac||car / auto");

    let link = teacher.press("Set homework").shows("big · large|").copy("Copy link");
    assert!(teacher.screen().papers[1].contains("car · auto"));
    let mut ada = teacher.browser.other_device().sign_in(&link, "Ada");
    ada.play("00").press("Spell it").spell("large").shows("Right! big / large");
    ada.spell("auto").shows("Large: 100%");
}

#[test]
fn german_capitals_count_only_in_homework_that_says_so() {
    let list = "Deutsch,clue\nHund,not dnuH\nmüde,not edüm\n";
    let (mut teacher, mut ada) = at_the_test(list, &[]);
    ada.spell("hund").shows("It is: <H>und");

    let link = teacher.copy("Copy link");
    let json = crate::markbook::unpacked(link.split_once("#list=").unwrap().1);
    let older = crate::markbook::packed(&json.replace(r#","capitals":true"#, ""));
    let mut ben = teacher.browser.other_device().sign_in(&format!("list={older}"), "Ben");
    ben.play("00").press("Spell it").spell("hund").shows("Right! Hund");
}

#[test]
fn an_accepted_answer_is_right_for_everyone_now_and_later_until_it_is_taken_back() {
    let (mut teacher, mut ada) = at_the_test(&list_of("colour dog"), &[]);
    let link = teacher.copy("Copy link");
    add_result(&mut teacher, &mut ada).shows("Ada|not begun");
    teacher.open_cell("week", "Ada").shows("The test was not begun.").lacks("0%").lacks("No word");
    add_result(&mut teacher, ada.back().spell("color dog colour")).shows("Ada|50");
    teacher.open_cell("week", "Ada").press("Accept").shows("100%").shows("Changed by");

    let mut ben = teacher.browser.other_device().sign_in(&link, "Ben");
    add_result(&mut teacher, ben.play("00").press("Spell it").spell("Color dog colour"));
    assert!(
        file_in(&teacher.save("Save as a workbook").1, "xl/sharedStrings.xml")
            .contains(">Accepted<")
    );
    let (_, backup) = teacher.go("teacher").save("Back up");
    let mut elsewhere = teacher.browser.other_device().open("teacher");
    elsewhere.restore(backup).go("markbook").shows("Ada|100\nBen|100");
    elsewhere.open_cell("week", "").lacks("Hardest words").press("Take back");
    elsewhere.go("markbook").shows("Ada|50\nBen|50");
}

#[test]
fn a_review_goes_on_to_writing_what_was_misspelt_until_that_is_right_on_a_later_day() {
    let mut tab = Browser::new().add_list("a.csv", &list_of("cat dog"));
    tab.press("Practise it yourself").play("00").go("my-lists").press("Spell it").spell("cat dgo");
    tab.go("my-lists").shows("a|Spell it: 1 of 2").press("Spell it").spell("dog");
    tab.shows("Words to practise:\ndog|not god\nWords that you have learnt")
        .press("Review now")
        .play("0");
    tab.press("Write the misspelt words").shows("Review in writing: 0 of 1").reload().spell("dog");
    tab.shows("You wrote 1 of 1").lacks("Review now");
    tab.go("statistics").shows("a: 50%").shows("dog|dgo").shows("Level 0|1");

    tab.browser.wait(crate::browser::DAY);
    tab.go("my-lists")
        .press("a")
        .press("Review")
        .play("0")
        .go("my-lists")
        .shows("1 due")
        .press("a");
    tab.press("Review")
        .spell("dog")
        .go("statistics")
        .shows("a: 50%")
        .lacks("dgo")
        .shows("Level 1|1");
}
