//! What is said when a game ends.

use hangman_core::{Lesson, Score};

use super::catalog::{Messages, say};
use crate::game::Game;

impl Messages {
    pub fn score(&self, score: Score) -> String {
        say!(self, "score", wins = score.wins, losses = score.losses, streak = score.streak)
    }

    pub fn short_score(&self, score: Score) -> String {
        say!(self, "short-score", wins = score.wins, losses = score.losses, streak = score.streak)
    }

    /// The score, the words missed, and how a lesson or a day stands.
    pub fn summary(&self, game: &Game) -> Vec<String> {
        let mut lines = vec![self.score(game.score())];
        // A finished lesson names them itself, with their clues.
        if !game.lesson().is_some_and(Lesson::is_finished) {
            lines.extend(self.missed(game));
        }
        lines.extend(self.standing(game));
        lines
    }

    fn missed(&self, game: &Game) -> Option<String> {
        match game.missed() {
            ([], _) => None,
            (words, 0) => Some(say!(self, "words-missed", words = words.join(", "))),
            (words, more) => {
                Some(say!(self, "words-missed-and-more", words = words.join(", "), count = more))
            }
        }
    }

    /// How a lesson or a day stands. Nothing for other ways to play.
    pub fn standing(&self, game: &Game) -> Vec<String> {
        if let Some(line) = game.share_line() {
            let streak = game.daily_streak();
            let streak = streak.map(|streak| {
                say!(self, "daily-streak", current = streak.current, best = streak.best)
            });
            return streak.into_iter().chain([line]).collect();
        }
        match game.lesson() {
            None => Vec::new(),
            Some(lesson) if lesson.is_finished() => self.finished_lesson(lesson),
            Some(lesson) => {
                let progress =
                    say!(self, "lesson-progress", done = lesson.done(), total = lesson.total());
                [progress]
                    .into_iter()
                    .chain(game.is_recorded().then(|| say!(self, "lesson-goes-on")))
                    .collect()
            }
        }
    }

    fn finished_lesson(&self, lesson: &Lesson) -> Vec<String> {
        let mut lines = vec![say!(
            self,
            "lesson-finished",
            count = lesson.won_at_once(),
            total = lesson.total()
        )];
        lines.extend(lesson.to_practise().next().map(|_| say!(self, "to-practise")));
        lines.extend(lesson.to_practise().map(|entry| match &entry.clue {
            Some(clue) => format!("  {} - {clue}", entry.written()),
            None => format!("  {}", entry.written()),
        }));
        lines
    }
}
