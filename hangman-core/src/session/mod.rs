//! Round after round on one source of words.

#[cfg(feature = "history")]
mod recorder;
#[cfg(feature = "history")]
mod resume;
#[cfg(feature = "serde")]
mod save;
mod score;
#[cfg(feature = "history")]
mod share;

use std::fmt;

#[cfg(feature = "history")]
pub(crate) use self::recorder::Recorder;
#[cfg(feature = "serde")]
pub use self::save::SavedSession;
pub use self::score::Score;
use crate::{Hangman, Lesson, MoveError, Outcome, Rules, StartError, View, WordSource};

/// Deals rounds from a [`WordSource`], and keeps their score. One that a `history::Course` has
/// opened also makes records of its rounds.
///
/// ```
/// # use hangman_core::{Entry, SourceError, WordSource};
/// # struct Otters;
/// # impl WordSource for Otters {
/// #     fn choose_secret_word(&mut self) -> Result<Entry, SourceError> { Ok("otter".into()) }
/// # }
/// let mut session = hangman_core::Session::new(Otters)?;
/// session.guess("otter")?;
/// assert_eq!(session.take_finished().unwrap().secret_word(), Some("otter"));
/// session.next_round()?;
/// assert_eq!((session.score().round, session.score().wins), (2, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Session<S = Lesson> {
    source: S,
    /// Finds the lesson in the source, if the session was started on one.
    lesson_in: fn(&S) -> Option<&Lesson>,
    /// The current round.
    pub(crate) game: Hangman,
    /// The rules of the next round. A round that was resumed may have older ones.
    rules: Rules,
    score: Score,
    /// Whether the rules have an alphabet of their own. If not, each round takes the source's.
    own_alphabet: bool,
    pub(crate) shows_clues: bool,
    /// The round that ended last, until it is taken.
    finished: Option<Hangman>,
    #[cfg(feature = "history")]
    pub(crate) recorder: Option<Box<Recorder>>,
}

impl Session {
    /// Deals the first round of a lesson. Unlike a session on any other source, this one tells its
    /// [progress](Self::lesson) and [comes to an end](Self::is_finished).
    ///
    /// # Errors
    ///
    /// If the lesson is finished, or its word cannot be played by these rules.
    pub fn of_lesson(lesson: Lesson, rules: Rules) -> Result<Self, StartError> {
        Ok(Self::with_rules(lesson, rules)?.following_lesson())
    }

    pub(crate) fn following_lesson(self) -> Self {
        Self { lesson_in: |lesson| Some(lesson), ..self }
    }
}

impl<S: WordSource> Session<S> {
    /// Deals the first round, in the source's alphabet, with 6 incorrect tries.
    ///
    /// # Errors
    ///
    /// If the source fails, or gives a word that cannot be played.
    pub fn new(source: S) -> Result<Self, StartError> {
        let rules = Rules::new(source.alphabet());
        Self::with_rules(source, rules)
    }

    /// Deals the first round, by your own rules.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new).
    pub fn with_rules(mut source: S, rules: Rules) -> Result<Self, StartError> {
        let own_alphabet = rules.has_alphabet && *rules.alphabet() != source.alphabet();
        let game = deal(&mut source, rules.clone(), own_alphabet)?;
        Ok(Self { own_alphabet, ..Self::at(source, rules, game) })
    }

    /// A session whose first round is a game that the source has already dealt.
    pub(crate) fn at(source: S, rules: Rules, game: Hangman) -> Self {
        let mut score = Score::default();
        if game.is_game_over() {
            score.count(game.has_won());
        }
        Self {
            source,
            lesson_in: |_| None,
            game,
            rules,
            score,
            own_alphabet: false,
            shows_clues: false,
            finished: None,
            #[cfg(feature = "history")]
            recorder: None,
        }
    }

    /// Shows the clue from the start of every round, the current one too.
    #[must_use]
    pub fn showing_clues(mut self) -> Self {
        self.shows_clues = true;
        self.game.show_clue();
        // A clue that is always shown is nothing to record.
        #[cfg(feature = "history")]
        if let Some(recorded) = self.recorder.as_mut().and_then(|one| one.recorded.as_mut()) {
            recorded.show_clue();
        }
        self
    }

    /// Plays a letter or the whole word.
    ///
    /// # Errors
    ///
    /// As [`Hangman::guess`].
    pub fn guess(&mut self, text: &str) -> Result<Outcome, MoveError> {
        self.offer_change(Some(text));
        self.play(|game| game.guess(text))
    }

    /// Shows the clue, or else reveals a letter.
    ///
    /// # Errors
    ///
    /// As [`Hangman::hint`].
    pub fn hint(&mut self) -> Result<Outcome, MoveError> {
        self.offer_change(None);
        self.play(Hangman::hint)
    }

    /// Loses the round, unless it is over.
    pub fn give_up(&mut self) {
        self.play(Hangman::give_up);
    }

    /// Gives up an unfinished round, and deals the next.
    ///
    /// # Errors
    ///
    /// If the session [is finished](Self::is_finished), or as [`new`](Self::new). It then stays at
    /// the finished round.
    pub fn next_round(&mut self) -> Result<(), StartError> {
        self.give_up();
        if self.is_finished() {
            return Err(StartError::Finished);
        }
        self.game = deal(&mut self.source, self.rules.clone(), self.own_alphabet)?;
        if self.shows_clues {
            self.game.show_clue();
        }
        self.score.round += 1;
        #[cfg(feature = "history")]
        if let Some(recorder) = &mut self.recorder {
            recorder.is_on_other_word = false;
        }
        Ok(())
    }

    /// The round that ended last, once. Ask after each move, to announce or store every round.
    pub fn take_finished(&mut self) -> Option<Hangman> {
        self.finished.take()
    }

    /// The current round as the player may see it.
    pub fn view(&self) -> View {
        self.game.view()
    }

    /// The current round.
    pub fn game(&self) -> &Hangman {
        &self.game
    }

    /// The number of the current round, and how the finished ones went.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The lesson or the review that is being played, with its progress and the words to practise.
    /// `None` unless a course or [`of_lesson`](Session::of_lesson) has started the session.
    pub fn lesson(&self) -> Option<&Lesson> {
        (self.lesson_in)(&self.source).filter(|_| !self.is_daily())
    }

    /// Whether there is no next round: every word of the lesson is won, or the day's round is over.
    pub fn is_finished(&self) -> bool {
        self.lesson().is_some_and(Lesson::is_finished)
            || self.is_daily() && self.game.is_game_over()
    }

    /// Where the words come from.
    pub fn source(&self) -> &S {
        &self.source
    }

    /// The source, to change where the next words come from.
    pub fn source_mut(&mut self) -> &mut S {
        &mut self.source
    }

    /// Wraps the source in another, so that one variable can hold the sessions of a course and of a
    /// list. `lesson_in` finds the lesson inside the new source.
    pub fn map_source<T: WordSource>(
        self,
        wrap: impl FnOnce(S) -> T,
        lesson_in: fn(&T) -> Option<&Lesson>,
    ) -> Session<T> {
        Session {
            source: wrap(self.source),
            lesson_in,
            game: self.game,
            rules: self.rules,
            score: self.score,
            own_alphabet: self.own_alphabet,
            shows_clues: self.shows_clues,
            finished: self.finished,
            #[cfg(feature = "history")]
            recorder: self.recorder,
        }
    }

    /// A day's source is a lesson of just the one word.
    fn is_daily(&self) -> bool {
        #[cfg(feature = "history")]
        return self.day().is_some();
        #[cfg(not(feature = "history"))]
        false
    }

    fn offer_change(&mut self, guess: Option<&str>) {
        if let Some(entry) = self.source.change_word(&self.game, guess)
            && let Some(changed) = self.game.with_secret(entry)
        {
            self.game = changed;
        }
    }

    /// Makes a move, and scores the round if that ends it.
    fn play<T>(&mut self, action: impl FnOnce(&mut Hangman) -> T) -> T {
        let was_over = self.game.is_game_over();
        let result = action(&mut self.game);
        if self.game.is_game_over() && !was_over {
            self.score.count(self.game.has_won());
            self.source.round_ended(&self.game);
            self.finished = Some(self.game.clone());
            #[cfg(feature = "history")]
            self.record_ended_round();
        }
        result
    }
}

fn deal(
    source: &mut impl WordSource,
    rules: Rules,
    own_alphabet: bool,
) -> Result<Hangman, StartError> {
    let entry = source.choose_secret_word()?;
    let rules = if own_alphabet { rules } else { rules.with_alphabet(source.alphabet()) };
    Ok(Hangman::with_rules(entry, rules)?)
}

/// Shows neither the secret nor the source's words, so a session can be logged.
impl<S> fmt::Debug for Session<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field("game", &self.game)
            .field("score", &self.score)
            .finish_non_exhaustive()
    }
}
