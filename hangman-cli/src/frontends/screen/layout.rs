//! Fitting text to the terminal, and painting it.

use std::env;
use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{PrintStyledContent, Stylize};
use crossterm::terminal::{self, Clear, ClearType};
use hangman_core::printable;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Colour only repeats what the text says.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Strong,
    Good,
    Bad,
}

type Row = Vec<(String, Tone)>;

/// Rows that belong together. On a small screen, those of least need go first.
pub struct Block {
    rows: Vec<Row>,
    need: Need,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Dropped before a plainer layout is tried.
    Spacing,
    Picture,
    Title,
    /// These are dropped only from the plainest layout.
    Extra,
    Useful,
    Vital,
}

impl Block {
    pub fn gap() -> Self {
        Self { rows: vec![Row::new()], need: Need::Spacing }
    }

    /// Fills rows of `width` with `pieces`, `gap` spaces apart. A piece is broken only if it is
    /// wider than a row.
    pub fn flow(
        pieces: impl IntoIterator<Item = (String, Tone)>,
        gap: usize,
        width: usize,
        need: Need,
    ) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        let mut used = 0;
        for (piece, tone) in pieces {
            for part in broken(&printable(&piece), width) {
                used += gap + part.width();
                match rows.last_mut() {
                    Some(row) if used <= width => row.push((" ".repeat(gap) + &part, tone)),
                    _ => {
                        used = part.width();
                        rows.push(vec![(part, tone)]);
                    }
                }
            }
        }
        Self { rows, need }
    }

    /// Prose, wrapped between its words.
    pub fn text(text: &str, tone: Tone, width: usize, need: Need) -> Self {
        Self::flow(text.split_whitespace().map(|word| (word.into(), tone)), 1, width, need)
    }

    /// Text that is broken wherever a row ends.
    pub fn unwrapped(text: String, tone: Tone, width: usize, need: Need) -> Self {
        Self::flow([(text, tone)], 0, width, need)
    }

    /// Rows as they are.
    pub fn picture(rows: Vec<String>) -> Self {
        Self {
            rows: rows.into_iter().map(|row| vec![(row, Tone::Plain)]).collect(),
            need: Need::Picture,
        }
    }

    /// Keeps an empty block's place, so that what follows does not jump when it fills.
    pub fn or_gap(self) -> Self {
        if self.rows.is_empty() { Self::gap() } else { self }
    }

    /// Cuts the block to `most` rows. Its last row then reads `...`.
    pub fn at_most(mut self, most: usize) -> Self {
        if self.rows.len() > most {
            self.rows.truncate(most - 1);
            self.rows.push(vec![("...".into(), Tone::Plain)]);
        }
        self
    }

    pub fn last_row(mut self) -> Self {
        self.rows.drain(..self.rows.len().saturating_sub(1));
        self
    }
}

fn broken(text: &str, width: usize) -> Vec<String> {
    let mut parts = vec![String::new()];
    for c in text.chars() {
        match parts.last_mut() {
            Some(part) if part.width() + c.width().unwrap_or(0) <= width => part.push(c),
            _ => parts.push(c.to_string().trim().into()),
        }
    }
    parts
}

/// The rows of the first layout that fits, with as little left out as may be.
fn fit(layouts: &[Vec<Block>], height: usize) -> Vec<&Row> {
    use Need::*;
    let usual = layouts
        .iter()
        .flat_map(|blocks| [Spacing, Picture, Title, Extra].map(|least| (blocks, least)));
    let plainest =
        layouts.last().into_iter().flat_map(|blocks| [Useful, Vital].map(|least| (blocks, least)));
    let mut rows = Vec::new();
    for (blocks, least) in usual.chain(plainest) {
        rows = blocks
            .iter()
            .filter(|block| block.need >= least)
            .flat_map(|block| &block.rows)
            .collect();
        if rows.len() <= height {
            break;
        }
    }
    rows.truncate(height);
    rows
}

/// Paints every row of the screen in one write, so that it does not flicker.
pub fn paint(page: impl Fn(usize) -> Vec<Vec<Block>>) -> io::Result<()> {
    let size = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) = size.unwrap_or((80, 24));
    let margin = u16::from(width >= 40);
    let layouts = page(usize::from(width - margin));
    let rows = fit(&layouts, height.into());
    let is_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let mut frame = Vec::new();
    for y in 0..height {
        queue!(frame, MoveTo(margin, y), Clear(ClearType::CurrentLine))?;
        for (text, tone) in rows.get(usize::from(y)).into_iter().copied().flatten() {
            let text = text.as_str();
            let styled = match if is_plain { Tone::Plain } else { *tone } {
                Tone::Plain => text.stylize(),
                Tone::Strong => text.bold(),
                Tone::Good => text.dark_green(),
                Tone::Bad => text.dark_red(),
            };
            queue!(frame, PrintStyledContent(styled))?;
        }
    }
    io::stdout().write_all(&frame)?;
    io::stdout().flush()
}
