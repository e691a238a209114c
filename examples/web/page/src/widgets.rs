//! Small parts that every view is made of.

use std::rc::Rc;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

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
pub fn chart(rows: Vec<(String, usize, String)>) -> Html {
    let most = rows.iter().map(|row| row.1).max().unwrap_or(0).max(1);
    html! {
        <table class="chart"><tbody>
            for (name, number, text) in rows {
                <tr>
                    <th scope="row"><span dir="auto">{ name }</span></th>
                    <td><span class="bar" style={format!("--share:calc({number}/{most})")} />{ text }</td>
                </tr>
            }
        </tbody></table>
    }
}
