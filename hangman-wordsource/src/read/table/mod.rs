//! The one reader of tables, whether they come as text, as JSON or as worksheets.
//!
//! A format cuts its file into [`Row`]s. From a sample of them, [`header::find`] tells where the
//! data starts, and [`Layout::new`] which column holds what. The layout then makes an entry of any
//! row, when it is asked for.

pub(super) mod header;
mod layout;
pub(super) mod names;
mod profile;
mod roles;
mod row;

pub(super) use self::layout::{Layout, refuse_columns};
pub(super) use self::profile::is_only_words;
pub(super) use self::row::{
    MAX_COLUMNS, Row, SAMPLE_ROWS, TOP_ROWS, cell, has_letter, is_capital, is_full, word_count,
};
