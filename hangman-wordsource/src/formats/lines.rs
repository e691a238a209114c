//! Text, indexed by line.

use std::ops::Range;

/// Lines end in LF, CRLF or CR.
pub(super) struct Lines {
    /// Valid UTF-8.
    text: Vec<u8>,
    /// Where each line starts, and then the end. Decoded, the largest file is under 2 GiB.
    starts: Vec<u32>,
}

impl Lines {
    pub fn new(text: Vec<u8>) -> Self {
        let mut starts = vec![0];
        // Lines are so short that calling memchr for each takes twice as long as this.
        let (blocks, rest) = text.as_chunks::<64>();
        let mut last = [0; 64];
        last[..rest.len()].copy_from_slice(rest);
        for (nth, block) in blocks.iter().chain([&last]).enumerate() {
            let mut breaks = line_breaks(block);
            while breaks != 0 {
                let at = nth * 64 + breaks.trailing_zeros() as usize;
                if !text[at..].starts_with(b"\r\n") {
                    starts.push(at as u32 + 1);
                }
                breaks &= breaks - 1;
            }
        }
        if starts.last() != Some(&(text.len() as u32)) {
            starts.push(text.len() as u32);
        }
        Self { text, starts }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn bytes(&self) -> &[u8] {
        &self.text
    }

    /// A line with its ending, for a quick look at every line of a large file.
    pub fn raw(&self, index: usize) -> &[u8] {
        &self.text[self.starts[index] as usize..self.starts[index + 1] as usize]
    }

    /// A line without its ending. Past the last line, nothing.
    pub fn get(&self, index: usize) -> &str {
        if index < self.len() { self.span(index..index + 1) } else { "" }
    }

    /// Some lines as one text, without the last one's ending.
    pub fn span(&self, lines: Range<usize>) -> &str {
        let bytes = &self.text[self.starts[lines.start] as usize..self.starts[lines.end] as usize];
        str::from_utf8(bytes).unwrap_or_default().trim_end_matches(['\r', '\n'])
    }

    /// Makes the first of `lines` hold them all. The others become empty, so numbers stay right.
    pub fn join(&mut self, lines: Range<usize>) {
        let end = self.starts[lines.end];
        self.starts[lines.start + 1..lines.end].fill(end);
    }

    /// The number of the line that holds a byte, from 1.
    #[cfg(any(feature = "json", feature = "kvtml"))]
    pub fn number_at(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start as usize <= offset).min(self.len())
    }
}

/// One bit for each byte that is CR or LF, in a form that the compiler turns into vector code.
fn line_breaks(block: &[u8; 64]) -> u64 {
    let flags = block.map(|byte| u8::from(byte == b'\n' || byte == b'\r'));
    // The product gathers the lowest bit of eight bytes in its highest byte.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |bits, eight| bits << 8 | gather(eight))
}
