//! How lists deal, and what the filters keep.

use std::collections::{HashMap, HashSet};

use hangman_core::{Alphabet, Entry, Hangman, Outcome, Rules, WordSource};
use hangman_wordsource::{
    Criterion, Difficulty, FileList, Filter, FixedList, ListError, Options, Problem,
};

fn deal(source: &mut dyn WordSource, count: usize) -> Vec<String> {
    (0..count).map(|_| source.choose_secret_word().unwrap().word).collect()
}

/// A different word of four letters for each number below 26⁴.
fn word(number: usize) -> String {
    (0..4).map(|place| char::from(b'a' + (number / 26usize.pow(place) % 26) as u8)).collect()
}

fn options(set: impl Fn(&mut Filter)) -> Options {
    let mut options = Options::default();
    set(&mut options.filter);
    options
}

fn file(
    lines: impl Iterator<Item = String>,
    set: impl Fn(&mut Filter),
) -> Result<FileList, ListError> {
    FileList::from_bytes(Vec::from_iter(lines).join("\n"), &options(set))
}

fn kept(words: &[&str], set: impl Fn(&mut Filter)) -> Vec<String> {
    let list = FixedList::from_entries(words.iter().copied(), &options(set)).unwrap();
    list.entries().map(|entry| entry.word).collect()
}

#[test]
fn no_word_comes_again_until_all_are_dealt_and_none_twice_in_a_row() {
    for (size, lines) in [(2, 2), (3, 9), (7, 7), (5, 20_000)] {
        for seed in 0..10 {
            let lines = (0..lines)
                .map(|n| if n % 2 == 0 { word(n % size) } else { word(n % size).to_uppercase() });
            let dealt = deal(&mut file(lines, |_| {}).unwrap().with_seed(seed), size * 10);
            let dealt: Vec<String> = dealt.iter().map(|word| word.to_lowercase()).collect();
            assert!(dealt.chunks(size).all(|pass| HashSet::<_>::from_iter(pass).len() == size));
            assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}

#[test]
fn a_list_of_one_word_deals_it_again_and_again() {
    assert_eq!(deal(&mut FixedList::new(["otter"]).unwrap(), 3), ["otter"; 3]);
    let mut large = file((0..20_000).map(|_| "otter".into()), |_| {}).unwrap();
    assert_eq!(deal(&mut large, 3), ["otter"; 3]);
}

#[test]
fn every_order_is_equally_likely_also_after_a_reshuffle() {
    let mut counts: HashMap<Vec<String>, usize> = HashMap::new();
    for seed in 0..6000 {
        let mut list = FixedList::new(["a", "b", "c", "A", "a"]).unwrap().with_seed(seed);
        *counts.entry(deal(&mut list, 4)).or_default() += 1;
    }
    // 6 orders, then either of 2 words: 500 each, with a standard deviation of 21.
    assert_eq!(counts.len(), 12);
    assert!(counts.values().all(|count| (420..580).contains(count)), "{counts:?}");
}

#[test]
fn a_large_list_deals_every_usable_line_once() {
    let lines = (0..24_000).map(|n| if n % 4 == 3 { n.to_string() } else { word(n) });
    let mut list = file(lines, |_| {}).unwrap();
    assert!(list.is_large());
    let dealt: HashSet<String> = deal(&mut list, 18_000).into_iter().collect();
    assert_eq!(dealt, list.entries().map(|entry| entry.word).collect());
    assert_eq!(list.report().skipped_by_reason, [("no letter to guess", 6000)]);
    assert!(!file((0..FileList::CHECKED_LINES).map(word), |_| {}).unwrap().is_large());
}

#[test]
fn a_seed_gives_the_same_order_in_every_release() {
    let mut list = FixedList::new(["a", "b", "c", "d", "e"]).unwrap().with_seed(7);
    assert_eq!(deal(&mut list, 10).concat(), "aedcbdabce");
}

#[test]
fn the_built_in_lists_keep_their_seeded_order_and_their_daily_words() {
    let released = Vec::from_iter(include_str!("built-in-orders.txt").lines());
    for code in FixedList::languages() {
        let mut list = FixedList::in_language(code, &Options::default()).unwrap().with_seed(11);
        let days = [-1, 0, 1, 365, 1000].map(|day| list.word_of_day(day).unwrap().word);
        let seeded = deal(&mut list, 8);
        for (kind, words) in [("seed", seeded.join(", ")), ("days", days.join(", "))] {
            let line = format!("{code} {kind}: {words}");
            assert!(released.contains(&&*line), "{line}");
        }
    }
}

#[test]
fn lists_without_a_seed_differ_and_debug_shows_no_word() {
    assert_ne!(deal(&mut FixedList::default(), 10), deal(&mut FixedList::default(), 10));
    let debug = format!("{:?}", FixedList::new(["otter"]).unwrap());
    assert!(debug.contains("FixedList") && !debug.contains("otter"));
}

#[test]
fn filters_count_letters_and_go_before_duplicates() {
    let words = ["Rose", "rose", "rose's", "ice cream", "élan", "ox"];
    assert_eq!(kept(&words, |only| only.plain = true), ["rose", "élan", "ox"]);
    assert_eq!(kept(&words, |only| only.min_length = Some(5)), ["rose's", "ice cream"]);
    assert_eq!(kept(&words, |only| only.max_length = Some(4)), ["Rose", "élan", "ox"]);
}

#[test]
fn difficulty_is_misses_and_cuts_a_list_into_rough_thirds() {
    let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    let words = ["jazz", "entertain", "mud"];
    let found = levels.map(|level| kept(&words, |only| only.difficulty = Some(level)));
    assert_eq!(found, [["entertain"], ["mud"], ["jazz"]]);

    let all = FixedList::default().report().usable;
    let thirds = levels.map(|level| {
        FixedList::in_language("en", &options(|only| only.difficulty = Some(level)))
            .unwrap()
            .report()
            .usable
    });
    assert_eq!(thirds.iter().sum::<usize>(), all);
    assert!(thirds.iter().all(|third| (all / 4..all * 5 / 12).contains(third)), "{thirds:?}");
}

#[test]
fn a_filter_that_leaves_nothing_is_named_in_a_list_of_any_size() {
    for size in [10, 30_000] {
        let culprit =
            |set: fn(&mut Filter)| match file((0..size).map(word), set).unwrap_err().problem() {
                Problem::NothingLeft(criterion) => *criterion,
                other => panic!("{other}"),
            };
        assert_eq!(
            culprit(|only| (only.plain, only.min_length) = (true, Some(5))),
            Criterion::MinLength
        );
        assert_eq!(
            culprit(|only| (only.min_length, only.max_length) = (Some(1), Some(3))),
            Criterion::MaxLength
        );
    }
    let lone = FixedList::from_entries(
        ["otter"],
        &options(|only| only.difficulty = Some(Difficulty::Hard)),
    );
    assert_eq!(lone.unwrap_err().to_string(), "no entry is left after filtering by difficulty");
}

#[test]
fn one_match_in_a_large_list_is_found() {
    let lines = (0..30_000).map(|n| if n == 12_345 { "lantern".into() } else { word(n) });
    assert_eq!(
        deal(&mut file(lines, |only| only.min_length = Some(5)).unwrap(), 2),
        ["lantern"; 2]
    );
}

#[test]
fn a_category_matches_in_any_case_and_a_wrong_one_lists_the_right_ones() {
    let entries = [("otter", "Animals"), ("heron", "Animals"), ("maple", "Bitkiler")]
        .map(|(word, category)| Entry::from(word).with_category(category));
    let list = |name: &str| {
        FixedList::from_entries(entries.clone(), &options(|only| only.category = Some(name.into())))
    };
    assert_eq!(list("ANIMALS").unwrap().report().usable, 2);
    assert_eq!(list("BİTKİLER").unwrap().report().filtered_out, 2);
    assert_eq!(list("bit").unwrap().report().usable, 1);
    let error = list("fish").unwrap_err().to_string();
    assert_eq!(error, r#"there is no category "fish"; choose from: Animals, Bitkiler"#);
}

#[test]
fn several_categories_add_up_and_a_beginning_must_be_unique() {
    let entries = [("otter", "Sea"), ("summer", "Seasons"), ("maple", "Trees"), ("ox", "")]
        .map(|(word, category)| Entry::from(word).with_category(category));
    let words = |names: &[&str]| {
        let only = options(|only| {
            only.set_categories(&Vec::from_iter(names.iter().map(|&name| name.into())))
        });
        let list =
            FixedList::from_entries(entries.clone(), &only).map_err(|error| error.to_string())?;
        Ok::<_, String>(Vec::from_iter(list.entries().map(|entry| entry.word)).join(" "))
    };
    assert_eq!(words(&["t", "sea"]).unwrap(), "otter maple");
    assert_eq!(
        words(&["se"]).unwrap_err(),
        r#"several categories begin with "se"; choose from: Sea, Seasons"#
    );
    assert!(words(&["trees", "fish"]).unwrap_err().contains("no category \"fish\""));
}

#[test]
fn every_built_in_list_is_large_clean_and_gives_no_word_away() {
    for code in FixedList::languages() {
        let list = FixedList::in_language(code, &Options::default()).unwrap();
        assert_eq!((list.report().skipped, list.alphabet().code()), (vec![], Some(code)));
        let (words, categories) = if code == "en" { (600, 12) } else { (300, 10) };
        assert!(list.report().usable >= words && list.categories().len() >= categories);
        let mut clues = HashSet::new();
        let gives_away = |entry: &Entry| {
            let mut game = Hangman::with_rules(entry.clone(), Rules::new(list.alphabet())).unwrap();
            let clue = entry.clue.clone().unwrap();
            let told = format!("{clue} {}", entry.category.as_ref().unwrap()).to_lowercase();
            let is_told = code == "en" && told.contains(&entry.word.to_lowercase())
                || game.view().category.is_none()
                || game.hint() != Ok(Outcome::Clue(clue.replace('œ', "oe")));
            is_told || !clues.insert(clue)
        };
        assert_eq!(Vec::from_iter(list.entries().filter(gives_away)), []);
    }
    assert_eq!(FixedList::default().alphabet(), Alphabet::default());
    assert!(FixedList::in_language("xx", &Options::default()).is_err());
}
