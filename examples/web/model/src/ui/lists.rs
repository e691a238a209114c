//! How lists and their parts are put into words, wherever they show.

use std::rc::Rc;

use hangman_core::{Alphabet, WordError};
use hangman_wordsource::Reason;

use super::{Act, Block, Button, Context, Control, Page, Route, TypeInto, messages};
use crate::data::{
    Cells, Homework, Language, List, ListRow, Role, Verdict, clipped_title, name_of, note_for,
};
use crate::say;
use crate::store::keys;

impl List {
    pub fn shown_title(&self) -> String {
        shown_title(&self.title)
    }

    /// Where an alphabet of her own starts from.
    fn letters_in_words(&self) -> String {
        let words = self.rows.iter().filter(|row| row.is_ticked).map(|row| &row.cells.word);
        Alphabet::of_words(&Vec::from_iter(words))
            .map(|alphabet| alphabet.to_string())
            .unwrap_or_default()
    }

    /// The choice of its language, and a field for the letters of one that is not built in.
    pub fn language_controls<A: Act>(
        &self,
        found: &Alphabet,
        letters: impl TypeInto,
        choose: impl Fn(Language) -> A,
    ) -> Vec<Control> {
        let named = |alphabet: Alphabet| {
            (Language::named(&name_of(&alphabet)), messages::current().language(&alphabet))
        };
        let mut options: Vec<(Language, String)> = Alphabet::built_in().map(named).collect();
        options.sort_by(|one, other| one.1.cmp(&other.1));
        let (automatic, own_letters) = match &self.language {
            Language::Automatic => {
                (say!("language-found", language = messages::current().language(found)), None)
            }
            Language::Code(_) => (say!("automatic"), None),
            Language::Letters(own) => (say!("automatic"), Some(own.clone())),
        };
        options.insert(0, (Language::Automatic, automatic));
        let other =
            Language::Letters(own_letters.clone().unwrap_or_else(|| self.letters_in_words()));
        options.push((other, say!("language-other")));
        let mut controls =
            vec![Control::select(say!("menu-words"), options, &self.language, choose)];
        controls.extend(own_letters.map(|text| Control::line(say!("own-letters"), letters, text)));
        controls
    }

    /// What of it is played, under the title that shows.
    pub fn homework(self: &Rc<Self>) -> Rc<Homework> {
        let mut homework = self.checked().homework.clone();
        if homework.title.is_empty() {
            Rc::make_mut(&mut homework).title = self.shown_title();
        }
        homework
    }
}

impl Language {
    pub fn warning(&self) -> Option<String> {
        let is_invalid = *self != Self::Automatic && self.alphabet().is_none();
        is_invalid.then(|| say!("bad-letters", limit = Alphabet::MAX_LETTERS))
    }
}

impl ListRow {
    /// What a person should know about the row, if anything.
    pub fn remark(&self, verdict: Verdict) -> Option<String> {
        match verdict {
            Verdict::Played | Verdict::Unticked => self.note.as_deref().map(|note| say!(note)),
            Verdict::Repeats(_) => Some(say!("why-duplicate")),
            Verdict::Skipped(_) if self.cells == Cells::default() => None,
            Verdict::Skipped(Reason::Unplayable(
                WordError::NotInAlphabet(c)
                | WordError::ControlCharacter(c)
                | WordError::HoldsBlank(c),
            )) => Some(say!(
                "why-character",
                character = hangman_core::printable(&c.to_string()).as_ref()
            )),
            Verdict::Skipped(reason) => Some(say!(note_for(reason))),
        }
    }
}

impl Role {
    /// The heading of its column.
    pub fn name(self) -> String {
        match self {
            Self::Word => say!("column-word"),
            Self::Clue => say!("column-clue"),
            Self::Category => say!("menu-category"),
            Self::Also => say!("column-also"),
        }
    }
}

/// Leaves the homework that was opened in this tab.
#[derive(Debug, PartialEq)]
struct ShowOwnLists;

impl Act for ShowOwnLists {
    fn update(&self, cx: &mut Context) {
        cx.change_tab(|tab| tab.is_pupil = false);
    }
}

impl Context {
    /// Says why the lists that were made here do not show, if they do not. On a teacher's computer,
    /// no button leads to them.
    pub(crate) fn hidden_lists_note(&self) -> Vec<Block> {
        if !self.tab().is_pupil || self.store.keys_after(keys::LIST).is_empty() {
            return Vec::new();
        }
        let is_teachers = !self.store.keys_after(keys::SET_HOMEWORK).is_empty();
        if is_teachers || self.environment.saved_code.is_some() {
            return vec![Block::Note(say!("lists-hidden")), Block::Note(say!("open-without-link"))];
        }
        vec![
            Block::Note(say!("lists-hidden")),
            Block::Buttons(vec![Button::new(say!("show-own-lists"), ShowOwnLists)]),
        ]
    }

    /// The title, unless it is taken. Then the date follows it, and then a number.
    pub(crate) fn free_title(&self, title: String, taken: &[String]) -> String {
        let dated = format!("{title}, {}", messages::current().day_and_month(self.today()));
        let numbered = (2..taken.len() + 2).map(|number| format!("{dated} ({number})"));
        let mut titles = [title.clone(), dated.clone()].into_iter().chain(numbered);
        clipped_title(&titles.find(|title| !taken.contains(title)).unwrap_or(title))
    }
}

pub fn list_missing_page() -> Page {
    Page::sheet(
        say!("list-missing"),
        vec![Block::Buttons(vec![Button::go(say!("your-lists"), Route::Teacher)])],
    )
}

/// A title as it shows and is sent, even if none was typed.
pub fn shown_title(typed: &str) -> String {
    match typed.trim() {
        "" => say!("untitled"),
        title => clipped_title(title),
    }
}
