//! Strips of a page, one above the other. In a small window, those needed least are left out.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Flex, Layout, Rect};

use super::canvas::Canvas;

/// How much a strip is needed, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Empty space.
    Padding,
    Extra,
    Useful,
    Important,
    Vital,
}

type Paint<'a> = Box<dyn Fn(Rect, &mut Canvas) + 'a>;

/// A horizontal strip of a page, such as the word or the key line.
pub struct Strip<'a> {
    need: Need,
    /// The fewest rows that it can be shown in.
    least: u16,
    /// The rows that it would like.
    wanted: u16,
    paint: Paint<'a>,
}

impl<'a> Strip<'a> {
    /// It is shown whole or not at all.
    pub fn new(need: Need, height: u16, paint: impl Fn(Rect, &mut Canvas) + 'a) -> Self {
        Self { need, least: height, wanted: height, paint: Box::new(paint) }
    }

    pub fn gap() -> Self {
        Self::new(Need::Padding, 1, |_, _| {})
    }

    /// Lets it be cut down to this many rows.
    pub fn at_least(self, rows: u16) -> Self {
        Self { least: self.least.min(rows), ..self }
    }

    /// Keeps this many rows for it even when it has fewer, so that the page does not jump.
    pub fn reserving(self, rows: u16) -> Self {
        Self { least: self.least.max(rows), wanted: self.wanted.max(rows), ..self }
    }

    pub fn wanted(&self) -> u16 {
        self.wanted
    }

    /// The rows that it needs, unless it is only padding.
    pub fn least(&self) -> u16 {
        if self.need == Need::Padding { 0 } else { self.least }
    }
}

/// Draws the strips in the middle of `area`.
pub fn stack(strips: &[Strip<'_>], area: Rect, canvas: &mut Canvas) {
    let rows = heights(strips, area.height).into_iter().map(Constraint::Length);
    let areas = Layout::vertical(rows).flex(Flex::Center).split(area);
    for (strip, &area) in strips.iter().zip(areas.iter()).filter(|(_, area)| !area.is_empty()) {
        (strip.paint)(area, canvas);
    }
}

/// Whether every strip can have its least.
pub fn fits(strips: &[Strip<'_>], rows: u16) -> bool {
    strips.iter().map(Strip::least).fold(0, u16::saturating_add) <= rows
}

/// Shares out the rows, in the order of need.
fn heights(strips: &[Strip<'_>], rows: u16) -> Vec<u16> {
    // With room for all, each has its least before any grows.
    let mut heights = vec![0; strips.len()];
    if fits(strips, rows) {
        heights = strips.iter().map(Strip::least).collect();
    }
    let mut free = rows - heights.iter().sum::<u16>();
    let mut by_need: Vec<usize> = (0..strips.len()).collect();
    by_need.sort_by_key(|&nth| Reverse(strips[nth].need));
    // First the important strips become whole and the others get their least. Then the rest grow.
    for may_be_whole in [Need::Important, Need::Padding] {
        for &nth in &by_need {
            let strip = &strips[nth];
            let aim = if strip.need >= may_be_whole { strip.wanted } else { strip.least() };
            let can_be_shown = strip.least <= heights[nth] + free || strip.need == Need::Vital;
            if can_be_shown {
                let more = (aim - heights[nth]).min(free);
                heights[nth] += more;
                free -= more;
            }
        }
    }
    heights
}
