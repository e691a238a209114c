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

pub use self::action::{Act, Action, Effect, Field, TypeInto, Typed};
pub(crate) use self::board::streak_line;
pub use self::board::{Board, Move, News, Team};
pub use self::choices::Answered;
pub use self::comparison::{Compared, Keep, comparison};
pub use self::context::{Context, Environment, Keeping};
pub use self::files::{File, FileUse};
pub use self::keyboard::Keyboard;
pub use self::lists::{list_missing_page, shown_title};
pub use self::results::work_in_files;
pub use self::route::{Route, Source, Step};
pub use self::scratch::Scratch;
pub use self::settings::{Setting, difficulty_name};
pub use self::shared::{Comparable, Shared};
pub use self::view::{
    Bar, Block, Button, Choice, Control, Grid, GridColumn, GridRow, Icon, Layout, Line, NavButton,
    Notice, Page, Question, Rows, ShownRow, View,
};
