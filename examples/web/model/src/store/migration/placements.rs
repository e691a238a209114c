//! The markbook of version 0.5, which worked out from names whose each result was. Each result is
//! placed in the row that showed it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use hangman_core::history::{HandedIn, Placements, Pupil, Work};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::DECIDED;
use crate::data::MarksColumn;
use crate::store::{Json, Store, keys, results_key};

/// A row: of a pupil's id, of a name's key, or of a learner's key.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Seat {
    Pupil(String),
    Name(String),
    Learner(String),
}

#[derive(Clone, Serialize, Deserialize)]
struct ClassWithSeats {
    lines: Vec<OldPupil>,
}

#[derive(Clone, Serialize, Deserialize)]
struct OldPupil {
    id: String,
    text: String,
    /// The names that she had before.
    #[serde(default)]
    shown_as: Vec<String>,
}

impl Json for ClassWithSeats {}
impl Json for BTreeMap<String, Seat> {}

pub fn migrate_placements(store: &mut Store) {
    let homeworks = store.keys_after(keys::RESULTS);
    if homeworks.is_empty() || store.keys_after(keys::PLACEMENTS).contains("") {
        return;
    }
    let mut learners: BTreeMap<String, Vec<HandedIn>> = BTreeMap::new();
    for homework in &homeworks {
        let column = store.get_or_default::<MarksColumn>(&results_key(homework));
        for result in column.results(homework) {
            learners.entry(result.learner.clone()).or_default().push(result);
        }
        // Its marks did not tell whether the test had been begun.
        if column.marks.values().any(|named| named.mark.is_spelling && named.mark.done == 0) {
            store.mark_anew(homework);
        }
    }
    let mut rows: BTreeMap<Seat, (Pupil, Vec<&HandedIn>)> = BTreeMap::new();
    let mut taken: BTreeSet<(Seat, &str)> = BTreeSet::new();
    for (results, mut seat, is_decided) in claims(store, &learners) {
        let has_rival = |result: &HandedIn| taken.contains(&(seat.clone(), &result.homework));
        if !is_decided && results.iter().any(has_rival) {
            seat = Seat::Learner(results[0].learner.clone());
        }
        let (id, name) = match &seat {
            Seat::Pupil(id) => (id.clone(), &results[0].name),
            Seat::Learner(key) => (key.clone(), &learners.get(key).unwrap_or(results)[0].name),
            Seat::Name(key) => {
                let mut names =
                    [results].into_iter().chain(learners.values()).map(|all| &all[0].name);
                (
                    format!("name:{key}"),
                    names.find(|name| Work::name_key(name) == *key).unwrap_or(&results[0].name),
                )
            }
        };
        taken.extend(results.iter().map(|result| (seat.clone(), &*result.homework)));
        rows.entry(seat).or_insert((Pupil::new(&id, name, ""), Vec::new())).1.extend(results);
    }
    store.set(keys::PLACEMENTS, placed_as_numbered(store, rows));
}

/// Each row outside the classes keeps the number that it had, as in `Emma (2)`.
fn placed_as_numbered(store: &Store, rows: BTreeMap<Seat, (Pupil, Vec<&HandedIn>)>) -> Placements {
    let classes = store.values_under::<ClassWithSeats>(keys::CLASS);
    let pupils = classes.iter().flat_map(|class| &class.lines);
    let mut names_above = Vec::from_iter(pupils.map(|pupil| Work::name_key(&pupil.text)));
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_cached_key(|(seat, (row, _))| {
        (matches!(seat, Seat::Pupil(_)), row.name.to_lowercase())
    });
    let mut placements = Placements::default();
    for (seat, (mut row, results)) in rows {
        let key = Work::name_key(&row.name);
        let namesakes = names_above.iter().filter(|name| **name == key).count();
        if namesakes > 0 && !matches!(seat, Seat::Pupil(_)) {
            row.name = format!("{} ({})", row.name, namesakes + 1);
        }
        names_above.push(key);
        results.iter().for_each(|result| placements.put(result, &row));
    }
    placements
}

/// Each learner's results, the row that she would go in, and whether the teacher has said so. Those
/// with the better claim come first.
fn claims<'a>(
    store: &Store,
    learners: &'a BTreeMap<String, Vec<HandedIn>>,
) -> Vec<(&'a Vec<HandedIn>, Seat, bool)> {
    let classes = store.values_under::<ClassWithSeats>(keys::CLASS);
    let mut pupils = Vec::from_iter(classes.iter().flat_map(|class| &class.lines));
    pupils.retain(|pupil| !Work::name_key(&pupil.text).is_empty());
    let decisions = store.get_or_default::<BTreeMap<String, Seat>>(DECIDED);
    let decided = |results: &Vec<HandedIn>| match decisions.get(&results[0].learner)? {
        Seat::Pupil(id) if pupils.iter().all(|pupil| pupil.id != *id) => None,
        seat @ Seat::Name(key) => Some(only(fitting(&pupils, key)).unwrap_or(seat.clone())),
        seat => Some(seat.clone()),
    };
    let mut namesakes: BTreeMap<String, Vec<&Vec<HandedIn>>> = BTreeMap::new();
    for results in learners.values() {
        namesakes.entry(Work::name_key(&results[0].name)).or_default().push(results);
    }
    let mut claims = Vec::new();
    for (name, all) in namesakes {
        let mut possible = fitting(&pupils, &name);
        possible.extend(all.iter().filter_map(|results| decided(results)));
        let by_name = if possible.is_empty() { Some(Seat::Name(name)) } else { only(possible) };
        for results in all {
            let seat = decided(results).or(by_name.clone());
            claims.push((
                results,
                seat.unwrap_or(Seat::Learner(results[0].learner.clone())),
                decided(results).is_some(),
            ));
        }
    }
    claims.sort_by_key(|&(results, _, is_decided)| {
        (!is_decided, Reverse(results.len()), &results[0].learner)
    });
    claims
}

/// The pupils with this very name, or else those who had it, or else those it is short for.
fn fitting(pupils: &[&OldPupil], typed: &str) -> BTreeSet<Seat> {
    let closeness = |pupil: &OldPupil| {
        let names = [&pupil.text].into_iter().chain(&pupil.shown_as);
        let names = Vec::from_iter(names.map(|name| Work::name_key(name)));
        let is_short = names.iter().any(|name| is_short_for(typed, name));
        (names[0] == typed, names.iter().any(|name| name == typed), is_short)
    };
    let ranked = Vec::from_iter(pupils.iter().map(|pupil| (closeness(pupil), &pupil.id)));
    let best = ranked.iter().map(|&(rank, _)| rank).max().filter(|&(.., is_short)| is_short);
    ranked
        .into_iter()
        .filter(|&(rank, _)| Some(rank) == best)
        .map(|(_, id)| Seat::Pupil(id.clone()))
        .collect()
}

fn is_short_for(typed: &str, full: &str) -> bool {
    let unaccented = full.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).nfc();
    let plain = String::from_iter(unaccented).replace('ø', "o").replace('ł', "l").replace('đ', "d");
    let is_hers = |word| full.split(' ').chain(plain.split(' ')).any(|part| part == word);
    typed.split(' ').count() <= full.split(' ').count() && typed.split(' ').all(is_hers)
}

fn only(mut seats: BTreeSet<Seat>) -> Option<Seat> {
    seats.pop_first().filter(|_| seats.is_empty())
}
