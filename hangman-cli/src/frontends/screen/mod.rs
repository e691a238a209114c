//! The screen frontend: one keypress is one guess.
//!
//! An [`App`] is the whole state. It is updated from a key and drawn into a buffer without
//! touching the terminal, which only this file does.

mod app;
mod choice;
mod pages;

#[cfg(test)]
mod tests;
mod topics;
mod widgets;

use std::env;
use std::io::{self, BufWriter, Write};
use std::mem::ManuallyDrop;

use anyhow::Result;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::terminal;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::{Terminal, TerminalOptions, Viewport};

use self::app::App;
use super::art::Art;
use super::settings::Settings;
use crate::game::Setup;
use crate::messages::Messages;
use crate::system::keys::Key;
use crate::system::progress::{with_progress, with_spinner};
use crate::system::terminal::{Keyboard, ModeGuard, TerminalMode, catch_signals};

pub fn run(setup: Setup, art: Art, text: Messages, settings: Settings) -> Result<()> {
    let mut app = with_progress(|| App::new(setup, art, text, settings))?;
    catch_signals()?;
    let guard = ModeGuard::new(TerminalMode::FullScreen)?;
    let played = play(&mut app);
    drop(guard);
    // A round that was begun is recorded even if the terminal has gone.
    let farewell = app.finish();
    played?;
    Ok(farewell.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

fn play(app: &mut App) -> Result<()> {
    // Each frame is written in one go, so that nothing flickers.
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    let options = TerminalOptions { viewport: Viewport::Fixed(screen_area()) };
    // Dropping it would panic on a terminal that has gone. The guard shows the cursor again.
    let mut terminal = ManuallyDrop::new(Terminal::with_options(backend, options)?);
    let mut keyboard = Keyboard::default();
    let mut needs_clearing = true;
    while app.is_running() {
        let area = screen_area();
        if needs_clearing || area != terminal.get_frame().area() {
            terminal.resize(area)?;
        }
        let mut canvas = app.draw(area);
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            canvas.buffer.content.iter_mut().for_each(|cell| cell.fg = Color::Reset);
        }
        terminal.draw(|frame| *frame.buffer_mut() = canvas.buffer)?;

        let mut key = None;
        while key.is_none() && screen_area() == area {
            key = keyboard.next()?;
        }
        let key = key.unwrap_or(Key::Redraw);
        let (updated, was_drawn_over) = with_spinner(|| app.update(&key, &canvas.targets));
        updated?;
        needs_clearing = was_drawn_over || key == Key::Redraw;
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
