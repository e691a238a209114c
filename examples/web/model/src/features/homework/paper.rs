//! A homework on paper, for a pupil who has no device.

use std::rc::Rc;

use hangman_core::Entry;

use crate::data::Homework;
use crate::say;
use crate::ui::{Block, shown_title};

/// Her sheet, with a line to write on after each clue, and the teacher's with the answers.
pub fn papers(homework: &Rc<Homework>, qr_code: Option<Block>) -> Vec<Block> {
    let Some(course) = homework.course(None) else { return Vec::new() };
    let (test, title) = (course.spelling(&[]), shown_title(&homework.title));
    let table = |last_cell: fn(&Entry) -> &str| {
        let row = |(number, entry): (usize, Entry)| {
            let mut clue = test.clue_of(&entry).unwrap_or_else(|| say!("is-read-out"));
            if let count @ 2.. = entry.word.split_whitespace().count() {
                clue = format!("{clue} ({})", say!("word-count", count = count));
            }
            vec![number.to_string(), clue, last_cell(&entry).into()]
        };
        Block::Table { headings: Vec::new(), rows: (1..).zip(course.entries()).map(row).collect() }
    };
    let name = Block::Text(format!("{}: {}", say!("your-name"), "_".repeat(30)));
    let hers = qr_code.into_iter().chain([Block::Heading(title.clone()), name, table(|_| "")]);
    let answers = vec![Block::Heading(say!("answers-to", title = title)), table(Entry::written)];
    vec![Block::Paper(hers.collect()), Block::Paper(answers)]
}
