//! The computer guesses, a line at a time.

use std::io;

use anyhow::Result;

use super::console::Console;
use crate::frontends::art::{Art, Size};
use crate::game::{AnswerFault, Guesser, Setup};
use crate::messages::{Messages, say};
use crate::system::progress::with_progress;

/// The answer that takes the one before it back.
const BACK: &str = "<";

pub fn run(setup: &Setup, art: Art, text: &Messages) -> Result<()> {
    let mut console = Console::open()?;
    let (solver, note) = with_progress(|| setup.solver_for_guessing())?;
    text.tell_notes(note.as_slice());
    let mut guesser = loop {
        let Some(line) = console.ask(&say!(text, "ask-shape"))? else { return Ok(()) };
        match with_progress(|| Guesser::new(solver.clone(), setup.tries, &line.unwrap_or_default()))
        {
            Ok(guesser) => break guesser,
            Err(fault) => console.say([text.answer_fault(fault)])?,
        }
    };
    while let Some(advice) = guesser.position().advice {
        show(&mut console, &guesser, art, text)?;
        console.say([say!(text, "computer-guess", letter = advice.letter.to_string())])?;
        let Some(line) = console.ask(&say!(text, "ask-places", back = BACK))? else {
            return Ok(console.say([say!(text, "left-round")])?);
        };
        let answered = match line.unwrap_or_default().trim() {
            BACK => guesser.take_back().then_some(()).ok_or(AnswerFault::Numbers),
            places => guesser.answer_typed(places),
        };
        console.say(answered.err().map(|fault| text.answer_fault(fault)))?;
    }
    if console.is_terminal {
        console.draw(art.draw(Size::Small, (&guesser).into()))?;
    }
    Ok(console.say(text.guesser_ending(&guesser))?)
}

/// A person sees how the game stands. A program is only told once, when no word fits any more.
fn show(console: &mut Console, guesser: &Guesser, art: Art, text: &Messages) -> io::Result<()> {
    let position = guesser.position();
    if !console.is_terminal {
        return console.say(guesser.has_just_run_out_of_words().then(|| say!(text, "none-fit")));
    }
    console.draw(art.draw(Size::Small, guesser.into()))?;
    console.say([
        say!(text, "word", word = &position.pattern),
        say!(text, "tries-left", count = guesser.tries() - guesser.misses()),
    ])?;
    console.say(text.outlook(position))
}
