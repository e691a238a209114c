//! The first step: picking a list, and looking it over.

use std::collections::BTreeSet;

use hangman_core::Alphabet;
use yew::prelude::*;

use super::list::{List, Place, Row};
use super::source::{Edit, MAX_ROWS};
use super::table::{Mend, Table};
use super::{Teacher, errors};
use crate::browser;
use crate::files::{self, MAX_MEGABYTES, Picked};
use crate::homework::{CLUE, WORD, alphabet_named};
use crate::messages::{language_of, say};
use crate::widgets::{On, button, checkbox, field, input_value, select, text_field};

impl Teacher {
    pub(super) fn words_card(&self, ctx: &Context<Self>) -> Html {
        let oninput =
            ctx.on(|teacher, text| teacher.pasted = text).reform(input_value::<InputEvent>);
        let paste_box =
            |id| html! { <textarea {id} rows="2" value={self.pasted.clone()} {oninput} /> };
        html! {
            <>
                <p class="soft">{ say!("about-list", megabytes = MAX_MEGABYTES, rows = MAX_ROWS) }</p>
                <div class="list-sources">
                    { files::input(say!("word-list"), false, ctx.on(Self::take_lists)) }
                    { field(say!("paste-rows"), paste_box) }
                    { button(say!("use-pasted"), ctx.on(|teacher, ()| teacher.take_pasted())) }
                </div>
                { errors(&self.list_errors) }
                if let Some(list) = &self.list {
                    { self.list_choice(list, ctx) }
                    if self.shows_words { { self.details(list, ctx) } }
                }
            </>
        }
    }

    /// The choice among her lists, and how many words this one has.
    fn list_choice(&self, list: &List, ctx: &Context<Self>) -> Html {
        let name =
            |(&id, title): (&u64, &String)| (id, format!("{title} ({})", browser::moment(id)));
        let open = ctx.on(|teacher, id| teacher.open(List::load(id), None));
        let toggle = ctx.on(|teacher, ()| teacher.shows_words = !teacher.shows_words);
        let played = self.checked.played().count();
        let left_out = self.checked.rows.len() - played;
        html! {
            <>
                <div class="row list-choice">
                    { select(say!("your-lists"), self.titles.iter().rev().map(name), &list.id, open) }
                    { button(say!(if self.shows_words { "hide-words" } else { "show-words" }), toggle) }
                    { button(say!("delete-list"), ctx.on(|teacher, ()| teacher.delete_list())) }
                </div>
                <p role="status" class="tally">
                    { say!("words-played", count = played) }
                    if left_out > 0 { { " " }<b>{ say!("rows-left-out", count = left_out) }</b> }
                </p>
            </>
        }
    }

    fn details(&self, list: &List, ctx: &Context<Self>) -> Html {
        let reverse = ctx.on(|teacher, is_on| teacher.change(|list| list.is_reversed = is_on));
        html! {
            <>
                <Table key={list.id} checked={self.checked.clone()} on_mend={ctx.on(Self::mend)} />
                <div class="reading" key="reading">
                    <h3>{ say!("put-right") }</h3>
                    { Self::sheet_choices(list, ctx) }
                    <div class="fields">
                        { self.language_choice(list, ctx) }
                        if let Some(source) = &self.source { { self.reading_choices(list, source, ctx) } }
                    </div>
                    { checkbox(say!("turn-round"), list.is_reversed, reverse) }
                    if self.source.is_none() { <p class="soft">{ say!("pick-again") }</p> }
                </div>
            </>
        }
    }

    fn language_choice(&self, list: &List, ctx: &Context<Self>) -> Html {
        let own_letters =
            list.alphabet.clone().filter(|name| Alphabet::for_language(name).is_none());
        let found = say!("language-found", language = language_of(&self.checked.alphabet));
        let named =
            |alphabet: Alphabet| (alphabet.code().map(String::from), language_of(&alphabet));
        let mut languages = Vec::from_iter(Alphabet::built_in().map(named));
        languages.sort_by(|one, other| one.1.cmp(&other.1));
        languages
            .insert(0, (None, if list.alphabet.is_none() { found } else { say!("automatic") }));
        let other = own_letters.clone().unwrap_or_else(|| self.letters_in_words());
        languages.push((Some(other), say!("language-other")));
        html! {
            <>
                { select(say!("menu-words"), languages, &list.alphabet, ctx.on(Self::set_alphabet)) }
                if let Some(letters) = own_letters {
                    { text_field(say!("own-letters"), letters, ctx.on(Self::set_alphabet).reform(Some)) }
                }
            </>
        }
    }

    /// Where an alphabet of her own starts from.
    fn letters_in_words(&self) -> String {
        let ticked = self.checked.rows.iter().filter(|one| one.row.is_ticked);
        let letters =
            ticked.flat_map(|one| one.row.cells[WORD].chars()).filter(|c| c.is_alphabetic());
        BTreeSet::from_iter(letters.flat_map(char::to_lowercase)).into_iter().collect()
    }

    fn set_alphabet(&mut self, name: Option<String>) {
        if name.as_ref().is_some_and(|name| alphabet_named(name).is_none()) {
            self.list_errors = vec![say!("bad-letters", limit = Alphabet::MAX_LETTERS)];
            return;
        }
        self.change(|list| list.alphabet = name);
    }

    fn take_pasted(&mut self) {
        let bytes = self.pasted.clone().into_bytes();
        self.take_lists(vec![Ok(Picked { name: say!("pasted-list"), bytes })]);
        if self.list_errors.is_empty() {
            self.pasted.clear();
        }
    }

    fn delete_list(&mut self) {
        let is_sure = |list: &&List| browser::confirm(&say!("delete-sure", title = &list.title));
        let Some(list) = self.list.as_ref().filter(is_sure) else { return };
        list.delete();
        self.titles.remove(&list.id);
        self.open(self.titles.keys().last().and_then(|&id| List::load(id)), None);
        self.has_new_view = true;
    }

    fn mend(&mut self, mend: Mend) {
        let mut edit = None;
        self.change(|list| edit = apply(mend, list));
        if let Some(source) = &mut self.source {
            source.edits.extend(edit);
        }
    }
}

/// Changes a row of the list, and tells how.
fn apply(mend: Mend, list: &mut List) -> Option<Edit> {
    match mend {
        Mend::Tick(place, is_ticked) => {
            change_row(list, place, |row| (row.is_ticked, row.note) = (is_ticked, None))
        }
        Mend::Cell(place, column, text) => {
            let column = match column {
                WORD if list.is_reversed => CLUE,
                CLUE if list.is_reversed => WORD,
                column => column,
            };
            change_row(list, place, |row| {
                row.cells[column] = text;
                // Mending a row that the reader has left out asks for it to be played.
                row.is_ticked |= row.note.take().is_some();
            })
        }
        Mend::AddRow => {
            let sheet = list.sheets.iter().rposition(|sheet| sheet.is_ticked)?;
            let after = Row { is_ticked: true, ..Row::default() };
            list.sheets[sheet].rows.push(after.clone());
            Some(Edit { sheet, before: None, after })
        }
    }
}

fn change_row(list: &mut List, place: Place, change: impl FnOnce(&mut Row)) -> Option<Edit> {
    let (sheet, index) = place;
    let row = list.sheets.get_mut(sheet)?.rows.get_mut(index)?;
    let before = Some(row.clone());
    change(row);
    Some(Edit { sheet, before, after: row.clone() })
}
