//! The picture, the gauge of tries, and what stands with them.

use hangman_core::Status;
use ratatui::layout::{Constraint, Flex, Layout};
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::canvas::{centred, tone};
use super::stack::{Need, Strip, stack};
use crate::frontends::art::{Art, Size, Stage};
use crate::messages::{Messages, say};

const GAP: u16 = 4;
/// Narrower than this, the facts go under the picture.
const NARROWEST_PANEL: u16 = 30;
const WIDEST_PANEL: u16 = 48;

/// `facts` makes the strips beside or under the picture, for a width.
pub fn strips<'a>(
    art: Art,
    size: Option<Size>,
    stage: Stage,
    facts: impl Fn(u16) -> Vec<Strip<'a>>,
    width: u16,
) -> Vec<Strip<'a>> {
    let Some(size) = size.filter(|_| art != Art::None) else { return facts(width) };
    let (rows, picture_width) = (art.draw(size, stage), art.width(size) as u16);
    let height = rows.len() as u16;
    let style = match (stage.status, art) {
        (Status::Won, _) => tone::GOOD,
        (Status::Lost, _) => tone::BAD,
        (_, Art::Snowman) => tone::ACCENT,
        _ => tone::PLAIN,
    };
    let picture = Text::from_iter(rows).style(style);

    let panel_width = width.saturating_sub(picture_width + GAP).min(WIDEST_PANEL);
    if panel_width < NARROWEST_PANEL {
        let picture = Strip::new(Need::Extra, height, move |area, canvas| {
            canvas.put(&picture, centred(area, 0, picture_width, height))
        });
        return [picture].into_iter().chain(facts(width)).collect();
    }
    let mut panel = Vec::new();
    for fact in facts(panel_width).into_iter().filter(|fact| fact.wanted() > 0) {
        panel.extend((!panel.is_empty()).then(Strip::gap));
        panel.push(fact);
    }
    let panel_height = panel
        .iter()
        .filter(|strip| strip.least() > 0)
        .map(Strip::wanted)
        .fold(0, u16::saturating_add);
    let both = Strip::new(Need::Vital, height.max(panel_height), move |area, canvas| {
        let columns = Layout::horizontal([picture_width, panel_width].map(Constraint::Length));
        let [left, right] = columns.spacing(GAP).flex(Flex::Center).areas(area);
        canvas.put(&picture, left);
        stack(&panel, right, canvas);
    });
    vec![both.at_least(height)]
}

/// The tries left, as a number and as a bar.
pub fn gauge<'a>(stage: Stage, text: &Messages, width: u16) -> Strip<'a> {
    const LONGEST_BAR: usize = 24;
    let left = stage.tries - stage.misses;
    let label = format!("{}  ", say!(text, "tries-left", count = left));
    let room = usize::from(width).saturating_sub(label.width()).min(LONGEST_BAR);
    // Each try gets the same number of cells, if there are enough.
    let length = if room >= stage.tries { room - room % stage.tries } else { room };
    let full = (length * left).div_ceil(stage.tries);
    let is_running_out = left * 3 <= stage.tries;
    let bar = Span::styled("█".repeat(full), if is_running_out { tone::BAD } else { tone::GOOD });
    let line = Line::from_iter([label.into(), bar, "░".repeat(length - full).into()]).centered();
    Strip::new(Need::Vital, 1, move |area, canvas| canvas.put(&line, area))
}
