//! What is said when a game ends.

use hangman_core::history::NothingDue;
use hangman_core::{Entry, Lesson, Score};

use super::catalog::{Messages, say};
use crate::game::{DueReview, Play, Sitting};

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
        if !sitting.session().lesson().is_some_and(Lesson::is_finished) {
            lines.extend(self.missed(sitting));
        }
        lines.extend(sitting.is_kept_for_later().then(|| say!(self, "round-kept")));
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
        if let Some(line) = sitting.session().share_line() {
            let streak = sitting.daily_streak();
            let streak = streak.map(|streak| {
                say!(self, "daily-streak", current = streak.current, best = streak.best)
            });
            return streak.into_iter().chain([line]).collect();
        }
        match sitting.session().lesson() {
            None => Vec::new(),
            Some(lesson) if lesson.is_finished() => self.finished_lesson(lesson, sitting),
            Some(lesson) => {
                let is_review = sitting.play == Play::Review;
                let id = if is_review { "review-progress" } else { "lesson-progress" };
                let mut lines = vec![say!(self, id, done = lesson.done(), total = lesson.total())];
                if sitting.is_recorded() && !is_review {
                    lines.push(say!(self, "lesson-goes-on"));
                }
                lines
            }
        }
    }

    fn finished_lesson(&self, lesson: &Lesson, sitting: &Sitting) -> Vec<String> {
        let is_review = sitting.play == Play::Review;
        let id = if is_review { "review-finished" } else { "lesson-finished" };
        let standing = sitting.standing();
        let (known, total) = (lesson.known_at_once(), lesson.total());
        let mut lines = vec![say!(self, id, count = known, total = total)];
        if let Some(first) = standing.filter(|first| !is_review && first.known != known) {
            lines.push(say!(self, "first-run-counts", count = first.known, total = total));
        }
        let with_clue = |entry: &Entry| match &entry.clue {
            Some(clue) => format!("  {} - {clue}", entry.written()),
            None => format!("  {}", entry.written()),
        };
        lines.extend(lesson.to_practise().next().map(|_| say!(self, "to-practise")));
        lines.extend(lesson.to_practise().map(with_clue));
        lines.extend(lesson.shaky().next().map(|_| say!(self, "shaky-words")));
        lines.extend(lesson.shaky().map(with_clue));
        if is_review
            && let Some(count @ 1..) = standing.map(|standing| standing.due - standing.to_write)
        {
            lines.push(say!(self, "more-due", count = count));
        }
        lines
    }

    pub fn due_elsewhere(&self, review: &DueReview) -> String {
        let mut subject = review.subject.clone();
        subject.list =
            subject.list.replacen(&review.files.join(" + "), &self.listed(&review.files), 1);
        let name = self.subject_name(&subject);
        say!(self, "due-elsewhere", name = name, count = review.count, command = &review.command)
    }

    pub fn nothing_due(&self, nothing: NothingDue) -> String {
        match nothing.next {
            Some(date) => {
                say!(self, "review-none-due", date = self.long_date(date))
            }
            None => say!(self, "review-no-lesson"),
        }
    }
}
