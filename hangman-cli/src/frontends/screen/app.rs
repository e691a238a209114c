//! The state of the screen: which page shows, and what leads from one to the next.

use std::mem;

use anyhow::Result;
use hangman_core::Duel;
use hangman_core::Lesson;
use hangman_core::history::NothingDue;
use ratatui::layout::Rect;

use super::choice::{Choice, Topic};
use super::pages::{AfterKey, Context, GuessingPage, Reading, RoundPage, SecretPage, SpellingPage};

use super::topics::{Overlay, Topics};
use super::widgets::{Canvas, Targets, board};
use crate::frontends::art::Art;
use crate::frontends::settings::{Chosen, Settings};
use crate::game::{List, Note, Play, Secret, Setup, Sitting};
use crate::messages::{Messages, say};
use crate::system::keys::Key;

pub struct App {
    setup: Setup,
    art: Art,
    text: Messages,
    settings: Settings,
    page: Page,
    /// The menu and the pages behind it, the topmost last.
    overlays: Vec<Overlay>,
    /// The latest game. It hands its score on to the next.
    sitting: Option<Sitting>,
    duel: Duel,
    /// Shown until the next key, since the screen hides standard error.
    notes: Vec<Note>,
    /// What is to stay on the terminal afterwards, from games that were left.
    farewell: Vec<String>,
    /// Whether this is still what the command line asked for, which ends with its last round.
    is_as_started: bool,
    is_running: bool,
}

enum Page {
    Round(RoundPage),
    Secret(SecretPage),
    Guessing(GuessingPage),
    Spelling(Box<SpellingPage>),
}

impl App {
    pub fn new(setup: Setup, art: Art, text: Messages, settings: Settings) -> Result<Self> {
        let mut app = Self {
            notes: settings.note.clone().into_iter().chain(setup.note()).collect(),
            setup: setup.clone(),
            art,
            text,
            settings,
            page: Page::Secret(SecretPage::default()),
            overlays: Vec::new(),
            sitting: None,
            duel: Duel::default(),
            farewell: Vec::new(),
            is_as_started: true,
            is_running: true,
        };
        app.start(setup)?;
        Ok(app)
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn draw(&self, area: Rect) -> Canvas {
        let mut canvas = Canvas::new(area);
        let is_setting = matches!(self.page, Page::Secret(_));
        let notes =
            self.notes.iter().map(|note| self.text.note_within(note, board::inner(area).width));
        let context = &Context {
            text: &self.text,
            art: self.art,
            notes: &notes.collect::<Vec<_>>(),
            turn: (self.setup.play == Play::TwoPlayers).then(|| {
                self.text.duel_turn(
                    &self.duel,
                    is_setting,
                    self.sitting.as_ref().is_some_and(Sitting::is_playing),
                )
            }),
            ends_with_game: self.is_as_started,
        };
        match (self.overlays.last(), &self.page, &self.sitting) {
            (Some(Overlay::Menu(menu)), ..) => menu.draw(context, &mut canvas),
            (Some(Overlay::Reading(reading)), ..) => reading.draw(context, &mut canvas),
            (_, Page::Round(page), Some(sitting)) => page.draw(sitting, context, &mut canvas),
            (_, Page::Secret(page), _) => page.draw(context, &mut canvas),
            (_, Page::Guessing(page), _) => page.draw(context, &mut canvas),
            (_, Page::Spelling(page), _) => page.draw(context, &mut canvas),
            (_, Page::Round(_), None) => {}
        }
        canvas
    }

    /// `targets` are those of the page that the player saw.
    pub fn update(&mut self, key: &Key, targets: &Targets) -> Result<()> {
        let key = &targets.resolve(key);
        let was_playing = self.is_playing();
        if matches!(key, Key::Char(_) | Key::Enter) && self.overlays.is_empty() {
            self.notes.clear();
        }
        let step = match (key, self.overlays.last_mut(), &mut self.page, &mut self.sitting) {
            (Key::Leave, ..) => AfterKey::Choose(Choice::Quit),
            (Key::Tab, Some(_), ..) => AfterKey::Choose(Choice::Resume),
            (Key::Tab, None, ..) => return self.open_menu(),
            (_, Some(Overlay::Menu(menu)), ..) => menu.update(key),
            (_, Some(Overlay::Reading(reading)), ..) => reading.update(key, targets),
            (_, _, Page::Round(page), Some(sitting)) => page.update(key, sitting, targets),
            (_, _, Page::Secret(page), _) => page.update(key, self.setup.alphabet.as_ref()),
            (_, _, Page::Guessing(page), _) => page.update(key),
            (_, _, Page::Spelling(page), _) => page.update(key),
            (_, _, Page::Round(_), None) => AfterKey::Stay,
        };
        if was_playing && !self.is_playing() {
            self.end_round();
        }
        self.take_notes();
        match step {
            AfterKey::Stay => {}
            // With no overlay to close, it is the game that ends.
            AfterKey::Close => self.is_running = self.overlays.pop().is_some(),
            AfterKey::GoOn => self.go_on()?,
            AfterKey::Play(secret) => self.play(secret)?,
            AfterKey::Choose(choice) => self.choose(choice),
        }
        Ok(())
    }

    /// Ends the game, and returns what is to stay on the terminal.
    pub fn finish(mut self) -> Vec<String> {
        let mut lines = self.leave_round();
        if let Page::Guessing(page) = &self.page {
            lines.extend(page.ending(&self.text));
        }
        if let Page::Spelling(page) = &self.page {
            lines.extend(self.text.spelling_summary(&page.speller));
        }
        lines.extend((self.duel != Duel::default()).then(|| self.text.duel_points(&self.duel)));
        lines.extend(self.sitting.iter().flat_map(|sitting| self.text.summary(sitting)));
        [self.farewell, lines].concat()
    }

    /// The game whose round is on the page.
    fn round(&self) -> Option<&Sitting> {
        self.sitting.as_ref().filter(|_| matches!(self.page, Page::Round(_)))
    }

    fn is_playing(&self) -> bool {
        self.round().is_some_and(Sitting::is_playing)
    }

    fn is_at_stake(&self) -> bool {
        self.round().is_some_and(Sitting::is_at_stake)
    }

    /// Keeps or gives up a round that has had a move, and returns how the page's round ended, if it
    /// has.
    fn leave_round(&mut self) -> Vec<String> {
        let has_begun = self.is_playing() && self.round().is_some_and(Sitting::has_begun);
        if let Some(sitting) = self.sitting.as_mut().filter(|_| has_begun) {
            sitting.leave();
            self.end_round();
        }
        self.round().map(|sitting| self.text.ending(sitting)).unwrap_or_default()
    }

    /// Does what follows a round's last move.
    fn end_round(&mut self) {
        let (Page::Round(page), Some(sitting)) = (&mut self.page, &mut self.sitting) else {
            return;
        };
        page.epilogue.extend(self.text.host_choices(sitting));
        if sitting.session().day().is_some() {
            page.epilogue.extend(self.text.standing(sitting));
        }
        if self.setup.play == Play::TwoPlayers {
            self.duel = self.duel.after(sitting.session().game());
        }
        self.take_notes();
    }

    fn take_notes(&mut self) {
        let of_test =
            if let Page::Spelling(page) = &mut self.page { page.speller.take_note() } else { None };
        for note in self.sitting.iter_mut().flat_map(Sitting::take_notes).chain(of_test) {
            self.farewell.extend(note.is_warning().then(|| self.text.note(&note)));
            self.notes.push(note);
        }
    }

    /// Starts what `setup` asks for. If that fails, nothing has changed.
    fn start(&mut self, setup: Setup) -> Result<()> {
        // Save the unfinished round first, since the new game may resume it.
        if !self.is_at_stake() {
            self.leave_round();
        }
        let (page, sitting) = match setup.play {
            Play::TwoPlayers => (Page::Secret(SecretPage::default()), None),
            Play::ComputerGuesses => {
                let (solver, note) = setup.solver_for_guessing()?;
                self.notes.extend(note);
                (Page::Guessing(GuessingPage::new(solver, setup.tries)), None)
            }
            Play::Spelling | Play::WrittenReview(_) => {
                (Page::Spelling(SpellingPage::new(setup.start_spelling()?).into()), None)
            }
            _ => (Page::Round(RoundPage::default()), Some(setup.start(None)?)),
        };
        if self.is_at_stake() {
            self.leave_round();
            let entry = self.round().and_then(|sitting| sitting.session().game().entry());
            self.notes.extend(entry.map(|entry| Note::GivenUp(entry.written().into())));
        }
        self.setup = setup;
        self.page = page;
        if let Some(sitting) = sitting {
            self.take_over(sitting);
        }
        Ok(())
    }

    /// Makes a new game the one on the page.
    fn take_over(&mut self, mut sitting: Sitting) {
        if let Some(earlier) = self.sitting.take() {
            if earlier.session().day().is_some() {
                self.farewell.extend(self.text.standing(&earlier));
            }
            sitting.follow(earlier);
        }
        self.page = Page::Round(RoundPage::default());
        self.sitting = Some(sitting);
        self.take_notes();
        // The day's word may have been played already.
        if !self.is_playing() {
            self.end_round();
        }
    }

    fn play(&mut self, secret: Secret) -> Result<()> {
        match &mut self.sitting {
            Some(sitting)
                if sitting.play == Play::TwoPlayers
                    && !sitting.is_playing()
                    && !sitting.is_last_round() =>
            {
                sitting.next_round(Some(secret))?;
                self.page = Page::Round(RoundPage::default());
            }
            _ => self.take_over(self.setup.start(Some(secret))?),
        }
        Ok(())
    }

    /// Enter was pressed after a round, or on a page of text.
    fn go_on(&mut self) -> Result<()> {
        let has_read = self.overlays.pop().is_some();
        if matches!(self.page, Page::Spelling(_)) && !has_read {
            self.is_running = !self.is_as_started;
            return self.open_menu();
        }
        let is_round = !matches!(self.page, Page::Spelling(_));
        let Some(sitting) = self.sitting.as_mut().filter(|_| is_round && self.overlays.is_empty())
        else {
            return Ok(());
        };
        if sitting.session().lesson().is_some_and(Lesson::is_finished) && !has_read {
            let id = if sitting.play == Play::Review { "play-review" } else { "play-lesson" };
            let summary = Reading::new(say!(self.text, id), self.text.standing(sitting));
            self.overlays.push(Overlay::Reading(summary));
        } else if has_read && sitting.play == Play::Lesson && sitting.session().is_finished() {
            let offers_review = sitting.has_words_to_review();
            self.choose(Choice::Open(Topic::AfterLesson { offers_review }));
        } else if sitting.session().is_finished()
            && let Some(writing) = self.setup.writing_after_review()
        {
            self.start(writing)?;
        } else if sitting.is_last_round() && self.is_as_started {
            self.is_running = false;
        } else if sitting.is_last_round() {
            self.open_menu()?;
        } else if self.setup.play == Play::TwoPlayers {
            self.page = Page::Secret(SecretPage::default());
        } else {
            sitting.next_round(None)?;
            self.page = Page::Round(RoundPage::default());
        }
        Ok(())
    }

    fn open_menu(&mut self) -> Result<()> {
        // A game on a person's word has needed no list so far.
        if self.setup.list.is_none() {
            self.setup.list = Some(List::built_in_for(self.setup.alphabet.as_ref())?);
        }
        self.overlays.extend(self.topics().map(|topics| Overlay::Menu(topics.main_menu())));
        Ok(())
    }

    fn topics(&self) -> Option<Topics<'_>> {
        let (setup, list) = (&self.setup, self.setup.list.as_ref()?);
        let lesson = self.round().and_then(|sitting| sitting.session().lesson());
        let is_finished = lesson.is_some_and(Lesson::is_finished);
        Some(Topics {
            setup,
            list,
            art: self.art,
            text: &self.text,
            is_at_stake: self.is_at_stake(),
            is_finished,
            is_in_test: matches!(&self.page, Page::Spelling(page) if page.speller.test().entry().is_some()),
        })
    }

    fn remember(&mut self, change: impl FnOnce(&mut Chosen)) {
        self.notes.extend(self.settings.remember(change));
    }

    fn choose(&mut self, choice: Choice) {
        let changed = match choice.clone() {
            Choice::Open(topic) => {
                let overlay = self.topics().map(|topics| topics.open(topic));
                return self.overlays.extend(overlay);
            }
            Choice::Resume => return self.overlays.clear(),
            Choice::Quit => {
                self.is_running = false;
                return;
            }
            Choice::Art(art) => {
                self.art = art;
                self.remember(|chosen| chosen.picture = Some(art));
                return self.overlays.clear();
            }
            Choice::Messages(code) => {
                self.text = Messages::for_locale(code).unwrap_or_else(Messages::english);
                self.remember(|chosen| chosen.messages = Some(code.into()));
                return self.overlays.clear();
            }
            Choice::Test => Ok(Setup { play: Play::Spelling, ..self.setup.clone() }),
            Choice::Play(play @ (Play::Lesson | Play::Spelling))
                if self.topics().is_some_and(|topics| topics.is_long_list()) =>
            {
                let topic = if play == Play::Lesson {
                    Topic::LessonCategory
                } else {
                    Topic::SpellingCategory
                };
                return self.choose(Choice::Open(topic));
            }
            Choice::Part(play, names) => {
                let setup = self.setup.filtered(|filter| filter.set_categories(&names));
                setup.map(|setup| Setup { play, ..setup })
            }
            Choice::Reverse => self.setup.reversed(),
            Choice::StrictAccents => Ok(Setup {
                has_strict_accents: !self.setup.has_strict_accents,
                ..self.setup.clone()
            }),
            Choice::Play(play) => Ok(Setup { play, rounds: None, ..self.setup.clone() }),
            Choice::Categories(names) => {
                self.setup.filtered(|filter| filter.set_categories(&names))
            }
            Choice::Difficulty(level) => self.setup.filtered(|filter| filter.difficulty = level),
            Choice::Words(code) => self.setup.in_language(code),
        };
        let notes = mem::take(&mut self.notes);
        let Err(error) = changed.and_then(|setup| self.start(setup.skipping_empty_review())) else {
            self.overlays.clear();
            self.is_as_started = false;
            if let Choice::Words(code) = choice {
                self.remember(|chosen| chosen.words = Some(code.into()));
            }
            return;
        };
        if let Some(Overlay::Menu(menu)) = self.overlays.last_mut() {
            menu.remark = Some(match error.downcast::<NothingDue>() {
                Ok(nothing) => match self.setup.other_reviews().first() {
                    Some(review) => self.text.due_elsewhere(review),
                    None => self.text.nothing_due(nothing),
                },
                Err(_) => say!(self.text, "menu-no-words"),
            });
            self.notes = notes;
        }
    }
}
