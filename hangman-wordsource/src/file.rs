//! Lists that are read from files.

use std::io::Read;
use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;

use hangman_core::{Alphabet, Entry, SourceError, WordSource};

use crate::list::{CheckedList, Deck};
use crate::read::{self, Input, Parsed, Parts, disk};
use crate::{Entries, Filter, FixedList, ListError, Options, Part, Problem, Report, limits};

/// Deals at random from a word file, whose encoding, [`Format`](crate::Format) and alphabet are
/// detected. It is a [`FixedList`] that knows how it was read, and has that list's methods too.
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
#[derive(Debug, Clone)]
pub struct FileList {
    words: FixedList,
    parts: Arc<[Part]>,
    left_out: Arc<[ListError]>,
}

impl FileList {
    /// The most bytes in a file, and in all the files of a list together.
    pub const MAX_BYTES: usize = limits::MAX_BYTES;
    /// The most characters in a clue or a category.
    pub const MAX_CLUE_LENGTH: usize = limits::MAX_CLUE_LENGTH;
    /// A list of up to this many lines is checked whole when it is read. A larger one is judged
    /// from a sample, and an entry is checked when it is dealt.
    pub const CHECKED_LINES: usize = limits::CHECKED_LINES;

    /// Reads a file, a folder or a named pipe, and detects everything.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or has no entry that can be played.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::open_all([path], &Options::default())
    }

    /// Makes one list of files, and of the files in folders. Unless there is just one file,
    /// entries without a category get the name of theirs.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, or no entry can be played and passes the filter. A file in a folder
    /// that is no list is no error, but is [left out](Self::left_out).
    pub fn open_all(
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        options: &Options,
    ) -> Result<Self, ListError> {
        let paths: Vec<_> = paths.into_iter().collect();
        let paths: Vec<&Path> = paths.iter().map(AsRef::as_ref).collect();
        let unfiltered = Options { filter: Filter::default(), ..options.clone() };
        let is_list =
            |part: &Parsed| CheckedList::of(None, part.records.clone(), &unfiltered).map(drop);
        let (parts, left_out) = disk::read_all(&paths, options, is_list)?;
        Self::new(parts, left_out, options).map_err(|problem| match paths[..] {
            [only] => problem.at(only),
            _ => problem.into(),
        })
    }

    /// Reads a list to its end.
    ///
    /// # Errors
    ///
    /// As [`open_all`](Self::open_all).
    pub fn from_reader(reader: impl Read, options: &Options) -> Result<Self, ListError> {
        Self::from_bytes(disk::read_to_end(reader, 0, Self::MAX_BYTES, options)?, options)
    }

    /// Reads a list that is in memory.
    ///
    /// # Errors
    ///
    /// As [`open_all`](Self::open_all).
    pub fn from_bytes(bytes: impl Into<Vec<u8>>, options: &Options) -> Result<Self, ListError> {
        let bytes = bytes.into();
        if bytes.len() > Self::MAX_BYTES {
            return Err(Problem::TooLarge.into());
        }
        let parts = read::read(Input { bytes, ..Input::default() }, options)?;
        Ok(Self::new(parts, Vec::new(), options)?)
    }

    fn new(
        mut parsed: Vec<Parsed>,
        mut left_out: Vec<ListError>,
        options: &Options,
    ) -> Result<Self, Problem> {
        for Parsed { part, left_out: reason, .. } in &parsed {
            if let Some(reason) = reason {
                let name = part.name.clone().unwrap_or_default();
                left_out.push(Problem::Sheet { name, reason: reason.clone() }.into());
            }
        }
        parsed.retain(|one| one.left_out.is_none());
        let parts = parsed.iter().map(|parsed| parsed.part.clone()).collect();
        let records = Parts::new(parsed, options);
        let list = CheckedList::of(records.language(), Arc::new(records), options)?;
        Ok(Self { words: FixedList(Deck::new(list)), parts, left_out: left_out.into() })
    }

    /// Starts from the top, in an order that is the same for every run with this seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { words: self.words.with_seed(seed), ..self }
    }

    /// These words with [another filter](FixedList::filtered). The file is not read again.
    ///
    /// # Errors
    ///
    /// If no entry passes.
    pub fn filtered(&self, filter: &Filter) -> Result<Self, ListError> {
        let words = self.words.filtered(filter)?;
        Ok(Self { words, parts: self.parts.clone(), left_out: self.left_out.clone() })
    }

    /// A report that takes no time: on the whole of a small list, and on about a hundred lines
    /// from all over a [large](Self::is_large) one.
    pub fn sample_report(&self) -> Report {
        let list = &self.words.0.list;
        Entries::new(list, list.step_for(limits::REPORTED_ENTRIES)).into_report()
    }

    /// Whether the list has more than [`Self::CHECKED_LINES`], so that a report may take a while.
    pub fn is_large(&self) -> bool {
        self.words.0.list.is_large()
    }

    /// How each file or worksheet was read. There is at least one.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The files in folders and the worksheets that are not played, and why.
    pub fn left_out(&self) -> &[ListError] {
        &self.left_out
    }
}

impl Deref for FileList {
    type Target = FixedList;

    fn deref(&self) -> &FixedList {
        &self.words
    }
}

impl WordSource for FileList {
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
        self.words.choose_secret_word()
    }

    fn alphabet(&self) -> Alphabet {
        self.words.alphabet()
    }

    fn bookmark(&self) -> Option<String> {
        self.words.bookmark()
    }

    fn resume(&mut self, bookmark: &str) -> Result<(), SourceError> {
        self.words.resume(bookmark)
    }
}

/// The words without what is known about their files, so that one type serves for any list.
impl From<FileList> for FixedList {
    fn from(list: FileList) -> Self {
        list.words
    }
}
