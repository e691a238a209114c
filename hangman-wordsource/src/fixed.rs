//! Lists that are written in the code.

use std::sync::Arc;

use hangman_core::{Alphabet, Entry, SourceError, WordSource};

use crate::list::{CheckedList, Deck, categories, verdicts};
use crate::read::record::{Record, Records, Stored};
use crate::{Entries, Filter, ListError, Options, Problem, Reason, Report};

/// Each language's code and its model-written list, English first. Correct an entry where it stands:
/// adding or moving one changes every seed's order and every day's word.
const LISTS: &[(&str, &str)] = &[
    ("en", include_str!("built_in/en.txt")),
    #[cfg(feature = "de")]
    ("de", include_str!("built_in/de.txt")),
    #[cfg(feature = "fr")]
    ("fr", include_str!("built_in/fr.txt")),
    #[cfg(feature = "es")]
    ("es", include_str!("built_in/es.txt")),
    #[cfg(feature = "tr")]
    ("tr", include_str!("built_in/tr.txt")),
];

/// Deals at random from words in the code. The default is the built-in list: everyday English
/// words and phrases, each with a clue and a category.
///
/// A clone shares the words. It gets a random order of its own, unless the list has a seed:
/// then it continues as the list would.
///
/// ```
/// use hangman_core::Hangman;
/// use hangman_wordsource::FixedList;
///
/// let mut list = FixedList::new(["otter", "maple"])?.with_seed(7);
/// assert_eq!(Hangman::new(&mut list)?.known_so_far(), "*****");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct FixedList(pub(crate) Deck);

impl FixedList {
    /// A list of these words or [`Entry`]s, in the alphabet that fits them. Duplicates and words that cannot be
    /// played are skipped, and named in the [`report`](Self::report).
    ///
    /// # Errors
    ///
    /// If no word can be played.
    pub fn new(entries: impl IntoIterator<Item = impl Into<Entry>>) -> Result<Self, ListError> {
        Self::from_entries(entries, &Options::default())
    }

    /// A list of words or [`Entry`]s, with the alphabet and the filter of `options`.
    ///
    /// # Errors
    ///
    /// If no entry can be played and passes the filter.
    pub fn from_entries(
        entries: impl IntoIterator<Item = impl Into<Entry>>,
        options: &Options,
    ) -> Result<Self, ListError> {
        Ok(Self(Deck::new(CheckedList::of(None, records_of(entries), options)?)))
    }

    /// What [`from_entries`](Self::from_entries) would make of each entry, the filter aside: the
    /// entry as it is played, or why it is skipped. The alphabet that they are played in comes
    /// first.
    ///
    /// ```
    /// use hangman_wordsource::{FixedList, Options, Reason};
    ///
    /// let (_, verdicts) = FixedList::check([" otter ", "Otter"], &Options::default());
    /// assert_eq!(verdicts, [Ok("otter".into()), Err(Reason::Duplicate)]);
    /// ```
    pub fn check(
        entries: impl IntoIterator<Item = impl Into<Entry>>,
        options: &Options,
    ) -> (Alphabet, Vec<Result<Entry, Reason>>) {
        verdicts(records_of(entries), options)
    }

    /// The built-in list of one of the [`languages`](Self::languages). It is played in that
    /// language's alphabet, unless `options` give another.
    ///
    /// # Errors
    ///
    /// If there is no such list, or `options` leave no entry.
    pub fn in_language(code: &str, options: &Options) -> Result<Self, ListError> {
        let list = LISTS.iter().find(|(language, _)| *language == code);
        let (_, text) = list.ok_or_else(|| Problem::NoSuchLanguage(code.into()))?;
        let alphabet = options.alphabet.clone().or_else(|| Alphabet::for_language(code));
        let options = Options { alphabet, ..options.clone() };
        Ok(Self(Deck::new(CheckedList::of(None, built_in_records(text), &options)?)))
    }

    /// The codes of the languages that have a built-in list, English first. Each other is a
    /// feature of this crate.
    pub fn languages() -> impl Iterator<Item = &'static str> {
        LISTS.iter().map(|&(code, _)| code)
    }

    /// Starts from the top, in an order that is the same for every run with this seed.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.0.seed(seed);
        self
    }

    /// A list that shares these words, and has another filter. It deals from the top:
    /// in the order of this list's seed, or else in a new random one.
    ///
    /// # Errors
    ///
    /// If no entry passes.
    pub fn filtered(&self, filter: &Filter) -> Result<Self, ListError> {
        Ok(Self(self.0.with_list(self.0.list.filtered(filter)?)))
    }

    /// Each category, and how many words the list gives when its filter asks for just that one.
    pub fn categories(&self) -> Vec<(String, usize)> {
        categories::count(&self.0.list)
    }

    /// The word for a day, by its number. It is the same for everyone with these words and this
    /// filter, and none comes again until all have come.
    ///
    /// # Errors
    ///
    /// As [`choose_secret_word`](WordSource::choose_secret_word).
    pub fn word_of_day(&self, day: i64) -> Result<Entry, SourceError> {
        self.0.of_day(day)
    }

    /// The entries that can be dealt, in order.
    pub fn entries(&self) -> Entries<'_> {
        Entries::new(&self.0.list, 1)
    }

    /// What was kept, and what was skipped and why.
    pub fn report(&self) -> Report {
        self.entries().into_report()
    }
}

impl Default for FixedList {
    fn default() -> Self {
        Self::in_language("en", &Options::default())
            .expect("the built-in list is tested to be playable")
    }
}

impl WordSource for FixedList {
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
        self.0.deal()
    }

    fn alphabet(&self) -> Alphabet {
        self.0.list.alphabet().clone()
    }

    fn bookmark(&self) -> Option<String> {
        self.0.bookmark()
    }

    fn resume(&mut self, bookmark: &str) -> Result<(), SourceError> {
        self.0.resume(bookmark)
    }
}

/// A built-in list has `word | clue` lines under `Category:` headings, so nothing needs guessing.
fn built_in_records(text: &str) -> Arc<dyn Records> {
    let mut records = Stored::default();
    let mut category = "";
    for (number, line) in (1..).zip(text.lines()) {
        if let Some((word, clue)) = line.split_once(" | ") {
            records.push(number, Record::entry(word, clue, category));
        } else if let Some(heading) = line.strip_suffix(':') {
            category = heading;
        }
    }
    Arc::new(records)
}

fn records_of(entries: impl IntoIterator<Item = impl Into<Entry>>) -> Arc<dyn Records> {
    let mut records = Stored::default();
    for (position, entry) in (1..).zip(entries) {
        let Entry { word, clue, category, spelling, also, .. } = entry.into();
        let (clue, category) = (clue.unwrap_or_default(), category.unwrap_or_default());
        // The caller may have changed the word since its spelling was noted.
        let letters = |text: &str| text.to_lowercase().replace('œ', "oe").replace('æ', "ae");
        let word = spelling.filter(|written| letters(written) == letters(&word)).unwrap_or(word);
        records.push(position, Record::entry(word, clue, category).with_also(also));
    }
    Arc::new(records)
}
