//! With any history, statistics are safe to print and a game starts. The old lines stay as they
//! are, and the new round is read back. A file that is no history is refused, and left as it is.
#![no_main]

use std::fs;

use hangman_cli::fuzzing::{play_json, stats};

libfuzzer_sys::fuzz_target!(|history: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let (words, path) = (folder.path().join("week3.csv"), folder.path().join("history"));
    fs::write(&words, "otter\nmaple\n").unwrap();
    fs::write(&path, history).unwrap();
    let (words, path) = (words.to_str().unwrap(), path.to_str().unwrap());

    let way = ["--lesson", "--daily=2026-12-25"][history.len() % 2];
    let command_line = ["hangman", words, "--ui=json", "--lang=en", "--history", path, way];
    let requests = b"{\"guess\":\"otter\"}\n{\"guess\":\"maple\"}\n";
    play_json(&command_line, &requests[..], std::io::sink()).unwrap();
    assert!(fs::read(path).unwrap().starts_with(history));

    for as_csv in [false, true] {
        let mut output = Vec::new();
        if let Err(error) = stats(path, as_csv, &mut output) {
            assert_eq!(error.root_cause().to_string(), "it is no history");
            return assert_eq!(fs::read(path).unwrap(), history);
        }
        let output = String::from_utf8(output).unwrap();
        assert!(output.lines().count() > 1);
        output.lines().for_each(|line| assert_eq!(hangman_core::printable(line), line));
    }
});
