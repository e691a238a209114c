//! Plain types and their rules. Nothing here knows the storage or the page.

pub mod archive;
pub mod built_in;
pub mod cache;
pub mod class;
pub mod code;
pub mod homework;
pub mod list;
pub mod marks;
pub mod names;
