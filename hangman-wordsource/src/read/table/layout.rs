//! The decision about a table's columns, and applying it to a row.

use hangman_core::{Alphabet, printable};

use super::names::{Name, Role};
use super::profile::Profile;
use super::roles::{self, Candidate};
use super::row::{MAX_COLUMNS, Row, cell};
use crate::limits::clip;
use crate::name::is_same;
use crate::read::Parsed;
use crate::read::clean::{self, Html, without_markup};
use crate::record::{Record, Records};
use crate::{Column, ColumnChoice, Columns, Format, Options, Problem, Reason};

/// Columns count from 0. Where several have names of one meaning, such as `hint` and `clue`, a
/// row gives the first that it has filled.
#[derive(Clone)]
pub(in crate::read) struct Layout {
    word: Vec<usize>,
    clue: Vec<usize>,
    category: Vec<usize>,
    html: Html,
    /// For people: each column and its role.
    description: String,
    guessed: Option<Columns>,
    language: Option<Alphabet>,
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
        let width =
            rows.iter().chain([&header]).map(Vec::len).max().unwrap_or(0).clamp(1, MAX_COLUMNS);
        let candidate = |index| Candidate {
            index,
            name: Name::of(cell(&header, index)),
            profile: Profile::new(rows, index, html),
        };
        let columns: Vec<Candidate> = (0..width).map(candidate).collect();
        let find = |wanted: Option<&Column>| {
            wanted
                .map(|wanted| position(wanted, &header, width).map(|index| &columns[index]))
                .transpose()
        };
        let chosen_word = find(options.column.as_ref())?;
        let chosen_clue = find(options.clue_column.column())?;
        let chosen_category = find(options.category_column.column())?;
        let except = |taken: &[Option<&Candidate>]| -> Vec<&Candidate> {
            let is_taken =
                |column: &Candidate| taken.iter().flatten().any(|own| own.index == column.index);
            columns.iter().filter(|column| !is_taken(column)).collect()
        };

        let word = chosen_word.or_else(|| roles::word(&except(&[chosen_clue, chosen_category])));
        let word = word.unwrap_or(&columns[0]);
        let clue =
            chosen_clue.or_else(|| roles::clue(&except(&[Some(word), chosen_category]), word));
        let has_names = columns.iter().any(|column| column.name.is_known());
        let category = chosen_category
            .or_else(|| roles::category(&except(&[Some(word), clue]), word, has_names));
        let spare = except(&[Some(word), clue, category]);
        let clue = clue.filter(|_| options.clue_column != ColumnChoice::LeaveOut);
        let category = category.filter(|_| options.category_column != ColumnChoice::LeaveOut);

        let with_stand_ins = |main: Option<&Candidate>, chosen: Option<&Candidate>| {
            let Some(main) = main else { return Vec::new() };
            let stand_ins = spare
                .iter()
                .filter(|other| chosen.is_none() && mean_the_same(main.name, other.name));
            [&main].into_iter().chain(stand_ins).map(|column| column.index).collect()
        };
        let is_guess = |role: Option<&Candidate>, chosen: Option<&Candidate>| {
            chosen.is_none() && role.is_some_and(|column| !column.name.is_known())
        };
        let had_a_choice = columns.iter().filter(|column| column.profile.has_letters()).count() > 1;
        let has_guess = is_guess(Some(word), chosen_word)
            || is_guess(clue, chosen_clue)
            || is_guess(category, chosen_category);
        let number = |column: &Candidate| column.index + 1;
        let numbers =
            Columns { word: number(word), clue: clue.map(number), category: category.map(number) };
        Ok(Self {
            word: with_stand_ins(Some(word), chosen_word),
            clue: with_stand_ins(clue, chosen_clue),
            category: with_stand_ins(category, chosen_category),
            html,
            description: describe(&header, &columns, numbers),
            guessed: (had_a_choice && has_guess).then_some(numbers),
            language: word.name.language.and_then(Alphabet::for_language),
        })
    }

    /// The entries in a row: one, or one for each deletion of a cloze note. `heading` is the
    /// category of a row that has none of its own.
    pub fn records<'a>(&self, row: &'a Row<'_>, heading: &'a str) -> Vec<Record<'a>> {
        let filled = |columns: &[usize]| {
            columns.iter().map(|&at| cell(row, at)).find(|text| !text.is_empty())
        };
        let Some(word) = filled(&self.word) else {
            let cells: Vec<&str> =
                row.iter().map(|text| &**text).filter(|text| !text.is_empty()).collect();
            return vec![Record::Skipped(cells.join(", ").into(), Reason::NoWord)];
        };
        let category = filled(&self.category).unwrap_or(heading);
        let cloze = |answer| clean::entry([answer, word, category], self.html);
        let mut records: Vec<Record<'a>> = clean::cloze_answers(word).map(cloze).collect();
        if records.is_empty() {
            records.push(clean::entry(
                [word, filled(&self.clue).unwrap_or_default(), category],
                self.html,
            ));
        }
        records
    }

    /// The `records` that this layout makes, with what it has to say about them.
    pub fn parsed(
        self,
        records: impl Records + 'static,
        format: Format,
        notes: Vec<String>,
    ) -> Parsed {
        let notes = [vec![self.description], notes].concat();
        Parsed {
            guessed_columns: self.guessed,
            language: self.language,
            ..Parsed::new(records, format, notes)
        }
    }
}

/// For a format without columns: refuses the options that ask for any but the first.
pub(in crate::read) fn refuse_columns(options: &Options) -> Result<(), Problem> {
    let for_words = options.column.as_ref().filter(|&column| *column != Column::Number(1));
    match for_words.or(options.clue_column.column()).or(options.category_column.column()) {
        Some(column) => Err(Problem::NoSuchColumn(column.clone())),
        None => Ok(()),
    }
}

fn position(wanted: &Column, header: &Row<'_>, width: usize) -> Result<usize, Problem> {
    let index = match wanted {
        Column::Number(number) => number.checked_sub(1),
        Column::Name(name) => header.iter().position(|text| is_same(text, name)),
    };
    index.filter(|&index| index < width).ok_or_else(|| Problem::NoSuchColumn(wanted.clone()))
}

fn mean_the_same(one: Name, other: Name) -> bool {
    let is_word = |name: Name| name.is(Role::Word) || name.is(Role::Title);
    let is_category = |name: Name| name.is(Role::Category);
    let same_role = [is_word, Name::is_clue, is_category].iter().any(|is| is(one) && is(other));
    same_role && one.language == other.language
}

fn describe(header: &Row<'_>, columns: &[Candidate], roles: Columns) -> String {
    const SHOWN_CHARACTERS: usize = 40;
    let describe = |column: &Candidate| {
        let number = column.index + 1;
        let role = match Some(number) {
            own if own == Some(roles.word) => "word",
            own if own == roles.clue => "clue",
            own if own == roles.category => "category",
            _ if column.profile.is_empty() => return None,
            _ => "left out",
        };
        Some(match printable(clip(cell(header, column.index), SHOWN_CHARACTERS)) {
            name if name.is_empty() => format!("{number} {role}"),
            name => format!("{number} \"{name}\" {role}"),
        })
    };
    let columns: Vec<String> = columns.iter().filter_map(describe).collect();
    let source = if header.is_empty() { "no header" } else { "by the header" };
    format!("columns ({source}): {}", columns.join(", "))
}
