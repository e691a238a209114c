//! Workbooks that are odd, damaged or far larger than they look.
#![cfg(feature = "workbook")]

mod common;

use std::io::{Cursor, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use common::{read, read_with, rows};
use hangman_wordsource::{Column, Format, Problem};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn open_document(body: &str) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", SimpleFileOptions::default()).unwrap();
    let short_forms =
        [("<t:", "<table:"), ("/t:", "/table:"), (" t:", " table:"), ("p>", "text:p>")];
    let body =
        short_forms.iter().fold(body.to_owned(), |body, (short, long)| body.replace(short, long));
    archive.write_all(body.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

/// Each row is how often it is repeated, and its cells, each with how often it is.
fn sheet(name: &str, rows: &[(usize, &[(usize, &str)])]) -> String {
    let cell = |(times, text): &(usize, &str)| {
        format!("<t:table-cell t:number-columns-repeated='{times}'><p>{text}</p></t:table-cell>")
    };
    let row = |(times, cells): &(usize, &[(usize, &str)])| {
        let cells = String::from_iter(cells.iter().map(cell));
        format!("<t:table-row t:number-rows-repeated='{times}'>{cells}</t:table-row>")
    };
    format!("<t:table t:name='{name}'>{}</t:table>", String::from_iter(rows.iter().map(row)))
}

#[test]
fn a_stray_cell_costs_no_entry() {
    let words: [(usize, &[_]); 4] = [
        (1, &[(1, "otter"), (1, "&quot;wet&quot; &amp; wild")]),
        (1, &[(1, "maple"), (1, "a tree")]),
        (1_048_570, &[(16_384, "")]),
        (1, &[(16_383, ""), (1, "stray")]),
    ];
    let list = read(open_document(&sheet("Sheet1", &words))).unwrap();
    assert_eq!(rows(&list, "|"), ["otter|\"wet\" & wild", "maple|a tree"]);
    assert!(list.parts()[0].notes.iter().any(|note| note.contains("beyond column 256")));
    let old = read(include_bytes!("vocabulary/workbook-stray-cell.xls")).unwrap_err();
    assert!(old.to_string().contains("too far apart"));
}

#[test]
fn a_repeated_row_is_read_once_and_repeated_cells_count_towards_the_limit() {
    let list = read(open_document(&sheet("Sheet1", &[(1_000_000, &[(200, "ox")])]))).unwrap();
    assert_eq!((list.report().usable, list.report().skipped_count()), (1, 0));
    let long = "x".repeat(10_000);
    let row: (usize, &[_]) = (1, &[(200, &*long)]);
    let error = read(open_document(&sheet("Sheet1", &[row; 140]))).unwrap_err();
    assert!(matches!(error.problem(), Problem::WorkbookTooLarge));
}

#[test]
fn a_sheet_may_have_a_title_headings_and_numbers_but_no_ruby() {
    let ruby = "2. <text:ruby><text:ruby-base>heron</text:ruby-base><text:ruby-text>herun</text:ruby-text></text:ruby>";
    let body = sheet(
        "Sheet1",
        &[
            (1, &[(1, "Spelling words")]),
            (1, &[(1, "")]),
            (1, &[(1, "1. otter"), (1, "swims")]),
            (1, &[(1, "Birds:")]),
            (1, &[(1, ruby), (1, "wades")]),
            (1, &[(1, "3. owl"), (1, "hoots")]),
        ],
    );
    let list = read(open_document(&body)).unwrap();
    assert_eq!(rows(&list, "|"), ["otter|swims", "heron|wades|Birds", "owl|hoots|Birds"]);
}

#[test]
fn a_hidden_row_is_no_gap_that_makes_a_title_of_the_row_above() {
    let words = ["Otter", "badger", "maple", "heron", "walnut"].map(|word| [(1, word)]);
    let body = sheet("Sheet1", &Vec::from_iter(words.iter().map(|cells| (1, &cells[..]))));
    let body = body.replace(
        "><t:table-cell t:number-columns-repeated='1'><p>badger",
        " t:visibility='filter'><t:table-cell><p>badger",
    );
    assert_eq!(
        rows(&read(open_document(&body)).unwrap(), "|"),
        ["Otter", "maple", "heron", "walnut"]
    );
}

#[test]
fn sheets_of_notes_are_left_out_and_words_under_any_header_are_played() {
    let table = |name: &str, rows: &[[&str; 2]]| {
        let cells = Vec::from_iter(rows.iter().map(|row| row.map(|text| (1, text))));
        sheet(name, &Vec::from_iter(cells.iter().map(|row| (1, &row[..]))))
    };
    let sheets = [
        table(
            "Start",
            &[["Blatt", "Beschreibung"], ["Tiere", "für Woche eins"], ["Farben", "für Woche zwei"]],
        ),
        table("Anleitung", &[["Ziel", "alle Wörter lernen"], ["Zeit", "zehn Minuten"]]),
        table("Tiere", &[["Wort", "Hinweis"], ["Otter", "schwimmt"]]),
        table("Farben", &[["Farbe", "Bedeutung"], ["rot", "wie Blut"], ["blau", "wie Wasser"]]),
        table("Obst", &[["Apfel", "ist rund"], ["Birne", "ist süß"]]),
    ];
    let list = read(open_document(&sheets.concat())).unwrap();
    let words = Vec::from_iter(list.entries().map(|entry| entry.word));
    assert_eq!((words.join(" "), list.left_out().len()), ("Otter rot blau Apfel Birne".into(), 2));
}

#[test]
fn options_apply_to_every_sheet() {
    let first =
        sheet("One", &[(1, &[(1, "Animals"), (1, "Trees")]), (1, &[(1, "otter"), (1, "maple")])]);
    let workbook = open_document(&(first + &sheet("Notes", &[(1, &[(1, "Homework")])])));
    let grid = read_with(&*workbook, |set| set.format = Some(Format::Grid)).unwrap();
    assert_eq!(rows(&grid, "|"), ["otter||Animals", "maple||Trees"]);
    let trees =
        read_with(&*workbook, |set| set.column = Some(Column::Name("trees".into()))).unwrap();
    assert_eq!(rows(&trees, "|"), ["maple|otter|One"]);
    assert!(trees.left_out()[0].to_string().contains("\"Notes\": there is no column"));
}

#[test]
fn a_damaged_workbook_or_a_document_is_refused_with_advice() {
    let whole = include_bytes!("vocabulary/workbook.xlsx");
    let document = open_document("<office:text><p>otter</p></office:text>");
    for bytes in
        [&whole[..whole.len() / 2], &document, &include_bytes!("vocabulary/workbook.xls")[..600]]
    {
        assert!(read(bytes).unwrap_err().to_string().contains("save the words as CSV"));
    }
}

#[test]
fn an_xls_with_too_few_merged_cells_is_refused_without_a_panic() {
    static HAS_PANICKED: AtomicBool = AtomicBool::new(false);
    let mut bytes = include_bytes!("sheets/hidden-all.xls").to_vec();
    // The record's kind, its length and its count.
    let record = bytes.windows(6).position(|start| start == [0xe5, 0, 10, 0, 1, 0]).unwrap();
    bytes[record + 4] = 9;
    // A browser cannot catch a panic, so there must be none.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        HAS_PANICKED.store(true, Ordering::Relaxed);
        report(panic);
    }));
    assert!(read(bytes).unwrap_err().to_string().contains("damaged"));
    assert!(!HAS_PANICKED.load(Ordering::Relaxed));
}

#[test]
fn a_read_me_is_left_out_beside_words_without_a_header() {
    let words = sheet("Sheet1", &[(1, &[(1, "otter")]), (1, &[(1, "maple")])]);
    let list = read(open_document(&(sheet("Read me", &[(1, &[(1, "Enjoy")])]) + &words))).unwrap();
    assert_eq!(rows(&list, "|"), ["otter||Sheet1", "maple||Sheet1"]);
}
