//! The spelling test, an answer a line.

use anyhow::Result;

use super::console::Console;
use crate::game::Setup;
use crate::messages::{Messages, say};
use crate::system::progress::with_progress;

pub fn run(console: &mut Console, setup: &Setup, text: &Messages) -> Result<()> {
    let mut speller = with_progress(|| setup.start_spelling())?;
    while speller.test().entry().is_some() {
        text.tell_notes(speller.take_note().as_slice());
        console.say([text.spelling_title(speller.test())])?;
        if let Some(word) = speller.word_to_look_at() {
            let look = say!(text, "spelling-look", word = word);
            if !console.show_until_enter(&look, &say!(text, "key-cover"))? {
                break;
            }
        }
        console.say(text.spelling_prompt(speller.test()))?;
        let Some(line) = console.ask(&format!("{}:", say!(text, "your-answer")))? else { break };
        console.say(match line.map(|answer| speller.answer(&answer)) {
            Ok(Ok(checked)) => text.checked(&checked),
            Ok(Err(refusal)) => vec![text.refused_answer(refusal, speller.test())],
            Err(bad) => vec![text.bad_line(&bad)],
        })?;
        console.say([""])?;
    }
    text.tell_notes(speller.take_note().as_slice());
    Ok(console.say(text.spelling_summary(&speller))?)
}
