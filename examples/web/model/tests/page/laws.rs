//! What holds whatever a person does.

use std::collections::BTreeMap;

use hangman_web_model::board::Move;
use hangman_web_model::view::{Input, View};
use hangman_web_model::{Action, File, FileUse, Storage};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::browser::{Browser, DAY, Tab, list_of};

#[derive(Debug, Clone)]
enum Step {
    /// Press any button, or use any control with this text.
    Use(Index, &'static str),
    /// Press the main button, or else make a move.
    Continue(char),
    Win,
    Open(Index),
    Back,
    Wait(u32),
}

fn steps() -> impl Strategy<Value = Step> {
    let texts = select(&["Ada", "Ben", "owl", "fox;a clue\nelk;another", "", "é\"<1>/~"][..]);
    prop_oneof![
        6 => (any::<Index>(), texts).prop_map(|(index, text)| Step::Use(index, text)),
        5 => select(&['a', 'e', 'o', 'q', 'x', 'z', '?', '\n'][..]).prop_map(Step::Continue),
        2 => Just(Step::Win),
        2 => any::<Index>().prop_map(Step::Open),
        1 => Just(Step::Back),
        1 => select(&[60, DAY / 2, 3 * DAY][..]).prop_map(Step::Wait),
    ]
}

/// A browser that has a list, a pupil's work on it and a result, and a tab in it.
struct World {
    tab: Tab,
    addresses: Vec<String>,
    result: String,
}

impl World {
    fn new() -> Self {
        let browser = Browser::new();
        let mut tab = browser.add_list("pets.csv", &list_of("cat dog hen"));
        let (list, link) = (tab.view().address.clone(), tab.set_homework());
        let homework = tab.view().address.clone();
        let result = browser.sign_in(&link, "Ada").play("2").press("Next word").hand_in();
        let with_test =
            tab.go(&list).toggle("Spelling test").press("Set homework").copy("Copy link");
        let spelling = tab
            .go(&with_test)
            .type_into("Your name", "Ada")
            .press("Start")
            .press("Yes, that is me")
            .play("000")
            .press("Spell it")
            .view()
            .address
            .clone();
        tab.go(&list).press("Play on the wall").go("markbook");
        tab.type_into("Paste results", &result).press("Add results");
        let others = "play daily menu teacher wall markbook two-players words=jobs/lesson";
        let mut addresses: Vec<String> = others.split(' ').map(String::from).collect();
        addresses.extend([list.clone(), list, homework, link.clone(), link, spelling]);
        Self { tab, addresses, result }
    }

    fn take(&mut self, step: &Step) {
        let tab = &mut self.tab;
        tab.browser.wait(1);
        match *step {
            Step::Use(index, text) => {
                let actions = actions_on(tab, text, &self.result);
                if !actions.is_empty() {
                    tab.send(index.get(&actions).clone());
                }
            }
            Step::Continue('?') if tab.is_playing() => _ = tab.send(Action::Play(Move::Hint)),
            Step::Continue('\n') if tab.is_playing() => {
                tab.send(Action::TypeGuess("ca".into()));
            }
            Step::Continue(letter) if tab.is_playing() => _ = tab.guess(&letter.to_string()),
            Step::Win
                if tab.is_playing()
                    && tab.board().clue().is_some_and(|clue| clue.starts_with("not ")) =>
            {
                tab.win();
            }
            Step::Continue(_) | Step::Win => {
                let main = tab.screen().buttons.into_iter().find(|button| button.is_main);
                tab.send(main.map_or(Action::Refresh, |button| button.action));
            }
            Step::Open(index) => _ = tab.go(index.get(&self.addresses).as_str()),
            Step::Back => _ = tab.back(),
            Step::Wait(seconds) => {
                tab.browser.wait(seconds);
                tab.send(Action::Refresh);
            }
        }
    }
}

/// All that the view offers.
fn actions_on(tab: &Tab, text: &str, result: &str) -> Vec<Action> {
    let screen = tab.screen();
    let mut actions: Vec<Action> = screen.buttons.into_iter().map(|one| one.action).collect();
    for control in screen.controls {
        actions.push(match control.input {
            Input::Line(field, _) | Input::Area(field, _) | Input::Secret(field, _) => {
                Action::Type(field, text.into())
            }
            Input::Tick(_, action) => action,
            Input::Select(options, _) => options[text.len() % options.len()].action.clone(),
            Input::Files(purpose) => {
                let text = if purpose == FileUse::WordList { text } else { result };
                Action::Pick(
                    purpose,
                    vec![File { name: "pets.csv".into(), bytes: Some(text.into()) }],
                )
            }
        });
    }
    actions
}

/// The view without what is only said once.
fn lasting(view: &View) -> View {
    View { notice: Default::default(), news: Default::default(), ..view.clone() }
}

pub fn config() -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(24, |cases| cases.parse().unwrap());
    ProptestConfig { cases, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_reload_at_any_point_shows_the_same_and_stores_nothing_new(steps in vec(steps(), 0..40)) {
        let mut world = World::new();
        for step in &steps {
            world.take(step);
            let tab = world.tab.send(Action::Refresh);
            let (view, stored) = (lasting(tab.view()), tab.browser.storage.contents());
            prop_assert_eq!(lasting(tab.reload().view()), view);
            prop_assert_eq!(tab.browser.storage.contents(), stored);
        }
    }

    #[test]
    fn storage_that_fails_never_loses_anything_silently(
        steps in vec((steps(), any::<bool>()), 0..40),
    ) {
        let (mut sound, mut failing) = (World::new(), World::new());
        let last = (Step::Wait(0), false);
        for (step, is_full) in steps.iter().chain([&last]) {
            failing.tab.browser.storage.is_full.set(*is_full);
            sound.take(step);
            failing.take(step);
// Pasted text stays in its field if what came of it was not stored.
let is_in_both = |key: &String| !key.starts_with("typed/") || sound.tab.session.get(key).is_some();
failing.tab.session.texts.borrow_mut().retain(|key, _| is_in_both(key));
            failing.tab.send(Action::Refresh);
            prop_assert_eq!(&failing.tab.view().page, &sound.tab.view().page);
            if failing.tab.view().warnings.is_empty() {
                let stored = |world: &World| world.tab.browser.storage.contents();
                prop_assert_eq!(stored(&failing), stored(&sound));
            } else {
                prop_assert!(is_full, "the warning outlasts the failure");
            }
        }
    }

    /// Neither tab hears of the other's changes before it acts.
    #[test]
    fn two_tabs_count_each_round_once(
        address in select(&["play", "daily", "words=jobs/lesson"][..]),
        moves in vec((0..2usize, proptest::char::range('a', 'z')), 0..50),
    ) {
        let browser = Browser::new();
        let mut tabs = [browser.open(address), browser.open(address)];
        let mut watcher = browser.open(address);
        let mut ended = 0;
        for (number, letter) in moves {
            let before = watcher.send(Action::Refresh).board().view.clone();
            let tab = &mut tabs[number];
            let is_up_to_date = tab.board().view == before;
            if tab.is_playing() {
                tab.guess(&letter.to_string());
                ended += usize::from(is_up_to_date && !tab.is_playing());
            } else {
                tab.send(Action::NextWord);
            }
            prop_assert!(is_up_to_date || tab.board().view == before, "a stale move was made");
        }
        browser.open("statistics").shows(&format!("Games|{ended}\n"));
    }

    #[test]
    fn two_tabs_keep_each_others_edits(
        edits in vec((0..2usize, any::<Index>(), "[a-z]{1,5}", any::<bool>()), 0..30),
    ) {
        let browser = Browser::new();
        let first = browser.add_list("pets.csv", &list_of("cat dog hen"));
        let address = first.view().address.clone();
        let mut tabs = [first, browser.open(&address)];
        // For each field that was seen, the last text that each tab has typed into it.
        let mut typed: BTreeMap<String, [Option<String>; 2]> = BTreeMap::new();
        let mut deleted_rows = Vec::new();
        for (number, index, text, is_full) in edits {
            browser.storage.is_full.set(is_full);
            let tab = &mut tabs[number];
            let (label, field, _) = index.get(&list_fields(tab)).clone();
            match (label.strip_prefix("Word"), text.len()) {
                (Some(row), 1) => {
                    tab.press(&format!("Delete{row}"));
                    deleted_rows.push(field.replace("Word) })", ""));
                }
                (_, 2) => _ = tab.press("Add a row"),
                _ => {
                    tab.type_into(&label, &text);
                    typed.entry(field).or_default()[number] = Some(text);
                }
            }
            list_fields(tab).into_iter().for_each(|(_, field, _)| _ = typed.entry(field).or_default());
        }
        browser.storage.is_full.set(false);
        tabs.iter_mut().for_each(|tab| _ = tab.send(Action::Refresh));

        let stored = list_fields(&browser.open(&address));
        for (field, last_texts) in typed {
            let text = stored.iter().find(|(_, own, _)| *own == field).map(|(.., text)| text.clone());
            let is_deleted = deleted_rows.iter().any(|row| field.starts_with(row));
            prop_assert_eq!(text.is_none(), is_deleted, "{}", field);
            prop_assert!(is_deleted || last_texts == [None, None] || last_texts.contains(&text), "{}", field);
        }
    }

    #[test]
    fn a_value_that_cannot_be_read_is_never_overwritten(
        steps in vec(steps(), 0..40),
        text in select(&[r#"{"version":2,"value":[]}"#, "3.eJwDAAAAAAE"][..]),
    ) {
        let mut world = World::new();
        let storage = world.tab.browser.storage.clone();
        let keys = ["settings", "teams", "placements", "two-players", "address", "keyboard"];
        let keys: Vec<String> = storage.keys().into_iter().chain(keys.map(String::from)).collect();
        keys.iter().for_each(|key| _ = storage.set(key, text));
        steps.iter().for_each(|step| world.take(step));
        for key in keys {
            prop_assert!(storage.get(&key).is_some_and(|now| now == text), "{}", key);
        }
    }
}

/// The label, the field and the text of the title and of each cell.
fn list_fields(tab: &Tab) -> Vec<(String, String, String)> {
    let controls = tab.screen().controls.into_iter();
    let fields = controls.filter_map(|control| match control.input {
        Input::Line(field, text) => Some((control.label, format!("{field:?}"), text)),
        _ => None,
    });
    fields.collect()
}
