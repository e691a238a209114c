//! The third step: the homework's title and rules, and sending it out as a file or a link.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::list::List;
use super::{QR_VIEW, Teacher};
use crate::homework::{Homework, Terms};
use crate::messages::say;
use crate::widgets::{On, button, checkbox, field, frame, main_button, select, text_field};
use crate::{browser, files};

const MAX_TRIES: usize = 12;
/// Some mail programs and school platforms cut a link that is longer than this.
const SAFE_LINK_LENGTH: usize = 2000;
/// The white border that a QR code needs, in squares.
const QUIET_ZONE: i32 = 4;

/// The link to the open list, once she has asked for it.
pub struct Link {
    address: String,
    is_copied: bool,
    /// `None` if the address is too long for one.
    qr_code: Option<QrCode>,
    shows_qr_code: bool,
}

impl Teacher {
    pub(super) fn homework_card(&self, list: &List, ctx: &Context<Self>) -> Html {
        let rename = ctx.on(|teacher, title: String| {
            if !title.trim().is_empty() {
                teacher.change(|list| list.title = title.trim().into());
            }
        });
        let Terms { tries, picture, strict_accents, shuffle } = list.terms;
        let all_tries = (1..=MAX_TRIES).map(|tries| (tries, tries.to_string()));
        let original = ctx.props().original.clone();
        let save = ctx.on(move |teacher, ()| teacher.save_for_pupils(&original));
        let on_copied =
            ctx.on(|teacher, is_copied| teacher.change_link(|link| link.is_copied = is_copied));
        let copy = ctx.on(move |teacher, ()| teacher.copy_link(on_copied.clone()));
        let is_hosted = browser::web_address().is_some();
        html! {
            <>
                <div class="fields">
                    { text_field(say!("homework-title"), list.title.clone(), rename) }
                    { select(say!("homework-tries"), all_tries, &tries, set_term(ctx, |terms| &mut terms.tries)) }
                    { picture.choice(set_term(ctx, |terms| &mut terms.picture)) }
                </div>
                <p class="row ticks">
                    { checkbox(say!("accents-count"), strict_accents, set_term(ctx, |terms| &mut terms.strict_accents)) }
                    { checkbox(say!("shuffle"), shuffle, set_term(ctx, |terms| &mut terms.shuffle)) }
                </p>
                <p class="row lead">
                    { button(say!("save-for-pupils"), save) }
                    if is_hosted { { button(say!("copy-link"), copy) } }
                </p>
                <div role="status" class="link">{ for self.link.iter().map(|link| link_notes(link, ctx)) }</div>
                <p class="soft">{ say!("about-homework") }</p>
                if !is_hosted { <p class="soft">{ say!("no-link") }</p> }
            </>
        }
    }

    fn homework(&self) -> Option<Homework> {
        Some(self.list.as_ref()?.homework(&self.checked))
    }

    fn save_for_pupils(&self, original: &str) {
        let Some(homework) = self.homework() else { return };
        let element = |code: &str| format!(r#"name="homework" content="{code}""#);
        let page = original.replacen(&element(""), &element(&homework.to_code()), 1);
        files::save(&homework.title, "html", page.as_bytes());
    }

    fn copy_link(&mut self, on_copied: Callback<bool>) {
        let (Some(page), Some(homework)) = (browser::web_address(), self.homework()) else {
            return;
        };
        let address = format!("{page}#list={}", homework.to_code());
        let qr_code = QrCode::encode_text(&address, QrCodeEcc::Low).ok();
        let text = address.clone();
        yew::platform::spawn_local(async move { on_copied.emit(browser::copy(&text).await) });
        self.link = Some(Link { address, is_copied: false, qr_code, shows_qr_code: false });
    }

    fn change_link(&mut self, change: impl FnOnce(&mut Link)) {
        if let Some(link) = &mut self.link {
            change(link);
        }
    }

    /// The QR code, in place of the whole page, if she has asked for it.
    pub(super) fn qr_view(&self, ctx: &Context<Self>) -> Option<Html> {
        let code = self.link.as_ref().filter(|link| link.shows_qr_code)?.qr_code.as_ref()?;
        let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = squares.filter(|&(x, y)| code.get_module(x, y));
        let path = String::from_iter(dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")));
        let width = code.size() + 2 * QUIET_ZONE;
        let content = html! {
            <div class="qr">
                <svg role="img" aria-label={say!("show-qr-code")} viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {width} {width}")}>
                    <path d={path} />
                </svg>
                { main_button(say!("button-back"), show_qr_code(false, ctx)) }
            </div>
        };
        Some(frame(QR_VIEW, &self.list.as_ref()?.title, Html::default(), content))
    }
}

/// A callback that sets one of the terms.
fn set_term<T: 'static>(ctx: &Context<Teacher>, term: fn(&mut Terms) -> &mut T) -> Callback<T> {
    ctx.on(move |teacher, value| teacher.change(|list| *term(&mut list.terms) = value))
}

fn show_qr_code(shows: bool, ctx: &Context<Teacher>) -> Callback<()> {
    ctx.on(move |teacher, ()| {
        teacher.change_link(|link| link.shows_qr_code = shows);
        (teacher.shows_words, teacher.has_new_view) = (false, true);
    })
}

fn link_notes(link: &Link, ctx: &Context<Teacher>) -> Html {
    let address = |id| html! { <input {id} readonly=true value={link.address.clone()} /> };
    html! {
        <>
            { field(say!(if link.is_copied { "copied" } else { "link-to-copy" }), address) }
            if link.address.len() > SAFE_LINK_LENGTH { <p>{ say!("link-is-long") }</p> }
            if link.qr_code.is_some() {
                <p>{ button(say!("show-qr-code"), show_qr_code(true, ctx)) }</p>
            } else {
                <p>{ say!("no-qr-code") }</p>
            }
        </>
    }
}
