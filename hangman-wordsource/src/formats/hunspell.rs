//! Hunspell's `.dic`: a count, then a word a line, maybe with `/flags` and `po:noun` fields.

use super::lines::Lines;
use super::{Parsed, most};
use crate::record::{Record, Records};
use crate::sample::sample;
use crate::{Format, Reason};

struct Dictionary(Lines);

pub(super) fn fits(lines: &Lines, extension: &str) -> bool {
    let flagged = || sample(lines.len(), 100, |index| Some(lines.raw(index).contains(&b'/')));
    has_count(lines) && (extension == "dic" || most(30, &flagged(), |&is_flagged| is_flagged))
}

pub(super) fn read(lines: Lines) -> Parsed {
    Parsed::new(Dictionary(lines), Format::Hunspell, vec!["affix flags are left out".into()])
}

fn has_count(lines: &Lines) -> bool {
    lines.get(0).split('#').next().is_some_and(|count| count.trim().parse::<u32>().is_ok())
}

impl Records for Dictionary {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn get(&self, index: usize) -> Record<'_> {
        let line = self.0.get(index);
        if line.trim().is_empty() || index == 0 && has_count(&self.0) {
            return Record::Layout;
        }
        if line.starts_with(['#', '\t', '/']) {
            return Record::Skipped(line.trim().into(), Reason::Comment);
        }
        let bytes = line.as_bytes();
        let ends_word = |&at: &usize| match bytes[at..] {
            [b'/', ..] => bytes[at - 1] != b'\\',
            [b'\t', ..] | [b' ', _, _, b':', ..] => true,
            _ => false,
        };
        let word = &line[..(0..line.len()).find(ends_word).unwrap_or(line.len())];
        Record::entry(word.replace("\\/", "/"), "", "")
    }
}
