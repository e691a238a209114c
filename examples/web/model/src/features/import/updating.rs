//! Offering to update a list from the file, and showing what that would do.

use std::cmp::Reverse;

use super::{Action, Import};
use crate::data::{Cells, Conflict, List, Update, shared_words};
use crate::say;
use crate::ui::{Block, Button, Context, Control};

/// The most rows of each kind that are shown. Every conflict is.
const SHOWN_CHANGES: usize = 100;

/// The first is the main one. That is to update a list, if the file mostly matches it.
pub fn finish_buttons(cx: &Context, import: &Import, imported: &List) -> Vec<Button> {
    let (mut matching, mut namesakes) = (Vec::new(), Vec::new());
    for list in cx.store.lists() {
        let target = Action::SetTarget(Some(list.id.clone()));
        let button = Button::new(say!("update-list", title = list.shown_title()), target);
        let (as_it_is, swapped) = shared_words(&list, imported);
        let shared = as_it_is.max(swapped);
        if 2 * shared > list.rows.len() {
            matching.push((Reverse(shared), button));
        } else if list.file.as_ref().is_some_and(|(name, _)| *name == import.name) {
            namesakes.push(button);
        }
    }
    matching.sort_by_key(|(shared, _)| *shared);
    let mut buttons: Vec<Button> = matching.into_iter().map(|(_, button)| button).collect();
    buttons.push(Button::new(say!("use-words"), Action::Finish));
    buttons.extend(namesakes);
    buttons[0].is_main = true;
    buttons
}

pub fn update_blocks(list: &List, imported: &List, taken: &[Conflict]) -> Vec<Block> {
    let Update { added, changed, removed, conflicts, .. } = Update::of(list, imported, taken);
    let mut blocks = vec![
        Block::Heading(say!("update-list", title = list.shown_title())),
        Block::Text(say!(
            "about-update",
            added = added.len(),
            changed = changed.len(),
            removed = removed.len()
        )),
    ];
    blocks.extend(conflicts.iter().map(|conflict| conflict_card(conflict, taken)));
    blocks.push(Block::Buttons(vec![
        Button::new(say!("update"), Action::Finish).main(),
        Button::new(say!("button-cancel"), Action::SetTarget(None)),
    ]));
    let as_row = |cells: Cells| cells.texts().into();
    let tables: [(String, Vec<Vec<String>>); 3] = [
        (say!("update-added"), added.into_iter().map(as_row).collect()),
        (say!("update-changed"), changed.into_iter().map(changed_row).collect()),
        (say!("update-removed"), removed.into_iter().map(as_row).collect()),
    ];
    for (heading, mut rows) in tables.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        let unshown = rows.len().saturating_sub(SHOWN_CHANGES);
        rows.truncate(SHOWN_CHANGES);
        blocks.extend([Block::Heading(heading), Block::Table { headings: Vec::new(), rows }]);
        blocks.extend((unshown > 0).then(|| Block::Note(say!("and-more", count = unshown))));
    }
    blocks
}

/// A cell that changes shows as `old → new`.
fn changed_row((old, new): (Cells, Cells)) -> Vec<String> {
    let pairs = old.texts().into_iter().zip(new.texts());
    pairs.map(|(old, new)| if old == new { old } else { format!("{old} → {new}") }).collect()
}

fn conflict_card(conflict: &Conflict, taken: &[Conflict]) -> Block {
    let side = |name: String, cells: &Option<Cells>| {
        let texts = cells.clone().map_or(vec![say!("row-is-deleted")], |own| own.texts().into());
        let filled: Vec<String> = texts.into_iter().filter(|text| !text.is_empty()).collect();
        vec![name, filled.join(" · ")]
    };
    let rows =
        vec![side(say!("side-mine"), &conflict.mine), side(say!("side-file"), &conflict.file)];
    let word = conflict.mine.iter().chain(&conflict.file).map(|cells| cells.word.clone()).next();
    let choice = Control::select(
        say!("keep-which", word = word.unwrap_or_default()),
        [(false, say!("side-mine")), (true, say!("side-file"))],
        &taken.contains(conflict),
        |takes_file| Action::Settle(conflict.clone(), takes_file),
    );
    Block::Card(vec![Block::Table { headings: Vec::new(), rows }, Block::Controls(vec![choice])])
}
