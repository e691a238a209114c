//! Any workbook gives an error or words. An archive's checksums would stop nearly every change, so
//! the input is an `.xls` file, or the XML of one sheet, which is packed here.
#![no_main]

use std::io::{Cursor, Write};

use hangman_core::{Alphabet, WordSource};
use hangman_wordsource::{FileList, Options};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// What an `.xlsx` file needs besides its sheet.
const XLSX: [(&str, &str); 4] = [
    (
        "_rels/.rels",
        r#"<Relationships><Relationship Id="r" Target="xl/workbook.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>"#,
    ),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships><Relationship Id="r" Target="worksheets/1.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>"#,
    ),
    ("xl/workbook.xml", r#"<workbook><sheets><sheet name="a" r:id="r"/></sheets></workbook>"#),
    ("xl/sharedStrings.xml", "<sst><si><t>otter</t></si><si><t>maple</t></si></sst>"),
];

fn packed(xml: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, content: &[u8]| {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    };
    if xml.starts_with(b"<worksheet") {
        XLSX.iter().for_each(|(name, content)| add(name, content.as_bytes()));
        add("xl/worksheets/1.xml", xml);
    } else {
        add("content.xml", xml);
    }
    archive.finish().unwrap().into_inner()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = if bytes.starts_with(b"<") { packed(bytes) } else { bytes.to_vec() };
    let mut options = Options::default();
    options.alphabet = Some(Alphabet::default());
    if let Ok(list) = FileList::from_bytes(file, &options) {
        list.with_seed(0).choose_secret_word().unwrap();
    }
});
