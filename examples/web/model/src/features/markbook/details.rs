//! The markbook's views of one homework, one pupil and one result.

use hangman_core::history::{HandedIn, Pupil, WordResult};

use super::book::{Book, BookColumn, misspellings, open_book};
use super::placing::moving_fold;
use crate::data::{Accepted, List, ListRow};
use crate::say;
use crate::store::accepted_key;
use crate::ui::{Act, Bar, Block, Button, Context, Effect, Line, Page, Route, messages};

/// Homeworks and words go by their keys.
#[derive(Debug, Clone, PartialEq)]
enum Action {
    /// Remove these results, which have this name.
    Remove(Vec<HandedIn>, String),
    /// Count a wrong answer as right for everyone, or take that back.
    Accept {
        homework: String,
        word: String,
        answer: String,
        is_accepted: bool,
    },
    ListHardestWords(String),
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        match self.clone() {
            Self::Remove(results, name) => cx.undoable(say!("removed", name = name), |cx| {
                cx.store.remove_results(results);
                cx.redirect(Route::MARKBOOK);
            }),
            Self::Accept { homework, word, answer, is_accepted } => {
                cx.store.change(&accepted_key(&homework), move |accepted: &mut Accepted| {
                    accepted.0.entry(word.clone()).or_default().insert(answer.clone(), is_accepted);
                });
                cx.store.mark_anew(&homework);
            }
            Self::ListHardestWords(homework) => list_hardest_words(cx, &homework),
        }
    }
}

/// The new list takes its clues and its settings from the one that was played.
fn list_hardest_words(cx: &mut Context, key: &str) {
    let book = open_book(cx);
    let Some(homework) = book.homework(key) else { return };
    let row = |(id, hard): (u32, &WordResult)| ListRow {
        cells: homework.entry(&hard.word).into(),
        ..ListRow::added(id)
    };
    let played = homework.set.as_ref().map(|set| List::of_homework(&set.homework));
    cx.add_list(List {
        title: say!("hardest-name", title = &homework.title),
        rows: (0..).zip(WordResult::hardest(&homework.words())).map(row).collect(),
        ..played.unwrap_or_default()
    });
}

pub fn homework_page(book: &Book, homework: &BookColumn) -> Page {
    let mut blocks: Vec<Block> = Vec::new();
    for group in book.groups.iter().filter(|group| group.is_class) {
        let absent = group.rows.iter().filter(|row| homework.results_of(row).is_empty());
        let names = Vec::from_iter(absent.map(|row| row.name.as_str()));
        if (1..group.rows.len()).contains(&names.len()) {
            blocks.push(Block::Text(say!(
                "not-handed-in-by",
                class = &group.name,
                names = names.join(", ")
            )));
        }
    }
    let words = homework.words();
    let hardest = WordResult::hardest(&words);
    let mut buttons = Vec::new();
    if let Some(most) = hardest.iter().map(|word| word.played).max() {
        let bars = hardest.iter().map(|word| {
            let text = say!("class-progress", done = word.not_known, total = word.played);
            Bar::new(homework.entry(&word.word).written().into(), word.not_known, most, text)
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
    } else {
        blocks.push(Block::Text(if words.is_empty() {
            say!("mark-not-begun")
        } else {
            say!("nothing-missed")
        }));
    }
    let accepted =
        homework.accepted.answers().map(|(word, answer)| ruling(homework, word, answer, true));
    let mut lines = Vec::from_iter(accepted);
    for word in &words {
        for (answer, count) in misspellings(word) {
            let mut line = ruling(homework, &word.word, answer, false);
            line.texts[1] += &format!(" ({count})");
            lines.push(line);
        }
    }
    blocks.extend(misspelling_blocks(lines));
    buttons.push(Button::new(say!("print"), Effect::Print));
    let remove = Action::Remove(homework.column.results(&homework.key), homework.title.clone());
    buttons.push(Button::new(say!("remove-homework"), remove));
    detail_page(homework.title.clone(), blocks, buttons)
}

/// A wrong answer, with the button that accepts it or takes that back.
fn ruling(homework: &BookColumn, word: &str, answer: &str, is_accepted: bool) -> Line {
    let mut texts = vec![homework.entry(word).written().into(), answer.into()];
    texts.extend(is_accepted.then(|| say!("accepted")));
    let label = if is_accepted { say!("take-back") } else { say!("accept") };
    let action = Action::Accept {
        homework: homework.key.clone(),
        word: word.into(),
        answer: answer.into(),
        is_accepted: !is_accepted,
    };
    Line { texts, control: None, button: Some(Button::new(label, action)) }
}

fn misspelling_blocks(lines: Vec<Line>) -> Vec<Block> {
    if lines.is_empty() {
        return Vec::new();
    }
    vec![
        Block::Heading(say!("misspellings")),
        Block::Note(say!("about-accept")),
        Block::Lines(lines),
    ]
}

pub fn pupil_page(cx: &Context, book: &Book, row: &Pupil) -> Page {
    let line = |homework: &BookColumn| {
        Some(vec![homework.title.clone(), messages::current().mark(homework.mark_of(row)?)])
    };
    let mut blocks = vec![Block::Table {
        headings: Vec::new(),
        rows: book.homeworks.iter().filter_map(line).collect(),
    }];
    let mut buttons = vec![Button::new(say!("print"), Effect::Print)];
    let results = Vec::from_iter(
        book.homeworks.iter().flat_map(|homework| homework.results_of(row)).cloned(),
    );
    if !results.is_empty() {
        blocks.push(moving_fold(cx, book, vec![results.clone()]));
        buttons
            .push(Button::new(say!("remove-results"), Action::Remove(results, row.name.clone())));
    }
    detail_page(row.name.clone(), blocks, buttons)
}

pub fn result_page(cx: &Context, book: &Book, homework: &BookColumn, row: &Pupil) -> Page {
    let (title, results) = (format!("{} · {}", row.name, homework.title), homework.results_of(row));
    let Some(mark) = homework.mark(results) else {
        return detail_page(title, vec![Block::Text(say!("not-handed-in"))], Vec::new());
    };
    let mut blocks = vec![Block::Text(messages::current().mark(mark))];
    if let Some(written) = homework.answers_as_written(results).filter(|_| !mark.is_not_begun) {
        let revision = written.revision().unwrap_or(1).max(1);
        if homework.set.as_ref().is_some_and(|set| set.homework.revision > revision) {
            blocks.push(Block::Note(say!("earlier-revision", number = revision as usize)));
        }
        let counted = homework.accepted.applied_to(written.clone());
        let mut missed = written.first_goes(None);
        missed.retain(|(_, is_known)| !is_known);
        if missed.is_empty() {
            blocks.push(Block::Text(say!("nothing-missed")));
        } else if mark.is_spelling {
            let line = |(word, _): &(String, _)| {
                Some(ruling(
                    homework,
                    word,
                    written.misspelling(word)?,
                    counted.misspelling(word).is_none(),
                ))
            };
            blocks.extend(misspelling_blocks(missed.iter().filter_map(line).collect()));
        } else {
            blocks.push(Block::Heading(say!("class-not-known")));
            blocks.push(Block::words(missed.iter().map(|(word, _)| homework.entry(word))));
        }
    }
    blocks.push(moving_fold(cx, book, results.chunks(1).map(Vec::from).collect()));
    let remove = Button::new(say!("remove-result"), Action::Remove(results.into(), title.clone()));
    detail_page(title, blocks, vec![remove])
}

fn detail_page(title: String, mut blocks: Vec<Block>, mut buttons: Vec<Button>) -> Page {
    buttons.insert(0, Button::go(say!("button-back"), Route::MARKBOOK));
    blocks.push(Block::Buttons(buttons));
    Page::sheet(title, blocks)
}
