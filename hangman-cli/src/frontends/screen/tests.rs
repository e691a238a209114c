//! Each page at three sizes, against its snapshot in `tests/screens`. To write the snapshots
//! anew, run with `UPDATE_SNAPSHOTS=1`, and read the difference.

use std::path::Path;
use std::{env, fs};

use hangman_wordsource::Options;
use jiff::civil::date;
use proptest::prelude::*;
use ratatui::layout::Rect;
use tempfile::TempDir;

use super::app::App;
use crate::frontends::art::Art;
use crate::game::{HistoryFile, List, Play, Setup};
use crate::messages::Messages;
use crate::system::keys::Key;

const SIZES: [(u16, u16); 3] = [(30, 10), (80, 24), (200, 50)];
const WORDS: &str =
    "Spanish,English,Topic\nel año,the year,Time\nla niña,the girl,People\nel día,the day,Time\n";

struct Screen {
    app: App,
    _folder: TempDir,
}

impl Screen {
    fn new(play: Play, art: Art, text: Messages) -> Self {
        Self::on(None, play, art, text)
    }

    /// Without a list, it plays `WORDS`.
    fn on(list: Option<List>, play: Play, art: Art, text: Messages) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("week.csv");
        fs::write(&path, WORDS).unwrap();
        let mut options = Options::default();
        options.alphabet = hangman_core::Alphabet::for_language("es");
        let setup = Setup {
            play,
            list: list.or(List::open(&[path], &options).ok()),
            alphabet: None,
            tries: 6,
            rounds: None,
            seed: Some(2),
            shows_clues: false,
            shuffles: false,
            has_strict_accents: false,
            is_for_a_person: true,
            history: Some(HistoryFile::at(folder.path().join("history"))),
        };
        Self { app: App::new(setup, art, text, Default::default()).unwrap(), _folder: folder }
    }

    fn english(play: Play) -> Self {
        Self::new(play, Art::Gallows, Messages::english())
    }

    /// Besides letters: `\n` is Enter, `\t` Tab, `<` Backspace, `~` Esc, and arrows are arrows.
    fn press(mut self, keys: &str) -> Self {
        keys.chars().for_each(|c| self.send(&key_for(c), (80, 24)));
        self
    }

    fn send(&mut self, key: &Key, (width, height): (u16, u16)) {
        let targets = self.app.draw(Rect::new(0, 0, width, height)).targets;
        self.app.update(key, &targets).unwrap();
    }

    /// Clicks on the first place where this text shows.
    fn click(mut self, text: &str) -> Self {
        let rows = self.text((80, 24));
        let place = |(y, row): (usize, &str)| Some((row[..row.find(text)?].chars().count(), y));
        let (x, y) = rows
            .lines()
            .enumerate()
            .find_map(place)
            .unwrap_or_else(|| panic!("no {text} in\n{rows}"));
        self.send(&Key::Click(x as u16 + 1, y as u16), (80, 24));
        self
    }

    fn text(&self, (width, height): (u16, u16)) -> String {
        let buffer = self.app.draw(Rect::new(0, 0, width, height)).buffer;
        let row = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(width.into()).map(row).collect()
    }

    #[track_caller]
    fn shows(self, strips: &[&str]) -> Self {
        let text = self.text((80, 24));
        assert!(strips.iter().all(|strip| text.contains(strip)), "no {strips:?} in\n{text}");
        self
    }
}

fn key_for(c: char) -> Key {
    match c {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        '<' => Key::Backspace,
        '~' => Key::Escape,
        '←' => Key::Left,
        '→' => Key::Right,
        '↑' => Key::Up,
        '↓' => Key::Down,
        _ => Key::Char(c),
    }
}

/// Each page's name, and the way and the keys that lead to it.
fn pages() -> Vec<(&'static str, Play, &'static str)> {
    vec![
        ("round", Play::Ordinary, "?zea→→"),
        ("whole-word", Play::Ordinary, "\nel ojo\n\nel a"),
        ("refused-word", Play::Ordinary, "uvwxy\nel anos\n"),
        ("long-word", Play::TwoPlayers, "counterrevolutionary\nr"),
        ("won", Play::Ordinary, "z\nel año\n"),
        ("lost", Play::Ordinary, "ezxqwkj"),
        ("lesson", Play::Lesson, "aa"),
        ("lesson-summary", Play::Lesson, "zxqwkj\n\nla niña\n\n\nel dia\n\n\nel año\n\n"),
        ("spelling", Play::Spelling, "el dia"),
        ("spelling-wrong", Play::Spelling, "el ano\n"),
        ("daily", Play::Daily(Some(date(2026, 3, 1))), "ezxqwkj"),
        ("evil", Play::Evil, "ezxqwkj"),
        ("secret", Play::TwoPlayers, "otter↓swims"),
        ("two-players", Play::TwoPlayers, "otter\nt"),
        ("guess-length", Play::ComputerGuesses, "** *"),
        ("guess", Play::ComputerGuesses, "** ***\n→ "),
        ("menu", Play::Ordinary, "\t"),
        ("menu-play", Play::Ordinary, "z\t\n"),
        ("menu-category", Play::Ordinary, "\t↓\n"),
        ("statistics", Play::Ordinary, "z\nel año\n\t↑↑↑\n"),
        ("keys", Play::Ordinary, "\t↑↑\n"),
    ]
}

#[test]
fn every_page_looks_like_its_snapshot() {
    for (name, play, keys) in pages() {
        let art = if play == Play::Lesson || name == "won" { Art::Snowman } else { Art::Gallows };
        let screen = Screen::new(play, art, Messages::english()).press(keys);
        let found: String = SIZES
            .map(|size| format!("=== {}x{}\n{}", size.0, size.1, screen.text(size)))
            .into_iter()
            .collect();
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/screens/{name}.txt"));
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&path, &found).unwrap();
        }
        assert!(
            fs::read_to_string(path).unwrap().lines().eq(found.lines()),
            "{name} is now:\n{found}"
        );
    }
}

#[test]
fn no_page_is_cut_off_in_any_language() {
    for code in Messages::codes() {
        for (name, play, keys) in pages() {
            let screen =
                Screen::new(play, Art::Gallows, Messages::for_locale(code).unwrap()).press(keys);
            for text in SIZES.map(|size| screen.text(size)) {
                assert!(!text.contains(['…', '\u{2068}', '{']), "{name} in {code}:\n{text}");
            }
        }
    }
}

#[test]
fn arrows_and_space_or_a_click_guess_a_letter_that_the_keyboard_lacks() {
    Screen::english(Play::Ordinary)
        .shows(&["ñ: arrows and Space"])
        .press(" →↓ ")
        .shows(&["[ñ]", "Tries left: 6"]);
    Screen::english(Play::Ordinary)
        .click(" ñ ")
        .shows(&["[ñ]"])
        .click("?: clue")
        .shows(&["the year"]);
    Screen::english(Play::Ordinary).press("\nel a→↓ o\n").shows(&["You won"]);
}

#[test]
fn leaving_before_the_first_move_is_no_loss() {
    let farewell = |keys| Screen::english(Play::Ordinary).press(keys).app.finish();
    assert_eq!(farewell("?\t↓\n~~~"), ["Wins: 0. Losses: 0. Streak: 0."]);
    assert_eq!(
        farewell("e~")[..3],
        ["You lost. The word was: el año", "Clue: the year", "Wins: 0. Losses: 1. Streak: 0."]
    );
}

#[test]
fn looking_at_the_menu_costs_nothing_and_a_new_choice_keeps_the_score() {
    let screen = Screen::english(Play::Ordinary)
        .press("\nel año\n\nz\t\n\n")
        .shows(&["Round 2", "-z-", "Losses 0"]);
    let screen =
        screen.press("\t").click("Category").shows(&["you lose this round"]).click("People");
    screen
        .shows(&["Wins 1  Losses 1", "You lost", "Category: People"])
        .press("\t↓↓\n↓\n")
        .shows(&["cannot be played"]);
}

#[test]
fn a_days_word_is_shown_again_and_counts_once() {
    let screen = Screen::english(Play::Ordinary).press("\t\n↓\nzxqwkj").shows(&["🏁"]);
    screen
        .press("\n\n↑\n\t\n↓\n")
        .shows(&["already played", "🏁"])
        .press("\t")
        .click("Statistics")
        .shows(&["Games: 1"]);
}

#[test]
fn a_lesson_leads_to_its_test_and_a_review_to_writing_what_was_misspelt() {
    let screen = Screen::english(Play::Lesson)
        .press("\nel año\n\n\nla niña\n\n\nel dia\n\n\n")
        .click("Spell it");
    let screen = screen.press("el ano\n\n").shows(&["It is:"]).press("\t").click("Statistics");
    assert!(!screen.text((200, 50)).contains("año"));
    let screen = screen.press("~").click("Play").click("Review").press("\nel año\n\n\n");
    screen.shows(&["Review in writing: 0 of 1"]);
}

#[test]
fn a_lesson_with_words_to_practise_offers_their_review() {
    let screen = Screen::english(Play::Lesson).press("zx\nel año\n\n\nla niña\n\n\nel dia\n\n");
    let screen = screen.shows(&["you found hard", "el año"]).press("\n").click("Review now");
    let screen = screen.shows(&["Review, 0 of 1 won"]).press("\nel año\n\n\n");
    screen.click("Play").click("Review").shows(&["No word is due"]);
}

#[test]
fn the_menu_reverses_a_list_and_makes_accents_strict() {
    let screen = Screen::english(Play::Lesson).press("\t").click("Strict accents").click("On");
    let screen = screen.shows(&[" í "]).press("\t").click("Swap words").click("On");
    screen.shows(&["Clue: el año"]).press("\nthe year\n").shows(&["You won"]);
}

#[test]
fn two_players_take_turns_and_score() {
    let mut screen = Screen::english(Play::TwoPlayers).press("oops");
    screen.send(&Key::DeleteLine, SIZES[1]);
    screen = screen.press("ox two");
    screen.send(&Key::DeleteWord, SIZES[1]);
    let screen = screen
        .press("<")
        .shows(&["Player 1 sets", ": ••▏"])
        .press("↓pulls\n?")
        .shows(&["Player 2 guesses", "pulls"]);
    let screen = screen.press("ox\n").shows(&["Player 2 sets", "Player 1: 0  Player 2: 1"]);
    screen
        .press("123\n")
        .shows(&["no letter"])
        .press("a\nzxqwkj")
        .shows(&["Player 1: 0  Player 2: 2"]);
}

#[test]
fn the_computer_guesses_from_marks_and_takes_an_answer_back() {
    let screen = Screen::english(Play::ComputerGuesses).press("** ***\n").shows(&[
        "2 words fit",
        "100%",
        "\"a\"",
    ]);
    let screen = screen
        .press("\n")
        .shows(&["I know no word", "Tries left: 5"])
        .press("<")
        .shows(&["Tries left: 6"]);
    screen.press("3\n1\n5\n2\n \n").shows(&["Your word is: el año"]);
}

#[test]
fn a_refused_word_stays_to_be_mended() {
    let screen = Screen::english(Play::Ordinary).press("\nel añ\n");
    screen.shows(&["el añ▏", "all 5, not 4"]).press("o\n").shows(&["You won", "Tries left: 6"]);
}

#[test]
fn places_are_counted_by_tiles() {
    Screen::english(Play::Ordinary).press("o").shows(&["at position 5."]);
}

#[test]
fn the_evil_hosts_summary_names_each_count_once() {
    let text = Screen::english(Play::Evil).press("ezxqwkj").text((80, 24));
    assert!(text.contains("could choose from: 2") && !text.contains("> 2"), "{text}");
}

#[test]
fn the_computer_says_how_few_words_it_knows() {
    Screen::english(Play::ComputerGuesses).shows(&["I know only 3 words"]);
}

#[test]
fn space_ticks_several_categories() {
    let screen = Screen::english(Play::Ordinary).press("\t↓\n↓ ↓ ").shows(&["Time ✓", "People ✓"]);
    let screen = screen.press("\n\t").shows(&["Time, People"]).press("↓\n \n\t");
    screen.shows(&["People"]).press("↓\n↓ ").shows(&["All ✓"]).press("\n\t").shows(&["All"]);
}

#[test]
fn a_lesson_on_a_long_list_first_offers_its_categories() {
    let built_in = List::built_in_for(None).unwrap();
    let screen = Screen::on(Some(built_in), Play::Ordinary, Art::None, Messages::english());
    screen.press("\t\n↓↓\n↓ ↓ \n").shows(&["Lesson, 0 of 88 won"]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn no_keys_and_no_window_make_it_fail(
        steps in prop::collection::vec(("[\n\n\n\t↓↓↑→← <?a-lñ15*語]", any::<(bool, u8, u8)>(), 1..130u16, 1..45u16), 0..150),
    ) {
        let mut screen = Screen::english(Play::Ordinary);
        for (keys, (is_click, x, y), width, height) in steps {
            let click = Key::Click(u16::from(x) % width, u16::from(y) % height);
            screen.send(&if is_click && x % 2 == 0 { click } else { key_for(keys.chars().next().unwrap()) }, (width, height));
        }
        screen.app.finish();
    }
}
