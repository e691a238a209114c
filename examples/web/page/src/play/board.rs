//! One round on the screen: the picture, the word, the keyboard, and what the last move did.

use gloo_events::EventListener;
use hangman_core::{Hangman, MoveError, Outcome, Session, Status, View, WordSource};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::typing::{self, Key};
use super::{Picture, news, word};
use crate::browser;
use crate::messages::say;
use crate::widgets::{Change, On, button, input_value};

/// More tries than this are told only as a number.
const MOST_PIPS: usize = 12;
/// A clue with more characters than this is set smaller.
const LONG_CLUE: usize = 70;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// A letter or the whole word.
    Guess(String),
    Hint,
}

impl Move {
    pub fn make_in(&self, session: &mut Session<impl WordSource>) {
        // The board has told the player of any refusal.
        _ = match self {
            Self::Guess(text) => session.guess(text),
            Self::Hint => session.hint(),
        };
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Hangman,
    pub view: View,
    pub picture: Picture,
    /// Stands above the picture.
    pub caption: Html,
    /// Stands in the keyboard's place once the round is over.
    pub ending: Html,
    /// Gets each move that the rules accept.
    pub on_move: Callback<Move>,
}

pub struct Board {
    /// A copy of the round. A move is tried on it first, to see what it does.
    game: Hangman,
    on_move: Callback<Move>,
    last: Option<Result<Outcome, MoveError>>,
    /// How many moves were tried. It tells one announcement from the next, even if they read alike.
    tried: usize,
    /// The whole-word guess, while it is being typed.
    typed: Option<String>,
    _keys: [EventListener; 3],
}

impl Component for Board {
    type Message = Change<Self>;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let keys = typing::listen(ctx.on(Self::press));
        let Props { game, on_move, .. } = ctx.props();
        Self {
            game: game.clone(),
            on_move: on_move.clone(),
            last: None,
            tried: 0,
            typed: None,
            _keys: keys,
        }
    }

    fn update(&mut self, _: &Context<Self>, change: Change<Self>) -> bool {
        change(self);
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        // It is a new round, or another tab has moved.
        if ctx.props().game != self.game {
            (self.game, self.last, self.typed) = (ctx.props().game.clone(), None, None);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { view, picture, caption, ending, .. } = ctx.props();
        let is_playing = view.status == Status::Playing;
        let is_miss = match &self.last {
            Some(Ok(Outcome::Letter { places, .. })) => places.is_empty(),
            last => *last == Some(Ok(Outcome::WrongWord)),
        };
        // Two classes take turns, so that a second miss in a row starts the animation again.
        let miss = is_miss.then(|| format!("missed-{}", self.tried % 2));
        let language = self.game.rules().alphabet().code();
        html! {
            <div class={classes!("board", view.status.to_string(), miss)}>
                <div class="caption">{ caption.clone() }</div>
                <div class="scene">{ picture.draw(view) }{ facts(view) }</div>
                <div class="word">
                    { word::draw(view) }
                    if is_playing && self.typed.is_none() { { typing::letter_field() } }
                </div>
                <div class="news" role="status"><p key={self.tried}>{ self.news(view) }</p></div>
                <div
                    class={classes!("keys", (view.all_letters.chars().count() > 26).then_some("many"))}
                    inert={!is_playing}
                >
                    for letter in view.all_letters.chars() { { key(letter, language, view, ctx) } }
                    { self.actions(view, ctx) }
                </div>
                if !is_playing { <div class="ending">{ ending.clone() }</div> }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::keep_focus();
    }
}

impl Board {
    fn press(&mut self, key: Key) {
        match (key, &mut self.typed) {
            _ if self.game.is_game_over() => {}
            (Key::Enter, _) => self.typed = Some(String::new()),
            (Key::Escape, _) => self.typed = None,
            (Key::Char(letter), Some(word)) => word.push(letter),
            (Key::Char('?'), None) => self.make(Move::Hint),
            (Key::Char(letter), None) => self.make(Move::Guess(letter.into())),
        }
    }

    /// A whole word that is refused stays, to be mended.
    fn make(&mut self, made: Move) {
        let result = match &made {
            Move::Guess(text) => self.game.guess(text),
            Move::Hint => self.game.hint(),
        };
        if result.is_ok() {
            self.typed = None;
            self.on_move.emit(made);
        }
        self.last = Some(result);
        self.tried += 1;
    }

    /// The line under the word, and for a screen reader what the eye finds elsewhere.
    fn news(&self, view: &View) -> Html {
        let result = self.last.as_ref().and_then(|last| news::result(last, view));
        let mut unseen = Vec::new();
        if result.is_none() || view.status != Status::Playing {
            unseen.extend(view.category.as_ref().map(|name| say!("category", category = name)));
            unseen.extend(news::clue(view));
        }
        if view.status == Status::Playing {
            unseen.extend([news::spelled(view), say!("tries-left", count = view.tries_left)]);
        }
        let seen = news::verdict(&self.game).or(result).unwrap_or_else(|| news::length(view));
        html! { <>{ seen }<span class="unseen">{ format!(" {}.", unseen.join(". ")) }</span></> }
    }

    fn actions(&self, view: &View, ctx: &Context<Self>) -> Html {
        let Some(typed) = self.typed.clone() else {
            let id =
                if view.has_clue && view.clue.is_none() { "button-clue" } else { "button-hint" };
            return html! {
                <div class="actions" onmousedown={leave_focus()}>
                    { button(say!(id), ctx.on(|board, ()| board.make(Move::Hint))) }
                    { button(say!("button-word"), ctx.on(|board, ()| board.press(Key::Enter))) }
                </div>
            };
        };
        let submit =
            ctx.on(|board, ()| match board.typed.clone().filter(|word| !word.trim().is_empty()) {
                Some(word) => board.make(Move::Guess(word)),
                None => board.typed = None,
            });
        let oninput = ctx.on(|board, text| board.typed = Some(text));
        html! {
            <form class="actions" onsubmit={submit.reform(|event: SubmitEvent| event.prevent_default())}>
                <input
                    aria-label={say!("your-guess")}
                    value={typed}
                    data-focus=""
                    autocomplete="off"
                    autocapitalize="off"
                    autocorrect="off"
                    spellcheck="false"
                    oninput={oninput.reform(input_value::<InputEvent>)}
                />
                <button class="primary">{ say!("button-guess") }</button>
                { button(say!("button-back"), ctx.on(|board, ()| board.typed = None)) }
            </form>
        }
    }
}

fn key(letter: char, language: Option<&'static str>, view: &View, ctx: &Context<Board>) -> Html {
    let (class, label) = if view.missed_letters.contains(letter) {
        ("miss", Some(say!("letter-missed", letter = letter.to_string())))
    } else if view.used_letters.contains(letter) {
        ("hit", Some(say!("letter-found", letter = letter.to_string())))
    } else {
        ("", None)
    };
    html! {
        <button
            class={classes!("key", class)}
            lang={language.filter(|_| label.is_none())}
            aria-disabled={label.is_some().then_some("true")}
            aria-label={label}
            onmousedown={leave_focus()}
            onclick={ctx.on(move |board, _| board.press(Key::Char(letter)))}
        >
            { letter }
        </button>
    }
}

/// A click on a key leaves the focus in the field, so that typing can go on.
fn leave_focus() -> Callback<MouseEvent> {
    Callback::from(|event: MouseEvent| event.prevent_default())
}

/// The category, the clue, the tries and the wrong words.
fn facts(view: &View) -> Html {
    let clue = news::clue(view);
    let is_long = clue.as_ref().is_some_and(|clue| clue.chars().count() > LONG_CLUE);
    html! {
        <div class="facts" tabindex={is_long.then_some("0")}>
            if let Some(name) = &view.category { <p class="category">{ say!("category", category = name) }</p> }
            if let Some(clue) = clue { <p class={classes!("clue", is_long.then_some("long"))}>{ clue }</p> }
            <p class="tries">
                { say!("tries-left", count = view.tries_left) }
                if view.max_incorrect_tries <= MOST_PIPS {
                    <span class="pips">
                        for pip in 0..view.max_incorrect_tries {
                            <i class={classes!((pip >= view.tries_left).then_some("lost"))} />
                        }
                    </span>
                }
            </p>
            if !view.wrong_words.is_empty() {
                <p class="wrong-words">{ say!("wrong-words", words = view.wrong_words.join(", ")) }</p>
            }
        </div>
    }
}
