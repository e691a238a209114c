//! The line frontend: one guess a line and no cursor movement, for pipes and screen readers.

use std::io::{self, BufReader, IsTerminal, StdoutLock, Write};

use anyhow::Result;
use hangman_core::{Hangman, View};

use crate::art::Art;
use crate::input::{Line, read_line, read_raw_line};
use crate::phrases::{self, spaced};
use crate::session::{Dealer, Session};
use crate::signals::{self, Stdin};
use crate::terminal::RawMode;

struct Console {
    input: BufReader<Stdin>,
    output: StdoutLock<'static>,
    /// Whether a person is typing.
    is_terminal: bool,
    art: Art,
}

pub fn run(mut dealer: Dealer, rounds: Option<usize>, art: Art) -> Result<()> {
    let is_terminal = io::stdin().is_terminal();
    if is_terminal {
        signals::catch_leaving()?;
    }
    let mut console =
        Console { input: BufReader::new(Stdin), output: io::stdout().lock(), is_terminal, art };
    let Some(game) = console.next_game(&mut dealer)? else { return Ok(()) };
    let mut session = Session::new(game, rounds.or((!is_terminal).then_some(1)));
    while console.play_round(&mut session)? && console.goes_on(&session)? {
        let Some(game) = console.next_game(&mut dealer)? else { break };
        session.start(game);
    }
    Ok(console.say(session.summary())?)
}

impl Console {
    /// Whether the player stayed to the end of the round.
    fn play_round(&mut self, session: &mut Session) -> io::Result<bool> {
        let view = session.view();
        self.say([format!("Round {}. {}", session.score().round, phrases::length(&view))])?;
        self.say(view.category.map(|name| format!("Category: {name}")))?;
        self.say(["Type a letter or the whole word, or ? for help."])?;
        let mut drawn = Vec::new();
        let mut stayed = true;
        while session.is_playing() {
            self.show(&session.view(), &mut drawn)?;
            let result = match self.ask("Your guess: ")? {
                Some(Ok(text)) if text.trim() == "?" => phrases::result(&session.hint()),
                Some(Ok(text)) => phrases::result(&session.guess(&text)),
                Some(Err(bad)) => phrases::refused(bad),
                None => {
                    stayed = false;
                    session.give_up();
                    "You left the round.".into()
                }
            };
            self.say([result])?;
        }
        let view = session.view();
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

    fn goes_on(&mut self, session: &Session) -> io::Result<bool> {
        if session.is_last_round() {
            return Ok(false);
        }
        self.say([session.score().to_string()])?;
        while session.rounds().is_none() {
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
    fn next_game(&mut self, dealer: &mut Dealer) -> Result<Option<Hangman>> {
        if let Some(game) = dealer.deal()? {
            return Ok(Some(game));
        }
        while let Some(word) = self.ask_secret()? {
            match word.map_err(|bad| bad.to_string()).and_then(|word| dealer.secret_game(&word)) {
                Ok(game) => return Ok(Some(game)),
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
