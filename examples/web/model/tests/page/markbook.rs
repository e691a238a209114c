//! Results, from the teacher's side.

use std::io::{Cursor, Read, Write};

use base64::prelude::*;
use hangman_web_model::view::{Block, Page};
use hangman_web_model::{Action, Effect, File, FileUse, Route};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::browser::{Browser, DAY, Tab, list_of};

impl Tab {
    pub fn add_results(&mut self, text: &str) -> &mut Self {
        self.go("markbook").type_into("Paste results", text).press("Add results")
    }

    pub fn add_class(&mut self, name: &str, pupils: &str) -> &mut Self {
        self.go("classes").press("Add a class");
        let controls = self.screen().controls;
        for (control, text) in controls.iter().rev().zip([pupils, name]) {
            use hangman_web_model::view::Input::{Area, Line};
            let (Line(field, _) | Area(field, _)) = control.input.clone() else { panic!() };
            self.send(Action::Type(field, text.into()));
        }
        let add = self.screen().buttons.into_iter().rfind(|button| button.label == "Add");
        self.send(add.unwrap().action).press("Done")
    }

    /// Restores a backup, with the choices as they are offered.
    pub fn restore(&mut self, backup: impl AsRef<[u8]>) -> &mut Self {
        self.go("teacher").pick("Restore", "backup.json", backup).press("Restore these")
    }

    /// Confirms the waiting results, if there are any.
    pub fn confirm(&mut self) -> &mut Self {
        if self.screen().text.contains("[Confirm]") { self.press("Confirm") } else { self }
    }

    /// Follows a link in the grid. An empty title or name stands for a heading.
    pub fn open_cell(&mut self, title: &str, name: &str) -> &mut Self {
        let Page::Sheet(sheet) = self.go("markbook").view().page.clone() else { panic!() };
        let (mut homework, mut pupil) = (String::new(), String::new());
        for block in sheet.blocks {
            let Block::Grid(grid) = block else { continue };
            let column = grid.columns.into_iter().find(|column| column.title == title);
            homework = column.map_or(homework, |column| column.key);
            pupil = grid.rows.into_iter().find(|row| row.name == name).map_or(pupil, |row| row.key);
        }
        self.go(&Route::Markbook { homework, pupil }.to_string())
    }
}

/// The text in a code.
pub fn unpacked(code: &str) -> String {
    let base64 = code[2..].replace("Z2", "_").replace("Z1", "-").replace("Z0", "Z");
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(base64).unwrap();
    std::io::read_to_string(flate2::read::ZlibDecoder::new(&*bytes)).unwrap()
}

/// A code of version 1.
pub fn packed(text: &str) -> String {
    let mut bytes = Vec::new();
    flate2::read::ZlibEncoder::new(text.as_bytes(), Default::default())
        .read_to_end(&mut bytes)
        .unwrap();
    format!("1.{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

pub fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn file_in(zip: &[u8], path: &str) -> String {
    let mut text = String::new();
    let mut archive = ZipArchive::new(Cursor::new(zip)).unwrap();
    archive.by_name(path).unwrap().read_to_string(&mut text).unwrap();
    text
}

/// A word is known if it is won with at most one miss. The comments give the known words.
#[test]
fn four_weeks_of_two_classes_get_the_marks_that_were_worked_out_beforehand() {
    let school = Browser::new();
    let mut book = school.open("markbook");
    book.add_class("5a", "Ada Öz\nBen\nCem").add_class("5b", "Dana\nEli");
    let play = |link: &str, name: &str, misses: &str| {
        let mut tab = school.other_device().sign_in(link, name);
        let text = tab.play(misses).hand_in();
        tab.back();
        (tab, format!("[10:02] {name}: here you are!\n{text} thanks\n"))
    };

    // Week 1. Cem is absent, and Eli stops halfway.
    let link = school.add_list("W1.csv", &list_of("cat dog hen owl")).set_homework();
    let chat = [
        play(&link, "ada oz", "0101").1, // 4 of 4
        play(&link, "Ben", "06200").1,   // cat and owl
        play(&link, "Dana", "2222").1,   // none
        play(&link, "Eli", "02").1,      // cat
    ];
    book.add_results(&chat.concat())
        .shows("Results: 4 new, 0 changed, 0 already there.")
        .shows("Paste results: \n")
        .shows("Ben|W1: 50%: 2 of 4 known on the first go.|Ben (5a)")
        .press("Confirm");
    book.add_results(&chat[1]).shows("0 new, 0 changed, 1 already there.");
    school.wait(7 * DAY);

    // Week 2. A typo is corrected after Ada and Ben have played it, and only Ada plays on.
    let mut list = school.add_homework("W2.csv", &list_of("jam tae egg nut pie"));
    let link = list.copy("Copy link");
    let (mut ada, early) = play(&link, "Ada Öz", "00020");
    book.add_results(&early).add_results(&play(&link, "BEN", "00000").1).confirm(); // 5 of 5
    let link =
        list.correct(|tab| tab.type_into("Word, row 2", "tea").type_into("Clue, row 2", "not aet"));
    ada.go(&link).press("Lesson").play("3"); // jam, egg and pie
    book.add_results(&ada.hand_in()).shows("0 new, 1 changed").add_results(&early);
    book.add_results(&play(&link, "Cemmy", "11111").1); // 5 of 5
    book.press("Confirm").shows("Choose a pupil first.");
    book.select("Pupil for \"Cemmy\"", "Cem (5a)").shows("Cem|-|-").press("Confirm").lacks("Cemmy");
    school.wait(7 * DAY);

    // Week 3 is for 5b. Dana plays on two devices, and a first go that failed on either counts.
    let mut list = school.add_homework("W3.csv", &list_of("red blue pink"));
    let link = list.copy("Copy link");
    let on_phone = play(&link, "Dana", "3").1;
    let on_laptop = play(&link, "dana", "000").1; // blue and pink
    book.add_results(&on_laptop).confirm().add_results(&on_phone);
    book.select("Pupil for \"Dana\"", "Dana (5b)").shows("will count as one").confirm();
    let (mut eli, _) = play(&link, "Eli", "022"); // red, however well he does later
    eli.press("Summary").press("Play again").play("000");
    book.add_results(&eli.hand_in()).confirm();
    list.type_into("Title", "Colours");
    school.wait(7 * DAY);

    // Week 4. The word that Ben has not won is taken out, which moves no mark.
    let mut list = school.add_homework("W4.csv", &list_of("one two six ten"));
    let link = list.copy("Copy link");
    book.add_results(&play(&link, "Ben", "0026").1); // one and two
    book.add_results(&play(&link, "Cemmy", "2000").1); // all but one
    book.select("Pupil for \"Cemmy\"", "Cem (5a)").confirm();
    list.correct(|tab| tab.press("Delete, row 4"));

    let mut book = school.open("markbook");
    book.shows(
        "5a|W1|W2|W4\n\
         Ada Öz|100|60|-\n\
         Ben|50|100|50...\n\
         Cem|-|100|75\n\
         5b|W1|Colours\n\
         Dana|0|67\n\
         Eli|25...|33\n",
    );
    book.lacks("In no class").open_cell("W1", "Ben").shows("dog|not god\nhen|not neh\nBen|W1");
    book.lacks("earlier revision").open_cell("W2", "Ben").shows("earlier revision");
    book.open_cell("W2", "Ada Öz").lacks("earlier revision");
    book.open_cell("W1", "").shows("Not handed in, 5a: Cem").shows("dog|3 of 4\nhen|2 of 3\n");
    book.lacks("Not handed in, 5b");
    book.press("Make these words a new list").shows("x|dog|not god|\nx|hen|not neh|\n");
    book.open_cell("Colours", "").lacks("Not handed in");
}

/// A teacher's markbook with one list, and the file that Ada has saved.
fn one_result() -> (Tab, Vec<u8>) {
    let mut teacher = Browser::new().add_homework("Pets.csv", &list_of("cat dog"));
    let mut ada = teacher.browser.other_device().sign_in(&teacher.copy("Copy link"), "Ada");
    let (_, bytes) = ada.play("02").press("Hand in").save("Save a file");
    teacher.go("markbook");
    (teacher, bytes)
}

/// The work in a saved file, as the files of version 0.5 have it.
fn as_lines(file: &[u8]) -> String {
    unpacked(str::from_utf8(file).unwrap().split(['[', ']']).nth(1).unwrap())
}

#[test]
fn a_zip_with_a_folder_for_each_pupil_is_read_and_the_rest_is_named() {
    let (mut teacher, ada) = one_result();
    let rounds = without_heading(&ada);
    let released = format!("\u{feff}{rounds}");
    let zip = zip_of(&[
        ("A_1_assignsubmission_file/download (2).txt", &ada),
        ("B_2_assignsubmission_file/Ben (1).jsonl", released.as_bytes()),
        ("Cem_4711_assignsubmission_file/history.jsonl", rounds.as_bytes()),
        ("D_4_assignsubmission_file/essay.txt", b"My holiday"),
        ("__MACOSX/._essay.txt", b""),
    ]);
    teacher.pick("Results", "all.zip", zip).shows("Pets|Pets\nAda|-|50\nBen|50|-\nCem|50|-\n");
    assert_eq!(
        teacher.view().notice.lines,
        [
            "Results: 3 new, 0 changed, 0 already there.",
            "D_4_assignsubmission_file/essay.txt was skipped: it contains no results. If it is a \
             mail or a document that shows some, open it, copy its text and paste that here."
        ]
    );
}

#[test]
fn a_zip_may_have_so_many_files_and_no_more() {
    let (mut teacher, ada) = one_result();
    let names: Vec<String> = (0..=2000).map(|number| format!("{number}.txt")).collect();
    let files: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &*ada)).collect();
    teacher.pick("Results", "a.zip", zip_of(&files)).shows("up to 2000 files").lacks("Ada");
    teacher.pick("Results", "a.zip", zip_of(&files[1..])).shows("1 new");
    teacher.pick("Results", "a.zip", "PK").shows("a.zip was skipped: it is damaged");
}

#[test]
fn what_is_no_result_is_named_and_stays_in_the_field() {
    let (mut teacher, _) = one_result();
    teacher.add_results("cat\ndog").shows("contains no results").shows("Paste results: cat\ndog");
    teacher.lacks("new,");
    teacher.add_results("Ben, Pets: finished.\n[1.eJy9kEFqwzAQRfc5RfjbKiBLVRLP");
    teacher.shows("was skipped: \"Ben, Pets: finished.");
    for cut in ["[1.eJ", "1.eJy9kEFqwzAQRfc5RfjbKiBLVRLP"] {
        teacher.add_results(&format!("Cem, Pets: finished.\n{cut}")).shows("skipped: \"Cem, Pets");
    }
    let words = File { name: "words.csv".into(), bytes: Some(list_of("owl").into()) };
    teacher.send(Action::Pick(FileUse::Dropped, vec![words])).shows("words.csv was skipped");
}

#[test]
fn a_file_that_is_dropped_on_the_lists_goes_to_the_markbook_if_it_has_results() {
    let (mut teacher, ada) = one_result();
    let dropped = |name: &str, bytes: Vec<u8>| {
        Action::Pick(FileUse::Dropped, vec![File { name: name.into(), bytes: Some(bytes) }])
    };
    teacher
        .go("teacher")
        .press("Pets")
        .press("Pets")
        .send(dropped("a.txt", ada.clone()))
        .shows("1 new");
    teacher.go("teacher").send(dropped("a.txt", ada)).shows("Ada|50").shows("practice mark");
    teacher.go("teacher").send(dropped("a.csv", list_of("owl").into())).shows("Use these words");
}

#[test]
fn work_that_has_no_name_is_no_result() {
    let (mut teacher, ada) = one_result();
    teacher.pick("Results", "--.jsonl", without_heading(&ada)).shows("--.jsonl was skipped");
}

#[test]
fn a_notice_names_twenty_skipped_files_and_counts_the_rest() {
    let (mut teacher, _) = one_result();
    let names: Vec<String> = (1..=23).map(|number| format!("{number}.txt")).collect();
    let files: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &b"essay"[..])).collect();
    teacher.pick("Results", "a.zip", zip_of(&files)).shows("20.txt").lacks("21.txt");
    teacher.shows("And 3 more.");
}

#[test]
fn only_so_many_codes_are_tried_at_once() {
    let (mut teacher, _) = one_result();
    let damaged = format!("1.eJ{};", "a".repeat(40));
    teacher.pick("Results", "a.txt", damaged.repeat(19_999)).lacks("too much");
    teacher.pick("Results", "a.txt", damaged.repeat(20_000)).shows("too much to add at once");
}

#[test]
fn a_late_result_does_not_rename_its_column_even_where_its_homework_is_not() {
    let mut teacher = Browser::new().add_homework("Pets.csv", &list_of("cat"));
    let school = teacher.browser.clone();
    let play = |link: &str, name| school.other_device().sign_in(link, name).play("0").hand_in();
    let late = play(&teacher.copy("Copy link"), "Ada");
    let early = play(&teacher.type_into("Title", "Week 1").copy("Copy link"), "Ben");
    for book in [&mut teacher, &mut school.other_device().open("markbook")] {
        book.add_results(&early).add_results(&late).shows("All pupils|Week 1\nAda|100\nBen|100");
    }
}

#[test]
fn several_files_that_are_pasted_give_every_pupil() {
    let (mut teacher, ada) = one_result();
    let ada = as_lines(&ada);
    let of = |name: &str| {
        ada.replace("Ada", name).replace(r#""learner":""#, &format!(r#""learner":"{name}"#))
    };
    let cut = of("Cem").trim_end().strip_suffix('}').unwrap().to_owned();
    teacher.add_results(&format!("{ada}\nand Ben's: {}{cut}", of("Ben")));
    teacher.shows("Ada|50\nBen|50\n").shows("was skipped: \"Cem");
}

#[test]
fn a_removed_result_stays_removed_until_she_puts_it_back() {
    let (mut teacher, ada) = one_result();
    teacher.pick("Results", "a.txt", &ada);
    teacher.open_cell("Pets", "Ada").press("Remove this result").send(Action::Dismiss);

    teacher.pick("Results", "a.txt", &ada).lacks("Ada").shows("1 result that you removed");
    teacher.press("Put back").shows("Ada|50");
}

#[test]
fn a_pasted_chat_is_kept_for_its_tab_only() {
    let (mut teacher, _) = one_result();
    teacher.add_results("a private remark").reload().shows("a private remark");
    teacher.browser.open("markbook").lacks("private");
    assert!(!format!("{:?}", teacher.browser.storage.contents()).contains("private"));
}

#[test]
fn renaming_or_removing_a_pupil_keeps_her_results_and_a_newcomer_gets_none() {
    let (mut teacher, ada) = one_result();
    teacher.add_class("5a", "Adam\nAda Oz").pick("Results", "a.txt", ada).press("Confirm");
    teacher
        .press("Classes")
        .type_into("Pupil 2", "Ida Öz")
        .press("Done")
        .shows("Adam|-\nIda Öz|50");
    teacher.press("Classes").type_into("Add pupils", "Adam\nBen");
    teacher.shows("Adam|Is in this class already\nBen|Will be added").press("Add");
    teacher
        .press("Remove")
        .press("Remove")
        .press("Done")
        .shows("5a\nBen\nIn no class|Pets\nIda Öz|50");
}

#[test]
fn a_name_that_holds_a_word_of_a_header_is_no_header() {
    Browser::new()
        .open("markbook")
        .add_class("5a", "Ben Öz\nJan Nom\nPupil 1")
        .shows("5a\nBen Öz\nJan Nom\nPupil 1");
}

#[test]
fn a_class_list_is_read_as_it_was_pasted() {
    for text in [
        "Anna Berg\n\nBen Öz\n",
        "Class 5a\nFirst name\tSurname\tGender\nAnna\tBerg\tf\nBen\tÖz\tm",
        "Name\n1. Anna Berg\n2) Ben Öz",
        "Student's full name\nAnna Berg\nBen Öz",
        "• Anna Berg\n- Ben Öz",
        "Anna Berg, Ben Öz",
        "Anna Berg <anna@school.test>; \"Ben Öz\" <ben@school.test>",
        "\"Anna\";\"Berg\";anna@school.test\n\"Ben\";\"Öz\";",
        "1\tAnna Berg\n2\tBen Öz",
    ] {
        Browser::new().open("markbook").add_class("5a", text).shows("5a\nAnna Berg\nBen Öz\n[");
    }
    for text in
        ["Berg, Anna\nÖz, Ben", "\"Berg, Anna\" <a@school.test>, \"Öz, Ben\" <b@school.test>"]
    {
        Browser::new().open("markbook").add_class("5a", text).shows("5a\nBerg, Anna\nÖz, Ben\n[");
    }
}

#[test]
fn answers_that_cannot_be_read_are_kept_and_so_are_their_marks() {
    let (mut teacher, ada) = one_result();
    let storage = teacher.pick("Results", "a.txt", &ada).browser.storage.clone();
    let (key, text) =
        storage.contents().into_iter().find(|(key, _)| key.starts_with("results/")).unwrap();
    storage
        .texts
        .borrow_mut()
        .insert(key.clone(), text.replace(r#""answers":"2."#, r#""answers":"9."#));
    let ben = as_lines(&ada).replace("Ada", "Ben").replace(r#""learner":""#, r#""learner":"b"#);
    teacher.add_results(&ben).shows("Ada|50\nBen|50");
    assert!(storage.contents()[&key].contains(r#"["9.eJ"#));
}

#[test]
fn two_learners_of_one_name_are_both_shown_until_she_decides() {
    for (answer, rows) in [("Emma", "|Pets\nEmma|50\nWithout"), ("A row of its own", "Emma (2)|")] {
        let mut teacher = Browser::new().add_homework("Pets.csv", &list_of("cat dog"));
        let link = teacher.copy("Copy link");
        for misses in ["00", "20"] {
            let result =
                teacher.browser.other_device().sign_in(&link, "Emma").play(misses).hand_in();
            teacher.add_results(&result);
        }
        teacher.shows("Emma|100\n").shows("Emma|Pets: 50%").select("Pupil for \"Emma\"", answer);
        teacher.press("Confirm").reload().shows(rows).lacks("Whose work");
    }
}

/// Ada's file as the terminal would have written it: without her name or the homework's id.
fn without_heading(work: &[u8]) -> String {
    as_lines(work).split_once('\n').unwrap().1.to_owned()
}

#[test]
fn a_terminals_history_is_put_under_no_homework_by_guesswork() {
    let (mut teacher, ada) = one_result();
    teacher.pick("Results", "Ben.jsonl", without_heading(&ada)).pick("Results", "a.txt", ada);
    teacher.shows("Pets|Pets\nAda|-|50\nBen|50|-\n");
}

#[test]
fn the_hardest_words_become_a_list_with_the_same_language_and_tries() {
    let school = Browser::new();
    let mut list = school.add_list("Pets.csv", &list_of("cat dog hen"));
    let link = list.select("Word language", "German").select("Tries", "8").set_homework();
    list.add_results(&school.sign_in(&link, "Ada").play("202").hand_in());
    list.open_cell("Pets", "").press("Make these words a new list");
    list.shows("Title: Pets: hardest words").shows("Word language: German").shows("Tries: 8");
    list.lacks("dog").press("Delete, row 1").lacks("x|cat").shows("hen");
}

#[test]
fn a_deleted_class_leaves_its_results_and_comes_back_from_a_backup() {
    let (mut teacher, ada) = one_result();
    teacher.add_class("5a", "Ada").add_class("5b", "Ben").pick("Results", "a.txt", ada).confirm();
    let (_, backup) = teacher.go("teacher").save("Back up");
    teacher.go("classes").press("Delete this class").lacks("name: 5a").shows("5b");
    teacher.go("markbook").shows("In no class|Pets\nAda|50");
    teacher.restore(backup);
    teacher.go("markbook").shows("5a|Pets\nAda|50\n5b\nBen\n");
}

#[test]
fn a_result_a_pupil_or_a_homework_can_be_removed() {
    let school = Browser::new();
    let mut book = school.open("markbook");
    for title in ["W1.csv", "W2.csv"] {
        let link = school.add_list(title, &list_of("cat")).set_homework();
        for name in ["Ada", "Ben", "Cem"] {
            book.add_results(&school.sign_in(&link, name).play("0").hand_in());
        }
    }
    book.add_class("5a", "Ada\nBen\nCem");
    book.open_cell("W1", "Ada").press("Remove this result");
    book.open_cell("", "Ben").press("Remove these results");
    book.shows("5a|W1|W2\nAda|-|100\nBen|-|-\nCem|100|100\n");
    book.open_cell("W2", "").press("Remove this homework");
    book.shows("5a|W1\nAda|-\nBen|-\nCem|100\n");
}

#[test]
fn one_result_or_all_of_a_pupil_can_be_moved() {
    let school = Browser::new();
    let (mut book, device) = (school.open("markbook"), school.other_device());
    book.add_class("5a", "Ada Ash\nBen Bay");
    for title in ["W1.csv", "W2.csv"] {
        let link = school.add_list(title, &list_of("cat")).set_homework();
        book.add_results(&device.sign_in(&link, "Ada Ash").play("0").hand_in());
    }
    let label = "Pupil for \"Ada Ash\"";
    book.open_cell("W2", "Ada Ash").select(label, "Ben Bay (5a)").press("Move");
    book.shows("Ada Ash|100|-\nBen Bay|-|100").open_cell("", "Ada Ash");
    book.select(label, "A row of its own").press("Move").shows("In no class|W1\nAda Ash (2)|100");
}

#[test]
fn the_workbook_holds_names_as_shared_strings_that_xml_allows() {
    let (mut teacher, ada) = one_result();
    teacher
        .add_class("5a", "Ada\nBen")
        .press("Classes")
        .type_into("Pupil 2", "=1+1<b>\u{ffff}")
        .press("Done")
        .pick("Results", "a.txt", ada)
        .confirm();
    let (name, workbook) = teacher.save("Save as a workbook");
    assert_eq!(name, "Markbook 2027-01-11.xlsx");
    let strings = file_in(&workbook, "xl/sharedStrings.xml");
    assert!(strings.contains(r">=1+1&lt;b&gt;\u{ffff}</t>"), "{strings}");
    let marks = file_in(&workbook, "xl/worksheets/sheet1.xml");
    assert!(
        marks.contains(r#"<c r="C2"><v>50</v></c>"#) && !marks.contains(r#"r="C3""#),
        "{marks}"
    );
    for text in ["Status", "Finished", "Not handed in", "dog"] {
        assert!(strings.contains(&format!(">{text}</t>")), "no {text} in {strings}");
    }
}

#[test]
fn the_sheets_of_the_workbook_have_different_names_in_every_language() {
    for locale in ["en", "de", "fr", "es", "tr"] {
        let (mut teacher, ada) = one_result();
        let save =
            teacher.pick("Results", "a.txt", ada).screen().button("Save as a workbook").clone();
        let browser = teacher.browser.with(move |around| around.locales = vec![locale.into()]);
        let mut tab = browser.open("markbook");
        let [Effect::Save { bytes, .. }] = &tab.send(save.action).effects[..] else { panic!() };
        let xml = file_in(bytes, "xl/workbook.xml").to_lowercase();
        let names = xml.split("<sheet name=").skip(1).map(|rest| rest.split(" sheetid").next());
        assert_eq!(names.collect::<std::collections::BTreeSet<_>>().len(), 4, "{xml}");
    }
}

#[test]
fn a_result_is_found_in_a_saved_mail_a_document_and_html() {
    let mut teacher = Browser::new().add_homework("Pets.csv", &list_of("cat dog"));
    let link = teacher.copy("Copy link");
    let result = teacher.browser.other_device().sign_in(&link, "Ada").play("02").hand_in();
    let broken = |gap: &str| {
        let pieces = result.as_bytes().chunks(50).map(|piece| str::from_utf8(piece).unwrap());
        pieces.collect::<Vec<_>>().join(gap)
    };
    let mail = |headers: &str, body: String| {
        let top = "Subject: homework\r\nContent-Type: multipart/mixed; boundary=b";
        format!("{top}\r\n\r\n--b\r\n\r\nHello\r\n--b\r\n{headers}\r\n\r\n{body}\r\n--b--\r\n")
            .into_bytes()
    };
    let html = format!(
        "<html><meta charset=utf-8><P>Q & A <3<![if !supportLists]>1.<![endif]><br>{}&nbsp;</p>",
        broken("<wbr>&#8203;")
    );
    let runs = broken("</w:t></w:r><w:r><w:t>");
    let docx = zip_of(&[(
        "word/document.xml",
        format!("<w:p><w:r><w:t>{runs}</w:t></w:r></w:p>").as_bytes(),
    )]);
    let in_base64 = "Content-Transfer-Encoding: base64\r\n";
    let attached = format!("{in_base64}Content-Disposition: attachment; filename=a.docx");
    for (name, bytes) in [
        ("a.eml", mail("Content-Transfer-Encoding: quoted-printable", broken("=\r\n"))),
        (
            "b.EML",
            mail(&format!("{in_base64}Content-Type: text/html"), BASE64_STANDARD.encode(&html)),
        ),
        ("c.eml", mail(&attached, BASE64_STANDARD.encode(&docx))),
        ("d.docx", docx),
        ("raw mail.txt", broken("=\r\n").into()),
        ("chat.txt", format!("hi\n[1. Jan 2027] a\n[1. enero] {result}").into()),
        (
            "e.zip",
            zip_of(&[("Ada_1_assignsubmission_onlinetext/onlinetext.html", html.as_bytes())]),
        ),
    ] {
        let mut book = teacher.browser.other_device().open("markbook");
        book.pick("Results", name, bytes).shows("Ada|50").lacks("skipped");
    }
}
