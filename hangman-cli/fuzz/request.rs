//! Any input to the JSON frontend gets one well-formed reply a line.
#![no_main]

libfuzzer_sys::fuzz_target!(|requests: &[u8]| {
    let mut output = Vec::new();
    let command_line = ["hangman", "--ui=json", "--word=Işık ver", "--lang=tr", "--tries=3"];
    hangman_cli::fuzzing::play_json(&command_line, requests, &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    assert_eq!(output.lines().count(), 1 + requests.split_inclusive(|&byte| byte == b'\n').count());
    for line in output.lines() {
        assert_eq!(hangman_core::printable(line), line);
        let game = &serde_json::from_str::<serde_json::Value>(line).unwrap()["game"];
        assert_eq!(game["secret"].is_null(), game["status"] == "playing");
    }
});
