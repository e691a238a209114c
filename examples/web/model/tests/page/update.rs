//! Updating a list from a newer file loses no edit, of the page or of the file.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::browser::{Browser, Tab};
use crate::laws::config;

const FILE: &str = "word,clue,category\ncat,purrs,W1\ndgo,,W1\nhen,lays,W1\njam,sweet,W2\n";

#[test]
fn her_edits_stay_when_a_week_is_added_to_the_file() {
    let mut tab = Browser::new().add_list("week.csv", FILE);
    tab.type_into("Title", "Term")
        .type_into("Word, row 2", "dog")
        .type_into("Clue, row 2", "barks");
    tab.press("Delete, row 3").press("Swap words and clues").toggle("W1");
    let before = tab.browser.storage.contents();

    let newer = FILE.to_owned() + "red,hot,W3\n";
    tab.press("Your lists").pick("Word list", "week (1).csv", newer);
    assert!(tab.screen().button("Update \"Term\"").is_main);
    tab.press("Update \"Term\"")
        .shows("hot · red · W3|Only the file has this row. It arrives unticked.|Add");
    tab.shows("lays · hen · W1|Only the file has this row. It arrives unticked.|Leave out");
    assert_eq!(tab.browser.storage.contents(), before);
    tab.press("Update").shows("-|purrs|cat|W1\n-|barks|dog|W1\nx|sweet|jam|W2\n-|hot|red|W3\n[");
    assert_eq!(tab.press("Undo").browser.storage.contents(), before);
}

#[test]
fn where_both_have_changed_a_cell_she_sees_both_and_chooses() {
    let mut tab = Browser::new().add_list("week.csv", FILE);
    tab.type_into("Clue, row 1", "mews");
    let newer = FILE.replace("purrs", "naps").replace("hen,lays,W1\n", "");
    tab.pick("Update from a file", "other.csv", &newer).press("Cancel").shows("x|cat|mews");
    tab.pick("Update from a file", "other.csv", newer)
        .shows("hen · lays · W1|The file does not have this row.|Remove");
    tab.shows("cat|Clue: \"mews\" here, \"naps\" in the file.|Keep mine");
    tab.select("Choice for cat", "Take the file's").reload();
    tab.press("Update").shows("x|cat|naps|W1\nx|dgo||W1\nx|jam");
}

#[test]
fn a_row_that_replaces_one_which_she_has_corrected_is_another_row() {
    let mut tab = Browser::new().add_list("a.csv", "word,clue\nla manzanna,apple\nel sol,sun");
    tab.type_into("Word, row 1", "la manzana");
    tab.pick("Update from a file", "a.csv", "word,clue\nla pera,pear\nel sol,sun").press("Update");
    tab.shows("x|la pera|pear|\nx|el sol|sun|\nx|la manzana|apple|");
}

#[test]
fn a_list_that_was_typed_takes_the_files_clues_and_keeps_its_other_rows() {
    let mut tab = Browser::new().open("teacher");
    tab.press("Start an empty list").type_into("Word, row 1", "cat\tpurs\ndog\tbarks\n");
    tab.pick("Update from a file", "a.csv", "word,clue\ncat,purrs\nhen,lays");
    tab.shows("dog · barks|The file does not have this row.|Keep").press("Update");
    tab.shows("x|cat|purrs|\nx|hen|lays|\nx|dog|barks|");
}

/// In the file or else on the page: a row, and a column to retype, or 2 to delete it, or 3 to add one.
type Edit = (bool, Index, usize);

/// The word and the clue of each row of the list that shows.
fn rows_on(tab: &Tab) -> Vec<[String; 2]> {
    let row = |line: &str| {
        let mut cells = line.strip_prefix("x|")?.split('|').map(String::from);
        Some([cells.next()?, cells.next()?])
    };
    tab.screen().text.lines().filter_map(row).collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_edit_is_lost_unseen_and_no_word_gets_the_clue_of_another_row(
        rounds in vec(vec((any::<bool>(), any::<Index>(), 0..4usize), 0..8), 1..4),
    ) {
        let mut texts = (b'a'..=b'z').flat_map(|one| (b'a'..=b'z').map(move |two| format!("q{}{}", one as char, two as char)));
        let mut file: Vec<[String; 2]> = (0..5).map(|_| [(); 2].map(|()| texts.next().unwrap())).collect();
        let as_csv = |file: &[[String; 2]]| {
            file.iter().fold("word,clue\n".to_owned(), |csv, row| csv + &row.join(",") + "\n")
        };
        let mut tab = Browser::new().add_list("a.csv", &as_csv(&file));
        let texts_in = |text: &str| -> BTreeSet<String> {
            let words = text.split(|c: char| !c.is_alphabetic());
            words.filter(|word| word.len() == 3 && word.starts_with('q')).map(String::from).collect()
        };
        // The row that each text was first written in. Retyping a cell does not make another row.
        let mut origins: BTreeMap<String, String> = file.iter().flat_map(|row| row.clone().map(|text| (text, row[0].clone()))).collect();
        for edits in rounds {
            let (old_file, old_page) = (texts_in(&as_csv(&file)), texts_in(&tab.screen().text));
            for (is_in_file, row, kind) in edits as Vec<Edit> {
                let (text, other) = (texts.next().unwrap(), texts.next().unwrap());
                let count = tab.screen().text.matches("\nx|").count();
                let (in_file, on_page) = (row.index(file.len()), row.index(count.max(1)) + 1);
                let page_rows = rows_on(&tab);
                let edited = if is_in_file { Some(&file[in_file][0]) } else { page_rows.get(on_page - 1).map(|row| &row[0]) };
                let origin = edited.filter(|_| kind < 2).map_or(text.clone(), |word| origins[word].clone());
                origins.extend([(text.clone(), origin.clone()), (other.clone(), origin)]);
                match (is_in_file, kind) {
                    (true, 0 | 1) => file[in_file][kind] = text,
                    (true, 2) if file.len() > 2 => _ = file.remove(in_file),
                    (true, _) => file.insert(in_file, [text, other]),
                    (false, 0 | 1) if count > 0 => {
                        tab.type_into(&format!("{}, row {on_page}", ["Word", "Clue"][kind]), &text);
                    }
                    (false, 2) if count > 0 => _ = tab.press(&format!("Delete, row {on_page}")),
                    (false, _) => _ = tab.press("Add a row").type_into(&format!("Word, row {}", count + 1), &text),
                }
            }
            let rows_of = |text: String| texts_in(text.split_once("Title").unwrap().1);
            let (new_file, page) = (texts_in(&as_csv(&file)), rows_of(tab.screen().text));
            let preview = tab.pick("Update from a file", "a.csv", as_csv(&file)).screen().text;
            let sides = preview.lines().filter(|line| line.ends_with("|Keep mine") || line.ends_with("|Leave out"));
            let conflicts = texts_in(&sides.collect::<Vec<_>>().join(" "));
            let updated = rows_of(tab.press("Update").send(hangman_web_model::Action::Dismiss).screen().text);

            for [word, clue] in rows_on(&tab).into_iter().filter(|row| !row[1].is_empty()) {
                prop_assert_eq!(&origins[&word], &origins[&clue], "{} {}", word, clue);
            }
            prop_assert!(page.difference(&old_page).all(|typed| updated.contains(typed)));
            for typed in new_file.difference(&old_file) {
                prop_assert!(updated.contains(typed) || conflicts.contains(typed), "{}", typed);
            }
            // What either side has taken away does not come back unseen.
            for gone in old_page.difference(&page).chain(old_file.difference(&new_file)) {
                let is_shown = texts_in(&preview).contains(gone);
                prop_assert!(!updated.contains(gone) || is_shown, "{}", gone);
            }
        }
    }
}
