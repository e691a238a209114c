//! Placing results in the rows of a markbook.
#![cfg(feature = "history")]

use hangman_core::history::{HandedIn, Markbook, Pupil};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Each pupil is `class:name`, and that is also the id.
fn book_of(pupils: &[&str]) -> Markbook {
    let pupil = |id: &&str| Pupil::new(id, &id[2..], &id[..1]);
    Markbook { pupils: pupils.iter().map(pupil).collect(), ..Markbook::default() }
}

/// The id of the row that the result goes to, or after `?` that of the row which is suggested.
fn add(book: &mut Markbook, homework: &str, learner: &str, name: &str) -> String {
    let results = [HandedIn::new(homework, learner, name)];
    book.place(&results);
    match book.placements.row_of(&results[0]) {
        Some(id) => id.into(),
        None => {
            format!("?{}", book.likeliest(&results).remove(0).map(|row| row.id).unwrap_or_default())
        }
    }
}

#[test]
fn only_a_whole_name_is_placed_unasked() {
    for (typed, row) in [
        ("BERG,  anna", "a:Anna Berg"),
        ("anna", "?a:Anna Berg"),
        ("ben oz", "?a:Ben Öz"),
        ("Ben", "?"),
        ("Cem", "?a:Cem"),
        ("Dana Day", "?"),
    ] {
        let mut book = book_of(&["a:Anna Berg", "a:Ben Öz", "a:Ben Ott", "a:Cem"]);
        assert_eq!(add(&mut book, "w1", "k", typed), row);
    }
}

#[test]
fn without_a_class_a_new_name_gets_a_row_and_a_similar_one_waits() {
    let mut book = Markbook::default();
    assert_eq!(add(&mut book, "w1", "k", "Emma"), "k w1");
    assert_eq!(add(&mut book, "w2", "k", "Emma"), "k w1");
    assert_eq!(add(&mut book, "w1", "l", "emma"), "?l w1");
    assert_eq!(add(&mut book, "w3", "m", "Emma Day"), "?k w1");
}

#[test]
fn a_pupil_in_two_classes_gets_each_mark_in_the_class_that_had_the_homework() {
    let mut book = book_of(&["a:Al Ash", "a:Bo Bay", "b:Al Ash", "b:Cy Cox"]);
    let results = [HandedIn::new("w1", "al", "Al Ash"), HandedIn::new("w1", "bo", "Bo Bay")];
    book.place(&results);
    assert_eq!(book.placements.row_of(&results[0]), Some("a:Al Ash"));
    add(&mut book, "w2", "cy", "Cy Cox");
    let mut with_namesake = book.clone();
    assert_eq!(add(&mut book, "w2", "al", "Al Ash"), "b:Al Ash");

    assert_eq!(add(&mut with_namesake, "w2", "other", "Al Ash"), "b:Al Ash");
    add(&mut with_namesake, "w3", "cy", "Cy Cox");
    assert_eq!(add(&mut with_namesake, "w3", "al", "Al Ash"), "?b:Al Ash");
}

const NAMES: [&str; 6] = ["Al Ash", "ash, al", "Al", "Bo Bay", "Bo", "Cy Öz"];

#[derive(Debug, Clone)]
enum Step {
    Join(&'static str, &'static str),
    Leave(Index),
    Rename(Index, &'static str),
    /// A homework, and a learner. Several learners have one name.
    HandIn(u8, usize),
    Move(Index, Index),
}

fn steps() -> impl Strategy<Value = Step> {
    prop_oneof![
        2 => (select(&NAMES[..]), select(&["a", "b"][..])).prop_map(|(name, class)| Step::Join(name, class)),
        1 => any::<Index>().prop_map(Step::Leave),
        1 => (any::<Index>(), select(&NAMES[..])).prop_map(|(who, name)| Step::Rename(who, name)),
        6 => (0..4u8, 0..9usize).prop_map(|(homework, learner)| Step::HandIn(homework, learner)),
        1 => any::<(Index, Index)>().prop_map(|(result, row)| Step::Move(result, row)),
    ]
}

proptest! {
    #[test]
    fn no_result_is_in_a_row_unless_a_rule_or_the_teacher_has_put_it_there(steps in prop::collection::vec(steps(), 0..60)) {
        let key = hangman_core::history::Work::name_key;
        let mut book = Markbook::default();
        // Each result, and the row that it must be in.
        let mut results: Vec<(HandedIn, Option<String>)> = Vec::new();
        for (number, step) in steps.into_iter().enumerate() {
            let rows = book.rows();
            match step {
                Step::Join(name, class) => book.pupils.push(Pupil::new(&number.to_string(), name, class)),
                Step::Leave(who) if !book.pupils.is_empty() => {
                    let pupil = book.pupils.remove(who.index(book.pupils.len()));
                    book.placements.keep_name(&pupil);
                }
                Step::Rename(who, name) if !book.pupils.is_empty() => {
                    let pupil = who.get_mut(&mut book.pupils);
                    *pupil = Pupil::new(&pupil.id, name, &pupil.class);
                }
                Step::Move(which, row) if !results.is_empty() && !rows.is_empty() => {
                    let (result, id) = which.get_mut(&mut results);
                    book.placements.put(result, row.get(&rows));
                    *id = Some(row.get(&rows).id.clone());
                }
                Step::HandIn(homework, learner) => {
                    let new = HandedIn::new(&homework.to_string(), &learner.to_string(), NAMES[learner % 6]);
                    if results.iter().any(|(result, _)| *result == new) {
                        continue;
                    }
                    book.place(std::slice::from_ref(&new));
                    let placed = book.placements.row_of(&new).map(String::from);
                    if let Some(id) = &placed {
                        let earlier = results.iter().filter(|(result, _)| result.learner == new.learner);
                        let earlier: Vec<&Pupil> = earlier.filter_map(|(_, id)| rows.iter().find(|row| Some(&row.id) == id.as_ref())).collect();
                        let is_allowed = match rows.iter().find(|row| row.id == *id) {
                            None => book.pupils.is_empty() && rows.iter().all(|row| key(&row.name) != key(&new.name)),
                            Some(row) if earlier.contains(&row) => true,
                            Some(row) => {
                                let is_named = |name: &str| key(name.split('(').next().unwrap()) == key(&row.name);
                                let has_name = if earlier.is_empty() { is_named(&new.name) } else { earlier.iter().any(|one| is_named(&one.name)) };
                                has_name && row.name.contains(' ') && !row.class.is_empty()
                            }
                        };
                        prop_assert!(is_allowed, "{:?} in {}", new, id);
                        prop_assert_eq!(book.placements.cells(&new.homework)[&**id].len(), 1);
                    }
                    results.push((new, placed));
                }
                _ => {}
            }
            let rows = book.rows();
            for (result, id) in &results {
                prop_assert_eq!(book.placements.row_of(result), id.as_deref());
                prop_assert!(id.iter().all(|id| rows.iter().any(|row| row.id == *id)));
            }
        }
    }
}

#[test]
fn a_namesake_keeps_its_number_whatever_rows_come_later() {
    let mut book = Markbook::default();
    for learner in ["z", "m", "a"] {
        let result = HandedIn::new("week 3", learner, "Emma");
        book.placements.put(&result, &result.own_row());
    }
    let rows =
        Vec::from_iter(book.rows().into_iter().map(|row| format!("{}: {}", row.id, row.name)));
    assert_eq!(rows, ["z week 3: Emma", "m week 3: Emma (2)", "a week 3: Emma (3)"]);
}
