//! The statistics, as lines of text.

use hangman_core::history::{Date, LevelCounts, Stats, Subject, built_in_alphabet, each_filter};
use hangman_core::printable;

use super::catalog::{Messages, say};

impl Messages {
    /// The longest bar of the chart has `bar_width` characters.
    pub fn stats(&self, stats: &Stats, today: Date, bar_width: usize) -> Vec<String> {
        if stats.is_empty() {
            return vec![say!(self, "stats-none")];
        }
        let daily = stats.daily_streak(today);
        let mut lines = vec![
            say!(self, "stats-games", count = stats.rounds.games),
            say!(
                self,
                "stats-wins",
                count = stats.rounds.wins,
                percent = stats.rounds.percent_won()
            ),
            say!(self, "stats-streak", current = stats.streak.current, best = stats.streak.best),
            say!(self, "daily-streak", current = daily.current, best = daily.best),
        ];
        if stats.evil.games > 0 {
            lines.push(say!(self, "stats-evil", wins = stats.evil.wins, games = stats.evil.games));
        }
        if stats.given.games > 0 {
            lines.push(say!(
                self,
                "stats-given",
                wins = stats.given.wins,
                games = stats.given.games
            ));
        }

        let lessons = stats.lessons.iter().map(|(subject, progress)| {
            let name = self.subject_name(subject);
            let id = if progress.is_finished() { "stats-lesson-finished" } else { "stats-lesson" };
            say!(self, id, name = name, done = progress.done, total = progress.total)
        });
        let mark = |(subject, mark)| format!("{}: {}", self.subject_name(subject), self.mark(mark));
        let lists = stats.levels.lists(today);
        let mut levels: Vec<String> =
            lists.flat_map(|(list, counts)| self.levels(list, counts)).collect();
        if !levels.is_empty() {
            levels.push(say!(self, "stats-about-levels"));
        }
        lines.extend(sections([
            (say!(self, "stats-misses"), chart(&stats.wins_by_misses, bar_width)),
            (say!(self, "stats-lessons"), lessons.collect()),
            (say!(self, "play-spelling"), stats.spelling_marks().map(mark).collect()),
            (say!(self, "stats-levels"), levels),
        ]));
        lines
    }

    /// The part of the statistics that names words, and so must not show during a test.
    pub fn hard_words(&self, stats: &Stats) -> Vec<String> {
        let missed = |(word, count)| format!("{} ({count})", printable(word));
        let misspelt = |(word, answer)| format!("{} ({})", printable(word), printable(answer));
        sections([
            (
                say!(self, "stats-missed-most"),
                stats.missed_most().into_iter().map(missed).collect(),
            ),
            (
                say!(self, "stats-misspelt"),
                stats.levels.misspelt().into_iter().map(misspelt).collect(),
            ),
        ])
    }

    fn levels(&self, list: &str, counts: LevelCounts) -> [String; 2] {
        let on_level = |(level, count): (usize, usize)| {
            say!(self, "stats-level", level = level, count = count)
        };
        let words: Vec<String> = counts.words.into_iter().enumerate().map(on_level).collect();
        [
            say!(self, "stats-due", name = self.list_name(list), count = counts.due),
            format!("  {}", words.join(", ")),
        ]
    }

    fn list_name(&self, list: &str) -> String {
        match built_in_alphabet(list) {
            Some(alphabet) => say!(self, "built-in-list", language = self.language(&alphabet)),
            None => list.into(),
        }
    }

    /// A list and its filters in words: `week3.csv, animals, easy`.
    pub fn subject_name(&self, subject: &Subject) -> String {
        let in_words = |(option, value): (&str, &str)| match option {
            "column" => say!(self, "filter-column", column = value.trim_matches('"')),
            "plain" => say!(self, "filter-plain"),
            "min-length" => say!(self, "filter-min-length", length = value),
            "max-length" => say!(self, "filter-max-length", length = value),
            "difficulty" => say!(self, &format!("difficulty-{value}")).to_lowercase(),
            "reverse" => say!(self, "filter-reverse"),
            _ => value.into(),
        };
        let mut parts = vec![self.list_name(&subject.list)];
        parts.extend(each_filter(&subject.filters).map(in_words));
        parts.join(", ")
    }
}

/// Each title that has rows, after an empty line, with its rows indented.
fn sections<const N: usize>(all: [(String, Vec<String>); N]) -> Vec<String> {
    let mut lines = Vec::new();
    for (title, rows) in all.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        lines.extend([String::new(), title]);
        lines.extend(rows.iter().map(|row| format!("  {row}")));
    }
    lines
}

/// A bar for each count. The last stands for "or more", and shows only if it has any.
fn chart(counts: &[usize], width: usize) -> Vec<String> {
    let most = counts.iter().copied().max().unwrap_or(0);
    let row = |(misses, &count): (usize, &usize)| {
        let is_last = misses + 1 == counts.len();
        let bar = "█".repeat((count * width).div_ceil(most));
        let or_more = if is_last { '+' } else { ' ' };
        let gap = if count > 0 { " " } else { "" };
        (count > 0 || !is_last).then(|| format!("{misses}{or_more} {bar}{gap}{count}"))
    };
    if most == 0 { Vec::new() } else { counts.iter().enumerate().filter_map(row).collect() }
}
