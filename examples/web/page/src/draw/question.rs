//! A question of the spelling test. Its field stays from word to word, and so does a phone's keyboard.

use std::cell::Cell;

use hangman_web_model::view::{Input, Question};
use hangman_web_model::{Action, Field};
use yew::prelude::*;

use super::board::picture;
use super::controls::{button, on_enter, on_input};
use super::sheet::blocks;
use super::{Send, leave_focus};
use crate::browser::typing::replace_selection;

/// For so long after a wrong answer, Enter does not skip the correction.
const READING_MILLISECONDS: f64 = 1000.0;

thread_local!(static LAST_KEY_OF_ANSWER: Cell<f64> = const { Cell::new(0.0) });

pub fn draw(question: &Question, send: &Send) -> Html {
    let Input::Line(field, text) = &question.field.input else { return Html::default() };
    let (progress, verdict) = (question.progress, question.is_right);
    let wrong_count = if verdict == Some(true) { 0 } else { question.wrong_count };
    let go_on = on_enter(&question.button.action, send);
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if verdict != Some(false) {
            LAST_KEY_OF_ANSWER.set(event.time_stamp());
        } else if event.time_stamp() - LAST_KEY_OF_ANSWER.get() < READING_MILLISECONDS {
            return;
        }
        go_on.emit(event);
    });
    html! {
        <>
            <progress aria-hidden="true" value={progress.done.to_string()} max={progress.total.to_string()} />
            <div class={classes!("asking", verdict.map(|is_right| if is_right { "won" } else { "lost" }))}>
                { picture(question.picture, wrong_count, progress.total + 1) }
                <div id="asked" aria-live="polite" onmousedown={leave_focus()}>{ blocks(&question.asked, send) }</div>
            </div>
            <div class="answer-row">
                <input
                    class="answer" aria-label={question.field.label.clone()} placeholder={question.field.label.clone()} aria-describedby="asked"
                    dir="auto" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" writingsuggestions="false"
                    value={text.clone()} oninput={on_input(field, send)} {onkeydown}
                />
                <div onmousedown={leave_focus()}>{ button(&question.button, send) }</div>
            </div>
            <div class="row accents" onmousedown={leave_focus()}>
                { for question.keys.iter().map(|&letter| key(letter, field, send)) }
            </div>
        </>
    }
}

fn key(letter: char, field: &Field, send: &Send) -> Html {
    let (field, send) = (field.clone(), send.clone());
    let onclick = Callback::from(move |_| {
        if let Some(text) = replace_selection(".answer", &letter.to_string()) {
            send.emit(Action::Type(field.clone(), text));
        }
    });
    html! { <button {onclick}>{ letter }</button> }
}

/// What differs is struck out in her spelling, and underlined in the right one.
pub fn difference([hers, right]: &[(String, [String; 3]); 2]) -> Html {
    let line = |tag: &'static str, (label, [start, middle, end]): &(String, [String; 3])| {
        html! { <><dt>{ label }</dt><dd dir="auto">{ start }<@{tag}>{ middle }</@>{ end }</dd></> }
    };
    html! { <dl class="difference">{ line("del", hers) }{ line("ins", right) }</dl> }
}
