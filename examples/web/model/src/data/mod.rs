//! Plain types and their rules. Nothing here knows the storage or the page.

mod archive;
mod built_in;
mod cache;
mod cells;
mod class;
mod homework;
mod learner;
mod list;
mod marks;
mod names;
mod update;

pub use hangman_results::code;

pub use self::archive::{Cell, Worksheet, escape_xml, workbook, zip};
pub use self::built_in::{Selection, built_in_words};
pub use self::cache::Cache;
pub use self::cells::{Cells, Role};
pub use self::class::{Member, SchoolClass, names_in};
pub use self::homework::{
    GameOptions, Homework, Picture, SetHomework, alphabet_named, is_false, key_of, name_of,
};
pub use self::learner::Learner;
pub use self::list::{
    Choices, Language, List, ListRow, ListVerdicts, Verdict, add_clue, note_for, note_for_doubt,
};
pub use self::marks::{Accepted, Added, MarksColumn};
pub use self::names::{clipped_name, clipped_title, tidy_name};
pub use self::update::{Change, Difference, Update, shared_words};
