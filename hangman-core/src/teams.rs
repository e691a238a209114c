//! Turns and points, for teams that play one word together.

use crate::{Hangman, Outcome, RulesError};

/// What the team that finishes a word scores, besides the places that it uncovers.
const FINISHING_POINTS: usize = 3;

/// Two to six teams that take turns at one word.
///
/// A hit scores a point for each place and keeps the turn. Anything that costs a try passes it. The
/// right word scores its hidden places, and whoever finishes a word scores 3 more. Each word is
/// opened by the next team. With the feature `serde`, teams save and restore.
///
/// ```
/// use hangman_core::{Hangman, Teams};
///
/// let teams = Teams::new(["Owls", "Foxes"])?;
/// let mut game = Hangman::with_word("banana")?;
/// game.guess("a")?;
/// game.guess("x")?;
/// assert_eq!(teams.after(&game).turn(), 1);
/// game.guess("banana")?;
/// assert_eq!(teams.after(&game).points(), [3, 6]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Saved")
)]
pub struct Teams {
    names: Vec<String>,
    points: Vec<usize>,
    turn: usize,
    /// The team that opens the next round to be counted.
    opener: usize,
}

impl Teams {
    /// The fewest teams.
    pub const MIN: usize = 2;
    /// The most teams.
    pub const MAX: usize = 6;

    /// Teams without points. The first has the turn.
    ///
    /// # Errors
    ///
    /// If there are too few or too many.
    pub fn new(names: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, RulesError> {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        if !(Self::MIN..=Self::MAX).contains(&names.len()) {
            return Err(RulesError::TeamsOutOfRange(names.len()));
        }
        Ok(Self { points: vec![0; names.len()], names, turn: 0, opener: 0 })
    }

    /// How the teams stand after all the moves of one more round, finished or not. Keep the
    /// result once the round is over, and count the next round on it.
    #[must_use]
    pub fn after(&self, round: &Hangman) -> Self {
        let next = |team: usize| (team + 1) % self.names.len();
        let letters = round.rules().alphabet().letters();
        let mut hidden: usize = letters.iter().map(|&letter| round.places_of(letter).len()).sum();
        let (mut points, mut turn) = (self.points.clone(), self.opener);
        for outcome in round.outcomes() {
            match outcome {
                Outcome::Letter { places, .. } if !places.is_empty() => {
                    points[turn] += places.len();
                    hidden -= places.len();
                }
                Outcome::RightWord => points[turn] += hidden,
                Outcome::Revealed { places, .. } => {
                    hidden -= places.len();
                    turn = next(turn);
                }
                Outcome::Letter { .. } | Outcome::WrongWord => turn = next(turn),
                Outcome::Clue(_) => {}
            }
        }
        if round.has_won() {
            points[turn] += FINISHING_POINTS;
        }
        let opener = next(self.opener);
        let turn = if round.is_game_over() { opener } else { turn };
        Self { names: self.names.clone(), points, turn, opener }
    }

    /// The names, in the order of play.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The points, in the order of the names.
    pub fn points(&self) -> &[usize] {
        &self.points
    }

    /// The index of the team that moves next.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The names of the teams with the most points.
    pub fn leaders(&self) -> impl Iterator<Item = &str> {
        let most = self.points.iter().max();
        let standings = self.names.iter().zip(&self.points);
        standings.filter(move |&(_, points)| Some(points) == most).map(|(name, _)| name.as_str())
    }
}

/// Teams as they were saved, before they are checked.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Saved {
    names: Vec<String>,
    points: Vec<u32>,
    turn: usize,
    opener: usize,
}

#[cfg(feature = "serde")]
impl TryFrom<Saved> for Teams {
    type Error = Box<dyn std::error::Error>;

    fn try_from(Saved { names, points, turn, opener }: Saved) -> Result<Self, Self::Error> {
        let names = Self::new(names)?.names;
        if points.len() != names.len() || turn.max(opener) >= names.len() {
            return Err("the saved points or turn do not fit the number of teams".into());
        }
        let points = points.into_iter().map(|points| points as usize).collect();
        Ok(Self { names, points, turn, opener })
    }
}
