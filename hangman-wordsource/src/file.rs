//! Lists that are read from files.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use hangman_core::{Alphabet, Entry, SourceError, WordSource};

use crate::deck::Deck;
use crate::{Entries, Format, ListError, Options, Problem, Report, decode, formats, limits};

/// Deals at random from a word file, whose encoding, [`Format`] and alphabet are detected.
///
/// ```no_run
/// use hangman_core::Hangman;
/// use hangman_wordsource::FileList;
///
/// let mut list = FileList::open("week3.csv")?;
/// for skipped in list.report().skipped {
///     eprintln!("skipped {skipped}");
/// }
/// let game = Hangman::new(&mut list)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct FileList {
    deck: Deck,
    encoding: &'static str,
    encoding_is_guessed: bool,
    format: Format,
    notes: Vec<String>,
}

impl FileList {
    /// The largest file, in bytes.
    pub const MAX_BYTES: usize = limits::MAX_BYTES;
    /// The most characters in a clue or a category.
    pub const MAX_CLUE_LENGTH: usize = limits::MAX_CLUE_LENGTH;
    /// The most levels of JSON or XML inside each other.
    pub const MAX_NESTING: usize = limits::MAX_NESTING;
    /// A list of up to this many lines is checked whole when it is read. A larger one is judged
    /// from a sample, and an entry is checked when it is dealt.
    pub const CHECKED_LINES: usize = limits::CHECKED_LINES;

    /// Reads a file or a named pipe, and detects everything.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or has no entry that can be played.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::open_with(path, &Options::default())
    }

    /// Reads a file or a named pipe, and detects what `options` leave open.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or has no entry that can be played and passes the filter.
    pub fn open_with(path: impl AsRef<Path>, options: &Options) -> Result<Self, ListError> {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let list = read_file(path).and_then(|bytes| {
            let affixes =
                Some(path.with_extension("aff")).filter(|aff| extension == "dic" && aff.is_file());
            let affixes = affixes.and_then(|aff| read_file(&aff).ok()).unwrap_or_default();
            Self::load(bytes, &extension, &affixes, options)
        });
        list.map_err(|problem| ListError { path: Some(path.into()), problem })
    }

    /// Reads a list to its end.
    ///
    /// # Errors
    ///
    /// As [`open_with`](Self::open_with).
    pub fn from_reader(reader: impl Read, options: &Options) -> Result<Self, ListError> {
        Self::from_bytes(read(reader, 0)?, options)
    }

    /// Reads a list that is in memory.
    ///
    /// # Errors
    ///
    /// As [`open_with`](Self::open_with).
    pub fn from_bytes(bytes: impl Into<Vec<u8>>, options: &Options) -> Result<Self, ListError> {
        Ok(Self::load(bytes.into(), "", &[], options)?)
    }

    fn load(
        bytes: Vec<u8>,
        extension: &str,
        affixes: &[u8],
        options: &Options,
    ) -> Result<Self, Problem> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Problem::TooLarge);
        }
        let decoded = decode::decode(bytes, affixes, options)?;
        let file = formats::read(decoded.text, extension, options)?;
        Ok(Self {
            deck: Deck::new(file.records, options)?,
            encoding: decoded.encoding.name(),
            encoding_is_guessed: decoded.is_guessed,
            format: file.format,
            notes: file.notes,
        })
    }

    /// Makes the order of words repeatable.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.deck.seed(seed);
        self
    }

    /// The entries that can be dealt, in the file's order.
    pub fn entries(&self) -> Entries<'_> {
        self.deck.list.entries()
    }

    /// What was kept, and what was skipped and why. This checks every line, however many.
    pub fn report(&self) -> Report {
        self.entries().into_report()
    }

    /// Whether the list has more than [`Self::CHECKED_LINES`], so that a report may take a while.
    pub fn is_large(&self) -> bool {
        self.deck.list.len() > Self::CHECKED_LINES
    }

    /// The name of the encoding that the file was read in.
    pub fn encoding(&self) -> &str {
        self.encoding
    }

    /// Whether that is a legacy code page that nothing declared. If so, tell the user.
    pub fn encoding_is_guessed(&self) -> bool {
        self.encoding_is_guessed
    }

    /// The format that the file was read as.
    pub fn format(&self) -> Format {
        self.format
    }

    /// For people: what was made of the file's layout, such as which column holds what.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl WordSource for FileList {
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
        self.deck.deal()
    }

    fn alphabet(&self) -> Alphabet {
        self.deck.list.alphabet().clone()
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let file = File::open(path).map_err(Problem::Io)?;
    match usize::try_from(file.metadata().map_err(Problem::Io)?.len()) {
        Ok(size @ ..=FileList::MAX_BYTES) => read(file, size),
        _ => Err(Problem::TooLarge),
    }
}

/// Stops one byte past the limit, since a pipe may never end.
fn read(reader: impl Read, expected: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::with_capacity(expected);
    reader.take(FileList::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Problem::Io)?;
    Ok(bytes)
}
