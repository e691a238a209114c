//! A homework on paper, for a pupil who has no device.

use std::rc::Rc;

use hangman_core::Entry;
use hangman_core::history::Course;

use crate::data::Homework;
use crate::say;
use crate::ui::{Block, shown_title};

/// Her sheet, with a line to write on after each clue, and the teacher's with the answers.
pub fn papers(homework: &Rc<Homework>, qr_code: Option<Block>) -> Vec<Block> {
    let Some(course) = homework.course(None) else { return Vec::new() };
    let (test, title) = (course.spelling(&[]), shown_title(&homework.title));
    let table = |last_cell: &dyn Fn(&Entry) -> String| {
        let row = |(number, entry): (usize, Entry)| {
            let mut clue = test.clue_of(&entry).unwrap_or_else(|| say!("is-read-out"));
            if let Some(count @ 2..) = course.word_count(&entry) {
                clue = format!("{clue} ({})", say!("word-count", count = count));
            }
            vec![number.to_string(), clue, last_cell(&entry)]
        };
        Block::Table { headings: Vec::new(), rows: (1..).zip(course.entries()).map(row).collect() }
    };
    let name = Block::Text(format!("{}: {}", say!("your-name"), "_".repeat(30)));
    let hers =
        qr_code.into_iter().chain([Block::Heading(title.clone()), name, table(&|_| String::new())]);
    let answers = vec![
        Block::Heading(say!("answers-to", title = title)),
        table(&|entry| right_answers(&course, entry)),
    ];
    vec![Block::Paper(hers.collect()), Block::Paper(answers)]
}

/// The words with all that is accepted for them, and their clues.
pub fn word_table(homework: &Rc<Homework>) -> Block {
    let mut rows = Vec::new();
    if let Some(course) = homework.course(None) {
        let row =
            |entry: Entry| vec![right_answers(&course, &entry), entry.clue.unwrap_or_default()];
        rows.extend(course.entries().map(row));
    }
    Block::Table { headings: Vec::new(), rows }
}

/// `big · large`
fn right_answers(course: &Course, entry: &Entry) -> String {
    [vec![entry.written().into()], course.other_answers(entry)].concat().join(" · ")
}
