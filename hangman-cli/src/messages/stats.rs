//! The statistics, as lines of text.

use hangman_core::history::{Date, Stats};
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

        let lessons = stats.lessons.iter().map(|(subject, progress)| {
            let name = format!("{} {}", subject.list, subject.filters);
            let id = if progress.is_finished() { "stats-lesson-finished" } else { "stats-lesson" };
            say!(self, id, name = name.trim_end(), done = progress.done, total = progress.total)
        });
        let missed = stats
            .missed_most()
            .into_iter()
            .map(|(word, count)| format!("{} ({count})", printable(word)));
        for (title, rows) in [
            (say!(self, "stats-misses"), chart(&stats.wins_by_misses, bar_width)),
            (say!(self, "stats-lessons"), lessons.collect()),
            (say!(self, "stats-missed-most"), missed.collect()),
        ] {
            if !rows.is_empty() {
                lines.extend([String::new(), title]);
                lines.extend(rows.iter().map(|row| format!("  {row}")));
            }
        }
        lines
    }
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
