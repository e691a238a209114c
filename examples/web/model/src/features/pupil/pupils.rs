//! Who is playing a homework, and where her work is kept on a device that several pupils share.

use std::rc::Rc;

use hangman_core::history::Work;

use super::hand_in::other_device_fold;
use super::{Action, Learner, NAME, OpenCourse, code_of, homework_of, open_course, open_homework};
use crate::data::{Homework, tidy_name};
use crate::say;
use crate::store::{Opened, keys, opened_key};
use crate::ui::{Block, Button, Context, Page, Route, Source, Step};

impl OpenCourse {
    /// Her rounds, with her name and the homework's.
    pub(super) fn work(&self) -> Work {
        let id = self.homework.as_ref().map_or("", |homework| &homework.id);
        let mut work = Work::new(self.pupil().unwrap_or_default(), id, &self.title());
        work.rounds = self.rounds.clone();
        work
    }
}

pub fn name_page(cx: &Context, source: &Source, homework: &Rc<Homework>) -> Page {
    let name = NAME.line(cx, say!("your-name"));
    let start = Button::new(say!("button-start"), Action::SignIn(source.clone(), None)).main();
    let mut blocks = vec![
        Block::Note(say!("word-count", count = homework.entries.len())),
        Block::Card(vec![Block::Form(vec![name], start)]),
    ];
    let known = cx.store.pupils_of(homework);
    if !known.is_empty() {
        let sign_in = |name: &String| {
            Button::new(name.clone(), Action::SignIn(source.clone(), Some(name.clone())))
        };
        blocks.push(Block::Heading(say!("played-here")));
        blocks.push(Block::Buttons(known.iter().map(sign_in).collect()));
        let delete = |name: &String| {
            Button::new(
                say!("delete-named", name = name),
                Action::DeleteWork(source.clone(), name.clone()),
            )
            .asking(say!("delete-work-sure", name = name))
        };
        blocks.push(Block::Fold(
            say!("delete-old-work"),
            vec![Block::Buttons(known.iter().map(delete).collect())],
        ));
    }
    blocks.push(other_device_fold(cx));
    blocks.push(Block::Controls(vec![cx.page_language_control()]));
    Page::sheet(homework.title.clone(), blocks)
}

/// A name that is known here keeps its spelling. A pupil who is new goes straight to the words.
pub fn sign_in(cx: &mut Context, source: &Source, typed: &str) {
    let Ok(homework) = homework_of(cx, source) else { return };
    let typed = tidy_name(typed);
    if Work::name_key(&typed).is_empty() {
        return cx.tell(say!("name-needed"));
    }
    let is_same = |known: &String| Work::name_key(known) == Work::name_key(&typed);
    let name = cx.store.pupils_of(&homework).into_iter().find(is_same).unwrap_or(typed);
    let (key, last_pupil) = (homework.key(), name.clone());
    cx.store.update(&opened_key(&key), move |opened: Option<Opened>| {
        Some(Opened { pupil: last_pupil.clone(), ..opened? })
    });
    cx.change_tab(move |tab| _ = tab.pupils.insert(key.clone(), name.clone()));
    NAME.clear(cx);

    let is_new = open_course(cx, source).is_ok_and(|open| open.rounds.is_empty());
    let first_step = if homework.options.preview { Step::Words } else { Step::Lesson };
    cx.go(Route::Course(source.clone(), if is_new { first_step } else { Step::Home }));
}

/// Opens the homework, which then asks who is playing.
pub fn sign_out(cx: &mut Context, source: &Source) {
    let Ok(homework) = homework_of(cx, source) else { return };
    cx.change_tab(move |tab| _ = tab.pupils.remove(&homework.key()));
    cx.go(Route::Course(source.clone(), Step::Home));
}

pub fn delete_homework(cx: &mut Context, source: &Source) {
    let Ok(homework) = homework_of(cx, source) else { return };
    for name in cx.store.pupils_of(&homework) {
        cx.store.delete_work(&homework, &name);
    }
    cx.store.remove::<Opened>(&opened_key(&homework.key()));
}

/// A package leaves nothing in the browser.
pub fn remember_homework(cx: &mut Context, source: &Source) {
    let (Some(code), Ok(homework)) = (code_of(cx, source), homework_of(cx, source)) else {
        return;
    };
    if cx.environment.is_package {
        return;
    }
    let time = cx.now.timestamp();
    cx.store.update(&opened_key(&homework.key()), move |opened: Option<Opened>| {
        let opened = opened.unwrap_or(Opened { time, ..Opened::default() });
        Some(Opened { code: code.to_string(), ..opened })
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
        open_homework(cx, &Source::Link(code), homework, Learner::Pupil(opened.pupil.clone())).ok()
    })
}
