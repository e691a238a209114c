//! The two formats that guess nothing: `lines`, and `tsv` as `hangman words` writes it.

use super::Parsed;
use super::lines::Lines;
use crate::record::{Record, Records};
use crate::{Column, Format, Problem};

struct Verbatim {
    lines: Lines,
    /// The column of the word, from 0, if there are columns. Clue and category are the next two
    /// from the left.
    column: Option<usize>,
}

pub(super) fn read_lines(lines: Lines) -> Parsed {
    Parsed::new(Verbatim { lines, column: None }, Format::Lines, Vec::new())
}

pub(super) fn read_tsv(lines: Lines, column: Option<&Column>) -> Result<Parsed, Problem> {
    let column = match column {
        None => 0,
        Some(&Column::Number(number @ 1..)) => number - 1,
        Some(column) => return Err(Problem::NoSuchColumn(column.clone())),
    };
    Ok(Parsed::new(Verbatim { lines, column: Some(column) }, Format::Tsv, Vec::new()))
}

impl Records for Verbatim {
    fn len(&self) -> usize {
        self.lines.len()
    }

    fn get(&self, index: usize) -> Record<'_> {
        let line = self.lines.get(index);
        match self.column {
            _ if line.trim().is_empty() => Record::Layout,
            None => Record::entry(line, "", ""),
            Some(column) => {
                let others = line.split('\t').enumerate().filter(|&(nth, _)| nth != column);
                let mut others = others.map(|(_, cell)| cell);
                let [word, clue, category] =
                    [line.split('\t').nth(column), others.next(), others.next()]
                        .map(Option::unwrap_or_default);
                Record::entry(word, clue, category)
            }
        }
    }
}
