//! Any text can be pasted into the markbook, which can then be shown and saved.
#![no_main]

use hangman_web_fuzz::{Tab, code_of};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = format!("{}\n[{}]", String::from_utf8_lossy(bytes), code_of(bytes));
    let mut tab = Tab::open("markbook");
    tab.type_into_first_field(&text);
    // The first time adds the results, and the second looks at them.
    tab.explore(1);
    tab.explore(1);
});
