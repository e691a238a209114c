//! Updating a list from a newer file loses no edit, of the page or of the file.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::browser::Browser;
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

    let newer = FILE.replace("sweet", "sticky") + "red,hot,W3\n";
    tab.press("Your lists").pick("Word list", "week (1).csv", newer);
    assert!(tab.screen().button("Update \"Term\"").is_main);
    tab.press("Update \"Term\"").shows("added\nhot|red|W3|\n").shows("changed\nsweet → sticky|jam");
    assert_eq!(tab.browser.storage.contents(), before);
    tab.press("Update").shows("-|purrs|cat|W1\n-|barks|dog|W1\nx|sticky|jam|W2\n-|hot|red|W3\n[");
    assert_eq!(tab.press("Undo").browser.storage.contents(), before);
}

#[test]
fn where_both_have_changed_a_cell_she_sees_both_and_chooses() {
    let mut tab = Browser::new().add_list("week.csv", FILE);
    tab.type_into("Clue, row 1", "mews").type_into("Word, row 2", "dog");
    let newer = FILE.replace("purrs", "naps").replace("dgo", "doge").replace("hen,lays,W1\n", "");
    tab.pick("Update from a file", "other.csv", newer).shows("removed\nhen|lays");
    tab.shows("Yours|cat · mews · W1\nThe file's|cat · naps · W1").shows("Yours|dog · W1");
    tab.select("You and the file have both changed \"cat\". Keep", "The file's").reload();
    tab.press("Update").shows("x|cat|naps|W1\nx|dog||W1\nx|jam");
}

/// In the file or else on the page: a row, and a column to retype, or 2 to delete it, or 3 to add one.
type Edit = (bool, Index, usize);

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_edit_is_in_the_updated_list_or_in_a_conflict_that_was_shown(
        rounds in vec((vec((any::<bool>(), any::<Index>(), 0..4usize), 0..8), any::<bool>()), 1..4),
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
        for (edits, swaps) in rounds {
            let (old_file, old_page) = (texts_in(&as_csv(&file)), texts_in(&tab.screen().text));
            for (is_in_file, row, kind) in edits as Vec<Edit> {
                let (text, other) = (texts.next().unwrap(), texts.next().unwrap());
                let count = tab.screen().text.matches("\nx|").count();
                let (in_file, on_page) = (row.index(file.len()), row.index(count.max(1)) + 1);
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
            if swaps {
                tab.press("Swap words and clues");
            }
            let rows_of = |text: String| texts_in(text.split_once("Title").unwrap().1);
            let (new_file, page) = (texts_in(&as_csv(&file)), rows_of(tab.screen().text));
            let preview = tab.pick("Update from a file", "a.csv", as_csv(&file)).screen().text;
            let sides = preview.lines().filter(|line| line.starts_with("Yours|") || line.starts_with("The file's|"));
            let conflicts = texts_in(&sides.collect::<Vec<_>>().join(" "));
            let updated = rows_of(tab.press("Update").send(hangman_web_model::Action::Dismiss).screen().text);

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
