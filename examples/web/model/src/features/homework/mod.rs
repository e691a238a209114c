//! Sending a list as homework: in a link, a copy of the page or a SCORM package.

mod package;

use std::fmt::Debug;
use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

use crate::data::List;
use crate::say;
use crate::store::{fits_platform, keys};
use crate::ui::{
    Act, Block, Button, Context, Control, Effect, Layout, Page, Route, Source, Step, TypeInto,
    list_missing_page,
};

/// Some mail programs and school platforms cut a link that is longer than this.
const SAFE_LINK_LENGTH: usize = 2000;
/// The QR code of a longer link is too dense to scan from the back of a room.
const CLEAR_QR_LENGTH: usize = 1000;

/// A way to send the list with this id.
#[derive(Debug, Clone, PartialEq)]
enum Action {
    CopyLink(String),
    SaveForPupils(String),
    SavePackage(String),
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        let (Self::CopyLink(id) | Self::SaveForPupils(id) | Self::SavePackage(id)) = self;
        let Some(list) = cx.store.list(id) else { return };
        match self {
            Self::CopyLink(_) => copy_link(cx, &list),
            Self::SaveForPupils(_) => save_for_pupils(cx, &list),
            Self::SavePackage(_) => save_package(cx, &list),
        }
    }
}

/// The field for where the page is hosted.
#[derive(Debug, PartialEq)]
struct Address;

impl TypeInto for Address {
    fn type_into(&self, cx: &mut Context, text: String) {
        cx.store.set(keys::ADDRESS, text);
    }
}

pub fn homework_card(cx: &Context, list: &Rc<List>) -> Block {
    let mut buttons = Vec::new();
    if cx.link_base().is_some() {
        buttons.push(Button::new(say!("copy-link"), Action::CopyLink(list.id.clone())));
        buttons.push(Button::go(say!("show-qr-code"), Route::QrCode(list.id.clone())));
    }
    buttons.push(Button::new(say!("save-for-pupils"), Action::SaveForPupils(list.id.clone())));
    buttons.push(Button::new(say!("save-package"), Action::SavePackage(list.id.clone())));
    let mut blocks = vec![Block::Heading(say!("homework")), Block::Buttons(buttons)];
    if cx.environment.web_address.is_none() {
        let address = cx.store.get_or_default::<String>(keys::ADDRESS);
        blocks.push(Block::Controls(vec![Control::line(
            say!("page-address"),
            Address,
            address.to_string(),
        )]));
        blocks.extend(cx.link_base().is_none().then(|| Block::Note(say!("no-link"))));
    }
    blocks.push(Block::Fold(
        say!("about-homework-label"),
        vec![Block::Note(say!("about-homework")), Block::Note(say!("about-mark"))],
    ));
    Block::Card(blocks)
}

fn link_to(cx: &Context, list: &Rc<List>) -> Option<String> {
    let code = list.homework().to_code();
    Some(format!("{}#{}", cx.link_base()?, Route::Course(Source::Link(code.into()), Step::Home)))
}

pub fn copy_link(cx: &mut Context, list: &Rc<List>) {
    let Some(link) = link_to(cx, list) else { return };
    if link.len() > SAFE_LINK_LENGTH {
        cx.tell(say!("link-is-long"));
    }
    cx.effects.push(Effect::Copy(link));
}

pub fn save_for_pupils(cx: &mut Context, list: &Rc<List>) {
    let homework = &list.homework();
    let page = homework.put_into(&(cx.environment.html)());
    cx.effects.push(Effect::save(&homework.title, "html", page));
}

pub fn save_package(cx: &mut Context, list: &Rc<List>) {
    let homework = &list.homework();
    let fits = |course: Rc<_>| fits_platform(&course, homework.options.tries, cx.now);
    if !homework.course(None).is_some_and(fits) {
        return cx.tell(say!("too-long-for-package"));
    }
    cx.effects.push(Effect::save(
        &homework.title,
        "zip",
        package::package(homework, &(cx.environment.html)()),
    ));
}

pub fn qr_code_page(cx: &Context, id: &str) -> Page {
    let Some(list) = cx.store.list(id) else { return list_missing_page() };
    let Some(link) = link_to(cx, &list) else {
        return Page::sheet(list.shown_title(), vec![homework_card(cx, &list)]);
    };
    let mut blocks = Vec::new();
    let mut buttons = vec![Button::go(say!("button-back"), Route::List(id.into()))];
    match QrCode::encode_text(&link, QrCodeEcc::Low) {
        Ok(code) => {
            let row = |y| (0..code.size()).map(|x| code.get_module(x, y)).collect();
            blocks.push(Block::QrCode((0..code.size()).map(row).collect()));
            blocks.extend(
                (link.len() > CLEAR_QR_LENGTH).then(|| Block::Warning(say!("qr-code-dense"))),
            );
            buttons.push(Button::new(say!("full-screen"), Effect::ToggleFullScreen));
        }
        Err(_) => blocks.push(Block::Warning(say!("no-qr-code"))),
    }
    blocks.push(Block::Buttons(buttons));
    Page::laid_out(Layout::Poster, list.shown_title(), blocks)
}
