//! Running the real binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{
    Child, CommandBuilder, ExitStatus, MasterPty, PtySize, SlavePty, native_pty_system,
};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    /// Kept open, or a read may report the end before the program's last output has arrived.
    _slave: Box<dyn SlavePty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub emulator: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    settings_at_start: String,
    /// The working, data and config folder, so that no test touches the user's own files.
    pub data: tempfile::TempDir,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

#[track_caller]
pub fn wait_until(is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(10));
    }
}

impl Terminal {
    /// Runs a shell command, in which `$HANGMAN` is the binary.
    pub fn run(script: &str) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let settings_at_start = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.env("HANGMAN", env!("CARGO_BIN_EXE_hangman"));
        let data = tempfile::tempdir().unwrap();
        command.env("XDG_DATA_HOME", data.path());
        command.env("XDG_CONFIG_HOME", data.path());
        command.env("LC_ALL", "C");
        command.env_remove("LANGUAGE");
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
            data,
        }
    }

    pub fn play(args: &str) -> Self {
        Self::run(&format!("exec \"$HANGMAN\" {args}"))
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Types `keys`, and waits until the screen shows all of `expected`.
    #[track_caller]
    pub fn step(&mut self, keys: &str, expected: &[&str]) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !expected.iter().all(|part| self.text().contains(part)) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {expected:?} on:\n{}", self.text());
            };
            self.emulator.process(&bytes);
        }
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
    }

    /// Waits until the terminal's settings are, or are not, those that it started with.
    #[track_caller]
    pub fn wait_until_raw(&self, is_raw: bool) {
        wait_until(|| {
            (format!("{:?}", self.pty.get_termios()) != self.settings_at_start) == is_raw
        });
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.emulator.screen_mut().set_size(rows, cols);
        self.pty.resize(size(cols, rows)).unwrap();
    }

    pub fn has_colour(&self) -> bool {
        let cells = (0..24).flat_map(|row| (0..80).map(move |col| (row, col)));
        let mut cells = cells.filter_map(|(row, col)| self.emulator.screen().cell(row, col));
        cells.any(|cell| cell.fgcolor() != vt100::Color::Default)
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.settings_at_start);
    }

    /// How the program ended. In any case it must have restored the terminal.
    #[track_caller]
    pub fn status(mut self) -> ExitStatus {
        let status = self.child.wait().unwrap();
        self.assert_restored();
        status
    }

    /// Whether it ended with status 0.
    #[track_caller]
    pub fn end(self) -> bool {
        self.status().success()
    }
}
