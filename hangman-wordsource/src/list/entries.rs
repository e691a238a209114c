//! Going through a list in its own order.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::hash::BuildHasher;
use std::iter::{FusedIterator, StepBy};
use std::ops::Range;

use hangman_core::Entry;

use crate::limits::CHECKED_LINES;
use crate::list::CheckedList;
use crate::read::record::Record;
use crate::{Reason, Remark, Report};

/// The entries of a list that can be dealt, in the list's order.
#[derive(Clone)]
pub struct Entries<'a> {
    list: &'a CheckedList,
    indices: StepBy<Range<usize>>,
    length: Option<usize>,
    /// A hash of each word so far, which takes less memory than the word. Even among five million
    /// words, the odds that two share a hash are under one in a million.
    ///
    /// There is a set for each four-byte beginning. In a sorted list of millions, the set in use
    /// then stays in the processor's cache, which saves a third of the time.
    seen: HashMap<u32, HashSet<u64>>,
    report: Report,
}

impl<'a> Entries<'a> {
    /// Looks at every `step`th record.
    pub(crate) fn new(list: &'a CheckedList, step: usize) -> Self {
        let indices = (0..list.len()).step_by(step);
        Self { list, indices, length: None, seen: HashMap::new(), report: Report::default() }
    }

    /// Only the words of this many characters. In a plain list, the others are skipped
    /// without being checked, which is several times as fast. The report leaves them out.
    #[must_use]
    pub fn of_length(self, length: usize) -> Self {
        Self { length: Some(length), ..self }
    }

    fn is_new(&mut self, word: &str) -> bool {
        let key = self.list.key(word);
        let beginning = key.bytes().take(4).fold(0, |bytes, byte| bytes << 8 | u32::from(byte));
        let hashes = self.seen.entry(beginning).or_default();
        hashes.insert(hashes.hasher().hash_one(key))
    }

    /// Reads on to the end, and reports on the whole list.
    pub fn into_report(mut self) -> Report {
        self.by_ref().for_each(drop);
        self.report
    }
}

impl Iterator for Entries<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let (list, records) = (self.list, &*self.list.records);
        while let Some(index) = self.indices.next() {
            let record = match self.length {
                Some(length) => list.record_of_length(index, length),
                None => list.record(index),
            };
            match record {
                Record::Nothing => {}
                Record::Skipped(row, reason) => self.report.skip(records, index, &row.text, reason),
                Record::Entry(entry) if self.list.rejects(&entry).is_some() => {
                    self.report.filtered_out += 1
                }
                Record::Entry(entry) if self.is_new(&entry.word) => {
                    self.report.usable += 1;
                    if let Some(doubt) = list.usual().doubt(&entry)
                        && self.report.doubtful.len() < CHECKED_LINES
                    {
                        self.report.doubtful.push(Remark::new(records, index, &entry.word, doubt));
                    }
                    return Some(entry.into());
                }
                Record::Entry(entry) => {
                    self.report.skip(records, index, &entry.word, Reason::Duplicate)
                }
            }
        }
        None
    }
}

impl FusedIterator for Entries<'_> {}

impl fmt::Debug for Entries<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entries").field("report", &self.report).finish_non_exhaustive()
    }
}
