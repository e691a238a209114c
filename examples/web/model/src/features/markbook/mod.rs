//! The markbook: a row for each pupil, and a column for each homework.

mod adding;
mod book;
mod classes;
mod details;
mod placing;
mod view;
mod workbook;

pub use self::adding::add_result_files;
pub use self::classes::classes_page;
pub use self::view::markbook_page;
