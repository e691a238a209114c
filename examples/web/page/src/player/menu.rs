//! The ways to play, and the settings.

use hangman_core::Alphabet;
use hangman_core::history::Mode;
use hangman_wordsource::{Difficulty, FixedList};
use yew::prelude::*;

use super::{Player, View};
use crate::messages::{language_of, say};
use crate::settings::language_choice;
use crate::widgets::{On, button, choice, select, title};

impl Player {
    pub(super) fn menu(&self, ctx: &Context<Self>) -> Html {
        let play = |mode| ctx.on(move |player, ()| player.play(mode));
        html! {
            <div class="sheet">
                { title(say!("menu")) }
                <div class="choices large">
                    { choice(say!("play-ordinary"), say!("about-ordinary"), play(Mode::Ordinary)) }
                    { choice(say!("play-daily"), say!("about-daily"), play(Mode::Daily)) }
                    { choice(say!("play-lesson"), say!("about-lesson"), ctx.on(|player, ()| player.show(View::Lessons))) }
                    { choice(say!("play-review"), say!("words-due", count = self.due()), play(Mode::Review)) }
                </div>
                <div class="card"><div class="fields">{ self.choices(ctx) }</div></div>
                <p class="soft">{ say!("how-to") }</p>
                <p>{ button(say!("button-back"), ctx.on(|player, ()| player.show(View::Round))) }</p>
            </div>
        }
    }

    fn choices(&self, ctx: &Context<Self>) -> Html {
        let settings = &self.settings;
        let mut categories = vec![(None, say!("all-categories"))];
        categories
            .extend(self.list.categories().into_iter().map(|(name, _)| (Some(name.clone()), name)));
        let mut levels = vec![(None, say!("any-difficulty"))];
        levels.extend(
            Difficulty::ALL
                .iter()
                .map(|level| (Some(level.to_string()), say!(&format!("difficulty-{level}")))),
        );
        let languages = FixedList::languages()
            .filter_map(|code| Some((code, language_of(&Alphabet::for_language(code)?))));

        let set_category = ctx.on(|player, name| player.set(|settings| settings.category = name));
        let set_level = ctx.on(|player, level| player.set(|settings| settings.difficulty = level));
        let set_picture =
            ctx.on(|player, picture| player.set(|settings| settings.picture = picture));
        // Each language has categories of its own.
        let set_words = ctx.on(|player, code: &'static str| {
            player.set(|settings| (settings.words, settings.category) = (Some(code.into()), None));
        });
        html! {
            <>
                { select(say!("menu-category"), categories, &settings.category, set_category) }
                { select(say!("menu-difficulty"), levels, &settings.difficulty, set_level) }
                { select(say!("menu-words"), languages, &settings.words(), set_words) }
                { language_choice(ctx.on(|_, ()| {})) }
                { settings.picture.choice(set_picture) }
            </>
        }
    }

    /// A whole built-in list is too long for one lesson, so its categories are offered first.
    pub(super) fn lessons(&self, ctx: &Context<Self>) -> Html {
        let lesson = |label: String, category: Option<String>, count: usize| {
            let start = ctx.on(move |player, ()| {
                player.set(|settings| {
                    (settings.category, settings.difficulty) = (category.clone(), None)
                });
                player.play(Mode::Lesson);
            });
            choice(label, say!("word-count", count = count), start)
        };
        html! {
            <div class="sheet">
                { title(say!("choose-lesson")) }
                <div class="choices">
                    for (name, count) in self.list.categories() { { lesson(name.clone(), Some(name), count) } }
                    { lesson(say!("all-categories"), None, self.list.entries().count()) }
                </div>
                <p>{ button(say!("button-back"), ctx.on(|player, ()| player.show(View::Menu))) }</p>
            </div>
        }
    }
}
