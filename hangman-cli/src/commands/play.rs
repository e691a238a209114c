//! Setting up a game: its words, and its frontend.

use std::env;
use std::io::{self, Write};

use anyhow::Result;
use hangman_core::WordError;
use hangman_core::history::{NothingDue, ToWrite};

use crate::args::{Args, Command, Ui};
use crate::frontends::{json, line, screen};
use crate::game::{Play, Secret, SecretFault, Setup};
use crate::messages::Messages;
use crate::system::output::{tell, wrong_usage};
use crate::system::progress::with_progress;
use crate::system::terminal::is_interactive;

pub fn run(args: &Args) -> Result<()> {
    let ui = frontend(args.game.ui)?;
    let (setup, text) = (with_progress(|| setup(args))?, args.messages());
    text.tell_notes(setup.note().as_slice());
    let Err(error) = play(setup.clone().skipping_empty_review(), ui, args, text) else {
        return Ok(());
    };
    // To have no word due is no failure. A program that reads JSON must get nothing else.
    let text = args.messages();
    let message = text.nothing_due(error.downcast::<NothingDue>()?);
    if ui == Ui::Json {
        tell(message);
    } else {
        writeln!(io::stdout(), "{message}")?;
    }
    setup.other_reviews().iter().for_each(|review| tell(text.due_elsewhere(review)));
    Ok(())
}

fn play(setup: Setup, ui: Ui, args: &Args, text: Messages) -> Result<()> {
    match ui {
        Ui::Json if setup.play.is_written() => {
            let speller =
                json::run_spelling(&setup, io::stdin().lock(), io::stdout().lock(), &text)?;
            text.spelling_summary(&speller).iter().for_each(tell);
            Ok(())
        }
        Ui::Json => {
            let sitting = json::run(&setup, io::stdin().lock(), io::stdout().lock(), &text)?;
            text.summary(&sitting).iter().for_each(tell);
            Ok(())
        }
        Ui::Screen => screen::run(setup, args.art(), text, args.settings.clone()),
        Ui::Line | Ui::Auto => line::run(&setup, args.art(), &text),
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
    let (asked, alphabet) = (&args.play, args.alphabet());
    let play = match (&asked.word, asked.daily) {
        (Some(word), _) => Play::OneWord(Secret::new(word, alphabet.as_ref()).map_err(word_fault)?),
        (_, Some(day)) => Play::Daily(day),
        _ if asked.ask_word => Play::TwoPlayers,
        _ if args.command == Some(Command::Guess) => Play::ComputerGuesses,
        _ if asked.evil => Play::Evil,
        _ if asked.spell && asked.review => Play::WrittenReview(ToWrite::Due),
        _ if asked.spell => Play::Spelling,
        _ if asked.review => Play::Review,
        _ if asked.lesson || asked.shuffle => Play::Lesson,
        _ => Play::Ordinary,
    };
    let needs_list = asked.word.is_none() && !asked.ask_word;
    let list = needs_list.then(|| args.open_list()).transpose()?;
    // A person plays `--word` once. A program may ask for it again.
    let is_one_round = asked.word.is_some() && args.game.ui != Ui::Json;
    Ok(Setup {
        play,
        list,
        alphabet,
        tries: args.game.tries,
        rounds: asked.rounds.or(is_one_round.then_some(1)),
        seed: asked.seed,
        shows_clues: asked.show_clue,
        shuffles: asked.shuffle,
        has_strict_accents: args.game.strict_accents,
        history: args.history(),
        is_for_a_person: args.is_for_a_person(),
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
