//! A view as a person finds it: some text, some buttons and some controls.

use hangman_web_model::board::Team;
use hangman_web_model::view::{Block, Button, Choice, Control, Grid, Input, Page, View};

/// No more rows of a list than this are looked at.
const SEEN_ROWS: usize = 50;

#[derive(Default)]
pub struct Screen {
    /// The cells of a row are joined by `|`.
    pub text: String,
    pub buttons: Vec<Button>,
    pub controls: Vec<Control>,
    /// The text of each sheet that printing gives in place of the screen.
    pub papers: Vec<String>,
}

impl Screen {
    pub fn of(view: &View) -> Self {
        let mut screen = Self::default();
        screen.lines([&view.heading].into_iter().chain(&view.warnings).chain(&view.notice.lines));
        screen.add_buttons(&view.notice.buttons);
        match &view.page {
            Page::Sheet(sheet) => {
                screen.lines([&sheet.title]);
                screen.blocks(&sheet.blocks);
            }
            Page::Board(board) => {
                screen.lines(board.caption.iter().chain(board.clue()).chain(&board.clue_note));
                screen.teams(&board.teams);
                screen.lines([&board.view.known_so_far, &view.news.text]);
                screen.add_buttons(&board.clue_buttons);
                if !board.is_playing() {
                    screen.lines(&board.ending);
                    screen.add_buttons(&board.ending_buttons);
                }
            }
        }
        for item in &view.nav {
            screen.add_buttons([&item.button]);
            screen.lines(&item.badge);
        }
        screen
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> &Button {
        let Some(button) = self.buttons.iter().find(|button| button.label == label) else {
            panic!("no button {label:?} in\n{}", self.text)
        };
        button
    }

    #[track_caller]
    pub fn input(&self, label: &str) -> Input {
        let Some(control) = self.controls.iter().find(|control| control.label == label) else {
            panic!("no control {label:?} in\n{}", self.text)
        };
        control.input.clone()
    }

    fn lines(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) {
        for line in lines {
            self.text += line.as_ref();
            self.text.push('\n');
        }
    }

    fn add_buttons<'a>(&mut self, buttons: impl IntoIterator<Item = &'a Button>) {
        for button in buttons {
            self.lines([format!("[{}]", button.label)]);
            self.buttons.push(button.clone());
        }
    }

    fn add_controls<'a>(&mut self, controls: impl IntoIterator<Item = &'a Control>) {
        for control in controls {
            self.lines([format!("{}: {}", control.label, value_of(control))]);
            self.controls.push(control.clone());
        }
    }

    fn choice(&mut self, Choice { button, detail, badge }: &Choice) {
        self.lines([format!("{}|{detail}|{}", button.label, badge.as_deref().unwrap_or(""))]);
        self.buttons.push(button.clone());
    }

    fn teams(&mut self, teams: &[Team]) {
        let mark = |team: &Team| if team.has_turn { ">" } else { "" };
        self.lines(teams.iter().map(|team| format!("{}{} {}", mark(team), team.name, team.points)));
    }

    /// A mark that is not finished has dots after it.
    fn grid(&mut self, grid: &Grid) {
        let titles = grid.columns.iter().map(|column| format!("|{}", column.title));
        self.lines([format!("{}{}", grid.name, titles.collect::<String>())]);
        for row in &grid.rows {
            let marks = row.marks.iter().map(|mark| match mark {
                Some(mark) if mark.is_not_begun => "|not begun".into(),
                Some(mark) if mark.is_finished() => format!("|{}", mark.percent()),
                Some(mark) => format!("|{}...", mark.percent()),
                None => "|-".into(),
            });
            self.lines([format!("{}{}", row.name, marks.collect::<String>())]);
        }
    }

    fn blocks(&mut self, blocks: &[Block]) {
        blocks.iter().for_each(|block| self.block(block));
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Heading(text)
            | Block::Text(text)
            | Block::Note(text)
            | Block::Warning(text)
            | Block::Prompt(text) => self.lines([text]),
            Block::Buttons(buttons) => self.add_buttons(buttons),
            Block::Choices(choices) => choices.iter().for_each(|choice| self.choice(choice)),
            Block::Items(items) => {
                for (choice, buttons) in items {
                    self.choice(choice);
                    self.add_buttons(buttons);
                }
            }
            Block::Controls(controls) => self.add_controls(controls),
            Block::Form(controls, button) => {
                self.add_controls(controls);
                self.add_buttons([button]);
            }
            Block::Card(inner) | Block::Fold(_, inner) => self.blocks(inner),
            Block::Beside(main, side) => {
                self.blocks(main);
                self.blocks(side);
            }
            Block::Table { rows, .. } => self.lines(rows.iter().map(|row| row.join("|"))),
            Block::Lines(lines) => {
                for line in lines {
                    let value = line.control.iter().map(value_of);
                    self.lines([Vec::from_iter(line.texts.iter().cloned().chain(value)).join("|")]);
                    self.controls.extend(line.control.clone());
                    self.buttons.extend(line.button.clone());
                }
            }
            Block::Figures(all) => self.lines(all.iter().map(|(name, n)| format!("{name}|{n}"))),
            Block::Chart(bars) => {
                self.lines(bars.iter().map(|bar| [&*bar.name, &bar.text].join("|")))
            }
            Block::Columns(columns) => {
                for (control, header, cells) in columns {
                    self.lines([format!("{}|{header}|{}", value_of(control), cells.join("|"))]);
                    self.controls.push(control.clone());
                }
            }
            Block::Rows(rows) => {
                for row in (0..rows.count().min(SEEN_ROWS)).map(|index| rows.row(index)) {
                    let controls: Vec<Control> = [row.tick].into_iter().chain(row.cells).collect();
                    let mut cells: Vec<String> = controls.iter().map(value_of).collect();
                    // `Also right` shows only if it is filled.
                    cells.pop_if(|also| also.is_empty());
                    cells.extend(row.remark);
                    self.lines([cells.join("|")]);
                    self.controls.extend(controls);
                    self.buttons.push(row.delete);
                }
                self.add_buttons([&rows.add_button()]);
                self.lines([rows.tally()]);
            }
            Block::Grid(grid) => self.grid(grid),
            Block::Ranking(teams) => self.teams(teams),
            Block::QrCode(_) => self.lines(["(QR code)"]),
            Block::Mark(percent) => self.lines([format!("Large: {percent}%")]),
            Block::Question(question) => {
                self.blocks(&question.asked);
                self.add_controls([&question.field]);
                self.add_buttons([&question.button]);
                self.lines([format!("Keys: {}.", String::from_iter(&question.keys))]);
            }
            Block::Difference(both) => self
                .lines(both.iter().map(|(label, [start, middle, end])| {
                    format!("{label} {start}<{middle}>{end}")
                })),
            Block::Paper(inner) => {
                let mut paper = Self::default();
                paper.blocks(inner);
                self.papers.push(paper.text);
            }
        }
    }
}

fn value_of(control: &Control) -> String {
    match &control.input {
        Input::Line(_, text) | Input::Area(_, text) => text.clone(),
        Input::Tick(is_ticked, _) => if *is_ticked { "x" } else { "-" }.into(),
        Input::Select(options, chosen) => options[*chosen].label.clone(),
        Input::Secret(..) | Input::Files(_) => String::new(),
    }
}
