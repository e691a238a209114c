//! What the page draws, as data. A round is a [`Board`], and any other view is a [`Sheet`] of blocks.

use std::rc::Rc;

use hangman_core::Entry;
use hangman_core::history::{Mark, Progress};

use super::{
    Act, Action, Board, Comparable, Effect, Field, FileUse, News, Route, Shared, Team, TypeInto,
};
use crate::data::Picture;
use crate::say;

/// The whole window.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct View {
    /// The address, without the `#`.
    pub address: String,
    /// The code of the language of the page's text.
    pub language: &'static str,
    /// The text in the bar at the top.
    pub heading: String,
    /// The buttons in that bar.
    pub nav: Vec<NavButton>,
    /// Failures that still last.
    pub warnings: Vec<String>,
    /// What can be done about those.
    pub remedy: Option<Button>,
    /// Whether closing the page would lose something.
    pub has_unstored_changes: bool,
    /// What the last action had to say. A reload forgets it.
    pub notice: Notice,
    /// What the last move did. A reload forgets that too.
    pub news: News,
    /// The rest of the window.
    pub page: Page,
}

/// A message about the last action.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Notice {
    /// The sentences.
    pub lines: Vec<String>,
    /// A text that the user can copy by hand.
    pub text_to_copy: Option<String>,
    /// What can be done about it.
    pub buttons: Vec<Button>,
    /// Whether it lies over the view, so that nothing moves from under the pointer.
    pub floats: bool,
}

/// A button in the bar at the top.
#[derive(Debug, Clone, PartialEq)]
pub struct NavButton {
    /// What it shows where there is no room for its label.
    pub icon: Icon,
    /// Its label and action.
    pub button: Button,
    /// A reason to press it, such as words that are due.
    pub badge: Option<String>,
}

/// A picture on a button.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what it stands for")]
pub enum Icon {
    Daily,
    Statistics,
    Teacher,
    Menu,
    Play,
    Lists,
    Markbook,
    HandIn,
    Undo,
    FullScreen,
    Pause,
    Finish,
}

/// The main part of the window.
#[derive(Debug, Clone, PartialEq)]
pub enum Page {
    /// A round.
    Board(Box<Board>),
    /// Anything else.
    Sheet(Sheet),
}

/// A title with blocks under it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sheet {
    /// The title.
    pub title: String,
    /// How much of the window it takes.
    pub layout: Layout,
    /// From top to bottom.
    pub blocks: Vec<Block>,
}

/// How much of the window a [`Sheet`] takes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Layout {
    /// A column of text.
    #[default]
    Narrow,
    /// Room for a table.
    Wide,
    /// Wide, for a view whose first field stands in for its title.
    Editor,
    /// The whole window, in type that can be read from the back of a room.
    Wall,
    /// The whole window, for one picture.
    Poster,
    /// As little as it can, since a phone's keyboard takes half of it.
    Test,
}

/// A part of a [`Sheet`].
#[derive(Debug, Clone, PartialEq)]
pub enum Block {
    /// A subheading.
    Heading(String),
    /// A paragraph.
    Text(String),
    /// A paragraph that matters less.
    Note(String),
    /// A paragraph about something that is wrong.
    Warning(String),
    /// A row of buttons.
    Buttons(Vec<Button>),
    /// Large buttons, each with a line of detail.
    Choices(Vec<Choice>),
    /// Large buttons, one under the other, with further buttons beside each.
    Items(Vec<(Choice, Vec<Button>)>),
    /// Controls side by side.
    Controls(Vec<Control>),
    /// Controls, and the button that Enter presses.
    Form(Vec<Control>, Button),
    /// Blocks in a frame.
    Card(Vec<Block>),
    /// Blocks that are folded away under a label.
    Fold(String, Vec<Block>),
    /// Main blocks, and others that stand beside them where there is room.
    Beside(Vec<Block>, Vec<Block>),
    /// A table of text. The first cell of a row is its heading.
    Table {
        /// The heading of each column. There may be none.
        headings: Vec<String>,
        /// The rows.
        rows: Vec<Vec<String>>,
    },
    /// A table with something to choose or to press on each line.
    Lines(Vec<Line>),
    /// Numbers, each with its name.
    Figures(Vec<(String, usize)>),
    /// A bar chart.
    Chart(Vec<Bar>),
    /// The columns of a file: for each the choice of its role, its header and its first cells.
    Columns(Vec<(Control, String, Vec<String>)>),
    /// The rows of a list, to edit.
    Rows(ListRows),
    /// Marks by pupil and homework.
    Grid(Grid),
    /// Teams, the best first.
    Ranking(Vec<Team>),
    /// A QR code: whether each square is dark, row by row.
    QrCode(Vec<Vec<bool>>),
    /// A mark in percent, in large type.
    Mark(usize),
    /// A question of the spelling test.
    Question(Box<Question>),
    /// What a question is about, in large type.
    Prompt(String),
    /// A wrong spelling and the right one. Each has a label, and its middle part is what differs.
    Difference(Box<[(String, [String; 3]); 2]>),
    /// A sheet of paper. It is not on the screen, and is printed in place of what is.
    Paper(Vec<Block>),
}

/// A line of [`Block::Lines`].
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Line {
    /// What it is about, and then any details.
    pub texts: Vec<String>,
    /// Only a screen reader gets its label.
    pub control: Option<Control>,
    /// What can be done with it.
    pub button: Option<Button>,
}

/// A word to write from memory.
#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    /// The prompt, or what is said about her answer.
    pub asked: Vec<Block>,
    /// The field for the answer.
    pub field: Control,
    /// The button that Enter presses.
    pub button: Button,
    /// Letters that her keyboard may lack.
    pub keys: Vec<char>,
    /// The drawing. It celebrates a right answer.
    pub picture: Picture,
    /// How far the test is.
    pub progress: Progress,
    /// How many of its words were written wrong. The drawing shows that, as it shows lost tries.
    pub wrong_count: usize,
    /// The verdict, once the answer is checked.
    pub is_right: Option<bool>,
    /// Speaks the word, if that is a part of the prompt.
    pub(crate) speech: Option<Effect>,
}

/// A label and what pressing it does.
#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    /// Its text.
    pub label: String,
    /// What it does.
    pub action: Action,
    /// Whether it is the obvious way to continue.
    pub is_main: bool,
}

/// A large button.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    /// Its label and action.
    pub button: Button,
    /// A line under the label.
    pub detail: String,
    /// How many of its words are due, if any are.
    pub badge: Option<String>,
}

/// A labelled control.
#[derive(Debug, Clone, PartialEq)]
pub struct Control {
    /// The label.
    pub label: String,
    /// What kind it is, and its state.
    pub input: Input,
}

/// The kinds of [`Control`].
#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    /// A line of text.
    Line(Field, String),
    /// Several lines of text.
    Area(Field, String),
    /// A line whose text is shown as dots.
    Secret(Field, String),
    /// A checkbox, and the action that changes it.
    Tick(bool, Action),
    /// Options, and the index of the chosen one.
    Select(Vec<Button>, usize),
    /// A file input.
    Files(FileUse),
}

/// A row of a chart.
#[derive(Debug, Clone, PartialEq)]
pub struct Bar {
    /// What stands before it.
    pub name: String,
    /// Its length, from 0 to 100.
    pub percent: usize,
    /// What stands after it.
    pub text: String,
}

/// The rows of a list. Each is made only when it is asked for, since there may be thousands.
pub type ListRows = Shared<dyn Rows>;

/// What a table of [`ListRows`] asks for.
pub trait Rows: Comparable {
    /// How many rows there are.
    fn count(&self) -> usize;
    /// The row at this index.
    fn row(&self, index: usize) -> ShownRow;
    /// The button that adds a row at the end.
    fn add_button(&self) -> Button;
    /// How many words are played, and how many rows cannot be.
    fn tally(&self) -> String;
}

/// A row to edit.
#[derive(Debug, Clone, PartialEq)]
pub struct ShownRow {
    /// It stays the same while other rows come and go.
    pub id: u32,
    /// Whether it is ticked.
    pub tick: Control,
    /// The word, the clue, the category and the further right answers.
    pub cells: Vec<Control>,
    /// Whether it is played.
    pub is_played: bool,
    /// Why it is not, or what looks wrong about it.
    pub remark: Option<String>,
    /// Deletes it.
    pub delete: Button,
}

/// One class in the markbook.
#[derive(Debug, Clone, PartialEq)]
pub struct Grid {
    /// The name of the class.
    pub name: String,
    /// The homeworks, the oldest first.
    pub columns: Vec<GridColumn>,
    /// The pupils.
    pub rows: Vec<GridRow>,
}

/// A homework in a [`Grid`].
#[derive(Debug, Clone, PartialEq)]
pub struct GridColumn {
    /// Its key in a [`Route::Markbook`].
    pub key: String,
    /// Its title.
    pub title: String,
    /// The day on which it was set, or else first played.
    pub date: String,
    /// The kind of its marks, if they are all of one.
    pub kind: Option<String>,
}

/// A pupil in a [`Grid`].
#[derive(Debug, Clone, PartialEq)]
pub struct GridRow {
    /// Her key in a [`Route::Markbook`].
    pub key: String,
    /// Her name.
    pub name: String,
    /// For each column, her mark if she has handed in.
    pub marks: Vec<Option<Mark>>,
}

impl Default for Page {
    fn default() -> Self {
        Self::Sheet(Sheet::default())
    }
}

impl Page {
    pub(crate) fn sheet(title: String, blocks: Vec<Block>) -> Self {
        Self::laid_out(Layout::Narrow, title, blocks)
    }

    pub(crate) fn laid_out(layout: Layout, title: String, blocks: Vec<Block>) -> Self {
        Self::Sheet(Sheet { title, layout, blocks })
    }

    /// The board, if a round shows.
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Board(board) => Some(board),
            Self::Sheet(_) => None,
        }
    }
}

impl Block {
    /// A table of words and their clues.
    pub(crate) fn words(entries: impl IntoIterator<Item = Entry>) -> Self {
        let row = |entry: Entry| vec![entry.written().into(), entry.clue.unwrap_or_default()];
        Self::Table { headings: Vec::new(), rows: entries.into_iter().map(row).collect() }
    }
}

impl Button {
    pub(crate) fn new(label: String, action: impl Into<Action>) -> Self {
        Self { label, action: action.into(), is_main: false }
    }

    pub(crate) fn go(label: String, route: Route) -> Self {
        Self::new(label, Action::Go(route))
    }

    pub(crate) fn next_word() -> Self {
        Self::new(say!("button-next"), Action::NextWord).main()
    }

    pub(crate) fn main(self) -> Self {
        Self { is_main: true, ..self }
    }

    pub(crate) fn with_detail(self, detail: String) -> Choice {
        Choice { button: self, detail, badge: None }
    }

    pub(crate) fn with_icon(self, icon: Icon) -> NavButton {
        NavButton { icon, button: self, badge: None }
    }
}

impl Control {
    pub(crate) fn line(label: String, field: impl TypeInto, text: String) -> Self {
        Self { label, input: Input::Line(Shared(Rc::new(field)), text) }
    }

    pub(crate) fn area(label: String, field: impl TypeInto, text: String) -> Self {
        Self { label, input: Input::Area(Shared(Rc::new(field)), text) }
    }

    pub(crate) fn secret(label: String, field: impl TypeInto, text: String) -> Self {
        Self { label, input: Input::Secret(Shared(Rc::new(field)), text) }
    }

    pub(crate) fn tick(label: String, is_ticked: bool, change: impl Act) -> Self {
        Self { label, input: Input::Tick(is_ticked, change.into()) }
    }

    pub(crate) fn files(label: String, purpose: FileUse) -> Self {
        Self { label, input: Input::Files(purpose) }
    }

    /// A choice among values, each with its name. `choose` makes the action for a value.
    pub(crate) fn select<T: PartialEq, A: Act>(
        label: String,
        options: impl IntoIterator<Item = (T, String)>,
        current: &T,
        choose: impl Fn(T) -> A,
    ) -> Self {
        let (mut buttons, mut chosen) = (Vec::new(), 0);
        for (value, name) in options {
            if value == *current {
                chosen = buttons.len();
            }
            buttons.push(Button::new(name, choose(value)));
        }
        Self { label, input: Input::Select(buttons, chosen) }
    }
}

impl Bar {
    /// A bar of the full length stands for `full`.
    pub(crate) fn new(name: String, count: usize, full: usize, text: String) -> Self {
        Self { name, percent: 100 * count / full.max(1), text }
    }
}
