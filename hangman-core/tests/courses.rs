//! Progress across restarts, edits of the list and changes of day.
#![cfg(feature = "history")]

use std::collections::BTreeSet;

use hangman_core::history::{Class, Course, Date, Levels, Mode, Round, Stats, Subject, Time, Work};
use hangman_core::{Alphabet, Entry, Rules, Session, SourceError, Status};
use jiff::ToSpan;
use jiff::civil::date;
use proptest::prelude::*;

fn day(number: i64) -> Date {
    date(2027, 1, 1) + number.days()
}

fn at(number: i64) -> Time {
    format!("{}T23:30:00-05:00", day(number)).parse().unwrap()
}

fn course(words: &str) -> Course {
    Course::new("week", words.split(' '), Rules::default()).unwrap()
}

fn word_of(session: &Session) -> String {
    session.lesson().unwrap().current().unwrap().word.clone()
}

/// Wins a round for each `+` and loses one for each `-`, and stores the records as lines would.
fn play(mut session: Session, results: &str, on: i64, rounds: &mut Vec<Round>) {
    if session.game().is_game_over() {
        _ = session.next_round();
    }
    for result in results.chars() {
        if result == '+' {
            session.guess(&word_of(&session)).unwrap();
        }
        _ = session.next_round();
    }
    let records = session.take_records(at(on));
    rounds.extend(records.iter().map(|record| Round::from_line(&record.to_line()).unwrap()));
}

fn after_lesson(words: &str, results: &str) -> Vec<Round> {
    let mut rounds = Vec::new();
    play(course(words).lesson(&[]), results, 0, &mut rounds);
    rounds
}

fn progress(session: &Session) -> (usize, usize) {
    session.lesson().map_or((0, 0), |lesson| (lesson.done(), lesson.total()))
}

fn class_without_list(rounds: &[Round]) -> Class {
    let mut work = Work::new("A", "", "");
    work.rounds = rounds.into();
    Class::of_work([work])
}

fn recorded_progress(rounds: &[Round]) -> (usize, usize) {
    let progress = class_without_list(rounds).pupils[0].lesson.unwrap();
    (progress.done, progress.total)
}

fn always(word: &str) -> impl Fn(i64) -> Result<Entry, SourceError> {
    move |_| Ok(word.into())
}

#[test]
fn added_words_are_unplayed_and_removed_ones_count_nowhere() {
    let mut rounds = after_lesson("a b c", "+++");
    let longer = course("a b c d e");
    assert_eq!(progress(&longer.lesson_again(&rounds)), (3, 5));
    play(longer.lesson(&rounds), "+", 0, &mut rounds);
    assert_eq!(recorded_progress(&rounds), (4, 5));
    assert!(course("a b c d").lesson(&rounds).is_finished());
}

#[test]
fn a_corrected_typo_is_neither_due_nor_hard_even_where_the_list_is_not_at_hand() {
    let mut rounds = after_lesson("uno doss", "+-+");
    let corrected = course("uno dos");
    let standing = corrected.standing(&rounds, day(0));
    assert_eq!((standing.lesson.done, standing.due, standing.next_due), (1, 0, Some(day(3))));
    assert_eq!(corrected.class([("A".into(), rounds.clone())]).hardest(), []);

    play(corrected.lesson(&rounds), "+", 0, &mut rounds);
    let stats = Stats::of(&rounds);
    assert_eq!(stats.missed_most(), []);
    assert_eq!(stats.levels.lists(day(0)).next().unwrap().1.words, [0, 0, 2, 0, 0, 0]);
    assert!(stats.levels.due_reviews(day(0)).is_empty());
    assert_eq!(class_without_list(&rounds), corrected.class([("A".into(), rounds.clone())]));

    play(course("uno dos doss tres").lesson(&rounds), "+", 0, &mut rounds);
    assert_eq!(Levels::of(&rounds).due_reviews(day(0))[&Subject::new(Mode::Review, "week")], 1);
}

#[test]
fn a_word_is_not_taken_for_removed_because_of_its_case_or_a_filter() {
    let turkish = Rules::new(Alphabet::for_language("tr").unwrap());
    let whole = Course::new("week", ["Işık", "İzmir", "su"], turkish.clone()).unwrap();
    let part = Course::new("week", ["su"], turkish).unwrap().with_filters("--max-length 2");
    let mut rounds = Vec::new();
    for course in [&whole, &whole, &part, &whole] {
        play(course.lesson(&rounds), "-", 0, &mut rounds);
    }
    assert_eq!(Levels::of(&rounds).lists(day(0)).next().unwrap().1.due, 3);
    assert_eq!(part.standing(&rounds, day(0)).due, 1);
}

#[test]
fn a_finished_lesson_keeps_its_summary_until_it_is_started_again_and_stays_finished() {
    let (course, mut rounds) = (course("a b"), after_lesson("a b", "-++"));
    let compact: Vec<Round> = rounds.iter().cloned().map(Round::compact).collect();
    for rounds in [&rounds, &compact] {
        let mut reopened = course.lesson(rounds);
        assert_eq!(reopened.lesson().unwrap().to_practise().count(), 1);
        assert_eq!(reopened.view().secret.as_deref(), Some("a"));
        assert!(reopened.next_round().is_err() && reopened.take_records(at(0)).is_empty());
    }
    play(course.lesson_again(&rounds), "", 1, &mut rounds);
    assert_eq!(progress(&course.lesson(&rounds)), (0, 2));
    play(course.lesson(&rounds), "+", 1, &mut rounds);
    assert_eq!(progress(&course.lesson_again(&rounds)), (1, 2));
    let standing = course.standing(&rounds, day(1));
    assert_eq!((standing.lesson.is_finished(), standing.known), (true, 1));
    assert_eq!(recorded_progress(&rounds), (2, 2));
}

#[test]
fn a_review_keeps_its_words_until_it_is_finished_or_the_day_ends() {
    let mut rounds = after_lesson("a b c d e", "+++++");
    let course = course("a b c d e").with_review_size(3);
    assert_eq!(
        course.review(&rounds, day(2)).unwrap_err().to_string(),
        "no word is due until 2027-01-04"
    );
    let second_window = course.review(&rounds, day(3)).unwrap();
    play(course.review(&rounds, day(3)).unwrap(), "++", 3, &mut rounds);
    play(second_window, "+", 3, &mut rounds);

    let reordered = self::course("e d c b a");
    let reopened = reordered.review_again(&rounds, day(3)).unwrap();
    assert_eq!((progress(&reopened), word_of(&reopened)), ((2, 3), "c".into()));
    assert_eq!(progress(&self::course("b c d e").review(&rounds, day(3)).unwrap()), (1, 2));
    assert_eq!(progress(&course.review(&rounds, day(4)).unwrap()), (0, 3));

    play(reopened, "+", 3, &mut rounds);
    assert!(course.review(&rounds, day(3)).unwrap().is_finished());
    assert_eq!(course.standing(&rounds, day(3)).due, 2);
    assert_eq!(progress(&course.review_again(&rounds, day(3)).unwrap()), (0, 2));
}

#[test]
fn a_review_of_the_same_words_can_follow_a_finished_one() {
    let (course, mut rounds) = (course("ab cd"), after_lesson("ab cd", "--"));
    for _ in 0..2 {
        let mut review = course.review_again(&rounds, day(0)).unwrap();
        assert_eq!(progress(&review), (0, 2));
        for _ in 0..2 {
            review.hint().unwrap();
            review.guess(&word_of(&review)).unwrap();
            _ = review.next_round();
        }
        rounds.extend(review.take_records(at(0)));
    }
}

#[test]
fn a_review_round_that_was_left_yesterday_comes_first() {
    let mut rounds = after_lesson("ab cd", "++");
    let mut review = course("cd").review(&rounds, day(3)).unwrap();
    review.guess("c").unwrap();
    rounds.extend(review.take_records(at(3)));
    let next_day = course("ab cd").with_review_size(1).review(&rounds, day(4)).unwrap();
    assert_eq!(next_day.view().known_so_far, "c*");
}

#[test]
fn a_day_has_one_round_whatever_becomes_of_the_list() {
    let mut lost = course("uno").daily(&[], day(0), always("uno")).unwrap();
    assert_eq!(lost.take_records(at(0)), []);
    lost.give_up();
    let rounds = lost.take_records(at(0));
    let mut again = course("dos").daily(&rounds, day(0), always("dos")).unwrap();
    assert_eq!((again.view(), again.share_line()), (lost.view(), lost.share_line()));
    assert!(
        again.is_finished() && again.next_round().is_err() && again.take_records(at(0)).is_empty()
    );
    assert!(course("dos").daily(&rounds, day(1), always("2024")).is_err());
}

#[test]
fn a_round_begun_yesterday_can_be_finished_and_counts_for_the_streak() {
    let (course, mut rounds) = (course("uno"), Vec::new());
    for (on, guess) in [(0, "u"), (0, "x"), (1, "n"), (1, "o")] {
        let mut daily = course.daily(&rounds, day(on), always("uno")).unwrap();
        assert_eq!(daily.day(), Some(day(0)));
        daily.guess(guess).unwrap();
        daily.take_records(at(on)).into_iter().for_each(|record| record.add_to(&mut rounds));
    }
    assert_eq!((rounds.len(), Stats::of(&rounds).daily_streak(day(1)).current), (2, 1));
    assert_eq!(course.daily(&rounds, day(1), always("uno")).unwrap().day(), Some(day(1)));
}

#[test]
fn a_half_played_round_keeps_its_rules_and_takes_the_corrected_clue() {
    let with = |clue: &str, rules| {
        Course::new("week", [Entry::from("uno").with_clue(clue), "dos".into()], rules).unwrap()
    };
    let spanish = Rules::new(Alphabet::for_language("es").unwrap()).with_tries(1).unwrap();
    let (before, after) = (with("two", Rules::default()), with("one", spanish));
    let opened = |course: &Course, rounds: &[Round]| {
        [
            course.lesson(rounds),
            course.daily(rounds, day(0), always("uno")).unwrap().showing_clues(),
        ]
    };
    let mut rounds = Vec::new();
    for mut session in opened(&before, &[]) {
        ["x", "y", "u"].iter().for_each(|letter| _ = session.guess(letter));
        rounds.extend(session.take_records(at(0)));
    }
    let mut lesson = after.lesson(&rounds);
    assert_eq!((lesson.view().clue.as_deref(), lesson.view().tries_left), (Some("one"), 4));
    assert!(
        opened(&after, &rounds)
            .iter()
            .all(|one| one.is_resumed() && one.view().used_letters == "xyu")
    );
    _ = lesson.next_round();
    assert!(lesson.view().all_letters.contains('ñ') && lesson.view().tries_left == 1);
    assert_eq!(lesson.take_records(at(0))[0].result, Status::Lost);
}

#[test]
fn each_filtered_part_of_a_list_has_its_own_lesson() {
    let rounds = after_lesson("ab cd", "+");
    let part = course("ab cd").with_filters("--max-length 2");
    assert_eq!(progress(&part.lesson(&rounds)), (0, 2));
}

#[test]
fn a_session_catches_up_with_a_second_window_and_records_nothing_twice() {
    let course = course("uno");
    let (mut ahead, mut behind) = (course.lesson(&[]), course.lesson(&[]));
    assert!(!behind.is_resumed() && !behind.follow(&[]));
    ahead.guess("u").unwrap();
    assert!(behind.follow(&ahead.take_records(at(0))));
    assert_eq!(behind.view().known_so_far, "u**");
    assert_eq!(behind.take_records(at(0)), []);
}

#[test]
fn a_restored_round_counts_for_the_day_only_if_it_is_on_that_days_word() {
    let daily = |word| course("uno dos").daily(&[], day(0), always(word)).unwrap();
    for (word, mode, is_shared) in [("uno", Mode::Daily, true), ("dos", Mode::Given, false)] {
        let mut saved = daily(word);
        saved.guess("o").unwrap();
        let mut restored = daily("uno");
        restored.restore(saved.save()).unwrap();
        assert_eq!(restored.view().used_letters, "o");
        restored.guess(word).unwrap();
        assert_eq!(restored.score().wins, 1);
        assert_eq!(restored.take_records(at(0))[0].mode, mode);
        let has_date = |line: String| line.contains("2027-01-01");
        assert_eq!(restored.share_line().map(has_date), is_shared.then_some(true));
    }
}

#[test]
fn a_time_is_checked_and_a_list_needs_a_word() {
    for bad in ["", "yesterday", "2027-01-01", "2027-01-01T09:00:00", "2027-13-01T09:00:00Z"] {
        assert!(bad.parse::<Time>().is_err(), "{bad}");
    }
    assert_eq!(
        "2027-01-01T09:00Z".parse::<Time>().unwrap().to_string(),
        "2027-01-01T09:00:00+00:00"
    );
    assert!(Course::new("week", [""; 0], Rules::default()).is_err());
    assert_eq!(format!("{:?}", course("uno")), r#"Course { name: "week", words: 1, .. }"#);
    assert!(
        !format!("{:?}", course("uno").review(&after_lesson("uno", "-"), day(0))).contains("uno")
    );
}

const WORDS: [&str; 6] = ["ab", "bc", "cab", "da", "eda", "be"];

#[derive(Debug, Clone)]
enum Step {
    Guess(String),
    Win,
    Hint,
    Next,
    Open(Mode),
    Again,
    /// The teacher sets the words, their order, their clue and the tries.
    Edit(Vec<&'static str>, String, usize),
    NextDay,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let words = prop::sample::subsequence(WORDS.to_vec(), 1..=WORDS.len()).prop_shuffle();
    let modes = prop::sample::select(vec![Mode::Lesson, Mode::Review, Mode::Daily]);
    let step = prop_oneof![
        6 => "[a-h]".prop_map(Step::Guess),
        6 => Just(Step::Win),
        1 => Just(Step::Hint),
        7 => Just(Step::Next),
        2 => modes.prop_map(Step::Open),
        2 => Just(Step::Again),
        2 => (words, "[xyz]?", 1..5usize).prop_map(|(words, clue, tries)| Step::Edit(words, clue, tries)),
        1 => Just(Step::NextDay),
    ];
    prop::collection::vec(step, 0..80)
}

/// A player, and the program that hosts her.
#[derive(Clone)]
struct Host {
    course: Course,
    rounds: Vec<Round>,
    today: i64,
    mode: Mode,
    session: Option<Session>,
    /// Whether it stores with `add_to`, or else keeps every record.
    is_thrifty: bool,
}

impl Host {
    fn new(is_thrifty: bool) -> Self {
        let course = course("ab bc cab");
        let session = Some(course.lesson(&[]));
        Self { course, rounds: Vec::new(), today: 0, mode: Mode::Lesson, session, is_thrifty }
    }

    fn word_of_day(&self) -> impl Fn(i64) -> Result<Entry, SourceError> {
        let entries: Vec<Entry> = self.course.entries().collect();
        move |number| Ok(entries[number as usize % entries.len()].clone())
    }

    fn open(&mut self, again: bool) {
        let (course, rounds, today) = (&self.course, &self.rounds, day(self.today));
        self.session = match (self.mode, again) {
            (Mode::Lesson, false) => Some(course.lesson(rounds)),
            (Mode::Lesson, true) => Some(course.lesson_again(rounds)),
            (Mode::Review, false) => course.review(rounds, today).ok(),
            (Mode::Review, true) => course.review_again(rounds, today).ok().or(self.session.take()),
            _ => course.daily_on(rounds, today, self.word_of_day()).ok(),
        };
    }

    /// The secret of the current round.
    fn secret(&self) -> Option<String> {
        let mut game = self.session.as_ref()?.game().clone();
        game.give_up();
        game.secret_word().map(String::from)
    }

    fn take(&mut self, step: &Step) {
        let secret = self.secret().unwrap_or_default();
        match (step, &mut self.session) {
            (Step::Guess(text), Some(session)) => _ = session.guess(text),
            (Step::Win, Some(session)) => _ = session.guess(&secret),
            (Step::Hint, Some(session)) => _ = session.hint(),
            (Step::Next, Some(session)) => _ = session.next_round(),
            (Step::Open(mode), _) => self.mode = *mode,
            (Step::Edit(words, clue, tries), _) => {
                let entries = words.iter().map(|&word| Entry::from(word).with_clue(clue));
                let rules = Rules::default().with_tries(*tries).unwrap();
                self.course = Course::new("week", entries, rules).unwrap().with_review_size(3);
            }
            (Step::NextDay, _) => self.today += 1,
            _ => {}
        }
        if matches!(step, Step::Open(_) | Step::Again | Step::Edit(..) | Step::NextDay) {
            self.open(matches!(step, Step::Again));
        }
        for record in self.session.iter_mut().flat_map(|open| open.take_records(at(self.today))) {
            if self.is_thrifty { record.add_to(&mut self.rounds) } else { self.rounds.push(record) }
        }
    }

    fn shown(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let round =
            self.session.as_ref().map(|open| (open.view(), progress(open), open.is_finished()));
        let stats = Stats::of(&self.rounds);
        let totals = (stats.rounds, stats.daily_streak(day(self.today)), stats.lessons);
        (round, self.secret(), self.course.standing(&self.rounds, day(self.today)), totals)
    }
}

proptest! {
    #[test]
    fn the_order_of_the_rounds_makes_no_difference(steps in steps(), turn in 0..50usize) {
        let mut host = Host::new(false);
        steps.iter().for_each(|step| host.take(step));
        let mut mixed = host.clone();
        mixed.rounds.reverse();
        mixed.rounds.rotate_left(turn % host.rounds.len().max(1));
        host.open(false);
        mixed.open(false);
        prop_assert_eq!(mixed.shown(), host.shown());
        prop_assert_eq!(Stats::of(&mixed.rounds), Stats::of_sorted(host.rounds).unwrap());
    }

    #[test]
    fn a_restart_at_any_point_changes_nothing(steps in steps(), is_thrifty: bool) {
        let (mut straight, mut restarted) = (Host::new(is_thrifty), Host::new(is_thrifty));
        for step in &steps {
            straight.take(step);
            restarted.take(step);
            restarted.open(false);
            prop_assert_eq!(straight.shown(), restarted.shown());
        }
    }

    #[test]
    fn no_edit_takes_a_won_word_away_and_the_teacher_sees_the_same(steps in steps()) {
        let mut host = Host::new(true);
        let mut won = BTreeSet::new();
        for step in &steps {
            host.take(step);
            let lesson = host.session.as_ref().filter(|_| host.mode == Mode::Lesson);
            won.extend(lesson.filter(|open| open.game().has_won()).and_then(|_| host.secret()));

            let standing = host.course.standing(&host.rounds, day(host.today));
            let done = host.course.entries().filter(|entry| won.contains(&entry.word)).count();
            prop_assert_eq!(standing.lesson.done, done);
            if !standing.lesson.is_finished() {
                prop_assert_eq!(progress(&host.course.lesson(&host.rounds)).0, done);
            }
            let pupil = &host.course.class([("A".into(), host.rounds.clone())]).pupils[0];
            prop_assert_eq!(&pupil.name, "A");
            prop_assert_eq!((pupil.lesson, pupil.known), (Some(standing.lesson), standing.known));
        }
    }

    #[test]
    fn an_unfinished_round_survives_an_edit_that_leaves_its_word(steps in steps()) {
        let mut host = Host::new(true);
        for step in &steps {
            let before = host.session.as_ref().map(Session::view);
            let begun = before.filter(|view| view.status == Status::Playing && !view.used_letters.is_empty());
            let secret = host.secret().unwrap_or_default();
            // If a word leaves the list and comes back, two rounds are open, and the later one shows.
            let latest = host.rounds.iter().rfind(|round| round.mode == host.mode);
            let is_latest = latest.is_some_and(|round| round.word == secret);
            host.take(step);
            if let (Step::Edit(words, clue, _), Some(before)) = (step, begun)
                && words.contains(&&*secret) && is_latest
            {
                let after = host.session.as_ref().unwrap().view();
                prop_assert_eq!(after.has_clue, !clue.is_empty());
                prop_assert_eq!((after.used_letters, after.tries_left), (before.used_letters, before.tries_left));
            }
        }
    }
}

#[test]
fn a_round_with_its_moves_reads_back_from_inside_another_type() {
    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(tag = "kind")]
    enum Event {
        Played {
            user: u32,
            #[serde(flatten)]
            round: Round,
        },
    }
    let mut session = course("uno").lesson(&[]);
    session.guess("u").unwrap();
    let event = Event::Played { user: 7, round: session.take_records(at(0)).remove(0) };
    let Event::Played { round, .. } =
        serde_json::from_str(&serde_json::to_string(&event).unwrap()).unwrap();
    assert_eq!(course("uno").lesson(&[round]).view().known_so_far, "u**");
}

#[test]
fn a_clock_that_is_set_back_does_not_put_a_round_before_the_first_go() {
    let (course, mut rounds) = (course("uno"), Vec::new());
    play(course.lesson(&[]), "-", 5, &mut rounds);
    play(course.lesson(&rounds), "+", 0, &mut rounds);
    let standing = course.standing(&rounds, day(5));
    assert_eq!((standing.lesson.done, standing.known), (1, 0));
}

#[test]
fn a_course_takes_the_alphabet_of_its_words_and_names_one_that_it_cannot_play() {
    let turkish = course("ışık İzmir ağaç").lesson(&[]);
    assert_eq!(turkish.game().rules().alphabet().code(), Some("tr"));
    let error = Course::new("week", ["uno", "два"], Rules::new(Alphabet::default())).unwrap_err();
    assert_eq!(
        error.to_string(),
        r#""два": the word has the letter "д", which is not in the alphabet"#
    );
}
