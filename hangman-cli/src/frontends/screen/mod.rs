//! The screen frontend: one keypress is one guess.

mod keys;
mod layout;
mod page;

use std::io::{self, Write};

use anyhow::Result;
use hangman_core::{MoveError, Outcome};

use self::keys::Key;
use self::layout::{Block, Tone};
use crate::frontends::art::Art;
use crate::game::{Secret, Setup, Sitting, Way};
use crate::messages::Messages;
use crate::system::terminal::FullScreen;

struct Screen<'a> {
    text: &'a Messages,
    terminal: FullScreen,
    art: Art,
    /// The last result.
    message: (String, Tone),
}

/// `notes` are shown until the first move, since the screen hides standard error.
pub fn run(setup: &Setup, art: Art, text: &Messages) -> Result<()> {
    let notes = Vec::from_iter(setup.notes().iter().map(|note| text.note(note))).join(" ");
    let mut screen =
        Screen { text, terminal: FullScreen::enter()?, art, message: (notes, Tone::Plain) };
    let Some(secret) = screen.next_secret(setup)? else { return Ok(()) };
    let mut sitting = setup.start(secret)?;
    while screen.play_round(&mut sitting)? && !sitting.is_last_round() {
        let Some(secret) = screen.next_secret(setup)? else { break };
        sitting.next_round(secret)?;
    }
    drop(screen);
    sitting.leave();
    text.tell_notes(&sitting.take_notes());
    for line in text.ending(&sitting.view()).into_iter().chain(text.summary(&sitting)) {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

impl Screen<'_> {
    /// Whether the player wants to go on after this round.
    fn play_round(&mut self, sitting: &mut Sitting) -> io::Result<bool> {
        // The whole-word guess, while it is being typed.
        let mut typed: Option<String> = None;
        loop {
            let Self { art, message, .. } = &*self;
            let key = self.ask(|width| {
                page::round(self.text, sitting, *art, message, typed.as_deref(), width)
            })?;
            match (key, &mut typed) {
                (Key::Leave, _) | (Key::Escape, None) => return Ok(false),
                (Key::Enter, _) if !sitting.is_playing() => break,
                _ if !sitting.is_playing() => {}
                (Key::Char('?'), None) => self.tell(sitting.hint()),
                (Key::Char(c), None) if c != ' ' => self.tell(sitting.guess(&c.to_string())),
                (Key::Enter, None) => typed = Some(String::new()),
                (Key::Enter, Some(word)) if !word.trim().is_empty() => {
                    self.tell(sitting.guess(word));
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
        self.message = (self.text.result(&result), tone);
    }

    /// `None` if the second player leaves.
    fn next_secret(&mut self, setup: &Setup) -> Result<Option<Option<Secret>>> {
        if !matches!(setup.way, Way::TwoPlayers) {
            return Ok(Some(None));
        }
        let (mut word, mut complaint) = (String::new(), String::new());
        loop {
            match self.ask(|width| page::secret(&complaint, width))? {
                Key::Leave | Key::Escape => return Ok(None),
                Key::Enter => {
                    match Secret::new(&std::mem::take(&mut word), setup.alphabet.as_ref()) {
                        Ok(secret) => return Ok(Some(Some(secret))),
                        Err(why) => complaint = self.text.secret_fault(why),
                    }
                }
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
