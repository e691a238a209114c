//! Prose.

use hangman_core::printable;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Wrap};
use unicode_width::UnicodeWidthChar;

use super::canvas::Canvas;
use super::stack::{Need, Strip};

/// Lines that are wrapped between their words.
pub struct Prose {
    paragraph: Paragraph<'static>,
    /// ratatui lets a wide character stick out of its row by a column, which must then be free.
    spare_columns: u16,
}

impl Prose {
    /// Centred lines lose their indentation.
    pub fn new(lines: &[impl AsRef<str>], alignment: Alignment, style: Style) -> Self {
        let lines: Vec<String> = lines.iter().map(|line| printable(line.as_ref()).into()).collect();
        let is_plain = |line: &String| line.chars().all(|c| c.width() == Some(1));
        let spare_columns = u16::from(!lines.iter().all(is_plain));
        let wrap = Wrap { trim: alignment == Alignment::Center };
        let paragraph =
            Paragraph::new(Text::from_iter(lines)).wrap(wrap).alignment(alignment).style(style);
        Self { paragraph, spare_columns }
    }

    pub fn rows(&self, width: u16) -> u16 {
        self.paragraph
            .line_count(width.saturating_sub(self.spare_columns))
            .try_into()
            .unwrap_or(u16::MAX)
    }

    pub fn draw(&self, area: Rect, scrolled: u16, canvas: &mut Canvas) {
        let area = Rect { width: area.width.saturating_sub(self.spare_columns), ..area };
        canvas.put(self.paragraph.clone().scroll((scrolled, 0)), area);
    }
}

/// Centred prose. If it must be cut, its last row ends in an ellipsis.
pub fn strip<'a>(need: Need, lines: &[impl AsRef<str>], style: Style, width: u16) -> Strip<'a> {
    let prose = Prose::new(lines, Alignment::Center, style);
    let height = if lines.is_empty() { 0 } else { prose.rows(width) };
    Strip::new(need, height, move |area, canvas| {
        prose.draw(area, 0, canvas);
        if area.height < height {
            canvas.put("…", Rect::new(area.right() - 1, area.bottom() - 1, 1, 1));
        }
    })
}

/// One row of what is being typed, with a cursor. Of a long text, the end shows.
pub fn field<'a>(label: &str, typed: &str, is_active: bool, style: Style) -> Strip<'a> {
    let cursor = if is_active { "▏" } else { "" };
    let line = Line::styled(printable(&format!("{label} {typed}{cursor}")).into_owned(), style);
    Strip::new(Need::Vital, 1, move |area, canvas| {
        let is_too_long = line.width() > area.width.into();
        canvas.put(
            if is_too_long { line.clone().right_aligned() } else { line.clone().centered() },
            area,
        );
    })
}
