//! A list, a homework or a class, as a restore compares it.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::{Duration, UNIX_EPOCH};

use hangman_core::history::Time;

use crate::data::{Homework, List, SchoolClass, SetHomework};
use crate::say;
use crate::store::{Store, class_key, keys, set_homework_key};
use crate::ui::{Context, messages, shown_title};

/// The most lines that are named as being in only one version.
const NAMED_LINES: usize = 5;

#[derive(Clone)]
pub enum Document {
    List(Rc<List>),
    Homework(Rc<SetHomework>),
    Class(Rc<SchoolClass>),
}

impl Document {
    /// All in a store, each with its key.
    pub fn all_in(store: &Store) -> Vec<(String, Self)> {
        let keys = store.keys_after("").into_iter();
        keys.filter_map(|key| Self::at(store, &key).map(|document| (key, document))).collect()
    }

    pub fn at(store: &Store, key: &str) -> Option<Self> {
        match key.split_inclusive('/').next()? {
            keys::LIST => store.get(key).map(Self::List),
            keys::SET_HOMEWORK => store.get(key).map(Self::Homework),
            keys::CLASS => store.get(key).map(Self::Class),
            _ => None,
        }
    }

    pub fn name(&self) -> String {
        shown_title(match self {
            Self::List(list) => &list.title,
            Self::Homework(set) => &set.homework.title,
            Self::Class(class) => &class.name,
        })
    }

    /// `Homework: Week 3`
    pub fn kind_and_name(&self) -> String {
        let kind = match self {
            Self::List(_) => say!("word-list"),
            Self::Homework(_) => say!("homework"),
            Self::Class(_) => say!("class"),
        };
        format!("{kind}: {}", self.name())
    }

    /// Its name, and a line for each word or pupil.
    fn lines(&self) -> Vec<String> {
        let lines: Vec<String> = match self {
            Self::List(list) => list.rows.iter().map(|row| row.cells.line()).collect(),
            Self::Homework(set) => set.homework.entries.iter().map(|cells| cells.line()).collect(),
            Self::Class(class) => class.pupils().map(|pupil| pupil.name).collect(),
        };
        [vec![self.name()], lines].concat()
    }

    /// Whether nothing that she has typed or chosen differs.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let has_same_settings = match (self, other) {
            (Self::List(one), Self::List(other)) => {
                let ticks = |list: &List| Vec::from_iter(list.rows.iter().map(|row| row.is_ticked));
                (one.options, &one.language, ticks(one))
                    == (other.options, &other.language, ticks(other))
            }
            (Self::Homework(one), Self::Homework(other)) => {
                let (one, other) = (&one.homework, &other.homework);
                (one.options, &one.alphabet) == (other.options, &other.alphabet)
            }
            (Self::Class(_), Self::Class(_)) => true,
            _ => false,
        };
        has_same_settings && self.lines() == other.lines()
    }

    /// When it was last edited, and what only it has.
    pub fn beside(&self, other: &Self, cx: &Context) -> String {
        let others: HashSet<String> = other.lines().into_iter().collect();
        let mut only_here = self.lines();
        only_here.retain(|line| !others.contains(line) && !line.is_empty());
        let mut sentences = vec![self.last_edit(cx)];
        if !only_here.is_empty() {
            let unnamed = only_here.split_off(only_here.len().min(NAMED_LINES)).len();
            sentences.push(say!("only-this-has", lines = only_here.join("; ")));
            sentences.extend((unnamed > 0).then(|| say!("and-more", count = unnamed)));
        } else if self.lines().len() == other.lines().len() {
            sentences.push(say!("settings-differ"));
        }
        sentences.join(" ")
    }

    pub fn last_edit(&self, cx: &Context) -> String {
        let Some(time) = self.edited(cx) else { return String::new() };
        let hour_and_minute = &time.to_string()["2026-12-25T".len().."2026-12-25T09:30".len()];
        say!(
            "last-edited",
            date = messages::current().long_date(time.date()),
            time = hour_and_minute
        )
    }

    fn edited(&self, cx: &Context) -> Option<Time> {
        let seconds = match self {
            Self::List(list) => list.edited.max(list.created),
            Self::Homework(set) => set.edited.max(set.time),
            Self::Class(class) => class.edited,
        };
        // Earlier versions did not note the time for everything.
        let since_1970 =
            Duration::from_secs(u32::try_from(seconds).ok().filter(|&seconds| seconds > 0)?.into());
        Time::from(UNIX_EPOCH + since_1970).with_offset(cx.now.offset())
    }

    /// A copy under a new id, with the date in its name. A homework's id is in links that were
    /// sent, so its copy is a list.
    pub fn copy(&self, id: String, cx: &Context) -> Self {
        let date = self.edited(cx).map_or(cx.today(), Time::date);
        let name =
            say!("from-backup", name = self.name(), date = messages::current().day_and_month(date));
        let list = match self {
            Self::List(list) => List::clone(list),
            Self::Homework(set) => List { created: set.time, ..List::of_homework(&set.homework) },
            Self::Class(class) => {
                return Self::Class(SchoolClass { id, name, ..SchoolClass::clone(class) }.into());
            }
        };
        Self::List(List { id, title: name, corrects: None, ..list }.into())
    }

    /// Stores it under its id, in place of any other version.
    pub fn store_in(&self, store: &mut Store) {
        match self {
            Self::List(list) => store.set_list(List::clone(list)),
            Self::Class(class) => store.set(&class_key(&class.id), SchoolClass::clone(class)),
            Self::Homework(set) => {
                // Pupils' devices take only a revision that is higher than any that was sent.
                let sent =
                    store.set_homework(&set.homework.key()).map(|here| here.homework.revision);
                let revision =
                    set.homework.revision.max(sent.map_or(0, |sent| sent.saturating_add(1)));
                let homework = Homework { revision, ..Homework::clone(&set.homework) }.into();
                store.set(
                    &set_homework_key(&set.homework.key()),
                    SetHomework { homework, ..SetHomework::clone(set) },
                );
            }
        }
    }
}
