//! Setting up a game: its words, and its frontend.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::Result;
use hangman_core::{WordError, WordSource};

use crate::args::{Args, Ui};
use crate::frontends::{json, line, screen};
use crate::game::list::{List, alphabet_note};
use crate::game::{Secret, SecretFault, Setup, Way};
use crate::messages::phrases;
use crate::system::output::{tell, tell_notes, wrong_usage};

pub fn run(args: &Args) -> Result<()> {
    let ui = frontend(args.play.ui)?;
    let setup = setup(args)?;
    tell_notes(&setup.notes);
    match ui {
        Ui::Json => {
            let sitting = json::run(&setup, io::stdin().lock(), io::stdout().lock())?;
            phrases::summary(&sitting).iter().for_each(tell);
            Ok(())
        }
        Ui::Screen => screen::run(&setup, args.play.art),
        Ui::Line | Ui::Auto => line::run(&setup, args.play.art),
    }
}

fn frontend(ui: Ui) -> Result<Ui> {
    let is_dumb = env::var_os("TERM").map_or(cfg!(unix), |term| term == "dumb" || term.is_empty());
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    match ui {
        Ui::Auto if is_terminal && !is_dumb => Ok(Ui::Screen),
        Ui::Screen if !is_terminal => Err(wrong_usage("--ui screen needs a terminal")),
        ui => Ok(ui),
    }
}

pub fn setup(args: &Args) -> Result<Setup> {
    let alphabet = args.list.alphabet();
    let mut rounds = args.play.rounds;
    let mut notes = Vec::new();
    let way = if let Some(word) = &args.play.word {
        let secret = Secret::new(word, alphabet.as_ref()).map_err(word_fault)?;
        notes.extend(alphabet_note(&secret.alphabet()).filter(|_| alphabet.is_none()));
        // Nobody wants the same word again, but a program may.
        rounds = rounds.or((args.play.ui != Ui::Json).then_some(1));
        Way::OneWord(secret)
    } else if args.play.ask_word {
        Way::TwoPlayers
    } else {
        let list = List::open(&args.list.words, &args.list.options())?;
        notes = list.notes();
        Way::Ordinary(
            args.play.seed.into_iter().fold(list.words, |words, seed| words.with_seed(seed)),
        )
    };
    Ok(Setup { way, alphabet, tries: args.tries, rounds, notes })
}

fn word_fault(fault: SecretFault) -> anyhow::Error {
    match fault {
        SecretFault::Word(error @ WordError::NotInAlphabet(_)) => {
            wrong_usage(format!("--word: {error}; check --lang or --alphabet"))
        }
        _ => wrong_usage(format!("--word: {fault}")),
    }
}
