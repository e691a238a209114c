//! Taking over the terminal, waiting for it, and giving it back on every way out.

mod mode;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, IsTerminal};

pub use self::mode::{ModeGuard, TerminalMode};
#[cfg(unix)]
pub use self::signals::{catch_signals, end_if_terminated, survive_file_size_limit};
#[cfg(unix)]
pub use self::unix::{Keyboard, Stdin};
#[cfg(windows)]
pub use self::windows::{
    Keyboard, Stdin, catch_signals, end_if_terminated, survive_file_size_limit,
};

/// Whether a person is at both ends.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}
