//! Parts of a page, one above the other. In a small window, those needed least are left out.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Flex, Layout, Rect};

use super::canvas::Canvas;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Empty space.
    Air,
    Extra,
    Useful,
    Important,
    Vital,
}

type Paint<'a> = Box<dyn Fn(Rect, &mut Canvas) + 'a>;

pub struct Part<'a> {
    need: Need,
    /// The fewest rows that it can be shown in.
    least: u16,
    /// The rows that it would like.
    wanted: u16,
    paint: Paint<'a>,
}

impl<'a> Part<'a> {
    /// It is shown whole or not at all.
    pub fn new(need: Need, height: u16, paint: impl Fn(Rect, &mut Canvas) + 'a) -> Self {
        Self { need, least: height, wanted: height, paint: Box::new(paint) }
    }

    pub fn gap() -> Self {
        Self::new(Need::Air, 1, |_, _| {})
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

    /// The rows that it needs, unless it is only air.
    pub fn least(&self) -> u16 {
        if self.need == Need::Air { 0 } else { self.least }
    }
}

/// Draws the parts in the middle of `area`.
pub fn stack(parts: &[Part<'_>], area: Rect, canvas: &mut Canvas) {
    let rows = heights(parts, area.height).into_iter().map(Constraint::Length);
    let areas = Layout::vertical(rows).flex(Flex::Center).split(area);
    for (part, &area) in parts.iter().zip(areas.iter()).filter(|(_, area)| !area.is_empty()) {
        (part.paint)(area, canvas);
    }
}

/// Whether every part can have its least.
pub fn fits(parts: &[Part<'_>], rows: u16) -> bool {
    parts.iter().map(Part::least).fold(0, u16::saturating_add) <= rows
}

/// Shares out the rows, in the order of need.
fn heights(parts: &[Part<'_>], rows: u16) -> Vec<u16> {
    // With room for all, each has its least before any grows.
    let mut heights = vec![0; parts.len()];
    if fits(parts, rows) {
        heights = parts.iter().map(Part::least).collect();
    }
    let mut free = rows - heights.iter().sum::<u16>();
    let mut by_need: Vec<usize> = (0..parts.len()).collect();
    by_need.sort_by_key(|&nth| Reverse(parts[nth].need));
    // First the important parts become whole and the others get their least. Then the rest grow.
    for may_be_whole in [Need::Important, Need::Air] {
        for &nth in &by_need {
            let part = &parts[nth];
            let aim = if part.need >= may_be_whole { part.wanted } else { part.least() };
            let can_be_shown = part.least <= heights[nth] + free || part.need == Need::Vital;
            if can_be_shown {
                let more = (aim - heights[nth]).min(free);
                heights[nth] += more;
                free -= more;
            }
        }
    }
    heights
}
