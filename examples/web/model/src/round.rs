//! What all rounds have in common, and passing a move on to the game that it belongs to.

use crate::board::{Board, Keyboard, Move};
use crate::route::Route;
use crate::teacher::WallAction;
use crate::view::{Button, Page};
use crate::{Action, Effect, Model, say};

impl Model {
    /// Adds to a board what all rounds have in common.
    pub(crate) fn complete(&self, board: &mut Board) {
        let layout = board.language.filter(|_| self.has_keyboard_layout());
        board.keyboard = Keyboard::new(&board.view.all_letters, layout);
        let guess = self.tab().guess.clone().filter(|(round, _)| *round == position_of(board));
        board.typed = guess.map(|(_, text)| text).filter(|_| board.is_playing());
        if let Some(speech) = board.speech().filter(|_| self.can_speak(board.language)) {
            let listen = Button::new(say!("listen"), Action::Do(speech));
            if !board.is_playing() {
                board.ending_buttons.push(listen);
            } else if board.speaks_clue {
                board.clue_buttons.push(listen);
            }
        }
    }

    pub(crate) fn can_speak(&self, language: Option<&str>) -> bool {
        self.voices.iter().flatten().any(|&code| Some(code) == language)
    }

    /// The effect that speaks the word, if that is the clue of the round on this page.
    pub(crate) fn spoken_clue(&self, page: &Page) -> Option<Effect> {
        let board = page.board()?;
        // The button is missing from a view that was made before the voices were known.
        let offers_speech = self.can_speak(board.language) && !board.clue_buttons.is_empty();
        let is_spoken = board.speaks_clue && board.is_playing() && offers_speech;
        board.speech().filter(|_| is_spoken)
    }

    /// The round that shows, unless another tab or a new day has moved it on. An action that was
    /// meant for such a round is dropped, and so costs nothing.
    fn current_board(&mut self) -> Option<&mut Board> {
        let stored = self.page();
        match &mut self.view.page {
            Page::Board(shown) if stored.board()?.game == shown.game => Some(shown),
            _ => None,
        }
    }

    pub(crate) fn play(&mut self, made: &Move) {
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
        match self.route.clone() {
            Route::FreePlay(seed) => self.play_free(seed, made),
            Route::Daily(day) => self.play_daily(day, made),
            Route::Course(source, step) => {
                self.change_course(&source, step, |session| made.make_in_session(session))
            }
            Route::TwoPlayers => self.play_two_players(made),
            Route::Challenge(code) => self.play_challenge(&code, made),
            Route::Wall => self.act_on_wall(WallAction::Play(made.clone())),
            _ => {}
        }
    }

    pub(crate) fn next_word(&mut self) {
        if self.current_board().is_none_or(|board| board.is_playing()) {
            return;
        }
        match self.route.clone() {
            Route::FreePlay(seed) => self.next_free_word(seed),
            Route::Course(source, step) => {
                self.change_course(&source, step, |session| _ = session.next_round())
            }
            Route::TwoPlayers => self.swap_two_players(),
            Route::Wall => self.act_on_wall(WallAction::NextWord),
            _ => {}
        }
    }

    /// Stores the whole word that is being typed. `None` closes its field.
    pub(crate) fn set_guess(&mut self, text: Option<String>) {
        let guess = self.view.page.board().map(position_of).zip(text);
        self.change_tab(move |tab| tab.guess = guess.clone());
    }
}

/// A text that changes with every move, so that a half-typed word is not carried to another round.
fn position_of(board: &Board) -> String {
    format!("{} {} {}", board.view.known_so_far, board.view.used_letters, board.view.tries_left)
}
