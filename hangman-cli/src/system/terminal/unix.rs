//! Reading standard input without ever being deaf to a signal.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::signals::{self, TICK};
use crate::system::keys::{Decoder, Key};

/// The bytes that come within a tick, if any do. Zero is the end of input.
fn read_within_tick(buffer: &mut [u8]) -> io::Result<Option<usize>> {
    let stdin = io::stdin();
    let tick = Timespec::try_from(TICK).ok();
    if matches!(
        poll(&mut [PollFd::new(&stdin, PollFlags::IN)], tick.as_ref()),
        Ok(0) | Err(Errno::INTR)
    ) {
        return Ok(None);
    }
    // This goes past std's buffer, which `poll` cannot see into.
    match rustix::io::read(&stdin, buffer) {
        Err(Errno::INTR | Errno::AGAIN) => Ok(None),
        // The terminal has gone.
        Err(Errno::IO) => Ok(Some(0)),
        result => Ok(Some(result?)),
    }
}

/// Standard input, which ends when a signal says to leave.
pub struct Stdin;

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !signals::is_leaving() {
            if !signals::handle_stop()?
                && let Some(count) = read_within_tick(buffer)?
            {
                return Ok(count);
            }
        }
        Ok(0)
    }
}

#[derive(Default)]
pub struct Keyboard {
    decoder: Decoder,
    keys: VecDeque<Key>,
    last_read: Option<Instant>,
}

impl Keyboard {
    /// The next key, or `None` after a moment without one.
    pub fn next(&mut self) -> io::Result<Option<Key>> {
        let was_stopped = !signals::is_leaving() && signals::handle_stop()?;
        if signals::is_leaving() {
            return Ok(Some(Key::Leave));
        } else if was_stopped {
            return Ok(Some(Key::Redraw));
        } else if self.keys.is_empty() {
            self.read()?;
        }
        let key = self.keys.pop_front();
        if key == Some(Key::Suspend) {
            signals::request_suspend();
        }
        Ok(key)
    }

    fn read(&mut self) -> io::Result<()> {
        let mut buffer = [0; 4096];
        let has_waited = |patience| self.last_read.is_some_and(|time| time.elapsed() >= patience);
        match read_within_tick(&mut buffer)? {
            Some(0) => self.keys.push_back(Key::Leave),
            Some(count) => {
                self.keys.extend(self.decoder.feed(&buffer[..count]));
                self.last_read = Some(Instant::now());
            }
            None if self.decoder.patience().is_some_and(has_waited) => {
                self.keys.extend(self.decoder.time_out())
            }
            None => {}
        }
        Ok(())
    }
}
