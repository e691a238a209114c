//! Lessons, the daily word and statistics, and the history that they come from. The file in
//! `files/` is a released format: it must load for ever, unedited.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::{fs, thread};

use common::{Folder, assert_in_order, replies, run};
use serde_json::json;

const LESSON: &str = "week.csv --lesson --history h --tries 1";

fn history(folder: &Folder) -> String {
    fs::read_to_string(folder.path("h")).unwrap()
}

#[test]
fn a_lesson_repeats_missed_words_and_ends_with_those_to_practise() {
    let out = run("week.csv --lesson --tries 1", "z\ndos\ntres\nuno\n").out;
    assert_in_order(
        &out,
        &[
            "word 1 of 3",
            "Clue: one",
            "You lost",
            "word 2 of 3",
            "word 3 of 3",
            "word 1 of 3",
            "first go: 2 of 3",
            "  uno - one\n",
        ],
    );
}

#[test]
fn a_lesson_carries_on_across_sittings_and_a_mended_file_and_then_starts_afresh() {
    let folder = Folder::new();
    assert_in_order(
        &folder.run(&format!("{LESSON} --rounds 2"), "z\ndos\n").out,
        &["1 of 3 won", "carry on"],
    );
    // Stopping before the first move is no miss.
    assert!(!folder.run(LESSON, "").out.contains("tres"));
    assert_in_order(&folder.run(&format!("{LESSON} -m 4"), "").out, &["word 1 of 1"]);
    fs::write(folder.path("week.csv"), "word,clue\nuno,1\ndos,2\ntrés,3\n").unwrap();
    assert_in_order(
        &folder.run(&format!("./{LESSON}"), "tres\nuno\n").out,
        &["word 3 of 3", "word 1 of 3", "first go: 2 of 3"],
    );
    fs::write(folder.path("week.csv"), "word,clue\nuno,1\ndos,2\ntres,3\n").unwrap();
    assert_in_order(&folder.run(LESSON, "").out, &["word 1 of 3", "0 of 3 won"]);
}

#[test]
fn a_killed_lesson_has_lost_no_finished_round() {
    let folder = Folder::new();
    let mut child = folder.spawn(&format!("{LESSON} --ui json"));
    writeln!(child.stdin.as_mut().unwrap(), r#"{{"guess":"uno"}}"#).unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).lines().nth(1).unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    let first = &folder.replies(LESSON, &[])[0];
    assert_eq!(
        (&first["lesson"], &first["game"]["clue"]),
        (&json!({"done": 1, "total": 3}), &json!("two"))
    );
}

#[test]
fn a_json_lesson_saves_restores_and_ends_with_its_last_word() {
    let (new, args) = (r#"{"new":true}"#, "week.csv --lesson");
    let first = replies(args, &[r#"{"guess":"uno"}"#, new, r#"{"save":true}"#]);
    assert_eq!(first[1]["game"]["whole_clue"], "one");
    let restore = json!({ "restore": first[3]["save"] }).to_string();
    let second = replies(args, &[&restore, r#"{"guess":"dos"}"#, new, r#"{"guess":"tres"}"#, new]);
    assert_eq!((second.len(), &second[4]["lesson"]["done"]), (5, &json!(3)));
}

#[test]
fn the_whole_clue_ends_every_round_and_can_show_from_the_start() {
    assert_in_order(&run("one.csv", "").out, &["You lost", "Clue: Otters swim"]);
    assert_in_order(&run("one.csv --show-clue", "").out, &["Clue: *****s swim", "Word: *****"]);
}

#[test]
fn a_day_is_played_once_and_shared_without_its_letters() {
    let folder = Folder::new();
    let day =
        |date: &str, input| folder.run(&format!("one.csv --history h --daily {date}"), input).out;
    let share = "Hangman 9000-03-01 🟩❌💡🟩🎉 2/6\n";
    assert_in_order(&day("9000-03-01", "t\nz\n?\n?\notter\n"), &["Daily streak: 1", share]);
    let again = day("9000-03-01", "");
    assert!(again.contains("You won") && again.ends_with(share) && !again.contains("Word:"));
    assert_eq!(
        folder.replies("one.csv --history h --daily 9000-03-01", &[])[0]["daily"]["share"],
        share.trim()
    );
    assert_in_order(&day("9000-03-02", "otter\n"), &["Daily streak: 2 (best: 2)"]);
    assert_in_order(&day("9000-03-04", "otter\n"), &["Daily streak: 1 (best: 2)"]);
    assert_in_order(&day("9000-03-05", ""), &["Daily streak: 0", "🏁"]);
    assert_eq!(history(&folder).lines().count(), 4);
}

#[test]
fn each_day_has_the_next_word_of_the_list() {
    let word = |date| {
        run(&format!("three.txt --daily {date}"), "").out.split("was: ").nth(1).unwrap()[..3]
            .to_owned()
    };
    let mut words = ["2025-12-31", "2026-01-01", "2026-01-02", "2026-01-03"].map(word);
    assert_eq!(words[0], words[3]);
    words[1..].sort();
    assert_eq!(words[1..], ["cat", "cot", "dog"]);
}

#[test]
fn a_pipe_keeps_nothing_unless_it_is_asked_to() {
    let folder = Folder::new();
    folder.run("--word ox", "ox\n");
    folder.replies("--word ox", &[]);
    assert!(!folder.path("hangman").exists());
    assert_in_order(&folder.run("stats", "").out, &["No rounds", "begin"]);
}

#[test]
fn a_torn_or_unknown_line_is_passed_over_and_spoils_no_later_one() {
    let folder = Folder::new();
    folder.run("--word ox --history h", "ox\n");
    let line = history(&folder);
    let before = [
        line.replace("\"version\":1", "\"version\":2").as_bytes(),
        b"\xff\n",
        line.as_bytes(),
        &line.as_bytes()[..30],
    ]
    .concat();
    fs::write(folder.path("h"), &before).unwrap();
    folder.run("--word ox --history h", "");
    assert!(fs::read(folder.path("h")).unwrap().starts_with(&before));
    assert_in_order(&folder.run("stats --history h", "").out, &["Games: 2", "Won: 1 (50%)"]);
}

#[test]
fn games_at_once_lose_no_line() {
    let folder = Folder::new();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| folder.replies("--history h --rounds 200", &[r#"{"new":true}"#; 200]));
        }
    });
    assert_eq!(history(&folder).lines().count(), 800);
    assert_in_order(&folder.run("stats --history h", "").out, &["Games: 800\n"]);
}

#[test]
fn a_history_that_cannot_be_written_is_mentioned_once() {
    let full_disk = cfg!(target_os = "linux").then_some("/dev/full");
    for path in ["one.csv/h", "."].into_iter().chain(full_disk) {
        let run = run(&format!("week.csv --lesson --history {path}"), "uno\ndos\ntres\n");
        assert_eq!((run.status, run.err.lines().count()), (Some(0), 1), "{}", run.err);
        assert!(run.err.contains("cannot be kept") && run.out.contains("Lesson finished"));
    }
}

#[test]
fn a_version_1_history_loads_whole() {
    let folder = Folder::new();
    fs::write(folder.path("h"), include_str!("files/history-version-1.jsonl")).unwrap();
    let stats = "Games: 5\nWon: 3 (60%)\nStreak: 1 (best: 2)\nDaily streak: 0 (best: 1)\nEvil host: 0 of 1 won\n\n\
        Misses per won game\n  0  @@ 2\n  1  @ 1\n  2  0\n  3  0\n  4  0\n  5  0\n\n\
        Lessons\n  week.csv: 1 of 3\n\nWords missed most\n  =sum (1)\n  uno (1)\n";
    assert_eq!(folder.run("stats --history h", "").out, stats.replace('@', &"█".repeat(15)));
    assert_in_order(
        &folder.run("stats --history h --csv", "").out,
        &[
            "\u{feff}time,list,mode,word,result,misses,hints\n2026-03-01 09:30:00,one.csv,ordinary,otter,won,1,2\n",
            ",given,\"'=sum\",lost,0,0\n",
        ],
    );
    assert_in_order(&folder.run(LESSON, "").out, &["word 3 of 3"]);
    assert_in_order(
        &folder.run("one.csv --history h --daily 2026-03-01", "").out,
        &["You won", "🟩🟩🎉"],
    );
}
