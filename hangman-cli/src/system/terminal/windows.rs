//! Reading a Windows console, where Ctrl-C is the only signal.

use std::io::{self, Read};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc;
use std::time::Duration;
use std::{process, thread};

use ratatui::crossterm::event;

use crate::system::keys::{ConsoleKeys, Key};

/// How long to wait for input before looking for Ctrl-C again.
const TICK: Duration = Duration::from_millis(100);

static IS_LEAVING: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C end the input, so that the game is saved. A second one ends the program at once.
pub fn catch_signals() -> io::Result<()> {
    let leave = || {
        if IS_LEAVING.swap(true, SeqCst) {
            process::exit(1);
        }
    };
    ctrlc::set_handler(leave).map_err(io::Error::other)
}

pub fn end_if_terminated() {}

pub fn survive_file_size_limit() {}

/// Standard input, which ends at Ctrl-C.
pub struct Stdin;

impl Read for Stdin {
    /// Another thread reads, since the standard library goes on waiting after Ctrl-C.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (sender, receiver) = mpsc::channel();
        let mut bytes = vec![0; buffer.len()];
        thread::Builder::new().spawn(move || sender.send((io::stdin().read(&mut bytes), bytes)))?;
        while !IS_LEAVING.load(SeqCst) {
            if let Ok((count, bytes)) = receiver.recv_timeout(TICK) {
                buffer.copy_from_slice(&bytes);
                return count;
            }
        }
        Ok(0)
    }
}

#[derive(Default)]
pub struct Keyboard(ConsoleKeys);

impl Keyboard {
    /// The next key, or `None` for another event, such as a resize.
    pub fn next(&mut self) -> io::Result<Option<Key>> {
        Ok(self.0.key(event::read()?))
    }
}
