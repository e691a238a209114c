//! A word that one person sets for another: at the same device, or in a link.

use hangman_core::{Alphabet, Duel, Entry, Hangman, Rules, WordError};
use serde::{Deserialize, Serialize};

use crate::data::{Cells, GameOptions, Homework, name_of};
use crate::say;
use crate::store::{Json, keys};
use crate::ui::{
    Act, Block, Board, Button, Context, Control, Effect, Move, Page, Route, Scratch, Team,
};

#[derive(Clone, Default, Serialize, Deserialize)]
struct TwoPlayers {
    /// The earlier rounds.
    #[serde(flatten)]
    duel: Duel,
    /// `None` while a word is being set.
    game: Option<Hangman>,
}

impl Json for TwoPlayers {}
impl Json for Hangman {}

impl TwoPlayers {
    fn guesser(&self) -> usize {
        1 - self.duel.setter()
    }

    /// How the players stand, with the round that shows.
    fn standing(&self) -> Duel {
        self.game.as_ref().map_or(self.duel.clone(), |game| self.duel.after(game))
    }

    fn players(&self) -> Vec<Team> {
        let points = self.standing().points();
        let is_guessing = self.game.as_ref().is_some_and(|game| !game.is_game_over());
        let player = |index: usize| Team {
            index,
            name: say!("player", number = index + 1),
            points: points[index],
            has_turn: is_guessing && index == self.guesser(),
        };
        vec![player(0), player(1)]
    }
}

const SECRET: Scratch = Scratch("Secret");
const CLUE: Scratch = Scratch("SecretClue");

#[derive(Debug, Clone, PartialEq)]
enum Action {
    /// One player has typed a word for the other.
    Start,
    /// Copy a link with that word, for a friend.
    CopyLink,
    ResetPoints,
    /// Drop a word that has had no move. Nobody scores, and the same player sets another.
    Cancel,
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        match self {
            Self::Start => start_secret_word(cx),
            Self::CopyLink => copy_secret_word_link(cx),
            Self::Cancel => cx.store.change(keys::TWO_PLAYERS, |state: &mut TwoPlayers| {
                state.game.take_if(|game| game.outcomes().is_empty());
            }),
            Self::ResetPoints => reset_two_players(cx),
        }
    }
}

pub fn two_players_page(cx: &Context) -> Page {
    let state = cx.store.get_or_default::<TwoPlayers>(keys::TWO_PLAYERS);
    if let Some(game) = &state.game {
        let mut board = Board::new(game, cx.settings().picture);
        board.caption = Some(say!("player-guesses", player = state.guesser() + 1));
        board.teams = state.players();
        let cancel = Button::new(say!("cancel-word"), Action::Cancel);
        board.clue_buttons.extend(game.outcomes().is_empty().then_some(cancel));
        board.ending_buttons.push(Button::next_word());
        return board.into();
    }
    let fields = vec![
        Control::secret(say!("secret-word-field"), SECRET, SECRET.text(cx)),
        CLUE.line(cx, say!("secret-clue-field")),
    ];
    let mut buttons = Vec::new();
    if cx.link_base().is_some() {
        buttons.push(Button::new(say!("copy-word-link"), Action::CopyLink));
    }
    if state.duel != Duel::default() {
        buttons.push(Button::new(say!("reset-points"), Action::ResetPoints));
    }
    let blocks = vec![
        Block::Ranking(state.players()),
        Block::Text(say!("about-secret-word")),
        Block::Card(vec![Block::Form(
            fields,
            Button::new(say!("button-start"), Action::Start).main(),
        )]),
        Block::Buttons(buttons),
    ];
    Page::sheet(say!("player-sets", player = state.duel.setter() + 1), blocks)
}

pub fn start_secret_word(cx: &mut Context) {
    let Some(game) = typed_secret(cx) else { return };
    cx.store.change(keys::TWO_PLAYERS, move |state: &mut TwoPlayers| {
        state.game.get_or_insert_with(|| game.clone());
    });
    SECRET.clear(cx);
    CLUE.clear(cx);
}

pub fn play_two_players(cx: &mut Context, made: &Move) {
    let mut state = TwoPlayers::clone(&cx.store.get_or_default(keys::TWO_PLAYERS));
    if let Some(game) = &mut state.game {
        _ = made.make_in_game(game);
    }
    cx.store.set(keys::TWO_PLAYERS, state);
}

pub fn swap_two_players(cx: &mut Context) {
    cx.store.change(keys::TWO_PLAYERS, |state: &mut TwoPlayers| {
        *state = TwoPlayers { duel: state.standing(), game: None };
    });
}

pub fn reset_two_players(cx: &mut Context) {
    cx.store.change(keys::TWO_PLAYERS, |state: &mut TwoPlayers| state.duel = Duel::default());
}

/// The link holds a homework of the one word.
pub fn copy_secret_word_link(cx: &mut Context) {
    let (Some(game), Some(base)) = (typed_secret(cx), cx.link_base()) else { return };
    let homework = Homework {
        revision: 0,
        id: String::new(),
        title: String::new(),
        alphabet: name_of(game.rules().alphabet()),
        options: GameOptions::default(),
        entries: vec![Cells::from(typed_entry(cx))],
    };
    cx.effects.push(Effect::Copy(format!("{base}#{}", Route::Challenge(homework.to_code()))));
}

pub fn challenge_page(cx: &Context, code: &str) -> Page {
    let Some(game) = challenge(cx, code) else {
        return Page::sheet(say!("link-damaged"), Vec::new());
    };
    let mut board = Board::new(&game, cx.settings().picture);
    board.caption = Some(say!("word-from-friend"));
    board.ending_buttons = vec![
        Button::go(say!("send-one-back"), Route::TwoPlayers).main(),
        Button::go(say!("button-play-on"), Route::FreePlay(None)),
    ];
    board.into()
}

pub fn play_challenge(cx: &mut Context, code: &str, made: &Move) {
    let Some(mut game) = challenge(cx, code) else { return };
    _ = made.make_in_game(&mut game);
    cx.store.set(&challenge_key(code), game);
}

fn challenge(cx: &Context, code: &str) -> Option<Hangman> {
    if let Some(game) = cx.store.get::<Hangman>(&challenge_key(code)) {
        return Some(Hangman::clone(&game));
    }
    let homework = Homework::decoded(&code.into())?;
    let mut game =
        Hangman::with_rules(homework.course(None)?.entries().next()?, homework.rules()?).ok()?;
    game.show_clue();
    Some(game)
}

fn typed_entry(cx: &Context) -> Entry {
    Entry::from(SECRET.text(cx).trim()).with_clue(CLUE.text(cx).trim())
}

/// A game on the typed word, in the language of the menu if that can play it. A refusal names no
/// letter, since the other player may be looking.
fn typed_secret(cx: &mut Context) -> Option<Hangman> {
    let entry = typed_entry(cx);
    let alphabets = [Alphabet::for_language(cx.word_language()), Alphabet::for_word(&entry.word)];
    let mut refusal = WordError::NothingToGuess;
    for alphabet in alphabets.into_iter().flatten() {
        match Hangman::with_rules(entry.clone(), Rules::new(alphabet)) {
            Ok(mut game) => {
                game.show_clue();
                return Some(game);
            }
            Err(error) => refusal = error,
        }
    }
    cx.tell(match refusal {
        WordError::NothingToGuess => say!("secret-no-letter"),
        WordError::TooLong => say!("secret-too-long", limit = Rules::MAX_WORD_LENGTH),
        _ => say!("secret-foreign-letter"),
    });
    None
}

fn challenge_key(code: &str) -> String {
    format!("{}{code}", keys::CHALLENGE)
}
