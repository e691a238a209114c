//! Offering to update a list from the file, and showing what that would do.

use std::cmp::Reverse;

use super::{Action, Import};
use crate::data::{Change, Difference, List, Update, shared_words};
use crate::say;
use crate::ui::{Answered, Block, Button, Compared, Context, Keep, comparison};

/// The first is the main one. That is to update a list, if the file mostly matches it.
pub fn finish_buttons(cx: &Context, import: &Import, imported: &List) -> Vec<Button> {
    let (mut matching, mut namesakes) = (Vec::new(), Vec::new());
    for list in cx.store.lists() {
        let target = Action::SetTarget(list.id.clone());
        let button = Button::new(say!("update-list", title = list.shown_title()), target);
        let shared = shared_words(&list, imported);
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

/// The list as it is after these choices.
pub fn updated(list: &List, imported: &List, choices: &Answered) -> List {
    let is_chosen = |difference: &Difference| {
        Keep::chosen(choices, &difference.key)
            .map_or(difference.is_suggested, |keep| keep == Keep::Theirs)
    };
    Update::of(list, imported, &is_chosen).list
}

/// What would be lost comes first, and the new rows last.
pub fn update_blocks(cx: &Context, list: &List, imported: &List) -> Vec<Block> {
    let mut differences = Update::of(list, imported, &|_| false).differences;
    differences.sort_by_key(|difference| matches!(difference.change, Change::Add(_)));
    let buttons = [
        Button::new(say!("update"), Action::Finish).main(),
        Button::new(say!("button-cancel"), Action::Cancel),
    ];
    let heading = Block::Heading(say!("update-list", title = list.shown_title()));
    [vec![heading], comparison(cx, differences.into_iter().map(compared).collect(), buttons)]
        .concat()
}

fn compared(Difference { key, word, change, is_suggested }: Difference) -> Compared {
    let (texts, [keep, take]) = match change {
        Change::Add(row) => {
            let note = if row.is_ticked { say!("only-in-file") } else { say!("arrives-unticked") };
            (vec![row.cells.line(), note], ["leave-it-out", "add"])
        }
        Change::Remove(cells) => (vec![cells.line(), say!("not-in-file")], ["keep", "remove"]),
        Change::Edit { role, mine, file } => {
            let sides = say!("cell-differs", column = role.name(), mine = mine, file = file);
            (vec![word, sides], ["keep-mine", "take-from-file"])
        }
    };
    let options = vec![(Keep::Mine, say!(keep)), (Keep::Theirs, say!(take))];
    Compared {
        key,
        texts,
        options,
        suggested: if is_suggested { Keep::Theirs } else { Keep::Mine },
    }
}
