//! A teacher's class, and reading a class list that she has pasted.

use hangman_core::history::{Pupil, Work};
use serde::{Deserialize, Serialize};

use super::tidy_name;

/// A header has one of these words above each column that holds a part of the name.
const NAME_HEADERS: &str = "\
    name names firstname lastname surname forename pupil pupils student students vorname nachname \
    familienname schüler schülerin nom prénom élève élèves nombre apellido apellidos alumno alumna \
    ad adı soyad soyadı isim öğrenci";
/// The other words that such a header may have.
const HEADER_FILLERS: &str = "first last full given family middle preferred legal of the and s child \
    des der und in innen vollständiger de du l et famille complet del y completo ve";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SchoolClass {
    pub id: String,
    pub name: String,
    #[serde(rename = "lines")]
    pub members: Vec<Member>,
    /// In seconds since 1970.
    pub created: i64,
    #[serde(default)]
    pub edited: i64,
}

/// A pupil in a class. Her id stays the same when she is renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: String,
    #[serde(rename = "text")]
    pub name: String,
}

impl SchoolClass {
    /// Its rows in the markbook. A line with no name is none.
    pub fn pupils(&self) -> impl Iterator<Item = Pupil> {
        let named =
            self.members.iter().filter(|member| member.name.contains(char::is_alphanumeric));
        named.map(|member| Pupil::new(&member.id, &tidy_name(&member.name), &self.id))
    }
}

/// The names in a class list: one on each line, or all on one line.
pub fn names_in(text: &str) -> Vec<String> {
    let separator = ['\t', ';'].into_iter().find(|&sign| text.contains(sign)).unwrap_or(',');
    let mut rows = rows_in(text, separator);
    if let Some(header) = rows.iter().position(|row| row.iter().any(|cell| is_name_header(cell))) {
        let is_name: Vec<bool> = rows[header].iter().map(|cell| is_name_header(cell)).collect();
        rows.drain(..=header);
        for row in &mut rows {
            let mut is_name = is_name.iter();
            row.retain(|_| is_name.next() == Some(&true));
        }
    } else if text.contains('<') || is_line_of_names(&rows) {
        rows = rows.concat().into_iter().map(|cell| vec![cell]).collect();
    }
    let name = |row: Vec<String>| {
        let parts = Vec::from_iter(row.iter().filter_map(|cell| name_in_cell(cell)));
        tidy_name(&parts.join(if separator == ',' { ", " } else { " " }))
    };
    rows.into_iter().map(name).filter(|name| !name.is_empty()).collect()
}

fn rows_in(text: &str, separator: char) -> Vec<Vec<String>> {
    // The reader knows a quote only at the very start of a cell.
    let text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator as u8).has_headers(false).flexible(true);
    let rows = reader.from_reader(text.trim().as_bytes()).into_records().flatten();
    rows.map(|row| row.iter().map(String::from).collect()).collect()
}

/// A single line holds several pupils, unless it is just `Berg, Anna`.
fn is_line_of_names(rows: &[Vec<String>]) -> bool {
    let [line] = rows else { return false };
    let names = Vec::from_iter(line.iter().filter_map(|cell| name_in_cell(cell)));
    names.len() > 2 || names.iter().all(|name| name.contains(' '))
}

/// Whether a cell says only that names follow. `Pupil 1` and `Jan Nom` are names.
fn is_name_header(cell: &str) -> bool {
    let key = Work::name_key(&cell.replace([':', '/', '(', ')', '\'', '’'], " "));
    let is_among = |words: &str, word| words.split(' ').any(|known| known == word);
    key.split(' ').any(|word| is_among(NAME_HEADERS, word))
        && key.split(' ').all(|word| is_among(NAME_HEADERS, word) || is_among(HEADER_FILLERS, word))
}

/// A cell without the number or bullet before the name, and without a mail address.
fn name_in_cell(cell: &str) -> Option<String> {
    let words = cell.split('<').next()?.split_whitespace().filter(|word| !word.contains('@'));
    let name = Vec::from_iter(words).join(" ");
    let name = name.trim_start_matches(|c: char| !c.is_alphabetic()).trim_end_matches('"');
    (!name.is_empty()).then(|| name.into())
}
