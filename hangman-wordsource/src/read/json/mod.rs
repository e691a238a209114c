//! JSON and JSON Lines, as rows for the table reader. The keys of objects are the header.

mod shape;
mod value;
mod walk;

use self::walk::{BY_POSITION, Content, Found, Walk};
use super::Parsed;
use super::clean::Html;
use super::lines::Lines;
use super::table::{Layout, Row, SAMPLE_ROWS, TOP_ROWS, header};
use crate::record::{Record, Stored};
use crate::sample::sample;
use crate::{Format, Options, Problem, Reason};

pub(super) fn read(lines: &Lines, options: &Options) -> Result<Parsed, Problem> {
    let root = value::parse(lines)?;
    let mut walk = Walk::over(&root, options);
    // Arrays that stand among objects are word, clue and category.
    let has_arrays = walk.found.iter().any(|found| matches!(found.content, Content::Row(_)));
    let is_mixed = has_arrays && !walk.keys.is_empty();
    let positions = is_mixed.then(|| BY_POSITION.map(|key| walk.index_of(key)));
    let row = |found: &'_ Found<'_>| -> Option<Row<'static>> {
        let owned = |cell: &str| cell.to_owned().into();
        match (&found.content, positions) {
            (Content::Skipped(..), _) => None,
            (Content::Row(cells), None) => Some(cells.iter().map(|cell| owned(cell)).collect()),
            (Content::Row(cells), Some(positions)) => Some(spread(
                positions.iter().zip(cells).filter_map(|(&at, cell)| Some((at?, owned(cell)))),
            )),
            (Content::Keyed(cells), _) => {
                Some(spread(cells.iter().map(|(at, cell)| (*at, owned(cell)))))
            }
        }
    };

    let mut names: Row<'_> = walk.keys.iter().map(Into::into).collect();
    let mut body = 0;
    if names.is_empty() {
        let numbered =
            walk.found.iter().enumerate().filter_map(|(nth, found)| Some((nth, row(found)?)));
        let (places, mut top): (Vec<usize>, Vec<Row<'_>>) = numbered.take(TOP_ROWS).unzip();
        if let Some(nth) = header::find(&top, &places, options) {
            (names, body) = (top.swap_remove(nth), places[nth] + 1);
        }
    }
    let rows = sample(walk.found.len() - body, SAMPLE_ROWS, |nth| row(&walk.found[body + nth]));
    let layout = Layout::new(&names, &rows, Html::Markup, options)?;

    let mut records = Stored::default();
    for (nth, found) in walk.found.iter().enumerate().filter(|(nth, _)| nth + 1 != body) {
        let mut push = |record: Record<'_>| records.push(found.line, record);
        match (&found.content, row(found).unwrap_or_default()) {
            (Content::Skipped(text, reason), _) => push(Record::Skipped((*text).into(), *reason)),
            (_, row) if nth < body => push(Record::Skipped(row.join(", ").into(), Reason::Title)),
            (_, row) => layout.records(&row, found.heading).into_iter().for_each(push),
        }
    }
    Ok(layout.parsed(records, Format::Json, Vec::new()))
}

/// A row that has each cell at its column.
fn spread<'a>(cells: impl Iterator<Item = (usize, std::borrow::Cow<'a, str>)>) -> Row<'a> {
    let mut row = Row::new();
    for (column, cell) in cells {
        row.resize(row.len().max(column + 1), "".into());
        row[column] = cell;
    }
    row
}
