//! Questions and answers, a line at a time.

use std::io::{self, BufReader, IsTerminal, StdoutLock, Write};

use unicode_width::UnicodeWidthStr;

use crate::messages::{Messages, say};
use crate::system::input::{Line, read_line, read_raw_line};
use crate::system::terminal::{ModeGuard, Stdin, TerminalMode, catch_signals};

pub struct Console {
    input: BufReader<Stdin>,
    output: StdoutLock<'static>,
    /// Whether a person is typing.
    pub is_terminal: bool,
    /// The picture that was shown last.
    picture: Vec<&'static str>,
}

impl Console {
    pub fn open() -> io::Result<Self> {
        let is_terminal = io::stdin().is_terminal();
        if is_terminal {
            catch_signals()?;
        }
        Ok(Self {
            input: BufReader::new(Stdin),
            output: io::stdout().lock(),
            is_terminal,
            picture: Vec::new(),
        })
    }

    pub fn say(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| writeln!(self.output, "{}", line.as_ref()))
    }

    /// Draws a picture only when it has changed, since a screen reader reads it out as noise.
    pub fn draw(&mut self, picture: Vec<&'static str>) -> io::Result<()> {
        if picture != self.picture {
            // A melted snowman leaves empty rows at the top.
            self.say(picture.iter().filter(|row| !row.is_empty()))?;
            self.picture = picture;
        }
        Ok(())
    }

    /// `None` if the player leaves. Only a person sees the prompt.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<Line>> {
        self.prompt(prompt)?;
        let line = read_line(&mut self.input)?;
        if self.is_terminal && line.is_none() {
            self.say([""])?;
        }
        Ok(line)
    }

    /// Asks for a line, and does not show what is typed.
    pub fn ask_unseen(&mut self, prompt: &str) -> io::Result<Option<Line>> {
        if !self.is_terminal {
            return self.ask(prompt);
        }
        let unechoed = ModeGuard::new(TerminalMode::Raw)?;
        self.prompt(prompt)?;
        let line = read_raw_line(&mut self.input)?;
        drop(unechoed);
        self.say([""])?;
        Ok(line)
    }

    /// Shows a line, and wipes it when a person presses Enter. `false` if she leaves.
    pub fn show_until_enter(&mut self, line: &str, how_to_go_on: &str) -> io::Result<bool> {
        if !self.is_terminal {
            return self.say([line]).map(|()| true);
        }
        let line = format!("{line} ({how_to_go_on})");
        let _unechoed = ModeGuard::new(TerminalMode::Raw)?;
        self.prompt(&line)?;
        let has_stayed = read_raw_line(&mut self.input)?.is_some();
        write!(self.output, "\r{}\r", " ".repeat(line.width()))?;
        Ok(has_stayed)
    }

    pub fn says_yes(&mut self, question: &str, text: &Messages) -> io::Result<bool> {
        while let Some(line) = self.ask(question)? {
            let Ok(answer) = line.map(|line| line.trim().to_lowercase()) else { continue };
            let is_among = |id| say!(text, id).split(' ').any(|word| word == answer);
            if answer.is_empty() || is_among("answers-yes") {
                return Ok(true);
            } else if is_among("answers-no") {
                break;
            }
        }
        Ok(false)
    }

    fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        if self.is_terminal {
            write!(self.output, "{prompt} ")?;
        }
        self.output.flush()
    }
}
