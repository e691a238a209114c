//! The views of the markbook: the grid, a homework, a pupil and a single result.

use hangman_core::history::Mark;

use super::book::{Book, BookColumn, Group, open_book};
use super::{Action, PASTED_RESULTS};
use crate::say;
use crate::ui::{
    Bar, Block, Button, Context, Control, Effect, FileUse, Grid, GridColumn, GridRow, Layout, Page,
    Route, messages,
};

pub fn markbook_page(cx: &Context, homework: &str, pupil: &str) -> Page {
    let book = open_book(cx);
    let homework = book.homeworks.iter().find(|own| own.key == homework);
    match (homework, book.name_of(pupil)) {
        (Some(homework), Some(name)) => result_page(homework, pupil, name),
        (Some(homework), None) => homework_page(&book, homework),
        (None, Some(name)) => pupil_page(&book, pupil, name),
        (None, None) => grid_page(cx, &book),
    }
}

fn grid_page(cx: &Context, book: &Book) -> Page {
    let classes = if book.classes.classes.is_empty() {
        Button::new(say!("classes"), Action::AddClass)
    } else {
        Button::go(say!("classes"), Route::Classes)
    };
    let mut buttons = vec![Button::new(say!("add-results"), Action::AddPasted).main(), classes];
    if !book.homeworks.is_empty() {
        buttons.push(Button::new(say!("save-workbook"), Action::SaveWorkbook));
        buttons.push(print_button());
    }
    let mut blocks = vec![Block::Card(vec![
        Block::Note(say!("about-results")),
        Block::Controls(vec![
            PASTED_RESULTS.area(cx, say!("paste-results")),
            Control::files(say!("results"), FileUse::Results),
        ]),
        Block::Buttons(buttons),
    ])];
    for group in &book.groups {
        blocks.push(Block::Grid(grid(book, group)));
        if group.is_unmatched {
            let controls = group.pupils.iter().map(|(key, name)| assign_control(book, key, name));
            blocks.push(Block::Controls(controls.collect()));
        }
    }
    blocks.extend(book.homeworks.iter().filter_map(missing_list_note));
    if !book.homeworks.is_empty() {
        blocks.push(Block::Note(say!("about-mark")));
    }
    Page::laid_out(Layout::Wide, say!("markbook"), blocks)
}

fn grid(book: &Book, group: &Group) -> Grid {
    let homeworks = book.homeworks_of(group);
    let column = |homework: &&BookColumn| GridColumn {
        key: homework.key.clone(),
        title: homework.title.clone(),
        date: homework
            .column
            .date
            .map(|date| messages::current().day_and_month(date))
            .unwrap_or_default(),
    };
    let row = |(key, name): &(String, String)| GridRow {
        key: key.clone(),
        name: name.clone(),
        marks: homeworks.iter().map(|homework| homework.mark_of(key)).collect(),
    };
    Grid {
        name: group.name.clone(),
        columns: homeworks.iter().map(column).collect(),
        rows: group.pupils.iter().map(row).collect(),
    }
}

/// The choice of the pupil whose work has come under this name.
fn assign_control(book: &Book, key: &str, name: &str) -> Control {
    let mut options = vec![(None, say!("nobody"))];
    for group in book.groups.iter().filter(|group| !group.is_unmatched) {
        let others = group.pupils.iter().filter(|(other, _)| other != key);
        options.extend(
            others.map(|(key, name)| (Some(key.clone()), format!("{name} ({})", group.name))),
        );
    }
    let assign = |pupil| Action::Assign { key: key.into(), pupil };
    Control::select(say!("who-is", name = name), options, &None, assign)
}

fn missing_list_note(homework: &BookColumn) -> Option<Block> {
    homework.list.is_none().then(|| Block::Note(say!("list-not-here", title = &homework.title)))
}

fn homework_page(book: &Book, homework: &BookColumn) -> Page {
    let mut blocks: Vec<Block> = missing_list_note(homework).into_iter().collect();
    for group in &book.groups {
        let (handed_in, absent): (Vec<_>, Vec<_>) =
            group.pupils.iter().partition(|(key, _)| homework.has_work_of(key));
        if !handed_in.is_empty() && !absent.is_empty() && !group.is_unmatched {
            let names: Vec<&str> = absent.iter().map(|(_, name)| name.as_str()).collect();
            blocks.push(Block::Text(say!(
                "not-handed-in-by",
                class = &group.name,
                names = names.join(", ")
            )));
        }
    }
    let hardest = homework.hardest_words();
    let mut buttons = Vec::new();
    if hardest.is_empty() {
        blocks.push(Block::Text(say!("nothing-missed")));
    } else {
        let most = hardest.iter().map(|word| word.played).max().unwrap_or(0);
        let bars = hardest.iter().map(|word| {
            let text = say!("class-progress", done = word.not_known, total = word.played);
            Bar::new(word.entry.written().into(), word.not_known, most, text)
        });
        blocks.extend([
            Block::Heading(say!("class-hardest")),
            Block::Note(say!("about-hardest")),
            Block::Chart(bars.collect()),
        ]);
        buttons.push(Button::new(
            say!("list-of-hardest"),
            Action::ListHardestWords(homework.key.clone()),
        ));
    }
    buttons.push(print_button());
    buttons.push(remove_button(say!("remove-homework"), &homework.key, "", &homework.title));
    detail_page(homework.title.clone(), blocks, buttons)
}

fn pupil_page(book: &Book, pupil: &str, name: &str) -> Page {
    let row = |homework: &BookColumn| {
        Some(vec![homework.title.clone(), mark_text(homework.mark_of(pupil)?)])
    };
    let mut blocks = vec![Block::Table {
        headings: Vec::new(),
        rows: book.homeworks.iter().filter_map(row).collect(),
    }];
    let classes = book.groups.iter().filter(|group| !group.is_unmatched);
    let has_other_pupils = classes.flat_map(|class| &class.pupils).any(|(key, _)| key != pupil);
    if has_other_pupils {
        blocks.push(Block::Controls(vec![assign_control(book, pupil, name)]));
    }
    let mut buttons = vec![print_button()];
    for (key, _) in book.classes.assigned.iter().filter(|(_, own)| *own == pupil) {
        let handed_in = book.homeworks.iter().find_map(|homework| homework.column.pupils.get(key));
        let other_name = handed_in.map_or(key, |handed_in| &handed_in.name);
        buttons.push(Button::new(
            say!("separate-name", name = other_name),
            Action::Assign { key: key.clone(), pupil: None },
        ));
    }
    buttons.push(remove_button(say!("remove-pupil"), "", pupil, name));
    detail_page(name.into(), blocks, buttons)
}

fn result_page(homework: &BookColumn, pupil: &str, name: &str) -> Page {
    let title = format!("{name} · {}", homework.title);
    let Some(mark) = homework.mark_of(pupil) else {
        return detail_page(title, vec![Block::Text(say!("not-handed-in"))], Vec::new());
    };
    let mut blocks = vec![Block::Text(mark_text(mark))];
    blocks.extend(missing_list_note(homework));
    let missed = homework.missed_by(pupil);
    if missed.is_empty() {
        blocks.push(Block::Text(say!("nothing-missed")));
    } else {
        blocks.push(Block::Heading(say!("class-not-known")));
        blocks.push(Block::words(missed));
    }
    let remove = remove_button(say!("remove-result"), &homework.key, pupil, &title);
    detail_page(title, blocks, vec![remove])
}

fn detail_page(title: String, mut blocks: Vec<Block>, mut buttons: Vec<Button>) -> Page {
    buttons.insert(0, Button::go(say!("button-back"), Route::MARKBOOK));
    blocks.push(Block::Buttons(buttons));
    Page::sheet(title, blocks)
}

fn mark_text(mark: Mark) -> String {
    let text = if mark.is_finished() { "mark-finished" } else { "mark-unfinished" };
    say!(text, percent = mark.percent(), known = mark.known, done = mark.done, total = mark.total)
}

fn print_button() -> Button {
    Button::new(say!("print"), Effect::Print)
}

fn remove_button(label: String, homework: &str, pupil: &str, name: &str) -> Button {
    let remove = Action::Remove { homework: homework.into(), pupil: pupil.into() };
    Button::new(label, remove).asking(say!("remove-sure", name = name))
}
