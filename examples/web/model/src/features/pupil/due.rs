//! What is due, on all of a learner's lists.

use hangman_core::history::{Levels, Mode};

use super::pupils::opened_homeworks;
use super::{OpenCourse, open_course};
use crate::data::Selection;
use crate::say;
use crate::store::keys;
use crate::ui::{Block, Choice, Context, Page, Source, messages};

/// The review that the menu offers: one that was begun today on any part of the built-in list, or
/// else that of the words which are due.
pub fn review_choice(cx: &Context) -> Option<Choice> {
    let open = |part: Selection| open_course(cx, &Source::BuiltIn(part)).ok();
    let current = cx.store.current_rounds();
    let reviews = current.rounds().iter().rev().filter(|round| round.mode == Mode::Review);
    let mut begun =
        reviews.filter_map(|round| open(Selection::of_list(&round.list, &round.filters)?));
    let mut due = [cx.chosen_part(), Selection::default()].into_iter().filter_map(open);
    let chosen = begun.find(OpenCourse::is_in_review);
    let chosen = chosen.or_else(|| due.find(|open| open.standing().due > 0));
    if let Some(open) = chosen {
        return Some(open.review_choice());
    }
    let mut choice = open(Selection::default())?.review_choice();
    if !other_lists_due(cx).is_empty() {
        choice.detail = say!("due-in-other-lists");
    }
    Some(choice)
}

pub fn has_words_due(cx: &Context) -> bool {
    !built_in_due(cx).is_empty() || own_lists_due(cx).next().is_some()
}

/// The built-in lists of all languages that have words due.
pub fn built_in_due(cx: &Context) -> Vec<Source> {
    let levels = Levels::of(cx.store.history().rounds());
    let due = levels.lists(cx.today()).filter(|(_, counts)| counts.due > 0);
    due.filter_map(|(list, _)| Selection::of_list(list, "")).map(Source::BuiltIn).collect()
}

/// What a review shows if none of its own words is due.
pub fn nothing_due_page(cx: &Context, open: &OpenCourse) -> Page {
    let back = Block::Buttons(vec![open.continue_button().main()]);
    let others = if open.pupil().is_none() { other_lists_due(cx) } else { Vec::new() };
    if !others.is_empty() {
        let choices = others.iter().map(|other| (other.item_choice(), Vec::new()));
        return Page::sheet(
            say!("due-in-other-lists"),
            vec![Block::Items(choices.collect()), back],
        );
    }
    let title = match open.standing().next_due {
        Some(date) => say!("review-none-due", date = messages::current().long_date(date)),
        None => say!("review-needs-lesson"),
    };
    Page::sheet(title, vec![back])
}

fn other_lists_due(cx: &Context) -> Vec<OpenCourse> {
    let built_in = built_in_due(cx).into_iter().filter_map(|source| open_course(cx, &source).ok());
    built_in.chain(own_lists_due(cx)).filter(|open| open.standing().due > 0).collect()
}

/// The homework and the lists of her own that have words due.
fn own_lists_due(cx: &Context) -> impl Iterator<Item = OpenCourse> {
    let practised = cx.store.keys_after(keys::PRACTICE).into_iter();
    let own = practised.filter(|_| !cx.tab().is_pupil).map(Source::Own);
    let all = opened_homeworks(cx).chain(own.filter_map(|source| open_course(cx, &source).ok()));
    all.filter(|open| open.standing().due > 0)
}
