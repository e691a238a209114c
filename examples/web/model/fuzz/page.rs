//! A page for the fuzz targets to use.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::Read;
use std::rc::Rc;

use base64::prelude::*;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use hangman_web_model::board::Move;
use hangman_web_model::view::{Block, Input, Page};
use hangman_web_model::{Action, Environment, Keeping, File, FileUse, Model, Route};

const NOW: &str = "2027-01-11T10:00:00+01:00";

type Memory = RefCell<BTreeMap<String, String>>;

pub struct Tab(Model);

impl Tab {
    pub fn open(address: &str) -> Self {
        let environment = Environment {
            storage: Rc::<Memory>::default(),
            tab_storage: Rc::<Memory>::default(),
            locales: Vec::new(),
            web_address: Some("https://school.test/".into()),
            saved_code: None,
            is_package: false,
            platform: None,
            can_share: false,
            keeping: Keeping::Lasting,
            html: Box::new(String::new),
            random: Box::new(|| 7),
        };
        Self(Model::new(environment, address, NOW.parse().unwrap()))
    }

    pub fn send(&mut self, action: Action) {
        self.0.update(action, NOW.parse().unwrap());
    }

    pub fn pick(&mut self, purpose: FileUse, name: &str, bytes: &[u8]) {
        let file = File { name: name.into(), bytes: Some(bytes.into()) };
        self.send(Action::Pick(purpose, vec![file]));
    }

    pub fn type_into_first_field(&mut self, text: &str) {
        let Page::Sheet(sheet) = &self.0.view().page else { return };
        let inner = sheet.blocks.iter().flat_map(|block| match block {
            Block::Card(inner) => &inner[..],
            _ => &[],
        });
        let mut controls = inner.flat_map(|block| match block {
            Block::Form(controls, _) | Block::Controls(controls) => &controls[..],
            _ => &[],
        });
        if let Some(Input::Line(field, _) | Input::Area(field, _)) = controls.next().map(|one| &one.input) {
            self.send(Action::Type(field.clone(), text.into()));
        }
    }

    /// Takes each action that the view offers, and the same in the views that those lead to.
    pub fn explore(&mut self, depth: usize) {
        let address = self.0.view().address.clone();
        let actions = match &self.0.view().page {
            Page::Board(_) => vec![Action::Play(Move::Guess("e".into())), Action::NextWord],
            Page::Sheet(sheet) => sheet.blocks.iter().flat_map(actions_in).collect(),
        };
        for action in actions {
            self.send(action);
            if depth > 1 && self.0.view().address != address {
                self.explore(depth - 1);
            }
            self.send(Action::FollowAddress(address.clone()));
        }
    }
}

fn actions_in(block: &Block) -> Vec<Action> {
    match block {
        Block::Buttons(buttons) => buttons.iter().map(|button| button.action.clone()).collect(),
        Block::Form(_, button) => vec![button.action.clone()],
        Block::Choices(choices) => choices.iter().map(|one| one.button.action.clone()).collect(),
        Block::Items(items) => items.iter().map(|(one, _)| one.button.action.clone()).collect(),
        Block::Card(inner) | Block::Beside(_, inner) => inner.iter().flat_map(actions_in).collect(),
        Block::Grid(grid) => {
            let (Some(column), Some(row)) = (grid.columns.first(), grid.rows.first()) else {
                return Vec::new();
            };
            let cells = [(&*column.key, &*row.key), (&column.key, ""), ("", &row.key)];
            let open = |(homework, pupil): (&str, &str)| {
                Action::Go(Route::Markbook { homework: homework.into(), pupil: pupil.into() })
            };
            cells.map(open).into()
        }
        _ => Vec::new(),
    }
}

/// A checksum would stop nearly every change to a code, so each input is also tried inside one.
pub fn code_of(bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(bytes, Compression::none()).read_to_end(&mut packed).unwrap();
    format!("1.{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}
