//! The ways to send a homework: in a link, a QR code, a copy of the page or a SCORM package.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

use super::package::package;

use crate::data::Homework;
use crate::say;
use crate::store::MAX_PACKAGE_WORDS;
use crate::ui::{Block, Context, Effect, Route, Source, Step, shown_title};

/// Some mail programs and school platforms cut a link that is longer than this.
const SAFE_LINK_LENGTH: usize = 2000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WayToSend {
    Link,
    Page,
    Package,
}

/// The homework as pupils get it.
pub fn to_send(cx: &Context, id: &str) -> Option<Rc<Homework>> {
    let homework = &cx.store.set_homework(id)?.homework;
    Some(Homework { title: shown_title(&homework.title), ..Homework::clone(homework) }.into())
}

pub fn link_to(cx: &Context, homework: &Homework) -> Option<String> {
    let route = Route::Course(Source::Link(homework.to_code().into()), Step::Home);
    Some(format!("{}#{route}", cx.link_base()?))
}

pub fn send(cx: &mut Context, id: &str, way: WayToSend) {
    let Some(homework) = to_send(cx, id) else { return };
    match way {
        WayToSend::Link => {
            let Some(link) = link_to(cx, &homework) else { return };
            if link.len() > SAFE_LINK_LENGTH {
                cx.tell(say!("link-is-long"));
            }
            cx.effects.push(Effect::Copy(link));
        }
        WayToSend::Page => {
            let page = homework.put_into(&(cx.environment.html)());
            cx.effects.push(Effect::save(&homework.title, "html", page));
        }
        WayToSend::Package => {
            if homework.entries.len() > MAX_PACKAGE_WORDS {
                return cx.tell(say!("too-long-for-package", limit = MAX_PACKAGE_WORDS));
            }
            let was_list = cx.store.set_homework(id).is_some_and(|set| set.was_list);
            let zip = package(&homework, was_list, &(cx.environment.html)());
            cx.effects.push(Effect::save(&homework.title, "zip", zip));
        }
    }
}

/// `None` if there is no link, or if that is too long.
pub fn qr_code(cx: &Context, id: &str) -> Option<Block> {
    let code = QrCode::encode_text(&link_to(cx, &*to_send(cx, id)?)?, QrCodeEcc::Low).ok()?;
    let row = |y| (0..code.size()).map(|x| code.get_module(x, y)).collect();
    Some(Block::QrCode((0..code.size()).map(row).collect()))
}
