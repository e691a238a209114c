//! The word, a tile for each character that a reader sees.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, centred, tone};
use super::stack::{Need, Strip};
use crate::system::keys::Key;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum TileSize {
    Tight,
    Spaced,
    /// With room for a mark on either side.
    Flat,
    Boxed,
    Big,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Still hidden.
    Blank,
    Plain,
    /// Uncovered by the last move, or marked by the player.
    Fresh,
    /// Told only after a loss.
    Missed,
    Won,
}

pub struct Tile {
    pub shown: String,
    pub look: Look,
    pub has_cursor: bool,
}

impl Tile {
    fn is_space(&self) -> bool {
        self.shown == " "
    }
}

impl TileSize {
    /// Of a tile whose text takes so many columns.
    fn width_for(self, text: u16) -> u16 {
        text + [0, 1, 2, 4, 8][self as usize]
    }

    fn height(self) -> u16 {
        [1, 1, 1, 3, 5][self as usize]
    }

    /// Flat tiles are for small windows, where room for marks is not worth a second row.
    fn most_rows(self) -> usize {
        if self == Self::Flat { 1 } else { 2 }
    }
}

impl Look {
    /// Its style, its border, and its marks where there is room for them.
    fn features(self) -> (Style, BorderType, [char; 2]) {
        match self {
            Self::Blank | Self::Plain => (tone::PLAIN, BorderType::Rounded, [' ', ' ']),
            Self::Fresh => {
                (tone::GOOD.add_modifier(Modifier::UNDERLINED), BorderType::Thick, ['[', ']'])
            }
            Self::Missed => (
                tone::BAD.add_modifier(Modifier::UNDERLINED),
                BorderType::LightDoubleDashed,
                ['(', ')'],
            ),
            Self::Won => (tone::GOOD, BorderType::Double, [' ', ' ']),
        }
    }
}

/// The largest tiles, up to `largest`, that break no word and take few enough rows. With
/// `is_numbered`, each shows its number where there is room, and can be clicked.
pub fn strip<'a>(tiles: Vec<Tile>, largest: TileSize, is_numbered: bool, width: u16) -> Strip<'a> {
    let widest = tiles.iter().map(|tile| tile.shown.width()).max().unwrap_or(1).max(1) as u16;
    let columns = |size: TileSize| usize::from(width / size.width_for(widest)).max(1);
    let longest_word = tiles.split(Tile::is_space).map(<[Tile]>::len).max().unwrap_or(0);
    let fits = |&size: &TileSize| {
        let row_count = rows(&tiles, columns(size)).len();
        size <= largest && longest_word <= columns(size) && row_count <= size.most_rows()
    };
    let size = [TileSize::Big, TileSize::Boxed, TileSize::Flat, TileSize::Spaced]
        .into_iter()
        .find(fits)
        .unwrap_or(TileSize::Tight);
    let (rows, tile_width) = (rows(&tiles, columns(size)), size.width_for(widest));

    Strip::new(Need::Vital, rows.len() as u16 * size.height(), move |area, canvas| {
        let numbered = Vec::from_iter((0..tiles.len()).filter(|&index| !tiles[index].is_space()));
        for (nth, row) in (0..).zip(&rows) {
            let mut place =
                centred(area, nth * size.height(), row.len() as u16 * tile_width, size.height());
            place.width = tile_width;
            for index in row.clone() {
                let number = numbered.binary_search(&index).ok().filter(|_| is_numbered);
                draw(&tiles[index], number.map(|nth| nth + 1), size, place, canvas);
                if is_numbered {
                    canvas.button(place, Key::Pick(index));
                }
                place.x += tile_width;
            }
        }
    })
}

/// The places that a player counts, since a space has no tile.
pub fn places_with_tiles(word: impl Iterator<Item = char>) -> Vec<usize> {
    word.enumerate().filter(|&(_, c)| c != ' ').map(|(place, _)| place).collect()
}

/// The tiles of each row. A row ends at a space if it can.
fn rows(tiles: &[Tile], columns: usize) -> Vec<std::ops::Range<usize>> {
    let mut rows = Vec::new();
    let mut start = 0;
    while tiles.len() - start > columns {
        let last_space = tiles[start..=start + columns].iter().rposition(Tile::is_space);
        rows.push(start..start + last_space.unwrap_or(columns));
        start += last_space.map_or(columns, |at| at + 1);
    }
    rows.push(start..tiles.len());
    rows
}

fn draw(tile: &Tile, number: Option<usize>, size: TileSize, area: Rect, canvas: &mut Canvas) {
    if tile.is_space() {
        return;
    }
    let (style, border, [left, right]) = tile.look.features();
    // A sign that only combines needs something to stand on.
    let shown = format!("{}{}", if tile.shown.width() == 0 { "◌" } else { "" }, tile.shown);
    let text = match size {
        _ if size >= TileSize::Flat && tile.has_cursor && tile.look == Look::Blank => {
            format!(">{shown}<")
        }
        // Underscores side by side make one line, in which nobody can count them.
        TileSize::Tight if tile.look == Look::Blank => "•".into(),
        TileSize::Tight | TileSize::Spaced => shown,
        TileSize::Boxed | TileSize::Big if tile.look == Look::Fresh => shown,
        _ => format!("{left}{shown}{right}"),
    };
    let mut text_style =
        style.patch(tone::STRONG).patch(if tile.has_cursor { tone::CHOSEN } else { tone::PLAIN });
    if size >= TileSize::Flat {
        text_style = text_style.remove_modifier(Modifier::UNDERLINED);
    }
    if size >= TileSize::Boxed {
        let number = Line::from(number.map(|number| number.to_string()).unwrap_or_default());
        let block = Block::bordered()
            .border_type(border)
            .border_style(style.remove_modifier(Modifier::UNDERLINED));
        canvas.put(block.title_bottom(number.centered()), area);
    }
    let text = Line::styled(text, text_style);
    canvas.put(&text, centred(area, size.height() / 2, text.width() as u16, 1));
}
