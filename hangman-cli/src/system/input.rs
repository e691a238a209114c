//! Lines of input, in bounded memory.

use std::io::{self, BufRead, Read};

/// Bytes in the longest line: room for the longest word.
const MAX_LINE: usize = 8192;

/// A line that cannot be used. The next one can.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadLine {
    #[error("that line is too long: the limit is {0} bytes")]
    TooLong(usize),
    #[error("that line is not valid UTF-8")]
    NotUtf8,
}

pub type Line = Result<String, BadLine>;

/// The next line without its ending, or `None` at the end of input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    read_line_within(input, MAX_LINE)
}

/// Reads a line of at most `limit` bytes. `None` at the end of the input.
pub fn read_line_within(input: &mut impl BufRead, limit: usize) -> io::Result<Option<Line>> {
    let mut line = Vec::new();
    if input.take(limit as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > limit {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(BadLine::TooLong(limit))));
    }
    Ok(Some(text_of(&line)))
}

/// Reads a line from a terminal in raw mode, which leaves the editing keys to us. `None` if the
/// player leaves.
pub fn read_raw_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    const CTRL_C: u8 = 3;
    const CTRL_D: u8 = 4;
    const CTRL_U: u8 = 21;
    const CTRL_W: u8 = 23;
    let mut line = Vec::new();
    for byte in input.bytes() {
        match byte? {
            CTRL_C | CTRL_D => break,
            b'\r' | b'\n' if line.len() > MAX_LINE => {
                return Ok(Some(Err(BadLine::TooLong(MAX_LINE))));
            }
            b'\r' | b'\n' => return Ok(Some(text_of(&line))),
            CTRL_U => line.clear(),
            _ if line.len() > MAX_LINE => {}
            CTRL_W => {
                let last_space = line.trim_ascii_end().iter().rposition(u8::is_ascii_whitespace);
                line.truncate(last_space.map_or(0, |at| at + 1));
            }
            // Backspace takes off a whole character: its last bytes, then its first.
            8 | 127 => while line.pop().is_some_and(|byte| byte & 0xc0 == 0x80) {},
            byte => line.push(byte),
        }
    }
    Ok(None)
}

/// Windows tools may start a pipe with a byte order mark.
fn text_of(line: &[u8]) -> Line {
    let text = str::from_utf8(line).map_err(|_| BadLine::NotUtf8)?;
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\r').into())
}
