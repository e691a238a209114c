//! What a pupil sees between her rounds: the question of her name, and how far she is.

use hangman_core::history::{Class, Levels, Mode};
use web_sys::ShareData;
use yew::prelude::*;

use super::{Pupil, histories};
use crate::messages::say;
use crate::settings::language_choice;
use crate::store::History;
use crate::widgets::{On, button, choice, field, input_value, title};
use crate::{browser, files};

impl Pupil {
    pub(super) fn ask_name(&self, ctx: &Context<Self>) -> Html {
        let known = histories::names(&self.sent.homework.title);
        let pick =
            |name: String| button(name.clone(), ctx.on(move |pupil, ()| pupil.sign_in(&name)));
        let submit = ctx.on(|pupil, ()| pupil.sign_in(&pupil.typed_name.clone()));
        let oninput =
            ctx.on(|pupil, text| pupil.typed_name = text).reform(input_value::<InputEvent>);
        let input = |id| {
            html! { <input {id} data-focus="" required=true maxlength="60" autocomplete="off" value={self.typed_name.clone()} {oninput} /> }
        };
        html! {
            <div class="sheet">
                <h2 dir="auto">{ &self.sent.homework.title }</h2>
                <p class="soft">{ say!("word-count", count = self.sent.words.entries().count()) }</p>
                <form class="card" onsubmit={submit.reform(|event: SubmitEvent| event.prevent_default())}>
                    { field(say!("your-name"), input) }
                    <button class="primary">{ say!("button-start") }</button>
                </form>
                if !known.is_empty() {
                    <h3>{ say!("played-here") }</h3>
                    <p class="row">{ for known.into_iter().map(pick) }</p>
                }
                <div class="fields">{ language_choice(ctx.on(|_, ()| {})) }</div>
            </div>
        }
    }

    /// How far the lesson is, what is due, and handing in.
    pub(super) fn overview(&self, name: &str, history: &History, ctx: &Context<Self>) -> Html {
        let play = |mode| ctx.on(move |pupil, ()| pupil.show(Some(mode)));
        let (rounds, words) = (history.rounds(), &self.sent.words);
        let list = &self.sent.homework.title;
        let due = Levels::of(&rounds).review(list, words.entries(), browser::today(), usize::MAX);
        let review = match due.map_err(|nothing| nothing.next) {
            Err(Some(date)) => say!("review-none-due", date = date.to_string()),
            due => say!("words-due", count = due.unwrap_or_default().len()),
        };
        let has_played = !rounds.is_empty();
        // As a class of one, she sees the progress that her teacher will see.
        let own_results = Class::of([(name.into(), rounds)]).pupils.pop();
        let lesson = match own_results.and_then(|results| results.lesson) {
            Some(progress) if progress.is_finished() => say!("lesson-done"),
            Some(progress) => say!("class-progress", done = progress.done, total = progress.total),
            None => say!("word-count", count = words.entries().count()),
        };
        let hand_in_note = match (has_played, self.has_handed_in) {
            (false, _) => say!("hand-in-later"),
            (true, false) => say!("about-hand-in"),
            (true, true) => say!("handed-in"),
        };
        html! {
            <div class="sheet">
                { title(say!("hello", name = name)) }
                <div class="choices large">
                    { choice(say!("play-lesson"), lesson, play(Mode::Lesson)) }
                    { choice(say!("play-review"), review, play(Mode::Review)) }
                </div>
                <div class="card">
                    <p role="status">{ hand_in_note }</p>
                    if has_played {
                        <p class="row">
                            { button(say!("hand-in"), ctx.on(|pupil, ()| pupil.hand_in())) }
                            { share_button(name, history) }
                        </p>
                    }
                </div>
                <p>{ button(say!("someone-else"), ctx.on(|pupil, ()| pupil.sign_in(""))) }</p>
            </div>
        }
    }
}

/// Nothing on a device without a share sheet. The file ends in `.txt`, since browsers share only
/// the kinds of file that they know.
fn share_button(name: &str, history: &History) -> Html {
    let data = ShareData::new();
    let file = files::make(name, "txt", "text/plain", history.text().as_bytes());
    data.set_files(&js_sys::Array::from_iter(file));
    if !browser::can_share(&data) {
        return Html::default();
    }
    let share = Callback::from(move |()| {
        let data = data.clone();
        yew::platform::spawn_local(async move { browser::share(&data).await });
    });
    button(say!("hand-in-by-app"), share)
}
