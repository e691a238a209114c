//! The spelling test: a prompt, a field for the answer, and then whether it was right.

use std::time::{Duration, Instant};

use hangman_core::MoveError;
use hangman_core::history::Checked;

use super::{AfterKey, Context, LONGEST_TYPED};
use crate::frontends::screen::widgets::{Canvas, Need, Strip, board, key_line, text, tone};
use crate::game::Speller;
use crate::messages::say;
use crate::system::keys::Key;

/// For so long after a wrong answer, Enter does not skip the correction.
const READING_TIME: Duration = Duration::from_secs(1);

pub struct SpellingPage {
    pub speller: Speller,
    stage: Phase,
    /// Why the last answer to this word did not count.
    refusal: Option<MoveError>,
}

enum Phase {
    /// A word that has no clue shows, until she covers it.
    Looking,
    Writing(String),
    /// The answer, and when it was given.
    Checked(Checked, Instant),
    Finished,
}

impl SpellingPage {
    pub fn new(speller: Speller) -> Self {
        Self { stage: Phase::at_word(&speller), speller, refusal: None }
    }

    pub fn update(&mut self, key: &Key) -> AfterKey {
        match (key, &mut self.stage) {
            (Key::Escape, _) => return AfterKey::Close,
            (Key::Enter, Phase::Looking) => self.stage = Phase::Writing(String::new()),
            (Key::Enter, Phase::Writing(typed)) => match self.speller.answer(typed) {
                Ok(checked) => {
                    (self.stage, self.refusal) = (Phase::Checked(checked, Instant::now()), None)
                }
                Err(refusal) => (*typed, self.refusal) = (String::new(), Some(refusal)),
            },
            (Key::Enter, Phase::Checked(checked, time))
                if !checked.is_right && time.elapsed() < READING_TIME => {}
            (Key::Enter, Phase::Checked(..)) => self.stage = Phase::at_word(&self.speller),
            (Key::Enter, Phase::Finished) => return AfterKey::GoOn,
            (_, Phase::Writing(typed)) => key.edit(typed, LONGEST_TYPED),
            _ => {}
        }
        AfterKey::Stay
    }

    pub fn draw(&self, context: &Context<'_>, canvas: &mut Canvas) {
        let (text, test) = (context.text, self.speller.test());
        let (lines, style, enter) = match &self.stage {
            Phase::Looking => {
                let word = self.speller.word_to_look_at().unwrap_or_default();
                (vec![say!(text, "spelling-look", word = word)], tone::STRONG, "key-cover")
            }
            Phase::Writing(_) => {
                let mut lines = text.spelling_prompt(test);
                lines.extend(self.refusal.map(|refusal| text.refused_answer(refusal, test)));
                (lines, tone::PLAIN, "key-check")
            }
            Phase::Checked(one, _) if one.is_right => (text.checked(one), tone::GOOD, "key-go-on"),
            Phase::Checked(one, _) => (text.checked(one), tone::BAD, "key-go-on"),
            Phase::Finished => (text.spelling_summary(&self.speller), tone::PLAIN, "key-go-on"),
        };
        let keys = [(enter, Key::Enter), ("key-menu", Key::Tab), ("key-quit", Key::Escape)];
        let keys = Vec::from(keys.map(|(id, key)| (say!(text, id), key)));
        board::draw(canvas, |scale| {
            let mut strips = vec![
                text::strip(Need::Useful, &[text.spelling_title(test)], tone::STRONG, scale.width),
                Strip::gap(),
                text::strip(Need::Vital, &lines, style, scale.width).at_least(2),
                Strip::gap(),
            ];
            if let Phase::Writing(typed) = &self.stage {
                let label = format!("{}:", say!(text, "your-answer"));
                strips.push(text::field(&label, typed, true, tone::STRONG));
            }
            strips.push(text::strip(Need::Extra, context.notes, tone::PLAIN, scale.width));
            strips.extend([Strip::gap(), key_line::strip(keys.clone(), scale.width)]);
            strips
        });
    }
}

impl Phase {
    fn at_word(speller: &Speller) -> Self {
        match speller.test().entry() {
            None => Self::Finished,
            Some(_) if speller.word_to_look_at().is_some() => Self::Looking,
            Some(_) => Self::Writing(String::new()),
        }
    }
}
