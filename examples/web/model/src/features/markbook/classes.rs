//! The teacher's classes, each a table of pupils.

use hangman_core::history::{Placements, Pupil, Work};

use crate::data::{Member, SchoolClass, names_in};
use crate::say;
use crate::store::{class_key, keys};
use crate::ui::{Act, Block, Button, Context, Control, Line, Page, Route, Scratch, TypeInto};

/// Each but the first has the id of a class.
#[derive(Debug, Clone, PartialEq)]
pub enum ClassAction {
    AddClass,
    DeleteClass(String),
    /// Add the names that were pasted.
    AddPupils(String),
    RemovePupil(String, Member),
}

/// The name of the class with this id, or of a pupil in it.
#[derive(Debug, Clone, PartialEq)]
struct NameField {
    class: String,
    pupil: Option<String>,
}

impl Act for ClassAction {
    fn update(&self, cx: &mut Context) {
        match self.clone() {
            Self::AddClass => {
                let after_others = cx.store.classes().last().map_or(0, |last| last.created + 1);
                let created = cx.now.timestamp().max(after_others);
                let class = SchoolClass { id: cx.new_id(), created, ..SchoolClass::default() };
                cx.store.set(&class_key(&class.id), class);
                cx.go(Route::Classes);
            }
            Self::DeleteClass(id) => {
                let Some(class) = cx.store.get::<SchoolClass>(&class_key(&id)) else { return };
                cx.undoable(say!("deleted", name = class.shown_name()), |cx| {
                    keep_names(cx, class.pupils().collect());
                    cx.store.remove::<SchoolClass>(&class_key(&id));
                });
            }
            Self::AddPupils(id) => {
                let mut members = Vec::new();
                for (name, row) in pasted_pupils(cx, &id)
                    .into_iter()
                    .filter(|(_, row)| row.as_ref().is_none_or(|row| row.class != id))
                {
                    members
                        .push(Member { id: row.map_or_else(|| cx.new_id(), |row| row.id), name });
                }
                change_class(cx, &id, move |class| class.members.extend(members.clone()));
                pasted_field(&id).clear(cx);
            }
            Self::RemovePupil(id, member) => {
                cx.undoable(say!("pupil-removed", name = &member.name), |cx| {
                    keep_names(cx, vec![Pupil::new(&member.id, &member.name, &id)]);
                    change_class(cx, &id, move |class| {
                        class.members.retain(|other| other.id != member.id)
                    });
                })
            }
        }
    }
}

impl TypeInto for NameField {
    fn type_into(&self, cx: &mut Context, text: String) {
        let pupil = self.pupil.clone();
        change_class(cx, &self.class, move |class| match &pupil {
            None => class.name = text.clone(),
            Some(id) => {
                let members = class.members.iter_mut().filter(|member| member.id == *id);
                members.for_each(|member| member.name = text.clone());
            }
        });
    }
}

fn change_class(cx: &mut Context, id: &str, change: impl Fn(&mut SchoolClass) + 'static) {
    let now = cx.now.timestamp();
    cx.store.change_existing(&class_key(id), move |class: &mut SchoolClass| {
        change(class);
        class.edited = now;
    });
}

fn keep_names(cx: &mut Context, leavers: Vec<Pupil>) {
    cx.store.change_existing(keys::PLACEMENTS, move |placements: &mut Placements| {
        leavers.iter().for_each(|pupil| placements.keep_name(pupil));
    });
}

fn pasted_field(class: &str) -> Scratch<String> {
    Scratch(format!("Pupils/{class}"))
}

/// Each pasted name, and the row that has it already: in this class, or else in none.
fn pasted_pupils(cx: &Context, class: &str) -> Vec<(String, Option<Pupil>)> {
    let mut rows = cx.store.markbook().rows();
    rows.retain(|row| row.class == class || row.class.is_empty());
    let with_row = |name: String| {
        let position =
            rows.iter().position(|row| Work::name_key(&row.name) == Work::name_key(&name));
        (name, position.map(|position| rows.remove(position)))
    };
    names_in(&pasted_field(class).text(cx)).into_iter().map(with_row).collect()
}

pub fn classes_page(cx: &Context) -> Page {
    let mut blocks = vec![Block::Text(say!("about-classes"))];
    blocks.extend(cx.store.classes().iter().map(|class| class_card(cx, class)));
    blocks.push(Block::Buttons(vec![
        Button::new(say!("add-class"), ClassAction::AddClass),
        Button::go(say!("button-done"), Route::MARKBOOK).main(),
    ]));
    Page::sheet(say!("classes"), blocks)
}

fn class_card(cx: &Context, class: &SchoolClass) -> Block {
    let id = || class.id.clone();
    let line = |(number, member): (usize, &Member)| {
        let field = NameField { class: id(), pupil: Some(member.id.clone()) };
        Line {
            texts: Vec::new(),
            control: Some(Control::line(
                say!("pupil-number", number = number),
                field,
                member.name.clone(),
            )),
            button: Some(Button::new(
                say!("remove"),
                ClassAction::RemovePupil(id(), member.clone()),
            )),
        }
    };
    let name = Control::line(
        say!("class-name"),
        NameField { class: id(), pupil: None },
        class.name.clone(),
    );
    let preview = |(name, row): (String, Option<Pupil>)| match row {
        None => vec![name, say!("pupil-is-new")],
        Some(row) if row.class.is_empty() => vec![name, say!("pupil-has-results")],
        Some(_) => vec![name, say!("pupil-is-there")],
    };
    let rows = pasted_pupils(cx, &class.id).into_iter().map(preview).collect();
    Block::Card(vec![
        Block::Controls(vec![name]),
        Block::Lines((1..).zip(&class.members).map(line).collect()),
        Block::Controls(vec![pasted_field(&class.id).area(cx, say!("add-pupils"))]),
        Block::Table { headings: Vec::new(), rows },
        Block::Buttons(vec![
            Button::new(say!("add"), ClassAction::AddPupils(id())),
            Button::new(say!("delete-class"), ClassAction::DeleteClass(id())),
        ]),
    ])
}
