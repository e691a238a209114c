//! The line frontend: one guess a line and no cursor movement, for pipes and screen readers.

mod console;
mod guessing;
mod spelling;

use std::io;

use anyhow::Result;
use hangman_core::{Outcome, View};

use self::console::Console;
use super::art::{Art, Size};
use crate::game::{Game, Play, Secret, Setup};
use crate::messages::{Messages, say, spaced};
use crate::system::progress::with_progress;

struct Frontend<'a> {
    console: Console,
    setup: &'a Setup,
    art: Art,
    text: &'a Messages,
}

pub fn run(setup: &Setup, art: Art, text: &Messages) -> Result<()> {
    if setup.play == Play::ComputerGuesses {
        return guessing::run(setup, art, text);
    }
    let mut line = Frontend { console: Console::open()?, setup, art, text };
    if setup.play.is_written() {
        return spelling::run(&mut line.console, setup, text);
    }
    let is_asked = setup.play == Play::TwoPlayers;
    let secret = if is_asked { line.ask_secret()? } else { None };
    if is_asked && secret.is_none() {
        return Ok(());
    }
    let mut game = with_progress(|| setup.start(secret))?;
    if !line.console.is_terminal && game.session().lesson().is_none() {
        game.rounds.get_or_insert(1);
    }
    let played = line.play(&mut game);
    // A terminal that is closed ends the game with an error, and the round must not be dropped.
    if played.is_err() && line.console.is_terminal && game.has_begun() {
        game.leave();
    }
    played?;
    line.console.say(text.summary(&game))?;
    match line.writing_after(&game)? {
        Some(writing) => spelling::run(&mut line.console, &writing, text),
        None => Ok(()),
    }
}

impl Frontend<'_> {
    /// A person's finished lesson leads on to its test, and a review to its misspelt words.
    fn writing_after(&mut self, game: &Game) -> io::Result<Option<Setup>> {
        if !self.setup.is_for_a_person || !game.session().is_finished() {
            return Ok(None);
        }
        let wants_test = game.play == Play::Lesson
            && self.console.says_yes(&say!(self.text, "spell-now"), self.text)?;
        let test = wants_test.then(|| Setup { play: Play::Spelling, ..self.setup.clone() });
        Ok(test.or_else(|| self.setup.writing_after_review()))
    }

    fn play(&mut self, game: &mut Game) -> Result<()> {
        let is_asked = self.setup.play == Play::TwoPlayers;
        while self.play_round(game)? && self.goes_on(game)? {
            let secret = if is_asked { self.ask_secret()? } else { None };
            if is_asked && secret.is_none() {
                break;
            }
            with_progress(|| game.next_round(secret))?;
        }
        Ok(())
    }

    /// Whether the player stayed to the end of the round.
    fn play_round(&mut self, game: &mut Game) -> io::Result<bool> {
        let text = self.text;
        text.tell_notes(&game.take_notes());
        self.introduce(game)?;
        // The word is written as text, in which a space takes a place too.
        let told = |result, game: &Game| {
            text.result(&result, |place| game.session().game().tile_at(place) + 1)
        };
        let mut stayed = true;
        while game.is_playing() && stayed {
            self.show(&game.session().view())?;
            let result = match self.console.ask(&say!(text, "your-guess"))? {
                Some(Ok(line)) if line.trim() == "?" => match game.hint() {
                    Ok(Outcome::Clue(_)) => text.clue(&game.session().view()).unwrap_or_default(),
                    other => told(other, game),
                },
                Some(Ok(line)) => told(game.guess(&line), game),
                Some(Err(bad)) => text.bad_line(&bad),
                None => {
                    stayed = false;
                    game.leave();
                    say!(text, "left-round")
                }
            };
            self.console.say([result])?;
        }
        let view = game.session().view();
        self.console.draw(self.art.draw(Size::Small, (&view).into()))?;
        if !game.is_playing() {
            self.console.say([self.letters_tried(&view)])?;
        }
        self.console.say(text.ending(game))?;
        self.console.say(text.host_choices(game))?;
        text.tell_notes(&game.take_notes());
        Ok(stayed)
    }

    fn introduce(&mut self, game: &Game) -> io::Result<()> {
        let (text, view) = (self.text, game.session().view());
        // Each round draws its picture anew.
        self.console.draw(Vec::new())?;
        self.console.say([format!("{}. {}", text.title(game), text.length(&view))])?;
        self.console
            .say(view.category.as_ref().map(|name| say!(text, "category", category = name)))?;
        if game.is_playing() {
            self.console.say(text.clue(&view))?;
            self.console.say([say!(text, "how-to-play")])?;
        }
        Ok(())
    }

    fn show(&mut self, view: &View) -> io::Result<()> {
        self.console.say([""])?;
        self.console.draw(self.art.draw(Size::Small, view.into()))?;
        self.console.say([
            say!(self.text, "word", word = word_of(view)),
            self.letters_tried(view),
            say!(self.text, "letters-left", letters = spaced(&view.letters_left)),
            say!(self.text, "tries-left", count = view.tries_left),
        ])
    }

    fn letters_tried(&self, view: &View) -> String {
        match &*view.used_letters {
            "" => say!(self.text, "no-letters-tried"),
            letters => say!(self.text, "letters-tried", letters = spaced(letters)),
        }
    }

    /// Asks only where nothing else says when to stop.
    fn goes_on(&mut self, game: &Game) -> io::Result<bool> {
        if game.is_last_round() {
            return Ok(false);
        }
        self.console.say([self.text.score(game.score())])?;
        if game.rounds.is_none()
            && game.session().lesson().is_none()
            && !self.console.says_yes(&say!(self.text, "play-again"), self.text)?
        {
            return Ok(false);
        }
        self.console.say([""])?;
        Ok(true)
    }

    /// `None` if the second player leaves.
    fn ask_secret(&mut self) -> io::Result<Option<Secret>> {
        while let Some(line) = self.console.ask_unseen(&say!(self.text, "ask-secret"))? {
            let complaint = match line.map(|word| Secret::new(&word, self.setup.alphabet.as_ref()))
            {
                Ok(Ok(secret)) => return Ok(Some(secret)),
                Ok(Err(fault)) => self.text.secret_fault(fault),
                Err(bad) => self.text.bad_line(&bad),
            };
            self.console.say([complaint])?;
        }
        Ok(None)
    }
}

/// The tiles side by side. One that is partly found is in brackets, to tell where it ends.
fn word_of(view: &View) -> String {
    let is_partly_found = |tile: &str| tile.contains(view.blank) && tile.chars().count() > 1;
    let text =
        |tile: &String| if is_partly_found(tile) { format!("[{tile}]") } else { tile.clone() };
    view.tiles.iter().map(text).collect()
}
