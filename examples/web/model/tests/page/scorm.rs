//! Homework on a school's platform.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use hangman_web_model::{Action, Platform, Storage};

use crate::browser::{Browser, DAY, Memory, Tab, list_of, ordinary_words};
use crate::markbook::file_in;
use crate::spelling::{MISSPELLED, TEN};

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";

#[derive(Clone, Copy, Default, PartialEq)]
enum Network {
    #[default]
    Up,
    /// A commit is lost, and reported as a success. The browser knows that it is offline.
    Offline,
    /// A commit is lost, and nobody knows.
    Lossy,
    /// A commit is lost, and reported as a failure.
    Failing,
}

/// A platform's server, with what it holds for one pupil.
#[derive(Clone, Default)]
struct School {
    stored: Memory,
    network: Rc<Cell<Network>>,
    /// Open edX gives the score and the status back as empty.
    is_open_edx: bool,
    /// Every element that a package has set, with its value.
    log: Rc<RefCell<Vec<(String, String)>>>,
}

/// Its API in one tab. Like Moodle's, it sends only what differs from its last commit, even if that
/// was lost, and keeps a score as a number.
struct Visit {
    school: School,
    values: RefCell<BTreeMap<String, String>>,
    committed: RefCell<BTreeMap<String, String>>,
}

impl Platform for Visit {
    fn get(&self, element: &str) -> String {
        let is_hidden = self.school.is_open_edx && [STATUS, SCORE].contains(&element);
        self.values.get(element).filter(|_| !is_hidden).unwrap_or_default()
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.school.log.borrow_mut().push((element.into(), value.into()));
        let number = value.parse::<f64>().ok().filter(|_| element == SCORE);
        value.len() <= 4096
            && self.values.set(element, &number.map_or(value.into(), |own| own.to_string()))
    }

    fn commit(&self) -> bool {
        let mut changed = self.values.borrow().clone();
        let before = self.committed.replace(changed.clone());
        changed.retain(|element, value| before.get(element) != Some(value));
        if self.school.network.get() == Network::Up {
            self.school.stored.texts.borrow_mut().extend(changed.clone());
        }
        changed.is_empty() || self.school.network.get() != Network::Failing
    }

    fn finish(&self) {
        self.commit();
    }

    fn is_online(&self) -> bool {
        self.school.network.get() != Network::Offline
    }
}

impl School {
    fn get(&self, element: &str) -> String {
        self.stored.get(element).unwrap_or_default()
    }

    /// The status and the score.
    fn mark(&self) -> String {
        format!("{} {}", self.get(STATUS), self.get(SCORE))
    }

    /// Every status and score that was set since the last call.
    fn take_marks_set(&self) -> Vec<String> {
        let log = self.log.take().into_iter();
        log.filter(|(element, _)| [STATUS, SCORE].contains(&&**element))
            .map(|(_, value)| value)
            .collect()
    }

    /// Moodle reopens a completed attempt in review mode.
    fn visit(&self) -> Box<dyn Platform> {
        let mut values = self.stored.contents();
        let mode = if self.get(STATUS) == "completed" { "review" } else { "normal" };
        let defaults = [("lesson_mode", mode), ("student_id", "7"), ("student_name", "Öz, Ada")];
        for (name, value) in defaults {
            values.entry(format!("cmi.core.{name}")).or_insert(value.into());
        }
        Box::new(Visit {
            school: self.clone(),
            committed: values.clone().into(),
            values: values.into(),
        })
    }
}

/// A device on which the homework that shows is open as a package, with or without its platform.
fn upload(teacher: &mut Tab, school: Option<&School>) -> Browser {
    let page = file_in(&teacher.save("Save as SCORM package").1, "index.html");
    let meta = move |name: &str| {
        let (_, rest) = page.split_once(&format!("name=\"{name}\" content=\"")).unwrap();
        rest.split('"').next().unwrap().to_owned()
    };
    let school = school.cloned();
    teacher.browser.other_device().with(move |environment| {
        environment.saved_code = Some(meta("homework").into());
        environment.is_package = meta("scorm") == "1.2";
        environment.platform = school.as_ref().map(School::visit);
    })
}

fn package_with_test(words: &str, school: &School) -> Browser {
    upload(Browser::new().add_list("week.csv", &list_of(words)).press("Set homework"), Some(school))
}

fn package(words: &str, school: Option<&School>) -> Browser {
    upload(&mut Browser::new().add_homework("Q&A.csv", &list_of(words)), school)
}

fn open_lesson(device: &Browser) -> Tab {
    let mut tab = device.open("");
    tab.press("Lesson");
    tab
}

#[test]
fn the_platform_keeps_the_work_and_gets_a_mark_that_never_goes_down() {
    let school = School::default();
    let device = package("cat dog hen owl", Some(&school));
    let mut first = open_lesson(&device);
    first.shows("Ada Öz · Q&A").lacks("Hand in");
    assert_eq!(school.mark(), "incomplete ");
    first.play("06").press("Next word").miss(1);
    device.wait(3600);
    first.close();
    assert_eq!(school.mark(), "incomplete 25");
    assert_eq!(school.get("cmi.core.exit"), "suspend");
    assert_eq!(school.get("cmi.core.session_time"), "0001:00:27");

    let mut second = open_lesson(&device.other_device());
    assert_eq!(second.board().view.tries_left, 5);
    second.play("000");
    assert_eq!(school.mark(), "completed 75");
    second.press("Summary").press("Play again").play("66").close();
    assert_eq!(school.mark(), "completed 75");
}

#[test]
fn a_review_after_the_attempt_is_completed_is_kept() {
    let school = School::default();
    let device = package("cat dog", Some(&school));
    open_lesson(&device).play("00").close();
    device.wait(3 * DAY);
    device.other_device().open("").lacks("preview").press("Review").play("0").close();
    device.other_device().open("").shows("Review|1 word is due");
}

#[test]
fn nothing_is_written_in_browse_mode_or_over_unreadable_work() {
    let cases = [
        ("cmi.core.lesson_mode", "browse", "nothing that you play is saved"),
        ("cmi.suspend_data", "3.newer", "has not reached"),
    ];
    for (element, value, warning) in cases {
        let school = School::default();
        school.stored.set(element, value);
        open_lesson(&package("cat", Some(&school))).play("0").shows(warning).close();
        assert_eq!(school.stored.keys(), [element]);
    }
}

#[test]
fn work_that_was_lost_offline_is_sent_at_the_next_start_and_only_for_its_pupil() {
    let school = School::default();
    let device = package("cat dog", Some(&school));
    let mut tab = open_lesson(&device);
    school.network.set(Network::Offline);
    tab.play("02").close();
    school.network.set(Network::Up);
    let before = school.stored.contents();
    school.stored.set("cmi.core.student_id", "8");
    device.open("").shows("Lesson|2 words");
    school.stored.texts.replace(before);
    device.open("").shows("Lesson|Finished");
    assert_eq!(school.mark(), "completed 50");
}

#[test]
fn work_is_held_back_while_offline_and_sent_when_the_browser_is_online() {
    let school = School::default();
    let mut tab = open_lesson(&package("cat dog", Some(&school)));
    school.network.set(Network::Offline);
    school.log.take();
    tab.play("02").shows("has not reached");
    assert_eq!(school.log.take(), []);
    school.network.set(Network::Up);
    tab.send(Action::Refresh).lacks("has not reached");
    assert_eq!(school.mark(), "completed 50");
}

#[test]
fn only_true_marks_are_ever_set() {
    let school = School::default();
    let mut tab = open_lesson(&package("cat dog", Some(&school)));
    tab.play("02").press("Summary").press("Play again").play("0").close();
    let marks = ["incomplete", "incomplete", "50", "completed", "50", "completed", "50"];
    assert_eq!(school.take_marks_set(), marks);
}

#[test]
fn opening_again_makes_up_for_a_commit_that_was_lost_without_a_word() {
    let school = School::default();
    let device = package("cat dog hen", Some(&school));
    let mut tab = open_lesson(&device);
    school.network.set(Network::Lossy);
    tab.play("0");
    school.network.set(Network::Up);
    // The score is the same as in the lost commit, so only the work arrives.
    tab.play("2").close();
    assert_eq!(school.mark(), "incomplete ");
    device.other_device().open("");
    assert_eq!(school.mark(), "incomplete 33");
}

#[test]
fn after_a_failed_commit_the_warning_stays_and_opening_again_sends_the_work() {
    let school = School::default();
    let device = package("cat", Some(&school));
    let mut tab = open_lesson(&device);
    school.network.set(Network::Failing);
    tab.play("0").shows("has not reached your school's platform");
    assert!(tab.hand_in().starts_with("Ada Öz, Q&A. "));
    school.network.set(Network::Up);
    tab.send(Action::Refresh).shows("Opening this homework again").close();
    device.open("").lacks("has not reached");
    assert_eq!(school.mark(), "completed 100");
    device.other_device().open("").shows("Lesson|Finished");
}

#[test]
fn work_stays_if_not_even_the_first_commit_has_arrived() {
    let school = School::default();
    let device = package("cat", Some(&school));
    school.network.set(Network::Failing);
    open_lesson(&device).play("0").close();
    school.network.set(Network::Up);
    device.open("");
    assert_eq!(school.mark(), "completed 100");
}

#[test]
fn an_attempt_that_the_teacher_has_deleted_starts_afresh_on_every_device() {
    let school = School::default();
    let home = package("cat dog", Some(&school));
    let classroom = home.other_device();
    open_lesson(&home).play("22").close();
    classroom.open("").shows("Lesson|Finished").close();
    school.stored.texts.take();
    home.open("").shows("Lesson|2 words").press("Lesson").play("0").close();
    classroom.open("").shows("Lesson|1 of 2").close();
    assert_eq!(school.mark(), "incomplete 50");
}

#[test]
fn a_finished_mark_stays_until_the_corrected_words_are_finished_too() {
    for is_open_edx in [false, true] {
        let school = School { is_open_edx, ..School::default() };
        let mut teacher = Browser::new().add_homework("Q&A.csv", &list_of("cat dgo hne"));
        open_lesson(&upload(&mut teacher, Some(&school))).play("000").close();
        teacher.correct(|tab| tab.type_into("Word, row 2", "dog\tnot god\nhen\tnot neh"));
        let corrected = upload(&mut teacher, Some(&school));
        open_lesson(&corrected).play("2").close();
        assert_eq!(school.mark(), "completed 100");
        open_lesson(&corrected.other_device()).play("0");
        assert_eq!(school.mark(), "completed 67");
    }
}

#[test]
fn reopening_keeps_the_mark_on_a_platform_that_does_not_tell_it() {
    let school = School { is_open_edx: true, ..School::default() };
    let device = package("cat dog", Some(&school));
    open_lesson(&device).play("02").close();
    device.other_device().open("").close();
    assert_eq!(school.mark(), "completed 50");
}

#[test]
fn an_old_tab_that_is_closed_last_lowers_no_mark() {
    for is_same_device in [true, false] {
        let school = School::default();
        let device = package("cat dog", Some(&school));
        let mut old = open_lesson(&device);
        old.play("0");

        let later = if is_same_device { device.clone() } else { device.other_device() };
        open_lesson(&later).play("0").close();
        school.log.take();
        old.close();
        assert_eq!(school.log.take(), []);
        assert_eq!(school.mark(), "completed 100");
    }
}

#[test]
fn a_corrected_package_keeps_the_state_and_another_homework_does_not_get_it() {
    let school = School::default();
    let mut teacher = Browser::new().add_homework("Q&A.csv", &list_of("cat dgo hen"));
    let item = |teacher: &mut Tab| {
        let manifest = file_in(&teacher.save("Save as SCORM package").1, "imsmanifest.xml");
        assert!(manifest.contains("<title>Q&amp;A"));
        manifest.lines().find(|line| line.contains("<item ")).unwrap().to_owned()
    };
    let first_item = item(&mut teacher);
    open_lesson(&upload(&mut teacher, Some(&school))).play("00").close();
    teacher.correct(|tab| tab.type_into("Word, row 2", "dog"));
    upload(&mut teacher, Some(&school)).open("").shows("Lesson|1 of 3").close();
    assert_eq!(school.mark(), "incomplete 67");
    assert_eq!(item(&mut teacher), first_item);

    teacher.press("Open its list").press("Set homework");
    upload(&mut teacher, Some(&school)).open("").shows("Lesson|3 words");
    assert_ne!(item(&mut teacher), first_item);
}

#[test]
fn without_a_platform_it_says_so_and_is_ordinary_homework() {
    let mut tab = package("cat", None).sign_in("teacher", "Ada");
    tab.shows("platform was not found").play("0");
    assert!(tab.hand_in().starts_with("Ada, Q&A. "));
}

#[test]
fn a_hundred_long_words_fit_however_often_and_whenever_they_are_missed() {
    let school = School::default();
    let parts = ordinary_words(400, 1);
    let parts: Vec<&str> = parts.split(' ').collect();
    let words: Vec<String> = parts.chunks(4).map(|four| four[..2].join("-")).collect();
    let device = package_with_test(&words.join(" "), &school);
    let mut tab = open_lesson(&device);
    // She knows every tenth word, loses the others, and loses some of those again.
    for misses in ["0666666666".repeat(10), "603".repeat(30), "1".repeat(30)].concat().chars() {
        device.wait(tab.secret().bytes().map(u32::from).sum::<u32>().pow(2) % DAY);
        tab.play(&misses.to_string());
    }
    tab.press("Spell it");
    // She writes every fifth word right, and each of the others wrong in a way of its own.
    let wrong = (0..100)
        .map(|at| if at % 5 == 0 { words[at].clone() } else { parts[4 * at + 2].repeat(3) });
    let right = (0..100).filter(|at| at % 5 != 0).map(|at| words[at].clone());
    for answer in wrong.chain(right) {
        device.wait(answer.bytes().map(u32::from).sum::<u32>().pow(2) % 600);
        tab.spell(&answer).lacks("has not reached");
    }
    assert_eq!(school.mark(), "completed 20");
    device.other_device().open("").press("Spell it").shows("Large: 20%");
}

#[test]
fn the_platform_gets_the_mark_of_the_spelling_test_and_completed_only_after_it() {
    let school = School::default();
    let device = package_with_test(TEN, &school);
    open_lesson(&device).play("0000000000").press("Spell it").spell(MISSPELLED);
    assert_eq!(school.mark(), "incomplete 0");
    device.other_device().open("").press("Spell it").shows("p<oe>ple").spell(TEN);
    assert_eq!(school.mark(), "completed 0");
}

#[test]
fn a_longer_homework_is_refused_when_it_is_saved() {
    let mut teacher = Browser::new().add_homework("a.csv", &list_of(&ordinary_words(101, 1)));
    assert_eq!(teacher.press("Save as SCORM package").shows("room for 100 words").effects, []);
}

#[test]
fn what_version_0_4_has_left_on_a_platform_opens_whole() {
    let school = School::default();
    school.stored.set("cmi.suspend_data", include_str!("../samples/suspend-data-1.txt").trim());
    let mut tab = open_lesson(&package("cat dog hen owl", Some(&school)));
    assert_eq!(tab.shows("1 of 4").board().view.tries_left, 5);
    tab.play("000");
    assert_eq!(school.mark(), "completed 75");
}

#[test]
fn what_version_0_5_has_left_on_a_platform_opens_whole() {
    let school = School::default();
    school.stored.set("cmi.suspend_data", include_str!("../samples/suspend-data-2.txt"));
    let mut teacher = Browser::new().open("teacher");
    teacher.restore(include_str!("../samples/backup-2.json"));
    let mut tab = upload(teacher.press("Week 3").press("Week 3"), Some(&school)).open("");
    tab.press("Spell it").shows("You wrote: d<go>").spell("owl dog");
    assert_eq!(school.mark(), "completed 67");
}

#[test]
fn what_version_0_6_has_left_on_a_platform_opens_whole() {
    let school = School::default();
    school
        .stored
        .set("cmi.suspend_data", include_str!("../samples/suspend-data-2-with-attempt.txt"));
    let mut teacher = Browser::new().open("teacher");
    teacher.restore(include_str!("../samples/backup-2.json"));
    let mut tab = upload(teacher.press("Week 3").press("Week 3"), Some(&school)).open("");
    tab.press("Spell it").shows("67%");
    // The state says that this mark was sent already.
    assert!(school.take_marks_set().is_empty());
}
