//! Round after round on one list, kept in storage: ordinary play, the daily word, a lesson or a
//! review.

mod board;
mod game;
mod news;
mod picture;
mod typing;
mod word;

use gloo_events::EventListener;
use hangman_core::history::{Mode, Stats};
use hangman_core::{Entry, Lesson};
use web_sys::ShareData;
use yew::prelude::*;

pub use self::board::{Board, Move};
pub use self::game::Plan;
use self::game::{Game, NoGame};
pub use self::picture::Picture;
use crate::browser;
use crate::messages::say;
use crate::widgets::{Change, On, button, main_button, title};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Plan,
    pub picture: Picture,
    /// The player wants to review what a lesson has left to practise.
    pub on_review: Callback<()>,
    /// There is no more to play, and the player wants to go on.
    pub on_end: Callback<()>,
}

pub struct Play {
    game: Result<Game, NoGame>,
    shows_summary: bool,
    has_copied: bool,
    _other_tabs: EventListener,
}

impl Component for Play {
    type Message = Change<Self>;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let follow = ctx.on(|play, ()| _ = play.follow_other_tabs());
        Self {
            game: Game::load(ctx.props().plan.clone()),
            shows_summary: false,
            has_copied: false,
            _other_tabs: EventListener::new(&browser::window(), "storage", move |_| {
                follow.emit(())
            }),
        }
    }

    fn update(&mut self, _: &Context<Self>, change: Change<Self>) -> bool {
        change(self);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let go_on = ctx.props().on_end.clone();
        let game = match &self.game {
            Ok(game) => game,
            Err(why) => {
                return html! { <div class="sheet">{ title(why.message()) }<p>{ button(say!("button-go-on"), go_on) }</p></div> };
            }
        };
        if let Some(lesson) = game.lesson().filter(|_| self.shows_summary) {
            return summary(lesson, ctx.props());
        }
        html! {
            <Board
                game={game.session.game().clone()}
                view={game.session.view()}
                picture={ctx.props().picture}
                caption={caption(game)}
                ending={self.ending(game, ctx)}
                on_move={ctx.on(|play, made: Move| play.change(|game| game.play(&made)))}
            />
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::keep_focus();
    }
}

impl Play {
    /// Whether another tab had moved on.
    fn follow_other_tabs(&mut self) -> bool {
        let Some(game) = self.game.as_ref().ok().filter(|game| game.is_stale()) else {
            return false;
        };
        self.game = Game::load(game.plan.clone());
        self.shows_summary = false;
        true
    }

    /// A move that was meant for a round which has moved on is dropped, and so costs nothing.
    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        if !self.follow_other_tabs()
            && let Ok(game) = &mut self.game
        {
            change(game);
        }
    }

    /// What stands in the keyboard's place once the round is over.
    fn ending(&self, game: &Game, ctx: &Context<Self>) -> Html {
        if let Some(line) = game.plan.subject.share_line(game.session.game()) {
            return self.daily_ending(line, game, ctx);
        }
        if game.lesson().is_some_and(Lesson::is_finished) {
            main_button(say!("button-summary"), ctx.on(|play, ()| play.shows_summary = true))
        } else {
            main_button(say!("button-next"), ctx.on(|play, ()| play.change(Game::next_round)))
        }
    }

    fn daily_ending(&self, line: String, game: &Game, ctx: &Context<Self>) -> Html {
        let streak = Stats::of(game.plan.history.rounds()).daily_streak(browser::today());
        let on_copy = ctx.on(|play, has_copied| play.has_copied = has_copied);
        let text = line.clone();
        let share = Callback::from(move |()| {
            let (text, on_copy) = (text.clone(), on_copy.clone());
            yew::platform::spawn_local(async move { on_copy.emit(share_or_copy(&text).await) });
        });
        html! {
            <>
                <p>{ line }</p>
                <p class="soft" role="status">
                    if self.has_copied {
                        { say!("copied") }
                    } else {
                        { say!("daily-streak", current = streak.current, best = streak.best) }
                    }
                </p>
                <p class="row">
                    { main_button(say!("button-share"), share) }
                    { button(say!("button-play-on"), ctx.props().on_end.clone()) }
                </p>
            </>
        }
    }
}

/// Whether the text was copied, for want of a share sheet.
async fn share_or_copy(text: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    if browser::can_share(&data) {
        browser::share(&data).await;
        return false;
    }
    browser::copy(text).await
}

fn caption(game: &Game) -> Html {
    let subject = &game.plan.subject;
    match (game.lesson(), subject.day) {
        (Some(lesson), _) => {
            let id =
                if subject.mode == Mode::Review { "review-progress" } else { "lesson-progress" };
            let (done, total) = (lesson.done(), lesson.total());
            html! {
                <>
                    <h2>{ say!(id, done = done, total = total) }</h2>
                    <progress aria-hidden="true" value={done.to_string()} max={total.to_string()} />
                </>
            }
        }
        (_, Some(day)) => html! { <h2>{ say!("title-daily", date = day.to_string()) }</h2> },
        _ => html! { <h2 class="unseen">{ say!("guess-the-word") }</h2> },
    }
}

fn summary(lesson: &Lesson, props: &Props) -> Html {
    let is_review = props.plan.subject.mode == Mode::Review;
    let id = if is_review { "review-finished" } else { "lesson-finished" };
    let words = |heading: String, entries: Vec<&Entry>| {
        html! {
            if !entries.is_empty() {
                <div class="card">
                    <h3>{ heading }</h3>
                    <table class="ruled"><tbody>
                        for entry in entries {
                            <tr>
                                <th scope="row" dir="auto">{ entry.written() }</th>
                                <td dir="auto">{ entry.clue.clone() }</td>
                            </tr>
                        }
                    </tbody></table>
                </div>
            }
        }
    };
    html! {
        <div class="sheet">
            { title(say!(id, count = lesson.known_at_once(), total = lesson.total())) }
            { words(say!("to-practise"), lesson.to_practise().collect()) }
            { words(say!("shaky-words"), lesson.shaky().collect()) }
            <p class="row">
                if !is_review && lesson.known_at_once() < lesson.total() {
                    { main_button(say!("review-now"), props.on_review.clone()) }
                }
                { button(say!("button-go-on"), props.on_end.clone()) }
            </p>
        </div>
    }
}
