//! What every frontend plays: the library's session, set up as the player asks, and recorded.

mod due;

mod guesser;
mod history_file;
mod list;
mod list_history;
mod note;
mod origin;
mod play;
mod setup;
mod sitting;
mod source;
mod speller;

pub use self::due::DueReview;

pub use self::guesser::{AnswerFault, Guesser, Position};
pub use self::history_file::{HistoryFile, Rounds};
pub use self::list::List;
pub use self::note::{ListDoubt, Note};
pub use self::play::Play;
pub use self::setup::Setup;
pub use self::sitting::Sitting;
pub use self::source::{Secret, SecretFault};
pub use self::speller::Speller;
