use std::fs;
use std::path::Path;

use hangman_messages::variables;

use super::*;

/// All Rust code in a folder, without white space.
fn code_in(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let is_code = path.extension().unwrap() == "rs" && !path.ends_with("tests.rs");
    if is_code { fs::read_to_string(path).unwrap().split_whitespace().collect() } else { "".into() }
}

#[test]
fn every_language_has_the_english_messages_with_their_variables() {
    for (code, own) in FILES {
        assert_eq!(variables(own), variables(FILES[0].1), "{code}");
        // Fluent leaves out a message that it cannot parse, and its id then shows in its place.
        set_language(code);
        let ids = variables(own).into_keys().filter(|id| id.contains('-'));
        ids.for_each(|id| assert_ne!(say!(id), id, "{code}"));
    }
}

#[test]
fn the_page_uses_each_of_its_messages_and_asks_for_no_other() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = code_in(&folder.join("src")) + &code_in(&folder.join("../page/src"));
    let [shared, own] = [Messages::LANGUAGES[0].2, FILES[0].1].map(variables);
    // Only lists that an earlier version has stored have that note.
    for id in own.keys().filter(|id| **id != "check-number") {
        assert!(code.contains(&format!("\"{id}\"")), "{id} is not used");
        assert!(!shared.contains_key(id), "{id} is the command's too");
    }
    for id in code.split("say!(\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(own.contains_key(id) || shared.contains_key(id), "{id} is missing");
    }
}
