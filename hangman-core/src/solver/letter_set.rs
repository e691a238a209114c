//! Sets of letters, one bit each.

use crate::alphabet::Letter;

/// It has room for [`MAX_LETTERS`](crate::Alphabet::MAX_LETTERS).
pub(super) type LetterSet = u128;

pub(super) fn set_of(letters: impl IntoIterator<Item = Letter>) -> LetterSet {
    letters.into_iter().fold(0, |set, letter| set | 1 << letter)
}

pub(super) fn contains(set: LetterSet, letter: Letter) -> bool {
    set >> letter & 1 == 1
}
