//! The results of a class as an Excel workbook (ECMA-376).
//!
//! It is written by hand, since a library for it would take the page over its size limit. Users'
//! text goes into inline strings, which are never formulas.

use std::io::{Cursor, Write};

use hangman_core::history::{Class, Pupil, WordResult};
use hangman_core::printable;
use quick_xml::escape::escape;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::results::{PUPIL_COLUMNS, lesson_of};
use crate::messages::say;

const WORD_COLUMNS: [&str; 3] = ["column-word", "class-played-by", "class-not-known"];

/// The files of the archive, each after a line with its path. They have gaps for the two sheets.
const TEMPLATE: &str = include_str!("../../assets/workbook.txt");

/// A sheet of the pupils, and one of all words with the hardest first.
pub fn of(class: &Class) -> ZipResult<Vec<u8>> {
    let pupil_row = |pupil: &Pupil| {
        row([text(&pupil.name), number(pupil.played), number(pupil.known), text(&lesson_of(pupil))])
    };
    let word_row = |result: &WordResult| {
        row([text(&result.word), number(result.played), number(result.not_known)])
    };
    let pupils = header(PUPIL_COLUMNS) + &String::from_iter(class.pupils.iter().map(pupil_row));
    let words = header(WORD_COLUMNS) + &String::from_iter(class.words.iter().map(word_row));
    let gaps = [
        ("{pupils-name}", say!("class-pupil")),
        ("{words-name}", say!("words-are-in")),
        ("{pupils}", pupils),
        ("{words}", words),
    ];

    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (path, content) in TEMPLATE.split("== ").filter_map(|file| file.split_once('\n')) {
        let own_gaps = gaps.iter().filter(|(gap, _)| content.contains(gap));
        let filled = own_gaps.fold(content.to_owned(), |xml, (gap, with)| xml.replace(gap, with));
        archive.start_file(path.trim(), options)?;
        archive.write_all(filled.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn header<const COLUMNS: usize>(ids: [&str; COLUMNS]) -> String {
    row(ids.map(|id| text(&say!(id))))
}

fn row<const COLUMNS: usize>(cells: [String; COLUMNS]) -> String {
    format!("<row>{}</row>", cells.concat())
}

/// XML cannot hold control characters, so they are spelled out.
fn text(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{}</t></is></c>"#, escape(printable(text)))
}

fn number(number: usize) -> String {
    format!("<c><v>{number}</v></c>")
}
