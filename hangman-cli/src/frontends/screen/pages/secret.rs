//! Where one of two players types the word for the other.

use hangman_core::Alphabet;
use hangman_wordsource::FileList;

use super::{AfterKey, Context, LONGEST_TYPED};
use crate::frontends::screen::widgets::{Canvas, Need, Strip, board, key_line, text, tone};
use crate::game::{Secret, SecretFault};
use crate::messages::say;
use crate::system::keys::Key;

#[derive(Default)]
pub struct SecretPage {
    word: String,
    clue: String,
    is_at_clue: bool,
    fault: Option<SecretFault>,
}

impl SecretPage {
    pub fn update(&mut self, key: &Key, alphabet: Option<&Alphabet>) -> AfterKey {
        match key {
            Key::Escape => return AfterKey::Close,
            Key::Up | Key::Down => self.is_at_clue = !self.is_at_clue,
            Key::Enter => match Secret::new(&self.word, alphabet) {
                Ok(secret) => return AfterKey::Play(secret.with_clue(&self.clue)),
                Err(fault) => {
                    self.word.clear();
                    self.fault = Some(fault);
                    self.is_at_clue = false;
                }
            },
            _ if self.is_at_clue => key.edit(&mut self.clue, FileList::MAX_CLUE_LENGTH),
            _ => key.edit(&mut self.word, LONGEST_TYPED),
        }
        AfterKey::Stay
    }

    pub fn draw(&self, context: &Context<'_>, canvas: &mut Canvas) {
        let text = context.text;
        let dots = "•".repeat(self.word.chars().count());
        let fault = self.fault.map(|fault| text.secret_fault(fault));
        let turn = context.turn.clone().unwrap_or_default();
        let style = |is_active| if is_active { tone::STRONG } else { tone::PLAIN };
        let other_field = if self.is_at_clue {
            (say!(text, "key-to-word"), Key::Up)
        } else {
            (say!(text, "key-to-clue"), Key::Down)
        };
        let keys = vec![
            (say!(text, "key-start"), Key::Enter),
            other_field,
            (say!(text, "key-menu"), Key::Tab),
            (say!(text, "key-quit"), Key::Escape),
        ];
        board::draw(canvas, |scale| {
            vec![
                text::strip(Need::Important, &turn[..1], tone::STRONG, scale.width),
                text::strip(Need::Extra, &turn[1..], tone::PLAIN, scale.width),
                Strip::gap(),
                text::field(
                    &say!(text, "secret-word"),
                    &dots,
                    !self.is_at_clue,
                    style(!self.is_at_clue),
                ),
                text::field(
                    &say!(text, "secret-clue"),
                    &self.clue,
                    self.is_at_clue,
                    style(self.is_at_clue),
                ),
                Strip::gap(),
                text::strip(Need::Important, fault.as_slice(), tone::BAD, scale.width),
                text::strip(Need::Extra, context.notes, tone::PLAIN, scale.width),
                Strip::gap(),
                key_line::strip(keys.clone(), scale.width),
            ]
        });
    }
}
