//! Ways in for the fuzz target. Each panics if a law is broken.

use hangman_core::Session;

use crate::homework::Homework;
use crate::teacher::List;

/// Homework that is accepted can be started, and is the same after another trip through a code.
pub fn open_code(code: &str) {
    let Some(homework) = Homework::from_code(code) else { return };
    assert_eq!(Homework::from_code(&homework.to_code()).as_ref(), Some(&homework));
    if let Some((words, rules)) = homework.checked() {
        assert!(Session::with_rules(words, rules).is_ok());
    }
}

/// A pupil gets as many words as the teacher was shown.
pub fn open_stored_list(json: &str) {
    let Ok(list) = serde_json::from_str::<List>(json) else { return };
    let checked = list.check();
    if let Some((words, _)) = list.homework(&checked).checked() {
        assert_eq!(words.entries().count(), checked.played().count());
    }
}
