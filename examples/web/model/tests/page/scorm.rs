//! Homework on a school's platform.

use hangman_web_model::{Action, Platform, Storage};

use crate::browser::{Browser, DAY, Memory, Tab, list_of, ordinary_words};
use crate::markbook::file_in;

/// A platform that enforces the limit. It keeps only what is committed.
#[derive(Clone, Default)]
struct School {
    committed: Memory,
    pending: Memory,
}

impl Platform for School {
    fn get(&self, element: &str) -> String {
        self.committed.get(element).unwrap_or_default()
    }

    fn set(&self, element: &str, value: &str) -> bool {
        value.len() <= 4096 && self.pending.set(element, value)
    }

    fn commit(&self) -> bool {
        self.pending.contents().iter().all(|(element, value)| self.committed.set(element, value))
    }

    fn finish(&self) {}
}

impl School {
    /// The status and the score.
    fn mark(&self) -> String {
        format!("{} {}", self.get("cmi.core.lesson_status"), self.get("cmi.core.score.raw"))
    }
}

/// A browser in which a package of these words is open, with or without its platform.
fn package(words: &str, school: Option<&School>) -> Browser {
    let mut teacher = Browser::new().add_homework("Q&A.csv", &list_of(words));
    let (_, zip) = teacher.save("Save as SCORM package");
    assert!(file_in(&zip, "imsmanifest.xml").contains("<title>Q&amp;A</title>"));
    let page = file_in(&zip, "index.html");
    let meta = move |name: &str| {
        let (_, rest) = page.split_once(&format!("name=\"{name}\" content=\"")).unwrap();
        rest.split('"').next().unwrap().to_owned()
    };
    school.inspect(|school| _ = school.committed.set("cmi.core.student_name", "Öz, Ada"));
    let school = school.cloned();
    teacher.browser.other_device().with(move |environment| {
        environment.saved_code = Some(meta("homework").into());
        environment.is_package = meta("scorm") == "1.2";
        environment.platform = school.clone().map(|school| Box::new(school) as _);
    })
}

fn open_lesson(browser: &Browser) -> Tab {
    let mut tab = browser.other_device().open("");
    tab.press("Lesson");
    tab
}

#[test]
fn the_platform_keeps_the_work_and_gets_a_mark_that_never_goes_down() {
    let school = School::default();
    let browser = package("cat dog hen owl", Some(&school));
    let mut first = open_lesson(&browser);
    first.shows("Ada Öz · Q&A").lacks("Hand in");
    assert_eq!(school.mark(), "incomplete ");
    first.play("06").press("Next word").miss(1).close();
    assert_eq!(school.mark(), "incomplete 25");
    assert_eq!(school.get("cmi.core.exit"), "suspend");
    assert_eq!(first.browser.storage.contents(), Default::default());

    let mut second = open_lesson(&browser);
    assert_eq!(second.board().view.tries_left, 5);
    second.play("000");
    assert_eq!(school.mark(), "completed 75");
    second.press("Summary").press("Play again").play("66");
    browser.wait(3 * DAY);
    second.reload().press("Menu").press("Review").play("66");
    assert_eq!(school.mark(), "completed 75");
}

#[test]
fn nothing_is_written_in_review_or_browse_mode_or_over_unreadable_work() {
    let cases = [
        ("cmi.core.lesson_mode", "review", "nothing that you play is saved"),
        ("cmi.core.lesson_mode", "browse", "nothing that you play is saved"),
        ("cmi.suspend_data", "2.newer", "could not be saved"),
    ];
    for (element, value, warning) in cases {
        let school = School::default();
        school.committed.set(element, value);
        open_lesson(&package("cat", Some(&school))).play("0").shows(warning).close();
        assert_eq!(school.pending.contents(), Default::default());
    }
}

#[test]
fn a_failed_commit_is_reported_and_tried_again_and_she_can_hand_in() {
    let school = School::default();
    let mut tab = open_lesson(&package("cat dog", Some(&school)));
    school.committed.is_full.set(true);
    tab.play("0").shows("could not be saved to your school's platform");
    assert!(tab.hand_in().starts_with("Ada Öz, Q&A: 1 of 2 won so far"));
    school.committed.is_full.set(false);
    tab.send(Action::Refresh).lacks("could not be saved");
    assert_eq!(school.mark(), "incomplete 50");
}

#[test]
fn without_a_platform_it_says_so_and_is_ordinary_homework() {
    let mut tab = package("cat", None).sign_in("teacher", "Ada");
    tab.shows("platform was not found").play("0");
    assert!(tab.hand_in().starts_with("Ada, Q&A: finished."));
}

#[test]
fn a_hundred_words_fit_however_often_they_are_missed() {
    let school = School::default();
    let browser = package(&ordinary_words(100, 1), Some(&school));
    let mut tab = open_lesson(&browser);
    // She knows every tenth word, loses the others, and loses some of those again.
    for misses in ["0666666666".repeat(10), "603".repeat(30), "1".repeat(30)].concat().chars() {
        browser.wait(tab.secret().bytes().map(u32::from).sum::<u32>() % 50);
        tab.play(&misses.to_string());
    }
    tab.lacks("could not be saved");
    assert_eq!(school.mark(), "completed 10");
    open_lesson(&browser).shows("Lesson finished").shows("10 of 100");
}

#[test]
fn a_list_that_cannot_fit_is_refused_when_it_is_saved() {
    let mut teacher = Browser::new().add_homework("a.csv", &list_of(&ordinary_words(200, 1)));
    assert_eq!(teacher.press("Save as SCORM package").shows("too long for a SCORM").effects, []);
}

#[test]
fn what_version_0_4_has_left_on_a_platform_opens_whole() {
    let school = School::default();
    school.committed.set("cmi.suspend_data", include_str!("../samples/suspend-data-1.txt").trim());
    let mut tab = open_lesson(&package("cat dog hen owl", Some(&school)));
    assert_eq!(tab.shows("1 of 4").board().view.tries_left, 5);
    tab.play("000");
    assert_eq!(school.mark(), "completed 75");
}
