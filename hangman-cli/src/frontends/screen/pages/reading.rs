//! A text that scrolls: the statistics, the keys, or the summary of a lesson.

use ratatui::layout::Alignment;
use unicode_width::UnicodeWidthStr;

use super::{AfterKey, Context};
use crate::frontends::screen::widgets::{
    Canvas, Need, Strip, Targets, board, centred, key_line, text, tone,
};
use crate::messages::say;
use crate::system::keys::Key;

/// The rows that Page Up and Page Down scroll by.
const PAGE: usize = 8;

pub struct Reading {
    title: String,
    lines: Vec<String>,
    /// Rows that have scrolled out at the top.
    scrolled: usize,
}

impl Reading {
    pub fn new(title: String, lines: Vec<String>) -> Self {
        Self { title, lines, scrolled: 0 }
    }

    pub fn update(&mut self, key: &Key, targets: &Targets) -> AfterKey {
        let scrolled = self.scrolled.min(targets.scroll_range);
        self.scrolled = match key {
            Key::Escape | Key::Left | Key::Backspace => return AfterKey::Close,
            Key::Enter => return AfterKey::GoOn,
            Key::Up | Key::WheelUp => scrolled.saturating_sub(1),
            Key::Down | Key::WheelDown => scrolled + 1,
            Key::PageUp => scrolled.saturating_sub(PAGE),
            Key::PageDown | Key::Char(' ') => scrolled + PAGE,
            _ => scrolled,
        };
        AfterKey::Stay
    }

    pub fn draw(&self, context: &Context<'_>, canvas: &mut Canvas) {
        let prose = &text::Prose::new(&self.lines, Alignment::Left, tone::PLAIN);
        let widest = self.lines.iter().map(|line| line.width() + 1).max().unwrap_or(0);
        let window_height = canvas.buffer.area.height;
        board::draw(canvas, |scale| {
            let width = widest.min(scale.width.into()) as u16;
            let height = prose.rows(width);
            let body = Strip::new(Need::Vital, height, move |area, canvas| {
                let range = height - area.height;
                canvas.targets.scroll_range = range.into();
                let scrolled = self.scrolled.min(range.into()) as u16;
                prose.draw(centred(area, 0, width, area.height), scrolled, canvas);
            });
            let mut keys = vec![(say!(context.text, "key-go-on"), Key::Enter)];
            // The title and the key line take a row each.
            if height > window_height.saturating_sub(2) {
                keys.insert(0, (say!(context.text, "key-scroll"), Key::PageDown));
            }
            let title = text::strip(Need::Important, &[&self.title], tone::STRONG, scale.width);
            vec![
                title,
                Strip::gap(),
                body.at_least(1),
                Strip::gap(),
                key_line::strip(keys, scale.width),
            ]
        });
    }
}
