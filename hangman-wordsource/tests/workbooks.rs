//! Workbooks that are odd, damaged or far larger than they look.
#![cfg(feature = "workbook")]

mod common;

use std::io::{Cursor, Write};

use common::{read, read_with, rows};
use hangman_wordsource::{Column, Format, Problem};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn open_document(body: &str) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", SimpleFileOptions::default()).unwrap();
    archive.write_all(body.replace("t:", "table:").replace("p>", "text:p>").as_bytes()).unwrap();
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
    assert!(list.notes().iter().any(|note| note.contains("beyond column 256")));
    let old = read(include_bytes!("vocabulary/workbook-stray-cell.xls")).unwrap_err();
    assert!(old.to_string().contains("too far apart"));
}

#[test]
fn repeated_cells_count_towards_the_limit() {
    let long = "x".repeat(10_000);
    let error = read(open_document(&sheet("Sheet1", &[(1_000_000, &[(200, &long)])]))).unwrap_err();
    assert!(matches!(error.problem(), Problem::WorkbookTooLarge));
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
    assert!(trees.notes().iter().any(|note| note.contains("\"Notes\" is left out")));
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
