//! Making room in the storage: a backup, and then removing all from before a date.

use std::collections::BTreeSet;

use hangman_core::history::{Date, Time, Work};

use super::save_backup;
use crate::data::MarksColumn;
use crate::say;
use crate::store::{
    Text, accepted_key, is_teachers, keys, opened_key, results_key, set_homework_key,
};
use crate::ui::{Act, Block, Button, Context, Control, Page, messages};

/// The keys of the two things that she does here, among the choices.
const BEFORE: &str = "before";
const HAS_BACKUP: &str = "has-backup";

#[derive(Debug, PartialEq)]
enum Action {
    BackUp,
    RemoveBefore(Date),
}

impl Act for Action {
    fn update(&self, cx: &mut Context) {
        match *self {
            Self::BackUp => {
                let is_pupil = cx.tab().is_pupil;
                save_backup(cx, |key| {
                    !(is_pupil && (is_teachers(key) || key.starts_with(keys::PRACTICE)))
                });
                cx.choose(HAS_BACKUP, "");
            }
            Self::RemoveBefore(date) => cx.undoable(say!("room-made"), |cx| {
                for homework in homeworks(cx).into_iter().filter(|homework| homework.date < date) {
                    remove(cx, homework);
                }
                cx.forget_choices();
            }),
        }
    }
}

/// What this browser holds of a homework, and when that was set or last played.
struct Kept {
    date: Date,
    keys: Vec<String>,
    /// The key of the homework, if these are the teacher's homework and its results.
    marked: Option<String>,
}

fn homeworks(cx: &Context) -> Vec<Kept> {
    let mut all = Vec::new();
    let work_keys = cx.store.keys_after(keys::WORK);
    let played: BTreeSet<&str> =
        work_keys.iter().filter_map(|key| Some(key.rsplit_once('/')?.0)).collect();
    for homework in played {
        let theirs = work_keys
            .iter()
            .filter(|key| key.rsplit_once('/').is_some_and(|(owner, _)| owner == homework));
        let mut keys = Vec::from_iter(theirs.map(|key| format!("{}{key}", keys::WORK)));
        let last_day = |key: &String| {
            Some(cx.store.get::<Work>(key)?.rounds.last()?.time.parse::<Time>().ok()?.date())
        };
        let date = keys.iter().filter_map(last_day).max();
        keys.push(opened_key(homework));
        all.extend(date.map(|date| Kept { date, keys, marked: None }));
    }
    let marked = &cx.store.keys_after(keys::RESULTS) | &cx.store.keys_after(keys::SET_HOMEWORK);
    for homework in marked.into_iter().filter(|_| !cx.tab().is_pupil) {
        let first_played =
            cx.store.get::<MarksColumn>(&results_key(&homework)).and_then(|column| column.date);
        let date = cx.store.set_homework(&homework).map(|set| set.date).max(first_played);
        let keys = [results_key, accepted_key, set_homework_key].map(|key| key(&homework)).into();
        all.extend(date.map(|date| Kept { date, keys, marked: Some(homework) }));
    }
    all
}

fn remove(cx: &mut Context, homework: Kept) {
    if let Some(key) = homework.marked {
        let results = cx.store.get_or_default::<MarksColumn>(&results_key(&key)).results(&key);
        cx.store.remove_placements(results);
    }
    homework.keys.iter().for_each(|key| cx.store.remove::<Text>(key));
}

pub fn room_page(cx: &Context) -> Page {
    let all = homeworks(cx);
    let next_month =
        |homework: &Kept| Some(homework.date.last_of_month().tomorrow().ok()?.min(cx.today()));
    let dates: BTreeSet<Date> = all.iter().filter_map(next_month).collect();
    let chosen = cx
        .choices()
        .get(BEFORE)
        .and_then(|text| text.parse().ok())
        .filter(|date| dates.contains(date));
    let mut blocks = vec![
        Block::Text(say!("about-room")),
        Block::Buttons(vec![Button::new(say!("back-up"), Action::BackUp).main()]),
    ];
    if let Some(date) =
        chosen.or(dates.first().copied()).filter(|_| cx.choices().contains_key(HAS_BACKUP))
    {
        let name =
            |date: &Date| format!("{} {}", messages::current().day_and_month(*date), date.year());
        let options = dates.iter().map(|date| (date.to_string(), name(date))).collect();
        let count = all.iter().filter(|homework| homework.date < date).count();
        blocks.extend([
            Block::Note(say!("backup-offered")),
            Block::Controls(vec![Control::question(
                say!("remove-before"),
                BEFORE,
                options,
                &date.to_string(),
            )]),
            Block::Text(say!("homework-to-remove", count = count)),
            Block::Buttons(vec![Button::new(say!("remove"), Action::RemoveBefore(date))]),
        ]);
    }
    Page::sheet(say!("make-room"), blocks)
}
