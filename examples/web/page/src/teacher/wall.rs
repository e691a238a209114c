//! A list on the classroom's wall, played by the class as one or by teams.

use std::rc::Rc;

use hangman_core::{Entry, Lesson, Rules, Session, Teams};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::homework::Homework;
use crate::messages::{listed, say};
use crate::play::{Board, Move, Plan};
use crate::widgets::{Change, On, frame, main_button, nav_button, title};
use crate::{browser, store};

/// The game is kept for the tab, so that reloading the page loses no points.
const KEY: &str = "wall";
const TAKE_BACK_ICON: &str = "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3";
const FULL_SCREEN_ICON: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const FINISH_ICON: &str = "M6 21V4h13l-3 4 3 4H6";

/// A game on the wall is its moves. The points and the turn are derived from them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    homework: Homework,
    seed: Option<u64>,
    /// Empty if the class plays as one.
    team_names: Vec<String>,
    /// The moves of the rounds that are over, and those of the current one.
    past: Vec<Vec<Move>>,
    current: Vec<Move>,
    is_finished: bool,
}

impl Contest {
    pub fn new(homework: Homework, team_names: Vec<String>) -> Self {
        let seed = homework.terms.shuffle.then(browser::random_seed);
        Self { homework, seed, team_names, past: vec![], current: vec![], is_finished: false }
    }

    pub fn stored() -> Option<Self> {
        store::load_for_tab::<Option<Self>>(KEY).flatten()
    }

    pub fn forget() {
        store::save_for_tab(KEY, &None::<Self>);
    }

    /// Takes back whatever was done last: finishing, a move, or going on to the next word.
    fn take_back(&mut self) {
        if self.is_finished {
            self.is_finished = false;
        } else if self.current.pop().is_none() {
            self.current = self.past.pop().unwrap_or_default();
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub contest: Rc<Contest>,
    pub on_leave: Callback<()>,
}

pub struct Wall {
    contest: Contest,
    /// In the order of play.
    entries: Vec<Entry>,
    rules: Rules,
    /// Counts the uses of the buttons at the top, after which typing must go on in the round.
    visit: usize,
}

impl Component for Wall {
    type Message = Change<Self>;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let contest = Contest::clone(&ctx.props().contest);
        let ordered = |(words, rules)| (Plan::entries(&words, contest.seed), rules);
        let (entries, rules) = contest.homework.checked().map(ordered).unwrap_or_default();
        Self { contest, entries, rules, visit: 0 }
    }

    fn update(&mut self, _: &Context<Self>, change: Change<Self>) -> bool {
        change(self);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let mut rounds = self.replay();
        let teams = Teams::new(&self.contest.team_names)
            .ok()
            .map(|start| rounds.iter().fold(start, |teams, round| teams.after(round.game())));
        let won = rounds.iter().filter(|round| round.game().has_won()).count();
        let over = rounds.iter().filter(|round| round.game().is_game_over()).count();
        let round = rounds.pop().filter(|_| !self.contest.is_finished);

        let tool = |icon, id, act: fn(&mut Contest)| {
            let on_click = ctx.on(move |wall, ()| {
                act(&mut wall.contest);
                wall.visit += 1;
            });
            nav_button(icon, say!(id), false, on_click)
        };
        let tools = html! {
            <>
                { tool(TAKE_BACK_ICON, "take-back", Contest::take_back) }
                { tool(FULL_SCREEN_ICON, "full-screen", |_| browser::set_full_screen(!browser::is_full_screen())) }
                if round.is_some() { { tool(FINISH_ICON, "finish", |contest| contest.is_finished = true) } }
            </>
        };
        let content = match round {
            Some(round) => self.board(&round, teams.as_ref(), ctx),
            None => html! {
                <div class="verdict">
                    { title(verdict(teams.as_ref(), won, over)) }
                    { for teams.iter().map(|teams| scores(teams, None)) }
                    <p>{ main_button(say!("leave-wall"), ctx.props().on_leave.clone()) }</p>
                </div>
            },
        };
        frame(
            self.visit,
            &self.contest.homework.title,
            tools,
            html! { <div class="wall">{ content }</div> },
        )
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        store::save_for_tab(KEY, &self.contest);
        browser::keep_focus();
    }
}

impl Wall {
    /// Every round so far, the current one last.
    fn replay(&self) -> Vec<Session<Lesson>> {
        let play = |(entry, moves): (&Entry, &Vec<Move>)| {
            let word = Lesson::new([entry.clone()], self.rules.alphabet().clone());
            let mut round = Session::with_rules(word, self.rules.clone()).ok()?.showing_clues();
            moves.iter().for_each(|made| made.make_in(&mut round));
            Some(round)
        };
        let moves = self.contest.past.iter().chain([&self.contest.current]);
        self.entries.iter().zip(moves).filter_map(play).collect()
    }

    fn board(&self, round: &Session<Lesson>, teams: Option<&Teams>, ctx: &Context<Self>) -> Html {
        let (number, total) = (self.contest.past.len() + 1, self.entries.len());
        let ending = if number < total {
            let go_on = ctx.on(|Self { contest, .. }, ()| {
                contest.past.push(std::mem::take(&mut contest.current));
            });
            main_button(say!("button-next"), go_on)
        } else {
            main_button(say!("button-summary"), ctx.on(|wall, ()| wall.contest.is_finished = true))
        };
        let is_playing = !round.game().is_game_over();
        let caption = html! {
            <>
                <h2>{ say!("word-number", number = number, total = total) }</h2>
                if let Some(teams) = teams { { scores(teams, is_playing.then(|| teams.turn())) } }
            </>
        };
        html! {
            <Board
                game={round.game().clone()}
                view={round.view()}
                picture={self.contest.homework.terms.picture}
                {caption}
                {ending}
                on_move={ctx.on(|wall, made| wall.contest.current.push(made))}
            />
        }
    }
}

/// Each team's points, with a mark on the team whose turn it is.
fn scores(teams: &Teams, turn: Option<usize>) -> Html {
    let standings = teams.names().iter().zip(teams.points()).enumerate();
    let announcement = turn.map(|turn| say!("turn-of", name = &teams.names()[turn]));
    html! {
        <>
            <ul class="teams">
                for (index, (name, points)) in standings {
                    <li aria-current={(Some(index) == turn).then_some("true")}>
                        <span dir="auto">{ name }</span>{ " " }<b>{ points }</b>
                    </li>
                }
            </ul>
            <p class="unseen" role="status">{ announcement }</p>
        </>
    }
}

fn verdict(teams: Option<&Teams>, won: usize, played: usize) -> String {
    match teams.map(|teams| Vec::from_iter(teams.leaders())).as_deref() {
        None => say!("class-won", count = won, total = played),
        Some(&[winner]) => say!("winner", name = winner),
        Some(leaders) => say!("draw", names = listed(leaders)),
    }
}
