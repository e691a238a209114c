//! The score of a session.

/// How the rounds of a [`Session`](crate::Session) have gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Score {
    /// The current round, from 1.
    pub round: usize,
    /// Rounds won.
    pub wins: usize,
    /// Rounds lost or given up.
    pub losses: usize,
    /// Wins since the last loss.
    pub streak: usize,
}

/// The score in the first round.
impl Default for Score {
    fn default() -> Self {
        Self { round: 1, wins: 0, losses: 0, streak: 0 }
    }
}

impl Score {
    pub(super) fn count(&mut self, is_won: bool) {
        if is_won {
            self.wins += 1;
            self.streak += 1;
        } else {
            self.losses += 1;
            self.streak = 0;
        }
    }
}
