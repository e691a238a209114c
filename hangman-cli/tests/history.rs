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
            "0 of 3 won",
            "Clue: one",
            "You lost",
            "Clue: two",
            "Clue: three",
            "2 of 3 won",
            "Clue: one",
            "knew 2 of 3",
            "  uno - one\n",
        ],
    );
}

#[test]
fn a_lesson_carries_on_across_sittings_and_a_mended_file_and_then_starts_afresh() {
    let folder = Folder::new();
    assert_in_order(
        &folder.run(&format!("{LESSON} --rounds 2"), "z\ndos\n").out,
        &["1 of 3 won", "to continue"],
    );
    // Stopping before the first move is no miss.
    assert!(!folder.run(LESSON, "").out.contains("tres"));
    assert_in_order(&folder.run(&format!("{LESSON} -m 4"), "").out, &["0 of 1 won"]);
    fs::write(folder.path("week.csv"), "word,clue\nuno,1\ndos,2\ntrés,3\n").unwrap();
    assert_in_order(
        &folder.run(&format!("./{LESSON}"), "tres\nuno\n").out,
        &["Clue: 3", "Clue: 1", "knew 2 of 3"],
    );
    assert_in_order(&folder.run(LESSON, "uno\n").out, &["0 of 3 won", "1 of 3 won"]);
    assert_in_order(&folder.run("stats --history h", "").out, &["3 of 3, finished"]);
    fs::write(folder.path("week.csv"), "word,clue\nuno,1\ndos,2\ntres,3\nseis,6\n").unwrap();
    assert_in_order(&folder.run(LESSON, "").out, &["2 of 4 won"]);
}

#[test]
fn a_review_keeps_its_words_and_says_what_else_is_due() {
    let folder = Folder::new();
    folder.run(LESSON, "z\nz\nz\n");
    let review = |options: &str, input| {
        folder.run(&format!("week.csv --history h --review {options}"), input).out
    };
    assert_in_order(&review("--rounds 2", "uno\n"), &["1 of 2 won"]);
    assert_in_order(&review("", "dos\n"), &["1 of 2 won", "finished", "1 more word is due"]);

    folder.run(&format!("{LESSON} --reverse --max-length 3"), "z\n");
    assert_in_order(
        &folder.run("--history h --review", "").err,
        &[
            "1 word is due in week.csv. To review it, run: hangman week.csv --history h --review\n",
            "hangman week.csv --max-length 3 --reverse --history h --review\n",
        ],
    );
}

#[test]
fn an_edit_gives_no_second_round_for_a_day() {
    let folder = Folder::new();
    folder.run("one.csv --history h --daily", "");
    fs::write(folder.path("one.csv"), "heron\nstoat\n").unwrap();
    assert_in_order(&folder.run("one.csv --history h --daily", "heron\n").out, &["was: otter"]);
    assert_eq!(history(&folder).lines().count(), 1);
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
    let today = jiff::ZonedDateTime::now().date();
    let share = format!("Hangman {today} (one.csv) 📖🟩❌💡🟩🎉 2/6\n");
    assert_in_order(&day("", "t\nz\n?\n?\notter\n"), &["Daily streak: 1", &share]);
    let again = day("--min-length 1", "");
    assert!(again.contains("You won") && again.contains("🎉 2/6") && !again.contains("Word:"));
    assert_eq!(
        folder.replies("one.csv --history h --daily", &[])[0]["daily"]["share"],
        share.trim()
    );
    assert_in_order(&day("9000-03-05", ""), &["Daily streak: 1", "🏁 X/6"]);
    assert_eq!(history(&folder).lines().count(), 2);
    assert!(run("--lang de --daily 2027-03-01", "").out.ends_with("03-01 (German) 🏁 X/6\n"));
}

#[test]
fn a_second_window_gives_no_second_try() {
    let folder = Folder::new();
    let mut second = folder.spawn("one.csv --history h --daily --ui json");
    let mut replies = BufReader::new(second.stdout.take().unwrap()).lines();
    replies.next();
    folder.run("one.csv --history h --daily", "");
    writeln!(second.stdin.take().unwrap(), r#"{{"guess":"otter"}}"#).unwrap();
    assert!(replies.next().unwrap().unwrap().contains("X/6"));
    second.wait().unwrap();
    assert_eq!(history(&folder).lines().count(), 1);
}

#[test]
fn a_restored_save_on_another_word_is_no_daily_word_and_no_lesson() {
    let save = &replies("--word dos", &[r#"{"save":true}"#])[1]["save"];
    let restore = json!({ "restore": save }).to_string();
    for way in ["one.csv --daily", "week.csv --lesson"] {
        let folder = Folder::new();
        let replies =
            folder.replies(&format!("{way} --history h"), &[&restore, r#"{"guess":"dos"}"#]);
        assert_eq!(replies[2]["daily"]["share"], json!(null));
        assert_in_order(&history(&folder), &[r#""list":"","mode":"given","word":"dos""#]);
    }
}

#[test]
fn a_column_is_one_lesson_by_number_and_by_name_and_earlier_progress_carries_on() {
    let folder = Folder::new();
    folder.run(&format!("{LESSON} --column 2"), "one\n");
    let as_released = history(&folder).replace(r#"--column \"clue\""#, "--column 2");
    assert_ne!(as_released, history(&folder));
    fs::write(folder.path("h"), as_released).unwrap();
    assert_in_order(&folder.run(&format!("{LESSON} --column CLUE"), "two\n").out, &["2 of 3 won"]);
    assert_in_order(&folder.run(&format!("{LESSON} --column 2"), "").out, &["2 of 3 won"]);
    assert_in_order(&folder.run("stats --history h", "").out, &["week.csv, column clue: 2 of 3"]);
}

#[test]
fn missed_and_shaky_words_are_reviewed_until_none_is_due() {
    let folder = Folder::new();
    let play = |way: &str, input| folder.run(&format!("week.csv --history h {way}"), input);
    assert_in_order(&play("--review", "").out, &["lesson on these words first"]);
    assert_in_order(
        &play("--lesson --tries 3", "x\ny\nz\nx\ny\ndos\ntres\nuno\n").out,
        &["knew 1 of 3", "practise:\n  uno - one\nWords that you found hard:\n  dos - two\n"],
    );
    let stats = folder.run("stats --history h", "").out;
    assert_in_order(
        &stats,
        &["week.csv: 2 due\n    level 0: 2, level 1: 0, level 2: 1,", "dos (1)", "uno (1)"],
    );
    assert_eq!(
        folder.replies("week.csv --history h --review --rounds 1", &[])[0]["lesson"]["total"],
        1
    );
    assert_in_order(
        &play("--review", "uno\ndos\n").out,
        &["Review, 0 of 2 won", "Review finished"],
    );
    let tomorrow = jiff::ZonedDateTime::now().date().tomorrow().unwrap();
    let tomorrow = format!("day {} ", tomorrow.day());
    let none = play("--review --ui json", "");
    assert!(none.status == Some(0) && none.out.is_empty() && none.err.contains(&tomorrow));
}

#[test]
fn a_lesson_can_be_shuffled_reversed_and_strict_about_accents() {
    let folder = Folder::new();
    fs::write(folder.path("es.csv"), "Spanish,English\nel día,day (24 h)\nel hospital,hospital\n")
        .unwrap();
    let play = |options: &str, input| folder.run(&format!("es.csv --lesson {options}"), input).out;
    assert_in_order(&play("--reverse", "day\n"), &["Clue: el día", "You won", "(spelled alike)"]);
    assert_in_order(
        &play("--strict-accents", "i\nel dia\ní\n"),
        &["No, \"i", "not the word", "** *í*"],
    );
    assert_in_order(&folder.run("three.txt --reverse", "").err, &["no clue", "drop --reverse"]);
    let first_clue = |_| replies("--shuffle", &[])[0]["game"]["clue"].to_string();
    assert!(std::collections::HashSet::<_>::from_iter((0..5).map(first_clue)).len() > 1);
}

#[test]
fn a_folder_of_histories_is_a_class() {
    let folder = Folder::new();
    folder.run("week.csv --lesson --history class/=b.jsonl", "x\ny\nuno\ndos\ntres\n");
    folder.run("week.csv --lesson --history class/a.jsonl", "x\ny\nz\nuno\n");
    fs::copy(folder.path("class/a.jsonl"), folder.path("class/a (1).jsonl")).unwrap();
    fs::copy(folder.path("week.csv"), folder.path("class/week.csv")).unwrap();
    let stats = folder.run("stats class gone", "");
    let tables = "Marks                           week.csv\n\
                  =b                67% (2 of 3, practice)\n\
                  a      0% (0 of 3, practice, unfinished)\n\n\
                  Hardest words  Played by  Not known on the first go\n\
                  uno                    2                          2\n";
    assert_eq!(stats.out, tables);
    assert_in_order(&stats.err, &["week.csv was skipped", "gone does not exist"]);
    let csv = folder.run("stats class --csv", "").out;
    assert_in_order(&csv, &["name,time,list,mode,word,result,misses,hints\n\"'=b\",20", "\na,20"]);
    assert_eq!((csv.lines().count(), folder.run("stats week.csv", "").status), (5, Some(1)));
}

#[test]
fn another_file_is_not_written_to_a_missing_one_is_named_and_a_lock_stops_no_game() {
    let folder = Folder::new();
    let before = fs::read(folder.path("week.csv")).unwrap();
    assert_in_order(&folder.run("--word ox --history week.csv", "ox\n").err, &["no history"]);
    assert_eq!(fs::read(folder.path("week.csv")).unwrap(), before);
    assert_in_order(&folder.run("stats --history h", "").err, &["h does not exist"]);
    let locked = fs::File::create(folder.path("h")).unwrap();
    locked.lock().unwrap();
    assert_in_order(&folder.run("--word ox --history h", "ox\n").out, &["You won"]);
    let help = folder.run("stats --help", "").out;
    assert!(help.contains("--history") && help.contains("--csv") && !help.contains("--tries"));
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
    assert_in_order(&folder.run("stats", "").out, &["no statistics yet", "begin"]);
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
    assert_in_order(&folder.run("stats --history h", "").out, &["another player: 1 of 2 won"]);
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
        assert!(run.err.contains("cannot be saved") && run.out.contains("Lesson finished"));
    }
}

#[test]
fn a_history_with_keys_and_a_written_review_loads_whole() {
    let folder = Folder::new();
    fs::write(folder.path("h"), include_str!("files/history-with-writing.jsonl")).unwrap();
    let stats = folder.run("stats --history h", "").out;
    assert_in_order(&stats, &["50%: 1 of 2", "level 0: 0, level 1: 1, level 2: 1"]);
}

#[test]
fn a_version_1_history_loads_whole() {
    let folder = Folder::new();
    fs::write(folder.path("h"), include_str!("files/history-version-1.jsonl")).unwrap();
    let stats = "Games: 4\nWon: 3 (75%)\nStreak: 1 (best: 2)\nDaily streak: 0 (best: 1)\nEvil host: 0 of 1 won\n\
        Words from another player: 0 of 1 won\n\n\
        Misses per won game\n  0  @@ 2\n  1  @ 1\n  2  0\n  3  0\n  4  0\n  5  0\n\n\
        Lessons\n  week.csv: 1 of 3\n\n\
        Words on each level\n  week.csv: 2 due\n    level 0: 1, level 1: 0, level 2: 1, level 3: 0, level 4: 0, level 5: 0\n  \
        A word moves up a level each time you know it in a review. The higher its level, the longer until it comes back.\n\n\
        Words missed most\n  uno (1)\n";
    assert_eq!(folder.run("stats --history h", "").out, stats.replace('@', &"█".repeat(15)));
    assert_in_order(
        &folder.run("stats --history h --csv", "").out,
        &[
            "\u{feff}time,list,mode,word,result,misses,hints\n2026-03-01 09:30:00,one.csv,ordinary,otter,won,1,2\n",
            ",given,\"'=sum\",lost,0,0\n",
        ],
    );
    assert_in_order(&folder.run(LESSON, "").out, &["1 of 3 won", "Clue: three"]);
    assert_in_order(
        &folder.run("one.csv --history h --daily 2026-03-01", "").out,
        &["You won", "🟩🟩🎉"],
    );
}

#[test]
fn handed_in_work_goes_by_the_name_in_it_and_is_merged() {
    let folder = Folder::new();
    folder.run(LESSON, "z\ndos\ntres\nuno\n");
    let rounds = history(&folder);
    let lines: Vec<&str> = rounds.split_inclusive('\n').collect();
    let work = |name: &str, id: &str, rounds: &[&str]| {
        format!(
            "{}\n{}",
            json!({"version": 1, "pupil": name, "homework": id, "title": id}),
            rounds.concat()
        )
    };
    for (path, text) in [
        ("class/1_assignsubmission_file/a.txt", work("Zoë B", "one", &lines[..2])),
        ("class/2_assignsubmission_file/a.txt", work("zoe  b", "one", &lines)),
        ("class/b.txt", work("Ali", "one", &lines[..2])),
        ("class/c.txt", work("Ali", "two", &lines[1..2])),
        ("class/Cy (1).jsonl", format!("\u{feff}{}", lines[0].replace("uno", "seis"))),
    ] {
        fs::create_dir_all(folder.path(path).parent().unwrap()).unwrap();
        fs::write(folder.path(path), text).unwrap();
    }
    let out = folder.run("stats class", "").out;
    let rows =
        Vec::from_iter(out.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")));
    assert_in_order(
        &rows.join("\n"),
        &[
            " one two",
            "\nAli ",
            "33% (1 of 3, practice, unfinished) 33%",
            "\nCy ",
            "\nzoe b ",
            "67% (2 of 3, practice)",
        ],
    );
}

#[test]
fn marks_of_different_kinds_or_filters_are_never_added_up() {
    let folder = Folder::new();
    folder.run("week.csv --spell --history class/a.jsonl", "uno\ndoss\ntress\ndos\ntres\n");
    folder.run("week.csv --lesson --min-length 4 --history class/a.jsonl", "tres\n");
    let out = folder.run("stats class", "").out;
    assert_in_order(
        &out,
        &["week.csv --min-length 4", "33% (1 of 3, test)", "100% (1 of 1, practice)"],
    );
}

#[test]
fn copied_results_are_marked_and_never_played() {
    let folder = Folder::new();
    let work = include_str!("../../hangman-core/tests/saves/work-version-2.txt");
    fs::create_dir(folder.path("class")).unwrap();
    fs::write(
        folder.path("class/a.txt"),
        format!("Ada, Week 3.\n[{}]", hangman_results::code::pack(work)),
    )
    .unwrap();
    assert_in_order(&folder.run("stats class", "").out, &["Ada", "33% (1 of 3, test, unfinished)"]);
    assert_in_order(&folder.run("words class", "").err, &["a pupil's results"]);
}

#[test]
fn files_of_one_name_keep_their_lessons_apart_even_when_moved_or_edited() {
    let folder = Folder::new();
    let write = |path: &str, rows: &str| {
        fs::create_dir_all(folder.path(path).parent().unwrap()).unwrap();
        fs::write(folder.path(path), format!("word,clue\n{rows}")).unwrap();
    };
    let play = |place: &str, input| {
        folder.run(&format!("{place}/week1.csv --lesson --tries 1 --history h"), input).out
    };
    write("french/week1.csv", "dog,chien\ncat,chat\nbird,oiseau\n");
    write("german/week1.csv", "dog,Hund\ncat,Katze\nfish,Fisch\n");
    assert!(play("french", "dog\ncat\nz\n").contains("Lesson: 2 of 3 won"));
    assert!(play("german", "z\ncat\n").contains("Lesson: 1 of 3 won"));
    let stats = folder.run("stats --history h", "").out;
    assert_in_order(&stats, &["week1.csv: 1 due", "week1.csv (german): 1 due"]);

    fs::rename(folder.path("german"), folder.path("deutsch")).unwrap();
    assert!(play("deutsch", "fish\n").contains("Lesson: 2 of 3 won"));
    write("french/week1.csv", "dog,un chien\nox,un boeuf\nhen,une poule\nbee,une abeille\n");
    assert!(play("french", "").contains("1 of 4 won"));
    assert!(!history(&folder).contains(folder.path("").to_str().unwrap()));
}

#[test]
fn the_command_for_a_review_names_each_of_its_files() {
    let folder = Folder::new();
    fs::write(folder.path("a + b.csv"), "word,clue\nox,pulls\n").unwrap();
    let mut lesson = std::process::Command::new(env!("CARGO_BIN_EXE_hangman"));
    lesson.args(["a + b.csv", "week.csv", "--lesson", "--history", "h", "--tries", "1"]);
    fs::write(folder.path("moves"), "z\n").unwrap();
    lesson.current_dir(folder.path("")).stdin(fs::File::open(folder.path("moves")).unwrap());
    lesson.output().unwrap();
    assert_in_order(
        &folder.run("--history h --review", "").err,
        &["due in a + b.csv and week.csv.", "run: hangman 'a + b.csv' week.csv --history h"],
    );
}

#[test]
fn ten_misspellings_give_no_mark_though_the_test_is_resumed_and_finished() {
    let folder = Folder::new();
    let right = "friend\nbecause\nwhich\ntheir\npeople\nsaid\nbelieve\nuntil\nreally\nisland\n";
    let wrong = "freind\nbecuase\nwich\nthier\npeaple\nsed\nbeleive\nuntill\nrealy\ni\u{1b}land\n";
    std::fs::write(folder.path("ten.txt"), right).unwrap();
    let first = folder.run("ten.txt --spell --history Ada.jsonl", wrong).out;
    assert!(
        first.contains("You wrote: fr[ei]nd\nIt is: fr[ie]nd\n") && !first.contains('\u{1b}'),
        "{first}"
    );
    let mark = "0%: 0 of 10 written right the first time.\n";
    for (args, input) in
        [("ten.txt --spell --history Ada.jsonl", right), ("stats --history Ada.jsonl", "")]
    {
        let out = folder.run(args, input).out;
        assert!(out.contains(mark), "{out}");
    }
    let class = folder.run("stats Ada.jsonl Ada.jsonl", "").out;
    assert!(class.contains(" 0% (0 of 10, test)\n"), "{class}");
}

#[test]
fn a_written_review_asks_for_the_due_words_and_changes_no_mark() {
    let folder = Folder::new();
    folder.run("week.csv --spell --history h", "unno\ndos\ntres\nuno\n");
    let guess = r#"{"guess":"uno"}"#;
    let replies = folder.replies("week.csv --review --spell --history h", &[guess]);
    assert_eq!(
        (&replies[0]["spelling"]["total"], &replies[1]["correct"]),
        (&json!(1), &json!(true))
    );
    assert_in_order(
        &folder.run("week.csv --review --spell --history h", "").out,
        &["No word is due"],
    );
    assert_in_order(
        &folder.run("stats --history h", "").out,
        &["67%", "last misspelt\n  uno (unno)"],
    );
    let retake = folder.run("week.csv --spell --history h", "uno\ndos\ntres\n").out;
    assert!(retake.ends_with("100%: 3 of 3 written right the first time.\nThe first time counts for the mark: 2 of 3.\n"), "{retake}");
}
