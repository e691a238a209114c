//! Importing, editing, sending and backing up a teacher's lists.

use hangman_web_model::Action;

use crate::browser::{Browser, Tab, list_of, ordinary_words};

const WORKBOOK: &[u8] = include_bytes!("../../../tests/week3.xlsx");
/// A sheet of notes, and two weeks whose columns stand in different places.
const UNTIDY: &[u8] = include_bytes!("../samples/untidy.xlsx");

fn import(name: &str, bytes: impl AsRef<[u8]>) -> Tab {
    let mut tab = Browser::new().open("teacher");
    tab.pick("Word list", name, bytes);
    tab
}

#[test]
fn one_click_accepts_the_guess_and_her_page_shows_no_words() {
    let mut tab = import("week3.xlsx", WORKBOOK);
    tab.shows("Word|Spanish|el perro|la jirafa").shows("Do not use|Who needs help|private remark");
    tab.shows("Word language: Spanish").reload().press("Use these words");
    tab.shows("Title: week3").shows("x|el perro|dog; dog, again|Animals\nx|la jirafa");
    tab.toggle("Animals").shows("2 words will be played.");
    tab.press("Your lists").shows("week3|2 words").lacks("queso");
}

#[test]
fn a_role_follows_its_header_to_sheets_whose_columns_stand_elsewhere() {
    let mut tab = import("untidy.xlsx", UNTIDY);
    tab.shows("Read me (looks like notes): -").shows("dog|le chien|Week 1");
    tab.select("Column 2", "Word").shows("Word language: French").press("Use these words");
    tab.shows("x|le chien|dog|Week 1").shows("x|la pomme|apple|Week 2").lacks("Friday");
}

#[test]
fn doubtful_and_skipped_rows_come_first() {
    let words = ordinary_words(30, 1).replace(' ', "\n");
    let mut tab =
        import("words.txt", format!("{words}\nPlease learn all of these by Friday\n2024"));
    tab.shows("Check the first 2 rows. You can edit them in the next step.\nPlease learn");
}

#[test]
fn a_file_that_cannot_be_read_is_explained_in_the_language_of_the_page() {
    let locked = include_bytes!("../../../../../hangman-wordsource/tests/teachers/locked.xlsx");
    import("a.xlsx", locked).shows("a.xlsx is locked with a password");
    import("a.png", b"\0\x01\x02\0".repeat(50)).shows("a.png cannot be read");
    let mut tab = Browser::new().open("teacher");
    tab.select("Game language", "Deutsch")
        .pick("Wortliste", "a.txt", "")
        .shows("a.txt enthält keine");
}

#[test]
fn a_file_may_reach_the_limits_and_not_pass_them() {
    let rows = |count: usize| {
        let letter = |digit: u8| char::from(digit - b'0' + b'a');
        let word = |number: usize| number.to_string().bytes().map(letter).collect::<String>();
        (0..count).map(|number| format!("w{}\n", word(number))).collect::<String>()
    };
    import("a.txt", rows(10_000)).shows("10000 words will be played.");
    import("a.txt", rows(10_001)).shows("the limit is 10000 rows");
    import("a.txt", " ".repeat(5_000_001)).shows("the limit is 5 MB");
}

#[test]
fn a_list_that_one_tab_has_deleted_stays_deleted() {
    let browser = Browser::new();
    let mut first = browser.add_list("pets.csv", &list_of("cat dog"));
    browser.open(&first.view().address).press("Delete this list");
    first.type_into("Word, row 1", "cow").shows("This list is not in this browser.");
    browser.open("teacher").lacks("pets");
}

#[test]
fn a_list_that_found_no_room_is_stored_once_there_is_some() {
    let browser = Browser::new();
    browser.storage.is_full.set(true);
    let mut tab = browser.add_list("pets.csv", &list_of("cat dog"));
    tab.type_into("Title", "Week 3").shows("Not saved");
    assert!(
        String::from_utf8(tab.press("Your lists").save("Back up").1).unwrap().contains("Week 3")
    );
    browser.storage.is_full.set(false);
    tab.send(Action::Refresh).lacks("Not saved");
    browser.open("teacher").shows("Week 3|2 words");
}

#[test]
fn a_list_comes_back_from_its_spreadsheet_and_from_its_saved_page() {
    let mut tab = import("week3.xlsx", WORKBOOK);
    tab.press("Use these words").type_into("Clue, row 2", "=1+1 & <b>_x0041_");
    let rows = "x|la jirafa|=1+1 & <b>_x0041_|Animals\nx|el pájaro|bird|Animals\nx|la manzana";
    let (name, bytes) = tab.select("Tries", "8").save("Save as a spreadsheet");
    import(&name, bytes).press("Use these words").shows(rows);
    let link = tab.set_homework();
    let (name, bytes) = tab.save("Save for pupils");
    let mut other = import(&name, bytes);
    assert_eq!(other.press("Use these words").shows(rows).press("week3").copy("Copy link"), link);
}

#[test]
fn a_page_on_a_disk_makes_links_once_it_has_an_address() {
    let browser = Browser::new().with(|environment| environment.web_address = None);
    let mut tab = browser.add_homework("pets.csv", &list_of("cat dog"));
    for unusable in ["", "school", "file:///C:/hangman.html", "javascript://a.b"] {
        tab.type_into("Address of this page", unusable).lacks("Copy link");
    }
    tab.type_into("Address of this page", " school.test/my games/#teacher");
    let mut other = browser.add_homework("long.csv", &list_of(&ordinary_words(80, 1)));
    assert!(other.copy("Copy link").starts_with("https://school.test/my%20games/#list=2."));
    other.press("QR code").shows("(QR code)").shows("too dense");
    tab.press("QR code").shows("(QR code)").lacks("too dense");
}

#[test]
fn each_week_that_is_set_gets_a_title_of_its_own() {
    let mut tab = import("week3.xlsx", WORKBOOK);
    tab.press("Use these words").press("Set homework").shows("Title: week3\n");
    tab.back().toggle("Animals").press("Set homework").shows("Title: week3: Food\n");
    tab.back().press("Set homework").shows("Title: week3: Food, 11 January\n");
    tab.back().press("Set homework").back().shows("week3: Food, 11 January (2)|Monday");
    tab.press("Delete this list").shows("week3|Monday 11 January · 5 words");
}

#[test]
fn a_row_that_the_import_has_skipped_keeps_its_clue() {
    let mut tab =
        import("a.csv", "word,clue,note\ncat,purrs,\n(dog,barks,\n,hoots,private\nhen,lays,");
    tab.press("Use these words").shows("-|(dog|barks||").shows("-||hoots||").lacks("private");
    tab.type_into("Word, row 3", "owl").shows("x|owl|hoots|");
}

#[test]
fn pasted_rows_fill_cells_and_add_rows() {
    let mut tab = Browser::new().add_list("a.csv", &list_of("cat dog"));
    tab.type_into("Word, row 2", "hen\t\"lays\r\neggs\"\r\nowl\thoots\tBirds\t\tprivate\r\n");
    tab.shows("x|cat|not tac|\nx|hen|lays eggs|\nx|owl|hoots|Birds\n[").shows("were left out");
    tab.press("Undo").shows("x|cat|not tac|\nx|dog|not god|\n[");
    tab.type_into("Clue, row 1", "\"one\n\nthree").shows("x|cat|\"one|\nx|dog||\nx||three|");
}

#[test]
fn ticking_a_category_leaves_out_the_rows_that_were_unticked_before() {
    let mut tab = import("week3.xlsx", WORKBOOK);
    tab.press("Use these words").toggle("Play, row 2").toggle("Animals").reload().toggle("Animals");
    tab.shows("x|el perro").shows("-|la jirafa").shows("x|el pájaro");
}

#[test]
fn a_key_in_a_long_list_is_stored_at_the_next_pause_or_on_leaving() {
    let mut tab = Browser::new().add_list("a.csv", &list_of(&ordinary_words(301, 1)));
    let (address, before) = (tab.view().address.clone(), tab.browser.storage.contents());
    tab.type_into("Word, row 1", "owlet").type_into("Title", "Birds").shows("x|owlet|");
    assert_eq!(tab.browser.storage.contents(), before);
    tab.reload().shows("x|owlet|").shows("Title: Birds");
    tab.type_into("Clue, row 1", "hoots").send(Action::Refresh);
    tab.browser.open(&address).shows("x|owlet|hoots");
}

#[test]
fn a_file_is_read_by_what_it_holds_and_not_by_its_name() {
    let mut tab = import("Book1.csv", "word,clue\nniño,boy");
    tab.select("Word language", "Spanish").press("Use these words").go("teacher");
    tab.pick("Word list", "Book1.csv", "word,clue\nMädchen,girl\ngroß,big")
        .shows("Automatic: German");
    let (name, backup) = tab.go("teacher").save("Back up");
    tab.pick("Word list", &name, backup).shows("Restore these");
}

#[test]
fn no_hidden_cell_reaches_a_homework() {
    let hidden =
        include_bytes!("../../../../../hangman-wordsource/tests/sheets/hidden-column.xlsx");
    let mut tab = import("animals.xlsx", hidden);
    tab.shows("Hidden columns that are left out: 1.").lacks("Pupil");
    // Choosing roles makes it read the file again.
    tab.select("Column 3", "Word").lacks("Pupil").select("Column 1", "Word").lacks("Pupil");
    let link = tab.press("Use these words").set_homework();
    import("link.txt", link).shows("otter|swims in rivers").lacks("Pupil");
}

#[test]
fn the_import_shows_which_words_have_lost_a_note() {
    let mut tab = import("a.csv", "word,clue\nchien (m),dog\n<b>chat</b>,cat\nmer [f],sea");
    tab.shows("chien|dog||chien (m)");
}
