//! The word, as tiles.

use hangman_web_model::board::Board;
use yew::prelude::*;

/// A word with more tiles than this is broken, or they would be too small on a phone.
const LONGEST_UNBROKEN: usize = 20;
/// The style sheet chooses among this many layouts, of one line and more.
const MOST_LINES: usize = 5;
/// How many times as wide as others a tile is in the scripts of India.
const WIDE_TILE: f32 = 1.4;

struct Tile {
    place: usize,
    shown: String,
    class: &'static str,
}

pub fn draw(board: &Board) -> Html {
    let tiles = tiles(board);
    let words = tiles.split(|tile| tile.shown.starts_with(char::is_whitespace));
    let words: Vec<_> = words.flat_map(|word| word.chunks(LONGEST_UNBROKEN)).collect();
    let lengths: Vec<_> = words.iter().map(|word| word.len()).collect();
    let is_wide = board.view.all_letters.starts_with(|c| ('\u{900}'..='\u{dff}').contains(&c));
    let stretch = if is_wide { WIDE_TILE } else { 1.0 };
    let width = |lines| format!("--on-{lines}:{};", stretch * width_on(lines, &lengths));
    let widths = (1..=MOST_LINES).map(width).chain([format!("--stretch:{stretch}")]);
    html! {
        <div
            class={classes!("tiles", is_wide.then_some("wide"))}
            lang={board.language}
            role="img"
            aria-label={board.spelled()}
            dir={if board.keyboard.is_right_to_left { "rtl" } else { "ltr" }}
            style={widths.collect::<String>()}
        >
            for word in words {
                <span>
                    for tile in word {
                        <span class={classes!("tile", tile.class)} style={format!("--place:{}", tile.place)}>
                            <b>{ &tile.shown }</b>
                        </span>
                    }
                </span>
            }
        </div>
    }
}

fn tiles(board: &Board) -> Vec<Tile> {
    let (blank, secret) = (board.view.blank, board.secret_tiles());
    let tile = |(place, known): (usize, &String)| {
        let (shown, class) = match secret.get(place) {
            _ if !known.contains(blank) && board.has_letter(known) => (known.clone(), "found"),
            _ if !known.contains(blank) => (known.clone(), "sign"),
            Some(&told) => (told.into(), "told"),
            None if known.chars().count() > 1 => (known.replace(blank, "_"), "partly"),
            None => (String::new(), "blank"),
        };
        Tile { place, shown, class }
    };
    board.view.tiles.iter().enumerate().map(tile).collect()
}

/// The least width, in tiles, at which words of these lengths fit on so many lines.
fn width_on(lines: usize, lengths: &[usize]) -> f32 {
    // Widths count half tiles here, since that is the gap between two words.
    let fits = |&width: &usize| {
        let (mut lines_used, mut line) = (1, 0);
        for length in lengths.iter().map(|length| 2 * length) {
            line += length + usize::from(line > 0);
            if line > width {
                lines_used += 1;
                line = length;
            }
        }
        lines_used <= lines
    };
    let longest = lengths.iter().max().map_or(2, |length| 2 * length);
    (longest..).find(fits).unwrap_or(longest) as f32 / 2.0
}
