//! Any link is refused or can be played.
#![no_main]

use hangman_web_fuzz::{Tab, code_of};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Tab::open(&format!("list={}", String::from_utf8_lossy(bytes)));
    Tab::open(&format!("word={}", code_of(bytes))).explore(1);
    let mut tab = Tab::open(&format!("list={}", code_of(bytes)));
    tab.type_into_first_field("Pupil 1");
    tab.explore(2);
});
