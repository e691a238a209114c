//! The line frontend: one guess a line and no cursor movement, for pipes and screen readers.

mod console;
mod guessing;
mod spelling;

use std::io;

use anyhow::Result;
use hangman_core::{Outcome, View};

use self::console::Console;
use super::art::{Art, Size};
use crate::game::{Play, Secret, Setup, Sitting};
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
    let mut sitting = with_progress(|| setup.start(secret))?;
    if !line.console.is_terminal && sitting.session().lesson().is_none() {
        sitting.rounds.get_or_insert(1);
    }
    let played = line.play(&mut sitting);
    // A terminal that is closed ends the game with an error, and the round must not be dropped.
    if played.is_err() && line.console.is_terminal && sitting.has_begun() {
        sitting.leave();
    }
    played?;
    line.console.say(text.summary(&sitting))?;
    match line.writing_after(&sitting)? {
        Some(writing) => spelling::run(&mut line.console, &writing, text),
        None => Ok(()),
    }
}

impl Frontend<'_> {
    /// A person's finished lesson leads on to its test, and a review to its misspelt words.
    fn writing_after(&mut self, sitting: &Sitting) -> io::Result<Option<Setup>> {
        if !self.setup.is_for_a_person || !sitting.session().is_finished() {
            return Ok(None);
        }
        let wants_test = sitting.play == Play::Lesson
            && self.console.says_yes(&say!(self.text, "spell-now"), self.text)?;
        let test = wants_test.then(|| Setup { play: Play::Spelling, ..self.setup.clone() });
        Ok(test.or_else(|| self.setup.writing_after_review()))
    }

    fn play(&mut self, sitting: &mut Sitting) -> Result<()> {
        let is_asked = self.setup.play == Play::TwoPlayers;
        while self.play_round(sitting)? && self.goes_on(sitting)? {
            let secret = if is_asked { self.ask_secret()? } else { None };
            if is_asked && secret.is_none() {
                break;
            }
            with_progress(|| sitting.next_round(secret))?;
        }
        Ok(())
    }

    /// Whether the player stayed to the end of the round.
    fn play_round(&mut self, sitting: &mut Sitting) -> io::Result<bool> {
        let text = self.text;
        text.tell_notes(&sitting.take_notes());
        self.introduce(sitting)?;
        // The word is written as text, in which a space takes a place too.
        let told = |result, sitting: &Sitting| {
            text.result(&result, |place| sitting.session().game().tile_at(place) + 1)
        };
        let mut stayed = true;
        while sitting.is_playing() && stayed {
            self.show(&sitting.session().view())?;
            let result = match self.console.ask(&say!(text, "your-guess"))? {
                Some(Ok(line)) if line.trim() == "?" => match sitting.hint() {
                    Ok(Outcome::Clue(_)) => {
                        text.clue(&sitting.session().view()).unwrap_or_default()
                    }
                    other => told(other, sitting),
                },
                Some(Ok(line)) => told(sitting.guess(&line), sitting),
                Some(Err(bad)) => text.bad_line(&bad),
                None => {
                    stayed = false;
                    sitting.leave();
                    say!(text, "left-round")
                }
            };
            self.console.say([result])?;
        }
        let view = sitting.session().view();
        self.console.draw(self.art.draw(Size::Small, (&view).into()))?;
        if !sitting.is_playing() {
            self.console.say([self.letters_tried(&view)])?;
        }
        self.console.say(text.ending(sitting))?;
        self.console.say(text.host_choices(sitting))?;
        text.tell_notes(&sitting.take_notes());
        Ok(stayed)
    }

    fn introduce(&mut self, sitting: &Sitting) -> io::Result<()> {
        let (text, view) = (self.text, sitting.session().view());
        // Each round draws its picture anew.
        self.console.draw(Vec::new())?;
        self.console.say([format!("{}. {}", text.title(sitting), text.length(&view))])?;
        self.console
            .say(view.category.as_ref().map(|name| say!(text, "category", category = name)))?;
        if sitting.is_playing() {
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
    fn goes_on(&mut self, sitting: &Sitting) -> io::Result<bool> {
        if sitting.is_last_round() {
            return Ok(false);
        }
        self.console.say([self.text.score(sitting.score())])?;
        if sitting.rounds.is_none()
            && sitting.session().lesson().is_none()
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
