//! From records to entries: checked by the rules, filtered, and without duplicates.

use std::collections::HashSet;
use std::fmt;

use hangman_core::{Alphabet, Entry, Rules};

use crate::filter::Scale;
use crate::limits::clip;
use crate::record::{Fields, Record, Records};
use crate::sample::sample;
use crate::{Criterion, Filter, Options, Problem, Reason, Report, Skipped, limits};

/// Entries that stand for a list too large to check.
const SAMPLE: usize = 1000;
/// With fewer than this in the sample, drawing until an entry passes the filter would be slow.
const ENOUGH: usize = 50;

pub(crate) struct List {
    records: Box<dyn Records>,
    rules: Rules,
    filter: Filter,
    scale: Option<Scale>,
}

impl List {
    /// The list, and the indices of records that may be dealt. At least one of them can be.
    pub fn new(records: Box<dyn Records>, options: &Options) -> Result<(Self, Vec<u32>), Problem> {
        let is_small = records.len() <= limits::CHECKED_LINES;
        let alphabet = options.alphabet.clone().unwrap_or_else(|| {
            let size = if is_small { limits::CHECKED_LINES } else { SAMPLE };
            let entries = sample(records.len(), size, |index| records.get(index).fields());
            let words = entries.iter().map(|entry| clip(&entry.word, Rules::MAX_WORD_LENGTH));
            Alphabet::for_list(words.filter(|word| !word.contains('\u{fffd}')))
        });
        let (rules, filter) = (Rules::new(alphabet), options.filter.clone());
        let mut list = Self { records, rules, filter, scale: None };

        let all = 0..list.records.len() as u32;
        if !is_small {
            // An odd step, since every other line may be empty.
            let sample = list.narrow(all.clone().step_by((all.len() / SAMPLE) | 1));
            if sample.is_ok_and(|cards| cards.len() >= ENOUGH) {
                return Ok((list, all.collect()));
            }
        }
        let cards = list.narrow(all)?;
        Ok((list, cards))
    }

    /// Those of `cards` that pass, each word once. They also set the scale of difficulty.
    fn narrow(&mut self, cards: impl Iterator<Item = u32>) -> Result<Vec<u32>, Problem> {
        self.scale = None;
        let mut nothing = Nothing::default();
        let mut seen = HashSet::new();
        let mut kept = Vec::new();
        for card in cards {
            match self.record(card as usize) {
                Record::Layout => {}
                Record::Skipped(text, why) => {
                    nothing.skip(self.records.line(card as usize), &text, why);
                }
                Record::Entry(entry) => match self.rejects(&entry) {
                    Some(criterion) => nothing.reject(criterion, &entry.category),
                    None => kept.extend(seen.insert(self.key(&entry.word)).then_some(card)),
                },
            }
        }
        if kept.is_empty() {
            return Err(nothing.problem(&self.filter));
        }
        if self.filter.difficulty.is_some() {
            self.scale = Some(Scale::new(&Vec::from_iter(seen), self.alphabet()));
            kept.retain(|&card| self.entry(card).is_some());
        }
        if kept.is_empty() { Err(Problem::NothingLeft(Criterion::Difficulty)) } else { Ok(kept) }
    }

    pub fn alphabet(&self) -> &Alphabet {
        self.rules.alphabet()
    }

    pub fn len(&self) -> usize {
        self.records.len()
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

    pub fn entries(&self) -> Entries<'_> {
        // Growing a set of millions takes longer than filling it.
        let seen = HashSet::with_capacity(self.len().min(5_000_000));
        Entries { list: self, next: 0, seen, report: Report::default() }
    }

    fn record(&self, index: usize) -> Record<'_> {
        self.records.get(index).checked(&self.rules)
    }

    fn rejects(&self, entry: &Fields<'_>) -> Option<Criterion> {
        self.filter.rejects(entry, self.alphabet(), self.scale.as_ref())
    }
}

/// Gathers what to say if no entry is left.
#[derive(Default)]
struct Nothing {
    example: Option<Skipped>,
    /// The last criterion that any entry reached.
    criterion: Option<Criterion>,
    categories: Vec<String>,
}

impl Nothing {
    fn skip(&mut self, line: usize, text: &str, reason: Reason) {
        let is_aside = |reason| matches!(reason, Reason::Title | Reason::Comment);
        if self.example.as_ref().is_none_or(|first| is_aside(first.reason) && !is_aside(reason)) {
            self.example = Some(Skipped::new(line, text, reason));
        }
    }

    fn reject(&mut self, criterion: Criterion, category: &str) {
        self.criterion = self.criterion.max(Some(criterion));
        let known = &mut self.categories;
        if !category.is_empty() && known.len() < 100 && !known.iter().any(|name| name == category) {
            known.push(category.into());
        }
    }

    fn problem(self, filter: &Filter) -> Problem {
        match (self.criterion, filter.category.clone(), self.example) {
            (Some(Criterion::Category), Some(wanted), _) => {
                Problem::UnknownCategory { wanted, known: self.categories }
            }
            (Some(criterion), ..) => Problem::NothingLeft(criterion),
            (None, _, Some(example)) => Problem::NothingUsable(example),
            (None, _, None) => Problem::Empty,
        }
    }
}

/// The entries of a list that can be dealt, in the list's order.
pub struct Entries<'a> {
    list: &'a List,
    next: usize,
    seen: HashSet<Box<str>>,
    report: Report,
}

impl Entries<'_> {
    /// Reads on to the end, and reports on the whole list.
    pub fn into_report(mut self) -> Report {
        self.by_ref().for_each(drop);
        self.report
    }
}

impl Iterator for Entries<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.next < self.list.len() {
            let (record, line) = (self.list.record(self.next), self.list.records.line(self.next));
            self.next += 1;
            match record {
                Record::Layout => {}
                Record::Skipped(text, reason) => self.report.skip(line, &text, reason),
                Record::Entry(entry) if self.list.rejects(&entry).is_some() => {
                    self.report.filtered_out += 1;
                }
                Record::Entry(entry) if self.seen.insert(self.list.key(&entry.word)) => {
                    self.report.usable += 1;
                    return Some(entry.into());
                }
                Record::Entry(entry) => self.report.skip(line, &entry.word, Reason::Duplicate),
            }
        }
        None
    }
}

impl fmt::Debug for Entries<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entries").field("report", &self.report).finish_non_exhaustive()
    }
}
