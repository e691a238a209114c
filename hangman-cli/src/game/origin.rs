//! Telling word files of one name apart, such as `french/week1.csv` and `german/week1.csv`, in a
//! history that holds no paths.

use std::collections::{BTreeMap, HashSet};
use std::hash::Hasher;
use std::path::PathBuf;

use fnv::FnvHasher;
use hangman_core::Entry;
use hangman_core::history::Round;

/// A file that has been moved is recognised by this many of the words that were played last.
const RECENT_WORDS: usize = 10;

/// Where the word of a round came from. A record has it as `PLACE/ENTRY/FILE/FILE...`.
#[derive(Clone)]
pub struct Origin {
    /// A hash of the files' whole paths.
    place: String,
    /// A hash of the word and its clue. It is empty until the round is over.
    entry: String,
    /// The names of the files.
    pub files: Vec<String>,
}

impl Origin {
    /// The paths must be whole, and sorted.
    pub fn of_files(paths: &[PathBuf], files: Vec<String>) -> Self {
        let place = hash(paths.iter().map(|path| path.as_os_str().as_encoded_bytes()));
        Self { place, entry: String::new(), files }
    }

    pub fn of_round(round: &Round) -> Option<Self> {
        let mut parts = round.origin.as_ref()?.split('/').map(String::from);
        Some(Self { place: parts.next()?, entry: parts.next()?, files: parts.collect() })
    }

    pub fn written_for(&self, entry: Option<&Entry>) -> String {
        let entry = entry.map(hash_of_entry).unwrap_or_default();
        format!("{}/{entry}/{}", self.place, self.files.join("/"))
    }

    /// The name under which earlier rounds have these files, given the rounds on all files that are
    /// called alike. It is the list that was last played from this place, or else one whose recent
    /// words are here, since it has been moved.
    pub fn name_among(
        &self,
        rounds: &[Round],
        entries: impl Iterator<Item = Entry>,
    ) -> Option<String> {
        let mut lists: BTreeMap<&String, Vec<&Round>> = BTreeMap::new();
        for round in rounds.iter().rev() {
            lists.entry(&round.list).or_default().push(round);
        }
        let is_here =
            |last: &Round| Self::of_round(last).is_some_and(|origin| origin.place == self.place);
        if let Some((&name, _)) = lists.iter().find(|(_, latest_first)| is_here(latest_first[0])) {
            return Some(name.clone());
        }
        if lists.is_empty() {
            return None;
        }
        let listed: HashSet<String> =
            entries.flat_map(|entry| [hash_of_entry(&entry), entry.word]).collect();
        let is_listed = |round: &Round| match Self::of_round(round) {
            Some(origin) if !origin.entry.is_empty() => listed.contains(&origin.entry),
            _ => listed.contains(&round.word),
        };
        let was_moved = |latest_first: &[&Round]| {
            let mut seen = HashSet::new();
            let recent = latest_first.iter().filter(|round| seen.insert(&round.word));
            let found: Vec<bool> =
                recent.take(RECENT_WORDS).map(|round| is_listed(round)).collect();
            2 * found.iter().filter(|&&is_found| is_found).count() > found.len()
        };
        lists.iter().find(|(_, rounds)| was_moved(rounds)).map(|(&name, _)| name.clone())
    }
}

/// A hash of the word and the clue, which does not depend on which of them is played.
fn hash_of_entry(entry: &Entry) -> String {
    let mut sides = [entry.written(), entry.clue.as_deref().unwrap_or_default()];
    sides.sort_unstable();
    hash(sides.map(str::as_bytes))
}

fn hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = FnvHasher::default();
    for part in parts {
        hasher.write(part);
        hasher.write(b"\n");
    }
    format!("{:08x}", hasher.finish() as u32)
}
