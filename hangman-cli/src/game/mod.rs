//! What every frontend plays: the library's session, set up as the player asks, and recorded.

mod guesser;
mod list;
mod note;
mod recorder;
mod secret;
mod setup;
mod sitting;

pub use self::guesser::{AnswerFault, Guesser, Position};
pub use self::list::List;
pub use self::note::Note;
pub use self::secret::{Secret, SecretFault};
pub use self::setup::{Setup, Way, today};
pub use self::sitting::Sitting;
