//! The alphabet, as keys that can be clicked or chosen with the arrows.

use hangman_core::View;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};
use unicode_width::UnicodeWidthChar;

use super::canvas::{Canvas, centred, tone};
use super::stack::{Need, Strip};
use crate::system::keys::Key;

#[derive(Clone, Copy, PartialEq)]
pub enum KeySize {
    /// With no room for marks beside a letter, so a used letter gives way to its mark.
    Tight,
    Flat,
    Boxed,
}

/// Longer rows are hard to search with the eye.
const MOST_COLUMNS: u16 = 18;

/// `cursor` is a position in the alphabet.
pub fn strip<'a>(view: &'a View, cursor: Option<usize>, size: KeySize, width: u16) -> Strip<'a> {
    let letters: Vec<char> = view.all_letters.chars().collect();
    let widest =
        letters.iter().filter_map(|letter| letter.width()).max().unwrap_or(1).max(1) as u16;
    let (key_width, key_height) = match size {
        KeySize::Tight => (widest + 1, 1),
        KeySize::Flat => (widest + 3, 1),
        KeySize::Boxed => (widest + 6, 3),
    };
    // Rows of equal length look better than a full one and a stub.
    let rows = letters.len().div_ceil((width / key_width).clamp(1, MOST_COLUMNS).into());
    let columns = letters.len().div_ceil(rows);

    let strip = Strip::new(Need::Important, rows as u16 * key_height, move |area, canvas| {
        canvas.targets.keyboard_columns = columns;
        // If not all rows fit, those around the cursor show.
        let visible_rows = usize::from(area.height / key_height).max(1);
        let first = (cursor.unwrap_or(0) / columns + 1).saturating_sub(visible_rows) * columns;
        for (position, &letter) in
            letters.iter().enumerate().skip(first).take(visible_rows * columns)
        {
            let (row, column) = ((position - first) / columns, position % columns);
            let row_area =
                centred(area, row as u16 * key_height, columns as u16 * key_width, key_height);
            let place =
                Rect { x: row_area.x + column as u16 * key_width, width: key_width, ..row_area };
            draw(letter, view, cursor == Some(position), size, place, canvas);
            canvas.button(place, Key::Char(letter));
        }
    });
    if size == KeySize::Tight { strip.at_least(2) } else { strip }
}

fn draw(
    letter: char,
    view: &View,
    has_cursor: bool,
    size: KeySize,
    area: Rect,
    canvas: &mut Canvas,
) {
    let (style, [left, right, instead]) = if view.missed_letters.contains(letter) {
        (tone::BAD, ['-', '-', '-'])
    } else if view.used_letters.contains(letter) {
        (tone::GOOD, ['[', ']', '+'])
    } else if has_cursor {
        (tone::PLAIN, ['>', '<', letter])
    } else {
        (tone::PLAIN, [' ', ' ', letter])
    };
    if size == KeySize::Boxed {
        let border = if has_cursor { BorderType::Thick } else { BorderType::Rounded };
        canvas.put(Block::bordered().border_type(border).border_style(style), area);
    }
    let text = if size == KeySize::Tight {
        format!("{}{instead}", if has_cursor { '>' } else { ' ' })
    } else {
        format!("{left}{letter}{right}")
    };
    let text = Line::styled(text, if has_cursor { style.patch(tone::CHOSEN) } else { style });
    canvas.put(&text, centred(area, area.height / 2, text.width() as u16, 1));
}

/// Where an arrow takes the cursor. The first press only shows it.
pub fn moved(cursor: Option<usize>, arrow: &Key, letters: usize, columns: usize) -> usize {
    let Some(position) = cursor else { return 0 };
    match arrow {
        Key::Left => (position + letters - 1) % letters,
        Key::Right => (position + 1) % letters,
        Key::Up => position.checked_sub(columns).unwrap_or(position),
        // The last row may be shorter.
        _ if position / columns.max(1) < (letters - 1) / columns.max(1) => {
            (position + columns).min(letters - 1)
        }
        _ => position,
    }
}
