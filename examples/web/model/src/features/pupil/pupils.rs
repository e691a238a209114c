//! Who is playing a homework, on a device that several pupils may share.

use std::rc::Rc;

use hangman_core::history::Work;

use super::{
    Action, NAME, OpenCourse, PASTED_WORK, Who, code_of, homework_of, open_course, open_homework,
};
use crate::data::{Homework, Learner, tidy_name};
use crate::say;
use crate::store::{Opened, keys, migration, opened_key};
use crate::ui::{Block, Button, Context, Control, FileUse, Keeping, Page, Route, Source, Step};

pub fn name_page(cx: &Context, source: &Source, homework: &Rc<Homework>) -> Page {
    let name = NAME.line(cx, say!("your-name"));
    let start = Button::new(say!("button-start"), Action::SignIn(source.clone())).main();
    let mut blocks = vec![
        Block::Note(say!("word-count", count = homework.entries.len())),
        Block::Card(vec![Block::Form(vec![name], start)]),
    ];
    let known = cx.store.learners_of(&homework.key());
    if !known.is_empty() {
        blocks.push(Block::Heading(say!("played-here")));
        blocks.push(Block::Buttons(continue_buttons(cx, source, &known)));
    }
    if known.is_empty() && cx.environment.keeping == Keeping::PerFile {
        blocks.insert(1, Block::Card(load_work_blocks(cx, say!("new-homework-file"))));
    } else {
        blocks.push(other_device_fold(cx));
    }
    blocks.push(Block::Controls(vec![cx.page_language_control()]));
    Page::sheet(homework.title.clone(), blocks)
}

fn all_learners(cx: &Context) -> Rc<Vec<Learner>> {
    cx.store.get_or_default(keys::LEARNERS)
}

/// Namesakes are numbered in the order in which they came to this device, so a number stays hers.
fn continue_buttons(cx: &Context, source: &Source, learners: &[Learner]) -> Vec<Button> {
    let all = all_learners(cx);
    let button = |learner: &Learner| {
        let mut namesakes = all.iter().filter(|other| other.has_name(&learner.name));
        let label = match namesakes.position(|other| other == learner) {
            Some(earlier @ 1..) => format!("{} ({})", learner.name, earlier + 1),
            _ => learner.name.clone(),
        };
        Button::new(label, Action::ContinueAs(source.clone(), learner.clone()))
    };
    let mut buttons: Vec<Button> = learners.iter().map(button).collect();
    buttons.sort_by_key(|button| button.label.to_lowercase());
    buttons
}

/// A new name is a new learner. With one that is known here, she is asked whether that is her.
pub fn sign_in(cx: &mut Context, source: &Source) {
    let Ok(homework) = homework_of(cx, source) else { return };
    let name = tidy_name(&NAME.text(cx));
    if Work::name_key(&name).is_empty() {
        return cx.tell(say!("name-needed"));
    }
    let mut known = cx.store.learners_of(&homework.key());
    known.retain(|learner| learner.has_name(&name));
    // Only an id can carry a learner over from another homework.
    let is_other =
        |other: &&Learner| !other.id.is_empty() && other.has_name(&name) && !known.contains(other);
    let others: Vec<Learner> = all_learners(cx).iter().filter(is_other).cloned().collect();
    known.extend(others);
    match &known[..] {
        [] => return continue_as(cx, source, Learner { id: cx.new_id(), name }),
        [only] => {
            cx.tell(say!("name-has-played", name = &only.name));
            cx.offer(say!("that-is-me"), Action::ContinueAs(source.clone(), only.clone()));
        }
        several => {
            cx.tell(say!("which-namesake", name = &name));
            cx.notice.buttons = continue_buttons(cx, source, several);
        }
    }
    cx.offer(say!("another-namesake", name = &name), Action::StartAsNamesake(source.clone(), name));
}

/// A pupil who is new to the homework goes straight to its words.
pub fn continue_as(cx: &mut Context, source: &Source, learner: Learner) {
    let Ok(homework) = homework_of(cx, source) else { return };
    let (key, known, last) = (homework.key(), learner.clone(), learner.clone());
    cx.store.change(keys::LEARNERS, move |all: &mut Vec<Learner>| {
        all.extend((!all.contains(&known)).then(|| known.clone()));
    });
    cx.store.change_existing(&opened_key(&key), move |opened: &mut Opened| {
        (opened.pupil, opened.learner) = (last.name.clone(), last.id.clone());
    });
    cx.change_tab(move |tab| _ = tab.learners.insert(key.clone(), learner.clone()));
    NAME.clear(cx);

    let is_new = open_course(cx, source).is_ok_and(|open| open.work.rounds.is_empty());
    let first_step = if homework.options.preview { Step::Words } else { Step::Lesson };
    cx.go(Route::Course(source.clone(), if is_new { first_step } else { Step::Home }));
}

/// Opens the homework, which then asks who is playing.
pub fn sign_out(cx: &mut Context, source: &Source) {
    let Ok(homework) = homework_of(cx, source) else { return };
    cx.change_tab(move |tab| _ = tab.learners.remove(&homework.key()));
    cx.go(Route::Course(source.clone(), Step::Home));
}

/// A package is found only on its platform.
pub fn remember_homework(cx: &mut Context, source: &Source) {
    let (Some(code), Ok(homework)) = (code_of(cx, source), homework_of(cx, source)) else {
        return;
    };
    if cx.environment.is_package {
        return;
    }
    migration::adopt_work(&mut cx.store, &homework);
    let time = cx.now.timestamp();
    cx.store.update(&opened_key(&homework.key()), move |opened: Option<Opened>| {
        let opened = opened.unwrap_or(Opened { time, ..Opened::default() });
        Some(Opened { code: code.to_string(), revision: homework.revision, ..opened })
    });
}

/// The homeworks that were opened here, the newest first, each for whoever signed in last.
pub fn opened_homeworks(cx: &Context) -> impl Iterator<Item = OpenCourse> {
    let read = |key: String| cx.store.get::<Opened>(&opened_key(&key));
    let mut all: Vec<Rc<Opened>> =
        cx.store.keys_after(keys::HOMEWORK).into_iter().filter_map(read).collect();
    all.sort_by_key(|opened| -opened.time);
    all.into_iter().filter_map(|opened| {
        let code: Rc<str> = opened.code.as_str().into();
        let homework = Homework::decoded(&code)?;
        let learner = Learner { id: opened.learner.clone(), name: opened.pupil.clone() };
        open_homework(cx, &Source::Link(code), homework, Who::Pupil(learner)).ok()
    })
}

pub fn other_device_fold(cx: &Context) -> Block {
    Block::Fold(say!("other-device"), load_work_blocks(cx, say!("about-other-device")))
}

/// The fields that take her work, under a note on where to find it.
fn load_work_blocks(cx: &Context, note: String) -> Vec<Block> {
    let load = Button::new(say!("load-work"), Action::LoadPastedWork);
    vec![
        Block::Note(note),
        Block::Form(vec![PASTED_WORK.area(cx, say!("paste-work"))], load),
        Block::Controls(vec![Control::files(say!("work-file"), FileUse::OwnWork)]),
    ]
}
