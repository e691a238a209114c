//! Signals. A handler only sets a flag, so that a frontend can restore the terminal and sum up
//! before the signal takes effect. Where there are no signals, nothing is ever pending.

use std::time::Duration;

pub use platform::*;

/// How long to wait for a key before looking at the flags again.
pub const PATIENCE: Duration = Duration::from_millis(100);

#[cfg(unix)]
mod platform {
    use std::io::{self, Read};
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
    use std::sync::{Arc, LazyLock};

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::process::{self, Signal};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::flag;
    use signal_hook::low_level::emulate_default_handler;

    static LEAVING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
    static TERMINATED_BY: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
    static SUSPENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

    pub fn catch_leaving() -> io::Result<()> {
        for signal in [SIGTERM, SIGHUP, SIGQUIT] {
            flag::register_usize(signal, TERMINATED_BY.clone(), signal as usize)?;
        }
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
            // A second signal acts at once, in case the program is stuck writing.
            flag::register_conditional_default(signal, LEAVING.clone())?;
            flag::register(signal, LEAVING.clone())?;
        }
        Ok(())
    }

    pub fn is_leaving() -> bool {
        LEAVING.load(SeqCst)
    }

    /// Dies of the signal that was caught, if any. Ctrl-C is just a way to leave.
    pub fn end_if_terminated() {
        if let signal @ 1.. = TERMINATED_BY.load(SeqCst) {
            _ = emulate_default_handler(signal as i32);
        }
    }

    pub fn catch_suspending() -> io::Result<()> {
        flag::register(SIGTSTP, SUSPENDING.clone()).map(drop)
    }

    /// Does what Ctrl-Z does outside raw mode, unless no shell is there to resume the game.
    pub fn request_suspend() {
        if process::getsid(None) != Ok(process::getpgrp()) {
            _ = process::kill_current_process_group(Signal::TSTP);
        }
    }

    /// Whether to suspend now. It says so once for each request.
    pub fn take_suspend_request() -> bool {
        SUSPENDING.swap(false, SeqCst)
    }

    /// Returns when the program is resumed.
    pub fn suspend() {
        _ = emulate_default_handler(SIGTSTP);
    }

    /// Standard input, which ends when a signal says to leave.
    pub struct Stdin;

    impl Read for Stdin {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let patience = Timespec::try_from(super::PATIENCE).ok();
            let stdin = io::stdin();
            while !is_leaving() {
                match poll(&mut [PollFd::new(&stdin, PollFlags::IN)], patience.as_ref()) {
                    Ok(0) | Err(rustix::io::Errno::INTR) => {}
                    // Past std's buffer, which `poll` cannot see into.
                    _ => return Ok(rustix::io::read(&stdin, buffer)?),
                }
            }
            Ok(0)
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io::{self, Read};

    pub fn catch_leaving() -> io::Result<()> {
        Ok(())
    }

    pub fn is_leaving() -> bool {
        false
    }

    pub fn end_if_terminated() {}

    pub fn catch_suspending() -> io::Result<()> {
        Ok(())
    }

    pub fn request_suspend() {}

    pub fn take_suspend_request() -> bool {
        false
    }

    pub fn suspend() {}

    pub struct Stdin;

    impl Read for Stdin {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            io::stdin().read(buffer)
        }
    }
}
