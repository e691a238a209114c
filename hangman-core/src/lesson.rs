//! Working through a list until every word is won.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use crate::grade::Grade;
use crate::{Alphabet, Entry, Hangman, Rules, SourceError, WordSource};

/// A [`WordSource`] that gives its words in order. A missed word comes back after the others,
/// until all are won. A [`Session`](crate::Session) tells it how each round went. To keep a
/// lesson across restarts and edits of its list, use `history::Course`.
///
/// ```
/// use hangman_core::{Alphabet, Lesson, Rules, Session};
///
/// let lesson = Lesson::new(["uno", "dos"], Alphabet::default());
/// let mut session = Session::of_lesson(lesson, Rules::default())?.showing_clues();
/// for answer in ["dos", "dos", "uno"] {
///     session.guess(answer)?;
///     if !session.is_finished() {
///         session.next_round()?;
///     }
/// }
/// assert_eq!(session.source().to_practise().collect::<Vec<_>>(), [&"uno".into()]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Lesson {
    alphabet: Alphabet,
    entries: Arc<[Entry]>,
    /// One for each entry.
    standings: Vec<WordState>,
    /// The position of each entry, by the [`key`] of its word.
    positions: Arc<HashMap<String, usize>>,
    /// The number of the word that was dealt or recorded last, or 0.
    number: usize,
    /// How many of `standings` are won. A long history asks for it after every round.
    done: usize,
}

/// How a word stands.
#[derive(Clone, Copy, PartialEq)]
enum WordState {
    Unplayed,
    Missed,
    /// Won at the first go, with no hint and at most one miss.
    Known,
    /// Won at the first go in any other way.
    Shaky,
    WonLater,
}

use WordState::*;

impl WordState {
    fn is_won(self) -> bool {
        matches!(self, Known | Shaky | WonLater)
    }

    /// The character that stands for it in a bookmark.
    fn mark(self) -> char {
        match self {
            Unplayed => '.',
            Missed => 'm',
            Known | Shaky => 'w',
            WonLater => 'p',
        }
    }
}

impl Lesson {
    /// A lesson of these words or [`Entry`]s, each once. A word that
    /// [cannot be played](Rules::check_word) in the alphabet is left out.
    pub fn new(entries: impl IntoIterator<Item = impl Into<Entry>>, alphabet: Alphabet) -> Self {
        let mut positions = HashMap::new();
        let mut distinct = Vec::new();
        let rules = Rules::new(alphabet.clone());
        let is_playable = |entry: &Entry| rules.check_word(&entry.word).is_ok();
        for entry in entries.into_iter().map(Into::into).filter(is_playable) {
            positions.entry(key(&entry.word, &alphabet)).or_insert_with(|| {
                distinct.push(entry);
                distinct.len() - 1
            });
        }
        let standings = vec![Unplayed; distinct.len()];
        Self {
            alphabet,
            entries: distinct.into(),
            standings,
            positions: positions.into(),
            number: 0,
            done: 0,
        }
    }

    pub(crate) fn position_of(&self, word: &str) -> Option<usize> {
        self.positions.get(&key(word, &self.alphabet)).copied()
    }

    #[cfg(feature = "history")]
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    #[cfg(feature = "history")]
    pub(crate) fn entry_for(&self, word: &str) -> Option<&Entry> {
        self.position_of(word).map(|position| &self.entries[position])
    }

    pub(crate) fn record_at(&mut self, position: usize, grade: Grade) {
        self.standings[position] = match (self.standings[position], grade) {
            (Known | Shaky | WonLater, _) => return,
            (_, Grade::Missed) => Missed,
            (Unplayed, Grade::Known) => Known,
            (Unplayed, Grade::Shaky) => Shaky,
            (Missed, _) => WonLater,
        };
        self.number = position + 1;
        self.done += usize::from(grade != Grade::Missed);
    }

    /// Continues with the word at this position, unless it is won.
    #[cfg(feature = "history")]
    pub(crate) fn go_on_at(&mut self, position: usize) {
        self.number = position;
    }

    /// Forgets every round.
    #[cfg(feature = "history")]
    pub(crate) fn restart(&mut self) {
        self.standings.fill(Unplayed);
        self.number = 0;
        self.done = 0;
    }

    /// How many words are won.
    pub fn done(&self) -> usize {
        self.done
    }

    /// How many words there are.
    pub fn total(&self) -> usize {
        self.entries.len()
    }

    /// Whether every word is won. The lesson then has no word to give.
    pub fn is_finished(&self) -> bool {
        self.done == self.total()
    }

    /// The word that was dealt last. It is the secret of the round that is being played.
    pub fn current(&self) -> Option<&Entry> {
        self.entries.get(self.number.checked_sub(1)?)
    }

    /// How many words were won at the first go, with no hint and at most one miss.
    pub fn known_at_once(&self) -> usize {
        self.entries_that_are(&[Known]).count()
    }

    /// The words that were won at the first go, but with a hint or several misses. A bookmark does
    /// not keep that.
    pub fn shaky(&self) -> impl Iterator<Item = &Entry> {
        self.entries_that_are(&[Shaky])
    }

    /// The words that were missed, won since or not.
    pub fn to_practise(&self) -> impl Iterator<Item = &Entry> {
        self.entries_that_are(&[Missed, WonLater])
    }

    /// The FNV-1a hash of the words in their order. A bookmark is valid for exactly these.
    fn fingerprint(&self) -> String {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        let mut hash = OFFSET_BASIS;
        for entry in self.entries.iter() {
            for byte in key(&entry.word, &self.alphabet).bytes().chain([b'\n']) {
                hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
            }
        }
        format!("{hash:016x}")
    }

    fn entries_that_are(&self, wanted: &'static [WordState]) -> impl Iterator<Item = &Entry> {
        let entries = self.entries.iter().zip(&self.standings);
        entries.filter(|(_, standing)| wanted.contains(standing)).map(|(entry, _)| entry)
    }
}

/// What two spellings of one word have in common: its normal form, in lower case.
fn key(word: &str, alphabet: &Alphabet) -> String {
    alphabet.fold_case(&alphabet.normalize(word))
}

impl WordSource for Lesson {
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
        let mut in_turn = (self.number..self.total()).chain(0..self.number);
        let next = in_turn.find(|&position| !self.standings[position].is_won());
        let position = next.ok_or_else(|| SourceError::new("the lesson is finished"))?;
        self.number = position + 1;
        Ok(self.entries[position].clone())
    }

    fn alphabet(&self) -> Alphabet {
        self.alphabet.clone()
    }

    fn round_ended(&mut self, round: &Hangman) {
        let Some(played) = self.position_of(round.secret_word().unwrap_or_default()) else {
            return;
        };
        // An evil host may have changed to a word that is won already. The round then counts for
        // the word that was dealt, or the lesson would never end.
        let is_changed = self.standings[played].is_won() && self.number > 0;
        let position = if is_changed { self.number - 1 } else { played };
        let (misses, reveals) = round.misses_and_reveals();
        self.record_at(position, Grade::of(round.has_won(), misses, reveals));
    }

    /// The current word's number, a character for each word, and a hash of the words: `3:wm..#9f…`.
    fn bookmark(&self) -> Option<String> {
        let standings: String = self.standings.iter().map(|standing| standing.mark()).collect();
        Some(format!("{}:{standings}#{}", self.number, self.fingerprint()))
    }

    /// A bookmark for other words changes nothing.
    fn resume(&mut self, bookmark: &str) -> Result<(), SourceError> {
        let bookmark = match bookmark.split_once('#') {
            Some((_, fingerprint)) if fingerprint != self.fingerprint() => return Ok(()),
            Some((place, _)) => place,
            None => bookmark,
        };
        let parse = || {
            let (number, standings) = bookmark.split_once(':')?;
            let standing = |mark| {
                [Unplayed, Missed, Known, WonLater].into_iter().find(|state| state.mark() == mark)
            };
            let standings: Vec<WordState> =
                standings.chars().map(standing).collect::<Option<_>>()?;
            Some((number.parse().ok().filter(|&number| number <= standings.len())?, standings))
        };
        let (number, standings) = parse()
            .ok_or_else(|| SourceError::new("the save's bookmark is no place in a lesson"))?;
        if standings.len() == self.total() {
            self.done = standings.iter().filter(|standing| standing.is_won()).count();
            self.number = number;
            self.standings = standings;
        }
        Ok(())
    }
}

/// Shows no word, since one of them is a secret.
impl fmt::Debug for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lesson")
            .field("done", &self.done)
            .field("total", &self.total())
            .finish_non_exhaustive()
    }
}
