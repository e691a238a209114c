//! What calamine does not tell of an `.xls`: its number formats, and what it hides.
//!
//! The file is a run of records. Each is its kind, its length and then mostly numbers of 16 bits.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::iter;

use super::hidden::Hidden;

const END: usize = 0x0a;
const SHEET: usize = 0x85;
const FORMAT: usize = 0x41e;
const STYLE: usize = 0xe0;
const PASSWORD: usize = 0x2f;
const MERGED: usize = 0xe5;
const ROW: usize = 0x208;
const COLUMNS: usize = 0x7d;
/// Numbers, formulas and texts. Each starts with its row, its column and its style.
const CELLS: [usize; 5] = [0x203, 0x27e, 0x06, 0xfd, 0x204];
const RUN_OF_NUMBERS: usize = 0xbd;

#[derive(Default)]
pub struct Workbook {
    bytes: Vec<u8>,
    /// Where the records of each sheet start.
    sheets: Vec<usize>,
    /// The id of each style's format, and the codes of those that are not built in.
    styles: Vec<usize>,
    codes: HashMap<usize, String>,
}

impl Workbook {
    pub fn open(file: &[u8]) -> Option<Self> {
        let mut container = cfb::CompoundFile::open(Cursor::new(file)).ok()?;
        let name = ["Workbook", "Book"].into_iter().find(|name| container.is_stream(name))?;
        let (mut workbook, mut bytes) = (Self::default(), Vec::new());
        container.open_stream(name).ok()?.read_to_end(&mut bytes).ok()?;
        for (kind, record) in records(&bytes) {
            match (kind, record) {
                (SHEET, _) => workbook.sheets.push(number(record, 0) + (number(record, 1) << 16)),
                (PASSWORD, _) => return None,
                (STYLE, _) => workbook.styles.push(number(record, 1)),
                // After its length, a text says whether each character has one byte or two.
                (FORMAT, [_, _, _, _, width @ (0 | 1), text @ ..]) => {
                    let units =
                        text.chunks(usize::from(*width) + 1).map(|unit| number(unit, 0) as u16);
                    workbook.codes.insert(
                        number(record, 0),
                        String::from_utf16_lossy(&Vec::from_iter(units)),
                    );
                }
                _ => {}
            }
        }
        Some(Self { bytes, ..workbook })
    }

    /// Whether a list of merged cells is shorter than it says. calamine would panic on that.
    pub fn is_cut_short(&self) -> bool {
        let mut all =
            self.sheets.iter().filter_map(|&start| self.bytes.get(start..)).flat_map(records);
        all.any(|(kind, record)| kind == MERGED && record.len() < 2 + 8 * number(record, 0))
    }

    /// What a sheet hides, and the format of each of its cells by row and column.
    pub fn sheet(&self, index: usize) -> Option<(Hidden, HashMap<[usize; 2], &str>)> {
        let (mut hidden, mut formats) = (Hidden::default(), HashMap::new());
        for (kind, record) in records(self.bytes.get(*self.sheets.get(index)?..)?) {
            let [first, second] = [0, 1].map(|nth| number(record, nth));
            let format =
                |nth: usize| Some(([first, second + nth], self.code(number(record, 2 + 3 * nth))?));
            match kind {
                ROW if number(record, 6) & 0x20 != 0 => hidden.rows.push(first..first + 1),
                COLUMNS if number(record, 4) & 1 != 0 || number(record, 2) == 0 => {
                    hidden.columns.push(first..second + 1)
                }
                RUN_OF_NUMBERS => {
                    formats.extend((1..record.len() / 6).filter_map(|nth| format(nth - 1)))
                }
                _ if CELLS.contains(&kind) => formats.extend(format(0)),
                _ => {}
            }
        }
        Some((hidden, formats))
    }

    fn code(&self, style: usize) -> Option<&str> {
        let id = self.styles.get(style)?;
        self.codes.get(id).map(String::as_str).or(ssfmt::format_code_from_id(*id as u32))
    }
}

/// The kind and the content of each record, up to the end of the sheet.
fn records(mut rest: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    iter::from_fn(move || {
        let (kind, length) = (number(rest, 0), number(rest, 1));
        let (record, after) = rest.get(4..)?.split_at_checked(length)?;
        rest = after;
        (kind != END).then_some((kind, record))
    })
}

/// The number at this index. Bytes that are missing count as 0.
fn number(bytes: &[u8], index: usize) -> usize {
    let byte = |at: usize| bytes.get(at).copied().map_or(0, usize::from);
    byte(2 * index) + (byte(2 * index + 1) << 8)
}
