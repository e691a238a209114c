//! Buttons and labelled controls.

use std::cell::Cell;

use hangman_web_model::view::{Button, Choice, Control, Input};
use hangman_web_model::{Action, Field, FileUse};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Send;
use crate::browser::files;
use crate::browser::typing::is_composing;

pub fn on_click(action: &Action, send: &Send) -> Callback<MouseEvent> {
    let action = action.clone();
    send.reform(move |_| action.clone())
}

/// Sends the action when Enter is pressed in a line of text.
pub fn on_enter(action: &Action, send: &Send) -> Callback<KeyboardEvent> {
    let (action, send) = (action.clone(), send.clone());
    Callback::from(move |event: KeyboardEvent| {
        let is_in_line = event.target_dyn_into::<HtmlInputElement>().is_some();
        if event.key() == "Enter" && is_in_line && !is_composing(&event) && !event.repeat() {
            event.prevent_default();
            event.stop_propagation();
            send.emit(action.clone());
        }
    })
}

pub fn button(button: &Button, send: &Send) -> Html {
    html! {
        <button class={classes!(button.is_main.then_some("primary"))} onclick={on_click(&button.action, send)}>
            { &button.label }
        </button>
    }
}

pub fn choice(choice: &Choice, send: &Send) -> Html {
    html! {
        <button class="choice" onclick={on_click(&choice.button.action, send)}>
            <span dir="auto">{ &choice.button.label }</span>{ " " }<small>{ &choice.detail }</small>
            if let Some(badge) = &choice.badge { { " " }<span class="badge">{ badge }</span> }
        </button>
    }
}

pub fn control(control: &Control, send: &Send) -> Html {
    html! { <Labelled control={control.clone()} send={send.clone()} /> }
}

#[derive(Properties)]
struct Props {
    control: Control,
    send: Send,
}

/// It is drawn every time, so that a change which the model has refused is undone.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
fn Labelled(Props { control, send }: &Props) -> Html {
    let id = use_state(new_id).to_string();
    let select = use_node_ref();
    let (element, chosen) = (select.clone(), chosen_index(&control.input));
    // Once a person has chosen an option, browsers ignore the attribute `selected`.
    use_effect(move || {
        if let Some(select) =
            element.cast::<HtmlSelectElement>().filter(|select| select.selected_index() != chosen)
        {
            select.set_selected_index(chosen);
        }
    });
    let own_id = id.clone();
    let input = match &control.input {
        Input::Tick(..) => {
            return html! { <label class="tick">{ bare_input(control, false, send) }<span dir="auto">{ &control.label }</span></label> };
        }
        Input::Line(field, text) => html! {
            <input id={own_id} dir="auto" autocomplete="off" value={text.clone()} oninput={on_input(field, send)} />
        },
        Input::Secret(field, text) => html! {
            <input
                id={own_id} class="secret" dir="auto" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                value={text.clone()} oninput={on_input(field, send)}
            />
        },
        Input::Area(field, text) => {
            let rows = text.lines().count().clamp(2, 8).to_string();
            html! { <textarea id={own_id} {rows} dir="auto" value={text.clone()} oninput={on_input(field, send)} /> }
        }
        Input::Select(options, chosen) => {
            let actions: Vec<Action> = options.iter().map(|option| option.action.clone()).collect();
            let onchange = send.reform(move |event: Event| {
                let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
                actions.get(chosen as usize).cloned().unwrap_or(Action::Refresh)
            });
            html! {
                <select id={own_id} ref={select} {onchange}>
                    for (index, option) in options.iter().enumerate() { <option selected={index == *chosen}>{ &option.label }</option> }
                </select>
            }
        }
        Input::Files(purpose) => file_input(own_id, *purpose, send),
    };
    html! { <div class="field"><label for={id}>{ &control.label }</label>{ input }</div> }
}

/// A checkbox or a line of text with no label to be seen. With `is_named`, a screen reader gets one.
pub fn bare_input(control: &Control, is_named: bool, send: &Send) -> Html {
    let label = is_named.then(|| control.label.clone());
    match &control.input {
        Input::Tick(is_ticked, action) => {
            let action = action.clone();
            html! { <input type="checkbox" aria-label={label} checked={*is_ticked} onchange={send.reform(move |_| action.clone())} /> }
        }
        Input::Line(field, text) => html! {
            <input
                aria-label={label} title={text.clone()} dir="auto" autocomplete="off" value={text.clone()}
                oninput={on_input(field, send)} onpaste={on_paste(field, send)}
            />
        },
        _ => Html::default(),
    }
}

pub fn on_input(field: &Field, send: &Send) -> Callback<InputEvent> {
    let field = field.clone();
    on_text(move |text| Action::Type(field.clone(), text), send)
}

/// A field would make one line of several pasted cells, so the model gets them as they are.
fn on_paste(field: &Field, send: &Send) -> Callback<Event> {
    let (field, send) = (field.clone(), send.clone());
    Callback::from(move |event: Event| {
        let data = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
        let text = data.and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if text.trim_end_matches(['\r', '\n']).contains(['\t', '\n']) {
            event.prevent_default();
            send.emit(Action::Type(field.clone(), text));
        }
    })
}

/// Sends the action for a field's text whenever that changes.
pub fn on_text(action: impl Fn(String) -> Action + 'static, send: &Send) -> Callback<InputEvent> {
    send.reform(move |event: InputEvent| {
        action(event.target_unchecked_into::<HtmlInputElement>().value())
    })
}

fn file_input(id: String, purpose: FileUse, send: &Send) -> Html {
    let send = send.clone();
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        files::read_all(input.files(), purpose, send.clone());
        // Otherwise a file could not be picked again after it has been corrected.
        input.set_value("");
    });
    html! { <input type="file" {id} multiple={purpose == FileUse::Results} {onchange} /> }
}

fn chosen_index(input: &Input) -> i32 {
    if let Input::Select(_, chosen) = input { *chosen as i32 } else { 0 }
}

fn new_id() -> String {
    thread_local!(static COUNT: Cell<usize> = const { Cell::new(0) });
    COUNT.set(COUNT.get() + 1);
    format!("control-{}", COUNT.get())
}
