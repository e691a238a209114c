//! The player's statistics.

use hangman_core::history::{Progress, Round, Stats, Subject, Work, built_in_alphabet};

use crate::data::Selection;
use crate::say;
use crate::store::keys;
use crate::ui::{Bar, Block, Button, Context, Page, difficulty_name, messages};

/// The page allows six tries, so no won round has more than five misses.
const MISS_COUNTS: usize = 6;

pub fn statistics_page(cx: &Context) -> Page {
    // On a shared computer, the lists that were made here may be the teacher's.
    let mut practice = cx.store.values_under::<Work>(keys::PRACTICE);
    practice.retain(|_| !cx.tab().is_pupil);
    // Two lists may have one title, so their rounds go by the list's id here.
    let own: Vec<Round> =
        practice.iter().flat_map(|work| rounds_on(work, &work.homework)).collect();
    let stats = Stats::of(cx.store.history().rounds().iter().chain(&own));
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
    let built_in_lesson = |(subject, &progress)| Some(lesson(built_in_name(subject)?, progress));
    let built_in_mark = |(subject, mark)| Some((built_in_name(subject)?, mark));
    let mut lessons = Vec::from_iter(stats.lessons.iter().filter_map(built_in_lesson));
    let mut marks = Vec::from_iter(stats.spelling_marks().filter_map(built_in_mark));
    for work in &practice {
        let Some(homework) = cx.store.list(&work.homework).map(|list| list.homework()) else {
            continue;
        };
        let Some(course) = homework.course(None) else { continue };
        let standing = course.standing(&rounds_on(work, &homework.title), cx.today());
        lessons.push(lesson(homework.title.clone(), standing.lesson));
        marks.extend(
            (!standing.spelling.is_not_begun).then(|| (homework.title.clone(), standing.spelling)),
        );
    }
    let marks = marks
        .into_iter()
        .map(|(name, mark)| Block::Text(format!("{name}: {}", messages::current().mark(mark))));
    let mut levels = Vec::new();
    for (list, counts) in stats.levels.lists(cx.today()) {
        let Some(name) = language_of(list).or_else(|| Some(cx.store.list(list)?.shown_title()))
        else {
            continue;
        };
        let rows = counts.words.into_iter().enumerate();
        levels.push(Block::Text(say!("stats-due", name = name, count = counts.due)));
        levels.push(chart(
            rows.map(|(level, count)| (say!("level", level = level), count)).collect(),
        ));
    }
    levels.extend((!levels.is_empty()).then(|| Block::Note(say!("stats-about-levels"))));
    let rows = Vec::from_iter(
        stats.levels.misspelt().into_iter().map(|(word, answer)| vec![word.into(), answer.into()]),
    );
    let misspelt = (!rows.is_empty()).then(|| Block::Table { headings: Vec::new(), rows });
    for (heading, content) in [
        (say!("stats-lessons"), lessons),
        (say!("play-spelling"), marks.collect()),
        (say!("stats-misspelt"), Vec::from_iter(misspelt)),
        (say!("stats-levels"), levels),
    ] {
        blocks.extend((!content.is_empty()).then(|| card(heading, content)));
    }
    let missed: Vec<_> =
        stats.missed_most().into_iter().map(|(word, count)| (word.into(), count)).collect();
    if !missed.is_empty() {
        blocks.push(card(say!("stats-missed-most"), vec![chart(missed)]));
    }
    blocks.extend(cx.hidden_lists_note());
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

fn rounds_on(work: &Work, list: &str) -> Vec<Round> {
    let mut rounds = work.rounds.clone();
    rounds.iter_mut().for_each(|round| round.list = list.into());
    rounds
}

/// `None` if it is no built-in list.
fn language_of(list: &str) -> Option<String> {
    Some(messages::current().language(&built_in_alphabet(list)?))
}

/// `English, animals, easy`
fn built_in_name(subject: &Subject) -> Option<String> {
    let part = Selection::of_filters(&subject.filters);
    let mut names = vec![language_of(&subject.list)?];
    names.extend(part.category);
    names.extend(part.difficulty.map(|level| difficulty_name(level).to_lowercase()));
    Some(names.join(", "))
}

fn lesson(name: String, progress: Progress) -> Block {
    let id = if progress.is_finished() { "stats-lesson-finished" } else { "stats-lesson" };
    Block::Text(say!(id, name = name, done = progress.done, total = progress.total))
}
