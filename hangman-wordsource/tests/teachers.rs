//! Lists and workbooks as teachers have them. What she sees in her file is what is played.

mod common;

use std::path::Path;

use common::{folder_with, is_readable, options, read, read_with, rows, skips};
use hangman_core::WordSource;
use hangman_wordsource::{Doubt, Draft, FileList, FixedList, Format, Options, Reason};
use serde_json::Value;

#[test]
fn every_sample_gives_what_its_teacher_sees() {
    check_cases_in("tests/teachers");
    check_cases_in("tests/awkward");
    check_cases_in("tests/sheets");
    check_cases_in("tests/headers");
}

/// All that `hangman words` would say about a list.
fn notes_on(list: &FileList) -> String {
    let mut notes = list.parts()[0].notes.to_vec();
    notes.extend(list.left_out().iter().map(ToString::to_string));
    notes.extend(list.report().doubtful.iter().map(ToString::to_string));
    notes.extend(list.alphabet().name().map(|name| format!("alphabet: {name}")));
    notes.join("\n")
}

fn check_cases_in(folder: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let cases = std::fs::read(folder.join("cases.json")).unwrap();
    let cases: Vec<Value> = serde_json::from_slice(&cases).unwrap();
    for case in cases.iter().filter(|case| is_readable(case["file"].as_str().unwrap())) {
        let name = case["file"].as_str().unwrap();
        let options = options(|set| match (case["args"][0].as_str(), case["args"][1].as_str()) {
            (Some("--header"), Some(answer)) => set.header = Some(answer == "yes"),
            (Some("--alphabet"), Some(letters)) => set.alphabet = letters.parse().ok(),
            (Some("--category"), name) => set.filter.category = name.map(String::from),
            other => assert_eq!(other, (None, None)),
        });
        let result = FileList::open_all([folder.join(name)], &options);
        if let Some(cause) = case["error_mentions"].as_str() {
            assert!(result.unwrap_err().problem().to_string().contains(cause), "{name}");
            continue;
        }
        let list = result.expect(name);
        if let Some(note) = case["notes_mention"].as_str() {
            assert!(notes_on(&list).contains(note), "{name}: {}", notes_on(&list));
        }
        let fields = match case["compare"].as_str() {
            Some("notes") => continue,
            Some("words") => 1,
            Some("words and clues") => 2,
            _ => 3,
        };
        let cut = |row: &String| Vec::from_iter(row.split('\t').take(fields)).join("\t");
        let mut found = Vec::from_iter(rows(&list, "\t").iter().map(cut));
        let mut expected: Vec<String> = serde_json::from_value(case["entries"].clone()).unwrap();
        if case["compare"] == "set" {
            found.sort();
            expected.sort();
        }
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
#[cfg(feature = "workbook")]
fn a_sheet_of_notes_is_played_when_it_is_asked_for() {
    let workbook = include_bytes!("teachers/notes-sheet.xlsx");
    let list = read_with(workbook, |set| set.filter.category = Some("read me".into())).unwrap();
    assert!(list.left_out().is_empty());
    assert_eq!(list.entries().next().unwrap().category.unwrap(), "Read me");
}

#[test]
fn a_row_that_only_looks_like_a_header_is_reported() {
    let text = "Animal,Habitat\notter,river\nheron,marsh\nmole,soil";
    assert_eq!(skips(&read(text).unwrap()), [(1, Reason::Header)]);
    assert_eq!(skips(&read_with(text, |set| set.header = Some(true)).unwrap()), []);
    assert_eq!(skips(&read("word count\notter 9\nheron 7").unwrap()), [(1, Reason::Header)]);
    let plain = read_with("Animals\notter", |set| set.header = Some(true)).unwrap();
    assert_eq!(rows(&plain, ""), ["otter"]);
}

#[test]
fn grammar_in_brackets_is_no_clue() {
    let list = read("école (f)\nchien (m)\nciseaux (m pl)").unwrap();
    assert_eq!(
        (rows(&list, "|").join(" "), list.parts()[0].format),
        ("école chien ciseaux".into(), Format::List)
    );
}

#[test]
fn a_folder_says_what_it_leaves_out() {
    let folder =
        folder_with(&[("week.txt", b"otter"), ("week.bak", b"mole"), ("~$week.txt", b"me")]);
    std::fs::create_dir(folder.path().join("older")).unwrap();
    let list = FileList::open_all([folder.path()], &Options::default()).unwrap();
    let why = Vec::from_iter(list.left_out().iter().map(|error| error.problem().to_string()));
    assert_eq!(
        why,
        ["this is a subfolder, and those are not read", "this is a backup", "this is a backup"]
    );
}

#[test]
#[cfg(feature = "json")]
fn a_comment_or_a_trailing_comma_in_json_is_named() {
    for (json, cause) in [
        ("[\"otter\",\n]", "line 2: not valid json: JSON allows no trailing comma"),
        ("{\"otter\": \"swims\", }", "trailing comma"),
        ("[\"otter\", // wet\n\"mole\"]", "line 1: not valid json: JSON allows no comment"),
        ("{\"otter\": \"swims\" /* wet */}", "comment"),
    ] {
        let error = read(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
#[cfg(feature = "kvtml")]
fn a_language_with_no_alphabet_of_its_own_gets_the_letters_of_its_list() {
    let estonian = "<kvtml><e><o l='et'>Õun</o></e><e><o>käsi</o></e><e><o>öö</o></e></kvtml>";
    let alphabet = read(estonian).unwrap().alphabet();
    assert_eq!((alphabet.name(), &*alphabet.to_string()), (None, "abcdefghijklmnopqrstuvwxyzäõö"));
}

#[test]
fn every_dictionary_may_be_unfit_for_a_class() {
    let folder =
        folder_with(&[("a.dic", b"1\notter/S"), ("a.aff", b"NOSUGGEST !"), ("b.dic", b"1\nox")]);
    for name in ["a.dic", "b.dic"] {
        let list = FileList::open(folder.path().join(name)).unwrap();
        assert!(list.parts()[0].notes.concat().contains("unfit for a class"));
    }
}

#[test]
fn the_rows_of_a_draft_make_the_list_that_its_file_makes() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/teachers");
    let mut compared = 0;
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let Ok(list) = FileList::open(&path) else { continue };
        let Ok(bytes) = std::fs::read(&path) else { continue };
        let drafts = Draft::read(&path, bytes, &Options::default()).unwrap();
        let played = drafts.iter().filter(|draft| draft.left_out().is_none());
        let rows = played.flat_map(Draft::rows).filter(|row| row.skipped.is_none());
        let options = options(|set| set.alphabet = Some(list.alphabet()));
        let entries = Vec::from_iter(rows.map(|row| row.entry));
        let (_, verdicts) = FixedList::check(entries.clone(), &options);
        assert!(verdicts.into_iter().flatten().eq(list.entries()), "{path:?}");
        let mended = FixedList::from_entries(entries, &options).unwrap();
        assert_eq!(Vec::from_iter(mended.entries()), Vec::from_iter(list.entries()), "{path:?}");
        compared += 1;
    }
    assert!(compared > 10);
}

#[test]
#[cfg(feature = "workbook")]
fn a_draft_of_a_hidden_sheet_has_no_rows() {
    let workbook = include_bytes!("teachers/hidden-sheets.xlsx");
    let drafts = Draft::read("week.xlsx", workbook, &Options::default()).unwrap();
    let is_hidden = |draft: &&Draft| draft.left_out() == Some(&hangman_wordsource::LeftOut::Hidden);
    let row_counts = drafts.iter().filter(is_hidden).map(|draft| draft.rows().count());
    assert_eq!(row_counts.max(), Some(0));
}

#[test]
fn an_entry_that_is_unlike_the_rest_is_doubtful_in_the_report_and_in_a_draft() {
    for (text, doubts) in [
        ("otter\nmaple\nAsk about these on Monday.\nice cream", &[(3, Doubt::Sentence)][..]),
        ("otter\nmaple\nheron = bird\nmole\noak", &[(3, Doubt::Separator)]),
        ("a,one\nb,two\nc,three\nd\ne,five", &[(4, Doubt::NoClue)]),
        ("How are you?\nI am fine.\nSee you soon!\nBye", &[]),
    ] {
        let report = read(text).unwrap().report();
        assert_eq!(
            Vec::from_iter(report.doubtful.iter().map(|one| (one.line, one.reason))),
            doubts
        );
        let draft = &Draft::read("list", text, &Options::default()).unwrap()[0];
        assert_eq!(
            Vec::from_iter(draft.rows().filter_map(|row| Some((row.line, row.doubt?)))),
            doubts
        );
    }
}

#[test]
#[cfg(feature = "workbook")]
fn a_hidden_column_that_she_names_is_read() {
    for column in ["3", "notiz"] {
        let clues = hangman_wordsource::ColumnChoice::Take(column.parse().unwrap());
        let list = read_with(include_bytes!("sheets/hidden-all.xlsx"), |set| {
            set.clue_column = clues.clone()
        });
        assert_eq!(rows(&list.unwrap(), "|")[0], "Otter|GEHEIM|Wasser");
    }
}

#[test]
fn a_column_by_its_number_is_one_of_the_lists_side_by_side() {
    let with = |column: &str| {
        let text = "Spanish,English,Spanish,English\nsol,sun,mar,sea";
        rows(&read_with(text, |set| set.column = column.parse().ok()).unwrap(), "|")
    };
    assert_eq!(with("1"), ["sol|sun"]);
    assert_eq!(with("3"), ["mar|sea"]);
    assert_eq!(with("english"), ["sun|sol", "sea|mar"]);
}

#[test]
fn what_pupils_hand_in_is_not_played_with_the_lists_of_its_folder() {
    let round = r#"{"version":1,"time":"2027-01-01T09:00:00+01:00","list":"week","word":"uno"}"#;
    let heading = r#"{"version": 1, "pupil": "Pupil 1", "homework": "k3x9", "title": "week"}"#;
    let folder = folder_with(&[
        ("backup.json", br#"{"hangman_backup":1,"values":{"teams":"Owls"}}"#),
        ("copied.txt", b"Pupil 1, week: finished\r\n[1.eJydks2u0zAQhff3Ka7OEnyR09s2qne8]"),
        ("handed in.txt", format!("\u{feff}{heading}\n{round}\n").as_bytes()),
        ("words.txt", b"otter\n"),
    ]);
    let list = FileList::open(folder.path()).unwrap();
    assert_eq!((rows(&list, "|"), list.left_out().len()), (vec!["otter||words".into()], 3));
}
