//! A list on the classroom's wall, played by the class as one or by teams.

use std::cmp::Reverse;
use std::mem;
use std::rc::Rc;

use hangman_core::{Hangman, Teams};
use serde::{Deserialize, Serialize};

use crate::data::{Homework, List};
use crate::say;
use crate::store::{Json, keys};
use crate::ui::{
    Act, Block, Board, Button, Context, Control, Effect, Icon, Layout, Move, NavButton, Page,
    Route, Team, TypeInto, messages,
};

/// The most characters in a team's name.
const MAX_NAME_LENGTH: usize = 40;

/// A game on the wall is its moves. The points and the turn are derived from them.
#[derive(Clone, Serialize, Deserialize)]
struct Contest {
    homework: Rc<Homework>,
    seed: Option<u64>,
    /// Empty if the class plays as one.
    team_names: Vec<String>,
    /// The moves of the rounds that are over, and those of the current one.
    past: Vec<Vec<Move>>,
    current: Vec<Move>,
    is_finished: bool,
    /// Whether the word is hidden for now.
    #[serde(default)]
    is_paused: bool,
    /// The unfinished game that this one has replaced. It is kept until the first move, for Undo.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replaced: Option<Box<Contest>>,
}

impl Json for Contest {}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    SetTeamCount(usize),
    NameTeam(usize, String),
    /// With the list of this id.
    Start(String),
    Resume,
    Play(Move),
    NextWord,
    Undo,
    SetPaused(bool),
    Finish,
    /// Forget the game.
    Close,
}

impl Contest {
    /// Undoes whatever was done last: starting, finishing, a move, or going on to the next word.
    fn undo(&mut self) {
        if self.is_finished {
            self.is_finished = false;
        } else if let Some(replaced) = self.replaced.take() {
            *self = *replaced;
        } else if self.current.pop().is_none() {
            self.current = self.past.pop().unwrap_or_default();
        }
    }

    fn discarded_text(&self) -> String {
        say!("game-closed", title = &self.homework.title)
    }

    fn has_begun(&self) -> bool {
        !self.is_finished && (!self.past.is_empty() || !self.current.is_empty())
    }

    /// How the teams stand after these rounds. `None` if the class plays as one.
    fn teams_after(&self, rounds: &[Hangman]) -> Option<Teams> {
        let start = Teams::new(&self.team_names).ok()?;
        Some(rounds.iter().fold(start, |teams, round| teams.after(round)))
    }
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        match self.clone() {
            Action::SetTeamCount(count) => {
                cx.store.change(keys::TEAMS, move |names: &mut Vec<String>| {
                    names.resize(count, String::new())
                });
            }
            Action::NameTeam(index, name) => {
                cx.store.change(keys::TEAMS, move |names: &mut Vec<String>| {
                    if let Some(own) = names.get_mut(index) {
                        *own = name.chars().take(MAX_NAME_LENGTH).collect();
                    }
                })
            }
            Action::Start(id) => start_wall(cx, &id),
            Action::Resume => {
                cx.go(Route::Wall);
                cx.effects.push(Effect::FullScreen(true));
            }
            Action::Play(made) => change_contest(cx, |contest| contest.current.push(made)),
            Action::NextWord => {
                change_contest(cx, |contest| contest.past.push(mem::take(&mut contest.current)))
            }
            Action::Undo => change_contest(cx, Contest::undo),
            Action::SetPaused(is_on) => change_contest(cx, |contest| contest.is_paused = is_on),
            Action::Finish => change_contest(cx, |contest| contest.is_finished = true),
            Action::Close => {
                let Some(old) = contest(cx) else { return };
                cx.effects.push(Effect::FullScreen(false));
                cx.undoable(old.discarded_text(), |cx| {
                    cx.store.remove::<Contest>(keys::WALL);
                    cx.redirect(Route::Teacher);
                });
            }
        }
    }
}

/// The field for the name of the team with this index.
#[derive(Debug, PartialEq)]
struct TeamName(usize);

impl TypeInto for TeamName {
    fn type_into(&self, cx: &mut Context, text: String) {
        Action::NameTeam(self.0, text).update(cx);
    }
}

fn contest(cx: &Context) -> Option<Contest> {
    cx.store.get::<Contest>(keys::WALL).as_deref().cloned()
}

fn team_names(cx: &Context) -> Rc<Vec<String>> {
    cx.store.get_or_default(keys::TEAMS)
}

pub fn wall_card(cx: &Context, list: &List) -> Block {
    let start = Button::new(say!("play-on-wall"), Action::Start(list.id.clone()));
    let mut buttons = vec![start];
    if contest(cx).is_some_and(|contest| contest.has_begun()) {
        buttons.push(Button::new(say!("resume-game"), Action::Resume));
    }

    let names = team_names(cx);
    let mut counts = vec![(0, say!("no-teams"))];
    counts.extend((Teams::MIN..=Teams::MAX).map(|count| (count, count.to_string())));
    let choose = |count| Action::SetTeamCount(count);
    let mut controls = vec![Control::select(say!("team-count"), counts, &names.len(), choose)];
    for (index, name) in names.iter().enumerate() {
        controls.push(Control::line(
            say!("team", number = index + 1),
            TeamName(index),
            name.clone(),
        ));
    }
    let teams = Block::Fold(
        say!("teams", count = names.len()),
        vec![Block::Controls(controls), Block::Note(say!("about-teams"))],
    );
    Block::Card(vec![Block::Buttons(buttons), teams])
}

pub fn resume_wall_card(cx: &Context) -> Option<Block> {
    let contest = contest(cx).filter(|contest| !contest.is_finished)?;
    let buttons = vec![
        Button::new(say!("resume-game"), Action::Resume).main(),
        Button::new(say!("discard-game"), Action::Close),
    ];
    Some(Block::Card(vec![
        Block::Text(say!("game-unfinished", title = &contest.homework.title)),
        Block::Buttons(buttons),
    ]))
}

fn start_wall(cx: &mut Context, id: &str) {
    let Some(list) = cx.store.list(id) else { return };
    let named = |(index, name): (usize, &String)| match name.trim() {
        "" => say!("team", number = index + 1),
        name => name.into(),
    };
    let contest = Contest {
        homework: list.homework(),
        seed: list.options.shuffle.then(&cx.environment.random),
        team_names: team_names(cx).iter().enumerate().map(named).collect(),
        past: Vec::new(),
        current: Vec::new(),
        is_finished: false,
        is_paused: false,
        replaced: contest(cx).filter(Contest::has_begun).map(Box::new),
    };
    if let Some(old) = &contest.replaced {
        cx.tell(old.discarded_text());
    }
    cx.store.set(keys::WALL, contest);
    // The Back button must not show the words to the class.
    cx.redirect(Route::Teacher);
    Action::Resume.update(cx);
}

fn change_contest(cx: &mut Context, change: impl FnOnce(&mut Contest)) {
    if let Some(mut contest) = contest(cx) {
        change(&mut contest);
        if contest.has_begun() {
            contest.replaced = None;
        }
        cx.store.set(keys::WALL, contest);
    }
}

/// Every round so far, the current one last.
fn wall_rounds(contest: &Contest) -> Option<Vec<Hangman>> {
    let course = contest.homework.course(contest.seed)?;
    let rules = contest.homework.rules()?;
    let mut rounds = Vec::new();
    for (entry, moves) in course.entries().zip(contest.past.iter().chain([&contest.current])) {
        let mut game = Hangman::with_rules(entry, rules.clone()).ok()?;
        game.show_clue();
        moves.iter().for_each(|made| _ = made.make_in_game(&mut game));
        rounds.push(game);
    }
    Some(rounds)
}

pub fn wall_bar(cx: &Context) -> Option<(String, Vec<NavButton>)> {
    let contest = contest(cx)?;
    if contest.is_paused {
        return Some((contest.homework.title.clone(), Vec::new()));
    }
    let mut buttons = vec![
        Button::new(say!("undo"), Action::Undo).with_icon(Icon::Undo),
        Button::new(say!("full-screen"), Effect::ToggleFullScreen).with_icon(Icon::FullScreen),
    ];
    if !contest.is_finished {
        buttons.push(Button::new(say!("pause"), Action::SetPaused(true)).with_icon(Icon::Pause));
        buttons.push(Button::new(say!("finish"), Action::Finish).with_icon(Icon::Finish));
    }
    Some((contest.homework.title.clone(), buttons))
}

/// `None` if there is no game.
pub fn wall_page(cx: &Context) -> Option<Page> {
    let contest = contest(cx)?;
    let rounds = wall_rounds(&contest).unwrap_or_default();
    Some(match rounds.split_last() {
        _ if contest.is_paused => {
            let go_on = Button::new(say!("button-go-on"), Action::SetPaused(false)).main();
            Page::laid_out(Layout::Wall, say!("paused"), vec![Block::Buttons(vec![go_on])])
        }
        Some((current, earlier)) if !contest.is_finished => {
            wall_board(&contest, current, earlier).into()
        }
        _ => end_page(&contest, &rounds),
    })
}

fn wall_board(contest: &Contest, game: &Hangman, earlier: &[Hangman]) -> Board {
    let homework = &contest.homework;
    let (number, total) = (earlier.len() + 1, homework.entries.len());
    let mut board = Board::new(game, homework.options.picture);
    board.is_on_wall = true;
    board.language = homework.language();
    board.speaks_clue = homework.options.speak;
    board.caption = Some(say!("word-number", number = number, total = total));
    if let Some(before) = contest.teams_after(earlier) {
        let after = before.after(game);
        board.teams = standings(&after, !game.is_game_over());
        let scored = |team: &Team| {
            let points = team.points - before.points()[team.index];
            (points > 0).then(|| format!("{} +{points}", team.name))
        };
        let scores: Vec<String> = board.teams.iter().filter_map(scored).collect();
        board.ending.extend((!scores.is_empty()).then(|| scores.join(" · ")));
    }
    let next = if number < total {
        Button::next_word()
    } else {
        Button::new(say!("button-summary"), Action::Finish).main()
    };
    board.ending_buttons.push(next);
    board
}

/// The ranking, and the words that were played.
fn end_page(contest: &Contest, rounds: &[Hangman]) -> Page {
    let played: Vec<&Hangman> = rounds.iter().filter(|game| game.is_game_over()).collect();
    let won = played.iter().filter(|game| game.has_won()).count();
    let teams = contest.teams_after(rounds);
    let leaders: Vec<&str> = teams.iter().flat_map(Teams::leaders).collect();
    let title = match leaders[..] {
        [] => say!("class-won", count = won, total = played.len()),
        [winner] => say!("winner", name = winner),
        _ => say!("draw", names = messages::current().listed(&leaders)),
    };
    let row = |game: &&Hangman| {
        let entry = game.entry()?;
        let result = if game.has_won() { say!("word-found") } else { say!("word-not-found") };
        Some(vec![entry.written().into(), entry.clue.clone().unwrap_or_default(), result])
    };
    let rows = played.iter().filter_map(row).collect();
    let mut blocks = vec![Block::Table { headings: Vec::new(), rows }];
    if let Some(teams) = &teams {
        let mut ranking = standings(teams, false);
        ranking.sort_by_key(|team| Reverse(team.points));
        blocks = vec![Block::Beside(vec![Block::Ranking(ranking)], blocks)];
    }
    blocks.push(Block::Buttons(vec![Button::new(say!("leave-wall"), Action::Close).main()]));
    Page::laid_out(Layout::Wall, title, blocks)
}

fn standings(teams: &Teams, is_playing: bool) -> Vec<Team> {
    let team = |(index, name): (usize, &String)| Team {
        index,
        name: name.clone(),
        points: teams.points()[index],
        has_turn: is_playing && index == teams.turn(),
    };
    teams.names().iter().enumerate().map(team).collect()
}
