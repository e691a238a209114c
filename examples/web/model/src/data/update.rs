//! Updating a list from a newer file. What has changed in the file since the last import is
//! applied, and what was edited on the page stays.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Cells, Language, List, Role, Row};

/// What an update does.
#[derive(Default)]
pub struct Update {
    /// The list as it is afterwards.
    pub list: List,
    pub added: Vec<Cells>,
    /// Each as it is now, and as it will be.
    pub changed: Vec<(Cells, Cells)>,
    pub removed: Vec<Cells>,
    pub conflicts: Vec<Conflict>,
}

/// A row that the page and the file have changed in different ways. `None` is a deleted row.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Conflict {
    pub mine: Option<Cells>,
    pub file: Option<Cells>,
}

/// A row of the list, or one that was deleted from it.
struct Known<'a> {
    row: Option<&'a Row>,
    /// What the file had at the last import. If it had no such row, what the list has.
    base: &'a Cells,
}

impl Update {
    /// The conflicts in `taken` are settled for the file, and all others for the page.
    pub fn of(list: &List, imported: &List, taken: &[Conflict]) -> Self {
        let (known, mut imported) = (known_rows(list), imported.clone());
        let (as_it_is, swapped) = shared_words(list, &imported);
        if swapped > as_it_is || swapped == as_it_is && list.is_swapped {
            imported.swap_words_and_clues();
        }
        let mut update = Self::default();
        let partners = pair(&known, &imported.rows);
        let mut next_id = list.rows.iter().map(|row| row.id).max().unwrap_or(0);
        let is_unticked = unticked_categories(list);
        for (new, partner) in imported.rows.iter().zip(&partners) {
            next_id = next_id.wrapping_add(1);
            let is_ticked = new.is_ticked && !is_unticked(&new.cells.category);
            let new_row = Row { id: next_id, is_ticked, is_added: false, ..new.clone() };
            match partner.map(|index| &known[index]) {
                None => update.add(new_row),
                Some(Known { row: Some(row), base }) => update.merge(row, base, new_row, taken),
                Some(Known { row: None, base }) => update.keep_deleted(base, new_row, taken),
            }
        }
        let paired: HashSet<usize> = partners.into_iter().flatten().collect();
        let unpaired = list.rows.iter().enumerate().filter(|(index, _)| !paired.contains(index));
        unpaired.for_each(|(_, row)| update.remove(row, taken));

        let has_no_language = list.language == Language::Automatic;
        update.list = List {
            rows: update.list.rows,
            deleted: update.list.deleted,
            is_swapped: imported.is_swapped,
            file: imported.file.or(list.file.clone()),
            language: if has_no_language { imported.language } else { list.language.clone() },
            ..list.clone()
        };
        update
    }

    fn add(&mut self, row: Row) {
        self.added.push(row.cells.clone());
        self.list.rows.push(row);
    }

    /// Cell by cell, whichever side has changed it wins.
    fn merge(&mut self, row: &Row, base: &Cells, new: Row, taken: &[Conflict]) {
        let mut base = if row.is_added { Cells::default() } else { base.clone() };
        let (mut mine, mut file) = (row.cells.clone(), new.cells.clone());
        for role in Role::ALL {
            let (base, mine, file) = (base.get_mut(role), mine.get_mut(role), file.get_mut(role));
            if mine == base {
                mine.clone_from(file);
            } else if file == base {
                file.clone_from(mine);
            }
        }
        let conflict = Conflict { mine: Some(mine.clone()), file: Some(file.clone()) };
        let cells = if mine != file && self.takes_file(conflict, taken) { file } else { mine };
        let mut merged = Row { cells, is_added: false, ..row.clone() };
        if merged.cells != row.cells {
            self.changed.push((row.cells.clone(), merged.cells.clone()));
            merged.is_ticked |= row.is_skipped() && new.is_ticked;
            merged.note = new.note.filter(|_| merged.cells == new.cells);
        }
        merged.in_file = Some(new.cells).filter(|in_file| *in_file != merged.cells);
        self.list.rows.push(merged);
    }

    fn keep_deleted(&mut self, base: &Cells, new: Row, taken: &[Conflict]) {
        let conflict = Conflict { mine: None, file: Some(new.cells.clone()) };
        if *base != new.cells && self.takes_file(conflict, taken) {
            self.add(new);
        } else {
            self.list.deleted.push(new.cells);
        }
    }

    /// For a row that the file does not have.
    fn remove(&mut self, row: &Row, taken: &[Conflict]) {
        let conflict = Conflict { mine: Some(row.cells.clone()), file: None };
        if row.is_added || row.in_file.is_some() && !self.takes_file(conflict, taken) {
            self.list.rows.push(Row { is_added: true, in_file: None, ..row.clone() });
        } else {
            self.removed.push(row.cells.clone());
        }
    }

    /// Notes a conflict, and tells how it is settled.
    fn takes_file(&mut self, conflict: Conflict, taken: &[Conflict]) -> bool {
        let takes_file = taken.contains(&conflict);
        self.conflicts.push(conflict);
        takes_file
    }
}

/// The list's rows, in order, and then the deleted ones.
fn known_rows(list: &List) -> Vec<Known<'_>> {
    let rows = list.rows.iter();
    let rows =
        rows.map(|row| Known { row: Some(row), base: row.in_file.as_ref().unwrap_or(&row.cells) });
    rows.chain(list.deleted.iter().map(|base| Known { row: None, base })).collect()
}

/// How many of a list's words a file has as words, and how many as clues.
pub fn shared_words(list: &List, imported: &List) -> (usize, usize) {
    let words: HashSet<String> =
        known_rows(list).iter().map(|one| one.base.word.to_lowercase()).collect();
    let count = |text: fn(&Cells) -> &String| {
        let texts = imported.rows.iter().map(|row| text(&row.cells).to_lowercase());
        texts.filter(|text| !text.is_empty() && words.contains(text)).count()
    };
    (count(|cells| &cells.word), count(|cells| &cells.clue))
}

/// Tells whether a new row of a category comes unticked: if that category is unticked, or if it is
/// new and any other is.
fn unticked_categories(list: &List) -> impl Fn(&str) -> bool {
    let mut is_ticked: HashMap<&str, bool> = HashMap::new();
    for row in list.rows.iter().filter(|row| !row.cells.category.is_empty() && !row.is_skipped()) {
        *is_ticked.entry(row.cells.category.trim()).or_default() |= row.is_ticked;
    }
    let is_any_unticked = is_ticked.values().any(|is_ticked| !is_ticked);
    move |name| !name.is_empty() && is_ticked.get(name.trim()).map_or(is_any_unticked, |own| !own)
}

/// For each row of the file, the index of the known row that it is a version of.
fn pair(known: &[Known<'_>], file: &[Row]) -> Vec<Option<usize>> {
    let mut clue_counts: HashMap<&str, usize> = HashMap::new();
    file.iter().for_each(|row| *clue_counts.entry(&row.cells.clue).or_default() += 1);
    let whole = |cells: &Cells| format!("{}\t{}\t{}", cells.word, cells.clue, cells.category);
    let word = |cells: &Cells| cells.word.to_lowercase();
    let word_in_category = |cells: &Cells| format!("{}\t{}", word(cells), cells.category);
    let own_clue = |cells: &Cells| match clue_counts.get(&*cells.clue) {
        Some(1) => cells.clue.clone(),
        _ => String::new(),
    };
    let bases: Vec<&Cells> = known.iter().map(|one| one.base).collect();
    let edited: Vec<&Cells> =
        known.iter().map(|one| one.row.map_or(one.base, |row| &row.cells)).collect();

    // The surest sign comes first.
    let mut partners = vec![None; file.len()];
    pair_by(&whole, &bases, file, &mut partners);
    pair_by(&word_in_category, &bases, file, &mut partners);
    pair_by(&word, &bases, file, &mut partners);
    pair_by(&word, &edited, file, &mut partners);
    pair_by(&own_clue, &bases, file, &mut partners);

    // A word that both sides have retyped is known by the row above it.
    let mut paired: HashSet<usize> = partners.iter().flatten().copied().collect();
    for index in 0..file.len() {
        let below = if index == 0 { Some(0) } else { partners[index - 1].map(|above| above + 1) };
        let is_retyped = |&at: &usize| at < known.len() && bases[at].word != edited[at].word;
        if partners[index].is_none() {
            partners[index] = below.filter(is_retyped).filter(|&at| paired.insert(at));
        }
    }
    partners
}

/// Pairs the rows that have no partner yet and the same key, unless that is empty.
fn pair_by(
    key: &dyn Fn(&Cells) -> String,
    known: &[&Cells],
    file: &[Row],
    partners: &mut [Option<usize>],
) {
    let paired: HashSet<usize> = partners.iter().flatten().copied().collect();
    let mut free: HashMap<String, Vec<usize>> = HashMap::new();
    for index in (0..known.len()).rev().filter(|index| !paired.contains(index)) {
        free.entry(key(known[index])).or_default().push(index);
    }
    free.retain(|key, _| !key.trim().is_empty());
    for (row, partner) in file.iter().zip(partners).filter(|(_, partner)| partner.is_none()) {
        *partner = free.get_mut(&key(&row.cells)).and_then(Vec::pop);
    }
}
