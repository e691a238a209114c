//! A list to choose from, which scrolls if it is long.

use hangman_core::printable;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{AfterKey, Context};
use crate::frontends::screen::choice::Choice;
use crate::frontends::screen::widgets::{
    Canvas, Need, Strip, board, centred, key_line, text, tone,
};
use crate::messages::say;
use crate::system::keys::Key;

/// The rows that Page Up and Page Down move by.
const PAGE: usize = 8;
const NARROWEST: usize = 36;

pub struct Menu {
    title: String,
    rows: Vec<MenuRow>,
    selected: usize,
    /// Whether its rows are categories, of which several can be ticked. The first is for all.
    can_tick: bool,
    has_ticked: bool,
    /// Stands under the list.
    pub remark: Option<String>,
}

pub struct MenuRow {
    pub label: String,
    /// Stands at the right: the present setting, or a count.
    pub detail: String,
    pub choice: Choice,
    /// Whether it is what is set now.
    pub is_current: bool,
}

impl MenuRow {
    pub fn new(label: String, choice: Choice) -> Self {
        Self { label, detail: String::new(), choice, is_current: false }
    }
}

impl Menu {
    /// `rows` is not empty.
    pub fn new(title: String, mut rows: Vec<MenuRow>, remark: Option<String>) -> Self {
        let selected = rows.iter().position(|row| row.is_current).unwrap_or(0);
        let can_tick = rows[0].choice.categories().is_some();
        Self { title, rows, selected, can_tick, has_ticked: false, remark }
    }

    pub fn update(&mut self, key: &Key) -> AfterKey {
        let (selected, count) = (self.selected, self.rows.len());
        self.selected = match *key {
            Key::Escape | Key::Left | Key::Backspace => return AfterKey::Close,
            Key::Char(' ') if self.can_tick => self.tick(selected),
            Key::Pick(row) if self.has_ticked => self.tick(row),
            Key::Enter | Key::Right if self.has_ticked => return AfterKey::Choose(self.ticked()),
            Key::Enter | Key::Right | Key::Char(' ') => return self.choose(selected),
            Key::Pick(row) => return self.choose(row),
            Key::Up => (selected + count - 1) % count,
            Key::Down => (selected + 1) % count,
            Key::WheelUp => selected.saturating_sub(1),
            Key::WheelDown => (selected + 1).min(count - 1),
            Key::PageUp => selected.saturating_sub(PAGE),
            Key::PageDown => (selected + PAGE).min(count - 1),
            Key::Char(c) => {
                let starts_so = |&row: &usize| {
                    self.rows[row].label.to_lowercase().starts_with(&c.to_lowercase().to_string())
                };
                (selected + 1..count).chain(0..selected).find(starts_so).unwrap_or(selected)
            }
            _ => selected,
        };
        AfterKey::Stay
    }

    fn choose(&mut self, row: usize) -> AfterKey {
        self.selected = row;
        AfterKey::Choose(if self.rows[row].is_current {
            Choice::Resume
        } else {
            self.rows[row].choice.clone()
        })
    }

    /// Ticks or unticks a row, and returns it. The first row is ticked if and only if no other is.
    fn tick(&mut self, row: usize) -> usize {
        self.has_ticked = true;
        self.rows[row].is_current = !self.rows[row].is_current;
        if row == 0 {
            self.rows.iter_mut().for_each(|other| other.is_current = false);
        }
        self.rows[0].is_current = !self.rows[1..].iter().any(|other| other.is_current);
        row
    }

    /// The choice of all ticked categories together.
    fn ticked(&self) -> Choice {
        let mut choice = self.rows[0].choice.clone();
        let ticked = self.rows[1..].iter().filter(|row| row.is_current);
        if let Some(names) = choice.categories() {
            names.extend(ticked.map(|row| row.label.clone()));
        }
        choice
    }

    pub fn draw(&self, context: &Context<'_>, canvas: &mut Canvas) {
        let text = context.text;
        let mut keys =
            vec![(say!(text, "key-choose"), Key::Enter), (say!(text, "key-back"), Key::Escape)];
        keys.extend(self.can_tick.then(|| (say!(text, "key-tick"), Key::Char(' '))));
        let height = self.rows.len().try_into().unwrap_or(u16::MAX);
        board::draw(canvas, |scale| {
            vec![
                text::strip(Need::Important, &[&self.title], tone::STRONG, scale.width),
                Strip::gap(),
                Strip::new(Need::Vital, height, |area, canvas| self.draw_rows(area, canvas))
                    .at_least(3),
                Strip::gap(),
                text::strip(Need::Important, self.remark.as_slice(), tone::BAD, scale.width)
                    .at_least(3),
                key_line::strip(keys.clone(), scale.width),
            ]
        });
    }

    fn draw_rows(&self, area: Rect, canvas: &mut Canvas) {
        const MARKS_AND_GAP: usize = 6;
        let widest =
            self.rows.iter().map(|row| row.label.width() + row.detail.width()).max().unwrap_or(0);
        let width = (widest + MARKS_AND_GAP).max(NARROWEST).min(area.width.into()) as u16;
        let height = usize::from(area.height);
        let first =
            self.selected.saturating_sub(height / 2).min(self.rows.len().saturating_sub(height));
        for (down, index) in (0..area.height).zip(first..self.rows.len()) {
            let (row, place) = (&self.rows[index], centred(area, down, width, 1));
            let is_selected = index == self.selected;
            // The first and the last row in sight show that there are more, and scroll if clicked.
            let (mark, key) = match index {
                _ if is_selected => ('>', Key::Pick(index)),
                _ if index == first && first > 0 => ('↑', Key::PageUp),
                _ if index + 1 == first + height && index + 1 < self.rows.len() => {
                    ('↓', Key::PageDown)
                }
                _ => (' ', Key::Pick(index)),
            };
            let tick = if row.is_current { " ✓" } else { "" };
            let label = format!("{mark} {}{tick}", printable(&row.label));
            let gap = usize::from(width).saturating_sub(label.width() + row.detail.width()).max(1);
            let line = format!("{label}{:gap$}{}", "", printable(&row.detail));
            canvas.put(
                Line::styled(line, if is_selected { tone::CHOSEN } else { tone::PLAIN }),
                place,
            );
            canvas.button(place, key);
        }
    }
}
