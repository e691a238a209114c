//! Looking ahead for the letter that loses the fewest words.
//!
//! A letter splits the fitting words by where it occurs; those without it cost a try. The search
//! follows the `width` most common letters at every move, and widens while its budget lasts.

use std::collections::HashMap;

use super::group::Group;
use super::pattern::{LetterSet, contains, set_of};
use crate::alphabet::Letter;

/// The work allowed for one move, in words looked at. Counting work and not time keeps the answer
/// the same on every machine.
const BUDGET: usize = 3_000_000;

/// The budget of a host, which takes longer over each word. One call of `can_force` may use at most
/// half of what is left.
const HOST_BUDGET: usize = 1_500_000;

/// What a search found.
pub(super) struct Best {
    pub letter: Letter,
    /// How many words it loses. `None` if the budget did not reach that far.
    pub lost: Option<usize>,
    pub is_exact: bool,
}

/// A branch-and-bound search. Its methods give `None` once the budget is spent. They stop counting
/// lost words at `limit`, since the caller already has a way to lose no more than that.
pub(super) struct Search<'a> {
    group: &'a Group,
    untried: &'a [Letter],
    /// Whether a hit shows case and accents as well as places. A host must reckon with that, and
    /// with a player who takes any of several equally common letters.
    is_for_host: bool,
    width: usize,
    budget: usize,
    /// The words lost from positions met before. Letters tried in another order often lead to one.
    memo: HashMap<MemoKey, Lost>,
}

/// The memo key: any one candidate, the untried letters and the tries left identify a position.
type MemoKey = (usize, LetterSet, usize);

#[derive(Clone, Copy)]
enum Lost {
    Exactly(usize),
    AtLeast(usize),
}

impl<'a> Search<'a> {
    /// The order of `untried` breaks ties.
    pub fn for_guesser(group: &'a Group, untried: &'a [Letter]) -> Self {
        Self { group, untried, is_for_host: false, width: 0, budget: BUDGET, memo: HashMap::new() }
    }

    pub fn for_host(group: &'a Group, untried: &'a [Letter]) -> Self {
        Self { is_for_host: true, budget: HOST_BUDGET, ..Self::for_guesser(group, untried) }
    }

    /// `None` if the words hold none of the untried letters.
    pub fn best(mut self, words: &[usize], tries: usize) -> Option<Best> {
        let open = set_of(self.untried.iter().copied());
        let ranked = self.group.ranked(words, self.untried, open);
        let mut best = Best { letter: ranked.first()?.0, lost: None, is_exact: false };
        for width in 1..=ranked.len() {
            self.set_width(width);
            for &(letter, _) in &ranked[..self.letters_to_follow(&ranked, words)] {
                let fewest = best.lost.unwrap_or(usize::MAX);
                match self.lost_after(letter, words, open, tries, fewest) {
                    None => return Some(best),
                    Some(0) => return Some(Best { letter, lost: Some(0), is_exact: true }),
                    Some(lost) if lost < fewest => (best.letter, best.lost) = (letter, Some(lost)),
                    Some(_) => {}
                }
            }
        }
        Some(Best { is_exact: true, ..best })
    }

    /// Whether a host is sure to get this many `misses` from a player who chooses among the
    /// `width` most common letters. That is so if every such player loses at least one word.
    pub fn can_force(
        &mut self,
        words: &[usize],
        open: LetterSet,
        misses: usize,
        width: usize,
    ) -> bool {
        self.set_width(width);
        let kept_back = self.budget / 2;
        self.budget -= kept_back;
        let lost = self.lost(words, open, misses, 1);
        self.budget += kept_back;
        lost.is_some_and(|lost| lost > 0)
    }

    fn set_width(&mut self, width: usize) {
        if width != self.width {
            self.memo.clear();
        }
        self.width = width;
    }

    fn letters_to_follow(&self, ranked: &[(Letter, usize)], words: &[usize]) -> usize {
        match ranked[self.width.min(ranked.len()) - 1] {
            // A letter that cannot miss is as good as any.
            _ if ranked[0].1 == words.len() => 1,
            (_, least) if self.is_for_host => ranked.partition_point(|&(_, count)| count >= least),
            _ => self.width.min(ranked.len()),
        }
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
        match self.memo.get(&position) {
            Some(&Lost::Exactly(lost)) => return Some(lost),
            Some(&Lost::AtLeast(lost)) if lost >= limit => return Some(lost),
            _ => {}
        }
        self.spend(words)?;
        let ranked = self.group.ranked(words, self.untried, open);
        if ranked.is_empty() {
            return Some(0);
        }
        let mut fewest = limit;
        for &(letter, _) in &ranked[..self.letters_to_follow(&ranked, words)] {
            fewest = fewest.min(self.lost_after(letter, words, open, tries, fewest)?);
            if fewest == 0 {
                break;
            }
        }
        let lost = if fewest < limit { Lost::Exactly(fewest) } else { Lost::AtLeast(limit) };
        self.memo.insert(position, lost);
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
        let (group, is_for_host) = (self.group, self.is_for_host);
        let shown = |&id: &usize| {
            if is_for_host { group.as_shown(id, letter) } else { group.places_of(id, letter) }
        };
        hits.sort_by_cached_key(shown);
        for alike in hits.chunk_by(|a, b| shown(a) == shown(b)) {
            lost += self.lost(alike, open, tries, limit - lost)?;
            if lost >= limit {
                break;
            }
        }
        Some(lost)
    }
}
