//! Which column of a table holds what, and making entries from rows accordingly.

use hangman_core::printable;

use super::beside::{clue_in_later_list, have_same_name, offsets};
use super::grid::are_headings;
use super::header::may_head_words;
use super::names::{Name, Role};
use super::profile::Profile;
use super::roles::{Asked, Candidate, Pick, Roles};
use super::{MAX_COLUMNS, Row, cell};
use crate::limits::clip;
use crate::read::Parsed;
use crate::read::clean::{self, Html, without_markup};
use crate::read::record::{Record, Records};
use crate::read::table::names::is_same;
use crate::{Column, ColumnChoice, Columns, Format, Options, Problem, Reason, Table};

/// How much of an example cell is shown to the user.
const SHOWN_CHARACTERS: usize = 40;
const SHOWN_ROWS: usize = 3;

/// Which column holds what. Columns count from 0. If several have names that mean the same, such as
/// `hint` and `clue`, each row uses the first of them that it has filled.
#[derive(Clone, Default)]
pub struct Layout {
    word: Vec<usize>,
    clue: Vec<usize>,
    category: Vec<usize>,
    /// The categories of a grid's columns. Every cell is a word, or if `word` has columns, every cell of those.
    grid: Option<Vec<String>>,
    /// The further lists that stand beside this one.
    beside: Vec<Layout>,
    /// Whether other lists share its rows, so that a row may be empty for this one.
    is_one_of_several: bool,
    html: Html,
    /// Each column and its role, as text for the user.
    description: String,
    table: Option<Table>,
    is_guessed: bool,
    language: Option<&'static str>,
}

impl Layout {
    /// `header` is empty if there is none, and `rows` are a sample of the others.
    pub fn new(
        header: &Row<'_>,
        rows: &[Row<'_>],
        html: Html,
        options: &Options,
    ) -> Result<Self, Problem> {
        let header: Row<'_> = header.iter().map(|name| without_markup(name, html)).collect();
        let columns = candidates(&header, rows, html);
        let find = |wanted| find_column(wanted, &header, &columns);
        let has_roles = options.clue_column.column().or(options.category_column.column()).is_some();
        if options.format == Some(Format::Grid) || !has_roles && are_headings(&header, rows) {
            refuse_columns(&Options { column: None, ..options.clone() })?;
            let is_list = |column: &&Candidate| !column.name.is(Role::Example);
            let word = match &options.column {
                Some(wanted) => vec![find(wanted)?.index],
                None if options.format == Some(Format::Grid) => Vec::new(),
                // A column of remarks is no list.
                None => columns.iter().filter(is_list).map(|column| column.index).collect(),
            };
            let grid = Some(header.iter().map(|name| name.trim_end_matches(':').into()).collect());
            let description =
                "every cell is a word, and each column's first cell its category".into();
            return Ok(Self { grid, word, html, description, ..Self::default() });
        }
        let mut asked = Asked {
            word: options.column.as_ref().map(find).transpose()?,
            clue: options.clue_column.column().map(find).transpose()?,
            category: options.category_column.column().map(find).transpose()?,
        };
        asked.clue = asked.clue.or_else(|| clue_in_later_list(&header, &columns, asked.word?));
        let Roles { word, clue, mut category, mut spare } = Roles::assign(&columns, asked);
        // A second column with the same name as the word column starts another list. It is not the
        // clue.
        let is_namesake =
            |pick: &Pick<'_>| have_same_name(&header, word.column.index, pick.column.index);
        let clue = clue.filter(|pick| options.clue_column.column().is_some() || !is_namesake(pick));
        let offsets = match options.column {
            Some(Column::Number(_)) => Vec::new(),
            _ => {
                let clue = clue.map(|pick| pick.column.index);
                offsets(&header, word.column.index, clue, options.column.is_some())
            }
        };
        // The columns of the other lists must not be used as fallbacks, or guessed to be the
        // category.
        if !offsets.is_empty() {
            spare.clear();
            category = category.filter(|pick| !pick.is_guess());
        }
        // A column that is left out keeps its role, so that it does not get another.
        let clue = clue.filter(|_| options.clue_column != ColumnChoice::LeaveOut);
        let category = category.filter(|_| options.category_column != ColumnChoice::LeaveOut);

        let had_a_choice = columns.iter().filter(|column| column.profile.has_letters()).count() > 1;
        let has_guess = [Some(word), clue, category].into_iter().flatten().any(Pick::is_guess);
        let played = if options.reverse { clue } else { Some(word) };
        let mut layout = Self {
            word: word.with_stand_ins(&spare),
            clue: clue.map(|pick| pick.with_stand_ins(&spare)).unwrap_or_default(),
            category: category.map(|pick| pick.with_stand_ins(&spare)).unwrap_or_default(),
            is_one_of_several: !offsets.is_empty(),
            html,
            is_guessed: had_a_choice && has_guess,
            language: played.and_then(|pick| pick.column.name.language),
            ..Self::default()
        };
        layout.beside = offsets.iter().map(|&offset| layout.shifted(offset, &header)).collect();
        let beside = layout.beside.iter().map(Self::numbers).collect();
        let has_other_words =
            options.column.is_none() && spare.iter().any(|column| column.could_be_word());
        layout.table = Some(Table {
            has_other_words,
            ..table(&header, rows, columns.len(), layout.numbers(), beside)
        });
        layout.description = layout.describe(&header, &columns);
        Ok(layout)
    }

    /// The layout of the list that stands `offset` columns to the right. A category column that is
    /// not repeated is shared.
    fn shifted(&self, offset: usize, header: &Row<'_>) -> Self {
        let shift = |columns: &[usize]| columns.iter().map(|at| at + offset).collect();
        let has_own_category =
            self.category.iter().all(|&at| have_same_name(header, at, at + offset));
        Self {
            word: shift(&self.word),
            clue: shift(&self.clue),
            category: if has_own_category { shift(&self.category) } else { self.category.clone() },
            ..self.clone()
        }
    }

    /// The column numbers as the user sees them, from 1.
    fn numbers(&self) -> Columns {
        let number = |columns: &[usize]| columns.first().map(|index| index + 1);
        Columns {
            word: number(&self.word).unwrap_or(1),
            clue: number(&self.clue),
            category: number(&self.category),
        }
    }

    /// Whether a row can hold the words of several lists.
    pub fn has_several_lists(&self) -> bool {
        self.grid.is_some() || !self.beside.is_empty()
    }

    /// The layouts of further lists in the same rows. Their entries follow all of this one's.
    pub fn lists_beside(&self) -> &[Self] {
        &self.beside
    }

    /// The entries in a row: one, or one for each cloze deletion or each cell of a grid. `heading` is
    /// the category of a row that has none of its own.
    pub fn records<'a>(&'a self, row: &'a Row<'_>, heading: &'a str) -> Vec<Record<'a>> {
        if let Some(categories) = &self.grid {
            let is_wanted = |column: &usize| self.word.is_empty() || self.word.contains(column);
            let words = row
                .iter()
                .enumerate()
                .filter(|(column, word)| !word.is_empty() && is_wanted(column));
            let category = |column: usize| categories.get(column).map_or("", String::as_str);
            return words
                .map(|(column, word)| clean::entry([word, "", category(column)], self.html))
                .collect();
        }
        let filled = |columns: &[usize]| {
            columns.iter().map(|&at| cell(row, at)).find(|text| !text.is_empty())
        };
        let category = filled(&self.category).unwrap_or(heading);
        let Some(word) = filled(&self.word) else {
            if self.is_one_of_several && filled(&self.clue).is_none() {
                return Vec::new();
            }
            let cells: Vec<&str> =
                row.iter().map(|text| &**text).filter(|text| !text.is_empty()).collect();
            let known = ["", filled(&self.clue).unwrap_or_default(), category];
            return vec![Record::skipped_entry(cells.join(", "), known, Reason::NoWord)];
        };
        let cloze = |answer| clean::entry([answer, word, category], self.html.for_words());
        let mut records: Vec<Record<'a>> = clean::cloze_answers(word).map(cloze).collect();
        if records.is_empty() {
            records.push(clean::entry(
                [word, filled(&self.clue).unwrap_or_default(), category],
                self.html,
            ));
        }
        records
    }

    /// Packs the `records` that this layout has made together with its notes for the user.
    pub fn parsed(
        self,
        records: impl Records + 'static,
        format: Format,
        notes: Vec<String>,
    ) -> Parsed {
        let notes = [vec![self.description], notes].concat();
        let format = if self.grid.is_some() { Format::Grid } else { format };
        let mut parsed = Parsed::new(records, format, notes);
        parsed.part.guessed_columns =
            self.table.as_ref().filter(|_| self.is_guessed).map(|table| table.roles);
        parsed.part.table = self.table;
        parsed.part.language = self.language.map(String::from);
        parsed
    }

    fn describe(&self, header: &Row<'_>, columns: &[Candidate]) -> String {
        let is_in = |role: fn(&Self) -> &[usize], index: &usize| {
            self.beside.iter().chain([self]).any(|list| role(list).first() == Some(index))
        };
        let describe = |column: &Candidate| {
            let number = column.index + 1;
            let role = match &column.index {
                index if is_in(|list| &list.word, index) => "word",
                index if is_in(|list| &list.clue, index) => "clue",
                index if is_in(|list| &list.category, index) => "category",
                _ if column.profile.is_empty() => return None,
                _ => "left out",
            };
            Some(match printable(clip(cell(header, column.index), SHOWN_CHARACTERS)) {
                name if name.is_empty() => format!("{number} {role}"),
                name => format!("{number} \"{name}\" {role}"),
            })
        };
        let descriptions: Vec<String> = columns.iter().filter_map(describe).collect();
        let source = if header.is_empty() { "no header" } else { "by the header" };
        // `candidates` stops at the limit, so a table that reaches it may have more columns.
        let limit = if columns.len() == MAX_COLUMNS { "; no further column is read" } else { "" };
        format!("columns ({source}): {}{limit}", descriptions.join(", "))
    }
}

/// Returns an error if the options ask for any column but the first. It is for formats that have no
/// columns.
pub fn refuse_columns(options: &Options) -> Result<(), Problem> {
    let for_words = options.column.as_ref().filter(|&column| *column != Column::Number(1));
    match for_words.or(options.clue_column.column()).or(options.category_column.column()) {
        Some(column) => Err(Problem::NoSuchColumn(column.clone())),
        None => Ok(()),
    }
}

/// A candidate for each column. There is always at least one.
fn candidates(header: &Row<'_>, rows: &[Row<'_>], html: Html) -> Vec<Candidate> {
    let widest_row = rows.iter().chain([header]).map(Vec::len).max().unwrap_or(0);
    // Beside `French`, the words are not under `Related words`.
    let names_the_words = header.iter().any(|text| may_head_words(Name::of(text)));
    let name_of = |text| match Name::within(text) {
        held if names_the_words && may_head_words(held) => Name::of(text),
        held => held,
    };
    let candidate = |index| Candidate {
        index,
        name: name_of(cell(header, index)),
        profile: Profile::new(rows, index, html),
    };
    (0..widest_row.clamp(1, MAX_COLUMNS)).map(candidate).collect()
}

fn find_column<'a>(
    wanted: &Column,
    header: &Row<'_>,
    columns: &'a [Candidate],
) -> Result<&'a Candidate, Problem> {
    let index = match wanted {
        Column::Number(number) => number.checked_sub(1),
        Column::Name(name) => header.iter().position(|text| is_same(text, name)),
    };
    index.and_then(|index| columns.get(index)).ok_or_else(|| Problem::NoSuchColumn(wanted.clone()))
}

fn table(
    header: &Row<'_>,
    rows: &[Row<'_>],
    width: usize,
    roles: Columns,
    beside: Vec<Columns>,
) -> Table {
    let shown = |text: &str| printable(clip(text, SHOWN_CHARACTERS)).into_owned();
    let example = |column| rows.iter().map(|row| cell(row, column)).find(|text| !text.is_empty());
    let shown_row = |row| (0..width).map(|column| shown(cell(row, column))).collect();
    Table {
        roles,
        beside,
        has_other_words: false,
        rows: rows.iter().take(SHOWN_ROWS).map(shown_row).collect(),
        header: header.iter().take(width).map(|name| shown(name)).collect(),
        examples: (0..width).map(|column| shown(example(column).unwrap_or_default())).collect(),
    }
}
