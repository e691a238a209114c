//! A view that is made of blocks.

use std::collections::HashMap;
use std::mem;

use hangman_web_model::say;
use hangman_web_model::view::{Bar, Block, Button, Control, Input, Layout, Line, Sheet};
use yew::prelude::*;

use super::controls::{button, choice, control, on_enter};
use super::grid::ClassGrid;
use super::rows::RowTable;
use super::{Send, board, in_order, question};

/// The white border that a QR code needs, in squares.
const QUIET_ZONE: usize = 4;

pub fn draw(sheet: &Sheet, send: &Send) -> Html {
    let layout = match sheet.layout {
        Layout::Narrow => "narrow",
        Layout::Wide => "wide",
        Layout::Editor => "editor",
        Layout::Wall => "on-wall",
        Layout::Poster => "poster",
        Layout::Test => "test",
    };
    let has_paper = sheet.blocks.iter().any(|block| matches!(block, Block::Paper(_)));
    html! {
        <div class={classes!("sheet", layout, has_paper.then_some("with-paper"))}>
            // The title takes the focus, so that a screen reader reads on from there.
            <h2 class={classes!((sheet.layout == Layout::Editor).then_some("unseen"))} tabindex="-1" data-focus="" dir="auto">
                { &sheet.title }
            </h2>
            { blocks(&sheet.blocks, send) }
        </div>
    }
}

/// Each is keyed by its kind, so that a field keeps the focus when a warning appears above it.
pub fn blocks(blocks: &[Block], send: &Send) -> Html {
    let mut counts = HashMap::new();
    let keyed = blocks.iter().map(|one| {
        let kind = mem::discriminant(one);
        let count: &mut usize = counts.entry(kind).or_default();
        *count += 1;
        html! { <key={format!("{kind:?} {count}")}>{ block(one, send) }</> }
    });
    keyed.collect()
}

fn block(block: &Block, send: &Send) -> Html {
    match block {
        Block::Heading(text) => html! { <h3 dir="auto">{ text }</h3> },
        Block::Text(text) => html! { <p>{ text }</p> },
        Block::Note(text) => html! { <p class="soft">{ text }</p> },
        Block::Warning(text) => html! { <p class="warning">{ text }</p> },
        Block::Buttons(buttons) => {
            html! { <div class="row">{ in_order(buttons.iter().map(|one| button(one, send))) }</div> }
        }
        Block::Choices(choices) => {
            html! { <div class="choices">{ for choices.iter().map(|one| choice(one, send)) }</div> }
        }
        Block::Items(items) => html! {
            <ul class="items">
                for (main, others) in items { <li>{ choice(main, send) }{ for others.iter().map(|one| button(one, send)) }</li> }
            </ul>
        },
        Block::Controls(controls) => {
            let are_ticks = controls.iter().all(|one| matches!(one.input, Input::Tick(..)));
            let class = if are_ticks { "ticks" } else { "fields" };
            html! { <div {class}>{ in_order(controls.iter().map(|one| control(one, send))) }</div> }
        }
        Block::Form(controls, submit) => form(controls, submit, send),
        Block::Card(inner) => html! { <div class="card">{ blocks(inner, send) }</div> },
        Block::Fold(label, inner) => html! {
            <details><summary>{ label }</summary><div class="stack">{ blocks(inner, send) }</div></details>
        },
        Block::Beside(main, side) => html! {
            <div class="beside"><div class="stack">{ blocks(main, send) }</div><div class="stack">{ blocks(side, send) }</div></div>
        },
        Block::Table { headings, rows } => table(headings, rows),
        Block::Lines(lines) => {
            html! { <ul class="entries">{ in_order(lines.iter().map(|one| line(one, send))) }</ul> }
        }
        Block::Figures(figures) => html! {
            <dl class="figures">for (name, number) in figures { <div class="card"><dt>{ name }</dt><dd>{ number }</dd></div> }</dl>
        },
        Block::Chart(bars) => chart(bars),
        Block::Columns(columns) => file_columns(columns, send),
        Block::Rows(rows) => html! { <RowTable rows={rows.clone()} send={send.clone()} /> },
        Block::Grid(grid) => html! { <ClassGrid grid={grid.clone()} /> },
        Block::Ranking(teams) => board::teams(teams),
        Block::QrCode(squares) => qr_code(squares),
        Block::Mark(percent) => html! { <p class="mark">{ format!("{percent}%") }</p> },
        Block::Question(asked) => question::draw(asked, send),
        Block::Prompt(text) => html! { <p class="prompt" dir="auto">{ text }</p> },
        Block::Difference(spellings) => question::difference(spellings),
        Block::Paper(inner) => html! { <div class="paper">{ blocks(inner, send) }</div> },
    }
}

fn line(line: &Line, send: &Send) -> Html {
    html! {
        <li>
            if !line.texts.is_empty() { <p>for text in &line.texts { <span dir="auto">{ text }{ " " }</span> }</p> }
            { for line.control.iter().map(|one| control(one, send)) }
            { for line.button.iter().map(|one| button(one, send)) }
        </li>
    }
}

/// It is no `<form>`, which a sandboxed frame may refuse to submit.
fn form(controls: &[Control], submit: &Button, send: &Send) -> Html {
    html! {
        <div class="form stack" onkeydown={on_enter(&submit.action, send)}>
            { for controls.iter().map(|one| control(one, send)) }
            <div class="row">{ button(submit, send) }</div>
        </div>
    }
}

fn table(headings: &[String], rows: &[Vec<String>]) -> Html {
    html! {
        <table class="ruled">
            if !headings.is_empty() { <thead><tr>for heading in headings { <th>{ heading }</th> }</tr></thead> }
            <tbody>
                for row in rows {
                    <tr>
                        for (column, text) in row.iter().enumerate() {
                            if column == 0 { <th scope="row" dir="auto">{ text }</th> } else { <td dir="auto">{ text }</td> }
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// A screen reader reads it as a table.
fn chart(bars: &[Bar]) -> Html {
    html! {
        <table class="chart"><tbody>
            for bar in bars {
                <tr>
                    <th scope="row"><span dir="auto">{ &bar.name }</span></th>
                    <td><span class="bar" style={format!("--percent:{}", bar.percent)} />{ &bar.text }</td>
                </tr>
            }
        </tbody></table>
    }
}

fn file_columns(columns: &[(Control, String, Vec<String>)], send: &Send) -> Html {
    let column = |(role, header, cells): &(Control, String, Vec<String>)| {
        // The last option leaves the column out.
        let is_left_out =
            matches!(&role.input, Input::Select(options, chosen) if chosen + 1 == options.len());
        html! {
            <div class={classes!("column", is_left_out.then_some("left-out"))}>
                { control(role, send) }
                if !header.is_empty() { <b dir="auto">{ header }</b> }
                for cell in cells { <span dir="auto">{ cell }</span> }
            </div>
        }
    };
    html! { <div class="columns">{ for columns.iter().map(column) }</div> }
}

fn qr_code(squares: &[Vec<bool>]) -> Html {
    let mut path = String::new();
    for (y, row) in squares.iter().enumerate() {
        for (x, _) in row.iter().enumerate().filter(|(_, is_dark)| **is_dark) {
            path += &format!("M{x} {y}h1v1h-1z");
        }
    }
    let width = squares.len() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" role="img" aria-label={say!("show-qr-code")} viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {width} {width}")}>
            <path d={path} />
        </svg>
    }
}
