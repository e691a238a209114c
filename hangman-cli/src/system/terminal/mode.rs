//! The terminal's settings, and putting them back.

use std::io::{self, Write};
use std::panic;
use std::sync::{Mutex, Once, PoisonError};

use ratatui::crossterm::cursor::{Hide, Show};
use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

#[derive(Clone, Copy, PartialEq)]
pub enum TerminalMode {
    /// Keys come one by one and without echo.
    Raw,
    /// Raw, and the game has the whole screen and the mouse.
    FullScreen,
}

/// It is global because a panic or a signal must be able to undo it.
static CURRENT: Mutex<Option<TerminalMode>> = Mutex::new(None);

/// The terminal is in a [`TerminalMode`] until this is dropped.
pub struct ModeGuard(());

impl ModeGuard {
    pub fn new(mode: TerminalMode) -> io::Result<Self> {
        // Dropping comes too late for a panic's message, which would vanish with the screen.
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        let guard = Self(());
        take(mode)?;
        Ok(guard)
    }
}

impl Drop for ModeGuard {
    fn drop(&mut self) {
        give_back();
    }
}

fn set_current(mode: Option<TerminalMode>) -> Option<TerminalMode> {
    std::mem::replace(&mut CURRENT.lock().unwrap_or_else(PoisonError::into_inner), mode)
}

pub(super) fn take(mode: TerminalMode) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    set_current(Some(mode));
    if mode == TerminalMode::FullScreen {
        execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        // An old Windows console has no bracketed paste, and can play without it.
        _ = execute!(io::stdout(), EnableBracketedPaste);
        _ = report_clicks(true);
    }
    Ok(())
}

/// Returns the mode that the terminal was in, if any.
pub(super) fn give_back() -> Option<TerminalMode> {
    let mode = set_current(None)?;
    if mode == TerminalMode::FullScreen {
        _ = report_clicks(false);
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
    }
    _ = terminal::disable_raw_mode();
    Some(mode)
}

/// Only clicks: crossterm's command would also ask a terminal for every move of the mouse.
fn report_clicks(is_on: bool) -> io::Result<()> {
    use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    let mut out = io::stdout();
    match (cfg!(windows), is_on) {
        (true, true) => execute!(out, EnableMouseCapture),
        (true, false) => execute!(out, DisableMouseCapture),
        (false, true) => out.write_all(b"\x1b[?1000h\x1b[?1006h").and_then(|()| out.flush()),
        (false, false) => out.write_all(b"\x1b[?1006l\x1b[?1000l"),
    }
}
