//! Opening a course's lesson, review or daily word where a player's rounds have left it.

use super::Course;
use super::daily::day_number;
use super::levels::{Levels, NothingDue};
use crate::history::marks::answers::Answers;
use crate::record::{Date, Mode, Progress, Round, Subject};
use crate::session::Recorder;
use crate::{Entry, Hangman, Lesson, SavedSession, Session, SourceError, StartError};

impl Course {
    /// The lesson, exactly where these rounds left it. A finished lesson stays finished.
    pub fn lesson(&self, rounds: &[Round]) -> Session {
        let rounds = &self.prepared(rounds);
        let subject = self.subject(Mode::Lesson);
        let mut lesson = self.words.clone();
        for round in rounds.iter().filter(|round| subject.has(round) && self.has_word(&round.word))
        {
            // A round that follows the end of the lesson shows that the player started it again.
            if lesson.is_finished() {
                lesson.restart();
            }
            count_in(&mut lesson, round);
        }
        self.resume(subject, lesson, rounds)
    }

    /// Opens the [lesson](Self::lesson). A finished one starts again.
    pub fn lesson_again(&self, rounds: &[Round]) -> Session {
        let session = self.lesson(rounds);
        if !session.is_finished() {
            return session;
        }
        self.start(self.subject(Mode::Lesson), self.words.clone(), &self.prepared(rounds))
    }

    /// The review that was begun today, finished or not, or else a new one of the words that are
    /// due.
    ///
    /// # Errors
    ///
    /// If none was begun today and no word is due.
    pub fn review(&self, rounds: &[Round], today: Date) -> Result<Session, NothingDue> {
        let rounds = &self.prepared(rounds);
        match self.review_begun_on(today, rounds) {
            Some(review) => Ok(self.resume(self.subject(Mode::Review), review, rounds)),
            None => self.new_review(rounds, today),
        }
    }

    /// Opens today's [review](Self::review). A finished one is followed by a new one.
    ///
    /// # Errors
    ///
    /// If there is none to continue and no word is due.
    pub fn review_again(&self, rounds: &[Round], today: Date) -> Result<Session, NothingDue> {
        let session = self.review(rounds, today)?;
        if session.is_finished() {
            self.new_review(&self.prepared(rounds), today)
        } else {
            Ok(session)
        }
    }

    /// Today's round, or yesterday's while that is unfinished. `word_of_day` chooses the word for a
    /// day's number, as the lists of `hangman-wordsource` do. Day 0 is 1 January 2026.
    ///
    /// # Errors
    ///
    /// If `word_of_day` fails, or gives a word that cannot be played.
    pub fn daily(
        &self,
        rounds: &[Round],
        today: Date,
        word_of_day: impl Fn(i64) -> Result<Entry, SourceError>,
    ) -> Result<Session, StartError> {
        // Choosing a word takes a while on a long list, so yesterday's is only chosen if needed.
        let was_played = |day: &Date| rounds.iter().any(|round| round.day == Some(*day));
        if let Some(yesterday) = today.yesterday().ok().filter(was_played) {
            let session = self.daily_on(rounds, yesterday, &word_of_day)?;
            if session.is_resumed() && !session.is_finished() {
                return Ok(session);
            }
        }
        self.daily_on(rounds, today, word_of_day)
    }

    /// The round of one particular day. A day has a single round, even if the list changes.
    ///
    /// # Errors
    ///
    /// As [`daily`](Self::daily).
    pub fn daily_on(
        &self,
        rounds: &[Round],
        day: Date,
        word_of_day: impl Fn(i64) -> Result<Entry, SourceError>,
    ) -> Result<Session, StartError> {
        let entry = self.rules.check_entry(word_of_day(day_number(day))?)?;
        let subject = Subject { day: Some(day), ..self.subject(Mode::Daily) };
        let one_word = Lesson::new([entry], self.rules.alphabet().clone());
        let mut daily = self.recording(subject, self.deal(one_word), rounds);
        // The day's round may have been begun on another word, whose clue has been corrected since.
        if let Some(entry) = self.words.entry_for(&daily.game.secret.word) {
            daily.game = daily.game.with_texts_of(entry);
        }
        daily.count_as_recorded();
        Ok(daily)
    }

    /// The latest review that was begun on a day, without the words that have left the list since.
    fn review_begun_on(&self, day: Date, rounds: &[Round]) -> Option<Lesson> {
        let subject = self.subject(Mode::Review);
        let mut review: Option<Lesson> = None;
        for round in rounds.iter().filter(|round| subject.has(round)) {
            if let Some(words) = round.review.as_ref().filter(|_| round.date() == Some(day)) {
                let entries = words.iter().filter_map(|word| self.words.entry_for(word));
                let begun = Lesson::new(entries.cloned(), self.rules.alphabet().clone());
                // A second window may have begun the same review.
                let continues =
                    |open: &Lesson| !open.is_finished() && open.entries() == begun.entries();
                if !review.as_ref().is_some_and(continues) {
                    review = Some(begun);
                }
            }
            if let Some(review) = &mut review {
                count_in(review, round);
            }
        }
        review.filter(|review| review.total() > 0)
    }

    fn new_review(&self, rounds: &[Round], today: Date) -> Result<Session, NothingDue> {
        let subject = self.subject(Mode::Review);
        let (mut due, next) = Levels::of(rounds).due_in(self, today, None);
        if due.is_empty() {
            return Err(NothingDue { next });
        }
        // A round that was left on an earlier day comes first, so that it is not lost.
        let left = subject.last_of(rounds).filter(|round| !round.is_finished());
        let left_entry = left.and_then(|round| self.words.entry_for(&round.word));
        due.sort_by_key(|entry| Some(entry) != left_entry);
        due.truncate(self.review_size);
        let review = Lesson::new(due, self.rules.alphabet().clone());
        Ok(self.start(subject, review, rounds))
    }

    /// Continues a lesson or a review on which the rounds have been replayed.
    fn resume(&self, subject: Subject, mut lesson: Lesson, rounds: &[Round]) -> Session {
        // The last round is put back even if it is over, until the player asks for the next. But a
        // finished lesson that has been given new words opens on the first of those.
        let has_grown_since = |round: &Round| {
            let finished_it =
                round.mode == Mode::Lesson && round.lesson.is_some_and(Progress::is_finished);
            finished_it && round.is_finished() && !self.was_finished(rounds)
        };
        let last = subject.last_of(rounds).filter(|round| !has_grown_since(round));
        let last_game = last.and_then(|round| put_back(round, &mut lesson));
        let is_half_played = last_game.as_ref().is_some_and(|game| !game.is_game_over());
        let session = match last_game.or_else(|| self.last_word_solved(&lesson)) {
            Some(game) => Session::at(lesson, self.rules.clone(), game).following_lesson(),
            None => self.deal(lesson),
        };
        let mut resumed = self.recording(subject, session.showing_clues(), rounds);
        resumed.count_as_recorded();
        if let Some(recorder) = &mut resumed.recorder {
            recorder.is_resumed |= is_half_played;
        }
        resumed
    }

    /// Starts a lesson again, or a new review.
    fn start(&self, subject: Subject, lesson: Lesson, rounds: &[Round]) -> Session {
        let words = lesson.entries().iter().map(|entry| entry.word.clone());
        let review = (subject.mode == Mode::Review).then(|| words.collect());
        let mut started = self.recording(subject, self.deal(lesson).showing_clues(), rounds);
        if let Some(recorder) = &mut started.recorder {
            // The history must learn of the new start, even before the first move.
            (recorder.review, recorder.recorded) = (review, None);
        }
        started
    }

    /// Makes a session record its rounds, and puts back the moves that its word has had.
    fn recording(&self, subject: Subject, mut session: Session, rounds: &[Round]) -> Session {
        let is_repeat = subject.mode == Mode::Lesson && self.was_finished(rounds);
        let mut recorder = Recorder {
            subject: subject.clone(),
            is_repeat,
            keys: self.keys.clone(),
            ..Recorder::default()
        };
        if subject.day.is_none() {
            recorder.removed = Levels::of(rounds).newly_removed(&subject, &self.listed);
        }
        session.recorder = Some(recorder.into());
        session.follow(rounds);
        session
    }

    /// Whether the player has won every word in the lesson, at whatever time.
    fn was_finished(&self, rounds: &[Round]) -> bool {
        Answers::of(rounds).practice_mark(Some(self)).is_finished()
    }

    fn deal(&self, unfinished: Lesson) -> Session {
        Session::of_lesson(unfinished, self.rules.clone()).expect("a course has checked its words")
    }

    /// What a finished lesson shows if the moves of its last round were not kept.
    fn last_word_solved(&self, lesson: &Lesson) -> Option<Hangman> {
        let entry =
            lesson.current().or(lesson.entries().last()).filter(|_| lesson.is_finished())?;
        let mut game = Hangman::with_rules(entry.clone(), self.rules.clone()).ok()?;
        game.try_word(&entry.word).ok()?;
        Some(game)
    }
}

/// Applies a round's result to a lesson that has its word. If the round is unfinished, that word is
/// dealt next.
pub(crate) fn count_in(lesson: &mut Lesson, round: &Round) {
    match (lesson.position_of(&round.word), round.grade()) {
        (Some(position), Some(grade)) => lesson.record_at(position, grade),
        (Some(position), None) => lesson.go_on_at(position),
        (None, _) => {}
    }
}

/// Makes a recorded round the lesson's current one, if it had a move and its word is still there.
fn put_back(round: &Round, lesson: &mut Lesson) -> Option<Hangman> {
    let game = SavedSession::of(round)?.game;
    let position = lesson.position_of(&round.word).filter(|_| !game.moves.is_empty())?;
    lesson.go_on_at(position + 1);
    Some(game.with_texts_of(lesson.current()?))
}
