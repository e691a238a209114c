//! A browser in memory, with tabs, a clock and storage that can be made to fail.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use hangman_core::history::{Date, Time};
use hangman_web_model::board::{Board, Move};
use hangman_web_model::view::{Input, View};
use hangman_web_model::{Action, Effect, Environment, File, Keeping, Model, Storage};

use crate::screen::Screen;

pub const HOSTED: &str = "https://school.test/hangman.html";
const FRAME: &str = include_str!("../../../page/assets/frame.html");

#[derive(Clone, Default)]
pub struct Memory {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
}

impl Memory {
    pub fn contents(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    pub fn copy(&self) -> Self {
        Self { texts: RefCell::new(self.contents()).into(), ..Self::default() }
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

#[derive(Clone)]
pub struct Browser {
    pub storage: Memory,
    /// The date, and the seconds since midnight.
    clock: Rc<Cell<(Date, u32)>>,
    random: Rc<Cell<u64>>,
    /// Changes what a tab finds around it.
    setup: Rc<dyn Fn(&mut Environment)>,
}

impl Browser {
    /// It is Monday 11 January 2027, at ten.
    pub fn new() -> Self {
        Self {
            storage: Memory::default(),
            clock: Cell::new((Date::constant(2027, 1, 11), 10 * 3600)).into(),
            random: Rc::default(),
            setup: Rc::new(|_| {}),
        }
    }

    /// Another device, with the same clock.
    pub fn other_device(&self) -> Self {
        Self { storage: Memory::default(), ..self.clone() }
    }

    /// This browser with a clock of its own, which starts so many seconds after that of a new browser.
    pub fn with_own_clock(self, seconds: u32) -> Self {
        let browser = Self { clock: Self::new().clock, ..self };
        browser.wait(seconds);
        browser
    }

    pub fn with(&self, setup: impl Fn(&mut Environment) + 'static) -> Self {
        Self { setup: Rc::new(setup), ..self.clone() }
    }

    pub fn wait(&self, seconds: u32) {
        let (mut date, mut time) = self.clock.get();
        time += seconds;
        while time >= DAY {
            date = date.tomorrow().unwrap();
            time -= DAY;
        }
        self.clock.set((date, time));
    }

    /// Waits until this hour and minute next come.
    pub fn wait_until(&self, hour: u32, minute: u32) {
        self.wait((DAY + hour * 3600 + minute * 60 - self.clock.get().1) % DAY);
    }

    fn now(&self) -> Time {
        let (date, time) = self.clock.get();
        let (hour, minute, second) = (time / 3600, time / 60 % 60, time % 60);
        format!("{date}T{hour:02}:{minute:02}:{second:02}+01:00").parse().unwrap()
    }

    /// Opens a link, or what follows its `#`, in a new tab.
    pub fn open(&self, address: &str) -> Tab {
        self.open_with(Memory::default(), address)
    }

    pub fn open_with(&self, session: Memory, address: &str) -> Tab {
        let address = address.rsplit('#').next().unwrap();
        let random = self.random.clone();
        let mut environment = Environment {
            storage: Rc::new(self.storage.clone()),
            tab_storage: Rc::new(session.clone()),
            locales: vec!["en-GB".into()],
            web_address: Some(HOSTED.into()),
            saved_code: None,
            is_package: false,
            platform: None,
            can_share: false,
            keeping: Keeping::Lasting,
            html: Box::new(|| FRAME.into()),
            random: Box::new(move || {
                random.set(random.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
                random.get()
            }),
        };
        (self.setup)(&mut environment);
        let model = Model::new(environment, address, self.now());
        let history = vec![address.into()];
        let mut tab = Tab { browser: self.clone(), session, model, history, effects: Vec::new() };
        tab.send(Action::Refresh);
        tab
    }

    /// Imports a file as it is guessed, and ends on the list's page.
    pub fn add_list(&self, name: &str, text: &str) -> Tab {
        let mut tab = self.open("teacher");
        tab.pick("Word list", name, text).press("Use these words");
        tab
    }

    /// Imports a list, and sets it as homework with no spelling test. It ends on the homework's page.
    pub fn add_homework(&self, name: &str, text: &str) -> Tab {
        let mut tab = self.add_list(name, text);
        tab.toggle("Spelling test").press("Set homework");
        tab
    }

    pub fn sign_in(&self, link: &str, name: &str) -> Tab {
        let mut tab = self.open(link);
        if tab.type_into("Your name", name).press("Start").screen().text.contains("Is that you?") {
            tab.press("Yes, that is me");
        }
        tab
    }
}

pub const DAY: u32 = 24 * 3600;

pub struct Tab {
    pub browser: Browser,
    pub session: Memory,
    model: Model,
    /// The addresses that Back leads through, the current one last.
    history: Vec<String>,
    /// The effects of the last action.
    pub effects: Vec<Effect>,
}

impl Tab {
    pub fn view(&self) -> &View {
        self.model.view()
    }

    pub fn screen(&self) -> Screen {
        Screen::of(self.view())
    }

    pub fn board(&self) -> &Board {
        self.view().page.board().unwrap_or_else(|| panic!("no round in {}", self.screen().text))
    }

    pub fn is_playing(&self) -> bool {
        self.view().page.board().is_some_and(Board::is_playing)
    }

    pub fn send(&mut self, action: Action) -> &mut Self {
        self.effects = self.model.update(action, self.browser.now());
        for effect in &self.effects {
            match effect {
                Effect::PushAddress(address) => self.history.push(address.clone()),
                Effect::ReplaceAddress(address) => {
                    self.history.last_mut().unwrap().clone_from(address);
                }
                _ => {}
            }
        }
        self
    }

    pub fn close(&mut self) {
        self.model.leave(self.browser.now());
    }

    pub fn reload(&mut self) -> &mut Self {
        self.close();
        let reloaded = self.browser.open_with(self.session.clone(), self.history.last().unwrap());
        self.model = reloaded.model;
        self
    }

    pub fn go(&mut self, address: &str) -> &mut Self {
        let address = address.rsplit('#').next().unwrap();
        self.history.push(address.into());
        self.send(Action::FollowAddress(address.into()))
    }

    pub fn back(&mut self) -> &mut Self {
        if self.history.len() > 1 {
            self.history.pop();
        }
        self.send(Action::FollowAddress(self.history.last().unwrap().clone()))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let shown = self.screen().text;
        assert!(shown.contains(text), "no {text:?} in\n{shown}");
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        let shown = self.screen().text;
        assert!(!shown.contains(text), "{text:?} in\n{shown}");
        self
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        self.browser.wait(1);
        self.send(self.screen().button(label).action.clone())
    }

    #[track_caller]
    pub fn type_into(&mut self, label: &str, text: &str) -> &mut Self {
        let (Input::Line(field, _) | Input::Area(field, _) | Input::Secret(field, _)) =
            self.screen().input(label)
        else {
            panic!("{label} takes no text")
        };
        self.send(Action::Type(field, text.into()))
    }

    #[track_caller]
    pub fn select(&mut self, label: &str, option: &str) -> &mut Self {
        let Input::Select(options, _) = self.screen().input(label) else { panic!("{label}") };
        let chosen = options.iter().find(|own| own.label == option);
        self.send(chosen.unwrap_or_else(|| panic!("no {option} in {options:?}")).action.clone())
    }

    #[track_caller]
    pub fn toggle(&mut self, label: &str) -> &mut Self {
        let Input::Tick(_, action) = self.screen().input(label) else { panic!("{label}") };
        self.send(action)
    }

    #[track_caller]
    pub fn pick(&mut self, label: &str, name: &str, bytes: impl AsRef<[u8]>) -> &mut Self {
        let Input::Files(purpose) = self.screen().input(label) else { panic!("{label}") };
        let file = File { name: name.into(), bytes: Some(bytes.as_ref().into()) };
        self.send(Action::Pick(purpose, vec![file]))
    }

    /// Presses a button, and returns the text that it copies.
    #[track_caller]
    pub fn copy(&mut self, label: &str) -> String {
        match &self.press(label).effects[..] {
            [Effect::Copy(text)] => text.clone(),
            effects => panic!("{effects:?}"),
        }
    }

    /// Presses a button, and returns the name and the bytes of the file that it saves.
    #[track_caller]
    pub fn save(&mut self, label: &str) -> (String, Vec<u8>) {
        match &self.press(label).effects[..] {
            [Effect::Save { name, bytes }] => (name.clone(), bytes.clone()),
            effects => panic!("{effects:?} in {}", effects.len()),
        }
    }

    pub fn guess(&mut self, text: &str) -> &mut Self {
        self.browser.wait(3);
        self.send(Action::Play(Move::Guess(text.into())))
    }

    /// The word of the round. It is in the clue of a list that [`list_of`] has made. Any other
    /// round is played to its end in a copy of the browser.
    pub fn secret(&self) -> String {
        if let Some(clue) = self.board().clue().and_then(|clue| clue.strip_prefix("not ")) {
            return clue.chars().rev().collect();
        }
        let copy = Browser { storage: self.browser.storage.copy(), ..self.browser.clone() };
        let mut tab = copy.open_with(self.session.copy(), self.history.last().unwrap());
        while tab.is_playing() {
            let view = &tab.board().view;
            let unused = view.all_letters.chars().find(|&c| !view.used_letters.contains(c));
            tab.send(Action::Play(Move::Guess(unused.unwrap().into())));
        }
        tab.board().view.secret.clone().unwrap()
    }

    /// Tries this many letters that the word lacks.
    pub fn miss(&mut self, count: usize) -> &mut Self {
        let (secret, view) = (self.secret().to_lowercase(), self.board().view.clone());
        let is_new_miss = |c: &char| !secret.contains(*c) && !view.used_letters.contains(*c);
        for letter in view.all_letters.chars().rev().filter(is_new_miss).take(count) {
            self.guess(&letter.to_string());
        }
        self
    }

    pub fn win(&mut self) -> &mut Self {
        self.guess(&self.secret())
    }

    /// Plays a round for each digit, with that many misses. Six lose it.
    pub fn play(&mut self, misses: &str) -> &mut Self {
        for count in misses.chars().map(|digit| digit.to_digit(10).unwrap()) {
            if !self.is_playing() {
                self.press("Next word");
            }
            if self.miss(count as usize).is_playing() {
                self.win();
            }
        }
        self
    }

    /// Answers a question of the spelling test with each of these words.
    pub fn spell(&mut self, answers: &str) -> &mut Self {
        for answer in answers.split(' ') {
            if self.screen().text.contains("[Next word]") {
                self.press("Next word");
            }
            self.type_into("Your answer", answer).press("Check");
        }
        self
    }

    /// Sets the list that shows as homework with no spelling test, and returns the link.
    pub fn set_homework(&mut self) -> String {
        if let Input::Tick(true, _) = self.screen().input("Spelling test") {
            self.toggle("Spelling test");
        }
        self.press("Set homework").copy("Copy link")
    }

    /// Corrects the homework that shows, and returns the new link.
    pub fn correct(&mut self, edit: impl FnOnce(&mut Self) -> &mut Self) -> String {
        edit(self.press("Correct this homework")).press("Save the correction").copy("Copy link")
    }

    pub fn hand_in(&mut self) -> String {
        self.press("Hand in").copy("Copy my results")
    }
}

/// A word file in which each clue is the word backwards: `not tac`.
pub fn list_of(words: &str) -> String {
    let row = |word: &str| format!("{word},not {}\n", word.chars().rev().collect::<String>());
    format!("word,clue\n{}", words.split(' ').map(row).collect::<String>())
}

/// So many ordinary English words, with spaces between them. Each seed gives others.
pub fn ordinary_words(count: usize, seed: u64) -> String {
    let mut list = hangman_wordsource::FixedList::default().with_seed(seed);
    let next = || hangman_core::WordSource::choose_secret_word(&mut list).ok();
    let words = std::iter::from_fn(next).map(|entry| entry.word);
    let is_plain = |word: &String| word.chars().all(|c| c.is_ascii_lowercase());
    words.filter(is_plain).take(count).collect::<Vec<_>>().join(" ")
}
