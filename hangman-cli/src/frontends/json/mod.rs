//! The JSON frontend: one object a line each way.

mod request;
mod spelling;

use std::fmt::Display;
use std::io::{BufRead, Write};

use anyhow::Result;
use hangman_core::history::{Date, Progress};
use hangman_core::{MoveError, Outcome, SavedSession, Score, View, printable};
use serde::Serialize;

use self::request::Request;
pub use self::spelling::run_spelling;
use crate::game::{Setup, Sitting};
use crate::messages::Messages;
use crate::system::input::{Line, read_line_within};

/// Characters in the longest message. One may quote its request, which can be megabytes long.
const LONGEST_MESSAGE: usize = 400;

#[derive(Serialize)]
struct Reply {
    game: View,
    score: Score,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<Progress>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Daily>,
    #[serde(flatten)]
    answer: Option<ReplyDetail>,
}

#[derive(Serialize)]
struct Daily {
    date: Date,
    /// Once the round is over.
    share: Option<String>,
}

/// What a reply says besides how things stand.
#[derive(Serialize)]
#[serde(untagged)]
enum ReplyDetail {
    Letter { letter: char, occurrences: usize, places: Vec<usize> },
    Word { correct: bool },
    Checked { correct: bool, previous_secret: String },
    New { previous_secret: Option<String> },
    Saved { save: Box<SavedSession> },
    Refused { error: Refusal },
}

#[derive(Serialize)]
struct Refusal {
    kind: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<i32>,
}

/// Plays until the input or the last round ends, and returns the finished game.
pub fn run(
    setup: &Setup,
    mut input: impl BufRead,
    mut output: impl Write,
    text: &Messages,
) -> Result<Sitting> {
    let mut sitting = setup.start(None)?;
    let mut answer = None;
    loop {
        text.tell_notes(&sitting.take_notes());
        let daily = sitting
            .session()
            .day()
            .map(|date| Daily { date, share: sitting.session().share_line() });
        let reply = Reply {
            game: sitting.session().view(),
            score: sitting.score(),
            lesson: sitting.session().lesson().map(Progress::from),
            daily,
            answer,
        };
        writeln!(output, "{}", serde_json::to_string(&reply)?)?;
        output.flush()?;
        if sitting.is_last_round() && !sitting.is_playing() {
            return Ok(sitting);
        }
        let Some(line) = read_line_within(&mut input, request::MAX_BYTES)? else {
            sitting.leave();
            text.tell_notes(&sitting.take_notes());
            return Ok(sitting);
        };
        answer = carry_out(line, &mut sitting)?;
    }
}

fn carry_out(line: Line, sitting: &mut Sitting) -> Result<Option<ReplyDetail>> {
    let request = line.map_err(|bad| bad.to_string()).and_then(|line| request::parse(&line));
    Ok(match request {
        Err(fault) => Some(refused("malformed_request", fault, None)),
        Ok(Request::Guess(text)) => answer_to(sitting.guess(&text)),
        Ok(Request::Hint(_)) => answer_to(sitting.hint()),
        Ok(Request::Save(_)) => Some(ReplyDetail::Saved { save: sitting.session().save().into() }),
        Ok(Request::Restore(save)) => {
            restore(save.get(), sitting).err().map(|fault| refused("bad_save", fault, None))
        }
        Ok(Request::New(_)) => {
            sitting.give_up();
            let previous_secret = sitting.session().view().secret;
            if !sitting.is_last_round() {
                sitting.next_round(None)?;
            }
            Some(ReplyDetail::New { previous_secret })
        }
    })
}

fn restore(save: &str, sitting: &mut Sitting) -> Result<()> {
    let save = serde_json::from_str(save)?;
    Ok(sitting.restore(save)?)
}

fn answer_to(result: Result<Outcome, MoveError>) -> Option<ReplyDetail> {
    match result {
        Ok(Outcome::Letter { letter, places } | Outcome::Revealed { letter, places }) => {
            Some(ReplyDetail::Letter { letter, occurrences: places.len(), places })
        }
        Ok(Outcome::RightWord) => Some(ReplyDetail::Word { correct: true }),
        Ok(Outcome::WrongWord) => Some(ReplyDetail::Word { correct: false }),
        Ok(_) => None,
        Err(error) => Some(refused(error.kind(), error, error.code())),
    }
}

fn refused(kind: &'static str, why: impl Display, code: Option<i32>) -> ReplyDetail {
    let message: String = why.to_string().chars().take(LONGEST_MESSAGE).collect();
    ReplyDetail::Refused { error: Refusal { kind, message: printable(&message).into(), code } }
}
