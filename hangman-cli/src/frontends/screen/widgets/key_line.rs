//! The line that names the keys. Each of its items can be clicked.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{centred, tone};
use super::stack::{Need, Strip};
use crate::system::keys::Key;

const GAP: u16 = 2;

/// A text such as `Tab: menu`, and the key that clicking it stands for.
pub type Item = (String, Key);

/// The items come in the order of their use, and the last give way in a small window.
pub fn strip<'a>(items: Vec<Item>, width: u16) -> Strip<'a> {
    let row_width =
        |row: &[Item]| row.iter().map(|(text, _)| text.width() as u16 + GAP).sum::<u16>() - GAP;
    let mut rows: Vec<Vec<Item>> = Vec::new();
    for item in items {
        match rows.last_mut() {
            Some(row) if row_width(row) + GAP + item.0.width() as u16 <= width => row.push(item),
            _ => rows.push(vec![item]),
        }
    }
    let strip = Strip::new(Need::Useful, rows.len() as u16, move |area, canvas| {
        for (down, row) in (0..area.height).zip(&rows) {
            let mut place = centred(area, down, row_width(row), 1);
            for (text, key) in row {
                place.width = text.width() as u16;
                let (name, effect) = text.split_at(text.find(':').unwrap_or(0));
                canvas
                    .put(Line::from_iter([Span::styled(name, tone::STRONG), effect.into()]), place);
                canvas.button(place, key.clone());
                place.x += place.width + GAP;
            }
        }
    });
    strip.at_least(1)
}
