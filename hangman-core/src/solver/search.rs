//! Looking ahead for the letter that loses the fewest words.
//!
//! A letter splits the fitting words by where it occurs; those without it cost a try. The search
//! follows the `width` most common letters at every move, and widens while its budget lasts.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::group::{Group, members};
use super::letter_set::{LetterSet, contains, set_of};
use crate::Alphabet;
use crate::alphabet::Letter;

/// The work allowed for one move, in words looked at. Counting work and not time keeps the answer
/// the same on every machine.
const BUDGET: usize = 3_000_000;

/// `None` if the words hold none of the `untried` letters, whose order breaks ties.
pub(super) fn best_letter(
    group: &Group,
    words: &[usize],
    untried: &[Letter],
    tries: usize,
) -> Option<Letter> {
    let mut search = Search { group, untried, width: 0, budget: BUDGET, known: HashMap::new() };
    let open = set_of(untried.iter().copied());
    let ranked = search.ranked(words, open);
    let (mut best, holders) = *ranked.first()?;
    if holders == words.len() {
        return Some(best);
    }
    let mut fewest = usize::MAX;
    for width in 1..=ranked.len() {
        search.width = width;
        search.known.clear();
        for &(letter, _) in &ranked[..width] {
            match search.lost_after(letter, words, open, tries, fewest) {
                None => return Some(best),
                Some(0) => return Some(letter),
                Some(lost) if lost < fewest => (best, fewest) = (letter, lost),
                Some(_) => {}
            }
        }
    }
    Some(best)
}

/// The `untried` letters that have a count, and that count, the highest first.
pub(super) fn rank(untried: &[Letter], counts: &[usize]) -> Vec<(Letter, usize)> {
    let mut ranked = Vec::with_capacity(untried.len());
    let counted = untried.iter().map(|&letter| (letter, counts[usize::from(letter)]));
    ranked.extend(counted.filter(|&(_, count)| count > 0));
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    ranked
}

/// Its methods give `None` once the budget is spent. They stop counting at `limit`, since the
/// caller already has a way to lose no more than that.
struct Search<'a> {
    group: &'a Group,
    untried: &'a [Letter],
    width: usize,
    budget: usize,
    /// What is lost from positions met before: the same letters in another order lead to them.
    known: HashMap<Position, Lost>,
}

/// One of the words, the open letters and the tries left: together they fix the other words.
type Position = (usize, LetterSet, usize);

#[derive(Clone, Copy)]
enum Lost {
    Exactly(usize),
    AtLeast(usize),
}

impl Search<'_> {
    /// The `open` letters that `words` hold, and how many hold each, the most first.
    fn ranked(&self, words: &[usize], open: LetterSet) -> Vec<(Letter, usize)> {
        let mut counts = [0; Alphabet::MAX_LETTERS];
        for &id in words {
            members(self.group.sets[id] & open).for_each(|letter| counts[letter] += 1);
        }
        rank(self.untried, &counts)
    }

    fn spend(&mut self, words: &[usize]) -> Option<()> {
        // A position costs about as much as this many words, however few it has.
        const OVERHEAD: usize = 8;
        self.budget = self.budget.checked_sub(words.len() + OVERHEAD)?;
        Some(())
    }

    /// How many of `words` the best play loses.
    fn lost(
        &mut self,
        words: &[usize],
        open: LetterSet,
        tries: usize,
        limit: usize,
    ) -> Option<usize> {
        if tries == 0 {
            return Some(words.len());
        }
        // Every miss rules out a word, so these cannot use up the tries.
        if words.len() <= tries {
            return Some(0);
        }
        let position = (words[0], open, tries);
        match self.known.get(&position) {
            Some(&Lost::Exactly(lost)) => return Some(lost),
            Some(&Lost::AtLeast(lost)) if lost >= limit => return Some(lost),
            _ => {}
        }
        self.spend(words)?;
        let ranked = self.ranked(words, open);
        let width = match ranked.first() {
            None => return Some(0),
            // A letter that cannot miss is as good as any.
            Some(&(_, holders)) if holders == words.len() => 1,
            Some(_) => self.width,
        };
        let mut fewest = limit;
        for &(letter, _) in ranked.iter().take(width) {
            fewest = fewest.min(self.lost_after(letter, words, open, tries, fewest)?);
            if fewest == 0 {
                break;
            }
        }
        let lost = if fewest < limit { Lost::Exactly(fewest) } else { Lost::AtLeast(limit) };
        self.known.insert(position, lost);
        Some(fewest)
    }

    /// How many of `words` are lost by trying `letter`, and the best play after it.
    fn lost_after(
        &mut self,
        letter: Letter,
        words: &[usize],
        open: LetterSet,
        tries: usize,
        limit: usize,
    ) -> Option<usize> {
        self.spend(words)?;
        let open = open & !set_of([letter]);
        let (mut hits, misses): (Vec<usize>, Vec<usize>) =
            words.iter().partition(|&&id| contains(self.group.sets[id], letter));
        // Most is lost after a miss, so that is the quickest way to the limit.
        let mut lost = self.lost(&misses, open, tries - 1, limit)?;
        if lost >= limit {
            return Some(lost);
        }
        let group = self.group;
        let places = |&id: &usize| places_of(letter, group.letters(id));
        hits.sort_by_cached_key(places);
        for alike in hits.chunk_by(|a, b| places(a) == places(b)) {
            lost += self.lost(alike, open, tries, limit - lost)?;
            if lost >= limit {
                break;
            }
        }
        Some(lost)
    }
}

/// One bit a place. Beyond 64 letters places share bits, which only blurs the estimate.
fn places_of(letter: Letter, word: &[Letter]) -> u64 {
    word.iter().fold(0, |places, &other| places.rotate_left(1) ^ u64::from(other == letter))
}
