//! Reading a file into rows, in the way that the user has chosen.

use hangman_wordsource::{
    Column, ColumnChoice, Columns, Draft, Format, LeftOut, ListError, Options, Problem, Table,
};

use crate::data::{
    Choices, Homework, Language, List, ListRow, Role, Verdict, add_clue, name_of, note_for,
    note_for_doubt,
};
use crate::say;

/// The size of the largest word file, and of all its text.
pub const MAX_BYTES: usize = 5_000_000;
/// A file as it was read.
pub struct Reading {
    pub sheets: Vec<Worksheet>,
    /// The list that it would make.
    pub list: List,
    /// The homework that it is, if it is a saved page or a link.
    pub homework: Option<Homework>,
}

/// A worksheet, or the whole of any other file.
pub struct Worksheet {
    pub name: String,
    pub is_ticked: bool,
    /// The id of the message that tells why it is not ticked at first.
    pub note: Option<&'static str>,
    /// Its columns, as they are without any choice of roles.
    pub table: Option<Table>,
    pub is_workbook: bool,
    pub has_rows: bool,
    /// How many of its rows and of its columns are left out as hidden.
    pub hidden: [usize; 2],
}

impl Worksheet {
    /// A text that is the same for sheets whose columns stand in the same places: the header, or else
    /// the number of columns and their guessed roles.
    pub fn shape(&self) -> Option<String> {
        let table = self.table.as_ref()?;
        if !table.header.is_empty() {
            return Some(table.header.join("\t"));
        }
        let Columns { word, clue, category, .. } = table.roles;
        let (clue, category) = (clue.unwrap_or(0), category.unwrap_or(0));
        Some(format!("{} {word} {clue} {category}", table.examples.len()))
    }

    /// The role of each column.
    pub fn roles(&self, choices: &Choices) -> Vec<Option<Role>> {
        let (Some(table), Some(shape)) = (&self.table, self.shape()) else { return Vec::new() };
        let mut roles = choices.roles.get(&shape).cloned().unwrap_or_else(|| guessed_roles(table));
        roles.resize(table.examples.len(), None);
        roles
    }

    /// The options that give its columns the chosen roles. `None` if none were chosen.
    fn options(&self, choices: &Choices) -> Option<Options> {
        let (table, roles) = (self.table.as_ref()?, choices.roles.get(&self.shape()?)?);
        let column = |role| {
            let index = roles.iter().position(|&given| given == Some(role))?;
            // To name a hidden column would read it. She has chosen for another sheet, or an older file.
            if self.hidden[1] > 0 && table.examples.get(index).is_none_or(String::is_empty) {
                return None;
            }
            // Only a name reaches all the lists that stand side by side.
            let is_in_several = roles.iter().filter(|&&given| given == Some(role)).count() > 1;
            let name = table.header.get(index).filter(|_| is_in_several);
            Some(name.map_or(Column::Number(index + 1), |name| Column::Name(name.clone())))
        };
        let mut options = choices.options();
        options.column = column(Role::Word);
        options.clue_column = column(Role::Clue).map_or(ColumnChoice::LeaveOut, ColumnChoice::Take);
        // Without a column, headings and the names of sheets still give categories.
        let guessed_one = if table.roles.category.is_some() {
            ColumnChoice::LeaveOut
        } else {
            ColumnChoice::Detect
        };
        options.category_column = column(Role::Category).map_or(guessed_one, ColumnChoice::Take);
        Some(options)
    }
}

impl Choices {
    fn options(&self) -> Options {
        let mut options = Options::default();
        options.header = self.header;
        options.format = self.format.as_ref().and_then(|name| name.parse().ok());
        options.separator = Some(self.separator.clone()).filter(|text| !text.is_empty());
        options.encoding = self.encoding.clone();
        options
    }
}

/// Reads a word file, a page that was saved for pupils or a link. An error is for the user.
pub fn read(name: &str, bytes: &[u8], choices: &Choices) -> Result<Reading, String> {
    if let Some(homework) = Homework::found_in(&String::from_utf8_lossy(bytes)) {
        return Ok(Reading {
            sheets: Vec::new(),
            list: List::of_homework(&homework),
            homework: Some(homework),
        });
    }
    let read_with = |options: &Options| {
        Draft::read(name, bytes, options).map_err(|error| explain(&error, name))
    };
    let guessed = read_with(&choices.options())?;
    let sheets: Vec<Worksheet> = guessed.iter().map(|draft| sheet_of(draft, choices)).collect();

    // The file is read once more for each choice of roles.
    let mut by_options: Vec<(Options, Vec<Draft>)> = Vec::new();
    let (mut rows, mut alphabets) = (Vec::new(), Vec::new());
    for (index, sheet) in sheets.iter().enumerate().filter(|(_, sheet)| sheet.is_ticked) {
        let options = sheet.options(choices);
        if let Some(options) = &options
            && !by_options.iter().any(|(used, _)| used == options)
        {
            by_options.push((options.clone(), read_with(options)?));
        }
        let drafts = by_options.iter().filter(|(used, _)| Some(used) == options.as_ref());
        let is_this_sheet = |draft: &&Draft| draft.part().name == guessed[index].part().name;
        let chosen = drafts.flat_map(|(_, drafts)| drafts).find(is_this_sheet);
        let draft = chosen.unwrap_or(&guessed[index]);
        add_rows(draft, &mut rows);
        alphabets.push(draft.declared_alphabet());
        check_size(&rows, name)?;
    }
    if sheets.iter().all(|sheet| !sheet.has_rows) {
        return Err(say!("file-empty", name = name));
    }
    alphabets.dedup();
    let declared = match &alphabets[..] {
        [Some(alphabet)] => Language::named(&name_of(alphabet)),
        _ => Language::Automatic,
    };
    let mut list = List {
        title: name.rsplit_once('.').map_or(name, |(stem, _)| stem).into(),
        file: Some((name.into(), choices.clone())),
        language: choices.language.clone().unwrap_or(declared),
        rows,
        ..List::default()
    };
    join_repeated_words(&mut list);
    Ok(Reading { sheets, list, homework: None })
}

/// The role that the reader has given to each column, in any of the lists that stand side by side.
fn guessed_roles(table: &Table) -> Vec<Option<Role>> {
    let role_of = |number: usize| {
        table.beside.iter().chain([&table.roles]).find_map(|list| {
            let columns = [Some(list.word), list.clue, list.category];
            let position = columns.iter().position(|&column| column == Some(number))?;
            Some(Role::IN_FILE[position])
        })
    };
    (1..=table.examples.len()).map(role_of).collect()
}

fn sheet_of(draft: &Draft, choices: &Choices) -> Worksheet {
    let note = draft.left_out().map(|reason| match reason {
        LeftOut::Hidden => "sheet-hidden",
        LeftOut::Notes => "sheet-notes",
        _ => "sheet-unreadable",
    });
    let name = draft.part().name.clone().unwrap_or_default();
    Worksheet {
        is_ticked: choices.sheets.get(&name).copied().unwrap_or(note.is_none()),
        name,
        note,
        table: draft.part().table.clone(),
        is_workbook: draft.part().format == Format::Workbook,
        hidden: [draft.part().hidden_rows, draft.part().hidden_columns],
        has_rows: draft.rows().next().is_some(),
    }
}

fn add_rows(draft: &Draft, rows: &mut Vec<ListRow>) {
    for row in draft.rows().take(List::MAX_ROWS + 1) {
        let note = row.skipped.map(note_for).or(row.doubt.map(note_for_doubt));
        rows.push(ListRow {
            id: rows.len() as u32,
            cells: row.entry.into(),
            is_ticked: row.skipped.is_none(),
            note: note.map(String::from),
            ..ListRow::default()
        });
    }
}

fn check_size(rows: &[ListRow], name: &str) -> Result<(), String> {
    let size =
        |row: &ListRow| row.cells.word.len() + row.cells.clue.len() + row.cells.category.len();
    if rows.len() > List::MAX_ROWS {
        Err(say!("file-too-long", name = name, rows = List::MAX_ROWS))
    } else if rows.iter().map(size).sum::<usize>() > MAX_BYTES {
        Err(say!("file-too-large", name = name, megabytes = MAX_BYTES / 1_000_000))
    } else {
        Ok(())
    }
}

/// A word that comes again in its category becomes one row, with both clues.
fn join_repeated_words(list: &mut List) {
    let mut is_joined = vec![false; list.rows.len()];
    for (index, verdict) in list.check().verdicts.into_iter().enumerate() {
        let cells = list.rows[index].cells.clone();
        if let Verdict::Repeats(first) = verdict
            && list.rows[first].cells.category == cells.category
        {
            add_clue(&mut list.rows[first].cells.clue, &cells.clue);
            add_clue(&mut list.rows[first].cells.also, &cells.also);
            is_joined[index] = list.rows[first].cells.clue.contains(cells.clue.trim());
        }
    }
    list.rows.retain(|row| !is_joined[row.id as usize]);
}

fn explain(error: &ListError, name: &str) -> String {
    match error.problem() {
        Problem::Locked => say!("file-locked", name = name),
        Problem::Empty => say!("file-empty", name = name),
        Problem::NoSuchColumn(_) => say!("file-no-column", name = name),
        Problem::Syntax { line, .. } => say!("file-broken", name = name, line = *line),
        Problem::WorkbookTooLarge => say!("workbook-too-large", name = name),
        _ => say!("file-unreadable", name = name),
    }
}
