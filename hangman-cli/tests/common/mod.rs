//! Running the real binary with pipes, in a folder of its own.
#![allow(dead_code, reason = "each test file uses a part")]

#[cfg(unix)]
pub mod pty;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// The working folder and the data folder, with a few word files in it.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, bytes) in [
            ("one.csv", &b"word,clue,category\r\notter,Otters swim,Animals\r\n2024,,"[..]),
            ("week.csv", b"word,clue\nuno,one\ndos,two\ntres,three\n"),
            ("three.txt", b"cat\ncot\ndog\n"),
            ("legacy.txt", b"Stra\xdfe\nM\xe4dchen\nL\xf6we\n"),
            ("pairs.txt", b"sum,=1+1\nsay,\"\"\"hi\"\", you\"\n"),
            ("mostly.txt", b"otter\n1\n2\n"),
            ("empty.txt", b""),
            ("digits.txt", b"1\n2\n"),
        ] {
            fs::write(folder.path(name), bytes).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn spawn(&self, args: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hangman"));
        command.args(args.split(' ').filter(|arg| !arg.is_empty())).current_dir(self.0.path());
        // No locale may change what a pipe gets.
        command
            .env("XDG_DATA_HOME", self.0.path())
            .env("APPDATA", self.0.path())
            .env("LC_ALL", "de_DE.UTF-8");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut child = self.spawn(args);
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
        // The game may end before it has read everything.
        thread::spawn(move || _ = stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let run = Run {
            status: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        };
        assert!(!run.out.contains('\x1b') && !run.err.contains('\x1b'), "{args}");
        run
    }

    pub fn replies(&self, args: &str, requests: &[&str]) -> Vec<Value> {
        let run = self.run(&format!("--ui json {args}"), requests.join("\n"));
        assert_eq!(run.status, Some(0), "{}", run.err);
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn run(args: &str, input: impl Into<Vec<u8>>) -> Run {
    Folder::new().run(args, input)
}

pub fn replies(args: &str, requests: &[&str]) -> Vec<Value> {
    Folder::new().replies(args, requests)
}

#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in:\n{text}")).1
    });
}
