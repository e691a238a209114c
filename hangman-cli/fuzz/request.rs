//! Any input to the JSON frontend gets one well-formed reply a line.
#![no_main]
#![allow(dead_code)]

#[path = "../src/input.rs"]
mod input;
#[path = "../src/json.rs"]
mod json;
#[path = "../src/session.rs"]
mod session;

libfuzzer_sys::fuzz_target!(|requests: &[u8]| {
    let words = session::Words::Given("Işık ver".into());
    let mut output = Vec::new();
    json::run(session::Dealer { words, alphabet: None, tries: 3 }, None, requests, &mut output)
        .unwrap();
    let output = String::from_utf8(output).unwrap();
    assert_eq!(output.lines().count(), 1 + requests.split_inclusive(|&byte| byte == b'\n').count());
    for line in output.lines() {
        assert_eq!(hangman_core::printable(line), line);
        let game = &serde_json::from_str::<serde_json::Value>(line).unwrap()["game"];
        assert_eq!(game["secret"].is_null(), game["status"] == "playing");
    }
});
