//! The real binary, in a pseudo-terminal.
#![cfg(unix)]

mod common;

use std::io::Read;
use std::time::Duration;
use std::{fs, thread};

use common::pty::{Terminal, wait_until};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::Signal;

const SETTINGS_VERSION_1: &str = include_str!("files/settings-version-1.json");

#[test]
fn a_round_is_won_with_single_keys_and_kept_in_the_history() {
    let mut terminal = Terminal::play("--word banana");
    terminal.step("", &["│ _ ││ _ │", "Tries left: 6"]);
    terminal
        .step("zA", &["┃ a ┃", "[a]", "-z-", "3 times, at positions 2, 4 and 6", "Esc: give up"]);
    assert!(terminal.has_colour());
    terminal.step("nb", &["You won!"]);
    terminal.step("\r", &["The word was: banana", "Wins: 1. Losses: 0."]);
    let history = fs::read_to_string(terminal.data.path().join("hangman/history.jsonl")).unwrap();
    assert!(history.contains("banana") && terminal.end());
}

#[test]
fn a_lost_round_is_followed_by_the_next_and_a_whole_word_wins_it() {
    let mut terminal =
        Terminal::run("NO_COLOR=1 exec \"$HANGMAN\" --word ox --tries 2 --rounds 3 --no-history");
    terminal.step("", &["Round 1/3"]);
    terminal.step("ab", &["(o)", "-a-", "You lost. The word was: ox"]);
    assert!(!terminal.has_colour());
    terminal.step("\r\roz\x7fx", &["Round 2/3", "Your guess: ox"]);
    terminal.step("\r", &["You won!"]);
    terminal.step("\x1b", &["Wins: 1. Losses: 1. Streak: 1.", "Words missed: ox"]);
    assert!(!terminal.data.path().join("hangman").exists() && terminal.end());
}

#[test]
fn arrows_function_keys_and_pasted_text_cost_nothing() {
    let mut terminal = Terminal::play("--word banana");
    terminal.step("", &["Tries left: 6"]);
    terminal.step(
        " \x1b[A\x1bOP\x1bO2P\x1b[15~\x1b[E\x1bx\x1b\x1b[D\x1b[200~qwerty\r\x1b[201~\x1b",
        &[],
    );
    // The rest of an arrow comes in a read of its own.
    thread::sleep(Duration::from_millis(10));
    terminal.step("[Da", &["[a]", "Tries left: 6", ">y<"]);
    terminal.emulator.process(b"\x1b[2J");
    terminal.step("\x0c", &["[a]", "Tries left: 6"]);
    terminal.step("\x04", &["Words missed: banana"]);
    assert!(terminal.end());
}

#[test]
fn a_click_guesses_the_letter_under_it() {
    let mut terminal = Terminal::play("--word banana");
    terminal.step("", &["Esc: quit"]);
    let rows = terminal.emulator.screen().rows(0, 80).enumerate();
    let (row, column) = { rows }.find_map(|(row, text)| Some((row, text.find("n   o")?))).unwrap();
    terminal.step(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1), &["[n]"]);
    terminal.step("\x03", &["Losses: 1."]);
    assert!(terminal.end());
}

#[test]
fn the_page_follows_the_size_of_its_window() {
    let mut terminal = Terminal::play("--word 'birthday cake party'");
    terminal.step("", &["═══╧═══"]);
    terminal.resize(30, 10);
    terminal.step("z", &["Tries left: 5", "x y -", "Esc: give up"]);
    assert!(!terminal.text().contains('╧'));
    terminal.resize(80, 24);
    terminal.step("", &["═══╧═══", "-z-"]);
    terminal.step("\x03", &["Losses: 1."]);
    assert!(terminal.end());
}

#[test]
fn being_terminated_restores_the_terminal_whatever_input_has_begun() {
    for (args, prompt, input) in [
        ("", "Tries left", ""),
        ("", "Tries left", "\x1b[E"),
        ("", "Tries left", "\x1b[200~abc"),
        ("--ui line --ask-word", "Secret word", "ab"),
    ] {
        for (signal, name) in
            [(Signal::TERM, "Term"), (Signal::HUP, "Hangup"), (Signal::USR1, "User")]
        {
            let mut terminal = Terminal::play(args);
            terminal.step("", &[prompt]);
            terminal.step(input, &[]);
            // The game must have begun to wait for the rest of the input.
            thread::sleep(Duration::from_millis(50));
            terminal.signal(signal);
            terminal.signal(signal);
            terminal.step("", &[if args.is_empty() { "Losses: 0." } else { prompt }]);
            assert!(
                terminal.status().signal().is_some_and(|text| text.starts_with(name)),
                "{name}"
            );
        }
    }
}

#[test]
fn an_unfinished_paste_does_not_swallow_ctrl_c() {
    let mut terminal = Terminal::play("");
    terminal.step("", &["Tries left"]);
    terminal.step("\x1b[200~abc\x03", &["Losses: 0."]);
    assert!(terminal.end());
}

#[test]
fn a_terminal_that_closes_without_a_signal_ends_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_hangman"));
    command.args(["--ui", "screen", "--no-history"]);
    command.cwd(folder.path());
    // A process gets no SIGHUP from a terminal that does not control it.
    command.set_controlling_tty(false);
    let child = std::cell::RefCell::new(pair.slave.spawn_command(command).unwrap());
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(pair);
    wait_until(|| child.borrow_mut().try_wait().unwrap().is_some());
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let mut terminal =
        Terminal::run("set -m; \"$HANGMAN\" --word banana; echo paused; read key; fg");
    terminal.step("", &["Tries left"]);
    terminal.step("a\x1a", &["paused"]);
    terminal.assert_restored();
    terminal.step("\r", &["[a]"]);
    terminal.step("n", &["[n]"]);
    terminal.step("\x03", &["Losses: 1."]);
    assert!(terminal.end());
}

#[test]
fn one_kill_ends_a_suspended_game() {
    // An interactive shell's `kill` sends both signals.
    let mut terminal =
        Terminal::run("set -m; \"$HANGMAN\" --word banana; kill %1; kill -CONT %1; read key");
    terminal.step("", &["Tries left"]);
    terminal.step("a\x1a", &["Losses: 1."]);
    terminal.step("\r", &[]);
    assert!(terminal.end());
}

#[test]
fn the_hidden_prompt_is_still_hidden_after_being_suspended() {
    let game = "sh -c 'echo $$ >pid; exec \"$HANGMAN\" --ask-word --ui line'";
    let mut terminal = Terminal::run(&format!("set -m; {game}; echo paused; read key; fg"));
    terminal.step("", &["Secret word"]);
    let pid = fs::read_to_string(terminal.data.path().join("pid")).unwrap().trim().parse().unwrap();
    rustix::process::kill_process(rustix::process::Pid::from_raw(pid).unwrap(), Signal::TSTP)
        .unwrap();
    terminal.step("", &["paused"]);
    terminal.assert_restored();
    terminal.step("\r", &[]);
    terminal.wait_until_raw(true);
    terminal.step("zebra\r", &["Word: *****"]);
    assert!(!terminal.text().contains("zebra"));
    terminal.step("\x04", &["The word was: zebra"]);
    assert!(terminal.end());
}

#[test]
fn a_secret_is_read_without_echo_and_asked_for_again() {
    for (ui, start, end) in [("screen", "Tries left", "z\x03"), ("line", "Word: *****", "\x03")] {
        let mut terminal = Terminal::play(&format!("--ask-word --ui {ui}"));
        terminal.step("", &["Secret word"]);
        terminal.step("2024\roops\x15no \x17zebré\x7fa\r", &[start]);
        assert!(!terminal.text().contains("zebr") && !terminal.text().contains("2024"));
        terminal.step(end, &["The word was: zebra"]);
        assert!(terminal.end());
    }
}

#[test]
fn a_dumb_terminal_gets_the_line_frontend_which_offers_another_round() {
    let mut terminal = Terminal::run("TERM=dumb exec \"$HANGMAN\" --tries 1 --art none --seed 3");
    terminal.step("", &["Word: *", "Your guess:"]);
    terminal.step("q\n", &["Letters tried: q", "Play again?"]);
    terminal.step("y\n", &["Round 2"]);
    terminal.step("\x04", &["Losses: 2."]);
    assert!(terminal.end());
}

#[test]
fn words_are_listed_in_aligned_columns() {
    let mut terminal =
        Terminal::run("printf 'ox|pulls\\nzèbre|runs' | \"$HANGMAN\" words /dev/stdin");
    terminal.step("", &["ox     pulls\nzèbre  runs"]);
    assert!(terminal.end());
}

#[test]
fn on_a_terminal_the_locale_chooses_the_text_and_unless_told_otherwise_the_words() {
    for (locale, args, expected) in [
        ("de_DE.UTF-8", "", ["Versuche übrig", "äöüß"]),
        ("de_DE.UTF-8", "--lang es", ["Versuche übrig", "ñ: Pfeile"]),
        ("tr_TR.UTF-8", "--messages en", ["Tries left", "çğıöşü"]),
        ("pl_PL.UTF-8 LANG=de_DE.UTF-8", "", ["Tries left", "  ?: clue"]),
        ("ca_ES.UTF-8 LANGUAGE=ca:it:es", "", ["Intentos restantes", "ñ: flechas"]),
        ("C LANGUAGE=de", "", ["Tries left", "  ?: clue"]),
    ] {
        let mut terminal = Terminal::run(&format!("LC_ALL={locale} exec \"$HANGMAN\" {args}"));
        terminal.step("", &expected);
        terminal.step("\x03", &[": 0."]);
        assert!(terminal.end());
    }
}

#[test]
fn the_menus_languages_and_picture_are_remembered_for_a_terminal_unless_an_option_says_otherwise() {
    let config = tempfile::tempdir().unwrap();
    let command = format!("XDG_CONFIG_HOME={} exec \"$HANGMAN\"", config.path().display());
    let check = |args: &str, keys: &str, expected: &[&str]| {
        let mut terminal = Terminal::run(&format!("{command} {args}"));
        terminal.step("", &[": 6"]);
        terminal.step(keys, expected);
        terminal.step("\x04", &[": 0."]);
        assert!(terminal.end());
    };
    let path = config.path().join("hangman/settings.json");
    fs::create_dir(config.path().join("hangman")).unwrap();
    fs::write(&path, "{\"version\": 1, \"wor").unwrap();
    check("", "", &["Tries left", "the settings in"]);
    check("", "\tw\rs\r\tp\rn\r\tg\rd\r", &["Versuche übrig"]);
    assert!(fs::read_to_string(&path).unwrap().lines().eq(SETTINGS_VERSION_1.lines()));
    check("", "\t", &["Spanisch", "Keines"]);
    check("--lang fr --messages en --art gallows", "\t", &["French", "Gallows"]);
    let mut piped = Terminal::run(&format!("true | {command}"));
    piped.step("", &["Letters left: a b c d e f g h i j k l m n o"]);
}

#[test]
fn leaving_the_daily_word_or_a_lesson_keeps_the_round_and_is_no_loss() {
    let folder = tempfile::tempdir().unwrap();
    let (words, history) = (folder.path().join("w.txt"), folder.path().join("h"));
    fs::write(&words, "banana\n").unwrap();
    for way in ["--daily", "--lesson"] {
        let args = format!("{} --history {} {way}", words.display(), history.display());
        let mut screen = Terminal::play(&args);
        screen.step("", &["Tries left: 6"]);
        screen.step("za\x03", &["Losses: 0.", "saved for later"]);
        assert!(!screen.text().contains("banana") && screen.end());
        let mut line = Terminal::play(&format!("{args} --ui line"));
        line.step("n\r", &["Word: *anana", "Tries left: 5"]);
        line.signal(Signal::HUP);
        line.end();
        let mut screen = Terminal::play(&args);
        screen.step("", &["[n]", "-z-", "Esc: save and quit"]);
        assert!(screen.text().contains("resuming your unfinished round"));
        screen.step("b\x03", &["Wins: 1. Losses: 0."]);
        assert!(screen.end());
    }
}
