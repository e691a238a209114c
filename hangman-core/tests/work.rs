//! Handed-in work: reading it, merging it, and its mark. The file in `saves/` is a released format.
#![cfg(feature = "history")]

use hangman_core::Rules;
use hangman_core::history::{Answers, Class, Course, Date, Round, Work};
use proptest::prelude::*;

fn course(words: &str) -> Course {
    Course::new("week", words.split(' '), Rules::default()).unwrap()
}

/// Continues the lesson, a round a minute from this one on: `+` is known, `~` shaky and `-` lost.
fn play(course: &Course, work: &mut Work, results: &str, minute: usize) {
    for (minute, result) in (minute..).zip(results.chars()) {
        let mut session = course.lesson_again(&work.rounds);
        if session.game().is_game_over() {
            session.next_round().unwrap();
        }
        let word = session.lesson().unwrap().current().unwrap().word.clone();
        match result {
            '+' => _ = session.guess(&word),
            '~' => ["q", "j", &word].iter().for_each(|guess| _ = session.guess(guess)),
            '-' => session.give_up(),
            letter => _ = session.guess(&letter.to_string()),
        }
        let now = format!("2027-01-01T{:02}:{:02}:00+01:00", minute / 60, minute % 60);
        session
            .take_records(now.parse().unwrap())
            .into_iter()
            .for_each(|one| one.add_to(&mut work.rounds));
    }
}

fn work(words: &str, results: &str, minute: usize) -> Work {
    let mut work = Work::new("Pupil 1", "k3x9", "week");
    play(&course(words), &mut work, results, minute);
    work
}

#[test]
fn version_1_opens_whole_and_older_readers_skip_only_its_heading() {
    let text = include_str!("saves/work-version-1.txt");
    let work = Work::from_text(text, "any.txt");
    assert_eq!((&*work.pupil, &*work.homework, &*work.title), ("Pupil 1", "k3x9", "Week 3"));
    assert_eq!(Work::from_text(&work.to_text(), ""), work);
    assert_eq!(text.lines().filter_map(Round::from_line).count(), text.lines().count() - 1);
    let mark = Answers::of(&work.rounds).mark(None);
    assert_eq!((mark.known, mark.done, mark.total, mark.percent()), (2, 2, 3, 67));
}

#[test]
fn a_plain_history_is_named_after_its_file_and_split_by_list() {
    let line = work("uno", "+", 0).rounds[0].to_line();
    let text = format!(
        "\u{feff}{line}\r\n{}\n{}",
        line.replace("week", "other"),
        line.replace("week", "")
    );
    for (file, name) in [
        ("Ada (1).jsonl", "Ada"),
        ("Ada (B).txt", "Ada (B)"),
        ("(1).txt", "(1)"),
        ("class/Cem Öz_4711_assignsubmission_file_a.jsonl", "Cem Öz"),
        ("Di_12_assignsubmission_file/history.jsonl", "Di"),
        ("history.jsonl", "history"),
    ] {
        let work = Work::from_text(&text, file);
        assert_eq!((&*work.pupil, work.rounds.len()), (name, 3));
        assert_eq!(
            Vec::from_iter(work.by_homework().iter().map(|one| &*one.title)),
            ["other", "week"]
        );
    }
}

#[test]
fn names_match_whatever_their_case_spacing_apostrophe_and_order_and_have_a_limit() {
    for (one, other, is_same) in [
        ("Zoë  O’Neil", "zoe\u{308} o'neil", true),
        ("IŞIK İpek", "ışık ipek", true),
        ("Weiß", "WEISS", true),
        ("Berg, Anna-Lena", "anna lena berg", true),
        ("Julia N.", "Julian", false),
        ("Thư", "Thu", false),
        ("राम", "रीम", false),
    ] {
        assert_eq!(Work::name_key(one) == Work::name_key(other), is_same, "{one}");
    }
    let long = Work::new(&"é".repeat(61), "", &"é".repeat(201));
    assert_eq!((long.pupil.chars().count(), long.title.chars().count()), (60, 200));
}

#[test]
fn a_text_gives_all_its_work_and_names_what_is_cut_short() {
    let text = |name: &str| {
        let mut work = work("uno dos", "-+", 0);
        work.pupil = name.into();
        work.to_text()
    };
    let (ben, di) = (text("Ben").replace(r#""result":"lost""#, "\n"), &text("Di")[..30]);
    let rest_of_di = text("Di").split_once('\n').unwrap().1.to_owned();
    let chat =
        format!("[10:02] me: {}ok {{}}\n{ben}{}{di}\n{rest_of_di}", text("Ada"), text("Cem"));
    let found = Work::all_in(chat.lines(), "chat.txt").into_iter();
    let found: Vec<_> = found.map(|one| one.map(|work| (work.pupil, work.rounds.len()))).collect();
    let whole = |name: &str| Ok((name.to_owned(), 2));
    assert_eq!(found, [whole("Ada"), Err("Ben".into()), whole("Cem"), Err("chat".into())]);
}

#[test]
fn two_learners_of_one_name_never_mix() {
    let [mut one, mut other] = [work("uno dos", "++", 0), work("uno dos", "-+", 9)];
    (one.learner, other.learner) = ("a".into(), "b".into());
    let mut merged = one.clone();
    merged.merge(&other);
    assert_eq!(merged, one);
    let class = Class::of_work([other, one.clone(), one]);
    let marks = class.pupils.iter().map(|own| (&*own.name, own.marks[0].unwrap().percent()));
    assert_eq!(Vec::from_iter(marks), [("Pupil 1", 100), ("Pupil 1 (2)", 50)]);
}

#[test]
fn the_mark_is_on_the_words_of_the_highest_revision_whatever_the_clock_says() {
    let mut first = work("uno doss", "++", 9);
    (first.revision, first.words) = (1, vec!["uno".into(), "doss".into()]);
    let mut second = work("dos uno tres", "-", 0);
    (second.revision, second.words) = (2, ["dos", "Uno", "tres"].map(String::from).into());
    assert_eq!(first.mark().percent(), 100);
    let mut answers = second.answers();
    answers.merge(&first.answers());
    first.merge(&second);
    assert_eq!((first.mark().percent(), answers.mark(None).percent()), (33, 33));
    assert_eq!(answers.revision(), Some(2));
}

#[test]
fn two_named_pupils_with_the_same_rounds_both_count() {
    let one = work("uno dos", "+-", 0);
    let mut other = one.clone();
    other.pupil = "Pupil 2".into();
    let class = Class::of_work([one.clone(), other, one]);
    assert_eq!(Vec::from_iter(class.pupils.iter().map(|pupil| pupil.rounds.len())), [2, 2]);
}

#[test]
fn a_half_played_round_travels_unless_it_is_out_of_date() {
    let (course, earlier) = (course("uno dos"), work("uno dos", "+d", 0));
    let mut later = work("uno dos", "+", 0);
    later.merge(&earlier);
    assert_eq!(course.lesson(&later.rounds).view().known_so_far, "d**");
    play(&course, &mut later, "+", 1);
    later.merge(&earlier);
    assert!(course.lesson(&later.rounds).is_finished() && later.rounds.len() == 2);

    later.rounds.iter_mut().for_each(|round| round.list = "renamed".into());
    later.merge(&earlier);
    assert!(later.rounds.iter().all(Round::is_finished));
}

#[test]
fn two_rounds_that_look_the_same_both_survive_a_merge() {
    let mut once = work("uno", "-", 0);
    let mut twice = once.clone();
    twice.rounds.push(once.rounds[0].clone());
    once.merge(&twice);
    assert_eq!(once.rounds.len(), 2);
}

#[test]
fn a_title_never_puts_work_under_a_homework_with_an_id() {
    let homework = Work::new("", "k3x9", "week");
    for (id, title, is_same) in
        [("k3x9", "renamed", true), ("m7", "week", false), ("", "week", false)]
    {
        let other = Work::new("", id, title);
        assert_eq!(homework.is_same_homework(&other), is_same, "{id} {title}");
        assert_eq!(other.is_same_homework(&homework), is_same, "{id} {title}");
    }
}

#[test]
fn work_with_a_title_but_no_id_is_one_homework() {
    let mut work = work("uno", "+", 0);
    work.homework.clear();
    work.title = "renamed".into();
    assert_eq!(work.clone().by_homework(), [work]);
}

#[test]
fn the_mark_follows_the_list_and_without_it_the_latest_record() {
    let mut work = work("uno doss tres", "++~", 0);
    let before = Answers::of(&work.rounds);
    let corrected = course("uno dos tres seis");
    assert_eq!((before.mark(None).percent(), before.mark(None).is_finished()), (67, true));
    assert_eq!(before.mark(Some(&corrected)).percent(), 25);
    play(&corrected, &mut work, "-", 9);
    let mut merged = Answers::of(&work.rounds);
    merged.merge(&before);
    assert_eq!(merged.mark(None), merged.mark(Some(&corrected)));
    let goes = merged.first_goes(None);
    assert_eq!(goes, [("seis".into(), false), ("tres".into(), false), ("uno".into(), true)]);
    assert!(
        !merged.is_empty() && Answers::of(&[]).is_empty() && !format!("{merged:?}").contains("uno")
    );
}

#[test]
fn work_without_a_lesson_is_marked_on_the_words_that_were_played() {
    let mut rounds = work("uno dos tres", "+-", 0).rounds;
    rounds.iter_mut().for_each(|round| round.lesson = None);
    let mark = Answers::of(&rounds).mark(None);
    assert_eq!((mark.known, mark.total, mark.is_finished()), (1, 2, false));
}

proptest! {
    #[test]
    fn two_devices_give_one_result_in_any_order_however_often_and_whatever_their_clocks(
        shared in "[-+~]{0,5}", one in "[-+~]{0,8}", other in "[-+~]{0,8}",
        clock in 0..200usize, latest in 0..5usize,
    ) {
        let course = course("uno dos tres seis");
        let mut devices = [(); 2].map(|()| work("uno dos tres seis", &shared, 0));
        play(&course, &mut devices[0], &one, 100);
        play(&course, &mut devices[1], &other, clock);
        let mut results = Vec::new();
        for order in [[0, 1, 0], [1, 1, 0]] {
            let (mut work, mut answers) = (Work::new("Pupil 1", "k3x9", "week"), Answers::default());
            for device in order.map(|index| &devices[index]) {
                work.merge(&Work::from_text(&device.to_text(), ""));
                answers.merge(&Answers::of(&device.rounds));
            }
            prop_assert_eq!(answers.first_goes(None), work.answers().first_goes(None));
            let mut small = work.clone();
            small.shrink(latest);
            prop_assert_eq!(small.mark(), work.mark());
            let (mark, standing) = (answers.mark(Some(&course)), course.standing(&work.rounds, Date::MIN));
            prop_assert_eq!((mark.known, mark.done), (standing.known, standing.lesson.done));
            results.push((serde_json::to_string(&answers).unwrap(), work.rounds.len()));
            prop_assert_eq!(results[0].1, work.rounds.len());
            prop_assert_eq!(serde_json::from_str::<Answers>(&results[0].0).unwrap(), answers);
        }
    }
}

#[test]
fn work_of_version_2_opens_whole() {
    let text = include_str!("saves/work-version-2.txt");
    let work = Work::from_text(text, "any.txt");
    assert_eq!((&*work.pupil, work.learner.len(), work.revision), ("Ada", 12, 2));
    assert_eq!(work.to_text(), text);
    let mark = work.mark();
    assert_eq!((mark.known, mark.done, mark.total, mark.is_spelling), (1, 1, 3, true));
    assert_eq!(work.answers().misspelling("dog"), Some("dgo"));
}
