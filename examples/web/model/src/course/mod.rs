//! Lessons and reviews: on a built-in list, on the user's own list or as homework.

mod hand_in;
mod pages;
mod pupils;
mod scorm;

use std::rc::Rc;

use hangman_core::Session;
use hangman_core::history::{Course, Date, Round, Standing};

pub use self::scorm::{Platform, Scorm, fits_platform, package};
use crate::Model;
use crate::homework::Homework;
use crate::player::Part;
use crate::route::Route;

/// Where the words of a course come from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    BuiltIn(Part),
    /// A homework link, with its code.
    Link(Rc<str>),
    /// The homework in this copy of the page.
    Saved,
    /// The list with this id.
    Own(String),
}

/// The views of a course.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// How far the learner is, and what she can do.
    Home,
    Lesson,
    LessonSummary,
    Review,
    ReviewSummary,
    /// The words, to look at first.
    Words,
    HandIn,
}

#[derive(Debug, Clone, PartialEq)]
pub enum CourseAction {
    /// Start a finished lesson again.
    RepeatLesson,
    /// Continue today's review, or start another.
    StartReview,
    /// With this name, or else with the one that was typed.
    SignIn(Option<String>),
    SignOut,
    /// Delete the work of the pupil with this name.
    DeleteWork(String),
    /// Delete the homework and everyone's work on it.
    DeleteHomework,
    CopyResults,
    SaveResults,
    ShareResults,
    /// Continue from work that was pasted.
    LoadPastedWork,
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

    /// The lesson or the review that a step belongs to. `None` if it is a review and none is due.
    fn session(&self, step: Step) -> Option<Session> {
        match step {
            Step::Review | Step::ReviewSummary => self.course.review(&self.rounds, self.today).ok(),
            _ => Some(self.course.lesson(&self.rounds)),
        }
    }
}

impl Model {
    pub(crate) fn open_course(&self, source: &Source) -> Result<OpenCourse, Obstacle> {
        if let Source::BuiltIn(part) = source {
            return Ok(OpenCourse {
                source: source.clone(),
                course: self.built_in_course(part).ok_or(Obstacle::NoWords)?,
                homework: None,
                learner: Learner::Player,
                rounds: self.player_rounds(part),
                today: self.today(),
            });
        }
        let homework = self.homework_of(source)?;
        let learner = match (source, &self.scorm) {
            (Source::Own(_), _) => Learner::Owner,
            (_, Some(scorm)) => Learner::OnPlatform(scorm.pupil().into()),
            _ => match self.tab().pupils.get(&homework.key()) {
                Some(name) => Learner::Pupil(name.clone()),
                None => return Err(Obstacle::NeedsName(homework)),
            },
        };
        self.open_homework(source, homework, learner)
    }

    fn homework_of(&self, source: &Source) -> Result<Rc<Homework>, Obstacle> {
        if let Source::Own(id) = source {
            let list = self.list(id).ok_or(Obstacle::NoWords)?;
            return Ok(self.checked(&list).homework.clone());
        }
        let homework = self.code_of(source).and_then(|code| self.decode_homework(&code));
        homework
            .filter(|homework| self.course_of(homework, None).is_some())
            .ok_or(Obstacle::DamagedLink)
    }

    fn code_of(&self, source: &Source) -> Option<Rc<str>> {
        match source {
            Source::Link(code) => Some(code.clone()),
            Source::Saved => self.environment.saved_code.clone(),
            Source::BuiltIn(_) | Source::Own(_) => None,
        }
    }

    pub(crate) fn decode_homework(&self, code: &Rc<str>) -> Option<Rc<Homework>> {
        self.caches.homework.get(code.clone(), || Homework::from_code(code).map(Rc::new))
    }

    pub(crate) fn course_of(
        &self,
        homework: &Rc<Homework>,
        seed: Option<u64>,
    ) -> Option<Rc<Course>> {
        self.caches.course.get((homework.clone(), seed), || homework.course(seed).map(Rc::new))
    }

    fn open_homework(
        &self,
        source: &Source,
        homework: Rc<Homework>,
        learner: Learner,
    ) -> Result<OpenCourse, Obstacle> {
        let name = learner.name().unwrap_or_default();
        let seed = homework.options.shuffle.then(|| seed_of(name));
        let course = self.course_of(&homework, seed).ok_or(Obstacle::NoWords)?;
        let mut rounds = match (&learner, &self.scorm) {
            (Learner::OnPlatform(_), Some(scorm)) => scorm.rounds().into(),
            _ => self.stored_work(&homework, &course, name).rounds,
        };
        // The homework may have had another title when they were played.
        rounds.iter_mut().for_each(|round| round.list = homework.title.clone());
        let today = self.today();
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
    pub(crate) fn open_course_step(&mut self, source: &Source, step: Step) {
        // If every refresh stored the homework, two tabs with different versions of it would
        // overwrite each other for ever.
        let is_entering_view = self.route.to_string() != self.view().address;
        if is_entering_view {
            self.remember_homework(source);
        }
        if step == Step::Review {
            self.change_course(source, step, |_| {});
        }
    }

    /// Changes the lesson or the review of a step, and stores the records that this makes.
    pub(crate) fn change_course(
        &mut self,
        source: &Source,
        step: Step,
        change: impl FnOnce(&mut Session),
    ) {
        let Ok(open) = self.open_course(source) else { return };
        if let Some(mut session) = open.session(step) {
            change(&mut session);
            self.store_records(open, session);
        }
    }

    fn store_records(&mut self, open: OpenCourse, mut session: Session) {
        let records = session.take_records(self.now);
        if records.is_empty() {
            return;
        }
        match (&open.learner, &mut self.scorm) {
            (Learner::Player, _) => self.add_player_records(records),
            (Learner::OnPlatform(_), Some(scorm)) => scorm.add_records(open, records),
            _ => self.merge_into_stored(open.work(), records),
        }
    }

    pub(crate) fn act_on_course(&mut self, source: Source, action: CourseAction) {
        match action {
            CourseAction::RepeatLesson => self.start_again(&source, Step::Lesson),
            CourseAction::StartReview => self.start_again(&source, Step::Review),
            CourseAction::SignIn(name) => {
                self.sign_in(&source, &name.unwrap_or_else(|| self.typed(&crate::Field::Name)))
            }
            CourseAction::SignOut => self.sign_out(&source),
            CourseAction::DeleteWork(name) => self.delete_work(&source, &name),
            CourseAction::DeleteHomework => self.delete_homework(&source),
            CourseAction::LoadPastedWork => self.load_pasted_work(),
            CourseAction::CopyResults | CourseAction::SaveResults | CourseAction::ShareResults => {
                let effect = self.open_course(&source).ok().map(|open| open.hand_in(&action));
                self.effects.extend(effect);
            }
        }
    }

    fn start_again(&mut self, source: &Source, step: Step) {
        let Ok(open) = self.open_course(source) else { return };
        self.go(open.route(step));
        let session = match step {
            Step::Review => open.course.review_again(&open.rounds, open.today).ok(),
            _ => Some(open.course.lesson_again(&open.rounds)),
        };
        if let Some(session) = session {
            self.store_records(open, session);
        }
    }
}

/// A hash of the name, so that each pupil gets an order of her own, the same every time.
fn seed_of(name: &str) -> u64 {
    name.bytes().fold(0, |hash, byte| hash.wrapping_mul(31) ^ u64::from(byte))
}
