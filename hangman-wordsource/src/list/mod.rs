//! From records to entries that can be dealt: checked by the rules, filtered, and without
//! duplicates.

mod alphabet;
pub(crate) mod categories;
mod deck;
mod difficulty;
mod entries;

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use hangman_core::{Alphabet, Entry, Rules};

pub(crate) use self::alphabet::alphabet_for;
pub(crate) use self::deck::Deck;
use self::difficulty::Scale;
pub use self::entries::Entries;
use crate::doubt::Usual;
use crate::limits::{CHECKED_LINES, SAMPLED_ENTRIES};
use crate::read::record::{Fields, Record, Records};
use crate::read::{Reversed, folded};
use crate::{Criterion, Filter, Options, Problem, Reason, Remark};

/// With fewer than this in the sample, drawing until an entry passes the filter would be slow.
const ENOUGH_IN_SAMPLE: usize = 50;

pub(crate) struct CheckedList {
    pub records: Arc<dyn Records>,
    rules: Rules,
    filter: Filter,
    /// The folded names that the filter's categories stand for.
    categories: Vec<String>,
    scale: Option<Scale>,
    /// The indices of the records that can be dealt. `None` stands for all, unchecked.
    cards: Option<Vec<u32>>,
    usual: OnceLock<Usual>,
}

impl CheckedList {
    /// A list in the alphabet of the options, or else the one that its file `declared`, or else the
    /// one that fits. It fails unless at least one entry can be dealt.
    pub fn of(
        declared: Option<String>,
        records: Arc<dyn Records>,
        options: &Options,
    ) -> Result<Self, Problem> {
        let (records, alphabet) = as_played(records, declared.as_deref(), options);
        Self::new(records, alphabet, &options.filter)
    }

    fn new(
        records: Arc<dyn Records>,
        alphabet: Alphabet,
        filter: &Filter,
    ) -> Result<Self, Problem> {
        let rules = Rules::new(alphabet);
        let mut list = Self {
            records,
            rules,
            filter: filter.clone(),
            categories: Vec::new(),
            scale: None,
            cards: None,
            usual: OnceLock::new(),
        };
        let entries = (0..list.len()).filter_map(|index| list.record(index).fields());
        list.categories =
            categories::resolve(&filter.categories(), entries.map(|entry| entry.category))?;

        // A large list is checked as it is dealt, provided that enough of a sample passes.
        // The scale of difficulty needs the whole sample.
        let enough = if filter.difficulty.is_some() { usize::MAX } else { ENOUGH_IN_SAMPLE };
        let can_stay_unchecked = list.is_large()
            && list
                .narrow(list.step_for(SAMPLED_ENTRIES), enough)
                .is_ok_and(|kept| kept.len() >= ENOUGH_IN_SAMPLE);
        if !can_stay_unchecked {
            list.cards = Some(list.narrow(1, usize::MAX)?);
        }
        Ok(list)
    }

    /// Checks every `step`th record, and returns the indices of those that pass, each word once.
    /// It stops when it has `enough`. It also sets the scale of difficulty from their words.
    fn narrow(&mut self, step: usize, enough: usize) -> Result<Vec<u32>, Problem> {
        self.scale = None;
        let mut why_none = WhyNone::default();
        let mut seen = HashSet::new();
        let mut kept = Vec::new();
        for index in (0..self.len()).step_by(step) {
            if kept.len() == enough {
                break;
            }
            match self.record(index) {
                Record::Nothing => {}
                Record::Skipped(row, reason) => {
                    why_none.skip(&*self.records, index, &row.text, reason)
                }
                Record::Entry(entry) => match self.rejects(&entry) {
                    None => {
                        if seen.insert(self.key(&entry.word)) {
                            kept.push(index as u32);
                        }
                    }
                    rejected => why_none.criterion = why_none.criterion.max(rejected),
                },
            }
        }
        if kept.is_empty() {
            return Err(why_none.problem());
        }
        if self.filter.difficulty.is_some() {
            self.scale = Some(Scale::new(&seen.into_iter().collect::<Vec<_>>(), self.alphabet()));
            kept.retain(|&card| self.entry(card).is_some());
        }
        if kept.is_empty() { Err(Problem::NothingLeft(Criterion::Difficulty)) } else { Ok(kept) }
    }

    pub fn alphabet(&self) -> &Alphabet {
        self.rules.alphabet()
    }

    pub fn usual(&self) -> Usual {
        *self.usual.get_or_init(|| Usual::of(&*self.records))
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn is_large(&self) -> bool {
        self.len() > CHECKED_LINES
    }

    /// How far apart so many records are that stand for the list. It is odd, since every other line
    /// may be empty.
    pub fn step_for(&self, records: usize) -> usize {
        if self.is_large() { (self.len() / records) | 1 } else { 1 }
    }

    pub fn card_count(&self) -> u32 {
        self.cards.as_ref().map_or(self.len(), Vec::len) as u32
    }

    /// The index of the `nth` record that may be dealt.
    pub fn card(&self, nth: u32) -> u32 {
        self.cards.as_ref().map_or(nth, |cards| cards[nth as usize])
    }

    /// These records with another filter.
    pub fn filtered(&self, filter: &Filter) -> Result<Self, Problem> {
        Self::new(self.records.clone(), self.alphabet().clone(), filter)
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    /// The entry in a record, if it can be played and passes the filter.
    pub fn entry(&self, card: u32) -> Option<Entry> {
        let entry = self.record(card as usize).fields()?;
        self.rejects(&entry).is_none().then(|| entry.into())
    }

    /// What duplicates have in common.
    pub fn key(&self, word: &str) -> Box<str> {
        self.alphabet().fold_case(word).into()
    }

    pub fn record(&self, index: usize) -> Record<'_> {
        self.records.get(index).checked(&self.rules)
    }

    /// A record, if it is an entry whose word has this many characters.
    pub fn record_of_length(&self, index: usize, length: usize) -> Record<'_> {
        if self.records.quick_length(index).is_some_and(|quick| quick != length) {
            return Record::Nothing;
        }
        let entry =
            self.record(index).fields().filter(|entry| entry.word.chars().count() == length);
        entry.map_or(Record::Nothing, Record::Entry)
    }

    /// The first criterion that turns an entry down. Difficulty counts once there is a scale.
    pub fn rejects(&self, entry: &Fields<'_>) -> Option<Criterion> {
        if !self.categories.is_empty() && !self.categories.contains(&folded(&entry.category)) {
            return Some(Criterion::Category);
        }
        let is_off_scale = |scale: &Scale| Some(scale.rate(&entry.word)) != self.filter.difficulty;
        let by_difficulty =
            || self.scale.as_ref().is_some_and(is_off_scale).then_some(Criterion::Difficulty);
        self.filter.rejects(&entry.word, self.alphabet()).or_else(by_difficulty)
    }
}

/// The records, swapped if the options say so, and the alphabet to play them in.
fn as_played(
    records: Arc<dyn Records>,
    declared: Option<&str>,
    options: &Options,
) -> (Arc<dyn Records>, Alphabet) {
    let records = if options.reverse { Arc::new(Reversed(records)) } else { records };
    let alphabet = options.alphabet.clone().unwrap_or_else(|| alphabet_for(&*records, declared));
    (records, alphabet)
}

/// The alphabet, and for each record its entry or why it is skipped.
pub(crate) fn verdicts(
    records: Arc<dyn Records>,
    options: &Options,
) -> (Alphabet, Vec<Result<Entry, Reason>>) {
    let (records, alphabet) = as_played(records, None, options);
    let (rules, mut seen) = (Rules::new(alphabet.clone()), HashSet::new());
    let verdict = |index| match records.get(index).checked(&rules) {
        Record::Entry(fields) if seen.insert(alphabet.fold_case(&fields.word)) => Ok(fields.into()),
        Record::Entry(_) => Err(Reason::Duplicate),
        Record::Skipped(_, reason) => Err(reason),
        Record::Nothing => Err(Reason::NoWord),
    };
    let verdicts = (0..records.len()).map(verdict).collect();
    (alphabet, verdicts)
}

/// Gathers what to say if no entry is left.
#[derive(Default)]
struct WhyNone {
    /// The first skipped entry, or failing that the first title or comment.
    example: Option<Remark>,
    /// The last criterion that any entry reached.
    criterion: Option<Criterion>,
}

impl WhyNone {
    fn skip(&mut self, records: &dyn Records, index: usize, text: &str, reason: Reason) {
        let is_aside = |reason| matches!(reason, Reason::Title | Reason::Header | Reason::Comment);
        if self.example.as_ref().is_none_or(|first| is_aside(first.reason) && !is_aside(reason)) {
            self.example = Some(Remark::new(records, index, text, reason));
        }
    }

    fn problem(self) -> Problem {
        match (self.criterion, self.example) {
            (Some(criterion), _) => Problem::NothingLeft(criterion),
            (None, Some(example)) => Problem::NothingUsable(example),
            (None, None) => Problem::Empty,
        }
    }
}
