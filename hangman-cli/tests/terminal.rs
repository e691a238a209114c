//! The real binary, in a pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, SlavePty, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    /// Kept open, or a read may report the end before the program's last output has arrived.
    _slave: Box<dyn SlavePty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    settings_at_start: String,
    /// The working folder and the data folder, so that no test touches the real history.
    _data: tempfile::TempDir,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    /// Runs a shell command, in which `$HANGMAN` is the binary.
    fn run(script: &str) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let settings_at_start = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.env("HANGMAN", env!("CARGO_BIN_EXE_hangman"));
        let data = tempfile::tempdir().unwrap();
        command.env("XDG_DATA_HOME", data.path());
        command.env("LC_ALL", "C");
        command.cwd(data.path());
        command.env("TERM", "xterm");
        command.env_remove("NO_COLOR");
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let emulator = vt100::Parser::new(24, 80, 0);
        Self {
            pty: pair.master,
            _slave: pair.slave,
            keyboard,
            output,
            emulator,
            child,
            settings_at_start,
            _data: data,
        }
    }

    fn play(args: &str) -> Self {
        Self::run(&format!("exec \"$HANGMAN\" {args}"))
    }

    fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Types `keys`, and waits until the screen shows all of `expected`.
    #[track_caller]
    fn step(&mut self, keys: &str, expected: &[&str]) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !expected.iter().all(|part| self.text().contains(part)) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {expected:?} on:\n{}", self.text());
            };
            self.emulator.process(&bytes);
        }
    }

    fn resize(&mut self, cols: u16, rows: u16) {
        self.emulator.screen_mut().set_size(rows, cols);
        self.pty.resize(size(cols, rows)).unwrap();
    }

    fn has_colour(&self) -> bool {
        let cells = (0..24).flat_map(|row| (0..80).map(move |col| (row, col)));
        let mut cells = cells.filter_map(|(row, col)| self.emulator.screen().cell(row, col));
        cells.any(|cell| cell.fgcolor() != vt100::Color::Default)
    }

    #[track_caller]
    fn assert_restored(&self) {
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.settings_at_start);
    }

    /// Whether the program ended with status 0. In any case it must have restored the terminal.
    #[track_caller]
    fn end(mut self) -> bool {
        let status = self.child.wait().unwrap();
        self.assert_restored();
        status.success()
    }
}

#[test]
fn a_round_is_won_with_single_keys() {
    let mut terminal = Terminal::play("--word banana");
    terminal.step("", &["_ _ _ _ _ _", "Tries left: 6"]);
    terminal
        .step("zA", &["_ a _ a _ a", "[a]", "-z-", "3 times, at places 2, 4 and 6", "Esc: quit"]);
    assert!(terminal.has_colour());
    terminal.step("nb", &["You won!"]);
    terminal.step("\r", &["The word was: banana", "Wins: 1. Losses: 0."]);
    assert!(terminal.end());
}

#[test]
fn a_lost_round_is_followed_by_the_next_and_a_whole_word_wins_it() {
    let mut terminal = Terminal::run("NO_COLOR=1 exec \"$HANGMAN\" --word ox --tries 2 --rounds 3");
    terminal.step("", &["Round 1/3"]);
    terminal.step("ab", &[r"/ \", "-a-", "You lost. The word was: ox"]);
    assert!(!terminal.has_colour());
    terminal.step("\r\roz\x7fx", &["Round 2/3", "Your guess: ox"]);
    terminal.step("\r", &["You won!"]);
    terminal.step("\x1b", &["Wins: 1. Losses: 1. Streak: 1.", "Words missed: ox"]);
    assert!(terminal.end());
}

#[test]
fn arrows_function_keys_and_pasted_text_cost_nothing() {
    let mut terminal = Terminal::play("--word banana");
    terminal.step("", &["Tries left: 6"]);
    terminal
        .step("\x1b[A\x1bOP\x1b[15~\x1bx\t \x1b[200~qwerty\r\x1b[201~a", &["[a]", "Tries left: 6"]);
    terminal.emulator.process(b"\x1b[2J");
    terminal.step("\x0c", &["_ a _ a _ a", "Tries left: 6"]);
    terminal.step("\x04", &["Words missed: banana"]);
    assert!(terminal.end());
}

#[test]
fn a_small_screen_drops_the_picture_and_wraps_between_words() {
    let mut terminal = Terminal::play("--word 'birthday cake party'");
    terminal.step("", &["+---+"]);
    terminal.resize(30, 10);
    terminal.step("", &["Left: abc", "Esc quit"]);
    terminal.step(
        "z",
        &["_ _ _ _ _ _ _ _    _ _ _ _\n_ _ _ _ _\n", "Tries left: 5", "Missed: z", "Esc quit"],
    );
    assert!(!terminal.text().contains("+---+"));
    terminal.resize(80, 24);
    terminal.step("", &["+---+", "-z-"]);
    terminal.step("\x03", &["Losses: 1."]);
    assert!(terminal.end());
}

#[test]
fn being_terminated_restores_the_terminal() {
    for (args, prompt) in [("", "Tries left"), ("--ui line --ask-word", "Secret word")] {
        for signal in [Signal::TERM, Signal::HUP] {
            let mut terminal = Terminal::play(args);
            terminal.step("", &[prompt]);
            let pid = Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap();
            kill_process(pid, signal).unwrap();
            terminal.step("", if args.is_empty() { &["Losses: 1."] } else { &[] });
            assert!(!terminal.end());
        }
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let mut terminal =
        Terminal::run("set -m; \"$HANGMAN\" --word banana; echo paused; read key; fg");
    terminal.step("", &["Tries left"]);
    terminal.step("a\x1a", &["paused"]);
    terminal.assert_restored();
    terminal.step("\r", &["_ a _ a _ a"]);
    terminal.step("n", &["_ a n a n a"]);
    terminal.step("\x03", &["Losses: 1."]);
    assert!(terminal.end());
}

#[test]
fn a_secret_is_read_without_echo_and_asked_for_again() {
    for (ui, blanks) in [("screen", "_ _ _ _ _"), ("line", "Word: *****")] {
        let mut terminal = Terminal::play(&format!("--ask-word --ui {ui}"));
        terminal.step("", &["Secret word"]);
        terminal.step("2024\rzebré\x7fa\r", &[blanks]);
        assert!(!terminal.text().contains("zebr") && !terminal.text().contains("2024"));
        terminal.step("\x03", &["The word was: zebra"]);
        assert!(terminal.end());
    }
}

#[test]
fn a_dumb_terminal_gets_the_line_frontend_which_offers_another_round() {
    let mut terminal = Terminal::run("TERM=dumb exec \"$HANGMAN\" --tries 1 --art none --seed 3");
    terminal.step("", &["Word: *", "Your guess:"]);
    terminal.step("q\n", &["Play again?"]);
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
