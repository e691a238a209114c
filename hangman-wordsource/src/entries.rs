//! Going through a list in its own order.

use std::collections::HashSet;
use std::fmt;
use std::iter::{FusedIterator, StepBy};
use std::ops::Range;

use hangman_core::Entry;

use crate::list::List;
use crate::record::Record;
use crate::{Reason, Report};

/// The entries of a list that can be dealt, in the list's order.
#[derive(Clone)]
pub struct Entries<'a> {
    list: &'a List,
    indices: StepBy<Range<usize>>,
    seen: HashSet<Box<str>>,
    report: Report,
}

impl<'a> Entries<'a> {
    /// Looks at every `step`th record.
    pub(crate) fn new(list: &'a List, step: usize) -> Self {
        // Growing a set of millions takes longer than filling it.
        let seen = HashSet::with_capacity((list.len() / step).min(5_000_000));
        Self { list, indices: (0..list.len()).step_by(step), seen, report: Report::default() }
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
        let records = &*self.list.records;
        for index in self.indices.by_ref() {
            match self.list.record(index) {
                Record::Layout => {}
                Record::Skipped(text, reason) => self.report.skip(records, index, &text, reason),
                Record::Entry(entry) if self.list.rejects(&entry).is_some() => {
                    self.report.filtered_out += 1
                }
                Record::Entry(entry) if self.seen.insert(self.list.key(&entry.word)) => {
                    self.report.usable += 1;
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
