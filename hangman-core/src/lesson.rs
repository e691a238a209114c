//! Working through a list until every word is won.

use std::collections::HashMap;
use std::fmt;

use crate::{Alphabet, Entry, Hangman, Rules, SourceError, WordSource};

/// A [`WordSource`] that gives its words in order. A missed word comes back after the others,
/// until all are won. A [`Session`](crate::Session) tells it how each round went.
///
/// ```
/// use hangman_core::{Alphabet, Lesson, Session};
///
/// let lesson = Lesson::new(["uno", "dos"], Alphabet::default());
/// let mut session = Session::new(lesson)?.showing_clues();
/// for answer in ["dos", "dos", "uno"] {
///     session.guess(answer)?;
///     if !session.source().is_finished() {
///         session.next_round()?;
///     }
/// }
/// assert_eq!(Vec::from_iter(session.source().to_practise()), [&"uno".into()]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Lesson {
    alphabet: Alphabet,
    entries: Vec<Entry>,
    /// One for each entry.
    standings: Vec<Standing>,
    /// The position of each entry, by the [`key`] of its word.
    positions: HashMap<String, usize>,
    /// The number of the word that was dealt or recorded last, or 0.
    number: usize,
    /// How many of `standings` are won. A long history asks for it after every round.
    done: usize,
}

/// How a word stands. The discriminant is the character that stands for it in a bookmark.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Standing {
    Unplayed = b'.',
    Missed = b'm',
    WonAtOnce = b'w',
    WonLater = b'p',
}

use Standing::*;

impl Standing {
    fn is_won(self) -> bool {
        matches!(self, WonAtOnce | WonLater)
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
        Self { alphabet, entries: distinct, standings, positions, number: 0, done: 0 }
    }

    /// Takes note of a round, such as one from an earlier day. The lesson goes on after that word.
    /// A word that it does not have, or that is won already, changes nothing.
    pub fn record(&mut self, word: &str, is_won: bool) {
        if let Some(position) = self.position_of(word) {
            self.record_at(position, is_won);
        }
    }

    pub(crate) fn position_of(&self, word: &str) -> Option<usize> {
        self.positions.get(&key(word, &self.alphabet)).copied()
    }

    fn record_at(&mut self, position: usize, is_won: bool) {
        self.standings[position] = match (self.standings[position], is_won) {
            (WonAtOnce | WonLater, _) => return,
            (Unplayed, true) => WonAtOnce,
            (Missed, true) => WonLater,
            (_, false) => Missed,
        };
        self.number = position + 1;
        self.done += usize::from(is_won);
    }

    /// Forgets every round.
    pub fn restart(&mut self) {
        self.standings.fill(Unplayed);
        (self.number, self.done) = (0, 0);
    }

    /// The current word's place in the lesson, from 1. It is 0 before the first.
    pub fn number(&self) -> usize {
        self.number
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

    /// How many words were won at the first go.
    pub fn won_at_once(&self) -> usize {
        self.standings.iter().filter(|&&standing| standing == WonAtOnce).count()
    }

    /// The words that were missed, won since or not.
    pub fn to_practise(&self) -> impl Iterator<Item = &Entry> {
        let entries = self.entries.iter().zip(&self.standings);
        entries
            .filter(|(_, standing)| matches!(standing, Missed | WonLater))
            .map(|(entry, _)| entry)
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
        let position = next.ok_or_else(|| SourceError::out_of_words("the lesson is finished"))?;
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
        self.record_at(if is_changed { self.number - 1 } else { played }, round.has_won());
    }

    /// The FNV-1a hash of the words in their order.
    fn fingerprint(&self) -> Option<String> {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        let mut hash = OFFSET_BASIS;
        for entry in &self.entries {
            for byte in key(&entry.word, &self.alphabet).bytes().chain([b'\n']) {
                hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
            }
        }
        Some(format!("{hash:016x}"))
    }

    /// The current word's number, and a character for each word: `3:wm..`.
    fn bookmark(&self) -> Option<String> {
        let standings: String =
            self.standings.iter().map(|&standing| char::from(standing as u8)).collect();
        Some(format!("{}:{standings}", self.number))
    }

    /// A bookmark for another number of words changes nothing.
    fn resume(&mut self, bookmark: &str) -> Result<(), SourceError> {
        let parse = || {
            let (number, standings) = bookmark.split_once(':')?;
            let standing = |byte| {
                [Unplayed, Missed, WonAtOnce, WonLater].into_iter().find(|&own| own as u8 == byte)
            };
            let standings: Vec<Standing> =
                standings.bytes().map(standing).collect::<Option<_>>()?;
            Some((number.parse().ok().filter(|&number| number <= standings.len())?, standings))
        };
        let (number, standings) = parse()
            .ok_or_else(|| SourceError::new("the save's bookmark is no place in a lesson"))?;
        if standings.len() == self.total() {
            self.done = standings.iter().filter(|standing| standing.is_won()).count();
            (self.number, self.standings) = (number, standings);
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
