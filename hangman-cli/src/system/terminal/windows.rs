//! Reading a Windows console, where there are no signals to wait for.

use std::io::{self, Read};

use ratatui::crossterm::event;

use crate::system::keys::{Console, Key};

pub fn catch_signals() -> io::Result<()> {
    Ok(())
}

pub fn end_if_terminated() {}

pub fn survive_file_size_limit() {}

pub struct Stdin;

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }
}

#[derive(Default)]
pub struct Keyboard(Console);

impl Keyboard {
    /// The next key, or `None` for another event, such as a resize.
    pub fn next(&mut self) -> io::Result<Option<Key>> {
        Ok(self.0.key(event::read()?))
    }
}
