//! The key of every stored value. One that ends in `/` is followed by an id.
//!
//! These names are formats, and a new format needs a new key.

/// Whether what earlier versions have stored has been migrated.
pub const MIGRATED: &str = "migrated";
/// The choices of the menu.
pub const SETTINGS: &str = "settings";
/// Whether the keys are laid out as on the language's keyboard.
pub const KEYBOARD: &str = "keyboard";
/// The player's rounds on the built-in lists.
pub const HISTORY: &str = "history";
/// The latest round of each of her lessons, reviews and days, with its moves.
pub const CURRENT_ROUNDS: &str = "current";
/// The round of free play, by list and seed.
pub const FREE_PLAY: &str = "free/";
pub const TWO_PLAYERS: &str = "two-players";
/// The round on a word from a friend, by its code.
pub const CHALLENGE: &str = "challenge/";

/// A homework that was opened here.
pub const HOMEWORK: &str = "homework/";
/// A pupil's work, by homework and name.
pub const WORK: &str = "work/";

pub const LIST: &str = "words/";
pub const TEAMS: &str = "teams";
/// The game on the wall.
pub const WALL: &str = "wall";
/// Where the page is hosted.
pub const ADDRESS: &str = "address";
/// The markbook's column for a homework.
pub const MARKS: &str = "marks/";
pub const CLASSES: &str = "classes";
/// Text in a field that belongs to nothing else.
pub const TYPED: &str = "typed/";

/// In the tab's own storage: where it has been, and who is signed in.
pub const TAB: &str = "tab";
/// There too: how a file is being imported, and the file.
pub const IMPORT: &str = "import";
pub const IMPORT_FILE: &str = "import-file";
