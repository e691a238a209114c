//! A sign of life during long work.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

/// Work that is done sooner shows nothing.
const SILENCE: Duration = Duration::from_millis(500);
const FRAME: Duration = Duration::from_millis(125);

/// Does `work`. If that takes long, a terminal's standard error shows a spinner and the seconds.
pub fn with_progress<T>(work: impl FnOnce() -> T) -> T {
    with_spinner(work).0
}

/// Does some work, with a spinner if it takes a while. Tells whether the spinner was shown.
pub fn with_spinner<T>(work: impl FnOnce() -> T) -> (T, bool) {
    if !io::stderr().is_terminal() {
        return (work(), false);
    }
    let start = Instant::now();
    // Nothing is ever sent: dropping the sender tells the spinner to stop.
    let (working, stopped) = channel::<()>();
    let spin = move || {
        let mut width = 0;
        for spinner in ['|', '/', '-', '\\'].into_iter().cycle() {
            let pause = if width == 0 { SILENCE } else { FRAME };
            if stopped.recv_timeout(pause) != Err(RecvTimeoutError::Timeout) {
                break;
            }
            let line = format!("hangman {spinner} {:.1} s", start.elapsed().as_secs_f32());
            width = line.len();
            _ = write!(io::stderr(), "\r{line}");
        }
        if width > 0 {
            _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
        width > 0
    };
    thread::scope(|scope| {
        let spinner = thread::Builder::new().spawn_scoped(scope, spin);
        let result = work();
        drop(working);
        (result, spinner.is_ok_and(|spinner| spinner.join().unwrap_or(true)))
    })
}
