//! Free play, the daily word, lessons on the built-in list, and two players.

use hangman_core::WordSource;
use hangman_web_model::{Action, Effect};
use hangman_wordsource::FixedList;

use crate::browser::{Browser, DAY, list_of};

#[test]
fn a_seed_deals_the_words_of_the_library_whatever_was_played_last() {
    let browser = Browser::new();
    browser.open("daily").miss(1);
    let (mut tab, mut words) = (browser.open("seed=7"), FixedList::default().with_seed(7));
    for _ in 0..3 {
        tab.guess(&words.choose_secret_word().unwrap().word).shows("You won!");
        tab.press("Next word").reload();
    }
}

#[test]
fn a_look_at_another_view_leaves_an_ended_round_where_it_is() {
    let mut tab = Browser::new().open("");
    let ended = tab.play("0").board().clone();
    tab.press("Statistics").shows("Games|1").back();
    assert_eq!(*tab.board(), ended);
    tab.press("Menu").press("Back");
    assert_eq!(*tab.board(), ended);
}

#[test]
fn no_setting_ends_a_round_or_dodges_its_loss() {
    let mut tab = Browser::new().open("");
    let on_last_try = tab.miss(5).board().view.clone();
    tab.press("Menu").select("Picture", "Gallows").select("Category", "Jobs");
    tab.select("Difficulty", "Hard").press("Back").reload();
    assert_eq!(tab.board().view, on_last_try);
    tab.miss(1).shows("You lost").press("Next word");
    assert_eq!(tab.board().view.category.as_deref(), Some("Jobs"));
    tab.press("Statistics").shows("Games|1\nPercent won|0");
}

#[test]
fn a_lesson_leaves_the_choices_of_free_play_alone() {
    let mut tab = Browser::new().open("menu");
    tab.select("Category", "Animals").select("Difficulty", "Easy").press("Lesson").press("Jobs");
    tab.play("0").press("Menu").shows("Category: Animals\nDifficulty: Easy");
}

#[test]
fn a_daily_word_begun_before_midnight_can_be_finished_after_it() {
    let browser = Browser::new();
    browser.wait_until(23, 58);
    let mut tab = browser.open("daily");
    let begun = tab.miss(2).board().view.clone();
    browser.wait_until(0, 1);
    tab.press("Menu").press("Word of the day").shows("Monday 11 January");
    assert_eq!(tab.board().view, begun);
    tab.win().reload().shows("You won!").press("Today's word").shows("Tuesday 12 January");
    tab.win().shows("Daily streak: 2");
}

#[test]
fn a_tab_that_is_left_open_overnight_offers_the_new_word() {
    let browser = Browser::new();
    let mut tab = browser.open("daily");
    let yesterdays = tab.secret();
    browser.wait(DAY);
    tab.guess(&yesterdays).shows("Tuesday 12 January");
    assert_eq!((tab.is_playing(), tab.board().view.tries_left), (true, 6));
    tab.win().shows("Daily streak: 1");
}

#[test]
fn the_menu_button_shows_when_a_review_is_due() {
    let browser = Browser::new();
    let mut tab = browser.open("words=jobs/lesson");
    tab.play("00").press("Menu").lacks("Words are due").shows("Next on Thursday 14 January");
    browser.wait(3 * DAY);
    tab.send(Action::Refresh).shows("Words are due").shows("Review|2 words are due");
    tab.press("Review").play("0").reload().shows("Review: 1 of 2 won.");
    tab.play("0").press("Summary").press("Continue").lacks("Words are due");
}

#[test]
fn a_half_typed_word_survives_a_reload_and_a_refusal() {
    let mut tab = Browser::new().open("seed=7");
    tab.send(Action::TypeGuess("dol".into())).reload().guess("dol");
    assert_eq!((tab.board().typed.as_deref(), tab.board().view.tries_left), (Some("dol"), 6));
}

#[test]
fn the_screen_counts_a_letter_and_a_screen_reader_gets_its_places() {
    let mut tab = Browser::new().open("two-players");
    tab.type_into("Secret word", "geese").press("Start").guess("e");
    assert_eq!(tab.view().news.text, "Yes! There are 3 e's.");
    assert!(tab.view().news.announcement.contains("2, 3 and 5"), "{:?}", tab.view().news);
}

#[test]
fn two_players_take_turns_and_score_as_on_a_terminal() {
    let mut tab = Browser::new().open("two-players");
    tab.type_into("Secret word", "123").press("Start").shows("Player 1 sets");
    tab.type_into("Secret word", "otter").press("Start").lacks("otter").shows(">Player 2 0");
    tab.win().shows("Player 1 0\nPlayer 2 1").press("Next word").shows("Player 2 sets");
    tab.type_into("Secret word", "Löwe").press("Start").reload();
    tab.miss(6).shows("Player 1 0\nPlayer 2 2");
}

#[test]
fn a_word_is_sent_to_a_friend_only_where_there_is_an_address() {
    let browser = Browser::new();
    let mut tab = browser.open("two-players");
    tab.type_into("Secret word", "otter").type_into("Clue (optional)", "it swims");
    let link = tab.copy("Copy a link for a friend");
    assert!(!link.contains("otter"));
    let mut friend = browser.other_device().open(&link);
    friend.shows("it swims").guess("t").reload().shows("*tt**").guess("otter").shows("You won!");

    let from_disk = browser.with(|environment| environment.web_address = None);
    from_disk.open("two-players").lacks("Copy a link");
}

#[test]
fn a_word_is_offered_aloud_only_after_its_round_and_with_a_voice() {
    let mut tab = Browser::new().open("seed=7");
    tab.send(Action::VoicesFound(vec!["en-US".into()])).lacks("Listen").play("0").press("Listen");
    assert_eq!(tab.effects, [Effect::Speak { text: "dolphin".into(), language: "en" }]);
    tab.send(Action::VoicesFound(vec!["de-DE".into()])).lacks("Listen");
}

#[test]
fn the_keys_can_be_laid_out_as_on_the_keyboard_of_the_language() {
    let mut tab = Browser::new().open("menu");
    tab.select("Keys", "As on a keyboard").select("Word language", "French").press("Back");
    assert_eq!(tab.board().keyboard.rows[0].iter().collect::<String>(), "azertyuiop");
}

#[test]
fn the_menu_leads_back_into_a_review_that_was_begun_after_a_lesson() {
    let mut tab = Browser::new().open("words=jobs/lesson");
    tab.play("3");
    while !tab.screen().text.contains("[Summary]") {
        tab.play("0");
    }
    let begun = tab.press("Summary").press("Review now").miss(2).board().view.clone();
    assert_eq!(tab.press("Menu").press("Review").board().view, begun);
}

#[test]
fn review_offers_the_words_that_are_due_on_her_own_lists() {
    let mut tab = Browser::new().add_list("Pets.csv", &list_of("cat dog"));
    tab.press("Practise it yourself").play("30").go("menu");
    tab.shows("Review|Words of your other lists are due").press("Review").lacks("No word is due");
    tab.press("Pets").press("Review").shows("not tac");
}

#[test]
fn rounds_on_her_own_lists_are_in_the_statistics() {
    let mut tab = Browser::new().add_list("Pets.csv", &list_of("cat dog"));
    tab.press("Practise it yourself").play("06").go("statistics");
    tab.shows("Games|2").shows("Pets: 1 of 2").shows("dog|1");
}

#[test]
fn an_empty_list_and_a_round_of_two_players_each_have_a_way_out() {
    let mut tab = Browser::new().open("my-lists");
    tab.press("Start an empty list").go("my-lists").press("Untitled list");
    tab.shows("no words to play yet").press("Add words").shows("[Add a row]");
    tab.go("two-players").type_into("Secret word", "otter").press("Start");
    tab.press("Cancel this word").shows("Player 1 sets").shows("Player 1 0\nPlayer 2 0");
    // After a move, cancelling would be a way out of a loss.
    tab.type_into("Secret word", "otter").press("Start").guess("x").lacks("Cancel this word");
}

#[test]
fn another_day_leaves_todays_round_alone_and_a_day_to_come_is_not_played() {
    let mut tab = Browser::new().open("daily");
    let begun = tab.miss(2).board().view.clone();
    tab.go("daily=2027-01-02").miss(1).win();
    assert_eq!(tab.go("daily").board().view, begun);
    assert_eq!(tab.go("daily=2027-01-12").shows("Monday 11 January").board().view, begun);
}
