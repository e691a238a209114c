//! The shuffled deck that every list deals from.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::{fmt, iter, mem};

use hangman_core::{Entry, SourceError};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::list::CheckedList;
use crate::{ListError, Problem};

/// Resuming deals every word again, so a bookmark further in than this would take too long.
const MAX_BOOKMARK: u64 = 10_000_000;

/// A card is the index of a record. It is checked when it is drawn, and thrown away if it is no
/// usable entry or repeats a word, so a list of millions is ready at once.
pub(crate) struct Deck {
    pub list: Arc<CheckedList>,
    /// `None` until the first deal, unless there is a seed.
    order: Option<Box<Order>>,
    /// The seed that the caller gave, if any.
    seed: Option<u64>,
}

/// A shuffle in progress. Its memory grows with the cards drawn, and not with the list.
#[derive(Clone)]
struct Order {
    seed: u64,
    /// Words dealt since the seed was set.
    count: u64,
    rng: Rng,
    /// The cards of this pass. In the first pass they are the list's own, and are not copied.
    pile: Option<Vec<u32>>,
    /// How many cards of this pass are left.
    undealt: u32,
    /// In the first pass: the places to which the shuffle has moved another card.
    moved: HashMap<u32, u32>,
    /// In the order dealt since the last reshuffle.
    dealt: Vec<u32>,
    /// Needed only before the first reshuffle, after which all cards are known to be good.
    dealt_words: HashSet<Box<str>>,
}

/// ChaCha8 by name, because rand's `StdRng` may give other values for a seed in any release.
struct Rng(ChaCha8Rng);

/// The generator itself is not `Clone`, as a precaution for those who make keys with it.
impl Clone for Rng {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

/// Without a seed, a clone gets an order of its own.
impl Clone for Deck {
    fn clone(&self) -> Self {
        Self {
            list: self.list.clone(),
            order: self.seed.and_then(|_| self.order.clone()),
            seed: self.seed,
        }
    }
}

impl Deck {
    pub fn new(list: CheckedList) -> Self {
        Self { list: list.into(), order: None, seed: None }
    }

    /// A new deck of other cards, with the same seed if this one has any.
    pub fn with_list(&self, list: CheckedList) -> Self {
        let mut deck = Self::new(list);
        if let Some(seed) = self.seed {
            deck.seed(seed);
        }
        deck
    }

    /// Starts the order of this seed from the top.
    pub fn seed(&mut self, seed: u64) {
        self.order = Some(Order::new(seed, &self.list).into());
        self.seed = Some(seed);
    }

    pub fn deal(&mut self) -> Result<Entry, SourceError> {
        // The standard library's source of randomness builds for every target.
        let at_random = || Order::new(RandomState::new().hash_one(()), &self.list).into();
        let card = self.order.get_or_insert_with(at_random).draw(&self.list);
        self.entry(card)
    }

    /// The entry of a day. Every day takes the next of one fixed order, which then starts again.
    pub fn of_day(&self, day: i64) -> Result<Entry, SourceError> {
        const DAILY_SEED: u64 = 20_260_101;
        let mut order = Order::new(DAILY_SEED, &self.list);
        // A day within the first pass needs no more cards than its own, however long the list.
        let needed = usize::try_from(day).map_or(usize::MAX, |day| day.saturating_add(1));
        let first_pass = iter::from_fn(|| order.draw(&self.list).filter(|_| order.pile.is_none()));
        let cards: Vec<u32> = first_pass.take(needed).collect();
        self.entry(day.checked_rem_euclid(cards.len() as i64).map(|nth| cards[nth as usize]))
    }

    fn entry(&self, card: Option<u32>) -> Result<Entry, SourceError> {
        let entry = card.and_then(|card| self.list.entry(card));
        entry.ok_or_else(|| ListError::from(Problem::Empty).into())
    }

    /// The seed and the number of words dealt.
    pub fn bookmark(&self) -> Option<String> {
        let order = self.order.as_ref().filter(|order| order.count <= MAX_BOOKMARK)?;
        Some(format!("{}/{}", order.seed, order.count))
    }

    pub fn resume(&mut self, bookmark: &str) -> Result<(), SourceError> {
        let numbers = || {
            let (seed, count) = bookmark.split_once('/')?;
            Some((seed.parse().ok()?, count.parse().ok()?))
        };
        let Some((seed, count @ ..=MAX_BOOKMARK)) = numbers() else {
            return Err(SourceError::new("the save's bookmark is no place in a word list"));
        };
        let mut order = Order::new(seed, &self.list);
        for _ in 0..count {
            order.draw(&self.list);
        }
        self.order = Some(order.into());
        Ok(())
    }
}

impl Order {
    fn new(seed: u64, list: &CheckedList) -> Self {
        Self {
            seed,
            count: 0,
            rng: Rng(ChaCha8Rng::seed_from_u64(seed)),
            pile: None,
            undealt: list.card_count(),
            moved: HashMap::new(),
            dealt: Vec::new(),
            dealt_words: HashSet::new(),
        }
    }

    /// The next good card. `None` only if the list has none.
    fn draw(&mut self, list: &CheckedList) -> Option<u32> {
        loop {
            let mut choices = self.undealt;
            if choices == 0 {
                self.undealt = self.dealt.len() as u32;
                self.pile = Some(mem::take(&mut self.dealt));
                self.dealt_words = HashSet::new();
                // The card dealt last lies at the end, and sits this draw out unless it is alone.
                choices = self.undealt.checked_sub(1)?.max(1);
            }
            let place = self.rng.0.random_range(0..choices);
            let card = self.take(place, list);
            let mut is_new = |entry: Entry| self.dealt_words.insert(list.key(&entry.word));
            if self.pile.is_some() || list.entry(card).is_some_and(&mut is_new) {
                self.dealt.push(card);
                self.count += 1;
                return Some(card);
            }
        }
    }

    /// One step of a Fisher-Yates shuffle: takes the card at a place, and puts the last one there.
    fn take(&mut self, place: u32, list: &CheckedList) -> u32 {
        self.undealt -= 1;
        if let Some(pile) = &mut self.pile {
            return pile.swap_remove(place as usize);
        }
        let last = self.moved.remove(&self.undealt).unwrap_or_else(|| list.card(self.undealt));
        if place == self.undealt {
            return last;
        }
        self.moved.insert(place, last).unwrap_or_else(|| list.card(place))
    }
}

/// Shows no word, since one of them is a secret.
impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deck").field("alphabet", self.list.alphabet()).finish_non_exhaustive()
    }
}
