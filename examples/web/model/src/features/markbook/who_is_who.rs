//! What the teacher decides when a name does not tell whose work it is.

use std::collections::BTreeMap;

use hangman_core::history::{Register, Row as BookRow, Seat, Work};
use serde::{Deserialize, Serialize};

use super::book::Book;
use crate::say;
use crate::store::{Json, keys};
use crate::ui::{Act, Block, Button, Context, Control, Route};

/// The row that the teacher has chosen for each learner, by her key.
type Decided = BTreeMap<String, Seat>;

#[derive(Debug, Clone, PartialEq)]
enum Decision {
    /// Choose the row that another is to be counted as. Nothing changes until she confirms it.
    Choose(Seat, Option<Seat>),
    /// Put these learners in rows. `None` leaves it to the name again.
    Place(Vec<(String, Option<Seat>)>),
}

/// A row, and the one that was chosen for it.
#[derive(Clone, Serialize, Deserialize)]
struct Counting(Seat, Option<Seat>);

impl Json for Counting {}

impl Act for Decision {
    fn update(&self, cx: &mut Context) {
        match self.clone() {
            Self::Choose(row, target) => cx.tab_store.set(keys::COUNTING, Counting(row, target)),
            Self::Place(places) => cx.undoable(say!("results-placed"), |cx| {
                cx.tab_store.remove::<Counting>(keys::COUNTING);
                cx.store.change(keys::DECIDED, move |decided: &mut Decided| {
                    for (learner, seat) in places.clone() {
                        match seat {
                            Some(seat) => decided.insert(learner, seat),
                            None => decided.remove(&learner),
                        };
                    }
                });
                cx.go(Route::MARKBOOK);
            }),
        }
    }
}

pub fn stored_register(cx: &Context) -> Register {
    let mut register = Register::default();
    register.decided = Decided::clone(&cx.store.get_or_default(keys::DECIDED));
    for line in cx.store.classes().iter().flat_map(|class| class.pupils()) {
        let names = [line.name()].into_iter().chain(line.shown_as.clone());
        register.pupils.push((line.id.clone(), names.collect()));
    }
    register
}

fn place(learners: &[String], seat: &Seat) -> Vec<(String, Option<Seat>)> {
    learners.iter().map(|learner| (learner.clone(), Some(seat.clone()))).collect()
}

/// Asks about a learner who has handed in the same homework as another in the row of her name.
pub fn namesake_card(book: &Book, row: &BookRow) -> Option<Block> {
    let other = book.row(row.contested.as_ref()?)?;
    let mut shared =
        book.homeworks.iter().filter(|own| own.has_work_of(row) && own.has_work_of(other));
    let title = &shared.next()?.title;
    let button = |label, seat: &Seat| {
        let places = [place(&other.learners, &other.seat), place(&row.learners, seat)].concat();
        Button::new(label, Decision::Place(places))
    };
    Some(Block::Card(vec![
        Block::Warning(say!("namesakes", one = &other.name, other = &row.name, title = title)),
        Block::Buttons(vec![
            button(say!("same-pupil"), &other.seat),
            button(say!("different-pupils"), &row.seat),
        ]),
    ]))
}

/// The choice of another row for a row's work, and the button that confirms it.
pub fn count_as_blocks(cx: &Context, book: &Book, row: &BookRow) -> Vec<Block> {
    let mut options = vec![(None, say!("nobody"))];
    for group in &book.groups {
        for other in group.rows.iter().filter(|other| other.seat != row.seat) {
            let label = match other.seat {
                Seat::Pupil(_) => format!("{} ({})", other.name, group.name),
                _ => other.name.clone(),
            };
            options.push((Some(other.seat.clone()), label));
        }
    }
    if options.len() == 1 || row.learners.is_empty() {
        return Vec::new();
    }
    let counting = cx.tab_store.get::<Counting>(keys::COUNTING).filter(|own| own.0 == row.seat);
    let chosen = counting.and_then(|counting| counting.1.clone());
    let choose = |target| Decision::Choose(row.seat.clone(), target);
    let control = Control::select(say!("who-is", name = &row.name), options, &chosen, choose);
    let confirm = chosen.and_then(|seat| book.row(&seat)).map(|target| {
        let label = say!("count-as", name = &row.name, pupil = &target.name);
        Button::new(label, Decision::Place(place(&row.learners, &target.seat))).main()
    });
    vec![Block::Controls(vec![control]), Block::Buttons(confirm.into_iter().collect())]
}

/// A button for each learner who is in a row under another name, or beside a namesake.
pub fn separate_buttons(cx: &Context, book: &Book, row: &BookRow) -> Vec<Button> {
    let decided = cx.store.get_or_default::<Decided>(keys::DECIDED);
    let is_doubled = book.homeworks.iter().any(|own| {
        row.learners.iter().filter(|learner| own.column.marks.contains_key(*learner)).count() > 1
    });
    let mut by_name: BTreeMap<&String, Vec<(String, Option<Seat>)>> = BTreeMap::new();
    for learner in row.learners.iter().filter(|&own| row.seat != Seat::Learner(own.clone())) {
        let Some(name) = book.name_of(learner) else { continue };
        if is_doubled || Work::name_key(name) != Work::name_key(&row.name) {
            let seat = (!decided.contains_key(learner)).then(|| Seat::Learner(learner.clone()));
            by_name.entry(name).or_default().push((learner.clone(), seat));
        }
    }
    let button = |(name, places): (&String, _)| {
        Button::new(say!("separate-name", name = name), Decision::Place(places))
    };
    by_name.into_iter().map(button).collect()
}
