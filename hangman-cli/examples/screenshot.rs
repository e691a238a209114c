//! Turns the output of `tmux capture-pane -e -p`, for a window of 80 by 24, into an SVG picture.
//! `docs/screenshot.sh` uses it to make the README's picture.

use std::io::{self, Write};

use vt100::{Cell, Color};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
/// Pixels. A monospace font's cell is about 0.6 of its size wide and 1.15 high.
const FONT_SIZE: u16 = 15;
const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 17;
/// How far below the top of its cell a letter stands.
const BASELINE: u16 = 13;

const BACKGROUND: &str = "#1c1f26";
const FOREGROUND: &str = "#dde1e8";
/// The terminal's eight colours: black, red, green, yellow, blue, magenta, cyan and white.
const PALETTE: [&str; 8] =
    [BACKGROUND, "#f2707a", "#7fd184", "#e8c56b", "#6fb1f5", "#cd8fea", "#62c9d4", FOREGROUND];

fn main() -> io::Result<()> {
    let capture = io::read_to_string(io::stdin())?;
    let mut terminal = vt100::Parser::new(ROWS, COLUMNS, 0);
    terminal.process(capture.trim_end().replace('\n', "\r\n").as_bytes());

    // The picture has a margin of one cell all round.
    let (width, height) = ((COLUMNS + 2) * CELL_WIDTH, (ROWS + 2) * CELL_HEIGHT);
    let mut svg = io::stdout().lock();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="{FONT_SIZE}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">"#
    )?;
    writeln!(svg, r#"<rect width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>"#)?;
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            if let Some(cell) = terminal.screen().cell(row, column) {
                draw(cell, (column + 1) * CELL_WIDTH, (row + 1) * CELL_HEIGHT, &mut svg)?;
            }
        }
    }
    writeln!(svg, "</svg>")
}

/// Each cell is placed on its own, so that the columns line up in any font.
fn draw(cell: &Cell, x: u16, y: u16, svg: &mut impl Write) -> io::Result<()> {
    let mut colour = match cell.fgcolor() {
        Color::Idx(index) => PALETTE[usize::from(index) % PALETTE.len()],
        _ => FOREGROUND,
    };
    if cell.inverse() {
        let size = format!(r#"width="{CELL_WIDTH}" height="{CELL_HEIGHT}""#);
        writeln!(svg, r#"<rect x="{x}" y="{y}" {size} fill="{colour}"/>"#)?;
        colour = BACKGROUND;
    }
    let text = cell.contents().trim().replace('&', "&amp;").replace('<', "&lt;");
    if text.is_empty() {
        return Ok(());
    }
    let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
    let opacity = if cell.dim() { r#" opacity="0.6""# } else { "" };
    let baseline = y + BASELINE;
    writeln!(svg, r#"<text x="{x}" y="{baseline}" fill="{colour}"{weight}{opacity}>{text}</text>"#)
}
