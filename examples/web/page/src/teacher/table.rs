//! The rows of a list, to tick and mend. Only those in view are drawn, so thousands stay quick.

use std::ops::Range;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::list::{Checked, CheckedRow, Place};
use crate::browser;
use crate::homework::WORD;
use crate::messages::say;
use crate::widgets::{Change, On, TextInput, button, checkbox, is_ticked};

/// How many rows are drawn above the first in view, and from there on.
const DRAWN_ABOVE: usize = 10;
const DRAWN_BELOW: usize = 25;
const COLUMNS: [&str; 3] = ["column-word", "column-clue", "menu-category"];

pub enum Mend {
    Tick(Place, bool),
    /// The text for a column, as the table shows it.
    Cell(Place, usize, String),
    AddRow,
}

#[derive(Properties)]
pub struct Props {
    pub checked: Rc<Checked>,
    pub on_mend: Callback<Mend>,
}

/// Comparing the pointer spares comparing every row.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.checked, &other.checked)
    }
}

#[derive(Default)]
pub struct Table {
    /// How far down the rows are scrolled, from 0 to 1.
    scrolled: f64,
    only_left_out: bool,
    /// The position of the row in which she is typing.
    focused: Option<usize>,
    has_added_row: bool,
}

impl Component for Table {
    type Message = Change<Self>;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, change: Change<Self>) -> bool {
        change(self);
        // A cell hands over its text when it loses the focus, and must do so before it is gone.
        let drawn = self.drawn(self.rows(ctx).len());
        if self.focused.take_if(|position| !drawn.contains(position)).is_some() {
            browser::focus(".rows");
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let rows = self.rows(ctx);
        let drawn = self.drawn(rows.len());
        let on_scroll =
            ctx.on(|table, scrolled| table.scrolled = scrolled).reform(|event: Event| {
                let rows: Element = event.target_unchecked_into();
                f64::from(rows.scroll_top()) / f64::from(rows.scroll_height())
            });
        let on_mend = ctx.props().on_mend.clone();
        let add_row = ctx.on(move |table, ()| {
            (table.scrolled, table.has_added_row) = (1.0, true);
            on_mend.emit(Mend::AddRow);
        });
        let room = format!("--above:{};--below:{}", drawn.start, rows.len() - drawn.end);
        html! {
            <>
                <div class="rows" role="region" tabindex="0" aria-label={say!("rows-as-played")} onscroll={on_scroll}>
                    <table aria-rowcount={(rows.len() + 1).to_string()} style={room}>
                        <thead><tr aria-rowindex="1">
                            <th>{ say!("column-row") }</th>
                            for id in COLUMNS { <th>{ say!(id) }</th> }
                            <th>{ say!("column-why") }</th>
                        </tr></thead>
                        <tbody>{ for drawn.map(|position| row(rows[position], position, ctx)) }</tbody>
                    </table>
                </div>
                <p class="row">
                    { button(say!("add-row"), add_row) }
                    { checkbox(say!("only-left-out"), self.only_left_out, ctx.on(|table, only| table.only_left_out = only)) }
                </p>
            </>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let is_empty =
            |last: &&CheckedRow| last.row.line.is_none() && last.row.cells[WORD].is_empty();
        if self.has_added_row && self.rows(ctx).last().is_some_and(is_empty) {
            self.has_added_row = false;
            browser::focus(".rows tr:last-child td input");
        }
    }
}

impl Table {
    fn rows<'a>(&self, ctx: &'a Context<Self>) -> Vec<&'a CheckedRow> {
        let all = ctx.props().checked.rows.iter();
        all.filter(|one| !self.only_left_out || one.left_out.is_some()).collect()
    }

    /// The positions of the rows that are drawn, among this many.
    fn drawn(&self, count: usize) -> Range<usize> {
        let first_in_view = (self.scrolled * count as f64) as usize;
        first_in_view.saturating_sub(DRAWN_ABOVE)..count.min(first_in_view + DRAWN_BELOW)
    }
}

fn row(checked: &CheckedRow, position: usize, ctx: &Context<Table>) -> Html {
    let CheckedRow { place, row, left_out } = checked;
    let (place, on_mend) = (*place, &ctx.props().on_mend);
    let number = row.line.map_or("+".into(), |line| line.to_string());
    let label = |id| say!("cell", column = say!(id), row = &number);
    let on_tick = on_mend.reform(move |event| Mend::Tick(place, is_ticked(event)));
    html! {
        <tr
            key={format!("{place:?}")}
            class={classes!(left_out.is_some().then_some("left-out"))}
            aria-rowindex={(position + 2).to_string()}
            onfocusin={ctx.on(move |table, _| table.focused = Some(position))}
            onfocusout={ctx.on(|table, _| table.focused = None)}
        >
            <th scope="row"><label class="tick">
                <input type="checkbox" aria-label={label("menu-play")} checked={row.is_ticked} onchange={on_tick} />
                { &number }
            </label></th>
            for (column, text) in row.cells.iter().enumerate() {
                <td><TextInput
                    label={label(COLUMNS[column])}
                    value={text.clone()}
                    on_change={on_mend.reform(move |text| Mend::Cell(place, column, text))}
                /></td>
            }
            <td><div class="why">{ left_out.clone() }</div></td>
        </tr>
    }
}
