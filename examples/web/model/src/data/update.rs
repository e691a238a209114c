//! Comparing a list with a newer file. Rows are paired by their word alone.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{Cells, Language, List, ListRow, Role};

/// The differences between a list and a file, and the list that comes of the choices.
pub struct Update<'a> {
    pub list: List,
    pub differences: Vec<Difference>,
    /// Tells whether she has chosen a difference.
    is_chosen: &'a dyn Fn(&Difference) -> bool,
}

/// A row that only one side has, or one cell of a row that both have.
pub struct Difference {
    /// Tells it from the others.
    pub key: String,
    pub word: String,
    pub change: Change,
    /// Whether it is chosen at first. It is not if it would undo what she did on the page.
    pub is_suggested: bool,
}

pub enum Change {
    Add(ListRow),
    Remove(Cells),
    Edit { role: Role, mine: String, file: String },
}

impl<'a> Update<'a> {
    pub fn of(list: &List, imported: &List, is_chosen: &'a dyn Fn(&Difference) -> bool) -> Self {
        let imported = turned_like(list, imported);
        let emptied = List {
            rows: Vec::new(),
            deleted: Vec::new(),
            file: imported.file.or(list.file.clone()),
            language: if list.language == Language::Automatic {
                imported.language
            } else {
                list.language.clone()
            },
            ..list.clone()
        };
        let mut update = Self { list: emptied, differences: Vec::new(), is_chosen };
        let mut unpaired = Vec::from_iter(list.rows.iter().map(Some));
        let mut partners = vec![None; imported.rows.len()];
        pair_by(ListRow::as_in_file, &mut unpaired, &imported.rows, &mut partners);
        pair_by(|row| &row.cells, &mut unpaired, &imported.rows, &mut partners);

        let knows_file = list.rows.iter().any(|row| !row.is_added) || !list.deleted.is_empty();
        let deleted: HashSet<String> = list.deleted.iter().map(word_of).collect();
        let is_unticked = unticked_categories(list);
        let mut next_id = list.rows.iter().map(|row| row.id).max().unwrap_or(0);
        for (new, partner) in imported.rows.into_iter().zip(partners) {
            if let Some(row) = partner {
                update.compare(row, new.cells, knows_file);
                continue;
            }
            next_id = next_id.wrapping_add(1);
            let is_ticked = new.is_ticked && !is_unticked(&new.cells.category);
            let was_deleted = deleted.contains(&word_of(&new.cells));
            update.add(ListRow { id: next_id, is_ticked, is_added: false, ..new }, was_deleted);
        }
        unpaired.into_iter().flatten().for_each(|row| update.remove(row));
        update
    }

    fn add(&mut self, row: ListRow, was_deleted: bool) {
        let key = format!("add {}", row.cells.texts().join(" "));
        if self.offer(key, &row.cells, Change::Add(row.clone()), !was_deleted) {
            self.list.rows.push(row);
        } else {
            self.list.deleted.push(row.cells);
        }
    }

    fn compare(&mut self, row: &ListRow, in_file: Cells, knows_file: bool) {
        let mut cells = row.cells.clone();
        for role in Role::ALL.into_iter().filter(|&role| row.cells.get(role) != in_file.get(role)) {
            let (mine, file) = (row.cells.get(role).clone(), in_file.get(role).clone());
            // In a row that was typed, she has filled the cell herself. But if the whole list was
            // typed, the file is the correction, and only an empty cell in it would undo her work.
            let is_hers = if row.is_added {
                !mine.is_empty() && (knows_file || file.is_empty())
            } else {
                *row.as_in_file().get(role) != mine
            };
            let change = Change::Edit { role, mine, file: file.clone() };
            if self.offer(format!("edit {} {}", row.id, role as u8), &row.cells, change, !is_hers) {
                *cells.get_mut(role) = file;
            }
        }
        let in_file = Some(in_file).filter(|in_file| in_file.texts() != cells.texts());
        self.list.rows.push(ListRow { cells, in_file, is_added: false, ..row.clone() });
    }

    fn remove(&mut self, row: &ListRow) {
        let is_hers = row.is_added || row.in_file.is_some();
        let change = Change::Remove(row.cells.clone());
        if row.cells == Cells::default()
            || !self.offer(format!("remove {}", row.id), &row.cells, change, !is_hers)
        {
            self.list.rows.push(ListRow { is_added: true, in_file: None, ..row.clone() });
        }
    }

    /// Notes a difference, and tells whether it is chosen.
    fn offer(&mut self, key: String, cells: &Cells, change: Change, is_suggested: bool) -> bool {
        let difference = Difference { key, word: cells.word.clone(), change, is_suggested };
        let is_chosen = (self.is_chosen)(&difference);
        self.differences.push(difference);
        is_chosen
    }
}

impl ListRow {
    /// What the file had at the last import. If it had no such row, what the list has.
    fn as_in_file(&self) -> &Cells {
        self.in_file.as_ref().unwrap_or(&self.cells)
    }
}

fn word_of(cells: &Cells) -> String {
    cells.word.trim().to_lowercase()
}

/// The file's list, swapped if the older list is.
fn turned_like(list: &List, imported: &List) -> List {
    let mut imported = imported.clone();
    if list.is_swapped {
        imported.swap_words_and_clues();
    }
    imported
}

/// Gives each row of the file that has no partner yet the first unpaired row with its word.
fn pair_by<'a>(
    cells_of: fn(&ListRow) -> &Cells,
    unpaired: &mut [Option<&'a ListRow>],
    file: &[ListRow],
    partners: &mut [Option<&'a ListRow>],
) {
    let mut by_word: HashMap<String, VecDeque<&mut Option<&ListRow>>> = HashMap::new();
    for slot in unpaired {
        if let Some(row) = slot {
            by_word.entry(word_of(cells_of(row))).or_default().push_back(slot);
        }
    }
    for (row, partner) in file.iter().zip(partners).filter(|(_, partner)| partner.is_none()) {
        *partner =
            by_word.get_mut(&word_of(&row.cells)).and_then(|slots| slots.pop_front()?.take());
    }
}

/// How many of a list's words a file has.
pub fn shared_words(list: &List, imported: &List) -> usize {
    let words: HashSet<String> = list.rows.iter().map(|row| word_of(row.as_in_file())).collect();
    let text = |row: &ListRow| {
        row.cells.get(if list.is_swapped { Role::Clue } else { Role::Word }).to_lowercase()
    };
    imported.rows.iter().map(text).filter(|text| !text.is_empty() && words.contains(text)).count()
}

/// Tells whether a new row of a category comes unticked: if that category is unticked, or if it is
/// new and any other is.
fn unticked_categories(list: &List) -> impl Fn(&str) -> bool {
    let mut is_ticked: HashMap<&str, bool> = HashMap::new();
    for row in list.rows.iter().filter(|row| !row.cells.category.is_empty() && !row.is_skipped()) {
        *is_ticked.entry(row.cells.category.trim()).or_default() |= row.is_ticked;
    }
    let is_any_unticked = is_ticked.values().any(|is_ticked| !is_ticked);
    move |name| {
        !name.is_empty()
            && is_ticked.get(name.trim()).map_or(is_any_unticked, |is_ticked| !is_ticked)
    }
}
