//! Asking the teacher whose work a result is, and moving one.

use std::collections::BTreeMap;
use std::slice;

use hangman_core::history::{HandedIn, Placements, Pupil};

use super::book::Book;
use crate::say;
use crate::store::keys;
use crate::ui::{Act, Block, Button, Context, Control, Line, Route, messages};

/// The most learners that are asked about at once, since each has a choice of all pupils.
const MOST_QUESTIONS: usize = 60;
/// The keys of the options that are no row yet.
const NOT_CHOSEN: &str = "";
const OWN_ROW: &str = "new";

/// Some results, and the row that they are to go in. `None` stands for a new row.
type ToPlace = (Vec<HandedIn>, Option<Pupil>);

/// Puts each of these results in its row.
#[derive(Debug, PartialEq)]
struct PlaceResults(Vec<ToPlace>);

impl Act for PlaceResults {
    fn update(&self, cx: &mut Context) {
        if self.0.is_empty() {
            return cx.tell(say!("choose-pupil-first"));
        }
        let with_row = |(results, row): &ToPlace| {
            let new_row = || Pupil::new(&cx.new_id(), &results[0].name, "");
            (results.clone(), row.clone().unwrap_or_else(new_row))
        };
        let moves = Vec::from_iter(self.0.iter().map(with_row));
        cx.undoable(say!("results-placed"), |cx| {
            cx.store.change(keys::PLACEMENTS, move |placements: &mut Placements| {
                for (results, row) in &moves {
                    results.iter().for_each(|result| placements.put(result, row));
                }
            });
            cx.forget_choices();
            cx.go(Route::MARKBOOK);
        });
    }
}

/// The results that have no row yet, by learner, each with its mark and the likeliest row.
pub fn waiting_card(cx: &Context, book: &Book) -> Option<Block> {
    let mut by_learner: BTreeMap<(String, &str), Vec<HandedIn>> = BTreeMap::new();
    for result in book.homeworks.iter().flat_map(|homework| &homework.waiting) {
        by_learner
            .entry((result.name.to_lowercase(), &result.learner))
            .or_default()
            .push(result.clone());
    }
    let unasked = by_learner.len().checked_sub(1)?.saturating_sub(MOST_QUESTIONS - 1);
    let asked = Vec::from_iter(by_learner.into_values().take(MOST_QUESTIONS));
    let likeliest =
        book.markbook.likeliest(&Vec::from_iter(asked.iter().map(|results| results[0].clone())));
    let (mut lines, mut moves) = (Vec::new(), Vec::new());
    for (results, row) in asked.into_iter().zip(likeliest) {
        let suggested = match &row {
            Some(row) if *row == results[0].own_row() => OWN_ROW,
            Some(row) => &row.id,
            None => NOT_CHOSEN,
        };
        let (line, chosen) = question(cx, book, results, suggested);
        lines.push(line);
        moves.extend(chosen);
    }
    let mut blocks = vec![
        Block::Heading(say!("whose-results")),
        Block::Note(say!("about-waiting")),
        Block::Lines(lines),
    ];
    blocks.extend((unasked > 0).then(|| Block::Note(say!("and-more", count = unasked))));
    blocks.push(Block::Buttons(vec![Button::new(say!("confirm"), PlaceResults(moves)).main()]));
    Some(Block::Card(blocks))
}

/// A line for each of these groups of results, on which it can be moved to another row.
pub fn moving_fold(cx: &Context, book: &Book, groups: Vec<Vec<HandedIn>>) -> Block {
    let line = |results| {
        let (line, chosen) = question(cx, book, results, NOT_CHOSEN);
        Line {
            button: Some(Button::new(say!("move"), PlaceResults(Vec::from_iter(chosen)))),
            ..line
        }
    };
    let lines = groups.into_iter().filter(|results| !results.is_empty()).map(line);
    Block::Fold(say!("move-to-other"), vec![Block::Lines(lines.collect())])
}

/// The line that asks for the row of some results, and the move that is chosen on it.
fn question(
    cx: &Context,
    book: &Book,
    results: Vec<HandedIn>,
    suggested: &str,
) -> (Line, Option<ToPlace>) {
    let mut options = vec![(NOT_CHOSEN.into(), say!("nobody")), (OWN_ROW.into(), say!("own-row"))];
    for group in &book.groups {
        let name = |row: &Pupil| {
            if group.is_class { format!("{} ({})", row.name, group.name) } else { row.name.clone() }
        };
        options.extend(group.rows.iter().map(|row| (row.id.clone(), name(row))));
    }
    let (key, name) = (format!("{} {}", results[0].learner, results[0].homework), &results[0].name);
    let chosen = cx.choices().get(&key).cloned().unwrap_or(suggested.into());
    let row = book.rows().find(|row| row.id == chosen);

    let mut texts = vec![name.clone()];
    for result in &results {
        let Some(homework) = book.homework(&result.homework) else { continue };
        let mark =
            homework.mark(slice::from_ref(result)).map(|mark| messages::current().mark(mark));
        texts.push(format!("{}: {}", homework.title, mark.unwrap_or_default()));
        let is_shared = |row: &Pupil| homework.results_of(row).iter().any(|other| other != result);
        texts.extend(
            row.filter(|row| is_shared(row)).map(|row| say!("cell-is-taken", name = &row.name)),
        );
    }
    let control = Control::question(say!("who-is", name = name), &key, options, &chosen);
    let is_chosen = row.is_some() || chosen == OWN_ROW;
    (
        Line { texts, control: Some(control), button: None },
        is_chosen.then(|| (results, row.cloned())),
    )
}
