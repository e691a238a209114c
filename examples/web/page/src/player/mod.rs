//! The page that opens first: the built-in lists, in every way to play them.

mod menu;
mod stats;

use hangman_core::history::{Levels, Mode, Subject, built_in_list};
use hangman_core::{Rules, WordSource};
use hangman_wordsource::{Filter, FixedList, Options};
use yew::prelude::*;

use crate::browser;
use crate::messages::say;
use crate::play::{Plan, Play};
use crate::settings::Settings;
use crate::store::History;
use crate::widgets::{Change, MENU_ICON, On, frame, icon_and_label, nav_button};

const DAILY_ICON: &str = "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4";
const STATISTICS_ICON: &str = "M5 20v-7M12 20V4M19 20V9";
const TEACHER_ICON: &str = "M2 9l10-5 10 5-10 5zM6 12v5q6 5 12 0v-5";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Gives the order of `hangman --seed`.
    pub seed: Option<u64>,
}

pub struct Player {
    settings: Settings,
    /// The whole list that the settings ask for.
    list: FixedList,
    view: View,
    /// Counts the changes of view, so that each starts afresh and takes the focus.
    visit: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Round,
    Menu,
    /// The categories, before a lesson.
    Lessons,
    Statistics,
}

impl Component for Player {
    type Message = Change<Self>;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        let settings = Settings::load();
        let mut player = Self { list: list_for(&settings), settings, view: View::Round, visit: 0 };
        // The page always opens into a round.
        if player.mode() == Mode::Review && player.due() == 0 {
            player.settings.mode = None;
        }
        player
    }

    fn update(&mut self, _: &Context<Self>, change: Change<Self>) -> bool {
        change(self);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let play = |mode| ctx.on(move |player, ()| player.play(mode));
        // The button of the view that shows leads back to the round.
        let toggle = |view| {
            ctx.on(move |player, ()| {
                player.show(if player.view == view { View::Round } else { view })
            })
        };
        let is_daily = self.view == View::Round && self.mode() == Mode::Daily;
        let content = match self.view {
            View::Round => html! {
                <Play
                    plan={self.plan(ctx.props().seed)}
                    picture={self.settings.picture}
                    on_review={play(Mode::Review)}
                    on_end={play(Mode::Ordinary)}
                />
            },
            View::Menu => self.menu(ctx),
            View::Lessons => self.lessons(ctx),
            View::Statistics => stats::draw(toggle(View::Statistics)),
        };
        let buttons = html! {
            <>
                { nav_button(DAILY_ICON, say!("play-daily"), is_daily, play(if is_daily { Mode::Ordinary } else { Mode::Daily })) }
                { nav_button(STATISTICS_ICON, say!("menu-statistics"), self.view == View::Statistics, toggle(View::Statistics)) }
                <a href="#teacher" title={say!("for-teachers")}>{ icon_and_label(TEACHER_ICON, say!("for-teachers")) }</a>
                { nav_button(MENU_ICON, say!("menu"), self.view == View::Menu, toggle(View::Menu)) }
            </>
        };
        frame(self.visit, "Hangman", buttons, content)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::keep_focus();
    }
}

impl Player {
    fn mode(&self) -> Mode {
        self.settings.mode.unwrap_or(Mode::Ordinary)
    }

    fn show(&mut self, view: View) {
        self.view = view;
        self.visit += 1;
    }

    fn play(&mut self, mode: Mode) {
        self.set(|settings| settings.mode = Some(mode));
        self.show(View::Round);
    }

    fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = Settings::change(change);
        self.list = list_for(&self.settings);
    }

    fn list_name(&self) -> String {
        built_in_list(self.settings.words())
    }

    fn due(&self) -> usize {
        let levels = Levels::of(History::of_player().rounds());
        let due =
            levels.review(&self.list_name(), self.list.entries(), browser::today(), usize::MAX);
        due.map_or(0, |entries| entries.len())
    }

    /// The list with the chosen category and difficulty, and those as the command's options. A
    /// choice that leaves no word is passed over.
    fn filtered(&self) -> (FixedList, String) {
        let mut filter = Filter::default();
        filter.categories.extend(self.settings.category.clone());
        filter.difficulty = self.settings.difficulty.as_ref().and_then(|name| name.parse().ok());
        let options = [
            filter.categories.first().map(|name| format!("--category {}", name.to_lowercase())),
            filter.difficulty.map(|level| format!("--difficulty {level}")),
        ];
        match self.list.filtered(&filter) {
            Ok(list) => (list, Vec::from_iter(options.into_iter().flatten()).join(" ")),
            Err(_) => (self.list.clone(), String::new()),
        }
    }

    /// The daily word and a review are on the whole list.
    fn plan(&self, seed: Option<u64>) -> Plan {
        let mut plan = Plan {
            subject: Subject::new(self.mode(), self.list_name()),
            words: self.list.clone(),
            rules: Rules::new(self.list.alphabet()),
            seed,
            history: History::of_player(),
            variant: seed.map(|seed| seed.to_string()).unwrap_or_default(),
        };
        match self.mode() {
            Mode::Daily => plan.subject.day = Some(browser::today()),
            Mode::Review => {}
            Mode::Lesson => (plan.words, plan.subject.filters) = self.filtered(),
            _ => {
                let (words, filters) = self.filtered();
                plan.words = words;
                plan.variant += &filters;
            }
        }
        plan
    }
}

fn list_for(settings: &Settings) -> FixedList {
    FixedList::in_language(settings.words(), &Options::default()).unwrap_or_default()
}
