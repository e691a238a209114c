//! The step between picking a file and having a list.

mod reading;
mod updating;
mod view;

use std::rc::Rc;

use base64::prelude::*;
use serde::{Deserialize, Serialize};

use self::reading::{MAX_BYTES, Reading, read};
pub use self::view::{add_list_card, import_page};
use crate::data::{Cache, Choices, Homework, Language, List, ListRow, Role};
use crate::say;
use crate::store::{Json, keys};
use crate::ui::{Act, Context, File, Route, Scratch, TypeInto};

/// The import that is under way. The file is stored apart, since it does not change.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Import {
    pub name: String,
    pub choices: Choices,
    is_pasted: bool,
    /// The id of the list that it is to update, if she has chosen one.
    #[serde(default)]
    updates: Option<String>,
}

impl Json for Import {}

/// What came of reading a file. An error is a message for the user.
type ReadResult = Result<Rc<Reading>, String>;

/// How many rows a list starts with that is typed on the page.
const EMPTY_ROWS: u32 = 5;

const PASTED_ROWS: Scratch = Scratch("PastedRows");

#[derive(Debug, Clone, PartialEq)]
enum Action {
    /// Make a list to type into.
    StartEmpty,
    StartFromPasted,
    /// Give a role to a column of the sheet with this index. `None` leaves the column out.
    SetRole {
        sheet: usize,
        column: usize,
        role: Option<Role>,
    },
    TickSheet(String, bool),
    SetHeader(Option<bool>),
    SetFormat(Option<String>),
    SetSeparator(String),
    SetEncoding(Option<String>),
    SetLanguage(Language),
    SetLetters(String),
    /// Show what updating the list with this id would do.
    SetTarget(String),
    /// Go back to that list.
    Cancel,
    /// Make the new list, or update the chosen one.
    Finish,
}

#[derive(Debug, Clone, PartialEq)]
enum ImportField {
    Separator,
    /// The letters of the file's language.
    Letters,
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        act_on_import(cx, self.clone());
    }
}

impl TypeInto for ImportField {
    fn type_into(&self, cx: &mut Context, text: String) {
        match self {
            Self::Separator => Action::SetSeparator(text).update(cx),
            Self::Letters => Action::SetLetters(text).update(cx),
        }
    }
}

pub fn start_import(cx: &mut Context, file: &File) {
    start_import_of(cx, file, false, None);
}

/// The file is to update the list that shows.
pub fn start_update(cx: &mut Context, file: &File) {
    if let Route::List(id) = cx.route.clone() {
        start_import_of(cx, file, false, Some(id));
    }
}

fn start_import_of(cx: &mut Context, file: &File, is_pasted: bool, updates: Option<String>) {
    let choices =
        updates.as_ref().and_then(|id| earlier_choices(cx, id, &file.name)).unwrap_or_default();
    let import = Import { name: file.name.clone(), choices, is_pasted, updates };
    let encoded = match file.bytes_within(MAX_BYTES) {
        Ok(bytes) => Rc::new(BASE64_STANDARD.encode(bytes)),
        Err(message) => return cx.tell(message),
    };
    if let Err(message) = read_import(&import, &encoded) {
        return cx.tell(message);
    }
    cx.tab_store.set(keys::IMPORT_FILE, String::clone(&encoded));
    cx.tab_store.set(keys::IMPORT, import);
    cx.forget_choices();
    cx.go(Route::Import);
}

/// How a list's file was read. That holds only for a file of the same kind.
fn earlier_choices(cx: &Context, list: &str, name: &str) -> Option<Choices> {
    let (earlier_name, choices) = cx.store.list(list)?.file.clone()?;
    let kind = |name: &str| name.rsplit('.').next().map(str::to_lowercase);
    (kind(&earlier_name) == kind(name)).then_some(choices)
}

fn read_import(import: &Import, encoded: &Rc<String>) -> ReadResult {
    thread_local!(static LAST: Cache<(Import, Rc<String>), ReadResult> = Cache::default());
    let make = || {
        let bytes = BASE64_STANDARD
            .decode(&**encoded)
            .map_err(|_| say!("file-not-opened", name = &import.name))?;
        read(&import.name, &bytes, &import.choices).map(Rc::new)
    };
    LAST.with(|last| last.get((import.clone(), encoded.clone()), make))
}

/// The import that is under way, and what its choices make of the file.
pub fn current_import(cx: &Context) -> Option<(Rc<Import>, ReadResult)> {
    let import = cx.tab_store.get::<Import>(keys::IMPORT)?;
    let reading = read_import(&import, &cx.tab_store.get(keys::IMPORT_FILE)?);
    Some((import, reading))
}

fn act_on_import(cx: &mut Context, action: Action) {
    if action == Action::StartEmpty {
        let rows = (0..EMPTY_ROWS).map(ListRow::added).collect();
        cx.add_list(List { rows, ..List::default() });
        return;
    }
    if action == Action::StartFromPasted {
        let bytes = Some(PASTED_ROWS.text(cx).into_bytes());
        return start_import_of(cx, &File { name: say!("pasted-list"), bytes }, true, None);
    }
    let Some((import, reading)) = current_import(cx) else { return };
    let mut import = Import::clone(&import);
    let choices = &mut import.choices;
    match (action, reading) {
        (Action::TickSheet(name, is_ticked), _) => _ = choices.sheets.insert(name, is_ticked),
        (Action::SetHeader(header), _) => choices.header = header,
        (Action::SetFormat(format), _) => {
            choices.format = format;
            choices.separator.clear();
        }
        (Action::SetSeparator(separator), _) => {
            choices.separator = separator;
            choices.format = None;
        }
        (Action::SetEncoding(encoding), _) => choices.encoding = encoding,
        (Action::SetLanguage(language), _) => choices.language = Some(language),
        (Action::SetLetters(letters), _) => choices.language = Some(Language::Letters(letters)),
        (Action::SetRole { sheet, column, role }, Ok(reading)) => {
            set_role(&reading, choices, sheet, column, role)
        }
        (Action::SetTarget(id), _) => {
            if *choices == Choices::default() {
                *choices = earlier_choices(cx, &id, &import.name).unwrap_or_default();
            }
            import.updates = Some(id);
        }
        (Action::Cancel, _) => {
            cx.redirect(import.updates.map_or(Route::Teacher, Route::List));
            return end_import(cx);
        }
        (Action::Finish, Ok(reading)) => return finish_import(cx, &import, &reading),
        _ => return,
    }
    cx.tab_store.set(keys::IMPORT, import);
}

fn finish_import(cx: &mut Context, import: &Import, reading: &Reading) {
    let mut imported = reading.list.clone();
    if import.is_pasted {
        let taken = Vec::from_iter(cx.store.lists().iter().map(|list| list.title.clone()));
        (imported.file, imported.title) = (None, cx.free_title(imported.title.clone(), &taken));
    }
    match import.updates.as_ref().and_then(|id| cx.store.list(id)) {
        Some(list) => cx.undoable(say!("updated", title = list.shown_title()), |cx| {
            let (chosen, language) = (cx.choices(), import.choices.language.clone());
            cx.store.change_list(&list.id, cx.now, move |list| {
                *list = updating::updated(list, &imported, &chosen);
                if let Some(language) = language.clone().filter(|_| !list.is_swapped) {
                    list.language = language;
                }
            });
            cx.redirect(Route::List(list.id.clone()));
        }),
        None => {
            let list = cx.add_list(imported);
            // A saved page brings its homework back, so that it can be corrected and sent again.
            if let Some(homework) =
                reading.homework.clone().filter(|homework| !homework.id.is_empty())
            {
                let homework = Homework { id: homework.key(), ..homework };
                cx.store.add_homework(homework, &list, cx.now);
            }
        }
    }
    if import.is_pasted && !cx.store.has_unstored_changes() {
        PASTED_ROWS.clear(cx);
    }
    end_import(cx);
}

fn end_import(cx: &mut Context) {
    cx.forget_choices();
    cx.tab_store.remove::<Import>(keys::IMPORT);
    cx.tab_store.remove::<String>(keys::IMPORT_FILE);
}

/// Gives a column a role. In other sheets, the column with the same header gets it too, wherever
/// that stands.
fn set_role(
    reading: &Reading,
    choices: &mut Choices,
    sheet: usize,
    column: usize,
    role: Option<Role>,
) {
    let Some(shown) = reading.sheets.get(sheet) else { return };
    let name = shown
        .table
        .as_ref()
        .and_then(|table| table.header.get(column))
        .filter(|name| !name.is_empty());
    let before = choices.clone();
    for other in &reading.sheets {
        let (Some(table), Some(shape)) = (&other.table, other.shape()) else { continue };
        let is_chosen = |index: &usize| match name {
            Some(name) => table.header.get(*index) == Some(name),
            None => *index == column && other.shape() == shown.shape(),
        };
        let columns: Vec<usize> = (0..table.examples.len()).filter(is_chosen).collect();
        let mut roles = other.roles(&before);
        let Some(former_role) = columns.first().map(|&first| roles[first]) else { continue };
        // The column that had the role gets the other's in exchange.
        roles
            .iter_mut()
            .filter(|given| role.is_some() && **given == role)
            .for_each(|given| *given = former_role);
        columns.iter().for_each(|&index| roles[index] = role);
        if !roles.contains(&Some(Role::Word)) {
            let has_text = |index: &usize| {
                !columns.contains(index) && table.examples[*index].contains(char::is_alphabetic)
            };
            let Some(next) = (0..roles.len()).find(has_text) else { continue };
            roles[next] = Some(Role::Word);
        }
        choices.roles.insert(shape, roles);
    }
}
