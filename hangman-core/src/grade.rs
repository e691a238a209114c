//! How well a word was known in one round.

/// How well a word was known in one round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Grade {
    /// Won, with no hint and at most one miss.
    Known,
    /// Won in any other way.
    Shaky,
    /// Lost.
    Missed,
}

impl Grade {
    pub(crate) fn of(is_won: bool, misses: usize, hints: usize) -> Self {
        if !is_won {
            Self::Missed
        } else if hints == 0 && misses <= 1 {
            Self::Known
        } else {
            Self::Shaky
        }
    }
}
