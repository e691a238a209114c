//! A round on the screen, and what is said about its moves.

use hangman_core::history::{Progress, Round, Stats};
use hangman_core::{Hangman, MoveError, Outcome, Session, Status, WordSource};
use serde::{Deserialize, Serialize};

pub use super::keyboard::Keyboard;
use super::{Button, Effect, Page, messages};
use crate::data::Picture;
use crate::say;

/// A move in a round.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// A letter or the whole word.
    Guess(String),
    /// The clue, or else a letter.
    Hint,
}

/// A round.
#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub(crate) game: Hangman,
    /// The word, the letters and the tries.
    pub view: hangman_core::View,
    /// The code of the word's language, if it is a built-in one.
    pub language: Option<&'static str>,
    /// The drawing.
    pub picture: Picture,
    /// Which round this is. Free play has no caption.
    pub caption: Option<String>,
    /// How far its lesson or review is.
    pub progress: Option<Progress>,
    /// The teams or the two players, if there are any.
    pub teams: Vec<Team>,
    /// Whether it is on the classroom's wall.
    pub is_on_wall: bool,
    /// The keys.
    pub keyboard: Keyboard,
    /// The guess of the whole word, while its field is open.
    pub typed: Option<String>,
    /// Whether the word is to be spoken as its clue.
    pub(crate) speaks_clue: bool,
    /// A line that stands beside the clue.
    pub clue_note: Option<String>,
    /// Buttons that stand there too.
    pub clue_buttons: Vec<Button>,
    /// The lines that stand in place of the keys once the round is over.
    pub ending: Vec<String>,
    /// The buttons under those.
    pub ending_buttons: Vec<Button>,
}

/// A team, or one of two players.
#[derive(Debug, Clone, PartialEq)]
pub struct Team {
    /// Its place in the order of play, from 0, which also gives its colour.
    pub index: usize,
    /// Its name.
    pub name: String,
    /// Its points.
    pub points: usize,
    /// Whether it moves next.
    pub has_turn: bool,
}

/// What the last move did, or else how the round stands.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct News {
    /// The line under the word.
    pub text: String,
    /// The news for a screen reader, with all that the eye finds elsewhere.
    pub announcement: String,
    /// Whether the move was a wrong guess.
    pub is_miss: bool,
    /// Counts the moves, so that two alike can be told apart.
    pub number: usize,
}

impl Move {
    pub(crate) fn make_in_game(&self, game: &mut Hangman) -> Result<Outcome, MoveError> {
        match self {
            Self::Guess(text) => game.guess(text),
            Self::Hint => game.hint(),
        }
    }

    /// The move has been tried on the board, so there is no refusal to report.
    pub(crate) fn make_in_session(&self, session: &mut Session<impl WordSource>) {
        _ = match self {
            Self::Guess(text) => session.guess(text),
            Self::Hint => session.hint(),
        };
    }
}

impl Board {
    pub(crate) fn new(game: &Hangman, picture: Picture) -> Self {
        Self {
            game: game.clone(),
            view: game.view(),
            language: game.rules().alphabet().code(),
            picture,
            caption: None,
            progress: None,
            teams: Vec::new(),
            is_on_wall: false,
            keyboard: Keyboard::default(),
            typed: None,
            speaks_clue: false,
            clue_note: None,
            clue_buttons: Vec::new(),
            ending: Vec::new(),
            ending_buttons: Vec::new(),
        }
    }

    /// Whether the round still takes moves.
    pub fn is_playing(&self) -> bool {
        self.view.status == Status::Playing
    }

    /// The clue, once it is shown. At the end of the round nothing in it is masked.
    pub fn clue(&self) -> Option<&String> {
        self.view.whole_clue.as_ref().or(self.view.clue.as_ref())
    }

    /// The word for a screen reader: `Word: c, blank, t`.
    pub fn spelled(&self) -> String {
        let name = |tile: &String| match tile.trim() {
            "" => say!("tile-space"),
            text => {
                text.replace(self.view.blank, &format!(" {} ", say!("tile-blank"))).trim().into()
            }
        };
        say!("word", word = Vec::from_iter(self.view.tiles.iter().map(name)).join(", "))
    }

    /// Whether a tile had to be found, and was not shown from the start.
    pub fn has_letter(&self, tile: &str) -> bool {
        self.game.rules().alphabet().length_of(tile) > 0
    }

    /// The tiles of the whole word, once the round is over.
    pub fn secret_tiles(&self) -> Vec<&str> {
        self.game.secret_tiles().unwrap_or_default()
    }

    /// The effect that speaks the word.
    pub(crate) fn speech(&self) -> Option<Effect> {
        let mut ended = self.game.clone();
        ended.give_up();
        Some(Effect::Speak { text: ended.entry()?.written().into(), language: self.language? })
    }

    pub(crate) fn news(&self, last: Option<&Result<Outcome, MoveError>>, number: usize) -> News {
        let view = &self.view;
        // The clue has a place of its own.
        let last = last.filter(|result| !matches!(result, Ok(Outcome::Clue(_))));
        let in_full = last.map(|result| {
            messages::current().result(result, |place| self.game.number_of_place(place))
        });
        let in_short = match last {
            Some(Ok(Outcome::Letter { letter, places })) if !places.is_empty() => {
                Some(say!("short-hit", letter = letter.to_string(), count = places.len()))
            }
            Some(Ok(Outcome::Revealed { letter, .. })) => {
                Some(say!("short-revealed", letter = letter.to_string()))
            }
            _ => in_full.clone(),
        };
        let verdict = messages::current().verdict(&self.game);
        let length = || messages::current().length(view);

        let mut announced = vec![verdict.clone().or(in_full).unwrap_or_else(length)];
        if last.is_none() || !self.is_playing() {
            announced.extend(view.category.as_ref().map(|name| say!("category", category = name)));
            announced.extend(messages::current().clue(view));
        }
        if self.is_playing() {
            announced.extend([self.spelled(), say!("tries-left", count = view.tries_left)]);
            let turn = self.teams.iter().find(|team| team.has_turn);
            announced.extend(turn.map(|team| say!("turn-of", name = &team.name)));
        } else {
            announced.extend(self.ending.iter().cloned());
        }
        let sentences: Vec<&str> =
            announced.iter().map(|text| text.trim_end_matches('.')).collect();
        News {
            text: verdict.or(in_short).unwrap_or_else(length),
            announcement: sentences.join(". "),
            is_miss: match last {
                Some(Ok(Outcome::Letter { places, .. })) => places.is_empty(),
                other => other == Some(&Ok(Outcome::WrongWord)),
            },
            number,
        }
    }
}

impl From<Board> for Page {
    fn from(board: Board) -> Self {
        Self::Board(board.into())
    }
}

/// The line that celebrates several wins in a row.
pub(crate) fn streak_line(rounds: &[Round]) -> Option<String> {
    let count = Stats::of(rounds).streak.current;
    (count > 1).then(|| say!("wins-in-a-row", count = count))
}
