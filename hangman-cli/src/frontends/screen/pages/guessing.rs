//! The computer guesses, and the player marks where each letter stands.

use std::collections::BTreeSet;
use std::mem;

use hangman_core::Status;
use hangman_core::solver::Solver;

use super::{AfterKey, Context, LONGEST_TYPED};
use crate::frontends::screen::widgets::board::{self, Scale};
use crate::frontends::screen::widgets::tiles::{self, Look, Tile};
use crate::frontends::screen::widgets::{Canvas, Need, Strip, key_line, scene, text, tone};
use crate::game::{AnswerFault, Guesser};
use crate::messages::{Messages, say, spaced};
use crate::system::keys::Key;

pub struct GuessingPage {
    solver: Solver,
    tries: usize,
    /// The length or pattern being typed, before the game starts.
    shape: String,
    fault: Option<AnswerFault>,
    guesser: Option<Guesser>,
    /// The places marked for the letter in question.
    marked: BTreeSet<usize>,
    /// Counts the blanks.
    cursor: usize,
}

impl GuessingPage {
    pub fn new(solver: Solver, tries: usize) -> Self {
        Self {
            solver,
            tries,
            shape: String::new(),
            fault: None,
            guesser: None,
            marked: BTreeSet::new(),
            cursor: 0,
        }
    }

    pub fn update(&mut self, key: &Key) -> AfterKey {
        if *key == Key::Escape {
            return AfterKey::Close;
        }
        let Some(guesser) = &mut self.guesser else {
            self.type_shape(key);
            return AfterKey::Stay;
        };
        let blanks = guesser.blanks();
        let mut toggle = |place| {
            if blanks.contains(&place) && !self.marked.remove(&place) {
                self.marked.insert(place);
            }
        };
        match *key {
            Key::Backspace => {
                if mem::take(&mut self.marked).is_empty() && !guesser.take_back() {
                    self.guesser = None;
                }
                self.cursor = 0;
            }
            Key::Enter if guesser.status() != Status::Playing => self.guesser = None,
            _ if guesser.status() != Status::Playing => {}
            Key::Enter => {
                let places: Vec<_> = mem::take(&mut self.marked).into_iter().collect();
                self.fault = guesser.answer(&places).err();
                self.cursor = 0;
            }
            Key::Left => self.cursor = (self.cursor + blanks.len() - 1) % blanks.len(),
            Key::Right => self.cursor = (self.cursor + 1) % blanks.len(),
            Key::Char(' ') => toggle(blanks[self.cursor]),
            Key::Char(digit @ '1'..='9') => {
                let places = tiles::places_with_tiles(guesser.position().pattern.chars());
                if let Some(&place) = places.get(digit as usize - '1' as usize) {
                    toggle(place);
                }
            }
            Key::Pick(place) => toggle(place),
            _ => {}
        }
        AfterKey::Stay
    }

    fn type_shape(&mut self, key: &Key) {
        if *key != Key::Enter {
            return key.edit(&mut self.shape, LONGEST_TYPED);
        }
        let started = Guesser::new(self.solver.clone(), self.tries, &mem::take(&mut self.shape));
        self.fault = started.as_ref().err().copied();
        self.guesser = started.ok();
    }

    /// How the last game ended, if it has.
    pub fn ending(&self, text: &Messages) -> Option<String> {
        text.guesser_ending(self.guesser.as_ref()?)
    }

    pub fn draw(&self, context: &Context<'_>, canvas: &mut Canvas) {
        let text = context.text;
        board::draw(canvas, |scale| {
            let mut strips = vec![
                text::strip(Need::Extra, &[say!(text, "play-guess")], tone::STRONG, scale.width),
                Strip::gap(),
            ];
            strips.extend(match &self.guesser {
                Some(guesser) => self.sitting(guesser, context, scale),
                None => self.question(context, scale),
            });
            strips.extend([Strip::gap(), key_line::strip(self.keys(text), scale.width)]);
            strips
        });
    }

    fn question<'a>(&self, context: &Context<'_>, scale: Scale) -> Vec<Strip<'a>> {
        let fault = self.fault.map(|fault| context.text.answer_fault(fault));
        vec![
            text::strip(
                Need::Important,
                &[say!(context.text, "ask-shape")],
                tone::PLAIN,
                scale.width,
            ),
            text::field("", &self.shape, true, tone::STRONG),
            Strip::gap(),
            text::strip(Need::Important, fault.as_slice(), tone::BAD, scale.width),
            text::strip(Need::Extra, context.notes, tone::PLAIN, scale.width),
        ]
    }

    fn sitting<'a>(
        &self,
        guesser: &Guesser,
        context: &Context<'_>,
        scale: Scale,
    ) -> Vec<Strip<'a>> {
        let (text, position) = (context.text, guesser.position());
        let letter = position.advice.map(|advice| advice.letter);
        let missed = (!position.missed.is_empty())
            .then(|| say!(text, "missed-letters", letters = spaced(&position.missed)));
        let outlook = if letter.is_some() { text.outlook(position) } else { Vec::new() };
        let facts = |width| {
            vec![
                scene::gauge(guesser.into(), text, width),
                text::strip(Need::Useful, &outlook, tone::ACCENT, width),
                text::strip(Need::Extra, missed.as_slice(), tone::BAD, width),
            ]
        };
        let cursor = guesser.blanks().get(self.cursor).copied().filter(|_| letter.is_some());
        let tile = |(place, known)| {
            let (shown, look) = match (known, letter) {
                (_, Some(letter)) if self.marked.contains(&place) => (letter, Look::Fresh),
                ('*', _) => ('_', Look::Blank),
                _ if guesser.status() == Status::Won => (known, Look::Won),
                _ => (known, Look::Plain),
            };
            Tile { shown: shown.into(), look, has_cursor: cursor == Some(place) }
        };
        let question = letter.map(|letter| say!(text, "where-is", letter = letter.to_string()));
        let said = question.or_else(|| self.ending(text));

        let mut strips =
            scene::strips(context.art, scale.picture, guesser.into(), facts, scale.width);
        strips.extend([
            Strip::gap(),
            text::strip(Need::Vital, said.as_slice(), tone::STRONG, scale.width),
            tiles::strip(
                position.pattern.chars().enumerate().map(tile).collect(),
                scale.tiles,
                true,
                scale.width,
            ),
        ]);
        strips
    }

    fn keys(&self, text: &Messages) -> Vec<key_line::Item> {
        let undo = ("key-undo", Key::Backspace);
        let mut keys = match self.guesser.as_ref().map(Guesser::status) {
            None => vec![("key-start", Key::Enter)],
            Some(Status::Playing) => {
                let answer = if self.marked.is_empty() { "key-nowhere" } else { "key-done" };
                vec![("key-mark", Key::Char(' ')), (answer, Key::Enter), undo]
            }
            Some(_) => vec![("key-again", Key::Enter), undo],
        };
        keys.extend([("key-menu", Key::Tab), ("key-quit", Key::Escape)]);
        keys.into_iter().map(|(id, key)| (say!(text, id), key)).collect()
    }
}
