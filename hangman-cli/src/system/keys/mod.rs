//! The keys that mean something to the game, from the bytes of a terminal or the events of a
//! Windows console.

#[cfg(any(windows, test))]
mod console;
#[cfg(any(unix, test))]
mod decoder;

#[cfg(windows)]
pub use self::console::ConsoleKeys;
#[cfg(unix)]
pub use self::decoder::Decoder;

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Char(char),
    /// Never a guess by itself.
    Pasted(String),
    Enter,
    Backspace,
    /// Ctrl-W
    DeleteWord,
    /// Ctrl-U
    DeleteLine,
    Tab,
    Escape,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    /// The wheel, which only scrolls.
    WheelUp,
    WheelDown,
    /// A column and a row, from 0.
    Click(u16, u16),
    /// What a click on a row of a list, or on a place of a word, is turned into.
    Pick(usize),
    /// Ctrl-C or Ctrl-D, a signal, or a terminal that has gone.
    Leave,
    /// Ctrl-L, or the return after Ctrl-Z.
    Redraw,
    /// Ctrl-Z
    Suspend,
}

impl Key {
    /// The key for Ctrl and a lower-case letter.
    fn with_control(letter: char) -> Option<Self> {
        Some(match letter {
            'c' | 'd' => Self::Leave,
            'h' => Self::Backspace,
            'i' => Self::Tab,
            'j' | 'm' => Self::Enter,
            'l' => Self::Redraw,
            'u' => Self::DeleteLine,
            'w' => Self::DeleteWord,
            'z' => Self::Suspend,
            _ => return None,
        })
    }

    /// Applies the key to a text that is being typed, of at most `limit` characters.
    pub fn edit(&self, text: &mut String, limit: usize) {
        let room = limit.saturating_sub(text.chars().count());
        match self {
            Self::Char(c) if room > 0 => text.push(*c),
            Self::Pasted(pasted) => text.extend(pasted.trim().chars().take(room)),
            Self::Backspace => _ = text.pop(),
            Self::DeleteWord => {
                text.truncate(text.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).len())
            }
            Self::DeleteLine => text.clear(),
            _ => {}
        }
    }
}
