//! The spelling test, for a program.

use std::io::{BufRead, Write};

use anyhow::Result;
use hangman_core::MoveError;
use serde::Serialize;

use super::request::{self, Request};
use super::{ReplyDetail, refused};
use crate::game::{Setup, Speller};
use crate::messages::Messages;
use crate::system::input::{Line, read_line_within};

#[derive(Serialize)]
struct TestReply<'a> {
    spelling: TestView<'a>,
    #[serde(flatten)]
    answer: Option<ReplyDetail>,
}

#[derive(Serialize)]
struct TestView<'a> {
    clue: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    look: Option<&'a str>,
    words: Option<usize>,
    done: usize,
    total: usize,
    right: usize,
}

/// Runs the test until it or the input ends.
pub fn run_spelling(
    setup: &Setup,
    mut input: impl BufRead,
    mut output: impl Write,
    text: &Messages,
) -> Result<Speller> {
    let mut speller = setup.start_spelling()?;
    let mut answer = None;
    loop {
        text.tell_notes(speller.take_note().as_slice());
        let test = speller.test();
        let spelling = TestView {
            clue: test.clue(),
            look: speller.word_to_look_at(),
            words: test.word_count(),
            done: test.progress().done,
            total: test.progress().total,
            right: test.right(),
        };
        writeln!(output, "{}", serde_json::to_string(&TestReply { spelling, answer })?)?;
        output.flush()?;
        if test.entry().is_none() {
            return Ok(speller);
        }
        let Some(line) = read_line_within(&mut input, request::MAX_BYTES)? else {
            return Ok(speller);
        };
        answer = Some(carry_out(line, &mut speller));
    }
}

fn carry_out(line: Line, speller: &mut Speller) -> ReplyDetail {
    match line.map_err(|bad| bad.to_string()).and_then(|line| request::parse(&line)) {
        Ok(Request::Guess(text)) => match speller.answer(&text) {
            Ok(one) => ReplyDetail::Checked { correct: one.is_right, previous_secret: one.word },
            Err(error @ MoveError::OtherWord) => {
                let message = format!("{error}; this one begins: {}", speller.test().beginning());
                refused(error.kind(), message, None)
            }
            Err(error) => refused(error.kind(), error, error.code()),
        },
        Ok(_) => refused("malformed_request", "a spelling test takes only \"guess\"", None),
        Err(fault) => refused("malformed_request", fault, None),
    }
}
