//! One entry a line, maybe with a count after each, as in a frequency list.

use super::outline::Outline;
use super::{Parsed, has_digit, is_capital, most};
use crate::Format;
use crate::record::{Record, Records};

struct List {
    outline: Outline,
    has_counts: bool,
}

pub(super) fn read(mut outline: Outline) -> Parsed {
    let items = outline.sample();
    let is_counted = |item: &str| uncounted(item).is_some();
    // The first line may be a header. `Route 66` is a phrase unless most lines end in a number.
    let has_counts = match items[..] {
        [] | [_] => false,
        _ if items.len() < 5 && items.iter().all(|item| is_capital(item)) => false,
        [first, second] => is_counted(first) && is_counted(second),
        [_, ref rest @ ..] => most(80, rest, |item| is_counted(item)),
    };
    if let (true, Some(&(index, first))) = (has_counts, outline.top().first())
        && !is_counted(first)
        && first.trim().contains(' ')
    {
        outline.body = index + 1;
    }
    outline.find_headings(|_, _| false);
    outline.find_titles(|item| has_counts && is_counted(item));
    let mut notes = outline.notes();
    notes.extend(has_counts.then(|| "the number after each entry is left out".into()));
    Parsed::new(List { outline, has_counts }, Format::List, notes)
}

fn uncounted(item: &str) -> Option<&str> {
    let (word, count) = item.trim().rsplit_once(char::is_whitespace)?;
    count.trim_matches(['(', ')', '%']).replace(',', "").parse::<f64>().ok()?;
    has_digit(count).then_some(word)
}

impl Records for List {
    fn len(&self) -> usize {
        self.outline.lines.len()
    }

    fn get(&self, index: usize) -> Record<'_> {
        match self.outline.get(index) {
            Record::Entry(item) if self.has_counts => {
                let word = uncounted(&item.word).unwrap_or(&item.word);
                Record::entry(word.to_owned(), "", item.category)
            }
            record => record,
        }
    }
}
