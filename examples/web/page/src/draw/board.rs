//! One round: the picture, the word, the keys, and what the last move did.

use hangman_core::View;
use hangman_web_model::board::{Board, Keyboard, Move, News, Team};
use hangman_web_model::{Action, Picture, say};
use yew::prelude::*;

use super::controls::{button, on_click, on_text};
use super::{Send, icon, in_order, leave_focus, word};
use crate::browser::is_touch_screen;
use crate::browser::typing::Key;

/// More tries than this are shown only as a number.
const MOST_PIPS: usize = 12;
/// A clue with more characters than this is set smaller.
const SHORT_CLUE: usize = 45;
/// The stages of a picture after the first. The last is reached only when the tries have run out.
const STAGES: usize = 6;
/// How many keys fit on a row, in each of the window widths that the style sheet tells apart.
const ROOM_FOR_KEYS: [usize; 6] = [7, 8, 10, 12, 14, 17];
/// With more keys than this, a phone has room only for smaller ones.
const MANY_KEYS: usize = 42;
const DELETE_ICON: &str = "M8 5h13v14H8l-6-7zM12 9l5 6M17 9l-5 6";

pub fn draw(board: &Board, news: &News, send: &Send) -> Html {
    // Two classes take turns, so that a second miss in a row starts the animation again.
    let miss = news.is_miss.then(|| format!("missed-{}", news.number % 2));
    let has_long_clue = board.clue().is_some_and(|clue| clue.chars().count() > SHORT_CLUE);
    // On an iPad, a field that takes the focus ends full screen.
    let has_letter_field = board.is_playing() && board.typed.is_none() && !board.is_on_wall;
    html! {
        <div class={classes!("board", board.view.status.to_string(), miss, board.is_on_wall.then_some("wall"), has_long_clue.then_some("long-clue"))} tabindex="-1">
            <div class="caption">{ caption(board) }</div>
            <div class="scene">{ picture_of(board) }{ facts(board, send) }</div>
            <div class="word">
                { word::draw(board) }
                if has_letter_field { { letter_field() } }
            </div>
            <p class="news">{ &news.text }</p>
            if board.is_playing() { { keys(board, send) } }
            if !board.is_playing() { { ending(board, send) } }
        </div>
    }
}

fn caption(board: &Board) -> Html {
    html! {
        <>
            <h2 class={classes!(board.caption.is_none().then_some("unseen"))}>
                { board.caption.clone().unwrap_or_else(|| say!("guess-the-word")) }
            </h2>
            if let Some(progress) = board.progress {
                <progress aria-hidden="true" value={progress.done.to_string()} max={progress.total.to_string()} />
            }
            if !board.teams.is_empty() { { teams(&board.teams) } }
        </>
    }
}

/// Each team's points, with a mark on the team whose turn it is.
pub fn teams(teams: &[Team]) -> Html {
    html! {
        <ul class={classes!("teams", (teams.len() > 3).then_some("crowded"))}>
            for team in teams {
                <li class={format!("team-{}", team.index)} aria-current={team.has_turn.then_some("true")}>
                    <span dir="auto">{ &team.name }</span>{ " " }<b>{ team.points }</b>
                </li>
            }
        </ul>
    }
}

fn picture_of(board: &Board) -> Html {
    let View { incorrect_tries, max_incorrect_tries, status, .. } = board.view;
    let misses = if status == hangman_core::Status::Won { 0 } else { incorrect_tries };
    picture(board.picture, misses, max_incorrect_tries)
}

/// The last stage comes only with the last of `most` misses. The style sheet moves the parts.
pub fn picture(picture: Picture, misses: usize, most: usize) -> Html {
    let drawing = match picture {
        Picture::Snowman => include_str!("../../assets/snowman.svg"),
        Picture::Gallows => include_str!("../../assets/gallows.svg"),
        Picture::None => return Html::default(),
    };
    let stage =
        if misses == most { STAGES } else { (misses * STAGES).div_ceil(most).min(STAGES - 1) };
    let past: Vec<String> = (1..=stage).map(|stage| format!("past-{stage}")).collect();
    html! {
        <div class={classes!("picture", past)} style={format!("--stage:{stage}")}>
            { Html::from_html_unchecked(drawing.into()) }
            { Html::from_html_unchecked(include_str!("../../assets/confetti.svg").into()) }
        </div>
    }
}

/// The category, the clue, the tries and the wrong words.
fn facts(board: &Board, send: &Send) -> Html {
    let view = &board.view;
    html! {
        <div class="facts">
            if let Some(name) = &view.category { <p class="category">{ say!("category", category = name) }</p> }
            if let Some(text) = board.clue() { { clue(text, view) } }
            if let Some(note) = &board.clue_note { <p class="aside">{ note }</p> }
            if !board.clue_buttons.is_empty() {
                <div class="row" onmousedown={leave_focus()}>{ for board.clue_buttons.iter().map(|one| button(one, send)) }</div>
            }
            <p class="tries">
                { say!("tries-left", count = view.tries_left) }
                if view.max_incorrect_tries <= MOST_PIPS {
                    <span class="pips">
                        for pip in 0..view.max_incorrect_tries { <i class={classes!((pip >= view.tries_left).then_some("spent"))} /> }
                    </span>
                }
            </p>
            if !view.wrong_words.is_empty() { <p class="aside">{ say!("wrong-words", words = view.wrong_words.join(", ")) }</p> }
        </div>
    }
}

/// It has its own direction, so that a right-to-left clue has its full stop on the left.
fn clue(text: &str, view: &View) -> Html {
    let length = text.chars().count();
    let emoji = count_emoji(text);
    // Smaller type keeps a longer clue within about the same area.
    let scale = match emoji {
        Some(count) => 1.0 / count as f32,
        None => (SHORT_CLUE as f32 / length as f32).sqrt().clamp(0.5, 1.0),
    };
    let is_alike = view.whole_clue.is_none() && view.is_clue_spelled_alike();
    html! {
        <>
            <p class={classes!("clue", emoji.map(|_| "emoji"))} dir="auto" style={format!("--scale:{scale:.2}")} tabindex={(length > SHORT_CLUE).then_some("0")}>
                { text }
            </p>
            if is_alike { <p class="aside">{ say!("spelled-alike") }</p> }
        </>
    }
}

/// About how many emoji there are in a clue that is only a few of them.
fn count_emoji(clue: &str) -> Option<usize> {
    const MOST_EMOJI: usize = 4;
    /// It makes one emoji of those on either side.
    const JOINER: char = '\u{200d}';
    let is_modifier = |c: char| matches!(c, '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}');
    let symbols = clue.chars().filter(|&c| c >= '\u{20e3}' && !is_modifier(c)).count();
    let count = symbols.saturating_sub(clue.matches(JOINER).count());
    Some(count).filter(|_| (1..=MOST_EMOJI).contains(&count) && !clue.contains(char::is_alphabetic))
}

/// An unseen field that holds the focus during a round. Only in a field do dead keys make letters
/// on every system, and does a screen reader pass letters on.
fn letter_field() -> Html {
    html! {
        <input class="unseen letters" aria-label={say!("type-a-letter")} data-focus="" inputmode="none" autocomplete="off" autocapitalize="off" />
    }
}

fn keys(board: &Board, send: &Send) -> Html {
    let Keyboard { rows, is_right_to_left } = &board.keyboard;
    let longest = rows.iter().map(Vec::len).max().unwrap_or(1);
    let mut widths = format!("--longest:{longest};");
    for room in ROOM_FOR_KEYS {
        widths += &format!("--in-{room}:{};", Keyboard::balanced_width(longest, room));
    }
    html! {
        <div class={classes!("keys", if rows.len() > 1 { "layout" } else { "alphabet" }, (longest > MANY_KEYS).then_some("many-keys"))} style={widths}>
            for row in rows {
                <div class="key-row" dir={if *is_right_to_left { "rtl" } else { "ltr" }} onmousedown={leave_focus()}>
                    { for row.iter().map(|&letter| key(letter, board, send)) }
                </div>
            }
            if let Some(word) = &board.typed { { word_field(word, board, send) } }
            if board.typed.is_none() { { actions(&board.view, send) } }
        </div>
    }
}

fn key(letter: char, board: &Board, send: &Send) -> Html {
    let (class, label) = if board.view.missed_letters.contains(letter) {
        ("miss", Some(say!("letter-missed", letter = letter.to_string())))
    } else if board.view.used_letters.contains(letter) {
        ("hit", Some(say!("letter-found", letter = letter.to_string())))
    } else {
        ("", None)
    };
    let onclick = match &board.typed {
        Some(word) => press_in_field(Key::Text(letter.into()), word, send),
        None => on_click(&Action::Play(Move::Guess(letter.into())), send),
    };
    // In a whole word, a letter that was used can be typed again.
    let label = label.filter(|_| board.typed.is_none());
    html! {
        <button
            class={classes!("key", class)}
            lang={board.language.filter(|_| label.is_none())}
            aria-disabled={label.is_some().then_some("true")}
            aria-label={label}
            {onclick}
        >
            { letter }
        </button>
    }
}

fn press_in_field(key: Key, word: &str, send: &Send) -> Callback<MouseEvent> {
    let (word, send) = (word.to_owned(), send.clone());
    Callback::from(move |_| {
        key.action_in_field(&word).into_iter().for_each(|action| send.emit(action))
    })
}

fn actions(view: &View, send: &Send) -> Html {
    let hint = if view.has_clue && view.clue.is_none() {
        say!("button-clue")
    } else {
        say!("button-hint")
    };
    html! {
        <div class="actions" onmousedown={leave_focus()}>
            <button data-once="" onclick={on_click(&Action::Play(Move::Hint), send)}>{ hint }</button>
            <button onclick={on_click(&Action::ShowWordField(true), send)}>{ say!("button-word") }</button>
        </div>
    }
}

fn word_field(word: &str, board: &Board, send: &Send) -> Html {
    let takes_focus = !(board.is_on_wall && is_touch_screen());
    html! {
        <div class="actions typing">
            <input
                class="whole-word" aria-label={say!("your-guess")} dir="auto" value={word.to_owned()} data-focus={takes_focus.then_some("")}
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" oninput={on_text(Action::TypeGuess, send)}
            />
            <button aria-label={say!("delete-letter")} onmousedown={leave_focus()} onclick={press_in_field(Key::Backspace, word, send)}>
                { icon(DELETE_ICON) }
            </button>
            <button class="primary" onclick={press_in_field(Key::Enter, word, send)}>{ say!("button-guess") }</button>
            <button onclick={press_in_field(Key::Escape, word, send)}>{ say!("button-cancel") }</button>
        </div>
    }
}

/// What stands in place of the keys once the round is over.
fn ending(board: &Board, send: &Send) -> Html {
    let buttons = board.ending_buttons.iter().map(|one| {
        html! {
            <button class={classes!(one.is_main.then_some("primary"))} data-focus={one.is_main.then_some("")} onclick={on_click(&one.action, send)}>
                { &one.label }
            </button>
        }
    });
    html! {
        <div class="ending">
            for line in &board.ending { <p>{ line }</p> }
            <div class="row">{ in_order(buttons) }</div>
        </div>
    }
}
