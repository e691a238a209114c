//! The teacher's classes.

use std::collections::BTreeMap;

use hangman_core::history::Work;

use super::Action;
use crate::data::{ClassLine, SchoolClass, clipped_name};
use crate::say;
use crate::store::class_key;
use crate::ui::{Block, Button, Context, Control, Page, Route, TypeInto};

/// A text of the class with this id.
#[derive(Debug, Clone, PartialEq)]
enum Text {
    Name(String),
    Pupils(String),
}

impl TypeInto for Text {
    fn type_into(&self, cx: &mut Context, text: String) {
        let new_id = cx.new_id();
        match self {
            Self::Name(id) => change_class(cx, id, move |class| class.name = text.clone()),
            Self::Pupils(id) => change_class(cx, id, move |class| class.set_text(&text, &new_id)),
        }
    }
}

pub fn classes_page(cx: &Context) -> Page {
    let mut blocks = vec![Block::Text(say!("about-classes"))];
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    for class in cx.store.classes() {
        let id = || class.id.clone();
        let name = Control::line(say!("class-name"), Text::Name(id()), class.name.clone());
        let pupils = Control::area(say!("class-names"), Text::Pupils(id()), class.text());
        let delete = Button::new(say!("delete-class"), Action::DeleteClass(id()));
        let mut card = vec![
            Block::Controls(vec![name]),
            Block::Controls(vec![pupils]),
            Block::Buttons(vec![delete]),
        ];
        for name in class.pupils().map(ClassLine::name) {
            let times = seen.entry(Work::name_key(&name)).or_default();
            *times += 1;
            card.extend((*times == 2).then(|| Block::Note(say!("name-twice", name = name))));
        }
        blocks.push(Block::Card(card));
    }
    blocks.push(Block::Buttons(vec![
        Button::new(say!("add-class"), Action::AddClass),
        Button::go(say!("button-done"), Route::MARKBOOK).main(),
    ]));
    Page::sheet(say!("classes"), blocks)
}

pub fn add_class(cx: &mut Context) {
    let after_others = cx.store.classes().last().map_or(0, |last| last.created + 1);
    let created = cx.now.timestamp().max(after_others);
    let class = SchoolClass { id: cx.new_id(), created, ..SchoolClass::default() };
    cx.store.set(&class_key(&class.id), class);
    cx.go(Route::Classes);
}

pub fn delete_class(cx: &mut Context, id: &str) {
    let Some(class) = cx.store.get::<SchoolClass>(&class_key(id)) else { return };
    let done = say!("deleted", name = class.shown_name());
    cx.undoable(done, |cx| cx.store.delete_document::<SchoolClass>(&class_key(id)));
}

fn change_class(cx: &mut Context, id: &str, change: impl Fn(&mut SchoolClass) + 'static) {
    cx.store.change_existing(&class_key(id), change);
}

/// Remembers the names that the markbook shows, so that results still find a pupil after her name is
/// corrected. What stands in the field while she types must not count.
pub fn note_shown_names(cx: &mut Context) {
    for class in cx.store.classes() {
        change_class(cx, &class.id, |class| {
            for line in class.lines.iter_mut().filter(|line| !line.name().is_empty()) {
                line.shown_as.insert(line.name());
            }
        });
    }
}

pub fn remove_from_classes(cx: &mut Context, pupil: &str) {
    for class in cx.store.classes() {
        let pupil = pupil.to_owned();
        change_class(cx, &class.id, move |class| class.lines.retain(|line| line.id != pupil));
    }
}

impl SchoolClass {
    pub fn shown_name(&self) -> String {
        if self.name.trim().is_empty() { say!("class") } else { clipped_name(&self.name) }
    }
}
