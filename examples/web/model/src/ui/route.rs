//! The views, and the address of each: what follows the `#`.

use std::fmt;
use std::rc::Rc;

use hangman_core::history::Date;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::data::Selection;
use crate::data::code::code_at_start;

/// A view of the page.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Route {
    /// Free play, in the order of this seed if there is one.
    FreePlay(Option<u64>),
    /// The word of this day, or else the one that is to be played now.
    Daily(Option<Date>),
    /// The ways to play, and the settings.
    Menu,
    /// The player's statistics.
    Statistics,
    /// The lessons on the built-in list.
    Lessons,
    /// The lists and homeworks in this browser, for a learner.
    MyLists,
    /// Two players at one device.
    TwoPlayers,
    /// A word from a friend, with its code.
    Challenge(String),
    /// A lesson, a review or a view around them.
    Course(Source, Step),
    /// The teacher's lists.
    Teacher,
    /// The file that is being imported.
    Import,
    /// The list with this id.
    List(String),
    /// The homework that was set with this id.
    Homework(String),
    /// Its QR code.
    QrCode(String),
    /// The game on the wall.
    Wall,
    /// The whole markbook, or the part of it that these keys name. An empty key names all.
    Markbook {
        /// The key of a homework.
        homework: String,
        /// The key of a pupil's row.
        pupil: String,
    },
    /// The names of the teacher's classes.
    Classes,
    /// A backup, compared with what is here.
    Restore,
    /// Making room in the storage.
    Room,
}

/// Where the words of a course come from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    BuiltIn(Selection),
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
    /// The spelling test, and its summary.
    Spelling,
    Review,
    ReviewSummary,
    /// The review in writing, and its summary.
    Writing,
    /// The words, to look at first.
    Words,
    HandIn,
}

/// The views that have no more to their address than a name.
const PLAIN: [(&str, Route); 14] = [
    ("play", Route::FreePlay(None)),
    ("daily", Route::Daily(None)),
    ("menu", Route::Menu),
    ("statistics", Route::Statistics),
    ("lessons", Route::Lessons),
    ("my-lists", Route::MyLists),
    ("two-players", Route::TwoPlayers),
    ("teacher", Route::Teacher),
    ("import", Route::Import),
    ("wall", Route::Wall),
    ("markbook", Route::MARKBOOK),
    ("classes", Route::Classes),
    ("restore", Route::Restore),
    ("room", Route::Room),
];

const STEPS: [(&str, Step); 8] = [
    ("/lesson", Step::Lesson),
    ("/lesson-summary", Step::LessonSummary),
    ("/spell", Step::Spelling),
    ("/review", Step::Review),
    ("/review-summary", Step::ReviewSummary),
    ("/write", Step::Writing),
    ("/words", Step::Words),
    ("/hand-in", Step::HandIn),
];

impl Route {
    pub(crate) const MARKBOOK: Self =
        Self::Markbook { homework: String::new(), pupil: String::new() };

    /// Whether it shows the lists that were made in this browser, or what came of them.
    pub(crate) fn is_teachers(&self) -> bool {
        use Route::*;
        matches!(self, Teacher | Import | List(_) | Homework(_) | QrCode(_) | Wall)
            || matches!(self, Markbook { .. } | Classes | Restore | Course(Source::Own(_), _))
    }

    /// `None` if the address names no view. Whatever an app has added to a link is ignored.
    pub(crate) fn parse(address: &str) -> Option<Self> {
        let step = STEPS.iter().find(|(ending, _)| address.ends_with(ending));
        let step = step.map_or(Step::Home, |&(_, step)| step);
        // Some apps encode a link again, even one that is encoded already.
        let decoded = decode(&decode(address));
        if let Some(code) = decoded.strip_prefix("list=") {
            return Some(Self::Course(Source::Link(code_at_start(code).into()), step));
        }
        if let Some(code) = decoded.strip_prefix("word=") {
            return Some(Self::Challenge(code_at_start(code)));
        }

        let mut parts = address.split(['&', '?']).next()?.split('/');
        let first = parts.next()?;
        let Some((name, value)) = first.split_once('=') else {
            let plain = PLAIN.into_iter().find(|(name, _)| *name == first).map(|(_, route)| route);
            return plain.or((first == "homework").then_some(Self::Course(Source::Saved, step)));
        };
        let value = decode(value);
        Some(match name {
            "seed" => Self::FreePlay(Some(value.parse().ok()?)),
            "daily" => Self::Daily(Some(value.parse().ok()?)),
            "words" => Self::Course(Source::BuiltIn(Selection::parse(&value)), step),
            "practise" => Self::Course(Source::Own(value), step),
            "edit" => Self::List(value),
            "set" => Self::Homework(value),
            "qr" => Self::QrCode(value),
            "markbook" => {
                Self::Markbook { homework: value, pupil: decode(parts.next().unwrap_or("")) }
            }
            _ => return None,
        })
    }
}

/// The address.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = PLAIN.iter().find(|(_, route)| route == self) {
            return f.write_str(name);
        }
        match self {
            Self::FreePlay(Some(seed)) => write!(f, "seed={seed}"),
            Self::Daily(Some(day)) => write!(f, "daily={day}"),
            Self::Challenge(code) => write!(f, "word={code}"),
            Self::List(id) => write!(f, "edit={}", encode(id)),
            Self::Homework(id) => write!(f, "set={}", encode(id)),
            Self::QrCode(id) => write!(f, "qr={}", encode(id)),
            Self::Markbook { homework, pupil } => {
                write!(f, "markbook={}/{}", encode(homework), encode(pupil))
            }
            Self::Course(source, step) => {
                match source {
                    Source::BuiltIn(part) => write!(f, "words={}", encode(&part.to_string()))?,
                    Source::Link(code) => write!(f, "list={code}")?,
                    Source::Saved => write!(f, "homework")?,
                    Source::Own(id) => write!(f, "practise={}", encode(id))?,
                }
                let named_step = STEPS.iter().find(|(_, named)| named == step);
                f.write_str(named_step.map_or("", |(ending, _)| ending))
            }
            _ => unreachable!("every other view is in PLAIN"),
        }
    }
}

fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}
