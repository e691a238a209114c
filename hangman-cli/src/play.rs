//! Setting up a game: its words, and its frontend.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::Result;
use hangman_core::WordError;

use crate::args::{Args, Ui, wrong_usage};
use crate::list::{List, alphabet_note};
use crate::session::{Dealer, Words};
use crate::{json, line, screen, tell, tell_notes};

pub fn run(args: &Args) -> Result<()> {
    let ui = frontend(args.play.ui)?;
    let (dealer, notes) = dealer(args)?;
    tell_notes(&notes);
    // Nobody wants the same word again.
    let rounds = args.play.rounds.or(args.play.word.as_ref().map(|_| 1));
    match ui {
        Ui::Json => {
            let session =
                json::run(dealer, args.play.rounds, io::stdin().lock(), io::stdout().lock())?;
            session.summary().iter().for_each(tell);
            Ok(())
        }
        Ui::Screen => screen::run(dealer, rounds, args.play.art, &notes),
        Ui::Line | Ui::Auto => line::run(dealer, rounds, args.play.art),
    }
}

fn frontend(ui: Ui) -> Result<Ui> {
    let is_dumb = env::var_os("TERM").map_or(cfg!(unix), |term| term == "dumb" || term.is_empty());
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    match ui {
        Ui::Auto if is_terminal && !is_dumb => Ok(Ui::Screen),
        Ui::Screen if !is_terminal => Err(wrong_usage("--ui screen needs a terminal").into()),
        ui => Ok(ui),
    }
}

/// The dealer, and what to tell the player about its words.
fn dealer(args: &Args) -> Result<(Dealer, Vec<String>)> {
    let mut dealer =
        Dealer { words: Words::Asked, alphabet: args.list.alphabet(), tries: args.tries };
    let mut notes = Vec::new();
    if let Some(word) = &args.play.word {
        let game = dealer.game(word.trim().into()).map_err(|error| match error.downcast_ref() {
            Some(WordError::NotInAlphabet(_)) => {
                format!("--word: {error}; check --lang or --alphabet")
            }
            _ => format!("--word: {error}"),
        });
        let note = alphabet_note(game.map_err(wrong_usage)?.rules().alphabet());
        notes.extend(note.filter(|_| dealer.alphabet.is_none()));
        dealer.words = Words::Given(word.trim().into());
    } else if !args.play.ask_word {
        let list = List::open(&args.list)?;
        notes = list.notes(&args.list);
        dealer.alphabet = Some(list.alphabet());
        dealer.words = Words::List(list.into_source(args.play.seed));
    }
    Ok((dealer, notes))
}
