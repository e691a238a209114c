//! Hunspell's `.dic`: a count, then a word a line, maybe with `/flags` and `po:noun` fields. The
//! `.aff` file beside it says what the flags mean.

use super::Parsed;
use super::affixes::Affixes;
use super::lines::Lines;
use super::table::{SAMPLE_ROWS, refuse_columns};
use crate::read::record::{Record, Records};
use crate::read::sample::{Share, sample};
use crate::{Format, Options, Problem, Reason};

struct DicFile {
    lines: Lines,
    has_count: bool,
    affixes: Affixes,
}

pub fn fits(lines: &Lines, extension: &str) -> bool {
    let sampled = || sample(lines.len(), SAMPLE_ROWS, |index| Some(lines.raw(index)));
    // A single slash is not enough: `2024`, `AC/DC`, `otter`, `maple` is a plain list.
    let has_flags = || Share::ThreeTenths.of(&sampled(), |line| line.contains(&b'/'));
    has_count(lines) && (extension == "dic" || has_flags())
}

pub fn read(lines: Lines, affixes: &str, options: &Options) -> Result<Parsed, Problem> {
    refuse_columns(options)?;
    let dictionary =
        DicFile { has_count: has_count(&lines), lines, affixes: Affixes::read(affixes) };
    let unfit = "a dictionary may hold words that are unfit for a class";
    let mut notes = vec!["affix flags are left out".into(), unfit.into()];
    if affixes.is_empty() {
        notes.push("with no .aff file beside it, bare stems cannot be told from words".into());
    }
    Ok(Parsed::new(dictionary, Format::Hunspell, notes))
}

fn has_count(lines: &Lines) -> bool {
    lines.get(0).split('#').next().is_some_and(|count| count.trim().parse::<u32>().is_ok())
}

impl Records for DicFile {
    fn len(&self) -> usize {
        self.lines.len()
    }

    fn get(&self, index: usize) -> Record<'_> {
        let line = self.lines.get(index);
        if line.trim().is_empty() || index == 0 && self.has_count {
            return Record::Nothing;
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
        let (word, rest) = line.split_at((0..line.len()).find(ends_word).unwrap_or(line.len()));
        let flags = rest.strip_prefix('/').and_then(|rest| rest.split_ascii_whitespace().next());
        if flags.is_some_and(|flags| self.affixes.exclude(word, flags)) {
            return Record::Skipped(word.into(), Reason::Excluded);
        }
        Record::entry(word.replace("\\/", "/"), "", "")
    }
}
