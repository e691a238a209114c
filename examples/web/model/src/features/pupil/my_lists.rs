//! The lists that were made in this browser, and the homeworks that were opened here.

use hangman_core::history::Stats;

use super::due::built_in_due;
use super::pupils::opened_homeworks;
use super::{Action, OpenCourse, open_course};
use crate::data::{Selection, built_in_words};
use crate::say;
use crate::store::keys;
use crate::ui::{Block, Button, Choice, Context, Page, Route, Source, Step, difficulty_name};

pub fn my_lists_page(cx: &Context, add_list_card: Block) -> Page {
    let mut blocks = Vec::new();
    let mut section = |heading: String, items: Vec<(Choice, Vec<Button>)>| {
        if !items.is_empty() {
            blocks.extend([Block::Heading(heading), Block::Items(items)]);
        }
    };
    section(say!("homework"), homework_items(cx));
    // On a shared computer, the lists that were made here may be the teacher's.
    let is_pupil = cx.tab().is_pupil;
    if !is_pupil {
        section(say!("own-lists"), own_list_items(cx));
    }
    let built_in = built_in_due(cx).into_iter().filter_map(|source| open_course(cx, &source).ok());
    section(
        say!("built-in-words"),
        built_in.map(|open| (open.item_choice(), Vec::new())).collect(),
    );
    blocks.extend(cx.hidden_lists_note());

    if blocks.is_empty() {
        blocks.push(Block::Text(say!("my-lists-empty")));
    }
    blocks.extend((!is_pupil).then_some(add_list_card));
    blocks.push(Block::Buttons(vec![Button::go(say!("button-back"), Route::Menu)]));
    Page::sheet(say!("my-lists"), blocks)
}

/// Each homework shows the progress of whoever played it last, and still asks who is playing.
fn homework_items(cx: &Context) -> Vec<(Choice, Vec<Button>)> {
    let item = |open: OpenCourse| {
        let mut choice = open.item_choice();
        choice.button.action = Action::SignOut(open.source.clone()).into();
        if let Some(name) = open.pupil().filter(|name| !name.is_empty()) {
            choice.detail = format!("{name}: {}", choice.detail);
        }
        let delete = Button::new(say!("delete"), Action::DeleteHomework(open.source.clone()));
        (choice, vec![delete])
    };
    opened_homeworks(cx).map(item).collect()
}

fn own_list_items(cx: &Context) -> Vec<(Choice, Vec<Button>)> {
    let mut items = Vec::new();
    let practised = cx.store.keys_after(keys::PRACTICE);
    for list in cx.store.lists() {
        let edit = Button::go(say!("edit"), Route::List(list.id.clone()));
        let source = Source::Own(list.id.clone());
        // Opening a course takes a while, and a teacher has many lists that she never practises.
        let open = practised.contains(&list.id).then(|| open_course(cx, &source).ok()).flatten();
        let choice = open.as_ref().map(OpenCourse::item_choice).unwrap_or_else(|| {
            let practise = Button::go(list.shown_title(), Route::Course(source, Step::Home));
            practise.with_detail(say!("word-count", count = list.ticked_count()))
        });
        let test = open.filter(OpenCourse::can_be_tested).map(|open| open.test_button());
        items.push((choice, test.into_iter().chain([edit]).collect()));
    }
    items
}

/// A whole built-in list is too long for one lesson, so its categories are offered first.
pub fn lessons_page(cx: &Context) -> Page {
    let categories = built_in_words(cx.word_language()).categories().into_iter();
    let mut lessons: Vec<(String, Selection)> =
        categories.map(|(name, _)| (name.clone(), Selection::parse(&name))).collect();
    lessons.push((say!("all-categories"), Selection::default()));
    // A lesson with a difficulty is offered only if it was begun.
    let begun = Stats::of(cx.store.history().rounds()).lessons;
    for part in begun
        .keys()
        .filter(|lesson| lesson.list == cx.built_in_name())
        .map(|lesson| Selection::of_filters(&lesson.filters))
    {
        if let Some(level) = part.difficulty {
            let category = part.category.clone().unwrap_or_else(|| say!("all-categories"));
            lessons.push((format!("{category}, {}", difficulty_name(level)), part));
        }
    }
    let choice = |(name, part)| {
        let open = open_course(cx, &Source::BuiltIn(part)).ok()?;
        if !open.can_be_tested() {
            return Some(open.lesson_choice(name));
        }
        // The course's own page offers the test beside the lesson.
        let detail = open.half_done_test().unwrap_or(format!(
            "{} · {}",
            say!("lesson-done"),
            say!("play-spelling")
        ));
        Some(Button::go(name, open.route(Step::Home)).with_detail(detail))
    };
    let blocks = vec![
        Block::Choices(lessons.into_iter().filter_map(choice).collect()),
        Block::Buttons(vec![Button::go(say!("button-back"), Route::Menu)]),
    ];
    Page::sheet(say!("choose-lesson"), blocks)
}
