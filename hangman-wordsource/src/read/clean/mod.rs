//! Taking out of a cell what nobody should have to guess or read.

mod cloze;
mod markup;
mod word;

pub(super) use self::cloze::answers as cloze_answers;
pub(super) use self::markup::{Html, without_markup};
pub(super) use self::word::{entry, word};
