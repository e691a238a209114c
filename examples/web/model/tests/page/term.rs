//! Random terms: whatever the teacher and the pupils do, a mark is what its pupil has played.

use std::collections::{BTreeMap, BTreeSet};

use hangman_core::history::Class;
use hangman_web_model::view::{Block, Page};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::browser::{Browser, DAY, Tab, list_of};
use crate::laws::config;

/// Two pupils have one name.
const NAMES: [&str; 3] = ["Emma", "Emma", "Ben"];

#[derive(Debug, Clone)]
enum Step {
    Set,
    /// Tick or untick a row of the list, or else swap its sides twice.
    Edit(Option<usize>),
    /// Take a word out of a homework, or else give it a new one.
    Correct(Index, bool),
    DeleteHomework(Index),
    /// A pupil opens any link that was ever sent, and plays a word with so many misses.
    Play(usize, Index, char),
    /// She takes her work to a new device, whose clock is so many days ahead.
    Move(usize, u32),
    /// The teacher pastes anything that was ever handed in.
    Paste(Index),
}

fn steps() -> impl Strategy<Value = Step> {
    let misses = proptest::sample::select(&['0', '2', '6'][..]);
    prop_oneof![
        1 => Just(Step::Set),
        1 => proptest::option::of(2..=4usize).prop_map(Step::Edit),
        1 => any::<(Index, bool)>().prop_map(|(which, removes)| Step::Correct(which, removes)),
        1 => any::<Index>().prop_map(Step::DeleteHomework),
        8 => (0..3usize, any::<Index>(), misses).prop_map(|(who, link, n)| Step::Play(who, link, n)),
        1 => (0..3usize, 0..9u32).prop_map(|(who, days)| Step::Move(who, days)),
        4 => any::<Index>().prop_map(Step::Paste),
    ]
}

/// What a pupil has handed in, and the mark that this test has worked out for it.
struct HandedIn {
    pupil: usize,
    homework: usize,
    file: String,
    known: usize,
    total: usize,
}

/// A link, with the number of its homework, its revision and its words.
#[derive(Clone)]
struct Link {
    address: String,
    homework: usize,
    revision: usize,
    words: Vec<String>,
}

struct Term {
    teacher: Tab,
    list: String,
    /// The address of each homework's page.
    homeworks: Vec<String>,
    links: Vec<Link>,
    devices: [Browser; 3],
    /// By pupil and homework: the latest link that she has opened, and the first go at each word.
    played: BTreeMap<(usize, usize), (Link, BTreeMap<String, bool>)>,
    handed_in: Vec<HandedIn>,
    pasted: BTreeSet<usize>,
}

impl Term {
    fn new() -> Self {
        let teacher = Browser::new().add_list("Words.csv", &list_of("cat dog hen owl"));
        let mut term = Self {
            list: teacher.view().address.clone(),
            devices: [(); 3].map(|()| teacher.browser.other_device()),
            teacher,
            homeworks: Vec::new(),
            links: Vec::new(),
            played: BTreeMap::new(),
            handed_in: Vec::new(),
            pasted: BTreeSet::new(),
        };
        term.take(&Step::Set);
        term
    }

    fn send(&mut self, homework: usize) {
        let text = self.teacher.screen().text;
        let words = text.lines().filter_map(|line| Some(line.split_once("|not ")?.0.into()));
        let (address, revision) = (self.teacher.copy("Copy link"), self.links.len());
        self.links.push(Link { address, homework, revision, words: words.collect() });
    }

    fn take(&mut self, step: &Step) {
        let teacher = &mut self.teacher;
        match step {
            Step::Set => {
                teacher.go(&self.list).set_homework();
                self.homeworks.push(teacher.view().address.clone());
                self.send(self.homeworks.len() - 1);
            }
            Step::Edit(Some(row)) => _ = teacher.go(&self.list).toggle(&format!("Play, row {row}")),
            Step::Edit(None) => {
                teacher.go(&self.list).press("Swap words and clues").press("Swap words and clues");
            }
            Step::Correct(which, removes) => {
                let homework = which.index(self.homeworks.len());
                let text = teacher.go(&self.homeworks[homework]).screen().text;
                let word = format!("w{}", char::from(b'a' + self.links.len() as u8 % 20));
                let rows = text.matches("|not ").count();
                if rows > 0 {
                    teacher.press("Correct this homework");
                    if *removes && rows > 1 {
                        teacher.press("Delete, row 1");
                    } else {
                        teacher.type_into("Word, row 1", &word);
                        teacher.type_into("Clue, row 1", &format!("not {}w", &word[1..]));
                    }
                    teacher.press("Save the correction");
                    self.send(homework);
                }
            }
            Step::DeleteHomework(which) => {
                if teacher.go(which.get(&self.homeworks).as_str()).screen().text.contains("Title") {
                    teacher.press("Delete this homework");
                }
            }
            Step::Play(pupil, link, misses) => {
                self.play(*pupil, link.get(&self.links).clone(), *misses)
            }
            Step::Move(pupil, days) => {
                let device = teacher.browser.other_device().with_own_clock(days * DAY);
                for ((_, homework), (link, _)) in
                    self.played.iter().filter(|(key, _)| key.0 == *pupil)
                {
                    let is_hers =
                        |one: &&HandedIn| (one.pupil, one.homework) == (*pupil, *homework);
                    let file = &self.handed_in.iter().rfind(is_hers).unwrap().file;
                    device.open(&link.address).pick("Or choose your file", "a.txt", file);
                }
                self.devices[*pupil] = device;
            }
            Step::Paste(which) if !self.handed_in.is_empty() => {
                let index = which.index(self.handed_in.len());
                teacher.add_results(&self.handed_in[index].file);
                if teacher.screen().text.contains("[Confirm]") {
                    teacher.select("Pupil for \"Emma\"", "A row of its own").press("Confirm");
                }
                self.pasted.insert(index);
            }
            Step::Paste(_) => {}
        }
    }

    fn play(&mut self, pupil: usize, link: Link, misses: char) {
        let mut tab = self.devices[pupil].sign_in(&link.address, NAMES[pupil]);
        let new = (link.clone(), BTreeMap::new());
        let (latest, first_goes) = self.played.entry((pupil, link.homework)).or_insert(new);
        if link.revision > latest.revision {
            *latest = link.clone();
        }
        tab.go(&format!("{}/lesson", link.address));
        if tab.screen().text.contains("[Next word]") {
            tab.press("Next word");
        }
        if tab.is_playing() {
            first_goes.entry(tab.secret()).or_insert(misses == '0');
            tab.play(&misses.to_string());
        }
        let (_, file) = tab.go(&format!("{}/hand-in", link.address)).save("Save a file");
        self.handed_in.push(HandedIn {
            pupil,
            homework: link.homework,
            file: String::from_utf8(file).unwrap(),
            known: latest.words.iter().filter(|word| first_goes.get(*word) == Some(&true)).count(),
            total: latest.words.len(),
        });
    }

    /// Each mark with its pupil's name, sorted: that of the latest work that was pasted.
    fn expected_marks(&self) -> Vec<(String, usize, usize)> {
        let pasted = self.pasted.iter().map(|&index| &self.handed_in[index]);
        let latest: BTreeMap<_, _> = pasted.map(|one| ((one.pupil, one.homework), one)).collect();
        let marks = latest.values().map(|one| (NAMES[one.pupil].into(), one.known, one.total));
        sorted(marks.collect())
    }

    fn marks_on_page(&mut self) -> Vec<(String, usize, usize)> {
        let Page::Sheet(sheet) = &self.teacher.go("markbook").view().page else { panic!() };
        let mut marks = Vec::new();
        for block in &sheet.blocks {
            let Block::Grid(grid) = block else { continue };
            for row in &grid.rows {
                let hers = row.marks.iter().flatten();
                marks.extend(hers.map(|mark| (first_name(&row.name), mark.known, mark.total)));
            }
        }
        sorted(marks)
    }

    /// What `hangman stats` makes of the same files.
    fn marks_of_command(&self) -> Vec<(String, usize, usize)> {
        let mut reader = hangman_results::Reader::default();
        self.pasted
            .iter()
            .for_each(|&index| reader.read("a.txt", self.handed_in[index].file.as_bytes()));
        let files = reader.found;
        let mut marks = Vec::new();
        for pupil in Class::of_work(files).pupils {
            let hers = pupil.marks.iter().flatten();
            marks.extend(hers.map(|mark| (first_name(&pupil.name), mark.known, mark.total)));
        }
        sorted(marks)
    }
}

fn first_name(name: &str) -> String {
    name.split(' ').next().unwrap().into()
}

fn sorted<T: Ord>(mut all: Vec<T>) -> Vec<T> {
    all.sort();
    all
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn each_mark_is_what_one_learner_has_played_on_what_was_set(steps in vec(steps(), 0..40)) {
        let mut term = Term::new();
        for step in &steps {
            term.take(step);
            prop_assert_eq!(term.marks_on_page(), term.expected_marks());
        }
        prop_assert_eq!(term.marks_of_command(), term.expected_marks());
    }
}
