//! A list's page: its title, its rows, and what to do with it.

use std::rc::Rc;

use super::Action;
use super::editing::{Edit, GameOption};
use super::typing::{ListField, TextPlace};
use crate::data::{List, ListRow, ListVerdicts, Role, Verdict};
use crate::say;
use crate::store::keys;
use crate::ui::{
    Block, Button, Context, Control, FileUse, Layout, Page, Route, Rows, Shared, ShownRow, Source,
    Step, Typed, list_missing_page,
};

const MAX_TRIES: usize = 12;
/// With more categories than this, their checkboxes are folded away.
const FEW_CATEGORIES: usize = 8;
/// With more than this, the column hardly holds categories, and there are no checkboxes.
const MOST_CATEGORIES: usize = 200;

#[derive(Debug, Clone, PartialEq)]
struct ListTable {
    list: Rc<List>,
    checked: Rc<ListVerdicts>,
    typed: Typed,
}

impl Rows for ListTable {
    fn count(&self) -> usize {
        self.list.rows.len()
    }

    fn row(&self, index: usize) -> ShownRow {
        let (row, verdict) = (&self.list.rows[index], self.checked.verdicts[index]);
        let label = |column: String| say!("cell", column = column, row = index + 1);
        let texts = row.cells.texts();
        let cell = |(role, text): (Role, String)| {
            let field = ListField::new(&self.list, TextPlace::Cell(row.id, role));
            let typed = self.typed.borrow();
            let waiting = typed.iter().find(|(other, _)| other.equals(&field));
            Control::line(label(role.name()), field, waiting.map_or(text, |(_, text)| text.clone()))
        };
        let tick = self.list.action(Edit::TickRow(row.id, !row.is_ticked));
        ShownRow {
            id: row.id,
            tick: Control::tick(label(say!("menu-play")), row.is_ticked, tick),
            cells: Role::ALL.into_iter().zip(texts).map(cell).collect(),
            is_played: verdict == Verdict::Played,
            remark: row.remark(verdict),
            delete: Button::new(label(say!("delete")), self.list.action(Edit::DeleteRow(row.id))),
        }
    }

    fn add_button(&self) -> Button {
        self.list.button(say!("add-row"), Edit::AddRow)
    }

    fn tally(&self) -> String {
        let rows = self.list.rows.iter().zip(&self.checked.verdicts);
        let is_skipped = |(row, verdict): &(&ListRow, &Verdict)| {
            matches!(verdict, Verdict::Skipped(_)) && !row.cells.word.is_empty()
        };
        let mut tally = say!("words-played", count = self.checked.homework.entries.len());
        if let count @ 1.. = rows.filter(is_skipped).count() {
            tally = format!("{tally} {}", say!("rows-left-out", count = count));
        }
        tally
    }
}

impl List {
    fn action(&self, action: Edit) -> Action {
        Action::Edit(self.id.clone(), action)
    }

    fn button(&self, label: String, action: Edit) -> Button {
        Button::new(label, self.action(action))
    }

    /// A checkbox for each category, if there are several.
    fn category_ticks(&self) -> Option<Block> {
        let mut categories: Vec<(&str, bool)> = Vec::new();
        for row in self.rows.iter().filter(|row| !row.cells.category.trim().is_empty()) {
            let name = row.cells.category.trim();
            match categories.iter().position(|(category, _)| *category == name) {
                Some(index) => categories[index].1 |= row.is_ticked,
                None if categories.len() == MOST_CATEGORIES => return None,
                None => categories.push((name, row.is_ticked)),
            }
        }
        let tick = |&(name, is_ticked): &(&str, bool)| {
            let action = self.action(Edit::TickCategory(name.into(), !is_ticked));
            Control::tick(name.into(), is_ticked, action)
        };
        let ticks = Block::Controls(categories.iter().map(tick).collect());
        match categories.len() {
            0 | 1 => None,
            2..=FEW_CATEGORIES => Some(ticks),
            _ => Some(Block::Fold(say!("categories"), vec![ticks])),
        }
    }

    fn settings_fold(&self, checked: &ListVerdicts) -> Block {
        let set = |option| self.action(Edit::SetOption(option));
        let options = self.options;
        let choose_language = |language| self.action(Edit::SetLanguage(language));
        let mut choices = self.language_controls(
            &checked.alphabet,
            ListField::new(self, TextPlace::Letters),
            choose_language,
        );
        let all_tries = (1..=MAX_TRIES).map(|tries| (tries, tries.to_string()));
        choices.push(Control::select(say!("homework-tries"), all_tries, &options.tries, |tries| {
            set(GameOption::Tries(tries))
        }));
        choices.push(options.picture.control(|picture| set(GameOption::Picture(picture))));
        let tick = |label, is_on: bool, option: fn(bool) -> GameOption| {
            Control::tick(label, is_on, set(option(!is_on)))
        };
        let ticks = vec![
            tick(say!("spelling-test"), options.spelling, GameOption::Spelling),
            tick(say!("accents-count"), options.strict_accents, GameOption::StrictAccents),
            tick(say!("shuffle"), options.shuffle, GameOption::Shuffle),
            tick(say!("speak-words"), options.speak, GameOption::Speak),
            tick(say!("preview-words"), options.preview, GameOption::Preview),
        ];
        Block::Fold(say!("list-settings"), vec![Block::Controls(choices), Block::Controls(ticks)])
    }

    fn more_fold(&self) -> Block {
        let buttons = vec![
            self.button(say!("swap-sides"), Edit::SwapWordsAndClues),
            self.button(say!("duplicate-list"), Edit::Duplicate),
            self.button(say!("save-spreadsheet"), Edit::SaveSpreadsheet),
            self.button(say!("delete-list"), Edit::Delete),
        ];
        let update = Control::files(say!("update-from-file"), FileUse::Update);
        Block::Fold(
            say!("more-actions"),
            vec![Block::Controls(vec![update]), Block::Buttons(buttons)],
        )
    }
}

/// Her lists by title. It shows no words, since the class may be watching.
pub fn overview(cx: &Context) -> Vec<Block> {
    let lists = cx.store.lists();
    let item = |list: &Rc<List>| {
        let open = Button::go(list.shown_title(), Route::List(list.id.clone()));
        (open.with_detail(say!("word-count", count = list.ticked_count())), Vec::new())
    };
    let mut blocks = Vec::new();
    if !lists.is_empty() {
        blocks.push(Block::Heading(say!("your-lists")));
        blocks.push(Block::Items(lists.iter().map(item).collect()));
    }
    let ids = cx.store.keys_after(keys::LIST);
    let unreadable = ids.iter().filter(|id| cx.store.list(id).is_none()).count();
    if unreadable > 0 {
        blocks.push(Block::Warning(say!("unreadable-lists", count = unreadable)));
    }
    blocks
}

/// `cards` gives what other features offer to do with the list.
pub fn list_page(cx: &Context, id: &str, cards: impl Fn(&Rc<List>) -> Vec<Block>) -> Page {
    let Some(list) = cx.store.list(id) else { return list_missing_page() };
    let (checked, typed) = (list.checked(), cx.typed.clone());
    let title = Control::line(
        say!("homework-title"),
        ListField::new(&list, TextPlace::Title),
        list.title.clone(),
    );
    let mut main = vec![Block::Controls(vec![title])];
    main.extend(list.category_ticks());
    main.extend(list.language.warning().map(Block::Warning));
    main.push(Block::Rows(Shared(Rc::new(ListTable {
        list: list.clone(),
        checked: checked.clone(),
        typed,
    }))));

    let mut side = vec![Block::Note(say!("needs-words"))];
    if list.corrects.is_some() {
        side = cards(&list);
    } else if !checked.homework.entries.is_empty() {
        let mut practise =
            Button::go(say!("practise"), Route::Course(Source::Own(id.into()), Step::Lesson));
        practise.is_main = cx.tab().is_learner;
        side = cards(&list);
        let place = if practise.is_main { 0 } else { side.len() };
        side.insert(place, Block::Buttons(vec![practise]));
    }
    side.push(list.settings_fold(&checked));
    side.extend(list.corrects.is_none().then(|| list.more_fold()));
    Page::laid_out(Layout::Editor, list.shown_title(), vec![Block::Beside(main, side)])
}
