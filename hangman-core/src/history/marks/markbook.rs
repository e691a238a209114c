//! Whose work each result is. That is decided once, when the result is added, and is then stored.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::names::{numbered, resemble, words_of};

/// A teacher's class lists, and the row that each result has been placed in.
///
/// ```
/// use hangman_core::history::{HandedIn, Markbook, Pupil};
///
/// let mut book = Markbook::default();
/// book.pupils.push(Pupil::new("7", "Berg, Anna", "5a"));
/// let results = [HandedIn::new("week 3", "k3", "anna berg"), HandedIn::new("week 4", "m9", "Anna")];
/// book.place(&results);
/// assert_eq!(book.placements.row_of(&results[0]), Some("7"));
///
/// // A first name is not enough, so the teacher is asked.
/// assert_eq!(book.placements.row_of(&results[1]), None);
/// assert_eq!(book.likeliest(&results[1..]), [Some(book.pupils[0].clone())]);
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Markbook {
    /// The pupils of all classes.
    pub pupils: Vec<Pupil>,
    /// Where the results are.
    pub placements: Placements,
}

/// A row of a markbook.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pupil {
    /// It stays the same when the pupil is renamed.
    pub id: String,
    /// The name that the row shows.
    pub name: String,
    /// The id of the class. It is empty for a row that is in none.
    pub class: String,
    words_of_name: Vec<String>,
}

/// One learner's work on one homework.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct HandedIn {
    /// Any key that tells the homework from others.
    pub homework: String,
    /// The [learner's key](crate::history::Work::learner_key).
    pub learner: String,
    /// The name that the learner has typed.
    pub name: String,
}

/// The row of each result that has one. It serializes.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placements {
    /// The id of a row, by homework and learner.
    results: BTreeMap<String, BTreeMap<String, String>>,
    /// The name of each row, which it keeps if it leaves its class.
    names: BTreeMap<String, String>,
}

impl Pupil {
    /// A row with this id and name, in the class with that id.
    pub fn new(id: &str, name: &str, class: &str) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            class: class.into(),
            words_of_name: words_of(name),
        }
    }
}

impl HandedIn {
    /// The result of a learner, who has typed this name.
    pub fn new(homework: &str, learner: &str, name: &str) -> Self {
        Self { homework: homework.into(), learner: learner.into(), name: name.into() }
    }

    /// A new row for this result, in no class.
    pub fn own_row(&self) -> Pupil {
        Pupil::new(&format!("{} {}", self.learner, self.homework), &self.name, "")
    }
}

impl Markbook {
    /// Places each new result whose row is certain. The others wait for the teacher.
    ///
    /// 1. A learner who was placed before goes to that pupil.
    /// 2. A name of two words or more that is exactly a pupil's goes to that pupil.
    /// 3. With no class list, a name that resembles no row gets a row of its own.
    ///
    /// A pupil who is in several classes gets the result in the one with most results on its
    /// homework. A result never joins another learner's in one cell.
    pub fn place(&mut self, results: &[HandedIn]) {
        let mut new =
            Vec::from_iter(results.iter().filter(|one| self.placements.row_of(one).is_none()));
        // Those with a choice of classes come last, when the others have shown whose homework it is.
        new.sort_by_cached_key(|result| self.known_rows(result).len() > 1);
        for result in new {
            if let Some(row) = self.certain_row(result) {
                self.placements.put(result, &row);
            }
        }
    }

    /// The row to suggest for each result that waits. It may be a [new one](HandedIn::own_row).
    pub fn likeliest(&self, waiting: &[HandedIn]) -> Vec<Option<Pupil>> {
        let (rows, mut book) = (self.rows(), self.clone());
        let suggest = |result: &HandedIn| {
            let mut fitting = self.known_rows(result);
            if fitting.is_empty() {
                let typed = words_of(&result.name);
                let fits = |row: &&Pupil| {
                    resemble(&typed, &row.words_of_name) && book.is_free(result, row)
                };
                fitting.extend(rows.iter().filter(fits).cloned());
            }
            let row = book.best_of(fitting, result);
            row.inspect(|row| book.placements.put(result, row))
                .or_else(|| self.pupils.is_empty().then(|| result.own_row()))
        };
        waiting.iter().map(suggest).collect()
    }

    /// The pupils of the classes, and then by name the other rows that have a result.
    pub fn rows(&self) -> Vec<Pupil> {
        let mut ids: HashSet<&String> =
            self.placements.results.values().flat_map(BTreeMap::values).collect();
        self.pupils.iter().for_each(|pupil| _ = ids.remove(&pupil.id));
        let mut others: Vec<Pupil> = ids.into_iter().map(|id| self.row(id)).collect();
        others.sort_by_cached_key(|row| (row.name.to_lowercase(), row.id.clone()));
        [self.pupils.clone(), others].concat()
    }

    fn row(&self, id: &str) -> Pupil {
        let in_class = self.pupils.iter().find(|pupil| pupil.id == id).cloned();
        in_class.unwrap_or_else(|| {
            Pupil::new(id, self.placements.names.get(id).map_or("", |name| name), "")
        })
    }

    fn certain_row(&self, result: &HandedIn) -> Option<Pupil> {
        let (known, earlier) = (self.known_rows(result), self.placements.rows_of(&result.learner));
        if known.is_empty() {
            let typed = words_of(&result.name);
            let is_new_name =
                || self.rows().iter().all(|row| !resemble(&typed, &row.words_of_name));
            return (self.pupils.is_empty() && is_new_name()).then(|| result.own_row());
        }
        let row = self.best_of(known, result)?;
        // A namesake in another class who has results already is another child.
        let is_namesake =
            !earlier.is_empty() && !earlier.contains(&row.id) && self.placements.has_row(&row.id);
        (self.is_free(result, &row) && !is_namesake).then_some(row)
    }

    /// The rows that the first two rules lead to, in every class that has the pupil.
    fn known_rows(&self, result: &HandedIn) -> Vec<Pupil> {
        let mut rows = Vec::from_iter(
            self.placements.rows_of(&result.learner).into_iter().map(|id| self.row(id)),
        );
        let name =
            rows.first().map_or_else(|| words_of(&result.name), |row| row.words_of_name.clone());
        for pupil in
            self.pupils.iter().filter(|pupil| name.len() > 1 && pupil.words_of_name == name)
        {
            if rows.iter().all(|row| row.id != pupil.id) {
                rows.push(pupil.clone());
            }
        }
        rows
    }

    /// The row whose class has most results on the homework, unless the learner was placed in
    /// another that has some. `None` in a tie.
    fn best_of(&self, rows: Vec<Pupil>, result: &HandedIn) -> Option<Pupil> {
        if rows.len() < 2 {
            return rows.into_iter().next();
        }
        let (cells, earlier) =
            (self.placements.cells(&result.homework), self.placements.rows_of(&result.learner));
        let rank = |row: &Pupil| {
            let in_class = self.pupils.iter().filter(|pupil| pupil.class == row.class);
            let count = in_class.filter(|pupil| cells.contains_key(&*pupil.id)).count();
            let was_placed = earlier.contains(&row.id);
            (was_placed && count > 0, count, was_placed)
        };
        let best = rows.iter().map(rank).max()?;
        let mut best_rows = rows.iter().filter(|row| rank(row) == best);
        best_rows.next().filter(|_| best_rows.next().is_none()).cloned()
    }

    fn is_free(&self, result: &HandedIn, row: &Pupil) -> bool {
        let placed = self.placements.results.get(&result.homework);
        placed.is_none_or(|placed| placed.values().all(|id| *id != row.id))
    }
}

impl Placements {
    /// The id of a result's row. `None` while it waits.
    pub fn row_of(&self, result: &HandedIn) -> Option<&str> {
        Some(self.results.get(&result.homework)?.get(&result.learner)?)
    }

    /// The learners whose work on a homework is in each row, by the row's id.
    pub fn cells(&self, homework: &str) -> HashMap<&str, Vec<&str>> {
        let mut cells: HashMap<&str, Vec<&str>> = HashMap::new();
        for (learner, row) in self.results.get(homework).into_iter().flatten() {
            cells.entry(row).or_default().push(learner);
        }
        cells
    }

    /// Puts a result in a row, or moves it there. A new row in no class is numbered if another has
    /// its name, as `Emma (2)`, and keeps that number.
    pub fn put(&mut self, result: &HandedIn, row: &Pupil) {
        if !self.names.contains_key(&row.id) {
            let mut names = (1..).map(|number| numbered(&row.name, number));
            let name = names.find(|name| !row.class.is_empty() || !self.has_name(name));
            self.names.insert(row.id.clone(), name.unwrap_or_default());
        }
        let placed = self.results.entry(result.homework.clone()).or_default();
        placed.insert(result.learner.clone(), row.id.clone());
    }

    /// Notes the name that a pupil has on leaving a class. The row stays, if it has results.
    pub fn keep_name(&mut self, pupil: &Pupil) {
        self.names.entry(pupil.id.clone()).and_modify(|name| name.clone_from(&pupil.name));
    }

    /// Forgets where a result was.
    pub fn remove(&mut self, result: &HandedIn) {
        self.results
            .entry(result.homework.clone())
            .and_modify(|placed| _ = placed.remove(&result.learner));
    }

    /// Takes the other's row for each result that has none here, if that cell is free here.
    pub fn merge(&mut self, other: &Self) {
        for (homework, others) in &other.results {
            let placed = self.results.entry(homework.clone()).or_default();
            let is_rival = |(learner, row): &(&String, &String)| others.get(*learner) != Some(row);
            let taken: BTreeSet<String> =
                placed.iter().filter(is_rival).map(|(_, row)| row.clone()).collect();
            for (learner, row) in others.iter().filter(|(_, row)| !taken.contains(*row)) {
                placed.entry(learner.clone()).or_insert_with(|| row.clone());
            }
        }
        self.names = other.names.clone().into_iter().chain(self.names.clone()).collect();
    }

    fn rows_of(&self, learner: &str) -> BTreeSet<&String> {
        self.results.values().filter_map(|placed| placed.get(learner)).collect()
    }

    fn has_name(&self, name: &str) -> bool {
        let words = words_of(name);
        self.names.iter().any(|(id, other)| words_of(other) == words && self.has_row(id))
    }

    fn has_row(&self, id: &str) -> bool {
        self.results.values().flat_map(BTreeMap::values).any(|row| row == id)
    }
}
