//! Finding the row of a markbook that a learner's work belongs in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::names::{is_short_for, words_of};

/// What a teacher knows of who is who: her class lists, and what she has decided.
///
/// A name finds a row only where that is certain, and two learners who have handed in one homework
/// share a row only if the teacher has said so.
///
/// ```
/// use hangman_core::history::Register;
///
/// let mut register = Register::default();
/// register.pupils.push(("7".into(), vec!["Berg, Anna".into()]));
/// // Each result is a learner's key, the name that she typed, and the homework.
/// let rows = register.rows([("k3", "anna", "week 3"), ("m9", "Anna Berg", "week 4")]);
/// assert_eq!((&*rows[0].name, rows[0].learners.len()), ("Berg, Anna", 2));
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Register {
    /// Each pupil's id, and her names: the one that she has now, and then any that she had before.
    pub pupils: Vec<(String, Vec<String>)>,
    /// The row that the teacher has chosen for a learner, by [her key](super::Work::learner_key).
    pub decided: BTreeMap<String, Seat>,
}

/// What identifies a [`Row`].
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The pupil with this id.
    Pupil(String),
    /// Whoever types a name with this [key](super::Work::name_key), which no class list has.
    Name(String),
    /// The learner with this key, whose name does not tell who she is.
    Learner(String),
}

/// A row of a markbook.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Which row it is.
    pub seat: Seat,
    /// A namesake who is on no class list has a number after it: `Emma (2)`.
    pub name: String,
    /// The keys of the learners whose work it shows.
    pub learners: Vec<String>,
    /// The row that her name leads to, if another learner in it has handed in the same homework.
    pub contested: Option<Seat>,
}

#[derive(Default)]
struct Learner<'a> {
    name: &'a str,
    homework: BTreeSet<&'a str>,
}

/// The words of each name of each pupil, by her id.
struct ClassList<'a>(Vec<(&'a String, Vec<Vec<String>>)>);

impl Register {
    /// A row for each pupil, in order, and then by name for the learners who are none of them. A
    /// result is a learner's key, her name and the key of a homework that she has handed in.
    pub fn rows<'a>(
        &self,
        results: impl IntoIterator<Item = (&'a str, &'a str, &'a str)>,
    ) -> Vec<Row> {
        let mut learners: BTreeMap<&str, Learner<'_>> = BTreeMap::new();
        for (key, name, homework) in results {
            let learner = learners.entry(key).or_insert(Learner { name, ..Learner::default() });
            learner.homework.insert(homework);
        }
        let mut rows: BTreeMap<Seat, (Row, BTreeSet<&str>)> = BTreeMap::new();
        for (key, wanted, is_decided) in self.claims(&learners) {
            let learner = &learners[key];
            let has_rival = |(_, taken): &(Row, BTreeSet<_>)| !taken.is_disjoint(&learner.homework);
            let (seat, contested) = if !is_decided && rows.get(&wanted).is_some_and(has_rival) {
                (Seat::Learner(key.into()), Some(wanted))
            } else {
                (wanted, None)
            };
            let row = Row { contested, ..Row::new(seat.clone(), learner.name) };
            let (row, taken) = rows.entry(seat).or_insert((row, BTreeSet::new()));
            if row.seat.is_named_after(key, learner.name) && !row.is_named_by(&learners) {
                row.name = learner.name.into();
            }
            row.learners.push(key.into());
            taken.extend(&learner.homework);
        }
        self.in_order(rows.into_iter().map(|(seat, (row, _))| (seat, row)).collect())
    }

    /// Each learner's key, the row that she would go in, and whether the teacher has said so. Those
    /// with the better claim come first.
    fn claims<'a>(&self, learners: &BTreeMap<&'a str, Learner<'_>>) -> Vec<(&'a str, Seat, bool)> {
        let words = |names: &Vec<String>| names.iter().map(|name| words_of(name)).collect();
        let class = ClassList(self.pupils.iter().map(|(id, names)| (id, words(names))).collect());
        let mut namesakes: BTreeMap<Vec<String>, Vec<&str>> = BTreeMap::new();
        for (key, learner) in learners {
            namesakes.entry(words_of(learner.name)).or_default().push(key);
        }
        let mut claims = Vec::new();
        for (name, keys) in namesakes {
            let decided = |key: &str| class.seat_now(self.decided.get(key)?);
            let mut possible = class.fitting(&name);
            possible.extend(keys.iter().filter_map(|key| decided(key)));
            for key in keys {
                let by_name = match Vec::from_iter(&possible)[..] {
                    [] => Seat::Name(name.join(" ")),
                    [only] => only.clone(),
                    _ => Seat::Learner(key.into()),
                };
                let seat = decided(key);
                claims.push((key, seat.clone().unwrap_or(by_name), seat.is_some()));
            }
        }
        claims.sort_by_key(|&(key, _, is_decided)| {
            (!is_decided, Reverse(learners[key].homework.len()), key)
        });
        claims
    }

    /// Adds the pupils who have handed in nothing, and numbers the namesakes.
    fn in_order(&self, mut rows: BTreeMap<Seat, Row>) -> Vec<Row> {
        let mut ordered = Vec::new();
        for (id, names) in &self.pupils {
            let mut row = Row::new(Seat::Pupil(id.clone()), names.first().map_or("", |name| name));
            row.learners = rows.remove(&row.seat).map(|own| own.learners).unwrap_or_default();
            ordered.push(row);
        }
        let pupil_count = ordered.len();
        ordered.extend(rows.into_values());
        ordered[pupil_count..].sort_by_cached_key(|row| row.name.to_lowercase());

        let mut counts: HashMap<Vec<String>, usize> = HashMap::new();
        for (index, row) in ordered.iter_mut().enumerate() {
            let count = counts.entry(words_of(&row.name)).or_default();
            *count += 1;
            if *count > 1 && index >= pupil_count {
                row.name = format!("{} ({count})", row.name);
            }
        }
        ordered
    }
}

impl ClassList<'_> {
    /// The pupils with this very name, or else those who had it, or else those it is short for.
    fn fitting(&self, typed: &[String]) -> BTreeSet<Seat> {
        let matching = |fits: &dyn Fn(&[Vec<String>]) -> bool| {
            let pupils = self.0.iter().filter(|(_, names)| fits(names));
            let seats: BTreeSet<Seat> = pupils.map(|&(id, _)| Seat::Pupil(id.clone())).collect();
            (!seats.is_empty()).then_some(seats)
        };
        matching(&|names| names.first().is_some_and(|name| name == typed))
            .or_else(|| matching(&|names| names.iter().any(|name| name == typed)))
            .or_else(|| matching(&|names| names.iter().any(|name| is_short_for(typed, name))))
            .unwrap_or_default()
    }

    /// Since the teacher chose this row, its pupil may have left, or its name have joined a class.
    fn seat_now(&self, seat: &Seat) -> Option<Seat> {
        match seat {
            Seat::Pupil(id) if self.0.iter().all(|(own, _)| *own != id) => None,
            Seat::Name(key) => match &Vec::from_iter(self.fitting(&words_of(key)))[..] {
                [only] => Some(only.clone()),
                _ => Some(seat.clone()),
            },
            _ => Some(seat.clone()),
        }
    }
}

impl Seat {
    /// Whether this is the learner's own row, and not one in which she is counted.
    fn is_named_after(&self, key: &str, name: &str) -> bool {
        match self {
            Self::Pupil(_) => false,
            Self::Name(own) => *own == words_of(name).join(" "),
            Self::Learner(own) => own == key,
        }
    }
}

impl Row {
    fn new(seat: Seat, name: &str) -> Self {
        Self { seat, name: name.into(), learners: Vec::new(), contested: None }
    }

    /// Whether one of its learners so far has given it its name.
    fn is_named_by(&self, learners: &BTreeMap<&str, Learner<'_>>) -> bool {
        self.learners.iter().any(|key| self.seat.is_named_after(key, learners[key.as_str()].name))
    }
}
