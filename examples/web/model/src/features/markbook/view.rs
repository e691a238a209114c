//! The views of the markbook: the grid, a homework, a pupil and a single result.

use hangman_core::history::Row as BookRow;

use super::book::{Book, BookColumn, Group, HardWord, open_book, row_key};
use super::who_is_who::{count_as_blocks, namesake_card, separate_buttons};
use super::{Action, PASTED_RESULTS};
use crate::say;
use crate::ui::{
    Bar, Block, Button, Context, Control, Effect, FileUse, Grid, GridColumn, GridRow, Layout, Page,
    Route, messages,
};

pub fn markbook_page(cx: &Context, homework: &str, pupil: &str) -> Page {
    let book = open_book(cx);
    let homework = book.homeworks.iter().find(|own| own.key == homework);
    let row = book.rows().find(|row| row_key(&row.seat) == pupil);
    match (homework, row) {
        (Some(homework), Some(row)) => result_page(homework, row),
        (Some(homework), None) => homework_page(&book, homework),
        (None, Some(row)) => pupil_page(cx, &book, row),
        (None, None) => grid_page(cx, &book),
    }
}

fn grid_page(cx: &Context, book: &Book) -> Page {
    let classes = if cx.store.classes().is_empty() {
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
    blocks.extend(book.rows().filter_map(|row| namesake_card(book, row)));
    for group in &book.groups {
        blocks.push(Block::Grid(grid(book, group)));
        if group.is_unmatched {
            blocks.extend(group.rows.iter().flat_map(|row| count_as_blocks(cx, book, row)));
        }
    }
    if !book.homeworks.iter().all(BookColumn::is_practice) {
        blocks.push(Block::Note(say!("about-mark")));
    }
    if book.homeworks.iter().any(BookColumn::is_practice) {
        blocks.push(Block::Note(say!("about-practice-mark")));
    }
    Page::laid_out(Layout::Wide, say!("markbook"), blocks)
}

fn grid(book: &Book, group: &Group) -> Grid {
    let homeworks = book.homeworks_of(group);
    let column = |homework: &&BookColumn| GridColumn {
        key: homework.key.clone(),
        title: homework.title.clone(),
        is_practice: homework.is_practice(),
        date: homework.date.map(|date| messages::current().day_and_month(date)).unwrap_or_default(),
    };
    let row = |row: &BookRow| GridRow {
        key: row_key(&row.seat),
        name: row.name.clone(),
        marks: homeworks.iter().map(|homework| homework.mark_of(row)).collect(),
    };
    Grid {
        name: group.name.clone(),
        columns: homeworks.iter().map(column).collect(),
        rows: group.rows.iter().map(row).collect(),
    }
}

fn homework_page(book: &Book, homework: &BookColumn) -> Page {
    let mut blocks: Vec<Block> = Vec::new();
    for group in &book.groups {
        let (handed_in, absent): (Vec<_>, Vec<_>) =
            group.rows.iter().partition(|row| homework.has_work_of(row));
        if !handed_in.is_empty() && !absent.is_empty() && !group.is_unmatched {
            let names: Vec<&str> = absent.iter().map(|row| row.name.as_str()).collect();
            blocks.push(Block::Text(say!(
                "not-handed-in-by",
                class = &group.name,
                names = names.join(", ")
            )));
        }
    }
    let hardest = book.hardest_words(homework);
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
        let misspelled = hardest.iter().filter(|word| !word.misspellings.is_empty());
        let row =
            |word: &HardWord| vec![word.entry.written().into(), word.commonest_misspellings()];
        let rows: Vec<_> = misspelled.map(row).collect();
        if !rows.is_empty() {
            let headings = vec![say!("column-word"), say!("commonest-misspellings")];
            blocks.push(Block::Table { headings, rows });
        }
        buttons.push(Button::new(
            say!("list-of-hardest"),
            Action::ListHardestWords(homework.key.clone()),
        ));
    }
    buttons.push(print_button());
    buttons.push(remove_button(say!("remove-homework"), Some(homework), None, &homework.title));
    detail_page(homework.title.clone(), blocks, buttons)
}

fn pupil_page(cx: &Context, book: &Book, row: &BookRow) -> Page {
    let line = |own: &BookColumn| {
        Some(vec![own.title.clone(), messages::current().mark(own.mark_of(row)?)])
    };
    let rows = book.homeworks.iter().filter_map(line).collect();
    let mut blocks = vec![Block::Table { headings: Vec::new(), rows }];
    blocks.extend(count_as_blocks(cx, book, row));
    let mut buttons = vec![print_button()];
    buttons.extend(separate_buttons(cx, book, row));
    buttons.push(remove_button(say!("remove-pupil"), None, Some(row), &row.name));
    detail_page(row.name.clone(), blocks, buttons)
}

fn result_page(homework: &BookColumn, row: &BookRow) -> Page {
    let title = format!("{} · {}", row.name, homework.title);
    let Some(answers) = homework.answers_of(row) else {
        return detail_page(title, vec![Block::Text(say!("not-handed-in"))], Vec::new());
    };
    let mut blocks = vec![Block::Text(messages::current().mark(answers.mark(None)))];
    let revision = answers.revision().unwrap_or(1).max(1);
    if homework.set.as_ref().is_some_and(|set| set.homework.revision > revision) {
        blocks.push(Block::Note(say!("earlier-revision", number = revision as usize)));
    }
    let mut missed = homework.words([row]);
    missed.retain(|word| word.not_known > 0);
    if missed.is_empty() {
        blocks.push(Block::Text(say!("nothing-missed")));
    } else if answers.mark(None).is_spelling {
        let row = |word: &HardWord| {
            vec![word.entry.written().into(), word.misspelling().unwrap_or_default()]
        };
        let headings = vec![say!("column-word"), say!("first-answer")];
        blocks.push(Block::Table { headings, rows: missed.iter().map(row).collect() });
    } else {
        blocks.push(Block::Heading(say!("class-not-known")));
        blocks.push(Block::words(missed.into_iter().map(|word| word.entry)));
    }
    let remove = remove_button(say!("remove-result"), Some(homework), Some(row), &title);
    detail_page(title, blocks, vec![remove])
}

fn detail_page(title: String, mut blocks: Vec<Block>, mut buttons: Vec<Button>) -> Page {
    buttons.insert(0, Button::go(say!("button-back"), Route::MARKBOOK));
    blocks.push(Block::Buttons(buttons));
    Page::sheet(title, blocks)
}

fn print_button() -> Button {
    Button::new(say!("print"), Effect::Print)
}

fn remove_button(
    label: String,
    homework: Option<&BookColumn>,
    row: Option<&BookRow>,
    name: &str,
) -> Button {
    let (homework, seat) = (homework.map(|own| own.key.clone()), row.map(|row| row.seat.clone()));
    Button::new(label, Action::Remove { homework, seat, name: name.into() })
}
