//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, IsTerminal};
use std::panic;
use std::time::Duration;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste, Event};
use crossterm::execute;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

use crate::system::signals;

/// Whether a person is at both ends.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Keys come one by one and without echo, until this is dropped.
pub struct RawMode(());

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode().map(Self)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        _ = terminal::disable_raw_mode();
    }
}

/// The game has the whole screen, until this is dropped.
pub struct FullScreen(());

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        signals::catch_leaving()?;
        signals::catch_suspending()?;
        // Dropping comes too late for a panic's message, which would vanish with the screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let screen = Self(());
        take()?;
        Ok(screen)
    }

    /// Waits for an event, or gives `None` when a signal says to leave. Being resumed after
    /// Ctrl-Z is an event too, so that the caller redraws.
    pub fn next_event(&self) -> io::Result<Option<Event>> {
        while !signals::is_leaving() {
            if signals::take_suspend_request() {
                give_back();
                signals::suspend();
                take()?;
                return Ok(Some(Event::FocusGained));
            }
            if event::poll(signals::PATIENCE)? {
                return event::read().map(Some);
            }
        }
        Ok(None)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // The first poll starts to listen for resizes, and must come before the first drawing.
    event::poll(Duration::ZERO)?;
    execute!(io::stdout(), EnterAlternateScreen, Hide)?;
    // An old Windows console has no bracketed paste, and can play without it.
    _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Does nothing the second time.
fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}
