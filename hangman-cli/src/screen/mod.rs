//! The screen frontend: one keypress is one guess.

mod keys;
mod layout;
mod page;

use std::io::{self, Write};

use anyhow::Result;
use hangman_core::{Hangman, MoveError, Outcome};

use self::keys::Key;
use self::layout::{Block, Tone};
use crate::art::Art;
use crate::phrases::{self, sentence};
use crate::session::{Dealer, Session};
use crate::terminal::FullScreen;

struct Screen {
    terminal: FullScreen,
    art: Art,
    /// The last result.
    message: (String, Tone),
}

/// `notes` are shown until the first move, since the screen hides standard error.
pub fn run(mut dealer: Dealer, rounds: Option<usize>, art: Art, notes: &[String]) -> Result<()> {
    let notes = Vec::from_iter(notes.iter().map(sentence)).join(" ");
    let mut screen = Screen { terminal: FullScreen::enter()?, art, message: (notes, Tone::Plain) };
    let Some(game) = screen.next_game(&mut dealer)? else { return Ok(()) };
    let mut session = Session::new(game, rounds);
    while screen.play_round(&mut session)? && !session.is_last_round() {
        let Some(game) = screen.next_game(&mut dealer)? else { break };
        session.start(game);
    }
    drop(screen);
    session.give_up();
    for line in phrases::ending(&session.view()).into_iter().chain(session.summary()) {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

impl Screen {
    /// Whether the player wants to go on after this round.
    fn play_round(&mut self, session: &mut Session) -> io::Result<bool> {
        // The whole-word guess, while it is being typed.
        let mut typed: Option<String> = None;
        loop {
            let Self { art, message, .. } = &*self;
            let key =
                self.ask(|width| page::round(session, *art, message, typed.as_deref(), width))?;
            match (key, &mut typed) {
                (Key::Leave, _) | (Key::Escape, None) => return Ok(false),
                (Key::Enter, _) if !session.is_playing() => break,
                _ if !session.is_playing() => {}
                (Key::Char('?'), None) => self.tell(session.hint()),
                (Key::Char(c), None) if c != ' ' => self.tell(session.guess(&c.to_string())),
                (Key::Enter, None) => typed = Some(String::new()),
                (Key::Enter, Some(word)) if !word.trim().is_empty() => {
                    self.tell(session.guess(word));
                    typed = None;
                }
                (Key::Enter | Key::Escape, Some(_)) => typed = None,
                (key, Some(word)) => key.edit(word),
                (_, None) => {}
            }
        }
        self.message.0.clear();
        Ok(true)
    }

    fn tell(&mut self, result: Result<Outcome, MoveError>) {
        let tone = match &result {
            // The page shows the clue from now on.
            Ok(Outcome::Clue(_)) => return self.message.0.clear(),
            Ok(Outcome::Letter { places, .. }) if !places.is_empty() => Tone::Good,
            Ok(Outcome::Letter { .. } | Outcome::WrongWord) => Tone::Bad,
            _ => Tone::Plain,
        };
        self.message = (phrases::result(&result), tone);
    }

    /// `None` if the second player leaves.
    fn next_game(&mut self, dealer: &mut Dealer) -> Result<Option<Hangman>> {
        if let Some(game) = dealer.deal()? {
            return Ok(Some(game));
        }
        let (mut word, mut complaint) = (String::new(), String::new());
        loop {
            match self.ask(|width| page::secret(&complaint, width))? {
                Key::Leave | Key::Escape => return Ok(None),
                Key::Enter => match dealer.secret_game(&std::mem::take(&mut word)) {
                    Ok(game) => return Ok(Some(game)),
                    Err(why) => complaint = phrases::unplayable(why),
                },
                key => key.edit(&mut word),
            }
        }
    }

    /// Shows a page until a key is pressed. `page` gives its layouts for a width, the best first.
    fn ask(&self, page: impl Fn(usize) -> Vec<Vec<Block>>) -> io::Result<Key> {
        loop {
            layout::paint(&page)?;
            let Some(event) = self.terminal.next_event()? else { return Ok(Key::Leave) };
            if let Some(key) = Key::from_event(event) {
                return Ok(key);
            }
        }
    }
}
