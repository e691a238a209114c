//! Setting up a game: its words, and its frontend.

use std::env;
use std::io;

use anyhow::Result;
use hangman_core::WordError;

use crate::args::{Args, Command, Ui};
use crate::frontends::{json, line, screen};
use crate::game::{Secret, SecretFault, Setup, Way, today};
use crate::system::output::{tell, wrong_usage};
use crate::system::terminal::is_interactive;

pub fn run(args: &Args) -> Result<()> {
    let ui = frontend(args.game.ui)?;
    let (setup, text) = (setup(args)?, args.messages());
    text.tell_notes(&setup.notes());
    match ui {
        Ui::Json => {
            let sitting = json::run(&setup, io::stdin().lock(), io::stdout().lock(), &text)?;
            text.summary(&sitting).iter().for_each(tell);
            Ok(())
        }
        Ui::Screen => screen::run(setup, args.game.art, text),
        Ui::Line | Ui::Auto => line::run(&setup, args.game.art, &text),
    }
}

fn frontend(ui: Ui) -> Result<Ui> {
    let is_dumb = env::var_os("TERM").map_or(cfg!(unix), |term| term == "dumb" || term.is_empty());
    let is_terminal = is_interactive();
    match ui {
        Ui::Auto if is_terminal && !is_dumb => Ok(Ui::Screen),
        Ui::Screen if !is_terminal => Err(wrong_usage("--ui screen needs a terminal")),
        ui => Ok(ui),
    }
}

pub fn setup(args: &Args) -> Result<Setup> {
    let (play, alphabet) = (&args.play, args.alphabet());
    let way = match (&play.word, play.daily) {
        (Some(word), _) => Way::OneWord(Secret::new(word, alphabet.as_ref()).map_err(word_fault)?),
        (_, Some(day)) => Way::Daily(day.unwrap_or_else(today)),
        _ if play.ask_word => Way::TwoPlayers,
        _ if args.command == Some(Command::Guess) => Way::ComputerGuesses,
        _ if play.evil => Way::Evil,
        _ if play.lesson => Way::Lesson,
        _ => Way::Ordinary,
    };
    let needs_list = play.word.is_none() && !play.ask_word;
    let list = needs_list.then(|| args.open_list()).transpose()?;
    // Nobody wants the same word again, but a program may.
    let is_one_round = play.word.is_some() && args.game.ui != Ui::Json;
    Ok(Setup {
        way,
        list,
        alphabet,
        tries: args.game.tries,
        rounds: play.rounds.or(is_one_round.then_some(1)),
        seed: play.seed,
        shows_clues: play.show_clue,
        history: args.history(),
    })
}

fn word_fault(fault: SecretFault) -> anyhow::Error {
    wrong_usage(match fault {
        SecretFault::NoAlphabet => {
            "--word: no built-in alphabet has all of the word's letters; give one with --alphabet"
                .into()
        }
        SecretFault::Word(error @ WordError::NotInAlphabet(_)) => {
            format!("--word: {error}; check --lang or --alphabet")
        }
        SecretFault::Word(error) => format!("--word: {error}"),
    })
}
