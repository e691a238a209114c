//! The names of the teacher's classes, and the other names under which pupils hand in.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::rc::Rc;

use hangman_core::history::Work;

use super::Action;
use crate::data::{Classes, SchoolClass, clipped_name};
use crate::say;
use crate::store::keys;
use crate::ui::{Block, Button, Context, Control, Page, Route, TypeInto};

/// A text of the class with this id.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Text {
    Name(u32),
    Pupils(u32),
}

impl TypeInto for Text {
    fn type_into(&self, cx: &mut Context, text: String) {
        match *self {
            Self::Name(id) => change_class(cx, id, move |class| class.name = text.clone()),
            Self::Pupils(id) => change_class(cx, id, move |class| class.pupils = text.clone()),
        }
    }
}

pub fn stored_classes(cx: &Context) -> Rc<Classes> {
    cx.store.get_or_default(keys::CLASSES)
}

pub fn classes_page(cx: &Context) -> Page {
    let classes = stored_classes(cx);
    let mut blocks = vec![Block::Text(say!("about-classes"))];
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    for class in &classes.classes {
        let delete = Button::new(say!("delete-class"), Action::DeleteClass(class.id));
        let mut card = vec![
            Block::Controls(vec![Control::line(
                say!("class-name"),
                Text::Name(class.id),
                class.name.clone(),
            )]),
            Block::Controls(vec![Control::area(
                say!("class-names"),
                Text::Pupils(class.id),
                class.pupils.clone(),
            )]),
            Block::Buttons(vec![
                delete.asking(say!("delete-class-sure", name = class.shown_name())),
            ]),
        ];
        for (key, name) in class.pupils() {
            let times = seen.entry(key).or_default();
            *times += 1;
            card.extend((*times == 2).then(|| Block::Warning(say!("name-twice", name = name))));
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
    let class = SchoolClass { id: (cx.environment.random)() as u32, ..SchoolClass::default() };
    cx.store
        .change(keys::CLASSES, move |classes: &mut Classes| classes.classes.push(class.clone()));
    cx.go(Route::Classes);
}

pub fn delete_class(cx: &mut Context, id: u32) {
    cx.store.change(keys::CLASSES, move |classes: &mut Classes| {
        classes.classes.retain(|class| class.id != id)
    });
}

pub fn change_class(cx: &mut Context, id: u32, change: impl Fn(&mut SchoolClass) + 'static) {
    cx.store.change(keys::CLASSES, move |classes: &mut Classes| {
        classes.classes.iter_mut().filter(|class| class.id == id).for_each(&change);
    });
}

pub fn assign_name(cx: &mut Context, key: String, pupil: Option<String>) {
    cx.store.change(keys::CLASSES, move |classes: &mut Classes| match &pupil {
        Some(pupil) => {
            // Names that were given to this one follow it.
            classes
                .assigned
                .values_mut()
                .filter(|own| **own == key)
                .for_each(|own| own.clone_from(pupil));
            classes.assigned.insert(key.clone(), pupil.clone());
        }
        None => _ = classes.assigned.remove(&key),
    });
}

pub fn remove_from_classes(cx: &mut Context, pupil: &str) {
    let pupil = pupil.to_owned();
    cx.store.change(keys::CLASSES, move |classes: &mut Classes| {
        classes.assigned.retain(|_, own| *own != pupil);
        for class in &mut classes.classes {
            let others: Vec<&str> =
                class.pupils.lines().filter(|line| Work::name_key(line) != pupil).collect();
            class.pupils = others.join("\n");
        }
    });
}

impl SchoolClass {
    pub fn shown_name(&self) -> String {
        if self.name.trim().is_empty() { say!("class") } else { clipped_name(&self.name) }
    }
}
