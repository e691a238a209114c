//! From a terminal's bytes to keys. It never waits by itself, so no input can hold up a signal,
//! and a sequence that it does not know is dropped whole, so that no part of one becomes a guess.
//! termina and terminput take parts of `ESC O 2 P` and `ESC ESC [ D` for letters.
//!
//! crossterm's key events cannot replace it. With them, these tests in `tests/terminal.rs` fail:
//! `an_unfinished_paste_does_not_swallow_ctrl_c`,
//! `arrows_function_keys_and_pasted_text_cost_nothing` and
//! `being_terminated_restores_the_terminal_whatever_input_has_begun`.

use std::mem;
use std::time::Duration;

use super::Key;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 3;
const BEL: u8 = 7;
const DELETE: u8 = 0x7f;
const END_OF_PASTE: &[u8] = b"\x1b[201~";
/// Bytes kept of a paste or of a sequence's parameters. The rest is dropped.
const LONGEST: usize = 8192;

#[derive(Default)]
pub struct Decoder {
    state: State,
}

#[derive(Default)]
enum State {
    #[default]
    Ground,
    /// The first bytes of a character, and whether Alt is held.
    Character(Vec<u8>, bool),
    /// This many ESCs: that key, or the start of a sequence.
    Escapes(usize),
    /// The parameters after `ESC [` or `ESC O`.
    Sequence(Vec<u8>),
    /// The bytes after `ESC [ M`, which is a click in the oldest notation.
    OldMouse(Vec<u8>),
    Paste(Vec<u8>),
    /// Inside a terminal's reply, such as `ESC ] 11;rgb:0/0/0 ESC \`. BEL or ESC ends it.
    Reply,
}

impl Decoder {
    /// The keys that the bytes of one read complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Key> {
        let mut keys = Vec::new();
        // Alt and its letter come in one read. Only a sequence is sometimes split after its ESC.
        let next = bytes.iter().find(|&&byte| byte != ESC);
        let continues_sequence = next.is_some_and(|byte| b"[O]P_^\\".contains(byte));
        if matches!(self.state, State::Escapes(_)) && !continues_sequence {
            keys = self.time_out();
        }
        bytes.iter().for_each(|&byte| keys.extend(self.step(byte)));
        keys
    }

    /// How long to wait for the rest of what has begun, if anything has.
    pub fn patience(&self) -> Option<Duration> {
        match self.state {
            State::Ground => None,
            State::Escapes(_) => Some(Duration::from_millis(200)),
            _ => Some(Duration::from_secs(1)),
        }
    }

    /// Gives up waiting.
    pub fn time_out(&mut self) -> Vec<Key> {
        match mem::take(&mut self.state) {
            State::Escapes(count) => vec![Key::Escape; count],
            State::Paste(text) => vec![pasted(&text)],
            _ => Vec::new(),
        }
    }

    fn step(&mut self, byte: u8) -> Option<Key> {
        let (state, key) = match (mem::take(&mut self.state), byte) {
            (_, CTRL_C) => (State::Ground, Some(Key::Leave)),
            (State::Paste(text), _) => in_paste(text, byte),
            (State::OldMouse(bytes), _) => in_old_mouse(bytes, byte),
            (State::Escapes(count), ESC) => (State::Escapes(count + 1), None),
            (_, ESC) => (State::Escapes(1), None),
            (State::Escapes(_), b'[' | b'O') => (State::Sequence(vec![byte]), None),
            (State::Escapes(_), b']' | b'P' | b'_' | b'^') => (State::Reply, None),
            (State::Reply, BEL) => (State::Ground, None),
            (State::Reply, _) => (State::Reply, None),
            (State::Escapes(_), _) => in_character(vec![byte], true),
            (State::Sequence(parameters), b' '..=b'~') => in_sequence(parameters, byte),
            (State::Character(bytes, has_alt), 0x80..=0xbf) => {
                in_character([bytes, vec![byte]].concat(), has_alt)
            }
            (_, DELETE) => (State::Ground, Some(Key::Backspace)),
            (_, 0..b' ') => (State::Ground, Key::with_control(char::from(byte + b'`'))),
            _ => in_character(vec![byte], false),
        };
        self.state = state;
        key
    }
}

fn in_character(bytes: Vec<u8>, has_alt: bool) -> (State, Option<Key>) {
    match str::from_utf8(&bytes) {
        Ok(text) => (State::Ground, text.chars().next().filter(|_| !has_alt).map(Key::Char)),
        Err(error) if error.error_len().is_none() => (State::Character(bytes, has_alt), None),
        Err(_) => (State::Ground, None),
    }
}

/// `parameters` start with the `[` or `O`.
fn in_sequence(mut parameters: Vec<u8>, byte: u8) -> (State, Option<Key>) {
    let key = match (&parameters[..], byte) {
        (b"[200", b'~') => return (State::Paste(Vec::new()), None),
        (b"[", b'M') => return (State::OldMouse(Vec::new()), None),
        // rxvt ends some keys with `$`. In a reply such as `ESC [ ?2004;1$y`, more follows it.
        (_, b'$') if !parameters.contains(&b';') => None,
        // The Linux console's F1 is `ESC [ [ A`.
        (b"[", b'[') | (_, b' '..=b'?') => {
            parameters.extend((parameters.len() < LONGEST).then_some(byte));
            return (State::Sequence(parameters), None);
        }
        (b"[" | b"O", b'A') => Some(Key::Up),
        (b"[" | b"O", b'B') => Some(Key::Down),
        (b"[" | b"O", b'C') => Some(Key::Right),
        (b"[" | b"O", b'D') => Some(Key::Left),
        (b"O", b'M') => Some(Key::Enter),
        (b"[5", b'~') => Some(Key::PageUp),
        (b"[6", b'~') => Some(Key::PageDown),
        ([b'[', b'<', numbers @ ..], b'M') => {
            let numbers = String::from_utf8_lossy(numbers);
            mouse(&numbers.split(';').map_while(|number| number.parse().ok()).collect::<Vec<_>>())
        }
        _ => None,
    };
    (State::Ground, key)
}

fn in_old_mouse(mut bytes: Vec<u8>, byte: u8) -> (State, Option<Key>) {
    bytes.push(byte);
    if bytes.len() < 3 {
        return (State::OldMouse(bytes), None);
    }
    // Each number has 32 added, to make it printable.
    (
        State::Ground,
        mouse(&bytes.iter().map(|&byte| u16::from(byte).saturating_sub(32)).collect::<Vec<_>>()),
    )
}

/// The numbers are a button, and a column and a row counted from 1.
fn mouse(numbers: &[u16]) -> Option<Key> {
    match *numbers {
        [0, column, row] => Some(Key::Click(column.checked_sub(1)?, row.checked_sub(1)?)),
        [64, _, _] => Some(Key::WheelUp),
        [65, _, _] => Some(Key::WheelDown),
        _ => None,
    }
}

fn in_paste(mut text: Vec<u8>, byte: u8) -> (State, Option<Key>) {
    text.push(byte);
    if let Some(whole) = text.strip_suffix(END_OF_PASTE) {
        return (State::Ground, Some(pasted(whole)));
    }
    // The last few bytes stay, since they may be the start of the end.
    if text.len() >= LONGEST + END_OF_PASTE.len() {
        text.remove(LONGEST);
    }
    (State::Paste(text), None)
}

fn pasted(text: &[u8]) -> Key {
    Key::Pasted(String::from_utf8_lossy(text).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(reads: &[&[u8]]) -> Vec<Key> {
        let mut decoder = Decoder::default();
        let keys: Vec<_> = reads.iter().flat_map(|bytes| decoder.feed(bytes)).collect();
        [keys, decoder.time_out()].concat()
    }

    #[test]
    fn a_key_is_the_same_wherever_its_bytes_are_split() {
        for (bytes, key) in [
            (&b"\x1b[D"[..], Key::Left),
            (b"\x1bOA", Key::Up),
            (b"\x1b\x1b[D", Key::Left),
            (b"\x1b[<0;12;3M", Key::Click(11, 2)),
            (b"\x1b[M !\"", Key::Click(0, 1)),
            (b"\x1b[<65;1;1M", Key::WheelDown),
            (b"\x1b[200~a\rb\x1b[201~", Key::Pasted("a\rb".into())),
            ("ñ".as_bytes(), Key::Char('ñ')),
            (b"\x17", Key::DeleteWord),
        ] {
            for split in 0..bytes.len() {
                assert_eq!(keys(&[&bytes[..split], &bytes[split..]]), std::slice::from_ref(&key));
            }
        }
    }

    #[test]
    fn no_part_of_an_unknown_sequence_is_a_key() {
        for bytes in [
            "\x1b[E",
            "\x1bO2P",
            "\x1b[[A",
            "\x1b[1;5D",
            "\x1b[2$",
            "\x1b[<0;1;1m",
            "\x1bx",
            "\x1bé",
            "\x1b[12",
        ] {
            let after = if bytes.ends_with('2') { "~a" } else { "a" };
            assert_eq!(keys(&[bytes.as_bytes(), after.as_bytes()]), [Key::Char('a')], "{bytes:?}");
        }
    }

    #[test]
    fn a_reply_of_the_terminal_is_no_key_wherever_it_is_split() {
        for reply in ["]11;rgb:1c/1f/26\x1b\\", "]10;rgb:f/f/f\x07", "[?2004;1$y", "P>|tmux\x1b\\"]
        {
            let bytes = format!("\x1b{reply}a").into_bytes();
            for (start, rest) in (0..bytes.len()).map(|split| bytes.split_at(split)) {
                assert_eq!(keys(&[start, rest]), [Key::Char('a')], "{start:?}");
            }
        }
    }

    #[test]
    fn escape_is_a_key_when_no_sequence_follows() {
        assert_eq!(keys(&[b"\x1b"]), [Key::Escape]);
        assert_eq!(keys(&[b"\x1b", b"a"]), [Key::Escape, Key::Char('a')]);
    }

    #[test]
    fn ctrl_c_ends_whatever_has_begun() {
        for start in [&b"\x1b[200~abc"[..], b"\x1b[1;", b"\xc3", b"\x1b[M"] {
            assert_eq!(keys(&[start, b"\x03"]), [Key::Leave]);
        }
    }

    #[test]
    fn a_long_paste_is_cut_and_still_ends() {
        let found = keys(&[b"\x1b[200~", &[b'x'; 3 * LONGEST], b"\x1b[201~a"]);
        assert_eq!(found, [Key::Pasted("x".repeat(LONGEST)), Key::Char('a')]);
    }
}
