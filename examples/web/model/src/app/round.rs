//! What all rounds have in common, and passing a move on to the game that it belongs to.

use super::Model;
use super::pages::page_of;
use crate::features::{player, pupil, wall};
use crate::say;
use crate::ui::{Action, Block, Board, Button, Context, Effect, Keyboard, Move, Page, Route};

impl Model {
    /// The round that shows, unless another tab or a new day has moved it on. An action that was
    /// meant for such a round is dropped, and so costs nothing.
    fn current_board(&mut self) -> Option<&mut Board> {
        let stored = page_of(&self.cx, false);
        match &mut self.view.page {
            Page::Board(shown) if stored.board()?.game == shown.game => Some(shown),
            _ => None,
        }
    }

    pub(super) fn play(&mut self, made: &Move) {
        let Some(board) = self.current_board().filter(|board| board.is_playing()) else { return };
        let result = made.make_in_game(&mut board.game);
        let is_accepted = result.is_ok();
        self.last_move = Some(result);
        self.move_count += 1;
        // A whole word that is refused stays in its field, to be corrected.
        if !is_accepted {
            return;
        }
        self.set_guess(None);
        let cx = &mut self.cx;
        match cx.route.clone() {
            Route::FreePlay(seed) => player::play_free(cx, seed, made),
            Route::Daily(day) => player::play_daily(cx, day, made),
            Route::Course(source, step) => {
                pupil::change_course(cx, &source, step, |session| made.make_in_session(session))
            }
            Route::TwoPlayers => player::play_two_players(cx, made),
            Route::Challenge(code) => player::play_challenge(cx, &code, made),
            Route::Wall => self.apply(wall::Action::Play(made.clone()).into()),
            _ => {}
        }
    }

    pub(super) fn play_letters(&mut self, text: &str) {
        let Some(board) = self.view.page.board() else { return };
        let alphabet = board.game.rules().alphabet().clone();
        for letter in text.chars().flat_map(|c| alphabet.keys_of(c)) {
            self.play(&Move::Guess(letter.into()));
        }
    }

    pub(super) fn next_word(&mut self) {
        if self.current_board().is_none_or(|board| board.is_playing()) {
            return;
        }
        let cx = &mut self.cx;
        match cx.route.clone() {
            Route::FreePlay(seed) => player::next_free_word(cx, seed),
            Route::Course(source, step) => {
                pupil::change_course(cx, &source, step, |session| _ = session.next_round())
            }
            Route::TwoPlayers => player::swap_two_players(cx),
            Route::Wall => self.apply(wall::Action::NextWord.into()),
            _ => {}
        }
    }

    /// Stores the whole word that is being typed. `None` closes its field.
    pub(super) fn set_guess(&mut self, text: Option<String>) {
        let guess = self.view.page.board().map(position_of).zip(text);
        self.cx.change_tab(move |tab| tab.guess = guess.clone());
    }
}

/// A text that changes with every move, so that a half-typed word is not carried to another round.
fn position_of(board: &Board) -> String {
    format!("{} {} {}", board.view.known_so_far, board.view.used_letters, board.view.tries_left)
}

/// Adds to a board what all rounds have in common.
pub fn complete(cx: &Context, board: &mut Board) {
    let layout = board.language.filter(|_| cx.has_keyboard_layout());
    board.keyboard = Keyboard::new(&board.view.all_letters, layout);
    let guess = cx.tab().guess.clone().filter(|(round, _)| *round == position_of(board));
    board.typed = guess.map(|(_, text)| text).filter(|_| board.is_playing());
    if let Some(speech) = board.speech().filter(|_| cx.can_speak(board.language)) {
        let listen = Button::new(say!("listen"), Action::Do(speech));
        if !board.is_playing() {
            board.ending_buttons.push(listen);
        } else if board.speaks_clue {
            board.clue_buttons.push(listen);
        }
    }
}

/// The effect that speaks the word, if that is the clue of the round or the question on this page.
pub fn spoken_clue(cx: &Context, page: &Page) -> Option<Effect> {
    let board = match page {
        Page::Board(board) => board,
        Page::Sheet(sheet) => match sheet.blocks.first()? {
            Block::Question(question) => return question.speech.clone(),
            _ => return None,
        },
    };
    // The button is missing from a view that was made before the voices were known.
    let offers_speech = cx.can_speak(board.language) && !board.clue_buttons.is_empty();
    let is_spoken = board.speaks_clue && board.is_playing() && offers_speech;
    board.speech().filter(|_| is_spoken)
}
