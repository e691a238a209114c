//! The teacher's page. Its four steps are `words`, `in_class`, `sending` and `results`.

mod in_class;
mod list;
mod reading;
mod results;
mod sending;
mod source;
mod table;
mod wall;
mod words;
mod workbook;

use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use hangman_core::history::{Class, Round};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use self::list::Checked;
pub use self::list::List;
use self::sending::Link;
use self::source::Source;
use self::wall::{Contest, Wall};
use crate::browser;
use crate::files::{self, Batch};
use crate::messages::say;
use crate::settings::language_choice;
use crate::widgets::{Change, On, frame, icon_and_label, title};

/// Each view has its own number for `frame`, so that a change of view moves the focus.
const STEPS_VIEW: usize = 0;
const QR_VIEW: usize = 1;
const PLAY_ICON: &str = "M7 4l13 8-13 8z";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The page's HTML as it was loaded.
    pub original: AttrValue,
}

#[derive(Default)]
pub struct Teacher {
    /// The title of each of her lists, by its id.
    titles: BTreeMap<u64, String>,
    /// The list that is open, what of it is played, and its file.
    list: Option<List>,
    checked: Rc<Checked>,
    source: Option<Source>,
    /// The sheet that the choices of reading are for. `None` is all of them.
    chosen_sheet: Option<usize>,
    pasted: String,
    list_errors: Vec<String>,
    /// Words show only after she has asked for them, since the class may be looking on.
    shows_words: bool,

    team_names: Vec<String>,
    /// The game that is on the wall.
    contest: Option<Rc<Contest>>,
    link: Option<Link>,

    /// What pupils have handed in: a name and its rounds.
    histories: Vec<(String, Vec<Round>)>,
    class: Class,
    result_errors: Vec<String>,

    /// Whether what had the focus has just gone.
    has_new_view: bool,
    _drop_listeners: Vec<EventListener>,
}

impl Component for Teacher {
    type Message = Change<Self>;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut lists = List::stored();
        let mut teacher = Self {
            titles: lists.iter().map(|list| (list.id, list.title.clone())).collect(),
            team_names: in_class::stored_names(),
            contest: Contest::stored().map(Rc::new),
            has_new_view: true,
            _drop_listeners: listen_for_drops(ctx.on(Self::take_dropped)),
            ..Self::default()
        };
        teacher.open(lists.pop(), None);
        teacher
    }

    fn update(&mut self, _: &Context<Self>, change: Change<Self>) -> bool {
        change(self);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        if let Some(contest) = self.contest.clone() {
            return html! { <Wall {contest} on_leave={ctx.on(|teacher, ()| teacher.leave_wall())} /> };
        }
        if let Some(qr_code) = self.qr_view(ctx) {
            return qr_code;
        }
        let playable = self.list.as_ref().filter(|_| self.checked.played().next().is_some());
        let needs_words = || html! { <p class="soft">{ say!("needs-words") }</p> };
        let steps = [
            ("step-words", self.words_card(ctx)),
            ("step-class", playable.map_or_else(needs_words, |_| self.class_card(ctx))),
            (
                "step-homework",
                playable.map_or_else(needs_words, |list| self.homework_card(list, ctx)),
            ),
            ("step-results", self.results_card(ctx)),
        ];
        let play = html! { <a href="#" title={say!("menu-play")}>{ icon_and_label(PLAY_ICON, say!("menu-play")) }</a> };
        let content = html! {
            <div class="sheet teacher">
                <div class="row top">{ title(say!("for-teachers")) }{ language_choice(ctx.on(|_, ()| {})) }</div>
                for (id, content) in steps {
                    <section class={classes!("card", id)}><h2>{ say!(id) }</h2>{ content }</section>
                }
            </div>
        };
        frame(STEPS_VIEW, "Hangman", play, content)
    }

    /// The focus is restored only for a new view. While it passes from one field to the next, no
    /// element has it, and restoring it would throw her back to the top.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if mem::take(&mut self.has_new_view) {
            browser::keep_focus();
        }
    }
}

impl Teacher {
    fn open(&mut self, list: Option<List>, source: Option<Source>) {
        self.checked = Rc::new(list.as_ref().map(List::check).unwrap_or_default());
        (self.list, self.source, self.chosen_sheet, self.link) = (list, source, None, None);
    }

    /// Changes the open list, and stores it.
    fn change(&mut self, change: impl FnOnce(&mut List)) {
        let Some(list) = &mut self.list else { return };
        change(list);
        self.save_and_check();
    }

    /// Follows every change to the open list.
    fn save_and_check(&mut self) {
        let Some(list) = &self.list else { return };
        list.save();
        self.titles.insert(list.id, list.title.clone());
        self.checked = Rc::new(list.check());
        self.link = None;
        self.list_errors.clear();
    }

    /// Opens and stores a new list. Her other lists stay as they are.
    fn add(&mut self, mut list: List, source: Option<Source>) {
        let after_last = self.titles.keys().last().map_or(0, |last| last + 1);
        list.id = after_last.max(js_sys::Date::now() as u64);
        list.save();
        self.titles.insert(list.id, list.title.clone());
        self.open(Some(list), source);
        self.shows_words = true;
    }

    fn take_lists(&mut self, batch: Batch) {
        self.list_errors.clear();
        for file in batch {
            match file.and_then(|file| Ok((file.stem().to_owned(), Source::open(file)?))) {
                Ok((title, (source, sheets))) => {
                    self.add(List { title, sheets, ..List::default() }, Some(source));
                }
                Err(message) => self.list_errors.push(message),
            }
        }
    }

    /// Files may be dropped anywhere. They are results if one of them is a history.
    fn take_dropped(&mut self, batch: Batch) {
        if batch.iter().flatten().any(|file| results::rounds_in(file).is_some()) {
            self.take_results(batch);
            browser::scroll_to(".step-results");
        } else {
            self.take_lists(batch);
            browser::scroll_to(".step-words");
        }
    }
}

fn listen_for_drops(on_read: Callback<Batch>) -> Vec<EventListener> {
    let listener = |name| {
        let (on_read, options) = (on_read.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&browser::document(), name, options, move |event| {
            let data = event.unchecked_ref::<DragEvent>().data_transfer();
            let Some(data) = data.filter(|data| data.types().includes(&"Files".into(), 0)) else {
                return;
            };
            // Or else the browser would show the file in place of this page.
            event.prevent_default();
            if name == "drop" {
                files::read_all(data.files(), on_read.clone());
            }
        })
    };
    vec![listener("dragover"), listener("drop")]
}

fn errors(messages: &[String]) -> Html {
    html! { <div role="alert" class="errors">for message in messages { <p>{ message }</p> }</div> }
}
