//! One class of the markbook. Its thousands of cells are plain links in one piece of HTML, which a
//! browser parses far more quickly than it makes elements one by one.

use hangman_core::history::Mark;
use hangman_web_model::view::{Grid, GridColumn, GridRow};
use hangman_web_model::{Route, say};
use quick_xml::escape::escape;
use yew::prelude::*;

/// A grid with more columns than this is printed sideways, in small type.
const FEW_COLUMNS: usize = 8;

pub fn draw(grid: &Grid) -> Html {
    html! {
        <section class={classes!("marks", (grid.columns.len() > FEW_COLUMNS).then_some("many"))}>
            <h3 dir="auto">{ &grid.name }</h3>
            <div class="scroller">{ Html::from_html_unchecked(table(grid).into()) }</div>
        </section>
    }
}

/// Every text is escaped, and an address has only letters, digits and `=/%`.
fn table(grid: &Grid) -> String {
    let mut html = format!("<table><thead><tr><th>{}</th>", escape(say!("class-pupil")));
    let links: Vec<String> = grid.columns.iter().map(|column| link(&column.key, "")).collect();
    let practice = practice_label();
    for (column, link) in grid.columns.iter().zip(&links) {
        let (title, date) = (escape(&column.title), escape(&column.date));
        let kind = if column.is_practice { &*practice } else { "" };
        html += &format!(
            r#"<th><a href="{link}" dir="auto">{title}</a><small>{date}</small>{kind}</th>"#
        );
    }
    html += "</tr></thead><tbody>";
    html.extend(grid.rows.iter().map(|one| row(one, &grid.columns, &links)));
    html + "</tbody></table>"
}

fn row(row: &GridRow, columns: &[GridColumn], column_links: &[String]) -> String {
    let (own_link, name) = (link("", &row.key), escape(&row.name));
    // The address of a cell is that of its column, and then the end of its row's.
    let pupil = own_link.rsplit('/').next().unwrap_or_default();
    let (missing, unfinished) = (escape(say!("not-handed-in")), escape(say!("not-finished")));
    let mut html =
        format!(r#"<tr><th scope="row"><a href="{own_link}" dir="auto">{name}</a></th>"#);
    for ((mark, column), link) in row.marks.iter().zip(columns).zip(column_links) {
        let start = |mark: &Mark| {
            // A correction can add the test to a homework, which then has marks of both kinds.
            let kind = if mark.is_spelling || column.is_practice {
                String::new()
            } else {
                practice_label()
            };
            format!(r#"<a href="{link}{pupil}">{}%{kind}"#, mark.percent())
        };
        html += &match mark {
            Some(mark) if mark.is_finished() => format!("<td>{}</a></td>", start(mark)),
            Some(mark) => {
                format!(
                    r#"<td class="unfinished">{}<small>{unfinished}</small></a></td>"#,
                    start(mark)
                )
            }
            None => {
                format!(
                    r#"<td class="missing" title="{missing}">–<span class="unseen">{missing}</span></td>"#
                )
            }
        };
    }
    html + "</tr>"
}

fn practice_label() -> String {
    format!("<small>{}</small>", escape(say!("practice")))
}

fn link(homework: &str, pupil: &str) -> String {
    format!("#{}", Route::Markbook { homework: homework.into(), pupil: pupil.into() })
}
