//! What a page is drawn on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::system::keys::Key;

/// Colour only repeats what a mark or the text says. These are the terminal's own colours on its
/// own background, so they read on a light one and on a dark one.
pub mod tone {
    use ratatui::style::{Color, Modifier, Style};

    pub const PLAIN: Style = Style::new();
    pub const STRONG: Style = Style::new().add_modifier(Modifier::BOLD);
    pub const GOOD: Style = Style::new().fg(Color::Green);
    pub const BAD: Style = Style::new().fg(Color::Red);
    pub const ACCENT: Style = Style::new().fg(Color::Cyan);
    pub const CHOSEN: Style = Style::new().add_modifier(Modifier::REVERSED);
}

pub struct Canvas {
    pub buffer: Buffer,
    pub targets: Targets,
}

/// What the next key needs to know about how the page was laid out.
#[derive(Default)]
pub struct Targets {
    /// The areas that can be clicked, and the key that each stands for.
    pub buttons: Vec<(Rect, Key)>,
    /// Letters in a row of the on-screen keyboard.
    pub keyboard_columns: usize,
    /// How far a long text can scroll, in rows.
    pub scroll_range: usize,
}

impl Canvas {
    pub fn new(area: Rect) -> Self {
        Self { buffer: Buffer::empty(area), targets: Targets::default() }
    }

    /// Draws whatever part of `area` is on the screen.
    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, &mut self.buffer);
        }
    }

    pub fn button(&mut self, area: Rect, key: Key) {
        self.targets.buttons.push((area, key));
    }
}

impl Targets {
    /// The key that a click stands for. Any other key stays as it is.
    pub fn resolve(&self, key: &Key) -> Key {
        let &Key::Click(x, y) = key else { return key.clone() };
        let button = self.buttons.iter().find(|(area, _)| area.contains(Position::new(x, y)));
        button.map_or(key, |(_, key)| key).clone()
    }
}

/// A row of this width in the middle of `area`, `down` rows from its top.
pub fn centred(area: Rect, down: u16, width: u16, height: u16) -> Rect {
    let left = area.x + area.width.saturating_sub(width) / 2;
    Rect::new(left, area.y.saturating_add(down), width, height).intersection(area)
}
