//! The drawing that shows how many tries are gone. The style sheet moves its parts.

use hangman_core::View;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::messages::say;
use crate::widgets::select;

/// The stages after the first. The last is reached only when the tries have run out.
const STAGES: usize = 6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    #[default]
    Snowman,
    Gallows,
    None,
}

impl Picture {
    pub fn draw(self, view: &View) -> Html {
        let drawing = match self {
            Self::Snowman => include_str!("../../assets/snowman.svg"),
            Self::Gallows => include_str!("../../assets/gallows.svg"),
            Self::None => return Html::default(),
        };
        let stage = match view.tries_left {
            0 => STAGES,
            _ => (view.incorrect_tries * STAGES).div_ceil(view.max_incorrect_tries).min(STAGES - 1),
        };
        let past = Vec::from_iter((1..=stage).map(|stage| format!("past-{stage}")));
        html! {
            <div class={classes!("picture", past)} style={format!("--stage:{stage}")}>
                { Html::from_html_unchecked(drawing.into()) }
            </div>
        }
    }

    pub fn choice(self, on_change: Callback<Self>) -> Html {
        let options = [
            (Self::Snowman, say!("picture-snowman")),
            (Self::Gallows, say!("picture-gallows")),
            (Self::None, say!("picture-none")),
        ];
        select(say!("menu-picture"), options, &self, on_change)
    }
}
