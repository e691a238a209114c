//! Vocabulary lists and flashcard exports, and what files declare about themselves.

mod common;

use std::path::Path;

use common::{folder_with, is_readable, options, read, read_with, rows, skips};
use hangman_core::WordSource;
use hangman_wordsource::{Column, ColumnChoice, FileList, Format, Options, Problem, Reason};
use serde_json::{Value, json};

fn options_of(case: &Value) -> Options {
    let text = |name: &str| case["options"][name].as_str();
    let column = |name| {
        text(name).map(|text| text.parse().map_or(Column::Name(text.into()), Column::Number))
    };
    options(|options| {
        options.encoding = text("encoding").map(String::from);
        options.column = column("column");
        options.clue_column = column("clue-column").map(ColumnChoice::Take).unwrap_or_default();
        options.category_column =
            column("category-column").map(ColumnChoice::Take).unwrap_or_default();
        options.separator = text("separator").map(String::from);
        options.format =
            Format::ALL.iter().copied().find(|own| Some(&*own.to_string()) == text("format"));
    })
}

#[test]
fn every_sample_gives_its_entries_its_format_and_its_reasons_for_skipping() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/vocabulary");
    let cases: Vec<Value> = serde_json::from_str(include_str!("vocabulary/cases.json")).unwrap();
    for case in cases {
        let name = case["file"].as_str().unwrap();
        let result = FileList::open_all([folder.join(name)], &options_of(&case));
        assert_eq!(result.is_ok(), is_readable(name), "{name}: {result:?}");
        let Ok(list) = result else { continue };
        assert_eq!(json!(rows(&list, "\t")), case["entries"], "{name}");
        assert_eq!(list.parts()[0].format.to_string(), case["format"], "{name}");
        let skipped =
            Vec::from_iter(skips(&list).iter().map(|(line, why)| json!(format!("{line} {why:?}"))));
        assert_eq!(skipped, case["skipped"].as_array().cloned().unwrap_or_default(), "{name}");
        assert_eq!(list.parts()[0].guessed_columns.is_some(), case["guessed"] == true, "{name}");
        if let Some(code) = case["language"].as_str() {
            assert_eq!(list.alphabet().code(), Some(code));
        }
    }
}

#[test]
fn a_word_with_markup_left_is_skipped_for_that_reason() {
    assert_eq!(
        skips(&read("otter\nma(ple\n<img src=a.png>").unwrap()),
        [2, 3].map(|line| (line, Reason::Markup))
    );
    let verbatim = read_with("<b>otter</b> (n)", |set| set.format = Some(Format::Lines)).unwrap();
    assert_eq!(rows(&verbatim, ""), ["<b>otter</b> (n)"]);
}

#[test]
fn clues_and_categories_can_be_chosen_or_left_out() {
    let table = |clue: ColumnChoice, category: ColumnChoice| {
        let set = |set: &mut Options| {
            (set.clue_column, set.category_column) = (clue.clone(), category.clone())
        };
        read_with("Animals:\notter,swims,wet\nmole,digs,dry", set).map(|list| rows(&list, "|"))
    };
    let take = |number| ColumnChoice::Take(Column::Number(number));
    assert_eq!(
        table(ColumnChoice::LeaveOut, ColumnChoice::Detect).unwrap(),
        ["otter||wet", "mole||dry"]
    );
    assert_eq!(table(take(3), ColumnChoice::LeaveOut).unwrap(), ["otter|wet", "mole|dry"]);
    assert_eq!(table(take(1), take(3)).unwrap(), ["swims|otter|wet", "digs|mole|dry"]);
    assert!(matches!(table(take(4), take(3)).unwrap_err().problem(), Problem::NoSuchColumn(_)));
}

#[test]
fn a_translation_changes_places_with_its_word_but_a_definition_does_not() {
    let second = |text: &str| {
        rows(&read_with(text, |set| set.column = Some(Column::Number(2))).unwrap(), "|")
    };
    assert_eq!(second("Front,Back\nperro,dog"), ["dog|perro"]);
    assert_eq!(second("word,clue\notter,swims"), ["swims"]);
}

#[test]
fn a_column_that_never_repeats_is_no_category() {
    let table = |rows: u8| {
        String::from_iter((b'a'..b'a' + rows).map(char::from).map(|c| format!("x{c},y{c},z{c}\n")))
    };
    let has_category =
        |rows| read(table(rows)).unwrap().entries().all(|entry| entry.category.is_some());
    assert!(has_category(4) && !has_category(5));
}

#[test]
fn a_declared_language_counts_unless_the_words_contradict_it() {
    let code = |text: &str| read(text).unwrap().alphabet().code();
    assert_eq!(code("Español,English\nluna,moon"), Some("es"));
    assert_eq!(code("English,Deutsch\nвыдра,Otter\nклён,Ahorn"), Some("ru"));
    assert_eq!(code("English,Deutsch\nbjörn,Bär\nräv,Fuchs\nkråka,Krähe"), Some("sv"));
}

#[test]
fn hunspell_flags_are_read_in_every_notation() {
    for (affixes, flags) in [
        ("NOSUGGEST !", ["S", "S!"]),
        ("FLAG UTF-8\nFORBIDDENWORD ü", ["ö", "öü"]),
        ("FLAG long\nONLYINCOMPOUND Cx", ["aCxb", "abCx"]),
        ("LANG ko\nONLYINCOMPOUND o\nFORBIDDENWORD d", ["o", "d"]),
        ("FLAG num\nNEEDAFFIX 12", ["1,120", "3,12"]),
        ("FLAG long\nAF 2\nAF S. # 1\nAF S.() # 2\nPSEUDOROOT ()", ["1", "2"]),
        ("NEEDAFFIX h\nONLYINCOMPOUND o\nSFX S 0 0 .\nSFX j 0 0/o .", ["hS", "hj"]),
        ("NEEDAFFIX h\nSFX S er er .\nSFX T 0 s .", ["hS", "hST"]),
    ] {
        let dictionary = format!("2\notter/{}\nmaple/{} po:noun", flags[0], flags[1]);
        let folder =
            folder_with(&[("a.aff", affixes.as_bytes()), ("a.dic", dictionary.as_bytes())]);
        let list = FileList::open(folder.path().join("a.dic")).unwrap();
        assert_eq!(
            (rows(&list, ""), skips(&list)),
            (vec!["otter".into()], vec![(3, Reason::Excluded)]),
            "{affixes}"
        );
    }
}

#[test]
fn encodings_go_by_the_names_that_people_use() {
    let big_endian = Vec::from_iter("\u{feff}œuf".encode_utf16().flat_map(u16::to_be_bytes));
    for (name, bytes, word) in [
        ("latin-9", &b"\xbduf"[..], "oeuf"),
        ("ISO8859-16", b"\xbaa", "șa"),
        ("macroman", b"caf\x8e", "café"),
        ("utf-8-sig", b"\xef\xbb\xbfotter", "otter"),
        ("utf-16", &big_endian, "oeuf"),
    ] {
        assert_eq!(
            rows(&read_with(bytes, |set| set.encoding = Some(name.into())).unwrap(), ""),
            [word]
        );
    }
}

#[test]
fn several_files_make_one_list_and_lend_it_their_names() {
    let folder = folder_with(&[
        ("trees.txt", b"maple\n2024"),
        ("animals.csv", b"word,category\notter,wet\nmole,"),
        ("photo.png", b"\x89PNG"),
        ("numbers.txt", b"1\n2"),
        (".hidden", b"secret"),
    ]);
    let list = FileList::open_all([folder.path()], &Options::default()).unwrap();
    assert_eq!(rows(&list, "|"), ["otter||wet", "mole||animals", "maple||trees"]);
    let left_out = Vec::from_iter(
        list.left_out().iter().map(|error| error.path().unwrap().file_name().unwrap()),
    );
    assert_eq!(left_out, ["numbers.txt", "photo.png"]);
    assert!(list.report().skipped[0].to_string().starts_with("trees.txt, line 2"));

    let named = |names: &[&str]| {
        FileList::open_all(names.iter().map(|name| folder.path().join(name)), &Options::default())
    };
    assert_eq!(rows(&named(&["trees.txt"]).unwrap(), "|"), ["maple"]);
    assert!(named(&["trees.txt", "photo.png"]).unwrap_err().path().unwrap().ends_with("photo.png"));
    assert!(matches!(named(&[]).unwrap_err().problem(), Problem::Empty));
    let empty = FileList::open_all([folder_with(&[]).path()], &Options::default());
    assert!(matches!(empty.unwrap_err().problem(), Problem::NoListInFolder));
}

#[test]
fn a_binary_file_is_refused_by_its_start() {
    let error = FileList::from_reader(std::io::repeat(0), &Options::default()).unwrap_err();
    assert!(matches!(error.problem(), Problem::NotText(_)));
}

#[test]
fn a_row_of_more_than_16_kib_is_skipped_for_that_reason() {
    let table = |bytes: usize| {
        let notes = "x".repeat(bytes - "otter,swims,".len());
        read(format!("word,clue,notes\nheron,wades,\notter,swims,{notes}")).unwrap()
    };
    assert_eq!(rows(&table(16 * 1024), "|"), ["heron|wades", "otter|swims"]);
    assert_eq!(skips(&table(16 * 1024 + 1)), [(3, Reason::LongRow)]);
}

#[test]
fn a_table_says_when_it_has_reached_the_last_column_that_is_read() {
    let table = |columns: usize| {
        let gap = ",".repeat(columns - 1);
        read(format!("word{gap}clue\notter{gap}swims")).unwrap()
    };
    let says_so = |list: FileList| list.parts()[0].notes.concat().contains("no further column");
    assert_eq!(rows(&table(256), "|"), ["otter|swims"]);
    assert_eq!(rows(&table(257), "|"), ["otter"]);
    assert!(!says_so(table(255)) && says_so(table(257)));
}

#[test]
fn a_note_names_each_filled_column_and_its_role() {
    let with_header = read("id,word,sound,clue,topic\n1,otter,,swims,animals").unwrap();
    let note = r#"columns (by the header): 1 "id" left out, 2 "word" word, 4 "clue" clue, 5 "topic" category"#;
    assert_eq!(with_header.parts()[0].notes, [note]);
    let without_header = read("otter,swims\nmaple,a tree").unwrap();
    assert_eq!(without_header.parts()[0].notes, ["columns (no header): 1 word, 2 clue"]);
}

#[test]
fn a_row_without_a_word_is_reported_by_what_it_holds() {
    let list = read("word,clue,topic\notter,swims,animals\n,wades,birds").unwrap();
    let skipped = &list.report().skipped[0];
    assert_eq!((&*skipped.text, skipped.reason), ("wades, birds", Reason::NoWord));
}

#[test]
fn a_format_without_columns_has_only_the_first() {
    let with_column = |number| {
        read_with("otter\nmaple", |set| {
            (set.format, set.column) = (Some(Format::Lines), Some(Column::Number(number)))
        })
    };
    assert_eq!(rows(&with_column(1).unwrap(), ""), ["otter", "maple"]);
    assert!(matches!(with_column(2).unwrap_err().problem(), Problem::NoSuchColumn(_)));
}
