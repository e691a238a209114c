//! The real binary, with pipes for its input and output.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

/// Starts in a folder with a few word files.
fn spawn(args: &str) -> (Child, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [
        ("one.csv", &b"word,clue,category\r\notter,Otters swim,Animals\r\n2024,,"[..]),
        ("three.txt", b"cat\ncot\ndog\n"),
        ("legacy.txt", b"Stra\xdfe\nM\xe4dchen\nL\xf6we\n"),
        ("pairs.txt", b"sum,=1+1\nsay,\"\"\"hi\"\", you\"\n"),
        ("mostly.txt", b"otter\n1\n2\n"),
        ("empty.txt", b""),
        ("digits.txt", b"1\n2\n"),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_hangman"));
    command.args(args.split_whitespace()).current_dir(folder.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    (command.spawn().unwrap(), folder)
}

fn run(args: &str, input: impl Into<Vec<u8>>) -> Run {
    let (mut child, _folder) = spawn(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // The game may end before it has read everything.
    thread::spawn(move || _ = stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let run =
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) };
    assert!(!run.out.contains('\x1b') && !run.err.contains('\x1b'), "{args}");
    run
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in:\n{text}")).1
    });
}

fn replies(args: &str, requests: &[&str]) -> Vec<Value> {
    let run = run(&format!("--ui json {args}"), requests.join("\n"));
    assert_eq!(run.status, Some(0));
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_game_is_won_a_line_at_a_time() {
    let run = run("--word banana", "a\nn\nb\n");
    assert_in_order(
        &run.out,
        &[
            "has 6 letters",
            "\nWord: ******\n",
            "3 times, at places 2, 4 and 6",
            "\nWord: *a*a*a\n",
            "Letters tried: a n\n",
            "You won! The word was: banana",
            "Wins: 1.",
        ],
    );
    assert_eq!((run.status, &*run.err), (Some(0), ""));
}

#[test]
fn a_lost_game_completes_the_figure_and_tells_the_word() {
    let lost = run("--word banana --tries 2", "x\r\ncarrot");
    assert_in_order(
        &lost.out,
        &[
            "Tries left: 1",
            "not the word",
            r"/ \",
            "You lost. The word was: banana",
            "Words missed: banana",
        ],
    );
    assert_eq!(lost.status, Some(0));
    assert!(!run("--word banana --art none", "x\n").out.contains('|'));
}

#[test]
fn bad_input_gets_its_own_message_and_costs_nothing() {
    let input = [&b"a\nA\n7\n\nab\n\xff\n\x1b\n"[..], &vec![b'x'; 100_000_000], b"\n"].concat();
    let run = run("--word banana", input);
    assert_in_order(
        &run.out,
        &[
            "already used",
            "not a valid letter",
            "empty",
            "one letter or all 6, not 2",
            "UTF-8",
            r"\u{1b}",
            "too long",
            "You left",
            "The word was: banana",
        ],
    );
    assert_eq!((run.out.matches("Tries left: 6").count(), run.status), (9, Some(0)));
}

#[test]
fn help_gives_the_clue_and_then_a_letter() {
    let run = run("-d one.csv", "?\n?\nOTTER\n");
    assert_in_order(
        &run.out,
        &[
            "Category: Animals",
            "Clue: *****s swim",
            "Tries left: 6",
            "Word: o****",
            "Tries left: 5",
            "You won",
        ],
    );
    assert_eq!(run.err, "note: skipped 1 entry; `hangman words one.csv` tells which and why\n");
}

#[test]
fn rounds_repeat_no_word_and_a_seed_repeats_their_order() {
    let play = || run("-d three.txt --rounds 3 --tries 1 --seed 5", "z\nz\nz\nz\n").out;
    let out = play();
    let mut missed: Vec<&str> =
        out.trim().rsplit_once("Words missed: ").unwrap().1.split(", ").collect();
    missed.sort();
    assert_eq!(missed, ["cat", "cot", "dog"]);
    assert_eq!(out, play());
}

#[test]
fn a_second_player_is_asked_again_until_the_word_can_be_played() {
    let run = run("--ask-word --rounds 3", "123\nox\nox\nışık\nI\n");
    assert_in_order(
        &run.out,
        &[
            "no letter to guess. Try another",
            "You won",
            "Round 2",
            "Word: ı*ı*",
            "Wins: 1. Losses: 1. Streak: 0.",
        ],
    );
}

#[test]
fn guesses_about_a_file_or_a_word_name_the_option_that_settles_them() {
    assert_in_order(&run("-d legacy.txt", "").err, &["windows-1252", "--encoding", "--lang de"]);
    assert_eq!(run("-d legacy.txt --lang de --encoding cp1252", "").err, "");
    assert_in_order(&run("--word Straße", "").err, &["--lang de"]);
}

#[test]
fn a_failure_has_status_1_and_a_wrong_command_line_2() {
    for (args, status, cause) in [
        ("-d missing.txt", 1, "missing.txt: cannot be read"),
        ("-d \x1b[2J", 1, r"\u{1b}[2J: cannot be read"),
        ("-d one.csv --format json --separator ,", 2, "takes no --separator"),
        ("-d empty.txt", 1, "empty"),
        ("-d digits.txt", 1, "no letter to guess"),
        ("-d one.csv --column 9", 1, "no column 9"),
        ("--category fish", 1, "choose from: Animals, Birds and bugs"),
        ("words -m 50", 1, "--min-length"),
        ("--lang ru", 1, "--alphabet"),
        ("--tries 0", 2, "from 1 to 1000"),
        ("--rounds 0", 2, "1 or more"),
        ("--lang \x1b[2J", 2, "choose from en, de"),
        ("--word დედა", 2, "--alphabet"),
        ("--word Straße --lang en", 2, "not in the alphabet"),
        ("--word a --plain", 2, "no filter"),
        ("--format csv", 2, "need a word file"),
        ("-d one.csv --encoding morse", 2, "not a known encoding"),
        ("-m 5 --max-length 4", 2, "greater than"),
        ("--ui screen", 2, "needs a terminal"),
        ("--seed 1 words", 2, "only for playing"),
        ("solve *a* a", 2, "both in the pattern and among the wrong"),
    ] {
        let run = run(args, "");
        assert_eq!((run.status, &*run.out), (Some(status), ""), "{args}");
        assert!(run.err.contains(cause), "{args}: {}", run.err);
    }
}

#[test]
fn a_closed_output_ends_the_program_quietly() {
    for args in ["--word banana", "--ui json", "solve"] {
        let (mut child, _folder) = spawn(args);
        drop(child.stdout.take());
        _ = child.stdin.as_mut().unwrap().write_all(b"*\n*\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{args}");
    }
}

#[test]
fn words_lists_the_entries_and_reports_the_rest() {
    let run = run("words one.csv", "");
    assert_eq!(run.out, "otter\tOtters swim\tAnimals\n");
    assert_in_order(
        &run.err,
        &["UTF-8", "csv", "English", "1 entry", "line 3, \"2024\": the word has no letter"],
    );
}

#[test]
fn files_and_folders_make_one_list() {
    let listed = run("words one.csv -d three.txt --category th --category anim", "");
    assert_eq!(
        listed.out,
        "otter\tOtters swim\tAnimals\ncat\t\tthree\ncot\t\tthree\ndog\t\tthree\n"
    );
    assert_in_order(&run("one.csv", "").out, &["Category: Animals"]);
    assert_in_order(&run(".", "").err, &["left out", "digits.txt", "left out", "empty.txt"]);
}

#[test]
fn play_starts_by_saying_what_was_guessed_or_mostly_skipped() {
    assert_in_order(&run("pairs.txt", "").err, &["1 word, 2 clue", "--column"]);
    assert_eq!(run("pairs.txt --column 1 --clue-column none", "").err, "");
    assert_in_order(&run("mostly.txt", "").err, &["most of the list", "no letter to guess"]);
}

#[test]
fn words_as_csv_are_quoted_and_never_a_formula() {
    let csv = run("words pairs.txt --csv", "").out;
    assert_eq!(csv, "\u{feff}word,clue,category\nsum,\"'=1+1\",\nsay,\"\"\"hi\"\", you\",\n");
    if cfg!(unix) {
        assert_eq!(run("words /dev/stdin", csv).out, run("words pairs.txt", "").out);
    }
}

#[test]
#[cfg(unix)]
fn words_come_from_a_pipe_and_read_back_as_tsv() {
    let built_in = run("words", "").out;
    assert!(built_in.lines().count() >= 600);
    assert_eq!(run("words /dev/stdin --format tsv", &*built_in).out, built_in);
}

#[test]
fn solve_answers_a_pattern_or_every_line_it_can() {
    assert_eq!(run("solve -d three.txt _o_ c", "").out, "d\t1\tdog\n");
    let run = run("-d three.txt solve", "c*t / o\nc*t / c\n****\n");
    assert_eq!((&*run.out, run.status), ("a\t1\tcat\n\ne\t0\t\n", Some(1)));
    assert_in_order(&run.err, &["line 2", "both"]);
}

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
fn the_words_missed_are_cut_to_a_readable_length() {
    let run = run("--ui json", "{\"new\":true}\n".repeat(49));
    assert_in_order(&run.err, &["Losses: 50.", "Words missed:", " and 30 more\n"]);
}

#[test]
fn json_ends_with_its_last_round() {
    let replies = replies("--word ox --rounds 2", &[r#"{"new":true}"#; 3]);
    assert_eq!((replies.len(), &replies[2]["game"]["status"]), (3, &json!("lost")));
}

#[test]
fn json_and_solve_answer_before_their_input_ends() {
    for (args, request, answer) in
        [("--ui json --word ox", r#"{"guess":"x"}"#, "*x"), ("solve", "*tter", "otter")]
    {
        let (mut child, _folder) = spawn(args);
        writeln!(child.stdin.as_mut().unwrap(), "{request}").unwrap();
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert!(lines.take(2).any(|line| line.unwrap().contains(answer)));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn help_version_and_completions_are_printed() {
    let help = run("--help", "").out;
    assert!(help.contains("Examples:") && help.lines().count() <= 64, "{help}");
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    assert!(run("--version", "").out.contains(env!("CARGO_PKG_VERSION")));
    assert!(run("completions bash", "").out.contains("--ask-word"));
}
