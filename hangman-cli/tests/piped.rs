//! The real binary, with pipes for its input and output.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{Folder, assert_in_order, run};

#[test]
fn a_game_is_won_a_line_at_a_time() {
    let run = run("--word banana", "a\nn\nb\n");
    assert_in_order(
        &run.out,
        &[
            "has 6 letters",
            "\nWord: ******\n",
            "3 times, at positions 2, 4 and 6",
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
    assert_eq!(run.err, "note: 1 entry skipped; see `hangman words`\n");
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
    assert_in_order(
        &run("words legacy.txt", "").err,
        &["windows-1252", "--encoding", "(de)", "--lang"],
    );
    assert_eq!(run("-d legacy.txt --lang de --encoding cp1252", "").err, "");
    assert_in_order(&run("--word Straße", "").err, &["--lang de"]);
}

#[test]
fn a_failure_has_status_1_and_a_wrong_command_line_2() {
    for (args, status, cause) in [
        ("-d missing.txt", 1, "missing.txt: cannot be read"),
        ("daily", 1, "did you mean `hangman --daily`?"),
        ("stat", 1, "did you mean `hangman stats`?"),
        ("-d \x1b[2J", 1, r"\u{1b}[2J: cannot be read"),
        ("-d one.csv --format json --separator ,", 2, "takes no --separator"),
        ("-d empty.txt", 1, "empty"),
        ("-d digits.txt", 1, "no letter to guess"),
        ("-d one.csv --column 9", 1, "no column 9"),
        ("--category fish", 1, "choose from: Animals, Birds and bugs"),
        ("words -m 50", 1, "--min-length"),
        ("--lang ru", 1, "give your own with --words"),
        ("--messages pl", 2, "choose from en, de, fr, es, tr"),
        ("--tries 0", 2, "from 1 to 1000"),
        ("--rounds 0", 2, "1 or more"),
        ("--lang \x1b[2J", 2, "choose from en, de"),
        ("--lang a\nb", 2, r"'a\nb'"),
        ("--a\nb", 2, r"'--a\nb' as a value"),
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
        let folder = Folder::new();
        let mut child = folder.spawn(args);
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
    assert_in_order(&run("words .", "").err, &["left out", "digits.txt", "left out", "empty.txt"]);
}

#[test]
fn play_starts_with_one_line_on_what_was_guessed_or_skipped() {
    let note = |args| run(args, "").err.replace("; see `hangman words`\n", "");
    assert_eq!(note("pairs.txt"), "note: columns guessed");
    assert_eq!(note("pairs.txt --column 1 --clue-column none"), "");
    assert_eq!(note("mostly.txt"), "note: most of the list skipped");
    assert_eq!(note("legacy.txt"), "note: encoding guessed, alphabet guessed");
    let of_folder = note(". --lang de");
    assert!(of_folder.contains("files or sheets left out") && !of_folder.contains(['.', '\n']));
    assert_in_order(&run("words pairs.txt", "").err, &["1 word, 2 clue", "--column"]);
}

#[test]
fn the_note_names_the_columns_that_were_taken_if_another_could_be_the_word() {
    let folder = Folder::new();
    let list = folder.path("three.csv");
    std::fs::write(&list, "Deutsch,English,Français\nLöwe,lion,lion\nBär,bear,ours\n").unwrap();
    let note = |more| folder.run(&format!("{} {more}", list.display()), "").err;
    assert_eq!(note(""), "note: columns \"Deutsch\", \"English\" taken; see `hangman words`\n");
    assert_eq!(note("--column 1"), "");
}

#[test]
fn a_word_with_a_ligature_is_told_as_it_is_written() {
    let folder = Folder::new();
    std::fs::write(folder.path("fr.txt"), "cœur").unwrap();
    assert_in_order(&folder.run("fr.txt", "").out, &["Word: *****\n", "was: cœur", "missed: cœur"]);
    assert!(folder.run("words fr.txt --csv", "").out.ends_with("\ncœur,,\n"));
    assert_eq!(folder.replies("fr.txt", &[r#"{"new":true}"#])[1]["previous_secret"], "coeur");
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
fn the_words_missed_are_cut_to_a_readable_length() {
    let run = run("--ui json", "{\"new\":true}\n".repeat(49));
    assert_in_order(&run.err, &["Losses: 50.", "Words missed:", " and 30 more\n"]);
}

#[test]
fn json_and_solve_answer_before_their_input_ends() {
    for (args, request, answer) in
        [("--ui json --word ox", r#"{"guess":"x"}"#, "*x"), ("solve", "*tter", "otter")]
    {
        let folder = Folder::new();
        let mut child = folder.spawn(args);
        writeln!(child.stdin.as_mut().unwrap(), "{request}").unwrap();
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert!(lines.take(2).any(|line| line.unwrap().contains(answer)));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn help_version_and_completions_are_printed() {
    let help = run("--help", "").out;
    assert!(help.contains("Examples:") && help.lines().count() <= 70, "{help}");
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    assert!(run("--version", "").out.contains(env!("CARGO_PKG_VERSION")));
    assert_in_order(
        &run("completions bash", "").out,
        &["--ask-word", "--words)", "compgen -f", "--lang)", "en de fr"],
    );
}

#[test]
fn lang_chooses_the_words_and_only_messages_chooses_the_text() {
    let german = run("--lang de --category wald --min-length 13 --max-length 13 --seed 1", "");
    assert_in_order(&german.out, &["Category: Wald und Wiese", "You lost"]);
    assert_eq!(german.err, "");
    assert_in_order(
        &run("--word ox --messages es", "x\n").out,
        &["Palabra: **", "una vez", "Perdiste"],
    );
    assert_in_order(&run("--lang pl", "").err, &["English", "--words"]);
    assert!(run("stats --messages tr", "").out.starts_with("Henüz"));
}

#[test]
fn files_and_categories_on_both_sides_of_a_subcommand_add_up() {
    let folder = Folder::new();
    std::fs::write(folder.path("one.txt"), "otter\n").unwrap();
    std::fs::write(folder.path("two.txt"), "maple\n").unwrap();
    assert_in_order(&folder.run("-d one.txt words -d two.txt", "").out, &["otter", "maple"]);
    let listed = run("--category sea words --category space", "").out;
    let mut categories = Vec::from_iter(listed.lines().filter_map(|line| line.split('\t').nth(2)));
    categories.dedup();
    assert_eq!(categories, ["Sea", "Space"]);
}
