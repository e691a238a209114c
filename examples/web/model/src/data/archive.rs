//! Writing ZIP files, and Excel workbooks (ECMA-376), which are ZIP files of XML.
//!
//! rust_xlsxwriter would take the page over its size limit. Users' text goes into shared
//! strings, which are never formulas.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const XML: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const MEDIA_TYPE: &str = "application/vnd.openxmlformats";

/// A cell of a worksheet.
pub enum Cell {
    Text(String),
    Number(usize),
    Empty,
}

/// A worksheet. Its name must be one that Excel allows.
pub struct Worksheet {
    pub name: String,
    pub rows: Vec<Vec<Cell>>,
}

/// An archive of texts, each with its path.
pub fn zip(files: &[(String, String)]) -> Vec<u8> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (path, text) in files {
            archive.start_file(path, options)?;
            archive.write_all(text.as_bytes())?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().expect("writing to memory cannot fail")
}

pub fn workbook(sheets: &[Worksheet]) -> Vec<u8> {
    let mut strings = SharedStrings::default();
    let mut files = Vec::new();
    let (mut names, mut parts) = (String::new(), Vec::new());
    for (number, sheet) in (1..).zip(sheets) {
        let path = format!("worksheets/sheet{number}.xml");
        files.push((format!("xl/{path}"), worksheet(sheet, &mut strings)));
        names += &format!(
            r#"<sheet name="{}" sheetId="{number}" r:id="rId{number}"/>"#,
            escape_xml(&sheet.name)
        );
        parts.push(("worksheet", path));
    }
    files.push(("xl/sharedStrings.xml".into(), spreadsheet_xml("sst", &strings.xml)));
    parts.push(("sharedStrings", "sharedStrings.xml".into()));
    files.push((
        "xl/workbook.xml".into(),
        spreadsheet_xml("workbook", &format!("<sheets>{names}</sheets>")),
    ));
    files.push(("xl/_rels/workbook.xml.rels".into(), relationships(&parts)));
    files.push((
        "_rels/.rels".into(),
        relationships(&[("officeDocument", "xl/workbook.xml".into())]),
    ));
    parts.push(("sheet.main", "workbook.xml".into()));
    files.insert(0, ("[Content_Types].xml".into(), content_types(&parts)));
    zip(&files)
}

fn worksheet(sheet: &Worksheet, strings: &mut SharedStrings) -> String {
    let mut rows = String::new();
    for (number, cells) in (1..).zip(&sheet.rows) {
        rows += &format!(r#"<row r="{number}">"#);
        for (column, cell) in cells.iter().enumerate() {
            let place = format!("{}{number}", column_name(column));
            rows += &match cell {
                Cell::Text(text) if !text.is_empty() => {
                    format!(r#"<c r="{place}" t="s"><v>{}</v></c>"#, strings.index_of(text))
                }
                Cell::Number(value) => format!(r#"<c r="{place}"><v>{value}</v></c>"#),
                Cell::Text(_) | Cell::Empty => String::new(),
            };
        }
        rows += "</row>";
    }
    let width = sheet.rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
    let columns =
        format!(r#"<cols><col min="1" max="{width}" width="22" customWidth="1"/></cols>"#);
    spreadsheet_xml("worksheet", &format!("{columns}<sheetData>{rows}</sheetData>"))
}

/// `A` for 0, and `AA` for 26.
fn column_name(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", column_name(index / 26 - 1)) }
}

#[derive(Default)]
struct SharedStrings {
    indices: HashMap<String, usize>,
    xml: String,
}

impl SharedStrings {
    fn index_of(&mut self, text: &str) -> usize {
        let count = self.indices.len();
        *self.indices.entry(text.into()).or_insert_with(|| {
            // Excel reads `_x0041_` as a character, unless the underscore is written in that way too.
            let text = escape_xml(text).replace("_x", "_x005F_x");
            self.xml += &format!(r#"<si><t xml:space="preserve">{text}</t></si>"#);
            count
        })
    }
}

fn spreadsheet_xml(root: &str, content: &str) -> String {
    let namespaces = format!(
        r#"xmlns="{SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships""#
    );
    format!("{XML}<{root} {namespaces}>{content}</{root}>")
}

/// `parts` are the kind and the path of each.
fn relationships(parts: &[(&str, String)]) -> String {
    let mut xml = format!(r#"{XML}<Relationships xmlns="{SCHEMAS}/package/2006/relationships">"#);
    for (number, (kind, path)) in (1..).zip(parts) {
        let kind = format!("{SCHEMAS}/officeDocument/2006/relationships/{kind}");
        xml += &format!(r#"<Relationship Id="rId{number}" Type="{kind}" Target="{path}"/>"#);
    }
    xml + "</Relationships>"
}

fn content_types(parts: &[(&str, String)]) -> String {
    let mut xml = format!(r#"{XML}<Types xmlns="{SCHEMAS}/package/2006/content-types">"#);
    xml += &format!(
        r#"<Default Extension="rels" ContentType="{MEDIA_TYPE}-package.relationships+xml"/>"#
    );
    xml += r#"<Default Extension="xml" ContentType="application/xml"/>"#;
    for (kind, path) in parts {
        let media_type = format!("{MEDIA_TYPE}-officedocument.spreadsheetml.{kind}+xml");
        xml += &format!(r#"<Override PartName="/xl/{path}" ContentType="{media_type}"/>"#);
    }
    xml + "</Types>"
}

/// Characters that XML cannot hold are spelled out.
pub fn escape_xml(text: &str) -> String {
    let text = hangman_core::printable(text)
        .replace('\u{fffe}', r"\u{fffe}")
        .replace('\u{ffff}', r"\u{ffff}");
    quick_xml::escape::escape(text).into()
}
