//! The fourth step: what the pupils have handed in.

use std::collections::{BTreeSet, HashMap};

use hangman_core::history::{Class, Pupil, Round, WordResult};
use yew::prelude::*;

use super::list::{List, Row, Sheet};
use super::{Teacher, errors, workbook};
use crate::files::{self, Batch, Picked};
use crate::homework::{cells_of, name_of};
use crate::messages::{listed, say};
use crate::widgets::{On, button, chart};
use crate::{browser, store};

/// The headings of the table of pupils.
pub const PUPIL_COLUMNS: [&str; 4] = ["class-pupil", "class-played", "class-known", "play-lesson"];

/// `None` if the file is no history, or has no finished round.
pub fn rounds_in(file: &Picked) -> Option<Vec<Round>> {
    let rounds = store::rounds_of(&String::from_utf8_lossy(&file.bytes));
    rounds.iter().any(Round::is_finished).then_some(rounds)
}

pub fn lesson_of(pupil: &Pupil) -> String {
    match pupil.lesson {
        Some(progress) if progress.is_finished() => say!("class-finished"),
        Some(progress) => say!("class-progress", done = progress.done, total = progress.total),
        None => "-".into(),
    }
}

impl Teacher {
    /// Adds them to those that she has dropped before.
    pub(super) fn take_results(&mut self, batch: Batch) {
        self.result_errors.clear();
        for file in batch {
            match file.map(|file| (rounds_in(&file), file)) {
                Ok((Some(rounds), file)) => self.histories.push((file.stem().into(), rounds)),
                Ok((None, file)) => {
                    self.result_errors.push(say!("class-no-history", name = file.name))
                }
                Err(message) => self.result_errors.push(message),
            }
        }
        self.class = Class::of(self.histories.clone());
        self.result_errors
            .extend(self.class.repeated.iter().map(|name| say!("class-repeated", name = name)));
        self.shows_words = true;
    }

    pub(super) fn results_card(&self, ctx: &Context<Self>) -> Html {
        let show = ctx.on(|teacher, ()| teacher.shows_words = true);
        html! {
            <>
                <p class="soft">{ say!("about-results") }</p>
                { files::input(say!("results"), true, ctx.on(Self::take_results)) }
                { errors(&self.result_errors) }
                if !self.histories.is_empty() {
                    if self.shows_words { { self.report(ctx) } } else { <p>{ button(say!("show-results"), show) }</p> }
                }
            </>
        }
    }

    /// The titles of the lists that were played.
    fn played_titles(&self) -> BTreeSet<&String> {
        self.histories.iter().flat_map(|(_, rounds)| rounds).map(|round| &round.list).collect()
    }

    fn report(&self, ctx: &Context<Self>) -> Html {
        let Class { pupils, .. } = &self.class;
        let finished =
            pupils.iter().filter_map(|pupil| pupil.lesson).filter(|lesson| lesson.is_finished());
        let bar = |result: &WordResult| {
            let text = say!("class-progress", done = result.not_known, total = result.played);
            (result.word.clone(), result.not_known, text)
        };
        let hardest = Vec::from_iter(self.class.hardest().iter().map(bar));
        let has_hardest = !hardest.is_empty();
        let save = ctx.on(|teacher, ()| {
            let name = say!("results-name", title = listed(teacher.played_titles()));
            files::save(&name, "xlsx", &workbook::of(&teacher.class).unwrap_or_default());
        });
        let clear = ctx.on(|teacher, ()| {
            teacher.histories.clear();
            teacher.result_errors.clear();
            teacher.class = Class::default();
            teacher.has_new_view = true;
        });
        html! {
            <div class="report">
                <h3 dir="auto">{ listed(self.played_titles()) }</h3>
                <p role="status">{ say!("pupils-finished", count = finished.count(), total = pupils.len()) }</p>
                <table class="ruled pupils">
                    <thead><tr>for id in PUPIL_COLUMNS { <th>{ say!(id) }</th> }</tr></thead>
                    <tbody>
                        for pupil in pupils {
                            <tr>
                                <th scope="row" dir="auto">{ &pupil.name }</th>
                                <td>{ pupil.played }</td><td>{ pupil.known }</td><td>{ lesson_of(pupil) }</td>
                            </tr>
                        }
                    </tbody>
                </table>
                if has_hardest {
                    <h3>{ say!("class-hardest") }</h3>
                    <p>{ say!("about-hardest") }</p>
                    { chart(hardest, pupils.len()) }
                }
                <p class="row">
                    if has_hardest { { button(say!("list-of-hardest"), ctx.on(|teacher, ()| teacher.add_hardest())) } }
                    { button(say!("save-workbook"), save) }
                    { button(say!("print"), Callback::from(|()| _ = browser::window().print())) }
                    { button(say!("clear-results"), clear) }
                </p>
            </div>
        }
    }

    /// Makes a list of the hardest words. A history has no clues, so they come from her lists:
    /// from the newest with a title that was played, or else from any that has the word.
    fn add_hardest(&mut self) {
        let titles = self.played_titles();
        let mut lists = List::stored();
        // The lists that were played go last, so that their entries replace the others'.
        lists.sort_by_key(|list| titles.contains(&list.title));
        let mut known = HashMap::new();
        for list in &lists {
            let Some((words, _)) = list.homework(&list.check()).checked() else { continue };
            known.extend(words.entries().map(|entry| (entry.word.to_lowercase(), entry)));
        }
        let row = |(index, result): (usize, &WordResult)| {
            let entry = known.remove(&result.word.to_lowercase());
            let cells = cells_of(entry.unwrap_or(result.word.as_str().into()));
            Row { line: Some(index + 1), cells, is_ticked: true, note: None }
        };
        let rows = self.class.hardest().iter().enumerate().map(row).collect();
        let played = lists.pop().filter(|list| titles.contains(&list.title));
        let list = List {
            title: say!("hardest-name", title = listed(&titles)),
            alphabet: played.as_ref().map(|list| name_of(&list.check().alphabet)),
            terms: played.map(|list| list.terms).unwrap_or_default(),
            sheets: vec![Sheet { is_ticked: true, rows, ..Sheet::default() }],
            ..List::default()
        };
        self.add(list, None);
        browser::scroll_to(".step-words");
    }
}
