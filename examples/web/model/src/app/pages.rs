//! Which feature shows each address.

use crate::features::{backup, homework, import, lists, markbook, player, pupil, wall};
use crate::say;
use crate::ui::{Block, Context, Page, Route, Source, Step};

/// A copy that was saved for pupils opens into its homework and has none of the teacher's views.
/// A package never leaves its homework.
pub fn route_of(cx: &Context, address: &str) -> Route {
    let is_allowed = |route: &Route| match route {
        Route::Course(Source::Saved, _) => true,
        _ if cx.environment.is_package => false,
        _ => cx.environment.saved_code.is_none() || !route.is_teachers(),
    };
    let start = match cx.environment.saved_code {
        Some(_) => Route::Course(Source::Saved, Step::Home),
        None => Route::FreePlay(None),
    };
    Route::parse(address).filter(is_allowed).unwrap_or(start)
}

/// Stores what the view needs in order to be the same after a reload, such as a new word.
pub fn open_route(cx: &mut Context, is_entering_view: bool) {
    let route = cx.route.clone();
    match &route {
        Route::FreePlay(seed) => player::open_free_play(cx, *seed),
        Route::Course(source, step) => pupil::open_course_step(cx, source, *step, is_entering_view),
        Route::MyLists | Route::Teacher => {
            let is_learner = route == Route::MyLists;
            cx.change_tab(move |tab| tab.is_learner = is_learner);
        }
        _ => {}
    }
    let is_homework = matches!(route, Route::Course(Source::Link(_), _));
    let is_pupil = is_homework || cx.environment.saved_code.is_some();
    if (is_pupil || route.is_teachers()) && is_pupil != cx.tab().is_pupil {
        cx.forget_all_steps();
        cx.change_tab(move |tab| tab.is_pupil = is_pupil);
    }
    let is_round = matches!(
        route,
        Route::FreePlay(_) | Route::Daily(_) | Route::TwoPlayers | Route::Challenge(_)
    );
    if is_round || matches!(route, Route::Course(Source::BuiltIn(_), _)) {
        cx.change_tab(move |tab| tab.last_round = route.to_string());
    }
}

pub fn page_of(cx: &Context, is_anything_due: bool) -> Page {
    match &cx.route {
        Route::FreePlay(seed) => player::free_play_page(cx, *seed),
        Route::Daily(day) => player::daily_page(cx, *day),
        Route::Menu => player::menu_page(cx, pupil::review_choice(cx), is_anything_due),
        Route::Statistics => player::statistics_page(cx),
        Route::TwoPlayers => player::two_players_page(cx),
        Route::Challenge(code) => player::challenge_page(cx, code),
        Route::Lessons => pupil::lessons_page(cx),
        Route::MyLists => pupil::my_lists_page(cx, import::add_list_card(cx)),
        Route::Course(source, step) => pupil::course_page(cx, source, *step),
        Route::Teacher => teacher_page(cx),
        Route::Import => import::import_page(cx),
        Route::List(id) => lists::list_page(cx, id, |list| match &list.corrects {
            Some(id) => vec![homework::correction_card(id)],
            None => vec![homework::homework_card(cx, list), wall::wall_card(cx, list)],
        }),
        Route::Homework(id) => homework::homework_page(cx, id),
        Route::QrCode(id) => homework::qr_code_page(cx, id),
        Route::Wall => wall::wall_page(cx).unwrap_or_else(|| teacher_page(cx)),
        Route::Markbook { homework, pupil } => markbook::markbook_page(cx, homework, pupil),
        Route::Classes => markbook::classes_page(cx),
        Route::Restore => backup::restore_page(cx).unwrap_or_else(|| teacher_page(cx)),
        Route::Room => backup::room_page(cx),
    }
}

fn teacher_page(cx: &Context) -> Page {
    let mut blocks: Vec<Block> = wall::resume_wall_card(cx).into_iter().collect();
    blocks.extend(backup::new_file_card(cx));
    let lists = lists::overview(cx);
    if lists.is_empty() {
        blocks.push(Block::Text(say!("about-teacher")));
    }
    blocks.push(import::add_list_card(cx));
    blocks.extend(lists);
    blocks.extend(homework::all_homework(cx));
    blocks.push(backup::backup_card(cx));
    blocks.push(Block::Controls(vec![cx.page_language_control()]));
    Page::sheet(say!("for-teachers"), blocks)
}
