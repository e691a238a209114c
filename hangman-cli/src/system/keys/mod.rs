//! The keys that mean something to the game, from the bytes of a terminal or the events of a
//! Windows console.

#[cfg(any(windows, test))]
mod console;
#[cfg(any(unix, test))]
mod decoder;
mod key;

#[cfg(windows)]
pub use self::console::Console;
#[cfg(unix)]
pub use self::decoder::Decoder;
pub use self::key::Key;
