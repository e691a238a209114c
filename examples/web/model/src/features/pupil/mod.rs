//! Lessons and reviews: on a built-in list, on the user's own list or as homework.

mod due;
mod hand_in;
mod my_lists;
mod pupils;
mod view;

use std::fmt::Debug;
use std::rc::Rc;

use hangman_core::Session;
use hangman_core::history::{Course, Date, Round, Standing};

pub use self::due::{has_words_due, review_choice};
pub use self::hand_in::load_own_work;
use self::hand_in::{Way, load_pasted_work};
pub use self::my_lists::{lessons_page, my_lists_page};
use self::pupils::{delete_homework, remember_homework, sign_in, sign_out};
pub use self::view::{course_bar, course_page, platform_warning};
use crate::data::Homework;
use crate::ui::{Act, Context, Route, Scratch, Source, Step};

const NAME: Scratch = Scratch::Private("Name");
const PASTED_WORK: Scratch = Scratch::Private("PastedWork");

/// Each is about the course from this source.
#[derive(Debug, Clone, PartialEq)]
enum Action {
    /// Start a finished lesson again.
    RepeatLesson(Source),
    /// Continue today's review, or start another.
    StartReview(Source),
    /// With this name, or else with the one that was typed.
    SignIn(Source, Option<String>),
    SignOut(Source),
    /// Delete the work of the pupil with this name.
    DeleteWork(Source, String),
    /// Delete the homework and everyone's work on it.
    DeleteHomework(Source),
    HandIn(Source, Way),
    /// Continue from work that was pasted.
    LoadPastedWork,
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        match self {
            Self::RepeatLesson(source) => start_again(cx, source, Step::Lesson),
            Self::StartReview(source) => start_again(cx, source, Step::Review),
            Self::SignIn(source, name) => {
                sign_in(cx, source, &name.clone().unwrap_or_else(|| NAME.text(cx)))
            }
            Self::SignOut(source) => sign_out(cx, source),
            Self::DeleteWork(source, name) => {
                if let Ok(homework) = homework_of(cx, source) {
                    cx.store.delete_work(&homework, name);
                }
            }
            Self::DeleteHomework(source) => delete_homework(cx, source),
            Self::HandIn(source, way) => {
                let effect = open_course(cx, source).ok().map(|open| open.hand_in(*way));
                cx.effects.extend(effect);
            }
            Self::LoadPastedWork => load_pasted_work(cx),
        }
    }
}

/// A course, and the rounds of whoever is playing it.
pub struct OpenCourse {
    pub source: Source,
    course: Rc<Course>,
    /// `None` for a built-in list.
    homework: Option<Rc<Homework>>,
    learner: Learner,
    rounds: Vec<Round>,
    today: Date,
}

/// Who is playing, which also tells where her rounds are kept.
#[derive(Clone, PartialEq)]
enum Learner {
    /// The player, on a built-in list.
    Player,
    /// The maker of the list.
    Owner,
    Pupil(String),
    /// A pupil whose work the school's platform keeps.
    OnPlatform(String),
}

impl Learner {
    /// Only a pupil has a name.
    fn name(&self) -> Option<&str> {
        match self {
            Self::Pupil(name) | Self::OnPlatform(name) => Some(name),
            Self::Player | Self::Owner => None,
        }
    }
}

/// Why a course cannot be opened.
pub enum Obstacle {
    DamagedLink,
    NoWords,
    NeedsName(Rc<Homework>),
}

impl OpenCourse {
    pub fn standing(&self) -> Standing {
        self.course.standing(&self.rounds, self.today)
    }

    pub fn route(&self, step: Step) -> Route {
        Route::Course(self.source.clone(), step)
    }

    pub fn title(&self) -> String {
        self.homework.as_ref().map(|homework| homework.title.clone()).unwrap_or_default()
    }

    /// Her name, if it is homework.
    pub fn pupil(&self) -> Option<&str> {
        self.learner.name()
    }

    /// Whether today's review is at a word, or has words to go after some that were played.
    fn is_in_review(&self) -> bool {
        let is_begun = |review: Session| {
            !review.is_finished() && (review.is_resumed() || review.game().is_game_over())
        };
        self.session(Step::Review).is_some_and(is_begun)
    }

    /// The lesson or the review that a step belongs to. `None` if it is a review and none is due.
    fn session(&self, step: Step) -> Option<Session> {
        match step {
            Step::Review | Step::ReviewSummary => self.course.review(&self.rounds, self.today).ok(),
            _ => Some(self.course.lesson(&self.rounds)),
        }
    }
}

pub fn open_course(cx: &Context, source: &Source) -> Result<OpenCourse, Obstacle> {
    if let Source::BuiltIn(part) = source {
        return Ok(OpenCourse {
            source: source.clone(),
            course: part.course(cx.word_language()).ok_or(Obstacle::NoWords)?,
            homework: None,
            learner: Learner::Player,
            rounds: cx.store.player_rounds(&cx.built_in_name()),
            today: cx.today(),
        });
    }
    let homework = homework_of(cx, source)?;
    let learner = match (source, &cx.scorm) {
        (Source::Own(_), _) => Learner::Owner,
        (_, Some(scorm)) => Learner::OnPlatform(scorm.pupil().into()),
        _ => match cx.tab().pupils.get(&homework.key()) {
            Some(name) => Learner::Pupil(name.clone()),
            None => return Err(Obstacle::NeedsName(homework)),
        },
    };
    open_homework(cx, source, homework, learner)
}

fn homework_of(cx: &Context, source: &Source) -> Result<Rc<Homework>, Obstacle> {
    if let Source::Own(id) = source {
        let list = cx.store.list(id).ok_or(Obstacle::NoWords)?;
        return Ok(list.homework());
    }
    let homework = code_of(cx, source).and_then(|code| Homework::decoded(&code));
    homework.filter(|homework| homework.course(None).is_some()).ok_or(Obstacle::DamagedLink)
}

fn code_of(cx: &Context, source: &Source) -> Option<Rc<str>> {
    match source {
        Source::Link(code) => Some(code.clone()),
        Source::Saved => cx.environment.saved_code.clone(),
        Source::BuiltIn(_) | Source::Own(_) => None,
    }
}

fn open_homework(
    cx: &Context,
    source: &Source,
    homework: Rc<Homework>,
    learner: Learner,
) -> Result<OpenCourse, Obstacle> {
    let name = learner.name().unwrap_or_default();
    let seed = homework.options.shuffle.then(|| seed_of(name));
    let course = homework.course(seed).ok_or(Obstacle::NoWords)?;
    let mut rounds = match (&learner, &cx.scorm) {
        (Learner::OnPlatform(_), Some(scorm)) => scorm.rounds().into(),
        _ => cx.store.stored_work(&homework, name).rounds,
    };
    // The homework may have had another title when they were played.
    rounds.iter_mut().for_each(|round| round.list = homework.title.clone());
    let today = cx.today();
    Ok(OpenCourse {
        source: source.clone(),
        course,
        homework: Some(homework),
        learner,
        rounds,
        today,
    })
}

/// Stores a review's words as soon as it shows, and remembers a homework for "My lists".
pub fn open_course_step(cx: &mut Context, source: &Source, step: Step, is_entering_view: bool) {
    // If every refresh stored the homework, two tabs with different versions of it would
    // overwrite each other for ever.
    if is_entering_view {
        remember_homework(cx, source);
    }
    if step == Step::Review {
        change_course(cx, source, step, |_| {});
    }
}

/// Changes the lesson or the review of a step, and stores the records that this makes.
pub fn change_course(
    cx: &mut Context,
    source: &Source,
    step: Step,
    change: impl FnOnce(&mut Session),
) {
    let Ok(open) = open_course(cx, source) else { return };
    if let Some(mut session) = open.session(step) {
        change(&mut session);
        store_records(cx, open, session);
    }
}

fn store_records(cx: &mut Context, open: OpenCourse, mut session: Session) {
    let records = session.take_records(cx.now);
    if records.is_empty() {
        return;
    }
    match (&open.learner, &mut cx.scorm) {
        (Learner::Player, _) => cx.store.add_player_records(records),
        (Learner::OnPlatform(_), Some(scorm)) => {
            scorm.add_records(&open.course, open.rounds, records)
        }
        _ => cx.store.merge_into_stored(open.work(), records),
    }
}

fn start_again(cx: &mut Context, source: &Source, step: Step) {
    let Ok(open) = open_course(cx, source) else { return };
    cx.go(open.route(step));
    let session = match step {
        Step::Review => open.course.review_again(&open.rounds, open.today).ok(),
        _ => Some(open.course.lesson_again(&open.rounds)),
    };
    if let Some(session) = session {
        store_records(cx, open, session);
    }
}

/// A hash of the name, so that each pupil gets an order of her own, the same every time.
fn seed_of(name: &str) -> u64 {
    name.bytes().fold(0, |hash, byte| hash.wrapping_mul(31) ^ u64::from(byte))
}
