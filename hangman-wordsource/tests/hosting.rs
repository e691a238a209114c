//! Many rooms on one list, and sessions that survive a restart.

use hangman_core::{Entry, Session, WordSource};
use hangman_wordsource::{Difficulty, FileList, Filter, FixedList, Options};
use proptest::prelude::*;

fn deal(source: &mut impl WordSource, count: usize) -> Vec<String> {
    (0..count).map(|_| source.choose_secret_word().unwrap().word).collect()
}

/// A list of different four-letter words, and of numbers, which cannot be played.
fn list(lines: usize) -> FileList {
    let letter = |number: usize, place| char::from(b'a' + (number / 26usize.pow(place) % 26) as u8);
    let line = |n: usize| {
        if n % 5 == 4 { n.to_string() } else { (0..4).map(|place| letter(n, place)).collect() }
    };
    FileList::from_bytes(Vec::from_iter((0..lines).map(line)).join("\n"), &Options::default())
        .unwrap()
}

fn filter(set: impl Fn(&mut Filter)) -> Filter {
    let mut filter = Filter::default();
    set(&mut filter);
    filter
}

#[test]
fn a_seed_gives_a_large_list_the_same_order_in_every_release() {
    assert_eq!(deal(&mut list(30_000).with_seed(7), 6).join(" "), "ofga baha bcia pzla qpba jggb");
}

#[test]
fn a_seed_starts_from_the_top() {
    let mut seeded = list(9).with_seed(1);
    let first = deal(&mut seeded, 5);
    assert_eq!(deal(&mut seeded.with_seed(1), 5), first);
}

#[test]
fn a_filter_keeps_the_seed() {
    let long = filter(|only| only.min_length = Some(6));
    let words = FixedList::default();
    let seeded_first = deal(&mut words.clone().with_seed(4).filtered(&long).unwrap(), 10);
    assert_eq!(seeded_first, deal(&mut words.filtered(&long).unwrap().with_seed(4), 10));
}

#[test]
fn clones_deal_alike_only_if_the_list_has_a_seed() {
    let mut words = FixedList::default();
    assert_ne!(deal(&mut words.clone(), 10), deal(&mut words.clone(), 10));
    deal(&mut words, 1);
    assert_ne!(deal(&mut words.clone(), 10), deal(&mut words.clone(), 10));
    words = words.with_seed(1);
    deal(&mut words, 1);
    assert_eq!(deal(&mut words.clone(), 10), deal(&mut words, 10));
}

#[test]
fn a_room_takes_little_memory_however_long_the_list() {
    let words = list(100_000);
    let mut rooms = Vec::new();
    let memory = allocation_counter::measure(|| {
        for _ in 0..100 {
            let mut room = Session::new(words.clone()).unwrap();
            (0..20).for_each(|_| room.next_round().unwrap());
            rooms.push(room);
        }
    });
    assert!(memory.bytes_current < 100 * 10_000, "{memory:?}");
}

#[test]
fn each_category_counts_the_words_that_choosing_it_gives() {
    let entries = [
        ("kiwi", "Birds"),
        ("owl", "BIRDS"),
        ("Kiwi", "Fruit"),
        ("kiwi", "fruit"),
        ("ox", "Farm"),
        ("oak", ""),
    ];
    let entries = entries.map(|(word, category)| Entry::from(word).with_category(category));
    let small = FixedList::from_entries(entries, &Options::default()).unwrap();
    assert_eq!(small.categories(), [("Birds".into(), 2), ("Fruit".into(), 1), ("Farm".into(), 1)]);

    for words in [small, FixedList::default()] {
        for base in [
            filter(|only| only.min_length = Some(3)),
            filter(|only| only.difficulty = Some(Difficulty::Easy)),
        ] {
            let categories = words.filtered(&base).unwrap().categories();
            assert!(!categories.is_empty());
            for (name, count) in categories {
                let mut chosen = base.clone();
                chosen.category = Some(name);
                assert_eq!(words.filtered(&chosen).unwrap().entries().count(), count);
            }
        }
    }
}

#[test]
fn a_new_filter_replaces_the_old_one() {
    let long = FixedList::new(["ox", "otter"])
        .unwrap()
        .filtered(&filter(|only| only.min_length = Some(3)))
        .unwrap();
    assert_eq!(
        (long.report().usable, long.filtered(&Filter::default()).unwrap().report().usable),
        (1, 2)
    );
}

#[test]
fn on_a_changed_list_a_save_keeps_its_game_and_score() {
    let mut session = Session::new(list(50)).unwrap();
    (0..30).for_each(|_| session.next_round().unwrap());
    let mut restored =
        Session::from_save(FixedList::new(["otter"]).unwrap(), session.save()).unwrap();
    assert_eq!((restored.game(), restored.score()), (session.game(), session.score()));
    restored.next_round().unwrap();
    assert!(restored.guess("otter").is_ok() && restored.game().has_won());
}

#[test]
fn a_bookmark_has_its_format_and_its_limit() {
    let mut words = FixedList::new(["a", "b", "c", "d", "e"]).unwrap();
    words.resume("7/3").unwrap();
    for absurd in ["", "7", "7/x", "-1/3", "7/10000001"] {
        assert!(words.resume(absurd).is_err());
    }
    assert_eq!(deal(&mut words, 7).concat(), "cbdabce");
    assert_eq!(words.bookmark().unwrap(), "7/10");
    words.resume("7/10000000").unwrap();
    assert!(words.bookmark().is_some());
    deal(&mut words, 1);
    assert_eq!(words.bookmark(), None);
}

#[test]
fn no_word_of_the_day_comes_again_until_all_have_come() {
    let words = FixedList::new(["a", "b", "c", "d", "e", "A"]).unwrap();
    let days = String::from_iter((-5..10).map(|day| words.word_of_day(day).unwrap().word));
    assert_eq!(days, "deacb".repeat(3));
    let large = list(20_000);
    assert_eq!(large.word_of_day(3).unwrap(), large.with_seed(1).word_of_day(16_003).unwrap());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn saving_and_restoring_at_any_point_changes_nothing(
        lines in prop_oneof![1..12usize, Just(10_001)],
        seed in any::<Option<u64>>(),
        moves in prop::collection::vec("[a-e?>>>]|aaaa|baaa", 0..60),
    ) {
        let words = list(lines);
        let mut straight = Session::new(seed.map_or(words.clone(), |seed| words.clone().with_seed(seed))).unwrap();
        let mut interrupted = Session::from_save(words.clone(), straight.save()).unwrap();
        for next in moves {
            let save = serde_json::to_string(&interrupted.save()).unwrap();
            interrupted = Session::from_save(words.clone(), serde_json::from_str(&save).unwrap()).unwrap();
            let [one, other] = [&mut straight, &mut interrupted].map(|session| {
                let outcome = match &*next {
                    ">" => session.next_round().ok().and(None),
                    "?" => Some(session.hint()),
                    guess => Some(session.guess(guess)),
                };
                (outcome, session.take_finished(), session.game().clone(), session.score())
            });
            prop_assert_eq!(one, other);
        }
    }
}
