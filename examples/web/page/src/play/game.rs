//! A session, and keeping it in storage after every move.

use std::iter;

use hangman_core::history::{Levels, Mode, NothingDue, Round, Subject, day_number};
use hangman_core::{Entry, Lesson, Rules, Session, WordSource};
use hangman_wordsource::FixedList;
use serde::{Deserialize, Serialize};

use super::Move;
use crate::browser;
use crate::messages::say;
use crate::store::{self, History};

/// What is to be played, and by whom.
#[derive(Clone)]
pub struct Plan {
    pub subject: Subject,
    pub words: FixedList,
    pub rules: Rules,
    /// Fixes the order of the words. Without it, a lesson is in the list's order.
    pub seed: Option<u64>,
    pub history: History,
    /// Tells apart games of one subject that each keep their own round.
    pub variant: String,
}

/// Plans that keep their round in the same place are the same game.
impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Plan {
    fn key(&self) -> String {
        let Subject { mode, list, filters, .. } = &self.subject;
        format!("round/{mode}/{list}/{filters}/{}/{}", self.variant, self.history.key)
    }

    /// Every entry once: in the list's order, or in the seed's.
    pub fn entries(words: &FixedList, seed: Option<u64>) -> Vec<Entry> {
        let Some(seed) = seed else { return words.entries().collect() };
        let mut deck = words.clone().with_seed(seed);
        iter::from_fn(|| deck.choose_secret_word().ok()).take(words.entries().count()).collect()
    }
}

/// The current round, as it is stored.
#[derive(Serialize, Deserialize)]
struct Kept {
    /// The line of the history that it would make.
    line: String,
    /// In ordinary play: the place in the list's order from which its word was dealt.
    bookmark: Option<String>,
}

pub struct Game {
    pub plan: Plan,
    /// In ordinary play and for the daily word, its lesson has just the one word.
    pub session: Session<Lesson>,
    deck: FixedList,
    bookmark: Option<String>,
    /// What this tab last saw or put in storage as the current round.
    stored: Option<String>,
}

pub enum NoGame {
    NothingDue(NothingDue),
    NoWords,
}

impl NoGame {
    pub fn message(&self) -> String {
        match self {
            Self::NothingDue(NothingDue { next: Some(date), .. }) => {
                say!("review-none-due", date = date.to_string())
            }
            Self::NothingDue(_) => say!("review-needs-lesson"),
            Self::NoWords => say!("menu-no-words"),
        }
    }
}

impl Game {
    /// Goes on from where the history and the stored round have left off.
    pub fn load(plan: Plan) -> Result<Self, NoGame> {
        let kept: Option<Kept> = store::load(&plan.key());
        let current = kept.as_ref().and_then(|kept| Round::from_line(&kept.line));
        let mut deck = plan.words.clone().with_seed(plan.seed.unwrap_or_else(browser::random_seed));
        let is_resumed =
            kept.and_then(|kept| kept.bookmark).is_some_and(|at| deck.resume(&at).is_ok());
        if is_resumed && current.as_ref().is_some_and(Round::is_finished) {
            _ = deck.choose_secret_word();
        }
        let bookmark = deck.bookmark();

        let is_ordinary = plan.subject.mode == Mode::Ordinary;
        let mut rounds = if is_ordinary { Vec::new() } else { plan.history.rounds() };
        // A finished round is in the history already.
        rounds.extend(current.filter(|round| !round.is_finished()));
        let mut session = start(&plan, &mut deck, &rounds)?;
        plan.subject.take_up(&mut session, &rounds);
        let mut game = Self { stored: store::get(&plan.key()), plan, session, deck, bookmark };
        // A new random order is kept at once, so that a reload deals the same word. Otherwise
        // loading writes nothing, or it would end the round that another tab still shows.
        if is_ordinary && !is_resumed {
            game.keep();
        }
        Ok(game)
    }

    /// Whether another tab has changed the round.
    pub fn is_stale(&self) -> bool {
        store::get(&self.plan.key()) != self.stored
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        is_lesson(&self.plan).then(|| self.session.source())
    }

    pub fn play(&mut self, made: &Move) {
        let was_untouched = self.session.game().outcomes().is_empty();
        made.make_in(&mut self.session);
        // The streak needs to know on which date a day's round was begun.
        let begins_day = was_untouched && self.plan.subject.day.is_some();
        if self.session.take_finished().is_some() || begins_day {
            self.plan.history.append(&self.record());
        }
        self.keep();
    }

    pub fn next_round(&mut self) {
        if !self.session.game().is_game_over() {
            return;
        }
        if is_lesson(&self.plan) {
            _ = self.session.next_round();
        } else {
            self.bookmark = self.deck.bookmark();
            let Ok(session) = start(&self.plan, &mut self.deck, &[]) else { return };
            self.session = session;
        }
        self.keep();
    }

    fn record(&self) -> Round {
        let round = self.plan.subject.record(&self.session, &browser::now());
        match self.lesson() {
            Some(lesson) => round.in_lesson(lesson),
            None => round,
        }
    }

    fn keep(&mut self) {
        let bookmark = self.bookmark.clone().filter(|_| self.plan.subject.mode == Mode::Ordinary);
        store::save(&self.plan.key(), &Kept { line: self.record().to_line(), bookmark });
        self.stored = store::get(&self.plan.key());
    }
}

fn is_lesson(plan: &Plan) -> bool {
    matches!(plan.subject.mode, Mode::Lesson | Mode::Review)
}

/// Deals the first round.
fn start(plan: &Plan, deck: &mut FixedList, rounds: &[Round]) -> Result<Session<Lesson>, NoGame> {
    let Plan { subject, words, .. } = plan;
    let entries = match (subject.mode, subject.day) {
        (Mode::Lesson, _) => Plan::entries(words, plan.seed),
        (Mode::Review, _) => Levels::of(rounds)
            .review(
                &subject.list,
                Plan::entries(words, plan.seed),
                browser::today(),
                Levels::REVIEW_WORDS,
            )
            .map_err(NoGame::NothingDue)?,
        (_, Some(day)) => Vec::from_iter(words.word_of_day(day_number(day)).ok()),
        _ => Vec::from_iter(deck.choose_secret_word().ok()),
    };
    let mut lesson = Lesson::new(entries, words.alphabet());
    if is_lesson(plan) {
        subject.catch_up(&mut lesson, rounds);
    }
    let session = Session::with_rules(lesson, plan.rules.clone()).map_err(|_| NoGame::NoWords)?;
    Ok(if is_lesson(plan) { session.showing_clues() } else { session })
}
