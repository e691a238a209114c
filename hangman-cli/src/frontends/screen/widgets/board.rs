//! Growing a page with its window.

use ratatui::layout::{Margin, Rect};

use super::canvas::Canvas;
use super::stack::{Strip, fits, stack};
use super::{keyboard, tiles};
use crate::frontends::art;

/// The sizes of the things on a page.
#[derive(Clone, Copy)]
pub struct Scale {
    pub picture: Option<art::Size>,
    pub tiles: tiles::TileSize,
    pub keyboard: keyboard::KeySize,
    /// The columns that the page may use.
    pub width: u16,
    /// Whether this is the last resort, where nothing keeps room for later.
    pub is_cramped: bool,
}

/// The scales, the largest first. Each row starts with the narrowest window that it suits.
const SCALES: [(u16, Option<art::Size>, tiles::TileSize, keyboard::KeySize); 8] = {
    use art::Size::{Large, Medium, Small};
    use {keyboard::KeySize as Keys, tiles::TileSize as Tiles};
    [
        (100, Some(Large), Tiles::Big, Keys::Boxed),
        (90, Some(Medium), Tiles::Boxed, Keys::Boxed),
        (40, Some(Medium), Tiles::Boxed, Keys::Flat),
        (30, Some(Small), Tiles::Boxed, Keys::Flat),
        (30, Some(Small), Tiles::Flat, Keys::Flat),
        (30, None, Tiles::Flat, Keys::Flat),
        (20, None, Tiles::Flat, Keys::Tight),
        (0, None, Tiles::Flat, Keys::Tight),
    ]
};

/// A narrower window has no column to spare for a margin.
const MARGIN_FROM: u16 = 40;

/// The window without its margin.
pub fn inner(window: Rect) -> Rect {
    window.inner(Margin::new(u16::from(window.width >= MARGIN_FROM), 0))
}

/// Draws a page at the largest scale at which all its strips fit.
pub fn draw<'a>(canvas: &mut Canvas, page: impl Fn(Scale) -> Vec<Strip<'a>>) {
    let window = canvas.buffer.area;
    let area = inner(window);
    for (narrowest, picture, tiles, keyboard) in SCALES {
        let is_cramped = narrowest == 0;
        let strips = page(Scale { picture, tiles, keyboard, width: area.width, is_cramped });
        if is_cramped || narrowest <= window.width && fits(&strips, area.height) {
            return stack(&strips, area, canvas);
        }
    }
}
