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
/// The pupils who have typed their names here.
pub const LEARNERS: &str = "learners";
/// A pupil's work, by homework and learner.
pub const WORK: &str = "rounds/";
/// This device's copy of the work in a package, by homework, the platform's id of the pupil, and attempt.
pub const PLATFORM: &str = "platform/";
/// The id of an attempt at a package that was begun here and has not reached the platform.
pub const UNSENT_ATTEMPT: &str = "unsent-attempt/";
/// The work on a list by its own maker.
pub const PRACTICE: &str = "practice/";

pub const LIST: &str = "lists/";
/// A homework that was set here.
pub const SET_HOMEWORK: &str = "set/";
/// The day of the last backup, and whether one is saved whenever there is something new.
pub const LAST_BACKUP: &str = "last-backup";
pub const BACKS_UP: &str = "backs-up";
pub const TEAMS: &str = "teams";
/// The game on the wall.
pub const WALL: &str = "wall";
/// Where the page is hosted.
pub const ADDRESS: &str = "address";
/// The markbook's column for a homework.
pub const RESULTS: &str = "results/";
pub const CLASS: &str = "class/";
/// The row of each result.
pub const PLACEMENTS: &str = "placements";
/// The wrong answers that the teacher has accepted, by homework.
pub const ACCEPTED: &str = "accepted/";

/// In the tab's own storage: where it has been, and who is signed in.
pub const TAB: &str = "tab";
/// In the tab's own storage: text in a field that belongs to nothing else.
pub const TYPED: &str = "typed/";
/// In the tab's own storage: what has been chosen, and is not confirmed yet.
pub const CHOICES: &str = "choices";
/// In the tab's own storage: the steps that can be undone, and by its number what each has replaced.
pub const STEPS: &str = "steps";
pub const STEP: &str = "step/";
/// In the tab's own storage: the backup that is being compared with what is here.
pub const RESTORING: &str = "restoring";
/// In the tab's own storage: how a file is being imported, and the file.
pub const IMPORT: &str = "import";
pub const IMPORT_FILE: &str = "import-file";
