//! The game on the wall.

use crate::browser::{Browser, Tab, list_of};

fn start(browser: &Browser) -> Tab {
    let mut tab = browser.add_list("Pets.csv", &list_of("otter hen"));
    tab.select("Number of teams", "2").type_into("Team 1", "The Extraordinary Owls");
    tab.press("Play on the wall");
    tab
}

#[test]
fn a_word_says_who_scored_what_and_the_end_gives_the_ranking() {
    let mut tab = start(&Browser::new());
    tab.guess("t").guess("x").guess("e").guess("z").press("Undo").shows(">Team 2 1");
    tab.guess("otter").shows("The Extraordinary Owls +2 · Team 2 +6");
    tab.press("Next word").miss(6).press("Summary");
    tab.shows("The winner: Team 2!\nTeam 2 6\nThe Extraordinary Owls 2");
    tab.shows("otter|not retto|Found\nhen|not neh|Not found");
}

#[test]
fn a_closed_tab_offers_to_resume_the_game() {
    let browser = Browser::new();
    let board = start(&browser).play("1").press("Next word").guess("e").board().clone();
    let mut tab = browser.open("teacher");
    assert_eq!(*tab.press("Resume the game").board(), board);
    tab.press("Finish").press("Back to the teacher's page").lacks("Resume");
}

#[test]
fn the_back_button_does_not_show_the_words_to_the_class() {
    start(&Browser::new()).back().shows("Pets").lacks("otter");
}

#[test]
fn a_pause_hides_the_word_and_its_clue() {
    let mut tab = start(&Browser::new());
    tab.guess("t").press("Pause").reload().lacks("*tt**").lacks("retto");
    tab.press("Continue").shows("*tt**");
}
