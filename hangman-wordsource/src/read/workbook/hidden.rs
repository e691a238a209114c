//! The rows and columns that a sheet hides, filters out or collapses.

use std::io::{BufReader, Read, Seek};
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::read::xml::attribute;

/// Both count from 0, and come in order.
#[derive(Default)]
pub struct Hidden {
    pub rows: Vec<Range<usize>>,
    pub columns: Vec<Range<usize>>,
}

impl Hidden {
    /// calamine does not tell this, so the sheet's XML is read once more. `None` if it cannot be.
    pub fn in_xlsx(archive: &mut ZipArchive<impl Read + Seek>, sheet: &str) -> Option<Self> {
        let (mut id, mut path) = (None, None);
        each_tag(archive, "workbook.xml", |name, tag| {
            if name == "sheet" && attribute(tag, "name").is_some_and(|name| name == sheet) {
                let own =
                    tag.attributes().flatten().find(|one| one.key.local_name().as_ref() == "id");
                id = own.map(|id| id.value.into_owned());
            }
        })?;
        each_tag(archive, "workbook.xml.rels", |_, tag| {
            if attribute(tag, "Id") == id {
                path = attribute(tag, "Target");
            }
        })?;
        let (mut hidden, mut row) = (Self::default(), 0_usize);
        each_tag(archive, path?.trim_start_matches(['.', '/']), |name, tag| {
            let number = |name| attribute(tag, name)?.parse::<usize>().ok();
            let is_hidden = |size| {
                matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"))
                    || number(size) == Some(0)
            };
            if name == "row" {
                row = number("r").unwrap_or(row.saturating_add(1));
                hidden.rows.extend(is_hidden("ht").then_some(row.saturating_sub(1)..row));
            } else if name == "col" && is_hidden("width") {
                let first = number("min").unwrap_or(1);
                hidden.columns.push(first.saturating_sub(1)..number("max").unwrap_or(first));
            }
        })?;
        Some(hidden)
    }
}

/// Visits each tag, with its name, in the file whose path has this ending.
fn each_tag(
    archive: &mut ZipArchive<impl Read + Seek>,
    ending: &str,
    mut visit: impl FnMut(&str, &BytesStart<'_>),
) -> Option<()> {
    let plain = |path: &str| format!("/{}", path.to_lowercase().replace('\\', "/"));
    let is_it = |path: &str| plain(path).ends_with(&plain(ending));
    let index = archive.file_names().position(|path| path.is_ok_and(|path| is_it(&path)))?;
    let mut reader = Reader::from_reader(BufReader::new(archive.by_index(index).ok()?));
    reader.config_mut().check_end_names = false;
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) | Event::Empty(tag) => visit(tag.local_name().as_ref(), &tag),
            Event::Eof => return Some(()),
            _ => {}
        }
        buffer.clear();
    }
}
