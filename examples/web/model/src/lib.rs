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
pub use self::data::homework::{Picture, Role};
pub use self::store::Storage;
pub use self::store::platform::Platform;
pub use self::ui::action::{Action, Effect, Field};
pub use self::ui::context::Environment;
pub use self::ui::files::{File, FileUse};
pub use self::ui::route::Route;
pub use self::ui::{board, messages, view};
