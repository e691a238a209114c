//! The keys that mean something to the game.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use hangman_core::Rules;

use crate::system::signals;

pub enum Key {
    Char(char),
    /// Never a guess by itself.
    Pasted(String),
    Enter,
    Backspace,
    Escape,
    Leave,
}

impl Key {
    /// Any other event, Ctrl-L and a resize among them, only calls for a redraw.
    pub fn from_event(event: Event) -> Option<Self> {
        let key = match event {
            Event::Paste(text) => return Some(Self::Pasted(text)),
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            _ => return None,
        };
        let held = key.modifiers - KeyModifiers::SHIFT;
        let is_control = held == KeyModifiers::CONTROL;
        // Windows reports AltGr, which types many letters, as both.
        let is_plain =
            held.is_empty() || cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT;
        match key.code {
            KeyCode::Char('c' | 'd') if is_control => Some(Self::Leave),
            KeyCode::Char('h') if is_control => Some(Self::Backspace),
            KeyCode::Char('j') if is_control => Some(Self::Enter),
            KeyCode::Char('z') if is_control => {
                signals::request_suspend();
                None
            }
            KeyCode::Char(c) if is_plain => Some(Self::Char(c)),
            KeyCode::Enter => Some(Self::Enter),
            KeyCode::Backspace => Some(Self::Backspace),
            KeyCode::Esc => Some(Self::Escape),
            _ => None,
        }
    }

    /// Applies the key to a word that is being typed.
    pub fn edit(self, word: &mut String) {
        // More than any word needs, even with its accents typed apart, so nothing valid is cut.
        let room = (4 * Rules::MAX_WORD_LENGTH).saturating_sub(word.chars().count());
        match self {
            Self::Char(c) if room > 0 => word.push(c),
            Self::Pasted(text) => word.extend(text.trim().chars().take(room)),
            Self::Backspace => _ = word.pop(),
            _ => {}
        }
    }
}
