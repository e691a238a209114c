//! Lessons, spelling tests and reviews: on a built-in list, on the user's own list or as homework.

mod due;
mod hand_in;
mod my_lists;
mod pupils;
mod spelling;
mod summary;
mod view;

use std::rc::Rc;

use hangman_core::history::{Course, Date, Round, Standing, Work, built_in_list};
use hangman_core::{Alphabet, Session};

pub use self::due::{has_words_due, review_choice};
pub use self::hand_in::load_own_work;
use self::hand_in::{WayToHandIn, load_pasted_work, load_work};
pub use self::my_lists::{lessons_page, my_lists_page};
use self::pupils::{continue_as, remember_homework, sign_in, sign_out};
use self::spelling::{QuestionId, continue_test, open_test, repeat_test, start_writing};
pub use self::view::{course_bar, course_page, platform_warning};
use crate::data::{Homework, Learner, Selection, key_of};
use crate::say;
use crate::store::{Opened, opened_key, practice_key, work_key};
use crate::ui::{Act, Context, Route, Scratch, Source, Step, TypeInto, messages};

const NAME: Scratch = Scratch("Name");
const PASTED_WORK: Scratch = Scratch("PastedWork");

/// Each is about the course from this source.
#[derive(Debug, Clone, PartialEq)]
enum Action {
    /// Start a finished lesson again.
    RepeatLesson(Source),
    /// Continue today's review, or start another.
    StartReview(Source),
    /// Hide the word that she has looked at.
    Cover(QuestionId),
    /// Go on from a question of the spelling test, which was checked already or not.
    ContinueTest(Source, QuestionId, bool),
    RepeatTest(Source),
    /// Continue today's review in writing, or start one of the misspelt words.
    StartWriting(Source),
    /// With the name that was typed.
    SignIn(Source),
    ContinueAs(Source, Learner),
    /// As a new learner, though another here has this name.
    StartAsNamesake(Source, String),
    SignOut(Source),
    /// Take the homework off "My lists". The work stays, or a pupil could get her first goes anew.
    DeleteHomework(Source),
    HandIn(Source, WayToHandIn),
    /// Continue from work that was pasted.
    LoadPastedWork,
    LoadWork(Source, Work),
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        match self {
            Self::RepeatLesson(source) => start_again(cx, source, Step::Lesson),
            Self::StartReview(source) => start_again(cx, source, Step::Review),
            Self::Cover(question) => question.type_into(cx, String::new()),
            Self::ContinueTest(source, question, is_checked) => {
                continue_test(cx, source, *question, *is_checked)
            }
            Self::StartWriting(source) => start_writing(cx, source),
            Self::RepeatTest(source) => repeat_test(cx, source),
            Self::SignIn(source) => sign_in(cx, source),
            Self::ContinueAs(source, learner) => continue_as(cx, source, learner.clone()),
            Self::StartAsNamesake(source, name) => {
                continue_as(cx, source, Learner { id: cx.new_id(), name: name.clone() })
            }
            Self::SignOut(source) => sign_out(cx, source),
            Self::DeleteHomework(source) => {
                if let Ok(homework) = homework_of(cx, source) {
                    let done = say!("deleted", name = &homework.title);
                    cx.undoable(done, |cx| cx.store.remove::<Opened>(&opened_key(&homework.key())));
                }
            }
            Self::HandIn(source, way) => {
                if let Ok(open) = open_course(cx, source) {
                    cx.go(open.route(Step::HandIn));
                    cx.effects.push(open.hand_in(*way));
                }
            }
            Self::LoadPastedWork => load_pasted_work(cx),
            Self::LoadWork(source, work) => load_work(cx, source, work),
        }
    }
}

/// A course, and the rounds of whoever is playing it.
pub struct OpenCourse {
    pub source: Source,
    course: Rc<Course>,
    /// `None` for a built-in list.
    homework: Option<Rc<Homework>>,
    who: Who,
    /// Only homework has more to it than the rounds.
    work: Work,
    today: Date,
}

/// Who is playing, which also tells where her rounds are kept.
#[derive(Clone, PartialEq)]
enum Who {
    /// The player, on a built-in list.
    Player,
    /// The maker of the list.
    Owner,
    Pupil(Learner),
    /// A pupil whose work the school's platform keeps.
    OnPlatform,
}

/// Why a course cannot be opened.
pub enum Obstacle {
    DamagedLink,
    NoWords,
    /// Her work is on a later revision than this link has.
    OldLink,
    NeedsName(Rc<Homework>),
}

impl OpenCourse {
    pub fn standing(&self) -> Standing {
        self.course.standing(&self.work.rounds, self.today)
    }

    pub fn route(&self, step: Step) -> Route {
        Route::Course(self.source.clone(), step)
    }

    pub fn title(&self) -> String {
        self.homework.as_ref().map(|homework| homework.title.clone()).unwrap_or_default()
    }

    /// Its title, or the language of a built-in list.
    fn name(&self) -> String {
        match &self.source {
            Source::BuiltIn(part) => messages::current()
                .language(&part.language.and_then(Alphabet::for_language).unwrap_or_default()),
            _ => self.title(),
        }
    }

    /// Her name, if it is homework.
    pub fn pupil(&self) -> Option<&str> {
        matches!(self.who, Who::Pupil(_) | Who::OnPlatform).then_some(&self.work.pupil)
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
            Step::Review | Step::ReviewSummary => {
                self.course.review(&self.work.rounds, self.today).ok()
            }
            _ => Some(self.course.lesson(&self.work.rounds)),
        }
    }
}

pub fn open_course(cx: &Context, source: &Source) -> Result<OpenCourse, Obstacle> {
    if let Source::BuiltIn(part) = source {
        let mut work = Work::default();
        let language = part.language.unwrap_or_else(|| cx.word_language());
        work.rounds = cx.store.player_rounds(&built_in_list(language));
        return Ok(OpenCourse {
            source: Source::BuiltIn(Selection { language: Some(language), ..part.clone() }),
            course: part.course(language).ok_or(Obstacle::NoWords)?,
            homework: None,
            who: Who::Player,
            work,
            today: cx.today(),
        });
    }
    let homework = homework_of(cx, source)?;
    let who = match (source, &cx.scorm) {
        (Source::Own(_), _) => Who::Owner,
        (_, Some(_)) => Who::OnPlatform,
        _ => match cx.tab().learners.get(&homework.key()) {
            Some(learner) => Who::Pupil(learner.clone()),
            None => return Err(Obstacle::NeedsName(homework)),
        },
    };
    open_homework(cx, source, homework, who)
}

fn homework_of(cx: &Context, source: &Source) -> Result<Rc<Homework>, Obstacle> {
    if let Source::Own(id) = source {
        let list = cx.store.list(id).ok_or(Obstacle::NoWords)?;
        return Ok(list.homework());
    }
    let homework = code_of(cx, source).and_then(|code| Homework::decoded(&code));
    homework.filter(|homework| homework.course(None).is_some()).ok_or(Obstacle::DamagedLink)
}

/// The code in a link or a page, unless this device has seen a higher revision of its homework.
fn code_of(cx: &Context, source: &Source) -> Option<Rc<str>> {
    let code = match source {
        Source::Link(code) => code.clone(),
        Source::Saved => cx.environment.saved_code.clone()?,
        Source::BuiltIn(_) | Source::Own(_) => return None,
    };
    let homework = Homework::decoded(&code)?;
    let seen = cx.store.get::<Opened>(&opened_key(&homework.key()));
    let seen = seen.filter(|seen| seen.revision > homework.revision && !cx.environment.is_package);
    Some(seen.map_or(code, |seen| seen.code.as_str().into()))
}

fn open_homework(
    cx: &Context,
    source: &Source,
    homework: Rc<Homework>,
    who: Who,
) -> Result<OpenCourse, Obstacle> {
    let mut work = match (&who, &cx.scorm) {
        (Who::Pupil(learner), _) => cx.store.stored_work(&homework, learner),
        (Who::OnPlatform, Some(scorm)) => scorm.work(),
        _ => {
            let mut work = Work::new("", &homework.id, &homework.title);
            cx.store.get(&practice_key(&homework.id)).inspect(|stored| work.merge(stored));
            work
        }
    };
    if work.revision > homework.revision && matches!(who, Who::Pupil(_)) {
        return Err(Obstacle::OldLink);
    }
    // The homework may have had another title when they were played.
    work.rounds.iter_mut().for_each(|round| round.list = homework.title.clone());
    let seed = homework.options.shuffle.then(|| seed_of(&work.pupil));
    let course = homework.course(seed).ok_or(Obstacle::NoWords)?;
    let (source, today) = (source.clone(), cx.today());
    Ok(OpenCourse { source, course, homework: Some(homework), who, work, today })
}

/// Stores a review's words as soon as it shows, and remembers a homework for "My lists".
pub fn open_course_step(cx: &mut Context, source: &Source, step: Step, is_entering_view: bool) {
    // If every refresh stored the homework, two tabs with different versions of it would
    // overwrite each other for ever.
    if is_entering_view {
        remember_homework(cx, source);
    }
    match step {
        Step::Review => change_course(cx, source, step, |_| {}),
        Step::Spelling => open_test(cx, source),
        _ => {}
    }
}

/// Changes the lesson or the review of a step, and stores the records that this makes.
pub fn change_course(
    cx: &mut Context,
    source: &Source,
    step: Step,
    change: impl FnOnce(&mut Session),
) {
    let Some(open) = open_course(cx, source).ok().filter(|open| !open.hides_words()) else {
        return;
    };
    if let Some(mut session) = open.session(step) {
        change(&mut session);
        store_records(cx, open, session.take_records(cx.now));
    }
}

fn store_records(cx: &mut Context, open: OpenCourse, records: Vec<Round>) {
    if records.is_empty() {
        return;
    }
    match (&open.who, &mut cx.scorm) {
        (Who::Player, _) => cx.store.add_player_records(records),
        (Who::OnPlatform, Some(scorm)) => scorm.add_records(records, cx.now),
        (Who::Owner, _) => {
            cx.store.merge_into_stored(&practice_key(&open.work.homework), open.work, records)
        }
        _ => {
            let mut work = open.work;
            let is_begun = || {
                cx.store
                    .learners_of(&key_of(&work.homework, &work.title))
                    .iter()
                    .any(|other| other.has_name(&work.pupil))
            };
            work.is_second_start |= work.rounds.is_empty() && is_begun();
            store_work(cx, work, records);
        }
    }
}

fn store_work(cx: &mut Context, work: Work, records: Vec<Round>) {
    let key = work_key(&key_of(&work.homework, &work.title), &work);
    cx.store.merge_into_stored(&key, work, records);
}

fn start_again(cx: &mut Context, source: &Source, step: Step) {
    let Ok(open) = open_course(cx, source) else { return };
    let session = match step {
        Step::Review => open.course.review_again(&open.work.rounds, open.today).ok(),
        _ => Some(open.course.lesson_again(&open.work.rounds)),
    };
    if session.is_none() && open.standing().to_write > 0 {
        return start_writing(cx, source);
    }
    cx.go(open.route(step));
    if let Some(mut session) = session.filter(|_| !open.hides_words()) {
        store_records(cx, open, session.take_records(cx.now));
    }
}

/// A hash of the name, so that each pupil gets an order of her own, the same every time.
fn seed_of(name: &str) -> u64 {
    name.bytes().fold(0, |hash, byte| hash.wrapping_mul(31) ^ u64::from(byte))
}
