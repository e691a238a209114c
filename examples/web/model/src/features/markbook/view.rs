//! The markbook's grid.

use hangman_core::history::Pupil;

use super::adding::{Adding, PASTED_RESULTS};
use super::book::{Book, BookColumn, ClassRows, open_book};
use super::classes::ClassAction;
use super::details::{homework_page, pupil_page, result_page};
use super::placing::waiting_card;
use super::workbook::SaveWorkbook;
use crate::say;
use crate::ui::{
    Block, Button, Context, Control, Effect, FileUse, Grid, GridColumn, GridRow, Layout, Page,
    Route, messages,
};

/// The grid, or the homework, the pupil or the one result that these keys name.
pub fn markbook_page(cx: &Context, homework: &str, pupil: &str) -> Page {
    let book = open_book(cx);
    match (book.homework(homework), book.rows().find(|row| row.id == pupil)) {
        (Some(homework), Some(row)) => result_page(cx, &book, homework, row),
        (Some(homework), None) => homework_page(&book, homework),
        (None, Some(row)) => pupil_page(cx, &book, row),
        (None, None) => grid_page(cx, &book),
    }
}

fn grid_page(cx: &Context, book: &Book) -> Page {
    let classes = if cx.store.classes().is_empty() {
        Button::new(say!("classes"), ClassAction::AddClass)
    } else {
        Button::go(say!("classes"), Route::Classes)
    };
    let mut buttons = vec![Button::new(say!("add-results"), Adding::Pasted).main(), classes];
    if !book.homeworks.is_empty() {
        buttons.push(Button::new(say!("save-workbook"), SaveWorkbook));
        buttons.push(Button::new(say!("print"), Effect::Print));
    }
    let mut blocks = vec![Block::Card(vec![
        Block::Note(say!("about-results")),
        Block::Controls(vec![
            PASTED_RESULTS.area(cx, say!("paste-results")),
            Control::files(say!("results"), FileUse::Results),
        ]),
        Block::Buttons(buttons),
    ])];
    blocks.extend(waiting_card(cx, book));
    blocks.extend(book.groups.iter().map(|group| Block::Grid(grid(book, group))));
    for (is_spelling, note) in [(true, "about-mark"), (false, "about-practice-mark")] {
        if book.homeworks.iter().any(|homework| homework.has_marks(is_spelling)) {
            blocks.push(Block::Note(say!(note)));
        }
    }
    Page::laid_out(Layout::Wide, say!("markbook"), blocks)
}

fn grid(book: &Book, group: &ClassRows) -> Grid {
    let homeworks = book.homeworks_of(group);
    let column = |homework: &&BookColumn| GridColumn {
        key: homework.key.clone(),
        title: homework.title.clone(),
        kind: homework.kind(),
        date: homework.date.map(|date| messages::current().day_and_month(date)).unwrap_or_default(),
    };
    let row = |row: &Pupil| GridRow {
        key: row.id.clone(),
        name: row.name.clone(),
        marks: homeworks.iter().map(|homework| homework.mark_of(row)).collect(),
    };
    Grid {
        name: group.name.clone(),
        columns: homeworks.iter().map(column).collect(),
        rows: group.rows.iter().map(row).collect(),
    }
}
