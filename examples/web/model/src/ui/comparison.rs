//! The view in which Update and Restore list their differences, each with its choice.

use super::{Answered, Block, Button, Context, Control, Line};
use crate::say;

/// The most differences that are shown. Any others stay as they are suggested.
const MOST_SHOWN: usize = 300;

/// One thing that is not the same here and in a file.
pub struct Compared {
    /// Tells it from the others.
    pub key: String,
    /// What it is, and then how it differs.
    pub texts: Vec<String>,
    /// Each with its name.
    pub options: Vec<(Keep, String)>,
    pub suggested: Keep,
}

/// Which version is to be here afterwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    Mine,
    Theirs,
    Both,
}

impl Keep {
    fn key(self) -> &'static str {
        match self {
            Self::Mine => "mine",
            Self::Theirs => "theirs",
            Self::Both => "both",
        }
    }

    /// What is chosen for a difference, among the [choices](Context::choices) that were made.
    pub fn chosen(choices: &Answered, key: &str) -> Option<Self> {
        let chosen = choices.get(key)?;
        [Self::Mine, Self::Theirs, Self::Both].into_iter().find(|keep| keep.key() == chosen)
    }
}

/// `buttons` confirm and cancel.
pub fn comparison(cx: &Context, differences: Vec<Compared>, buttons: [Button; 2]) -> Vec<Block> {
    let (count, choices) = (differences.len(), cx.choices());
    let line = |Compared { key, texts, options, suggested }| {
        let chosen = Keep::chosen(&choices, &key).unwrap_or(suggested).key().to_owned();
        let options = options.into_iter().map(|(keep, name)| (keep.key().into(), name)).collect();
        let control =
            Control::question(say!("choice-for", name = &texts[0]), &key, options, &chosen);
        Line { texts, control: Some(control), button: None }
    };
    let mut blocks = vec![
        Block::Text(say!("differences", count = count)),
        Block::Buttons(buttons.into()),
        Block::Lines(differences.into_iter().take(MOST_SHOWN).map(line).collect()),
    ];
    blocks.extend(
        (count > MOST_SHOWN).then(|| Block::Note(say!("and-more", count = count - MOST_SHOWN))),
    );
    blocks
}
