//! One class of the markbook. Its thousands of cells are plain links in one piece of HTML, which a
//! browser parses far more quickly than it makes elements one by one.

use std::collections::HashMap;

use gloo_events::EventListener;
use hangman_core::history::Mark;
use hangman_web_model::view::{Grid, GridColumn, GridRow};
use hangman_web_model::{Route, messages, say};
use quick_xml::escape::escape;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::window;

/// A grid with more columns than this is laid out a row at a time.
const FEW_COLUMNS: usize = 8;
/// How many pupils and homeworks fit on a sheet of paper.
const PRINTED_ROWS: usize = 30;
const PRINTED_COLUMNS: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub grid: Grid,
}

#[component]
pub fn ClassGrid(Props { grid }: &Props) -> Html {
    let printed = use_node_ref();
    let (element, whole) = (printed.clone(), grid.clone());
    // The sheets are made only when they are printed, since they double the size of the view.
    use_effect(move || {
        let listener = EventListener::new(&window(), "beforeprint", move |_| {
            element.cast::<Element>().inspect(|element| element.set_inner_html(&sheets(&whole)));
        });
        move || drop(listener)
    });
    let on_screen = table(&grid.rows, &grid.columns, 0);
    html! {
        <section class={classes!("marks", (grid.columns.len() > FEW_COLUMNS).then_some("many"))}>
            <h3 dir="auto">{ &grid.name }</h3>
            <div class="printed" ref={printed} />
            <div class="scroller">{ Html::from_html_unchecked(on_screen.into()) }</div>
        </section>
    }
}

/// The grid as tables that each fit a sheet. Browsers cannot be relied on to turn the paper, to
/// repeat a header or to keep a row whole.
fn sheets(grid: &Grid) -> String {
    let mut html = String::new();
    for (index, columns) in grid.columns.chunks(PRINTED_COLUMNS).enumerate() {
        for rows in grid.rows.chunks(PRINTED_ROWS) {
            html += &format!("<div>{}</div>", table(rows, columns, index * PRINTED_COLUMNS));
        }
    }
    html
}

/// The marks of some rows in some columns, which begin at the index `first_column`.
///
/// Every text is escaped, and an address has only letters, digits and `=/%`.
fn table(rows: &[GridRow], columns: &[GridColumn], first_column: usize) -> String {
    let mut html = format!("<table><thead><tr><th>{}</th>", escape(say!("class-pupil")));
    let links: Vec<String> = columns.iter().map(|column| link(&column.key, "")).collect();
    for (column, link) in columns.iter().zip(&links) {
        let (title, date) = (escape(&column.title), escape(&column.date));
        let kind = escape(column.kind.as_deref().unwrap_or_default());
        html += &format!(
            r#"<th><a href="{link}" dir="auto">{title}</a><small>{date}</small><small>{kind}</small></th>"#
        );
    }
    html += "</tr></thead><tbody>";
    let mut cells = HashMap::new();
    html.extend(
        rows.iter().map(|one| row(one, &one.marks[first_column..], columns, &links, &mut cells)),
    );
    html + "</tbody></table>"
}

/// `cells` remembers the text of each mark, since thousands of them are alike.
fn row(
    row: &GridRow,
    marks: &[Option<Mark>],
    columns: &[GridColumn],
    column_links: &[String],
    cells: &mut HashMap<(Mark, bool), String>,
) -> String {
    let (own_link, name) = (link("", &row.key), escape(&row.name));
    // The address of a cell is that of its column, and then the end of its row's.
    let pupil = own_link.rsplit('/').next().unwrap_or_default();
    let missing = escape(say!("not-handed-in"));
    let mut html =
        format!(r#"<tr><th scope="row"><a href="{own_link}" dir="auto">{name}</a></th>"#);
    for ((mark, column), link) in marks.iter().zip(columns).zip(column_links) {
        let Some(mark) = *mark else {
            html += &format!(
                r#"<td class="missing" title="{missing}">–<span class="unseen">{missing}</span></td>"#
            );
            continue;
        };
        let tells_kind = column.kind.is_none();
        let text = cells.entry((mark, tells_kind)).or_insert_with(|| cell(mark, tells_kind));
        let class = if mark.is_finished() { "" } else { r#" class="unfinished""# };
        html += &format!(r#"<td{class}><a href="{link}{pupil}">{text}</a></td>"#);
    }
    html + "</tr>"
}

/// The percentage, and on a second line the count and whatever is unusual. They are one text, since
/// an element more in each cell slows a large grid.
fn cell(mark: Mark, tells_kind: bool) -> String {
    let mut labels = messages::current().mark_labels(mark);
    if mark.is_not_begun {
        return format!("<small>{}</small>", escape(labels.join(", ")));
    }
    if !tells_kind {
        labels.remove(0);
    }
    labels.insert(0, say!("class-progress", done = mark.known, total = mark.total));
    format!("{}%\n{}", mark.percent(), escape(labels.join(", ")))
}

fn link(homework: &str, pupil: &str) -> String {
    format!("#{}", Route::Markbook { homework: homework.into(), pupil: pupil.into() })
}
