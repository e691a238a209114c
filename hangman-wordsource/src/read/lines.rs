//! Text with quick access to any line by its index.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use memchr::{memchr, memchr_iter};

/// Lines are counted for each block of this many bytes. Finding a line searches one block.
const BLOCK: usize = 256;

pub struct Lines {
    /// Valid UTF-8, in which every line ends in LF. Making it a `String` would validate it again,
    /// and several times more slowly than the decoder has.
    text: Vec<u8>,
    /// How many lines have ended by the end of each block. A `u32` is enough, since no decoded file
    /// reaches 4 GiB.
    ended: Vec<u32>,
    /// The index and the offset of the line after the one that was found last, 32 bits each. When
    /// lines are read in order, this avoids the search.
    next: AtomicU64,
}

impl Lines {
    /// `text` is UTF-8, with lines that end in LF, CRLF or CR.
    pub fn new(mut text: Vec<u8>) -> Self {
        let mut from = 0;
        while let Some(distance) = memchr(b'\r', &text[from..]) {
            from += distance + 1;
            if text.get(from) != Some(&b'\n') {
                text[from - 1] = b'\n';
            }
        }
        Self::count(text)
    }

    fn count(mut text: Vec<u8>) -> Self {
        if text.last().is_some_and(|&last| last != b'\n') {
            text.reserve_exact(1);
            text.push(b'\n');
        }
        let mut total = 0;
        let running_total = |block| {
            total += memchr_iter(b'\n', block).count() as u32;
            total
        };
        let ended = text.chunks(BLOCK).map(running_total).collect();
        Self { text, ended, next: AtomicU64::new(0) }
    }

    pub fn len(&self) -> usize {
        self.ended.last().map_or(0, |&total| total as usize)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.text
    }

    /// The whole text, for the formats that are not read by the line.
    #[cfg(any(feature = "json", feature = "kvtml"))]
    pub fn text(&self) -> &str {
        str::from_utf8(&self.text).unwrap_or_default()
    }

    pub fn contains(&self, part: &str) -> bool {
        memchr::memmem::find(&self.text, part.as_bytes()).is_some()
    }

    /// A line without its ending. It is empty past the last line.
    pub fn get(&self, index: usize) -> &str {
        str::from_utf8(self.raw(index)).unwrap_or_default()
    }

    /// A line as bytes, for a quick look at every line of a large file.
    pub fn raw(&self, index: usize) -> &[u8] {
        if index >= self.len() {
            return &[];
        }
        let start = self.start_of(index);
        let length = memchr(b'\n', &self.text[start..]).unwrap_or(0);
        self.next.store((index as u64 + 1) << 32 | (start + length + 1) as u64, Relaxed);
        let line = &self.text[start..start + length];
        line.strip_suffix(b"\r").unwrap_or(line)
    }

    /// The number of characters in a line that has only Latin, Greek or Cyrillic letters, which
    /// no cleaning changes. It works on bytes, since decoding would take three times as long.
    pub fn plain_length(&self, index: usize) -> Option<usize> {
        let mut rest = self.raw(index);
        let mut length = 0;
        while !rest.is_empty() {
            rest = match rest {
                [b'a'..=b'z' | b'A'..=b'Z', rest @ ..] => rest,
                // The ligatures Æ, æ, Ĳ, ĳ, Œ and œ may become two letters.
                [0xc3, 0x86 | 0xa6, ..] | [0xc4, 0xb2 | 0xb3, ..] | [0xc5, 0x92 | 0x93, ..] => {
                    return None;
                }
                // From À to ſ, and from Greek to Cyrillic.
                [0xc3..=0xc5 | 0xce..=0xd1, _, rest @ ..] => rest,
                _ => return None,
            };
            length += 1;
        }
        Some(length)
    }

    /// The offset at which a line starts. For the index `len`, it is the end of the text.
    fn start_of(&self, index: usize) -> usize {
        let next = self.next.load(Relaxed);
        if next >> 32 == index as u64 {
            return next as u32 as usize;
        }
        let Some(previous) = index.checked_sub(1) else { return 0 };
        let block = self.ended.partition_point(|&ended| ended as usize <= previous);
        // Lines are short, so a plain search is quicker than a call of `memchr` for each.
        let bytes = self.text[block * BLOCK..].iter().enumerate();
        let mut endings = bytes.filter(|&(_, &byte)| byte == b'\n').map(|(at, _)| at);
        let ending = endings.nth(previous - self.ended_before(block));
        ending.map_or(self.text.len(), |at| block * BLOCK + at + 1)
    }

    fn ended_before(&self, block: usize) -> usize {
        self.ended[..block].last().map_or(0, |&ended| ended as usize)
    }

    /// The number of the line that holds a byte, from 1.
    #[cfg(any(feature = "json", feature = "kvtml"))]
    pub fn number_at(&self, offset: usize) -> usize {
        let block = offset / BLOCK;
        let in_block = memchr_iter(b'\n', &self.text[block * BLOCK..offset]).count();
        (self.ended_before(block) + in_block + 1).min(self.len())
    }

    /// Joins each run of lines into its first line, with CR between the parts. The other lines of
    /// the run become empty, so that line numbers stay right.
    pub fn joined(self, runs: &[Range<usize>]) -> Self {
        if runs.is_empty() {
            return self;
        }
        let mut text = Vec::with_capacity(self.text.len());
        let mut copied = 0;
        for run in runs {
            text.extend(&self.text[copied..self.start_of(run.start)]);
            let parts: Vec<&[u8]> = run.clone().map(|index| self.raw(index)).collect();
            text.extend(parts.join(&b'\r'));
            text.extend(run.clone().map(|_| b'\n'));
            copied = self.start_of(run.end);
        }
        text.extend(&self.text[copied..]);
        Self::count(text)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn any_line_is_found_in_any_order(text in "([aé]{0,700}\r?\n|\n{1,600}){0,6}b?") {
            let lines = Lines::new(text.clone().into());
            let expected: Vec<&str> = text.lines().collect();
            prop_assert_eq!(lines.len(), expected.len());
            for index in (0..expected.len()).chain((0..expected.len()).rev()) {
                prop_assert_eq!(lines.get(index), expected[index]);
            }
        }
    }
}
