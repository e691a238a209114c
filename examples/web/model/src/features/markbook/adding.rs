//! Adding the results that were pasted or picked.

use std::collections::BTreeMap;

use hangman_core::history::Work;

use crate::data::{Added, MarksColumn, key_of};
use crate::say;
use crate::store::results_key;
use crate::ui::{Act, Context, File, Route, Scratch, shown_title, work_in_files};

pub const PASTED_RESULTS: Scratch = Scratch("PastedResults");
/// The most files that a notice names.
const NAMED_ERRORS: usize = 20;

#[derive(Debug, PartialEq)]
pub enum Adding {
    Pasted,
    /// Add these results, by the key of their homework, though they were removed before.
    PutBack(BTreeMap<String, MarksColumn>),
}

impl Act for Adding {
    fn update(&self, cx: &mut Context) {
        match self {
            Self::Pasted => {
                let bytes = Some(PASTED_RESULTS.text(cx).into_bytes());
                if add_result_files(cx, &[File { name: say!("pasted-text"), bytes }])
                    && !cx.store.has_unstored_changes()
                {
                    PASTED_RESULTS.clear(cx);
                }
            }
            Self::PutBack(columns) => {
                for (key, column) in columns {
                    cx.store.put_back_results(key, column.clone());
                    cx.store.place(column.results(key));
                }
            }
        }
    }
}

/// Returns whether the files held any result.
pub fn add_result_files(cx: &mut Context, files: &[File]) -> bool {
    let (all_work, mut errors) = work_in_files(files);
    let mut by_homework: BTreeMap<String, Vec<&Work>> = BTreeMap::new();
    for work in &all_work {
        by_homework.entry(key_of(&work.homework, &work.title)).or_default().push(work);
    }
    let (mut counts, mut to_place, mut with_removed) = (Vec::new(), Vec::new(), BTreeMap::new());
    for (key, work) in by_homework {
        let mut column = MarksColumn::of_work(&work);
        if let Some(set) = cx.store.set_homework(&key) {
            column.title = shown_title(&set.homework.title);
        }
        let added = cx.store.add_results(&key, column.clone());
        let kept = cx.store.get_or_default::<MarksColumn>(&results_key(&key));
        to_place.extend(
            column.results(&key).into_iter().filter(|one| kept.marks.contains_key(&one.learner)),
        );
        with_removed.extend((added.left_out > 0).then_some((key, column)));
        counts.push(added);
    }
    cx.go(Route::MARKBOOK);
    let sum = |count: fn(&Added) -> usize| counts.iter().map(count).sum::<usize>();
    if !counts.is_empty() {
        cx.store.place(to_place);
        let (new, changed, same) = (sum(|a| a.new), sum(|a| a.changed), sum(|a| a.already_there));
        cx.tell_done(say!("results-added", new = new, changed = changed, same = same));
        cx.is_backup_due = new + changed > 0;
    }
    if !with_removed.is_empty() {
        cx.tell(say!("results-left-out", count = sum(|added| added.left_out)));
        cx.offer(say!("put-back"), Adding::PutBack(with_removed));
    }
    errors.dedup();
    let unnamed = errors.len().saturating_sub(NAMED_ERRORS);
    cx.notice.lines.extend(errors.into_iter().take(NAMED_ERRORS));
    cx.notice.lines.extend((unnamed > 0).then(|| say!("and-more", count = unnamed)));
    !counts.is_empty()
}
