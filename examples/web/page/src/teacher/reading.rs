//! The choices that put a misread file right: sheets, columns, header, separator and encoding.

use hangman_wordsource::{Column, ColumnChoice, Format, Options, Table};
use yew::prelude::*;

use super::Teacher;
use super::list::{List, Sheet};
use super::source::Source;
use crate::homework::{CATEGORY, CLUE, WORD};
use crate::messages::say;
use crate::widgets::{On, checkbox, select, text_field};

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

impl Teacher {
    pub(super) fn sheet_choices(list: &List, ctx: &Context<Self>) -> Html {
        let tick = |(index, sheet): (usize, &Sheet)| {
            let label = match &sheet.note {
                Some(note) => say!(note, name = &sheet.name),
                None => sheet.name.clone(),
            };
            let on_tick = ctx.on(move |teacher, is_ticked| {
                teacher.change(|list| list.sheets[index].is_ticked = is_ticked);
            });
            if sheet.rows.is_empty() {
                html! { <span class="soft">{ label }</span> }
            } else {
                checkbox(label, sheet.is_ticked, on_tick)
            }
        };
        html! {
            if list.sheets.len() > 1 {
                <fieldset class="row ticks">
                    <legend>{ say!("sheets") }</legend>
                    { for list.sheets.iter().enumerate().map(tick) }
                </fieldset>
            }
        }
    }

    pub(super) fn reading_choices(
        &self,
        list: &List,
        source: &Source,
        ctx: &Context<Self>,
    ) -> Html {
        let first_ticked = list.sheets.iter().position(|sheet| sheet.is_ticked);
        let (options, part) = &source.readings[self.chosen_sheet.or(first_ticked).unwrap_or(0)];
        let read = ctx.on(Self::read_again);

        let is_offered = |&(index, sheet): &(usize, &Sheet)| {
            !sheet.rows.is_empty() || self.chosen_sheet == Some(index)
        };
        let offered = list.sheets.iter().enumerate().filter(is_offered);
        let mut sheets = vec![(None, say!("all-sheets"))];
        sheets.extend(offered.map(|(index, sheet)| (Some(index), sheet.name.clone())));
        let choose_sheet = ctx.on(|teacher, sheet| teacher.chosen_sheet = sheet);
        html! {
            <>
                if sheets.len() > 2 { { select(say!("choices-for"), sheets, &self.chosen_sheet, choose_sheet) } }
                { columns(options, part.table.as_ref(), &read) }
                { layout(options, source.is_workbook, &read) }
            </>
        }
    }

    fn read_again(&mut self, options: Options) {
        let (Some(list), Some(source)) = (&mut self.list, &mut self.source) else { return };
        match source.read_again(list, self.chosen_sheet, &options) {
            Ok(()) => self.save_and_check(),
            Err(message) => self.list_errors = vec![message],
        }
    }
}

/// A callback that reads the file again, with these options after a change.
fn changing<T: 'static>(
    options: &Options,
    read: &Callback<Options>,
    change: impl Fn(&mut Options, T) + 'static,
) -> Callback<T> {
    let options = options.clone();
    read.reform(move |value| {
        let mut options = options.clone();
        change(&mut options, value);
        options
    })
}

/// Where the words, the clues and the categories are. A file without columns has no choice of
/// words, but its clues and categories can be left out.
fn columns(options: &Options, table: Option<&Table>, read: &Callback<Options>) -> Html {
    let take = |number| ColumnChoice::Take(Column::Number(number));
    let found = table
        .map_or([None; 3], |Table { roles, .. }| [Some(roles.word), roles.clue, roles.category]);
    let chosen =
        [ColumnChoice::Detect, options.clue_column.clone(), options.category_column.clone()];
    let roles = [WORD, CLUE, CATEGORY].map(|role| found[role].map_or(chosen[role].clone(), take));

    let role_choice = |role: usize, label: String| {
        let mut choices = Vec::from_iter(
            table.into_iter().flat_map(named_columns).map(|(number, name)| (take(number), name)),
        );
        if role != WORD {
            choices.push((ColumnChoice::Detect, say!("automatic")));
            choices.push((ColumnChoice::LeaveOut, say!("leave-out")));
        }
        let before = roles.clone();
        let assign =
            move |options: &mut Options, choice| assign(options, before.clone(), role, choice);
        select(label, choices, &roles[role], changing(options, read, assign))
    };
    html! {
        <>
            if table.is_some() { { role_choice(WORD, say!("words-are-in")) } }
            { role_choice(CLUE, say!("clues-are-in")) }
            { role_choice(CATEGORY, say!("categories-are-in")) }
        </>
    }
}

/// Gives a role its column. A role that had this column gets the other's in exchange.
fn assign(options: &mut Options, mut roles: [ColumnChoice; 3], role: usize, choice: ColumnChoice) {
    let is_column = matches!(choice, ColumnChoice::Take(_));
    match roles.iter().position(|own| is_column && *own == choice) {
        Some(holder) => roles.swap(holder, role),
        None => roles[role] = choice,
    }
    let [word, clue, category] = roles;
    options.column = if let ColumnChoice::Take(column) = word { Some(column) } else { None };
    (options.clue_column, options.category_column) = (clue, category);
}

/// The number of each column that holds something, and what a person knows it by.
fn named_columns(table: &Table) -> impl Iterator<Item = (usize, String)> {
    let filled = table.examples.iter().enumerate().filter(|(_, example)| !example.is_empty());
    filled.map(|(index, example)| {
        let name = table.header.get(index).filter(|name| !name.is_empty()).unwrap_or(example);
        (index + 1, say!("column", number = index + 1, name = name))
    })
}

fn layout(options: &Options, is_workbook: bool, read: &Callback<Options>) -> Html {
    let headers = [
        (None, say!("automatic")),
        (Some(true), say!("header-yes")),
        (Some(false), say!("header-no")),
    ];
    let set_header = changing(options, read, |options, header| options.header = header);

    let mut formats = vec![(None, say!("automatic"))];
    if !is_workbook {
        formats.extend(SIGNS.map(|(format, sign)| (Some(format), say!("cut-by", sign = sign))));
        formats.extend(PLAIN_FORMATS.map(|(format, id)| (Some(format), say!(id))));
    }
    formats.push((Some(Format::Grid), say!("cut-grid")));
    let set_format = changing(options, read, |options, format| cut_by(options, format, None));
    let set_separator = changing(options, read, |options, text: String| {
        cut_by(options, None, Some(text).filter(|text| !text.is_empty()));
    });

    let mut encodings = vec![(None, say!("automatic"))];
    encodings.extend(ENCODINGS.map(|(name, sample)| (Some(name.to_owned()), sample.into())));
    let set_encoding = changing(options, read, |options, name| options.encoding = name);
    html! {
        <>
            { select(say!("first-row"), headers, &options.header, set_header) }
            { select(say!("separator"), formats, &options.format, set_format) }
            if !is_workbook {
                { text_field(say!("own-separator"), options.separator.clone().unwrap_or_default(), set_separator) }
                { select(say!("encoding"), encodings, &options.encoding, set_encoding) }
            }
        </>
    }
}

/// Another separator makes other columns, so their roles are found anew.
fn cut_by(options: &mut Options, format: Option<Format>, separator: Option<String>) {
    (options.format, options.separator, options.column) = (format, separator, None);
    (options.clue_column, options.category_column) = Default::default();
}
