//! What is said when a sitting ends.

use hangman_core::{Lesson, Outcome, Score, Status};

use super::catalog::{Messages, say};
use crate::game::{Sitting, today};

impl Messages {
    pub fn score(&self, score: Score) -> String {
        say!(self, "score", wins = score.wins, losses = score.losses, streak = score.streak)
    }

    pub fn short_score(&self, score: Score) -> String {
        say!(self, "short-score", wins = score.wins, losses = score.losses, streak = score.streak)
    }

    /// The score, the words missed, and how a lesson or a day stands.
    pub fn summary(&self, sitting: &Sitting) -> Vec<String> {
        let mut lines = vec![self.score(sitting.score())];
        // A finished lesson names them itself, with their clues.
        if !sitting.lesson().is_some_and(Lesson::is_finished) {
            lines.extend(self.missed(sitting));
        }
        lines.extend(self.standing(sitting));
        lines
    }

    fn missed(&self, sitting: &Sitting) -> Option<String> {
        match sitting.missed() {
            ([], _) => None,
            (words, 0) => Some(say!(self, "words-missed", words = words.join(", "))),
            (words, more) => {
                Some(say!(self, "words-missed-and-more", words = words.join(", "), count = more))
            }
        }
    }

    /// How a lesson or a day stands. Nothing for other ways to play.
    pub fn standing(&self, sitting: &Sitting) -> Vec<String> {
        if let Some(line) = share_line(sitting) {
            let streak = sitting.daily_streak(today());
            let streak = streak.map(|streak| {
                say!(self, "daily-streak", current = streak.current, best = streak.best)
            });
            return streak.into_iter().chain([line]).collect();
        }
        match sitting.lesson() {
            None => Vec::new(),
            Some(lesson) if lesson.is_finished() => self.finished_lesson(lesson),
            Some(lesson) => {
                let progress =
                    say!(self, "lesson-progress", done = lesson.done(), total = lesson.total());
                [progress]
                    .into_iter()
                    .chain(sitting.is_recorded().then(|| say!(self, "lesson-goes-on")))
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
            Some(clue) => format!("  {} - {clue}", entry.word),
            None => format!("  {}", entry.word),
        }));
        lines
    }
}

/// A finished daily round without its letters. It reads the same in every language, and its marks
/// differ in shape as well as colour.
pub fn share_line(sitting: &Sitting) -> Option<String> {
    let day = sitting.day().filter(|_| !sitting.is_playing())?;
    let mark = |outcome: &Outcome| match outcome {
        Outcome::Letter { places, .. } if !places.is_empty() => '🟩',
        Outcome::RightWord => '🟩',
        Outcome::Revealed { .. } => '💡',
        _ => '❌',
    };
    let marks: String = sitting.outcomes().iter().map(mark).collect();
    let view = sitting.view();
    let end = if view.status == Status::Won { '🎉' } else { '🏁' };
    Some(format!(
        "Hangman {day} {marks}{end} {}/{}",
        view.incorrect_tries, view.max_incorrect_tries
    ))
}
