//! The file behind a list. It is never stored, so it can be read in another way only until the
//! page is closed.

use hangman_wordsource::{Draft, Format, LeftOut, ListError, Options, Part, Problem};

use super::list::{List, Row, Sheet, note_for};
use crate::files::{MAX_BYTES, MAX_MEGABYTES, Picked};
use crate::homework::{CLUE, WORD, cells_of, name_of};
use crate::messages::say;

/// The most rows that a list may have, in all of its sheets.
pub const MAX_ROWS: usize = 10_000;

pub struct Source {
    file: Picked,
    pub is_workbook: bool,
    /// For each sheet: what she has chosen, and how it was then read.
    pub readings: Vec<(Options, Part)>,
    /// Her changes to rows, oldest first, to be made again after another reading.
    pub edits: Vec<Edit>,
}

pub struct Edit {
    pub sheet: usize,
    /// `None` for a row that was added.
    pub before: Option<Row>,
    pub after: Row,
}

impl Source {
    /// Reads a file as the command would. An error is for people.
    pub fn open(file: Picked) -> Result<(Self, Vec<Sheet>), String> {
        let (parts, sheets): (Vec<Part>, _) = read(&file, &Options::default())?.into_iter().unzip();
        let is_workbook = parts.iter().any(|part| part.format == Format::Workbook);
        let readings = parts.into_iter().map(|part| (Options::default(), part)).collect();
        Ok((Self { file, is_workbook, readings, edits: Vec::new() }, sheets))
    }

    /// Reads one sheet of the list in another way, or all of them. An error changes nothing.
    pub fn read_again(
        &mut self,
        list: &mut List,
        only: Option<usize>,
        options: &Options,
    ) -> Result<(), String> {
        for (index, (part, mut sheet)) in read(&self.file, options)?.into_iter().enumerate() {
            if only.is_some_and(|only| only != index) {
                continue;
            }
            for edit in self.edits.iter().filter(|edit| edit.sheet == index) {
                edit.make_again(&mut sheet.rows);
            }
            sheet.is_ticked = list.sheets[index].is_ticked;
            list.sheets[index] = sheet;
            self.readings[index] = (options.clone(), part);
        }
        Ok(())
    }
}

impl Edit {
    /// The columns may have changed places, so the row and its cell are found by their text.
    fn make_again(&self, rows: &mut Vec<Row>) {
        let Some(before) = &self.before else { return rows.push(self.after.clone()) };
        // A line may hold several entries, so its number alone does not tell the row.
        let is_same_row = |row: &&mut Row| {
            let shares_text =
                [WORD, CLUE].iter().any(|&role| row.column_with(&before.cells[role]).is_some());
            row.line == before.line && (row.cells == before.cells || shares_text)
        };
        let Some(row) = rows.iter_mut().find(is_same_row) else { return };
        if before.is_ticked != self.after.is_ticked {
            (row.is_ticked, row.note) = (self.after.is_ticked, None);
        }
        for (column, (old, new)) in before.cells.iter().zip(&self.after.cells).enumerate() {
            let column_now = if old.is_empty() { Some(column) } else { row.column_with(old) };
            if let Some(column_now) = column_now.filter(|_| old != new) {
                row.cells[column_now] = new.clone();
            }
        }
    }
}

impl Row {
    /// The column that holds this text, unless the text is empty.
    fn column_with(&self, text: &str) -> Option<usize> {
        self.cells.iter().position(|cell| cell == text).filter(|_| !text.is_empty())
    }
}

fn read(file: &Picked, options: &Options) -> Result<Vec<(Part, Sheet)>, String> {
    let name = &file.name;
    let drafts = Draft::read(name, &*file.bytes, options).map_err(|error| explain(&error, name))?;
    let (mut sheets, mut row_count, mut bytes) = (Vec::new(), 0, 0);
    for draft in drafts {
        let sheet = sheet_of(&draft);
        row_count += sheet.rows.len();
        bytes += sheet.rows.iter().flat_map(|row| &row.cells).map(String::len).sum::<usize>();
        if row_count > MAX_ROWS {
            return Err(say!("file-too-long", name = name, rows = MAX_ROWS));
        }
        if bytes > MAX_BYTES {
            return Err(say!("file-too-large", name = name, megabytes = MAX_MEGABYTES));
        }
        sheets.push((draft.part().clone(), sheet));
    }
    if row_count == 0 { Err(say!("file-empty", name = name)) } else { Ok(sheets) }
}

fn sheet_of(draft: &Draft) -> Sheet {
    let rows = draft.rows().take(MAX_ROWS + 1).map(|row| Row {
        line: Some(row.line),
        cells: cells_of(row.entry),
        is_ticked: row.skipped.is_none(),
        note: row.skipped.map(|reason| note_for(reason).into()),
    });
    let note = draft.left_out().map(|reason| match reason {
        LeftOut::Hidden => "sheet-hidden",
        LeftOut::Notes => "sheet-notes",
        _ => "sheet-unreadable",
    });
    Sheet {
        name: draft.part().name.clone().unwrap_or_default(),
        is_ticked: note.is_none(),
        note: note.map(String::from),
        alphabet: draft.declared_alphabet().as_ref().map(name_of),
        rows: rows.collect(),
    }
}

fn explain(error: &ListError, name: &str) -> String {
    match error.problem() {
        Problem::Locked => say!("file-locked", name = name),
        Problem::Empty => say!("file-empty", name = name),
        Problem::NoSuchColumn(_) => say!("file-no-column", name = name),
        other => say!("file-unreadable", name = name, cause = other.to_string()),
    }
}
