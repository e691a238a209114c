//! Taking out of a cell what nobody should have to guess or read.

mod cloze;
mod entities;
mod markup;
mod word;

pub(super) use self::cloze::answers as cloze_answers;
#[cfg(any(feature = "kvtml", feature = "workbook"))]
pub(super) use self::entities::resolve as entity;
pub(super) use self::markup::{Html, without_markup};
pub(super) use self::word::{entry, word};
