//! A homework's page, and the places that lead to it.

use std::rc::Rc;

use super::paper::{papers, word_table};
use super::sending::{WayToSend, link_to, qr_code, to_send};
use super::{Action, HomeworkField};
use crate::data::{Homework, List, SetHomework};
use crate::say;
use crate::store::keys;
use crate::ui::{
    Block, Button, Context, Control, Effect, Layout, Page, Route, messages, shown_title,
};

/// The page of a homework with more words than this takes too long to make for every key.
const LONG_HOMEWORK: usize = 30;

/// The QR code of a longer link is too dense to scan from the back of a room.
const CLEAR_QR_LENGTH: usize = 1000;

/// The card that sets homework, on a list's page.
pub fn homework_card(cx: &Context, list: &List) -> Block {
    let mut set = Button::new(say!("set-homework"), Action::Set(list.id.clone()));
    set.is_main = !cx.tab().is_learner;
    let mut from_list = cx.store.set_homeworks();
    from_list.retain(|set| set.list == list.id);
    let mut blocks = vec![Block::Buttons(vec![set]), Block::Note(say!("about-homework"))];
    blocks.extend(items(&from_list));
    Block::Card(blocks)
}

/// On the page on which the homework with this id is being corrected.
pub fn correction_card(id: &str) -> Block {
    Block::Card(vec![
        Block::Heading(say!("correct-homework")),
        Block::Note(say!("about-correction")),
        Block::Buttons(vec![
            Button::new(say!("save-correction"), Action::SaveCorrection(id.into())).main(),
            Button::new(say!("button-cancel"), Action::DiscardCorrection(id.into())),
        ]),
    ])
}

/// On the teacher's page.
pub fn all_homework(cx: &Context) -> Vec<Block> {
    let all = items(&cx.store.set_homeworks());
    all.map(|items| vec![Block::Heading(say!("homework")), items]).unwrap_or_default()
}

fn items(all: &[Rc<SetHomework>]) -> Option<Block> {
    let item = |set: &Rc<SetHomework>| {
        let open =
            Button::go(shown_title(&set.homework.title), Route::Homework(set.homework.key()));
        (open.with_detail(facts(set)), Vec::new())
    };
    (!all.is_empty()).then(|| Block::Items(all.iter().map(item).collect()))
}

/// `Tuesday 29 December · 5 words`
fn facts(set: &SetHomework) -> String {
    let Homework { entries, revision, .. } = &*set.homework;
    let mut facts = vec![messages::current().long_date(set.date)];
    facts.push(say!("word-count", count = entries.len()));
    facts.extend((*revision > 1).then(|| say!("revision", number = *revision as usize)));
    facts.join(" · ")
}

/// Its words are folded away, since the class may be watching.
pub fn homework_page(cx: &Context, id: &str) -> Page {
    let Some(set) = cx.store.set_homework(id) else { return homework_missing_page() };
    let homework = &set.homework;
    let title = Control::line(
        say!("homework-title"),
        HomeworkField::Title { id: id.into(), is_long: homework.entries.len() > LONG_HOMEWORK },
        homework.title.clone(),
    );
    let mut buttons = vec![Button::new(say!("correct-homework"), Action::Correct(id.into()))];
    if cx.store.list(&set.list).is_some() {
        buttons.push(Button::go(say!("open-list"), Route::List(set.list.clone())));
    }
    buttons.push(Button::new(say!("delete-homework"), Action::Delete(id.into())));
    let words = word_table(homework);
    let mut blocks = vec![
        Block::Controls(vec![title]),
        Block::Note(facts(&set)),
        sending_card(cx, id),
        Block::Fold(say!("words"), vec![words]),
        Block::Buttons(buttons),
        Block::Note(say!(if homework.options.spelling {
            "about-mark"
        } else {
            "about-practice-mark"
        })),
    ];
    blocks.extend(papers(homework, qr_code(cx, id)));
    Page::sheet(say!("homework"), blocks)
}

fn sending_card(cx: &Context, id: &str) -> Block {
    let send = |label, way| Button::new(label, Action::Send(id.into(), way));
    let mut buttons = Vec::new();
    if cx.link_base().is_some() {
        buttons.push(send(say!("copy-link"), WayToSend::Link).main());
        buttons.push(Button::go(say!("show-qr-code"), Route::QrCode(id.into())));
    }
    buttons.push(send(say!("save-for-pupils"), WayToSend::Page));
    buttons.push(send(say!("save-package"), WayToSend::Package));
    buttons.push(Button::new(say!("print"), Effect::Print));
    let mut blocks = vec![Block::Heading(say!("send-homework")), Block::Buttons(buttons)];
    if cx.environment.web_address.is_none() {
        let address = cx.store.get_or_default::<String>(keys::ADDRESS).to_string();
        blocks.push(Block::Controls(vec![Control::line(
            say!("page-address"),
            HomeworkField::Address,
            address,
        )]));
        blocks.extend(cx.link_base().is_none().then(|| Block::Note(say!("no-link"))));
    }
    Block::Card(blocks)
}

fn homework_missing_page() -> Page {
    let back = Button::go(say!("your-lists"), Route::Teacher);
    Page::sheet(say!("homework-missing"), vec![Block::Buttons(vec![back])])
}

pub fn qr_code_page(cx: &Context, id: &str) -> Page {
    let Some(homework) = to_send(cx, id) else { return homework_missing_page() };
    let Some(link) = link_to(cx, &homework) else { return homework_page(cx, id) };
    let mut blocks = Vec::new();
    let mut buttons = vec![Button::go(say!("button-back"), Route::Homework(id.into()))];
    match qr_code(cx, id) {
        Some(code) => {
            blocks.push(code);
            blocks.extend(
                (link.len() > CLEAR_QR_LENGTH).then(|| Block::Warning(say!("qr-code-dense"))),
            );
            buttons.push(Button::new(say!("full-screen"), Effect::ToggleFullScreen));
        }
        None => blocks.push(Block::Warning(say!("no-qr-code"))),
    }
    blocks.push(Block::Buttons(buttons));
    Page::laid_out(Layout::Poster, homework.title.clone(), blocks)
}
