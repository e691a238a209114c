//! The rows of a list, to tick and edit. Only those in view are drawn, so thousands stay quick.

use hangman_web_model::view::{ListRows, ShownRow};
use hangman_web_model::{Role, say};
use web_sys::Element;
use yew::prelude::*;

use super::controls::{bare_input, on_click};
use super::{Send, icon};
use crate::browser::focus::focus;
use crate::browser::typing::is_composing;

/// How many rows are drawn above the first in view, and from there on. Both are more than fit in view.
const DRAWN_ABOVE: usize = 15;
const DRAWN_BELOW: usize = 30;
const DELETE_ICON: &str = "M6 6l12 12M18 6L6 18";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: ListRows,
    pub send: Send,
}

#[component]
pub fn RowTable(Props { rows, send }: &Props) -> Html {
    // How far down the rows are scrolled, from 0 to 1.
    let scrolled = use_state_eq(|| 0.0);
    // How many rows there were when another was asked for. It takes the focus once it is there.
    let count_before_adding = use_mut_ref(|| None::<usize>);
    let count = rows.count();
    let first_in_view = (*scrolled * count as f64) as usize;
    let drawn = first_in_view.saturating_sub(DRAWN_ABOVE)..count.min(first_in_view + DRAWN_BELOW);

    let waiting = count_before_adding.clone();
    use_effect(move || {
        if waiting.borrow_mut().take_if(|before| count > *before).is_some() {
            focus(".rows tr:last-child td input");
        }
    });
    let set_scrolled = scrolled.setter();
    let onscroll = Callback::from(move |event: Event| {
        let element: Element = event.target_unchecked_into();
        set_scrolled.set(f64::from(element.scroll_top()) / f64::from(element.scroll_height()));
    });
    let add = rows.add_button();
    let add_row = send.reform(move |()| {
        count_before_adding.replace(Some(count));
        scrolled.set(1.0);
        add.action.clone()
    });
    let add_below = add_row.clone();
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        let is_enter = event.key() == "Enter" && !is_composing(&event) && !event.repeat();
        if is_enter && focus_below(&event.target_unchecked_into()) == Some(false) {
            add_below.emit(());
        }
    });
    let room = format!("--above:{};--below:{}", drawn.start, count - drawn.end);
    html! {
        <>
            <div class="rows" role="region" tabindex="0" aria-label={say!("words")} {onscroll} {onkeydown}>
                <table aria-rowcount={(count + 1).to_string()} style={room}>
                    <thead><tr aria-rowindex="1">
                        <th><span class="unseen">{ say!("menu-play") }</span></th>
                        for role in Role::ALL { <th>{ role.name() }</th> }
                        <th><span class="unseen">{ say!("delete") }</span></th>
                    </tr></thead>
                    <tbody>{ for drawn.map(|index| row(&rows.row(index), index, send)) }</tbody>
                </table>
            </div>
            <div class="row">
                <button onclick={add_row.reform(|_| ())}>{ &add.label }</button>
                <p class="soft" role="status">{ rows.tally() }</p>
            </div>
        </>
    }
}

/// Moves to the same column of the next row, and tells whether there is one. `None` if this is no cell.
fn focus_below(field: &Element) -> Option<bool> {
    let row: usize = field.closest("tr").ok()??.get_attribute("aria-rowindex")?.parse().ok()?;
    let column = field.parent_element()?.get_attribute("data-column")?;
    Some(focus(&format!(".rows [aria-rowindex='{}'] [data-column='{column}'] input", row + 1)))
}

fn row(row: &ShownRow, index: usize, send: &Send) -> Html {
    html! {
        <tr
            key={row.id}
            class={classes!((!row.is_played).then_some("left-out"), row.remark.is_some().then_some("remarked"))}
            aria-rowindex={(index + 2).to_string()}
        >
            <th scope="row"><label class="tick">{ bare_input(&row.tick, true, send) }</label></th>
            for (column, cell) in row.cells.iter().enumerate() {
                <td data-column={column.to_string()}>
                    { bare_input(cell, true, send) }
                    if let Some(remark) = row.remark.as_ref().filter(|_| column == 0) { <small>{ remark }</small> }
                </td>
            }
            <td>
                <button aria-label={row.delete.label.clone()} onclick={on_click(&row.delete.action, send)}>{ icon(DELETE_ICON) }</button>
            </td>
        </tr>
    }
}
