//! All that the page does, without a browser, so that `cargo test` can drive it.
//!
//! The page turns each event into an [`Action`] and hands it to [`Model::update`]. That changes the
//! [`Storage`], returns the [`Effect`]s that only a browser can have, and derives a new
//! [`View`](view::View) to draw. A view holds the actions of its own buttons.
//!
//! The layers are `app`, `features`, `ui`, `store` and `data`. Each imports only those after it.

mod app;
mod data;
mod features;
mod store;
mod ui;

pub use self::app::Model;
pub use self::data::{Picture, Role};
pub use self::store::{Platform, Storage};
pub use self::ui::{
    Action, Effect, Environment, Field, File, FileUse, Keeping, Route, board, messages, view,
};
