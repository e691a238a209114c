//! The ways to play, and the settings.

use hangman_core::Alphabet;
use hangman_core::history::{Stats, Subject};
use hangman_wordsource::{Difficulty, FixedList};

use super::Part;
use crate::course::Source;
use crate::messages;
use crate::route::Route;
use crate::settings::Setting;
use crate::view::{Block, Button, Control, Page};
use crate::{Action, Model, say};

impl Model {
    pub(crate) fn menu_page(&self) -> Page {
        let choice = |label, detail, route| Button::go(label, route).with_detail(detail);
        let mut my_lists = choice(say!("my-lists"), say!("about-my-lists"), Route::MyLists);
        my_lists.badge = self.is_anything_due.then(|| say!("something-due"));
        let mut choices = vec![
            choice(say!("play-ordinary"), say!("about-ordinary"), Route::FreePlay(None)),
            choice(say!("play-daily"), say!("about-daily"), Route::Daily(None)),
            choice(say!("play-lesson"), say!("about-lesson"), Route::Lessons),
        ];
        choices.extend(
            self.open_course(&Source::BuiltIn(self.chosen_part()))
                .ok()
                .map(|open| open.review_choice()),
        );
        choices.push(my_lists);
        choices.push(choice(
            say!("play-two-players"),
            say!("about-two-players"),
            Route::TwoPlayers,
        ));
        let blocks = vec![
            Block::Choices(choices),
            Block::Card(vec![
                Block::Controls(self.settings_controls()),
                Block::Note(say!("about-filters")),
            ]),
            Block::Note(say!("how-to")),
            Block::Buttons(vec![Button::go(say!("button-back"), self.last_round())]),
        ];
        Page::sheet(say!("menu"), blocks)
    }

    fn settings_controls(&self) -> Vec<Control> {
        let settings = self.settings();
        let mut categories = vec![(None, say!("all-categories"))];
        categories.extend(
            self.built_in_list()
                .categories()
                .into_iter()
                .map(|(name, _)| (Some(name.clone()), name)),
        );
        let mut levels = vec![(None, say!("any-difficulty"))];
        levels
            .extend(Difficulty::ALL.iter().map(|&level| (Some(level.to_string()), name_of(level))));
        let languages = FixedList::languages().filter_map(|code| {
            Some((code, messages::current().language(&Alphabet::for_language(code)?)))
        });
        vec![
            Control::select(say!("menu-category"), categories, &settings.category, |name| {
                Action::Set(Setting::Category(name))
            }),
            Control::select(say!("menu-difficulty"), levels, &settings.difficulty, |name| {
                Action::Set(Setting::Difficulty(name))
            }),
            Control::select(say!("menu-words"), languages, &self.word_language(), |code| {
                Action::Set(Setting::Words(code))
            }),
            self.page_language_control(),
            settings.picture.control(|picture| Action::Set(Setting::Picture(picture))),
            self.keyboard_control(),
        ]
    }

    /// A whole built-in list is too long for one lesson, so its categories are offered first.
    pub(crate) fn lessons_page(&self) -> Page {
        let categories = self.built_in_list().categories().into_iter();
        let mut lessons: Vec<(String, Part)> =
            categories.map(|(name, _)| (name.clone(), Part::parse(&name))).collect();
        lessons.push((say!("all-categories"), Part::default()));
        // A lesson with a difficulty is offered only if it was begun.
        let begun = Stats::of(self.history().rounds()).lessons;
        for part in begun.keys().filter(|lesson| lesson.list == self.built_in_name()).map(part_of) {
            if let Some(level) = part.difficulty {
                let category = part.category.clone().unwrap_or_else(|| say!("all-categories"));
                lessons.push((format!("{category}, {}", name_of(level)), part));
            }
        }
        let choice =
            |(name, part)| Some(self.open_course(&Source::BuiltIn(part)).ok()?.lesson_choice(name));
        let blocks = vec![
            Block::Choices(lessons.into_iter().filter_map(choice).collect()),
            Block::Buttons(vec![Button::go(say!("button-back"), Route::Menu)]),
        ];
        Page::sheet(say!("choose-lesson"), blocks)
    }
}

pub(super) fn part_of(lesson: &Subject) -> Part {
    let value = |option: &str| {
        let mut filters = lesson.filters.split("--");
        filters.find_map(|filter| Some(filter.strip_prefix(option)?.trim()))
    };
    Part {
        category: value("category").map(String::from),
        difficulty: value("difficulty").and_then(|name| name.parse().ok()),
    }
}

pub(super) fn name_of(level: Difficulty) -> String {
    say!(&format!("difficulty-{level}"))
}
