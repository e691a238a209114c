//! The ways to play, and the settings.

use hangman_core::Alphabet;
use hangman_wordsource::{Difficulty, FixedList};

use crate::data::built_in_words;
use crate::say;
use crate::ui::{
    Block, Button, Choice, Context, Control, Page, Route, Setting, difficulty_name, messages,
};

pub fn menu_page(cx: &Context, review: Option<Choice>, is_anything_due: bool) -> Page {
    let choice = |label, detail, route| Button::go(label, route).with_detail(detail);
    let mut my_lists = choice(say!("my-lists"), say!("about-my-lists"), Route::MyLists);
    my_lists.badge = is_anything_due.then(|| say!("something-due"));
    let mut choices = vec![
        choice(say!("play-ordinary"), say!("about-ordinary"), Route::FreePlay(None)),
        choice(say!("play-daily"), say!("about-daily"), Route::Daily(None)),
        choice(say!("play-lesson"), say!("about-lesson"), Route::Lessons),
    ];
    choices.extend(review);
    choices.push(my_lists);
    choices.push(choice(say!("play-two-players"), say!("about-two-players"), Route::TwoPlayers));
    let blocks = vec![
        Block::Choices(choices),
        Block::Card(vec![
            Block::Controls(settings_controls(cx)),
            Block::Note(say!("about-filters")),
        ]),
        Block::Note(say!("how-to")),
        Block::Buttons(vec![Button::go(say!("button-back"), cx.last_round())]),
    ];
    Page::sheet(say!("menu"), blocks)
}

fn settings_controls(cx: &Context) -> Vec<Control> {
    let settings = cx.settings();
    let mut categories = vec![(None, say!("all-categories"))];
    categories.extend(
        built_in_words(cx.word_language())
            .categories()
            .into_iter()
            .map(|(name, _)| (Some(name.clone()), name)),
    );
    let mut levels = vec![(None, say!("any-difficulty"))];
    levels.extend(
        Difficulty::ALL.iter().map(|&level| (Some(level.to_string()), difficulty_name(level))),
    );
    let languages = FixedList::languages().filter_map(|code| {
        Some((code, messages::current().language(&Alphabet::for_language(code)?)))
    });
    vec![
        Control::select(say!("menu-category"), categories, &settings.category, Setting::Category),
        Control::select(say!("menu-difficulty"), levels, &settings.difficulty, Setting::Difficulty),
        Control::select(say!("menu-words"), languages, &cx.word_language(), Setting::Words),
        cx.page_language_control(),
        settings.picture.control(Setting::Picture),
        cx.keyboard_control(),
    ]
}
