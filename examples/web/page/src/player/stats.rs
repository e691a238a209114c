//! The player's statistics.

use hangman_core::history::{LevelCounts, Progress, Stats, Subject, built_in_alphabet};
use yew::prelude::*;

use crate::browser;
use crate::messages::{language_of, say};
use crate::store::History;
use crate::widgets::{button, chart, title};

pub fn draw(on_back: Callback<()>) -> Html {
    let stats = Stats::of(History::of_player().rounds());
    let missed = stats.missed_most();
    html! {
        <div class="sheet">
            { title(say!("menu-statistics")) }
            { figures(&stats) }
            if stats.is_empty() { <p>{ say!("stats-empty") }</p> }
            if stats.rounds.wins > 0 { { card(say!("stats-misses"), misses(&stats.wins_by_misses)) } }
            if !stats.lessons.is_empty() {
                { card(say!("stats-lessons"), html! { <ul>{ for stats.lessons.iter().map(lesson) }</ul> }) }
                { card(say!("stats-levels"), stats.levels.lists(browser::today()).map(levels).collect()) }
            }
            if !missed.is_empty() { { card(say!("stats-missed-most"), counts(missed)) } }
            <p>{ button(say!("button-back"), on_back) }</p>
        </div>
    }
}

fn card(heading: String, content: Html) -> Html {
    html! { <div class="card"><h3>{ heading }</h3>{ content }</div> }
}

fn figures(stats: &Stats) -> Html {
    let daily = stats.daily_streak(browser::today());
    let figures = [
        (say!("figure-games"), stats.rounds.games),
        (say!("figure-won"), stats.rounds.percent_won()),
        (say!("figure-streak", best = stats.streak.best), stats.streak.current),
        (say!("figure-daily", best = daily.best), daily.current),
    ];
    html! {
        <dl class="figures">
            for (name, number) in figures { <div class="card"><dt>{ name }</dt><dd>{ number }</dd></div> }
        </dl>
    }
}

fn counts(rows: impl IntoIterator<Item = (impl ToString, usize)>) -> Html {
    let row = |(name, count): (_, usize)| (ToString::to_string(&name), count, count.to_string());
    let rows = Vec::from_iter(rows.into_iter().map(row));
    let most = rows.iter().map(|&(_, count, _)| count).max();
    chart(rows, most.unwrap_or(0))
}

/// The page allows six tries, so no won round has more than five misses.
fn misses(wins_by_misses: &[usize]) -> Html {
    counts(wins_by_misses.iter().copied().enumerate().take(6))
}

fn list_name(list: &str) -> String {
    built_in_alphabet(list).map_or(list.into(), |alphabet| language_of(&alphabet))
}

fn lesson((subject, progress): (&Subject, &Progress)) -> Html {
    let mut parts = vec![list_name(&subject.list)];
    parts.extend(subject.each_filter().map(|(option, value)| match option {
        "difficulty" => say!(&format!("difficulty-{value}")).to_lowercase(),
        _ => value.into(),
    }));
    let id = if progress.is_finished() { "stats-lesson-finished" } else { "stats-lesson" };
    html! { <li>{ say!(id, name = parts.join(", "), done = progress.done, total = progress.total) }</li> }
}

fn levels((list, levels): (&str, LevelCounts)) -> Html {
    let rows = levels
        .words
        .into_iter()
        .enumerate()
        .map(|(level, count)| (say!("level", level = level), count));
    html! { <><p>{ say!("stats-due", name = list_name(list), count = levels.due) }</p>{ counts(rows) }</> }
}
