//! The page that a teacher has sent out: her lesson, its review, and handing in.

mod histories;
mod views;

use hangman_core::Rules;
use hangman_core::history::{Mode, Subject};
use hangman_wordsource::FixedList;
use yew::prelude::*;

use crate::homework::Homework;
use crate::messages::say;
use crate::play::{Plan, Play};
use crate::store::{self, History};
use crate::widgets::{Change, MENU_ICON, On, frame, nav_button, title};
use crate::{browser, files};

const HAND_IN_ICON: &str = "M12 4v11M7 11l5 5 5-5M5 20h14";
/// The name is kept only for the tab, so that the next pupil at this computer is asked for hers.
const NAME_KEY: &str = "name";

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub code: String,
}

/// The lesson in a code, or a message if there is none.
#[component]
pub fn SentLesson(props: &CodeProps) -> Html {
    let decoded = use_memo(props.code.clone(), |code| {
        let homework = Homework::from_code(code)?;
        let (words, rules) = homework.checked()?;
        Some(Props { homework, words, rules })
    });
    match (*decoded).clone() {
        Some(props) => html! { <Pupil ..props /> },
        None => {
            let message = html! {
                <div class="sheet">{ title(say!("link-damaged")) }<p>{ say!("link-ask-again") }</p></div>
            };
            frame(0, "Hangman", Html::default(), message)
        }
    }
}

#[derive(Clone, Properties)]
struct Props {
    homework: Homework,
    words: FixedList,
    rules: Rules,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.homework == other.homework
    }
}

struct Pupil {
    sent: Props,
    /// The pupil's name and history, once she has given the name.
    who: Option<(String, History)>,
    typed_name: String,
    /// What she is playing. With `None`, she sees how far she is.
    mode: Option<Mode>,
    has_handed_in: bool,
    /// Counts the changes of view, so that each starts afresh and takes the focus.
    visit: usize,
}

impl Component for Pupil {
    type Message = Change<Self>;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let sent = ctx.props().clone();
        browser::document().set_title(&sent.homework.title);
        let typed_name = String::new();
        let mut pupil =
            Self { sent, who: None, typed_name, mode: None, has_handed_in: false, visit: 0 };
        pupil.sign_in(&store::load_for_tab::<String>(NAME_KEY).unwrap_or_default());
        pupil
    }

    fn update(&mut self, _: &Context<Self>, change: Change<Self>) -> bool {
        change(self);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Some((name, history)) = &self.who else {
            return frame(self.visit, "Hangman", Html::default(), self.ask_name(ctx));
        };
        let heading = &format!("{name} · {}", self.sent.homework.title);
        let Some(mode) = self.mode else {
            return frame(self.visit, heading, Html::default(), self.overview(name, history, ctx));
        };
        let show = |mode| ctx.on(move |pupil, ()| pupil.show(mode));
        let buttons = html! {
            <>
                { nav_button(HAND_IN_ICON, say!("hand-in"), false, ctx.on(|pupil, ()| pupil.hand_in())) }
                { nav_button(MENU_ICON, say!("menu"), false, show(None)) }
            </>
        };
        let round = html! {
            <Play
                plan={self.plan(mode, name, history)}
                picture={self.sent.homework.terms.picture}
                on_review={show(Some(Mode::Review))}
                on_end={show(None)}
            />
        };
        frame(self.visit, heading, buttons, round)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::keep_focus();
    }
}

impl Pupil {
    fn show(&mut self, mode: Option<Mode>) {
        (self.mode, self.has_handed_in) = (mode, false);
        self.visit += 1;
    }

    /// A pupil who is new goes straight into the lesson. An empty name signs out.
    fn sign_in(&mut self, typed: &str) {
        let title = &self.sent.homework.title;
        let typed = Vec::from_iter(typed.split_whitespace()).join(" ");
        let is_same = |known: &String| known.to_lowercase() == typed.to_lowercase();
        let name = histories::names(title).into_iter().find(is_same).unwrap_or(typed);
        store::save_for_tab(NAME_KEY, &name);
        let history = histories::of(title, &name, &self.sent.words);
        let is_new = history.text().is_empty();
        self.who = (!name.is_empty()).then_some((name, history));
        self.typed_name.clear();
        self.show(is_new.then_some(Mode::Lesson));
    }

    fn plan(&self, mode: Mode, name: &str, history: &History) -> Plan {
        Plan {
            subject: Subject::new(mode, &self.sent.homework.title),
            words: self.sent.words.clone(),
            rules: self.sent.rules.clone(),
            seed: self.sent.homework.terms.shuffle.then(|| seed_of(name)),
            history: history.clone(),
            variant: String::new(),
        }
    }

    fn hand_in(&mut self) {
        let Some((name, history)) = &self.who else { return };
        let lines = history.text();
        let has_played = !lines.is_empty();
        if has_played {
            files::save(name, "jsonl", lines.as_bytes());
        }
        self.show(None);
        self.has_handed_in = has_played;
    }
}

/// A hash of the name, so that each pupil gets an order of her own, the same at every sitting.
fn seed_of(name: &str) -> u64 {
    name.bytes().fold(0, |hash, byte| hash.wrapping_mul(31) ^ u64::from(byte))
}
