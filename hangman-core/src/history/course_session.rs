//! One player's lesson, review or daily round, and the records that it makes.

use std::mem;

use super::{Course, Date, Levels, Mode, Progress, Round, Subject, Time};
use crate::{
    Entry, Hangman, Lesson, MoveError, Outcome, SavedSession, Score, Session, StartError, View,
};

/// A lesson, a review or a daily round that a [`Course`] has opened.
///
/// Make moves, and store what [`take_records`](Self::take_records) returns. The session can then
/// be dropped at any time: given those records, the course opens the same round again.
#[derive(Debug, Clone)]
pub struct CourseSession {
    subject: Subject,
    /// For a daily round, the lesson has just the one word.
    session: Session<Lesson>,
    /// The records of rounds that have ended, until they are taken.
    ended: Vec<Round>,
    /// The current round, if the history already leads to it. It then needs no record.
    recorded: Option<Hangman>,
    /// Every record carries this until a round has ended, since unfinished ones need not be kept.
    news: News,
    /// Whether the player has already won every word, and this lesson is a repeat.
    is_repeat: bool,
    is_resumed: bool,
    /// Whether a restored save has replaced the course's word with another.
    is_on_other_word: bool,
}

/// What the history does not know yet.
#[derive(Clone, Default)]
struct News {
    review: Option<Vec<String>>,
    removed: Option<Vec<String>>,
}

impl CourseSession {
    /// Continues a lesson or a review on which the rounds have been replayed.
    pub(super) fn resume(
        course: &Course,
        subject: Subject,
        mut lesson: Lesson,
        rounds: &[Round],
    ) -> Self {
        // The last round is put back even if it is over, until the player asks for the next. But a
        // finished lesson that has been given new words opens on the first of those.
        let has_grown_since = |round: &Round| {
            let finished_it =
                round.mode == Mode::Lesson && round.lesson.is_some_and(Progress::is_finished);
            finished_it && round.is_finished() && !course.first_pass(rounds).is_finished()
        };
        let last = subject.last_of(rounds).filter(|round| !has_grown_since(round));
        let last_game = last.and_then(|round| put_back(round, &mut lesson));
        let is_half_played = last_game.as_ref().is_some_and(|game| !game.is_game_over());
        let session = match last_game.or_else(|| last_word_solved(&lesson, course)) {
            Some(game) => Session::at(lesson, course.rules.clone(), game),
            None => deal(lesson, course),
        };
        let mut resumed = Self::new(course, subject, session.showing_clues(), rounds);
        resumed.is_resumed |= is_half_played;
        resumed.recorded = Some(resumed.game().clone());
        resumed
    }

    /// Starts a lesson again, or a new review.
    pub(super) fn start(
        course: &Course,
        subject: Subject,
        lesson: Lesson,
        rounds: &[Round],
    ) -> Self {
        let words = lesson.entries().iter().map(|entry| entry.word.clone());
        let review = (subject.mode == Mode::Review).then(|| words.collect());
        let mut started = Self::new(course, subject, deal(lesson, course).showing_clues(), rounds);
        started.news.review = review;
        started
    }

    /// Starts or continues a day's round. `entry` is its word, unless it was begun on another.
    pub(super) fn of_day(
        course: &Course,
        subject: Subject,
        entry: Entry,
        rounds: &[Round],
    ) -> Self {
        let one_word = Lesson::new([entry], course.rules.alphabet().clone());
        let mut daily = Self::new(course, subject, deal(one_word, course), rounds);
        if let Some(entry) = course.words.entry_for(&daily.game().secret.word) {
            daily.session.game = daily.game().with_texts_of(entry);
        }
        daily.recorded = Some(daily.game().clone());
        daily
    }

    fn new(
        course: &Course,
        subject: Subject,
        mut session: Session<Lesson>,
        rounds: &[Round],
    ) -> Self {
        let mut news = News::default();
        if subject.day.is_none() {
            news.removed = Levels::of(rounds).newly_removed(&subject, &course.lower_case_words);
        }
        Self {
            is_resumed: subject.take_up(&mut session, rounds),
            is_repeat: subject.mode == Mode::Lesson && course.first_pass(rounds).is_finished(),
            subject,
            session,
            ended: Vec::new(),
            recorded: None,
            news,
            is_on_other_word: false,
        }
    }

    /// Shows a daily round's clue from the start, as a lesson and a review always do.
    #[must_use]
    pub fn showing_clues(self) -> Self {
        let session = self.session.showing_clues();
        let recorded = self.recorded.map(|_| session.game().clone());
        Self { session, recorded, ..self }
    }

    /// Plays a letter or the whole word.
    ///
    /// # Errors
    ///
    /// As [`Hangman::guess`].
    pub fn guess(&mut self, text: &str) -> Result<Outcome, MoveError> {
        self.play(|session| session.guess(text))
    }

    /// Shows the clue, or else reveals a letter.
    ///
    /// # Errors
    ///
    /// As [`Hangman::hint`].
    pub fn hint(&mut self) -> Result<Outcome, MoveError> {
        self.play(Session::hint)
    }

    /// Loses the round, unless it is over.
    pub fn give_up(&mut self) {
        self.play(Session::give_up);
    }

    /// Gives up an unfinished round, and deals the next. Returns `false` if there is no next.
    pub fn next_round(&mut self) -> bool {
        self.give_up();
        if self.is_finished() || self.session.next_round().is_err() {
            return false;
        }
        self.is_on_other_word = false;
        true
    }

    /// The records to add to the player's rounds: one for each round that has ended since the last
    /// call, and one for the current round if that has changed.
    #[must_use = "the records are handed over only once"]
    pub fn take_records(&mut self, now: Time) -> Vec<Round> {
        let mut records = mem::take(&mut self.ended);
        if self.recorded.as_ref() != Some(self.game()) {
            records.push(self.record());
        }
        for record in &mut records {
            record.time = now.to_string();
        }
        records
    }

    /// Catches up with a second window that plays the same round, and tells whether it was ahead.
    pub fn follow(&mut self, rounds: &[Round]) -> bool {
        let was_ahead = self.subject.take_up(&mut self.session, rounds);
        if was_ahead {
            self.recorded = Some(self.game().clone());
            self.is_on_other_word = false;
        }
        was_ahead
    }

    /// As [`Session::save`].
    pub fn save(&self) -> SavedSession {
        self.for_own_source(self.session.save())
    }

    /// As [`Session::restore`]. A round on a word that is not the course's is recorded as
    /// [given](Mode::Given), and earns no progress.
    ///
    /// # Errors
    ///
    /// As [`Session::restore`].
    pub fn restore(&mut self, save: SavedSession) -> Result<(), StartError> {
        self.session.restore(self.for_own_source(save))?;
        let dealt = self.session.source().current();
        self.is_on_other_word = dealt.is_some_and(|entry| entry.word != self.game().secret.word);
        // A round that was already over when it was saved has had its record.
        if self.game().is_game_over() {
            self.recorded = Some(self.game().clone());
        }
        Ok(())
    }

    /// The current round as the player may see it.
    pub fn view(&self) -> View {
        self.session.view()
    }

    /// The current round. A finished lesson or review stays at its last word.
    pub fn game(&self) -> &Hangman {
        self.session.game()
    }

    /// How the rounds have gone since the session was opened.
    pub fn score(&self) -> Score {
        self.session.score()
    }

    /// The lesson or the review, with its progress and the words to practise. `None` for a day.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.day().is_none().then(|| self.session.source())
    }

    /// The day whose word this is.
    pub fn day(&self) -> Option<Date> {
        self.subject.day
    }

    /// Whether every word is won, or the day's round is over.
    pub fn is_finished(&self) -> bool {
        self.lesson().map_or(self.game().is_game_over(), Lesson::is_finished)
    }

    /// Whether it opened on moves from earlier: an unfinished round, or a day's round that is over.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// A finished daily round without its letters, such as `Hangman 2026-12-25 🟩❌🟩🎉 1/6`.
    pub fn share_line(&self) -> Option<String> {
        self.subject.share_line(self.game()).filter(|_| !self.is_on_other_word)
    }

    /// Makes a move, and records the round if that ends it.
    fn play<T>(&mut self, make_move: impl FnOnce(&mut Session<Lesson>) -> T) -> T {
        let result = make_move(&mut self.session);
        if self.session.take_finished().is_some() {
            let record = self.record();
            self.ended.push(record);
            self.news = News::default();
        }
        result
    }

    /// Makes the record of the current round. It gets its time when it is taken.
    fn record(&mut self) -> Round {
        self.recorded = Some(self.game().clone());
        if self.is_on_other_word {
            return Subject::new(Mode::Given, "").record(&self.session, "");
        }
        let mut record = self.subject.record(&self.session, "").with_save(&self.save());
        record.lesson = self.lesson().map(|lesson| Progress {
            done: if self.is_repeat { lesson.total() } else { lesson.done() },
            total: lesson.total(),
        });
        record.review = self.news.review.clone();
        record.removed = self.news.removed.clone();
        record
    }

    /// A day has no order of words, so its saves have no bookmark.
    fn for_own_source(&self, save: SavedSession) -> SavedSession {
        if self.day().is_some() { save.without_bookmark() } else { save }
    }
}

/// Shows no word, since they are secrets.
impl std::fmt::Debug for News {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("News").finish_non_exhaustive()
    }
}

fn deal(unfinished: Lesson, course: &Course) -> Session<Lesson> {
    Session::with_rules(unfinished, course.rules.clone()).expect("a course has checked its words")
}

/// Makes a recorded round the lesson's current one, if it had a move and its word is still there.
fn put_back(round: &Round, lesson: &mut Lesson) -> Option<Hangman> {
    let game = round.saved_session()?.game;
    let position = lesson.position_of(&round.word).filter(|_| !game.moves.is_empty())?;
    lesson.go_on_at(position + 1);
    Some(game.with_texts_of(lesson.current()?))
}

/// What a finished lesson shows if the moves of its last round were not kept.
fn last_word_solved(lesson: &Lesson, course: &Course) -> Option<Hangman> {
    let entry = lesson.current().or(lesson.entries().last()).filter(|_| lesson.is_finished())?;
    let mut game = Hangman::with_rules(entry.clone(), course.rules.clone()).ok()?;
    game.try_word(&entry.word).ok()?;
    Some(game)
}
