//! From the events of a Windows console to keys.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::Key;

/// With Ctrl, a key arrives as the letter of the keyboard's layout. These are the Russian and the
/// Greek letters on the keys that the game uses.
const OTHER_LAYOUTS: [(char, &str); 5] =
    [('c', "сψ"), ('d', "вδ"), ('l', "дλ"), ('u', "гθ"), ('w', "цς")];

#[derive(Default)]
pub struct ConsoleKeys {
    /// The characters whose keys are down, in lower case, the earliest first.
    pressed: Vec<char>,
}

impl ConsoleKeys {
    pub fn key(&mut self, event: Event) -> Option<Key> {
        match event {
            Event::Paste(text) => Some(Key::Pasted(text)),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Key::Click(mouse.column, mouse.row))
                }
                MouseEventKind::ScrollUp => Some(Key::WheelUp),
                MouseEventKind::ScrollDown => Some(Key::WheelDown),
                _ => None,
            },
            Event::Key(event @ KeyEvent { code: KeyCode::Char(c), .. }) => self.character(c, event),
            Event::Key(event) if event.kind != KeyEventKind::Release => named(event.code),
            _ => None,
        }
    }

    fn character(&mut self, c: char, event: KeyEvent) -> Option<Key> {
        let lower = c.to_lowercase().next()?;
        if event.kind == KeyEventKind::Release {
            // A character typed by its Alt code arrives only as a release, while no key is down.
            if self.pressed.is_empty() {
                return (!c.is_ascii()).then_some(Key::Char(c));
            }
            // If Shift is let go first, a key goes down as one character and comes up as another.
            self.pressed.remove(self.pressed.iter().position(|&down| down == lower).unwrap_or(0));
            return None;
        }
        if !self.pressed.contains(&lower) {
            self.pressed.push(lower);
        }
        let has = |modifier| event.modifiers.contains(modifier);
        match (has(KeyModifiers::CONTROL), has(KeyModifiers::ALT)) {
            (false, false) => Some(Key::Char(c)),
            // AltGr arrives as both.
            (true, true) => (!c.is_ascii_alphabetic()).then_some(Key::Char(c)),
            (true, false) => {
                let latin = OTHER_LAYOUTS.iter().find(|(_, others)| others.contains(lower));
                Key::with_control(latin.map_or(lower, |&(letter, _)| letter))
            }
            (false, true) => None,
        }
    }
}

fn named(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Esc => Key::Escape,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};

    use super::*;

    #[test]
    fn altgr_alt_codes_and_ctrl_c_work_in_any_layout() {
        let (control, none) = (KeyModifiers::CONTROL, KeyModifiers::NONE);
        let mut console = ConsoleKeys::default();
        for (c, modifiers, kind, expected) in [
            ('ł', control | KeyModifiers::ALT, Press, Some(Key::Char('ł'))),
            ('Ł', none, Release, None),
            ('ñ', none, Release, Some(Key::Char('ñ'))),
            ('e', none, Release, None),
            ('?', KeyModifiers::SHIFT, Press, Some(Key::Char('?'))),
            ('ß', none, Release, None),
            ('ß', none, Release, Some(Key::Char('ß'))),
            ('C', control | KeyModifiers::SHIFT, Press, Some(Key::Leave)),
            ('с', control, Press, Some(Key::Leave)),
            ('x', KeyModifiers::ALT, Press, None),
        ] {
            let event = KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind);
            assert_eq!(console.key(Event::Key(event)), expected, "{c}");
        }
    }
}
