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

pub use self::archive::*;
pub use self::built_in::*;
pub use self::cache::*;
pub use self::cells::*;
pub use self::class::*;
pub use self::homework::*;
pub use self::learner::*;
pub use self::list::*;
pub use self::marks::*;
pub use self::names::*;
pub use self::update::*;
