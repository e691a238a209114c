//! A pupil's rounds as they are kept in `cmi.suspend_data`, which has little room.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use hangman_core::history::{Date, Round, Time, Work};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Tree};

use super::{Json, Value, checksum};

/// The most words for which a platform has room, however long they are and however often they are
/// missed.
pub const MAX_PACKAGE_WORDS: usize = 100;
/// The characters that `cmi.suspend_data` holds.
const MAX_LENGTH: usize = 4096;
/// What the package knows or works out anew, and so need not be kept.
const DROPPED_FIELDS: [&str; 3] = ["list", "lesson", "removed"];

/// One attempt of a pupil at a package. A teacher who deletes it on the platform gives her another.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    /// Random. It is empty if an earlier version of the page has begun the attempt.
    pub id: String,
    /// Whether a finished mark has been sent.
    pub was_finished: bool,
    /// The revision of the homework that the last mark was on.
    pub marked_revision: Option<u32>,
}

/// The text on the platform is damaged, or from a later version of the page.
pub struct UnreadableState;

/// The rounds, column by column, since like values pack well side by side.
#[derive(Clone, Default, Serialize, Deserialize)]
struct SuspendData {
    homework: String,
    #[serde(default)]
    attempt: Attempt,
    /// A checksum of each word that was played.
    words: Vec<u32>,
    /// Each combination of a round's other fields, with only the offset of its time.
    kinds: Vec<Map<String, Tree>>,
    /// For each round: its word and its kind, and its local time and its `order`, each as the step
    /// from the round before.
    word: Vec<usize>,
    kind: Vec<usize>,
    seconds: Vec<i64>,
    order: Vec<Option<i64>>,
}

impl Json for SuspendData {
    const VERSION: u32 = 2;
    const IS_PACKED: bool = true;
}

/// The attempt at this homework that a platform holds, if it holds one, with its rounds.
pub fn read_state(
    text: &str,
    homework: &Work,
) -> Result<Option<(Attempt, Vec<Round>)>, UnreadableState> {
    let held = match SuspendData::read(text) {
        _ if text.is_empty() => return Ok(None),
        Some(state) if state.homework != homework.homework => return Ok(None),
        Some(state) => state.rounds(homework).map(|rounds| (state.attempt, rounds)),
        // Version 1 is work as it is handed in.
        None => Work::read(text).map(|work| (Attempt::default(), work.rounds)),
    };
    held.map(Some).ok_or(UnreadableState)
}

/// What the mark needs is always kept. The misspellings give way first, and then the oldest rounds.
pub fn write_state(attempt: &Attempt, work: &Work) -> Option<String> {
    let written = |work: &Work| {
        Some(SuspendData::of(attempt, work)?.write()).filter(|text| text.len() <= MAX_LENGTH)
    };
    let (mut kept, mut latest) = (work.clone(), work.rounds.len());
    kept.shrink(latest);
    if let Some(text) = written(&kept) {
        return Some(text);
    }
    // The last answer stays, since the test reopens on it.
    kept.rounds.iter_mut().rev().skip(1).for_each(|round| round.answer = None);
    loop {
        kept.shrink(latest);
        if let Some(text) = written(&kept) {
            return Some(text);
        }
        latest = latest.checked_sub(1)? * 2 / 3;
    }
}

impl SuspendData {
    fn of(attempt: &Attempt, work: &Work) -> Option<Self> {
        let mut state =
            Self { homework: work.homework.clone(), attempt: attempt.clone(), ..Self::default() };
        let (mut last_seconds, mut last_order) = (0, 0);
        for round in &work.rounds {
            let mut fields: Map<String, Tree> = serde_json::from_str(&round.to_line()).ok()?;
            let (local, offset) = round.time.split_at_checked("2026-12-25T09:30:00".len())?;
            let seconds = format!("{local}+00:00").parse::<Time>().ok()?.timestamp();
            let order = fields.remove("order").and_then(|order| order.as_i64());
            fields.retain(|name, _| name != "word" && !DROPPED_FIELDS.contains(&name.as_str()));
            fields.insert("time".into(), offset.into());

            state.word.push(index_in(&mut state.words, checksum(&round.word_key())));
            state.kind.push(index_in(&mut state.kinds, fields));
            state.seconds.push(seconds - mem::replace(&mut last_seconds, seconds));
            state
                .order
                .push(order.map(|order| order.wrapping_sub(mem::replace(&mut last_order, order))));
        }
        Some(state)
    }

    /// The rounds, except those on words that a correction has taken out.
    fn rounds(&self, homework: &Work) -> Option<Vec<Round>> {
        let checksums = homework.word_keys().into_iter().map(|key| checksum(&key));
        let words: HashMap<u32, &String> = checksums.zip(&homework.words).collect();
        let (mut rounds, mut seconds, mut order) = (Vec::new(), 0_i64, 0_i64);
        for (index, &word) in self.word.iter().enumerate() {
            let mut fields = self.kinds.get(*self.kind.get(index)?)?.clone();
            seconds = seconds.checked_add(*self.seconds.get(index)?)?;
            if let Some(step) = *self.order.get(index)? {
                order = order.wrapping_add(step);
                fields.insert("order".into(), order.into());
            }
            let Some(&word) = words.get(self.words.get(word)?) else { continue };
            let since_1970 = Duration::from_secs(seconds.unsigned_abs());
            let local = Date::constant(1970, 1, 1).at(0, 0, 0, 0).saturating_add(since_1970);
            let time = format!("{local}{}", fields.get("time")?.as_str()?);
            for (name, text) in [("time", time), ("word", word.clone()), ("list", String::new())] {
                fields.insert(name.into(), text.into());
            }
            rounds.push(Round::from_line(&Tree::Object(fields).to_string())?);
        }
        Some(rounds)
    }
}

/// The index of a value, which is added if it is new.
fn index_in<T: PartialEq>(all: &mut Vec<T>, value: T) -> usize {
    all.iter().position(|known| *known == value).unwrap_or_else(|| {
        all.push(value);
        all.len() - 1
    })
}
