//! Finding a learner's row in a markbook.
#![cfg(feature = "history")]

use hangman_core::history::{Register, Seat};

/// Names have `|` between them, and a pupil's former names follow hers after `<`.
fn class(names: &str) -> Register {
    let mut register = Register::default();
    let names_of = |pupil: &str| pupil.split('<').map(String::from).collect();
    let pupils = names.split('|').enumerate().map(|(id, one)| (id.to_string(), names_of(one)));
    register.pupils = pupils.collect();
    register
}

/// Each row that has work, as `name=learners`.
fn rows(register: &Register, results: &[(&str, &str, &str)]) -> String {
    let rows = register.rows(results.iter().copied()).into_iter();
    let filled = rows.filter(|row| !row.learners.is_empty());
    Vec::from_iter(filled.map(|row| format!("{}={}", row.name, row.learners.concat()))).join(" ")
}

#[test]
fn a_short_name_counts_when_exactly_one_pupil_fits() {
    let register = class("Anna Berg|Ben Öz|Ben Ott|Thư|Thu|Julian|John<Jonh");
    for (typed, row) in [
        ("anna", "Anna Berg"),
        ("Berg, Anna", "Anna Berg"),
        ("ben oz", "Ben Öz"),
        ("Ben", "Ben"),
        ("thu", "Thu"),
        ("THƯ", "Thư"),
        ("Julia N.", "Julia N."),
        ("jonh", "John"),
    ] {
        assert_eq!(rows(&register, &[("a", typed, "w1")]), format!("{row}=a"));
    }
}

#[test]
fn namesakes_on_one_homework_are_two_until_the_teacher_decides() {
    let mut register = class("Emma");
    let results = [("a", "Emma", "w1"), ("b", "emma", "w1"), ("c", "Emma", "w2")];
    assert_eq!(rows(&register, &results), "Emma=ac emma (2)=b");
    let emma = Seat::Pupil("0".into());
    assert_eq!(register.rows(results)[1].contested, Some(emma.clone()));

    register.decided = [("a".into(), emma.clone()), ("b".into(), emma)].into();
    assert_eq!(rows(&register, &results), "Emma=abc");
    // With two Emmas, the name alone no longer tells whose the third piece of work is.
    register.decided.insert("b".into(), Seat::Learner("b".into()));
    assert_eq!(rows(&register, &results), "Emma=a emma (2)=b Emma (3)=c");
}

#[test]
fn a_name_that_the_teacher_has_placed_once_is_placed_from_any_device() {
    let mut register = class("Cem");
    register.decided.insert("a".into(), Seat::Pupil("0".into()));
    let results = [("a", "Cemmy", "w1"), ("b", "cemmy", "w2")];
    assert_eq!(rows(&register, &results), "Cem=ab");
    register.pupils.clear();
    assert_eq!(rows(&register, &results), "Cemmy=ab");
}
