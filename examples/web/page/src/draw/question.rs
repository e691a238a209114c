//! A question of the spelling test. Its field stays from word to word, and so does a phone's keyboard.

use hangman_web_model::view::{Input, Question};
use hangman_web_model::{Action, Field};
use yew::prelude::*;

use super::controls::{button, on_enter, on_input};
use super::sheet::blocks;
use super::{Send, leave_focus};
use crate::browser::typing::replace_selection;

pub fn draw(question: &Question, send: &Send) -> Html {
    let Input::Line(field, text) = &question.field.input else { return Html::default() };
    html! {
        <>
            <div id="asked" aria-live="polite" onmousedown={leave_focus()}>{ blocks(&question.asked, send) }</div>
            <div class="answer-row">
                <input
                    class="answer" aria-label={question.field.label.clone()} placeholder={question.field.label.clone()} aria-describedby="asked"
                    dir="auto" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" writingsuggestions="false"
                    value={text.clone()} oninput={on_input(field, send)} onkeydown={on_enter(&question.button.action, send)}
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
