//! The second step: naming the teams, and putting the list on the wall.

use std::rc::Rc;

use hangman_core::Teams;
use yew::prelude::*;

use super::Teacher;
use super::wall::Contest;
use crate::messages::say;
use crate::widgets::{On, button, select, text_field};
use crate::{browser, store};

const KEY: &str = "teams";

/// The names of her teams. There are none if the class plays as one.
pub fn stored_names() -> Vec<String> {
    store::load(KEY).unwrap_or_default()
}

impl Teacher {
    pub(super) fn class_card(&self, ctx: &Context<Self>) -> Html {
        let mut counts = vec![(0, say!("no-teams"))];
        counts.extend((Teams::MIN..=Teams::MAX).map(|count| (count, count.to_string())));
        let set_count = ctx.on(|teacher, count| {
            teacher.change_teams(|names| names.resize(count, String::new()));
        });
        let name_field = |(index, name): (usize, &String)| {
            let rename = ctx.on(move |teacher, name| {
                teacher.change_teams(|names| names[index] = name);
            });
            text_field(say!("team", number = index + 1), name.clone(), rename)
        };
        html! {
            <>
                <p class="soft">{ say!("about-class") }</p>
                <div class="fields">
                    { select(say!("teams"), counts, &self.team_names.len(), set_count) }
                    { for self.team_names.iter().enumerate().map(name_field) }
                </div>
                if !self.team_names.is_empty() { <p class="soft">{ say!("about-teams") }</p> }
                <p class="lead">{ button(say!("play-on-wall"), ctx.on(|teacher, ()| teacher.start_wall())) }</p>
            </>
        }
    }

    fn change_teams(&mut self, change: impl FnOnce(&mut Vec<String>)) {
        change(&mut self.team_names);
        store::save(KEY, &self.team_names);
    }

    fn start_wall(&mut self) {
        let Some(list) = &self.list else { return };
        let named = |(index, name): (usize, &String)| match name.trim() {
            "" => say!("team", number = index + 1),
            name => name.into(),
        };
        let names = self.team_names.iter().enumerate().map(named).collect();
        self.contest = Some(Rc::new(Contest::new(list.homework(&self.checked), names)));
        browser::set_full_screen(true);
    }

    pub(super) fn leave_wall(&mut self) {
        Contest::forget();
        (self.contest, self.shows_words, self.has_new_view) = (None, false, true);
        browser::set_full_screen(false);
    }
}
