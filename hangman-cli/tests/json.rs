//! The JSON frontend of the real binary.

mod common;

use common::replies;
use serde_json::json;

#[test]
fn json_gives_one_reply_for_each_request() {
    let requests = [
        r#"{"guess":"t"}"#,
        r#"{"guess":"T"}"#,
        r#"{"hint":true}"#,
        r#"{"hint":true}"#,
        r#"{"guess":"ox"}"#,
        r#"{"guess":"otter"}"#,
        r#"{"guess":"a"}"#,
        r#"{"new":true}"#,
        r#"{"new":true}"#,
    ];
    let replies = replies("-d one.csv", &requests);
    assert_eq!(replies.len(), requests.len() + 1);
    for (nth, pointer, expected) in [
        (0, "/game/known_so_far", json!("*****")),
        (0, "/game/secret", json!(null)),
        (1, "/occurrences", json!(2)),
        (1, "/places", json!([1, 2])),
        (2, "/error/code", json!(-2)),
        (3, "/game/clue", json!("*****s swim")),
        (4, "/letter", json!("o")),
        (5, "/error/kind", json!("wrong_length")),
        (6, "/correct", json!(true)),
        (6, "/game/status", json!("won")),
        (7, "/error/code", json!(-3)),
        (8, "/score", json!({"round": 2, "wins": 1, "losses": 0, "streak": 1})),
        (9, "/score", json!({"round": 3, "wins": 1, "losses": 1, "streak": 0})),
        (9, "/previous_secret", json!("otter")),
    ] {
        assert_eq!(replies[nth].pointer(pointer), Some(&expected), "reply {nth}, {pointer}");
    }
}

#[test]
fn a_malformed_json_request_changes_nothing() {
    let deep = "[".repeat(5000);
    let requests = [
        "",
        "e",
        "{}",
        r#""guess""#,
        r#"{"guess":7}"#,
        r#"{"hint":false}"#,
        r#"{"guess":"a","new":true}"#,
        &deep,
    ];
    let replies = replies("--word otter", &requests);
    assert_eq!(replies.len(), requests.len() + 1);
    for reply in &replies[1..] {
        assert_eq!(
            (&reply["error"]["kind"], &reply["game"]),
            (&json!("malformed_request"), &replies[0]["game"])
        );
    }
}

#[test]
fn every_kind_of_json_error_has_its_name() {
    let guess = |text: &str| json!({ "guess": text }).to_string();
    let hint = || r#"{"hint":true}"#.to_owned();
    for (requests, kind) in [
        (vec![guess("7")], "invalid_letter"),
        (vec![guess("o"), guess("o")], "already_used"),
        (vec![guess("ox"), hint()], "game_over"),
        (vec![guess("cat")], "wrong_length"),
        (vec![guess("an"), guess("an")], "repeated_word"),
        (vec![guess("z"), hint()], "last_try"),
        (vec![guess("o"), hint()], "last_blank"),
        (vec![r#"{"restore":{"version":9}}"#.into()], "bad_save"),
        (vec![guess(&"x".repeat(8 << 20))], "malformed_request"),
    ] {
        let replies =
            replies("--word ox --tries 2", &Vec::from_iter(requests.iter().map(String::as_str)));
        assert_eq!(replies.last().unwrap()["error"]["kind"], kind);
    }
}

#[test]
fn a_malformed_request_is_explained_in_plain_words() {
    for (request, why) in [
        (" ", "the line is empty"),
        ("e", "not valid JSON at column 1"),
        (r#"{"guess":"#, "ends before its JSON does"),
        ("[]", "is an object"),
        ("{}", "exactly one key"),
        (r#"{"new":true,"new":true}"#, "exactly one key"),
        (r#"{"guess":7}"#, r#""guess" takes a string"#),
        (r#"{"save":false}"#, r#""save" takes only true"#),
        (r#"{"quit":true}"#, r#"no request "quit""#),
    ] {
        let message = &replies("--word ox", &[request])[1]["error"]["message"];
        assert!(message.as_str().unwrap().contains(why), "{message}");
    }
}

#[test]
fn a_json_save_carries_on_in_another_process() {
    let rest = [r#"{"guess":"a"}"#, r#"{"new":true}"#, r#"{"new":true}"#];
    let first = replies(
        "",
        &[&[r#"{"new":true}"#, r#"{"guess":"e"}"#, r#"{"save":true}"#], &rest[..]].concat(),
    );
    let restore = json!({ "restore": first[3]["save"] }).to_string();
    let second = replies("", &[&[&*restore], &rest[..]].concat());
    assert_eq!(second[1]["game"], first[3]["game"]);
    assert_eq!(second[2..], first[4..]);
}

#[test]
fn the_largest_save_fits_in_a_request() {
    let word = |n: usize| {
        String::from_iter((0..200).map(|place| if n >> (place % 10) & 1 == 1 { '𐐨' } else { '𐐩' }))
    };
    let args = format!("--alphabet 𐐨𐐩 --tries 1000 --word {}", word(1023));
    let save = json!({"version": 1, "own_alphabet": false, "shows_clues": false, "bookmark": null,
        "score": {"round": 1, "wins": 0, "losses": 1, "streak": 0},
        "game": {"version": 1, "letters": "𐐨𐐩", "accents": "", "tries": 1000, "blank": "*",
            "secret": word(1023), "clue": null, "category": null, "clue_shown": false,
            "moves": Vec::from_iter((0..1000).map(|n| json!({ "word": word(n) })))}});
    let escaped = json!({ "restore": save })
        .to_string()
        .replace('𐐨', r"\ud801\udc28")
        .replace('𐐩', r"\ud801\udc29");
    assert_eq!(replies(&args, &[&escaped])[1]["game"]["incorrect_tries"], 1000);
}

#[test]
fn json_ends_with_its_last_round() {
    let replies = replies("--word ox --rounds 2", &[r#"{"new":true}"#; 3]);
    assert_eq!((replies.len(), &replies[2]["game"]["status"]), (3, &json!("lost")));
}

#[test]
fn a_spelling_test_moves_on_after_each_answer_and_ends_with_its_last_word() {
    let guess = |text: &str| json!({ "guess": text }).to_string();
    let requests = [
        guess(""),
        guess("unno"),
        r#"{"hint":true}"#.into(),
        guess("Dos"),
        guess("tres"),
        guess("uno"),
    ];
    let replies = replies("week.csv --spell", &requests.each_ref().map(String::as_str));
    let spelling = |clue, done, right| json!({ "clue": clue, "words": 1, "done": done, "total": 3, "right": right });
    assert_eq!(replies[0], json!({ "spelling": spelling("one", 0, 0) }));
    assert_eq!(
        replies[2],
        json!({ "spelling": spelling("two", 0, 0), "correct": false, "previous_secret": "uno" })
    );
    assert!(replies[1]["error"].is_object() && replies[3]["error"].is_object());
    assert_eq!(replies[5]["spelling"], spelling("one", 2, 2));
    assert_eq!(
        (&replies[6]["spelling"]["done"], &replies[6]["spelling"]["right"]),
        (&json!(3), &json!(2))
    );
}
