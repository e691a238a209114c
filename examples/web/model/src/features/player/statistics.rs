//! The player's statistics.

use hangman_core::history::{Progress, Stats, Subject, Work, built_in_alphabet};

use crate::data::Part;
use crate::say;
use crate::store::keys;
use crate::ui::{Bar, Block, Button, Context, Page, difficulty_name, messages};

/// The page allows six tries, so no won round has more than five misses.
const MISS_COUNTS: usize = 6;

pub fn statistics_page(cx: &Context) -> Page {
    let (history, practice) = (cx.store.history(), cx.store.values_under::<Work>(keys::PRACTICE));
    // On a shared computer, the lists that were made here may be the teacher's.
    let own = practice.iter().filter(|_| !cx.tab().is_pupil).flat_map(|work| &work.rounds);
    let stats = Stats::of(history.rounds().iter().chain(own));
    let daily = stats.daily_streak(cx.today());
    let mut blocks = vec![Block::Figures(vec![
        (say!("figure-games"), stats.rounds.games),
        (say!("figure-won"), stats.rounds.percent_won()),
        (say!("figure-streak", best = stats.streak.best), stats.streak.current),
        (say!("figure-daily", best = daily.best), daily.current),
    ])];
    let card = |heading, content: Vec<Block>| {
        Block::Card([vec![Block::Heading(heading)], content].concat())
    };
    if stats.is_empty() {
        blocks.push(Block::Text(say!("stats-empty")));
    }
    if stats.rounds.wins > 0 {
        let rows = stats.wins_by_misses.iter().take(MISS_COUNTS).enumerate();
        let rows = rows.map(|(misses, &count)| (misses.to_string(), count));
        blocks.push(card(say!("stats-misses"), vec![chart(rows.collect())]));
    }
    if !stats.lessons.is_empty() {
        blocks.push(card(say!("stats-lessons"), stats.lessons.iter().map(lesson).collect()));
        let mut levels = vec![Block::Note(say!("stats-about-levels"))];
        for (list, counts) in stats.levels.lists(cx.today()) {
            let rows = counts.words.into_iter().enumerate();
            levels.push(Block::Text(say!("stats-due", name = list_name(list), count = counts.due)));
            levels.push(chart(
                rows.map(|(level, count)| (say!("level", level = level), count)).collect(),
            ));
        }
        blocks.push(card(say!("stats-levels"), levels));
    }
    let missed: Vec<_> =
        stats.missed_most().into_iter().map(|(word, count)| (word.into(), count)).collect();
    if !missed.is_empty() {
        blocks.push(card(say!("stats-missed-most"), vec![chart(missed)]));
    }
    blocks.push(Block::Buttons(vec![Button::go(say!("button-back"), cx.last_round())]));
    Page::sheet(say!("menu-statistics"), blocks)
}

fn chart(rows: Vec<(String, usize)>) -> Block {
    let most = rows.iter().map(|&(_, count)| count).max().unwrap_or(0);
    Block::Chart(
        rows.into_iter()
            .map(|(name, count)| Bar::new(name, count, most, count.to_string()))
            .collect(),
    )
}

fn list_name(list: &str) -> String {
    built_in_alphabet(list).map_or(list.into(), |alphabet| messages::current().language(&alphabet))
}

fn lesson((subject, progress): (&Subject, &Progress)) -> Block {
    let part = Part::of_filters(&subject.filters);
    let mut names = vec![list_name(&subject.list)];
    names.extend(part.category);
    names.extend(part.difficulty.map(|level| difficulty_name(level).to_lowercase()));
    let id = if progress.is_finished() { "stats-lesson-finished" } else { "stats-lesson" };
    Block::Text(say!(id, name = names.join(", "), done = progress.done, total = progress.total))
}
