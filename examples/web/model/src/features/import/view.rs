//! The view of an import: the file's own columns, and the words that come of them.

use std::collections::BTreeMap;

use hangman_wordsource::Format;

use super::reading::{MAX_BYTES, Reading, Worksheet};
use super::updating::{finish_buttons, update_blocks};
use super::{Action, Import, ImportField, PASTED_ROWS, current_import};
use crate::data::{Choices, List, ListRow, ListVerdicts, Role};
use crate::say;
use crate::ui::{Block, Button, Context, Control, FileUse, Layout, Page};

/// The most words that are shown.
const SHOWN_ROWS: usize = 100;

/// The formats that have a sign between word and clue.
const SIGNS: [(Format, &str); 6] = [
    (Format::Tab, " [Tab]"),
    (Format::Comma, ","),
    (Format::Semicolon, ";"),
    (Format::Colon, ":"),
    (Format::Dash, " -"),
    (Format::Pipe, " |"),
];

/// The formats of text without columns, and the message for each.
const PLAIN_FORMATS: [(Format, &str); 3] =
    [(Format::List, "cut-list"), (Format::Lines, "cut-lines"), (Format::Inline, "cut-inline")];

/// Each encoding, and a text that is seen to be right or wrong in it.
const ENCODINGS: [(&str, &str); 8] = [
    ("utf-8", "Unicode"),
    ("windows-1252", "Windows: é ñ ü å"),
    ("windows-1250", "Windows: ł č ő ş"),
    ("windows-1254", "Windows: ğ ı ş"),
    ("windows-1257", "Windows: ā ė ų"),
    ("windows-1251", "Windows: б д ж"),
    ("windows-1253", "Windows: α β γ"),
    ("macintosh", "Mac: é ñ ü å"),
];

pub fn add_list_card(cx: &Context) -> Block {
    Block::Card(vec![
        Block::Heading(say!("add-list")),
        Block::Note(say!("about-list", megabytes = MAX_BYTES / 1_000_000, rows = List::MAX_ROWS)),
        Block::Controls(vec![
            Control::files(say!("word-list"), FileUse::WordList),
            PASTED_ROWS.area(cx, say!("paste-rows")),
        ]),
        Block::Buttons(vec![
            Button::new(say!("use-pasted"), Action::StartFromPasted),
            Button::new(say!("empty-list"), Action::StartEmpty),
        ]),
    ])
}

pub fn import_page(cx: &Context) -> Page {
    let Some((import, reading)) = current_import(cx) else {
        return Page::sheet(say!("add-list"), vec![add_list_card(cx)]);
    };
    // The fold keeps its place, and so stays open, while a choice makes the file unreadable.
    let (choices, words) = match &reading {
        Ok(reading) => import_blocks(cx, &import, reading),
        Err(message) => (vec![Block::Warning(message.clone())], Vec::new()),
    };
    let is_workbook =
        reading.is_ok_and(|reading| reading.sheets.iter().any(|sheet| sheet.is_workbook));
    let choices = vec![Block::Card(choices), rarer_choices(&import.choices, is_workbook)];
    let blocks = vec![Block::Beside(choices, words)];
    Page::laid_out(Layout::Wide, say!("import-title", name = &import.name), blocks)
}

/// The choices, and the words.
fn import_blocks(cx: &Context, import: &Import, reading: &Reading) -> (Vec<Block>, Vec<Block>) {
    let list = &reading.list;
    let checked = list.check();
    let mut choices = Vec::new();
    if reading.sheets.len() > 1 {
        choices.extend(sheet_blocks(&reading.sheets));
    }
    choices.extend(column_blocks(&reading.sheets, &import.choices));
    for (kind, message) in ["hidden-rows", "hidden-columns"].into_iter().enumerate() {
        let ticked = reading.sheets.iter().filter(|sheet| sheet.is_ticked);
        let count: usize = ticked.map(|sheet| sheet.hidden[kind]).sum();
        choices.extend((count > 0).then(|| Block::Note(say!(message, count = count))));
    }
    let choose = |language| Action::SetLanguage(language);
    if !reading.sheets.is_empty() {
        choices.push(Block::Controls(list.language_controls(
            &checked.alphabet,
            ImportField::Letters,
            choose,
        )));
    }
    choices.extend(list.language.warning().map(Block::Warning));

    if let Some(older) = import.updates.as_ref().and_then(|id| cx.store.list(id)) {
        return (choices, update_blocks(cx, &older, list));
    }
    let mut words = vec![Block::Buttons(finish_buttons(cx, import, list))];
    words.extend(word_blocks(list, &checked));
    (choices, words)
}

fn sheet_blocks(sheets: &[Worksheet]) -> Vec<Block> {
    let label = |sheet: &Worksheet| {
        sheet.note.map_or(sheet.name.clone(), |note| say!(note, name = &sheet.name))
    };
    let tick = |sheet: &Worksheet| {
        let action = Action::TickSheet(sheet.name.clone(), !sheet.is_ticked);
        Control::tick(label(sheet), sheet.is_ticked, action)
    };
    let ticks = sheets.iter().filter(|sheet| sheet.has_rows).map(tick);
    let mut blocks = vec![Block::Heading(say!("sheets")), Block::Controls(ticks.collect())];
    blocks.extend(
        sheets.iter().filter(|sheet| !sheet.has_rows).map(|sheet| Block::Note(label(sheet))),
    );
    blocks
}

/// One table for each shape of sheet, with a role to choose above each column.
fn column_blocks(sheets: &[Worksheet], choices: &Choices) -> Vec<Block> {
    let mut by_shape: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, sheet) in sheets.iter().enumerate().filter(|(_, sheet)| sheet.is_ticked) {
        if let Some(shape) = sheet.shape() {
            by_shape.entry(shape).or_default().push(index);
        }
    }
    let mut groups: Vec<Vec<usize>> = by_shape.into_values().collect();
    groups.sort();
    let mut blocks = Vec::new();
    for group in &groups {
        let names: Vec<&str> = group.iter().map(|&index| sheets[index].name.as_str()).collect();
        let names = names.join(", ");
        blocks.push(Block::Heading(if names.is_empty() {
            say!("columns")
        } else {
            say!("columns-of", sheets = names)
        }));
        blocks.extend(columns(&sheets[group[0]], group[0], choices));
    }
    blocks
}

fn columns(sheet: &Worksheet, index: usize, choices: &Choices) -> Option<Block> {
    let table = sheet.table.as_ref()?;
    let roles = sheet.roles(choices);
    let column = |column: usize| {
        let mut options: Vec<_> =
            Role::IN_FILE.into_iter().map(|role| (Some(role), role.name())).collect();
        options.push((None, say!("leave-out")));
        let choose = |role| Action::SetRole { sheet: index, column, role };
        let control =
            Control::select(say!("column", number = column + 1), options, &roles[column], choose);
        let mut cells: Vec<String> = table.rows.iter().map(|row| row[column].clone()).collect();
        if cells.iter().all(String::is_empty) {
            cells = vec![table.examples[column].clone()];
        }
        (control, table.header.get(column).cloned().unwrap_or_default(), cells)
    };
    let filled = (0..table.examples.len()).filter(|&column| !table.examples[column].is_empty());
    Some(Block::Columns(filled.map(column).collect()))
}

/// The words, with those that are doubtful or skipped first.
fn word_blocks(list: &List, checked: &ListVerdicts) -> Vec<Block> {
    let mut rows: Vec<_> = list
        .rows
        .iter()
        .zip(&checked.verdicts)
        .map(|(row, &verdict)| (row, row.remark(verdict)))
        .collect();
    rows.sort_by_key(|(_, remark)| remark.is_none());
    let to_check = rows.iter().filter(|(_, remark)| remark.is_some()).count();
    let mut blocks =
        vec![Block::Heading(say!("words-played", count = checked.homework.entries.len()))];
    let has_answers = list.rows.iter().any(|row| !row.cells.also.is_empty());
    let column_count = if has_answers { Role::ALL.len() } else { Role::IN_FILE.len() };
    let mut headings = Role::ALL.map(Role::name)[..column_count].to_vec();
    if to_check > 0 {
        blocks.push(Block::Warning(say!("rows-to-check", count = to_check)));
        headings.push(say!("column-note"));
    }
    let cells = |(row, remark): &(&ListRow, Option<String>)| {
        let mut cells = row.cells.texts()[..column_count].to_vec();
        cells.extend((to_check > 0).then(|| remark.clone().unwrap_or_default()));
        cells
    };
    blocks.push(Block::Table { headings, rows: rows.iter().take(SHOWN_ROWS).map(cells).collect() });
    if rows.len() > SHOWN_ROWS {
        blocks.push(Block::Note(say!("and-more", count = rows.len() - SHOWN_ROWS)));
    }
    blocks
}

fn rarer_choices(choices: &Choices, is_workbook: bool) -> Block {
    let headers = [
        (None, say!("automatic")),
        (Some(true), say!("header-yes")),
        (Some(false), say!("header-no")),
    ];
    let mut formats = vec![(None, say!("automatic"))];
    if !is_workbook {
        formats.extend(
            SIGNS.map(|(format, sign)| (Some(format.to_string()), say!("cut-by", sign = sign))),
        );
        formats.extend(PLAIN_FORMATS.map(|(format, id)| (Some(format.to_string()), say!(id))));
    }
    formats.push((Some(Format::Grid.to_string()), say!("cut-grid")));
    let mut controls = vec![
        Control::select(say!("first-row"), headers, &choices.header, |header| {
            Action::SetHeader(header)
        }),
        Control::select(say!("separator"), formats, &choices.format, |format| {
            Action::SetFormat(format)
        }),
        Control::line(say!("own-separator"), ImportField::Separator, choices.separator.clone()),
    ];
    if !is_workbook {
        let mut encodings = vec![(None, say!("automatic"))];
        encodings.extend(ENCODINGS.map(|(name, sample)| (Some(name.to_owned()), sample.into())));
        let choose = |encoding| Action::SetEncoding(encoding);
        controls.push(Control::select(say!("encoding"), encodings, &choices.encoding, choose));
    }
    Block::Fold(say!("more-options"), vec![Block::Controls(controls)])
}
