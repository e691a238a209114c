//! The line frontend: one guess a line and no cursor movement, for pipes and screen readers.

use std::io::{self, BufReader, IsTerminal, StdoutLock, Write};

use anyhow::Result;
use hangman_core::View;

use crate::frontends::art::Art;
use crate::game::{Secret, Setup, Sitting, Way};
use crate::messages::phrases::{self, spaced};
use crate::system::input::{Line, read_line, read_raw_line};
use crate::system::signals::{self, Stdin};
use crate::system::terminal::RawMode;

struct Console {
    input: BufReader<Stdin>,
    output: StdoutLock<'static>,
    /// Whether a person is typing.
    is_terminal: bool,
    art: Art,
}

pub fn run(setup: &Setup, art: Art) -> Result<()> {
    let is_terminal = io::stdin().is_terminal();
    if is_terminal {
        signals::catch_leaving()?;
    }
    let mut console =
        Console { input: BufReader::new(Stdin), output: io::stdout().lock(), is_terminal, art };
    let Some(secret) = console.next_secret(setup)? else { return Ok(()) };
    let mut sitting = setup.start(secret)?;
    sitting.rounds = sitting.rounds.or((!is_terminal).then_some(1));
    while console.play_round(&mut sitting)? && console.goes_on(&sitting)? {
        let Some(secret) = console.next_secret(setup)? else { break };
        sitting.next_round(secret)?;
    }
    Ok(console.say(phrases::summary(&sitting))?)
}

impl Console {
    /// Whether the player stayed to the end of the round.
    fn play_round(&mut self, sitting: &mut Sitting) -> io::Result<bool> {
        let view = sitting.view();
        self.say([format!("Round {}. {}", sitting.score().round, phrases::length(&view))])?;
        self.say(view.category.map(|name| format!("Category: {name}")))?;
        self.say(["Type a letter or the whole word, or ? for help."])?;
        let mut drawn = Vec::new();
        let mut stayed = true;
        while sitting.is_playing() {
            self.show(&sitting.view(), &mut drawn)?;
            let result = match self.ask("Your guess: ")? {
                Some(Ok(text)) if text.trim() == "?" => phrases::result(&sitting.hint()),
                Some(Ok(text)) => phrases::result(&sitting.guess(&text)),
                Some(Err(bad)) => phrases::refused(bad),
                None => {
                    stayed = false;
                    sitting.give_up();
                    "You left the round.".into()
                }
            };
            self.say([result])?;
        }
        let view = sitting.view();
        self.draw(&view, &mut drawn)?;
        self.say(phrases::ending(&view))?;
        Ok(stayed)
    }

    fn show(&mut self, view: &View, drawn: &mut Vec<String>) -> io::Result<()> {
        self.say([""])?;
        self.draw(view, drawn)?;
        self.say([format!("Word: {}", view.known_so_far)])?;
        let tried = Some(spaced(&view.used_letters)).filter(|letters| !letters.is_empty());
        self.say([
            format!("Letters tried: {}", tried.as_deref().unwrap_or("none")),
            format!("Letters left: {}", spaced(&view.letters_left)),
            format!("Tries left: {}", view.tries_left),
        ])
    }

    /// Draws the picture only when it has changed, since a screen reader reads it out as noise.
    fn draw(&mut self, view: &View, drawn: &mut Vec<String>) -> io::Result<()> {
        let picture = self.art.draw(view);
        if picture != *drawn {
            self.say(&picture)?;
            *drawn = picture;
        }
        Ok(())
    }

    fn goes_on(&mut self, sitting: &Sitting) -> io::Result<bool> {
        if sitting.is_last_round() {
            return Ok(false);
        }
        self.say([phrases::score(sitting.score())])?;
        while sitting.rounds.is_none() {
            let Some(answer) = self.ask("Play again? (y/n) ")? else { return Ok(false) };
            match answer.map(|text| text.trim().to_lowercase()).as_deref() {
                Ok("" | "y" | "yes") => break,
                Ok("n" | "no" | "q") => return Ok(false),
                _ => {}
            }
        }
        self.say([""])?;
        Ok(true)
    }

    /// `None` if the second player leaves.
    fn next_secret(&mut self, setup: &Setup) -> Result<Option<Option<Secret>>> {
        if !matches!(setup.way, Way::TwoPlayers) {
            return Ok(Some(None));
        }
        while let Some(word) = self.ask_secret()? {
            let secret = |word: String| {
                Secret::new(&word, setup.alphabet.as_ref()).map_err(|fault| fault.to_string())
            };
            match word.map_err(|bad| bad.to_string()).and_then(secret) {
                Ok(secret) => return Ok(Some(Some(secret))),
                Err(why) => self.say([phrases::unplayable(why)])?,
            }
        }
        Ok(None)
    }

    fn ask_secret(&mut self) -> io::Result<Option<Line>> {
        if !self.is_terminal {
            return read_line(&mut self.input);
        }
        let unechoed = RawMode::enter()?;
        self.prompt("Secret word (it will not show): ")?;
        let word = read_raw_line(&mut self.input)?;
        drop(unechoed);
        self.say([""])?;
        Ok(word)
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<Line>> {
        self.prompt(if self.is_terminal { prompt } else { "" })?;
        let line = read_line(&mut self.input)?;
        if self.is_terminal && line.is_none() {
            self.say([""])?;
        }
        Ok(line)
    }

    fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        write!(self.output, "{prompt}")?;
        self.output.flush()
    }

    fn say(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| writeln!(self.output, "{}", line.as_ref()))
    }
}
