//! What a view is made of, and what a feature is handed to make one.

mod action;
pub mod board;
mod choices;
mod comparison;
mod context;
mod files;
mod keyboard;
mod lists;
pub mod messages;
mod results;
mod route;
mod scratch;
mod settings;
mod shared;
mod undo;
pub mod view;

pub use self::action::*;
pub use self::board::*;
pub use self::choices::*;
pub use self::comparison::*;
pub use self::context::*;
pub use self::files::*;
pub use self::lists::*;
pub use self::results::*;
pub use self::route::*;
pub use self::scratch::*;
pub use self::settings::*;
pub use self::shared::*;
pub use self::view::*;
