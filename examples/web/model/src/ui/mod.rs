//! What a view is made of, and what a feature is handed to make one.

pub mod action;
pub mod board;
pub mod context;
pub mod files;
pub mod keyboard;
pub mod lists;
pub mod messages;
pub mod results;
pub mod route;
pub mod scratch;
pub mod settings;
pub mod shared;
pub mod view;
