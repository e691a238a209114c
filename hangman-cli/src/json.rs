//! The JSON frontend: one object a line each way.

use std::fmt::Display;
use std::io::{BufRead, Write};

use anyhow::{Context, Result};
use hangman_core::{MoveError, Outcome, TryError, View};
use serde::{Deserialize, Serialize};

use crate::input::{Line, read_line};
use crate::session::{Dealer, Score, Session};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Guess(String),
    Hint(bool),
    New(bool),
}

#[derive(Serialize)]
struct Reply<'a> {
    game: View,
    score: &'a Score,
    #[serde(flatten)]
    answer: Option<Answer>,
}

/// What a reply says besides how things stand.
#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Letter { letter: char, occurrences: usize, places: Vec<usize> },
    Word { correct: bool },
    New { previous_secret: Option<String> },
    Refused { error: Refusal },
}

#[derive(Serialize)]
struct Refusal {
    kind: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<i32>,
}

/// Plays until the input or the last round ends, and returns the finished session.
pub fn run(
    mut dealer: Dealer,
    rounds: Option<usize>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> Result<Session> {
    let mut deal = || dealer.deal()?.context("the JSON frontend cannot ask for a word");
    let mut session = Session::new(deal()?, rounds);
    let mut answer = None;
    loop {
        let reply = Reply { game: session.view(), score: session.score(), answer };
        writeln!(output, "{}", serde_json::to_string(&reply)?)?;
        output.flush()?;
        if session.is_last_round() && !session.is_playing() {
            return Ok(session);
        }
        let Some(line) = read_line(&mut input)? else {
            session.give_up();
            return Ok(session);
        };
        answer = match parse(line) {
            Ok(Request::Guess(text)) => answer_to(session.guess(&text)),
            Ok(Request::Hint(true)) => answer_to(session.hint()),
            Ok(Request::New(true)) => {
                session.give_up();
                let previous_secret = session.view().secret;
                if !session.is_last_round() {
                    session.start(deal()?);
                }
                Some(Answer::New { previous_secret })
            }
            Ok(_) => Some(malformed("false asks for nothing")),
            Err(error) => Some(malformed(error)),
        };
    }
}

fn parse(line: Line) -> Result<Request> {
    Ok(serde_json::from_str(&line?)?)
}

fn malformed(why: impl Display) -> Answer {
    let why = hangman_core::printable(&why.to_string()).into_owned();
    let message = format!(r#"{why}; send {{"guess":"e"}}, {{"hint":true}} or {{"new":true}}"#);
    Answer::Refused { error: Refusal { kind: "malformed_request", message, code: None } }
}

fn answer_to(result: Result<Outcome, MoveError>) -> Option<Answer> {
    match result {
        Ok(Outcome::Letter { letter, places } | Outcome::Revealed { letter, places }) => {
            Some(Answer::Letter { letter, occurrences: places.len(), places })
        }
        Ok(Outcome::RightWord) => Some(Answer::Word { correct: true }),
        Ok(Outcome::WrongWord) => Some(Answer::Word { correct: false }),
        Ok(_) => None,
        Err(error) => {
            let kind = match error {
                MoveError::Try(TryError::InvalidLetter(_)) | MoveError::Empty => "invalid_letter",
                MoveError::Try(TryError::AlreadyUsed(_)) => "already_used",
                MoveError::Try(TryError::GameOver) => "game_over",
                MoveError::WrongLength { .. } => "wrong_length",
                MoveError::RepeatedWord => "repeated_word",
                MoveError::LastTry => "last_try",
                MoveError::LastBlank => "last_blank",
                _ => "refused",
            };
            let error = Refusal { kind, message: error.to_string(), code: error.code() };
            Some(Answer::Refused { error })
        }
    }
}
