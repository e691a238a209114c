//! Small parts that every view is made of.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::browser;

pub const MENU_ICON: &str = "M4 6h16M4 12h16M4 18h16";

/// The message of every component: a change to make to it, after which it is drawn anew.
pub type Change<C> = Box<dyn FnOnce(&mut C)>;

pub trait On<C> {
    /// A callback that changes the component: `ctx.on(|page, text| page.title = text)`.
    fn on<T: 'static>(&self, change: impl Fn(&mut C, T) + 'static) -> Callback<T>;
}

impl<C: Component<Message = Change<C>>> On<C> for Context<C> {
    fn on<T: 'static>(&self, change: impl Fn(&mut C, T) + 'static) -> Callback<T> {
        let change = Rc::new(change);
        self.link().callback(move |value| -> Change<C> {
            let change = change.clone();
            Box::new(move |component| change(component, value))
        })
    }
}

/// A view under its heading and buttons. A new `visit` makes it afresh, so that it takes the focus.
pub fn frame(visit: usize, heading: &str, buttons: Html, content: Html) -> Html {
    html! {
        <>
            <header key={format!("header {visit}")}><h1 dir="auto">{ heading }</h1><nav>{ buttons }</nav></header>
            <main key={format!("main {visit}")}>{ content }</main>
        </>
    }
}

pub fn button(label: String, on_click: Callback<()>) -> Html {
    html! { <button type="button" onclick={on_click.reform(drop)}>{ label }</button> }
}

/// The button that goes on. It takes the focus when that has nowhere to be.
pub fn main_button(label: String, on_click: Callback<()>) -> Html {
    html! {
        <button type="button" class="primary" data-focus="" onclick={on_click.reform(drop)}>
            { label }
        </button>
    }
}

/// A large button with a line of explanation.
pub fn choice(label: String, detail: String, on_click: Callback<()>) -> Html {
    html! {
        <button type="button" onclick={on_click.reform(drop)}>
            { label }{ " " }<small>{ detail }</small>
        </button>
    }
}

/// The title of a view. It takes the focus, so that a screen reader reads on from there.
pub fn title(text: String) -> Html {
    html! { <h2 tabindex="-1" data-focus="">{ text }</h2> }
}

/// An icon, given as an SVG path, and a label that narrow windows hide.
pub fn icon_and_label(path: &'static str, label: String) -> Html {
    html! { <><svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg><span>{ label }</span></> }
}

pub fn nav_button(
    icon: &'static str,
    label: String,
    is_current: bool,
    on_click: Callback<()>,
) -> Html {
    html! {
        <button title={label.clone()} aria-current={is_current.to_string()} onclick={on_click.reform(drop)}>
            { icon_and_label(icon, label.clone()) }
        </button>
    }
}

/// A labelled control. `control` is given the id that it must have.
pub fn field(label: String, control: impl FnOnce(String) -> Html) -> Html {
    let id = label.replace(char::is_whitespace, "-");
    html! { <div class="field"><label for={id.clone()}>{ label }</label>{ control(id) }</div> }
}

/// The text of the input or text area that an event comes from.
pub fn input_value<E: AsRef<Event>>(event: E) -> String {
    event.as_ref().target_unchecked_into::<HtmlInputElement>().value()
}

/// Whether the checkbox that an event comes from is ticked.
pub fn is_ticked(event: Event) -> bool {
    event.target_unchecked_into::<HtmlInputElement>().checked()
}

pub fn checkbox(label: String, checked: bool, on_change: Callback<bool>) -> Html {
    html! {
        <label class="tick">
            <input type="checkbox" {checked} onchange={on_change.reform(is_ticked)} />{ label }
        </label>
    }
}

pub fn text_field(label: String, value: String, on_change: Callback<String>) -> Html {
    field(label, |id| html! { <TextInput {id} {value} {on_change} /> })
}

#[derive(PartialEq, Properties)]
pub struct TextProps {
    #[prop_or_default]
    pub id: Option<String>,
    #[prop_or_default]
    pub label: Option<String>,
    pub value: String,
    pub on_change: Callback<String>,
}

/// A line of text that is handed over when it is complete, and not at every key.
#[component]
pub fn TextInput(props: &TextProps) -> Html {
    let element = use_node_ref();
    let (drawn, value) = (element.clone(), props.value.clone());
    // Drawing it anew must not wipe out what is being typed.
    use_effect(move || {
        let focused = browser::document().active_element();
        if let Some(input) =
            drawn.cast::<web_sys::Element>().filter(|own| Some(own) != focused.as_ref())
        {
            input.unchecked_into::<HtmlInputElement>().set_value(&value);
        }
    });
    let TextProps { id, label, value, on_change } = props;
    html! {
        <input
            ref={element}
            id={id.clone()}
            aria-label={label.clone()}
            title={label.is_some().then(|| value.clone())}
            dir="auto"
            autocomplete="off"
            onchange={on_change.reform(input_value::<Event>)}
        />
    }
}

/// A choice among values, each with its name.
pub fn select<T: Clone + PartialEq + 'static>(
    label: String,
    options: impl IntoIterator<Item = (T, String)>,
    current: &T,
    on_change: Callback<T>,
) -> Html {
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let selected = values.iter().position(|value| value == current).unwrap_or(0);
    let on_change = on_change.reform(move |index: usize| values[index].clone());
    field(label, |id| html! { <Select {id} {names} {selected} {on_change} /> })
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    id: String,
    names: Vec<String>,
    selected: usize,
    on_change: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let element = use_node_ref();
    let (drawn, selected) = (element.clone(), props.selected);
    // Once a person has chosen an option, browsers ignore the attribute `selected`.
    use_effect(move || {
        if let Some(select) = drawn.cast::<HtmlSelectElement>() {
            select.set_selected_index(selected as i32);
        }
    });
    let onchange = props.on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <select id={props.id.clone()} ref={element} {onchange}>
            for name in &props.names { <option>{ name }</option> }
        </select>
    }
}

/// A bar chart that a screen reader reads as a table. A row is a name, a number and its text.
/// A bar of the full width stands for `full`.
pub fn chart(rows: Vec<(String, usize, String)>, full: usize) -> Html {
    html! {
        <table class="chart"><tbody>
            for (name, number, text) in rows {
                <tr>
                    <th scope="row"><span dir="auto">{ name }</span></th>
                    <td><span class="bar" style={format!("--share:calc({number}/{})", full.max(1))} />{ text }</td>
                </tr>
            }
        </tbody></table>
    }
}
