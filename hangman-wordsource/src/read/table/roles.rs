//! Which column holds what. An option overrides a header, and a header overrides content.

use super::names::{Name, Role};
use super::profile::Profile;

/// What is known about a column from its header and a sample of its cells.
pub struct Candidate {
    pub index: usize,
    pub name: Name,
    pub profile: Profile,
}

impl Candidate {
    pub fn could_be_word(&self) -> bool {
        self.profile.is_text && !self.name.is_clue() && self.profile.could_be_words()
    }

    fn is_unnamed_text(&self) -> bool {
        self.profile.is_text && self.name.role.is_none()
    }
}

/// The columns that options ask for.
pub struct Asked<'a> {
    pub word: Option<&'a Candidate>,
    pub clue: Option<&'a Candidate>,
    pub category: Option<&'a Candidate>,
}

/// The column of each role.
pub struct Roles<'a> {
    pub word: Pick<'a>,
    pub clue: Option<Pick<'a>>,
    pub category: Option<Pick<'a>>,
    /// The columns that got no role.
    pub spare: Vec<&'a Candidate>,
}

/// A column that got a role.
#[derive(Clone, Copy)]
pub struct Pick<'a> {
    pub column: &'a Candidate,
    was_asked: bool,
}

impl<'a> Roles<'a> {
    /// Fills the roles in order, each from the columns that are still free. `columns` is not empty.
    pub fn assign(columns: &'a [Candidate], asked: Asked<'a>) -> Self {
        let except = |taken: &[Option<&Candidate>]| -> Vec<&'a Candidate> {
            let taken: Vec<usize> = taken.iter().flatten().map(|column| column.index).collect();
            columns.iter().filter(|column| !taken.contains(&column.index)).collect()
        };
        let has_names = columns.iter().any(|column| column.name.is_known());

        let word = asked.word.or_else(|| best_word(&except(&[asked.clue, asked.category])));
        let word = word.unwrap_or(&columns[0]);
        let clue = asked.clue.or_else(|| best_clue(&except(&[Some(word), asked.category]), word));
        let category = asked
            .category
            .or_else(|| best_category(&except(&[Some(word), clue]), [Some(word), clue], has_names));
        Self {
            word: Pick { column: word, was_asked: asked.word.is_some() },
            clue: clue.map(|column| Pick { column, was_asked: asked.clue.is_some() }),
            category: category.map(|column| Pick { column, was_asked: asked.category.is_some() }),
            spare: except(&[Some(word), clue, category]),
        }
    }
}

impl Pick<'_> {
    /// Whether it was chosen by its content alone.
    pub fn is_guess(self) -> bool {
        !self.was_asked && !self.column.name.is_known()
    }

    /// Its index, and then those of the `spare` columns whose names mean the same. A row falls back
    /// on those if this cell is empty.
    pub fn with_stand_ins(self, spare: &[&Candidate]) -> Vec<usize> {
        let mut indexes = vec![self.column.index];
        if !self.was_asked {
            let stand_ins = those(spare, |other| mean_the_same(self.column.name, other.name));
            indexes.extend(stand_ins.iter().map(|other| other.index));
        }
        indexes
    }
}

fn mean_the_same(one: Name, other: Name) -> bool {
    let is_word = |name: Name| name.is(Role::Word) || name.is(Role::Title);
    let is_category = |name: Name| name.is(Role::Category);
    let same_role = [is_word, Name::is_clue, is_category].iter().any(|is| is(one) && is(other));
    same_role && one.language == other.language
}

/// The columns that pass `test`.
fn those<'a>(columns: &[&'a Candidate], test: impl Fn(&Candidate) -> bool) -> Vec<&'a Candidate> {
    columns.iter().copied().filter(|column| test(column)).collect()
}

fn first<'a>(
    columns: &[&'a Candidate],
    test: impl Fn(&Candidate) -> bool,
) -> Option<&'a Candidate> {
    columns.iter().copied().find(|column| test(column))
}

/// A way to find the word column among the free ones.
type WordRule = for<'a> fn(&[&'a Candidate]) -> Option<&'a Candidate>;

/// The first of these that finds a column decides.
const WORD_RULES: [WordRule; 7] = [
    named_word,
    named_title,
    needed_despite_its_name,
    first_of_languages,
    best_unnamed,
    first_possible,
    any_text,
];

fn best_word<'a>(columns: &[&'a Candidate]) -> Option<&'a Candidate> {
    WORD_RULES.iter().find_map(|rule| rule(columns))
}

fn named_word<'a>(columns: &[&'a Candidate]) -> Option<&'a Candidate> {
    first(columns, |column| column.name.is(Role::Word) && !column.profile.is_empty())
}

fn named_title<'a>(columns: &[&'a Candidate]) -> Option<&'a Candidate> {
    first(columns, |column| column.name.is(Role::Title) && column.profile.is_text)
}

/// A name such as `Kana` usually says to leave a column out. But it holds the words if the other
/// columns cannot be both a word and its clue.
fn needed_despite_its_name<'a>(columns: &[&'a Candidate]) -> Option<&'a Candidate> {
    let unnamed = those(columns, |column| column.could_be_word() && column.name.role.is_none());
    let sides = unnamed.len() + usize::from(columns.iter().any(|column| column.name.is_clue()));
    first_possible(columns).filter(|column| column.name.is(Role::Other) && sides < 2)
}

fn first_of_languages<'a>(columns: &[&'a Candidate]) -> Option<&'a Candidate> {
    let languages =
        those(columns, |column| column.is_unnamed_text() && column.name.language.is_some());
    first(&languages, |column| languages.len() > 1 && column.profile.is_playable())
}

/// The first that does not yield to a later one.
fn best_unnamed<'a>(columns: &[&'a Candidate]) -> Option<&'a Candidate> {
    let unnamed = those(columns, Candidate::is_unnamed_text);
    first(&unnamed, |column| {
        let mut later = unnamed.iter().filter(|other| other.index > column.index);
        !later.any(|other| column.profile.yields_to(&other.profile))
    })
}

fn first_possible<'a>(columns: &[&'a Candidate]) -> Option<&'a Candidate> {
    first(columns, Candidate::could_be_word)
}

/// The last choice, which may be a named clue.
fn any_text<'a>(columns: &[&'a Candidate]) -> Option<&'a Candidate> {
    first(columns, |column| column.profile.is_text && !column.name.is(Role::Other))
        .or_else(|| first(columns, |column| column.profile.has_letters()))
}

/// The clue column: the one with such a name, or else the first that is text and differs from row
/// to row. Examples are the next choice, and symbols the last.
fn best_clue<'a>(others: &[&'a Candidate], word: &Candidate) -> Option<&'a Candidate> {
    let texts = those(others, |column| column.profile.is_text && !column.profile.repeats);
    // A translation can be swapped with its word, but a word is not a good clue to its definition.
    let is_other_side =
        |column: &Candidate| column.name.is(Role::Word) && !word.name.is(Role::Clue);
    let is_unnamed = |column: &Candidate| column.name.role.is_none();
    let is_language = |column: &Candidate| is_unnamed(column) && column.name.language.is_some();
    // A code before the word is its id, but a picture there is still a clue.
    let is_beside_word = |column: &Candidate| {
        column.index == word.index + 1
            || column.index + 1 == word.index && !column.profile.has_letters()
    };
    first(others, |column| column.name.is_clue() && !column.profile.is_sparse())
        .or_else(|| first(&texts, |column| is_other_side(column) || is_language(column)))
        .or_else(|| first(others, |column| column.name.is_clue()))
        .or_else(|| {
            first(&texts, |column| is_unnamed(column) && !column.profile.echoes(&word.profile))
        })
        .or_else(|| first(&texts, |column| is_unnamed(column) || column.name.is(Role::Example)))
        .or_else(|| first(others, |column| is_beside_word(column) && column.profile.has_symbols()))
}

/// The category column: the one with such a name. Or else it is one of short labels: that repeat, or
/// in a table without a known name, any.
fn best_category<'a>(
    others: &[&'a Candidate],
    word_and_clue: [Option<&Candidate>; 2],
    has_names: bool,
) -> Option<&'a Candidate> {
    let labels = those(others, |column| {
        let profile = &column.profile;
        let is_a_form = word_and_clue.iter().flatten().any(|other| profile.echoes(&other.profile));
        profile.has_labels() && !profile.never_repeats() && !is_a_form
    });
    first(others, |column| column.name.is(Role::Category))
        .or_else(|| first(&labels, |column| column.name.is(Role::Group)))
        .or_else(|| first(&labels, |column| !column.name.is_known() && column.profile.repeats))
        .or_else(|| first(&labels, |_| !has_names))
}
