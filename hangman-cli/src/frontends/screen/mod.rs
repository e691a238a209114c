//! The screen frontend: one keypress is one guess.
//!
//! An [`App`] is the whole state. It is updated from a key and drawn into a buffer without
//! touching the terminal, which only this file does.

mod app;
mod choice;
mod pages;
mod players;
#[cfg(test)]
mod tests;
mod topics;
mod widgets;

use std::env;
use std::io::{self, BufWriter, Write};
use std::time::Instant;

use anyhow::Result;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::crossterm::terminal;
use ratatui::layout::Rect;
use ratatui::style::Color;

use self::app::App;
use super::art::Art;
use crate::game::Setup;
use crate::messages::Messages;
use crate::system::keys::Key;
use crate::system::progress;
use crate::system::terminal::{Keyboard, Mode, Taken, catch_signals};

pub fn run(setup: Setup, art: Art, text: Messages) -> Result<()> {
    let mut app = App::new(setup, art, text)?;
    catch_signals()?;
    let taken = Taken::new(Mode::FullScreen)?;
    let played = play(&mut app);
    drop(taken);
    // A round that was begun is recorded even if the terminal has gone.
    let farewell = app.finish();
    played?;
    Ok(farewell.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

fn play(app: &mut App) -> Result<()> {
    let mut keyboard = Keyboard::default();
    // What the terminal shows, if that is known.
    let mut shown: Option<Buffer> = None;
    while app.is_running() {
        let area = screen_area();
        let mut canvas = app.draw(area);
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            canvas.buffer.content.iter_mut().for_each(|cell| cell.fg = Color::Reset);
        }
        paint(&canvas.buffer, shown.filter(|shown| shown.area == area))?;

        let mut key = None;
        while key.is_none() && screen_area() == area {
            key = keyboard.next()?;
        }
        let key = key.unwrap_or(Key::Redraw);
        let start = Instant::now();
        app.update(&key, &canvas.targets)?;
        // Slow work has shown its progress on top of the page.
        let is_intact = key != Key::Redraw && start.elapsed() < progress::SILENCE;
        shown = is_intact.then_some(canvas.buffer);
    }
    Ok(())
}

fn screen_area() -> Rect {
    /// Larger than any real screen, and small enough to hold in memory.
    const LARGEST: u16 = 1000;
    // A serial line does not know its size.
    let size = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) = size.unwrap_or((80, 24));
    Rect::new(0, 0, width.min(LARGEST), height.min(LARGEST))
}

/// Writes what has changed, in one go so that nothing flickers.
fn paint(next: &Buffer, shown: Option<Buffer>) -> io::Result<()> {
    let mut backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    if shown.is_none() {
        backend.clear()?;
    }
    let shown = shown.unwrap_or_else(|| Buffer::empty(next.area));
    backend.draw(shown.diff(next).into_iter())?;
    Backend::flush(&mut backend)
}
