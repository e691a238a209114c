//! Signals. A handler only sets a flag, so that a frontend can restore the terminal and sum up
//! before the signal takes effect.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, thread};

use rustix::process::{self, Signal};
use signal_hook::consts::*;
use signal_hook::flag;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::mode;

/// The signals that would end the program. Ctrl-C's is just a way to leave.
const ENDING: [i32; 8] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU];
/// How long a frontend that is busy or stuck writing has to leave by itself.
const GRACE: Duration = Duration::from_secs(2);
/// How long to wait for anything before looking at the flags again.
pub(super) const TICK: Duration = Duration::from_millis(100);

static ENDED_BY: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static SUSPENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static RESUMED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn catch_signals() -> io::Result<()> {
    // Before the handlers are set, any signal ends a game that waits in the background.
    wait_for_foreground();
    for signal in ENDING {
        flag::register_usize(signal, ENDED_BY.clone(), signal as usize)?;
    }
    flag::register(SIGTSTP, SUSPENDING.clone())?;
    flag::register(SIGCONT, RESUMED.clone())?;
    let mut ending = Signals::new(ENDING)?;
    thread::Builder::new().spawn(move || ending.forever().next().map(end_after_grace)).map(drop)
}

fn end_after_grace(signal: i32) {
    thread::sleep(GRACE);
    // Writing to the terminal may be what is stuck, so that gets only a moment.
    _ = thread::Builder::new().spawn(mode::give_back);
    thread::sleep(GRACE / 10);
    _ = ratatui::crossterm::terminal::disable_raw_mode();
    _ = emulate_default_handler(signal);
}

/// Makes a write past the limit on file sizes an error like any other.
pub fn survive_file_size_limit() {
    _ = flag::register(SIGXFSZ, Arc::default());
}

pub(super) fn is_leaving() -> bool {
    ENDED_BY.load(SeqCst) != 0
}

/// Dies of the signal that was caught, if any.
pub fn end_if_terminated() {
    let signal = ENDED_BY.load(SeqCst) as i32;
    if signal != 0 && signal != SIGINT {
        _ = emulate_default_handler(signal);
    }
}

/// Does what Ctrl-Z does outside raw mode, unless no shell is there to resume the game.
pub(super) fn request_suspend() {
    if process::getsid(None) != Ok(process::getpgrp()) {
        _ = process::kill_current_process_group(Signal::TSTP);
    }
}

/// Suspends the game if a signal asks for that, and sets the terminal up again after any stop,
/// since the shell has changed it. Tells whether there was one.
pub(super) fn handle_stop() -> io::Result<bool> {
    let is_asked = SUSPENDING.swap(false, SeqCst);
    if !is_asked && !RESUMED.load(SeqCst) {
        return Ok(false);
    }
    wait_for_foreground();
    let mode = mode::give_back();
    if is_asked {
        _ = emulate_default_handler(SIGTSTP);
        wait_for_foreground();
    }
    RESUMED.store(false, SeqCst);
    if let Some(mode) = mode.filter(|_| !is_leaving()) {
        mode::take(mode)?;
    }
    Ok(true)
}

/// In the background, touching the terminal would stop the game where no `kill` can end it.
fn wait_for_foreground() {
    let is_in_background =
        || rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != process::getpgrp());
    while is_in_background() && !is_leaving() {
        thread::sleep(TICK);
    }
}
