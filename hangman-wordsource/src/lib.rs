//! Words for Hangman: a [`FixedList`] in the code, or a [`FileList`] from the file that a teacher
//! already has.
//!
//! ```
//! use hangman_core::Hangman;
//! use hangman_wordsource::{FileList, FixedList, Options};
//!
//! let game = Hangman::new(&mut FixedList::default())?;
//! assert!(game.view().has_clue);
//!
//! let mut list = FileList::from_bytes("Wort;Hinweis\nLöwe;brüllt\n", &Options::default())?;
//! assert_eq!(Hangman::new(&mut list)?.all_letters(), "abcdefghijklmnopqrstuvwxyzäöüß");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Both deal like a shuffled deck: uniformly, with no word again until all are dealt, and none
//! twice in a row. Both take a [`Filter`], and give a [`Report`] of what they skipped or doubt.
//! A [`Draft`] has every row of a file, for a person to edit before it is played.
//!
//! # Features
//!
//! - `json` (default): read JSON files.
//! - `kvtml` (default): read KHangMan's KVTML files.
//! - `workbook`: read `.xlsx`, `.xls` and `.ods` files. It needs Rust 1.89.
//! - `de`, `fr`, `es`, `tr`: a [built-in list](FixedList::in_language) in that language.

mod doubt;
mod draft;
mod error;
mod file;
mod filter;
mod fixed;
mod limits;
mod list;
mod options;
mod part;
mod read;
mod report;

pub use doubt::Doubt;
pub use draft::{Draft, DraftRow};
pub use error::{ListError, Problem};
pub use file::FileList;
pub use filter::{Criterion, Difficulty, Filter};
pub use fixed::FixedList;
pub use list::Entries;
pub use options::{Column, ColumnChoice, Columns, Format, Options, ParseError};
pub use part::{LeftOut, Part, Table};
pub use read::clean::word_in_cell;
pub use report::{Reason, Remark, Report};
